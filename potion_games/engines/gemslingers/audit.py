"""What can't be true of a game, checked on every load."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.pieces import CAVE_IN, LAST_CALL, NEGATE, PAY, PLAY, POLISH, RUSH, Aim, Cast
from potion_games.engines.gemslingers.state import GemState


def audit(box: Box, state: GemState) -> Iterable[str]:
    """Each group of checks relies on those before it, so the first to find anything has the last word."""
    for checks in (_seats, _gems, _spells, _prompt):
        if problems := list(checks(box, state)):
            return problems
    return []


def _seats(box: Box, state: GemState) -> Iterator[str]:
    seats = range(len(state.names))
    if any(
        len(each) != len(seats) for each in (state.affinities, state.hands, state.pouches, state.stashes, state.lasted)
    ):
        yield "there isn't one affinity, hand, pouch and stash for each player"
    victims = [cast.victim for cast in state.casts if cast.victim is not None]
    named = (
        state.first,
        state.turn,
        *state.asked,
        *state.passed,
        *state.done,
        *state.reopened,
        *victims,
        *(cast.seat for cast in state.casts),
    )
    if any(seat not in seats for seat in named):
        yield "a seat is out of range"
    if len(set(state.affinities).intersection(box.affinities)) != len(state.affinities):
        yield "an affinity is unknown or dealt twice"
    counters = (state.round, state.step, state.owed, state.slung, *state.stashes, *state.lasted)
    if min(counters) < 0 or not 0 <= state.last_stash <= state.round:
        yield "a counter is out of range"


def _gems(box: Box, state: GemState) -> Iterator[str]:
    held = Counter(chain(state.cave, state.pile, *state.hands, *state.pouches, (cast.gem for cast in state.casts)))
    held.update(dict(zip(state.affinities, state.stashes, strict=True)))
    if held != Counter(box.deck()):
        yield "a gem is lost, doubled or unknown"
    if any(gems != sorted(gems) for gems in (*state.hands, *state.pouches)):
        yield "a hand or a pouch is out of order"
    for pouch, gem, lasted in zip(state.pouches, state.affinities, state.lasted, strict=True):
        if lasted > pouch.count(gem):
            yield "more gems have lasted in a pouch than it holds"


def _spells(box: Box, state: GemState) -> Iterator[str]:
    if not all(_is_sound(box, cast, answers=position > 0) for position, cast in enumerate(state.casts)):
        yield "a spell in the air is impossible"
    aimed_at = Counter((cast.victim, cast.target) for cast in state.casts)
    for (victim, target), count in aimed_at.items():
        if victim is not None and target is not None and state.pouches[victim].count(target) < count:
            yield "a spell is aimed at a gem that isn't there"


def _is_sound(box: Box, cast: Cast, *, answers: bool) -> bool:
    kinds = range(len(box.ids))
    if cast.spell not in kinds or (cast.top is not None and cast.top not in kinds):
        return False
    spell = box.spells[cast.spell]
    return (
        not spell.mirrors
        and spell.negates == answers
        and (cast.victim is None) == (spell.aim is Aim.NOTHING)
        and (cast.target is None) == (spell.aim in (Aim.NOTHING, Aim.OPPONENT))
    )


def _prompt(box: Box, state: GemState) -> Iterator[str]:
    prompt, asked = state.prompt, state.asked
    choosing = prompt in (PAY, CAVE_IN, POLISH)
    if bool(asked) == bool(state.result) or len(set(asked)) < len(asked):
        yield "the game waits for the wrong seats"
    elif asked and prompt in (RUSH, PLAY) and state.turn not in state.still_to_act():
        yield "the seat asked has passed, or is done"
    elif asked and prompt not in (NEGATE, LAST_CALL) and asked != (asked[0] if choosing else state.turn,):
        yield "the wrong seat is asked"
    elif asked and choosing and not (state.hands[asked[0]] if prompt is POLISH else state.free_gems(asked[0])):
        yield "a player must choose a gem, and has none"
    if bool(state.casts) != (choosing or prompt is NEGATE) or bool(state.owed) != choosing:
        yield "the prompt doesn't fit the spells in the air"
    if (prompt is RUSH) != (state.round == 0) or (prompt is LAST_CALL and box.lightning):
        yield "the prompt doesn't fit the round"
