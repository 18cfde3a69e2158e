"""The checks that hold every engine to the contract. Each game's `test_conformance.py` calls them."""

import dataclasses
import json
import random

import pytest

from potion_games import IllegalMove, new_match
from potion_games.core.events import Log
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.rng import Rng
from potion_games.table.cycles import CycleFinder
from potion_games.table.match import Match

NONSENSE = (0, -1, 99, 1, 2, "x", "at")


def check_game(game, players, options, reshuffle, *, seed=0, most_moves=600, every=9, cards=None):
    """Play one game, half by chance and half by the `normal` bot, and check the contract as it goes.

    `reshuffle(state, seat, rng)` is the test's own list of the hidden zones. It mixes up, in place, all that `seat`
    (or the table, for None) can't see, using `rng`, a `random.Random`. It must not call the engine's `deal`.
    The cheap checks run after each move, and the dear ones after every `every` moves and at each new kind of prompt.
    """
    match = new_match(game, players=players, seed=seed, options=options, cards=cards)
    rng, prompts = random.Random(seed), set()
    for count in range(most_moves):
        assert list(match.engine.audit(match.state)) == []
        if match.actor is None:
            break
        assert match.result is None
        assert match.moves(), "the actor has no move"
        assert match.deciders[0] == match.actor
        prompt = frozenset(move.verb for move in match.moves())
        if count % every == 0 or prompt not in prompts:
            prompts.add(prompt)
            check_prompt(match, reshuffle, rng)
        seat = rng.choice([seat for seat in range(players) if match.moves(seat)]) if count % 5 == 0 else match.actor
        by_bot = seat in match.deciders and rng.random() < 0.5
        match.play(match.choose(seat, "normal") if by_bot else rng.choice(match.moves(seat)), seat)
    check_wrap_up(match)
    check_ending(match)
    return match


def check_prompt(match, reshuffle, rng):
    check_listed_moves(match, rng)
    check_refusals(match, rng)
    check_copies(match, rng)
    check_no_cycle_gains(match)
    for seat in {match.actor, rng.randrange(len(match.players)), None}:
        check_dealing(match, seat, rng)
        check_secrets(match, seat, reshuffle, rng)


def check_listed_moves(match, rng):
    """Texts are unique and round-trip; listed moves apply, to the copy alone, and conserve the pieces."""
    engine, before, view = match.engine, repr(match.state), match.view(match.actor)
    described = repr(view)
    for seat in range(len(match.players)):
        moves = match.moves(seat)
        assert len({str(move) for move in moves}) == len(moves)
        assert [Move.parse(str(move)) for move in moves] == moves
        one_a_verb = {move.verb: move for move in rng.sample(moves, len(moves))}
        for move in {*one_a_verb.values(), *rng.sample(moves, min(len(moves), 8))}:
            state = engine.copy(match.state)
            seen = engine.view(state, match.actor)
            engine.apply(state, seat, move, Log())
            assert list(engine.audit(state)) == [], move
            assert state != match.state, f"{move} changes nothing"
            assert seen == view, f"{move} changed a view made before it"
    assert repr(match.state) == before, "a copy shares something with its original"
    assert repr(view) == described


def near_misses(match, rng):
    """Moves that resemble the ones seen so far in the game."""
    known = [*rng.sample(match.record, min(len(match.record), 6)), *((None, move) for move in match.moves()[:40:8])]
    yield Move("dance", (1,))
    for _, (verb, args) in known:
        yield Move(verb, args)
        yield Move(verb, args[:-1])
        yield Move(verb, (*args, rng.choice(NONSENSE)))
        for position in range(len(args)):
            yield Move(verb, (*args[:position], rng.choice(NONSENSE), *args[position + 1 :]))


def check_refusals(match, rng):
    """Whatever isn't listed is refused with a reason, and changes nothing."""
    before = repr(match.state)
    for seat in {match.actor, rng.randrange(len(match.players))}:
        sight = match.sight(seat)
        for move in near_misses(match, rng):
            if not sight.allows(move) and move not in match.engine.table_moves(match.state):
                with pytest.raises(IllegalMove, match=r"\w") as refusal:
                    match.play(move, seat)
                assert str(refusal.value) == sight.why_not(move), "the view gives another reason than the state"
    assert repr(match.state) == before


def check_copies(match, rng):
    """A save, once loaded, is the same game and goes on in the same way; undo puts everything back."""
    loaded = Match.from_document(json.loads(match.as_json()))
    assert loaded.state == match.state == match.engine.copy(match.state)
    assert loaded.engine.cards.as_data() == match.engine.cards.as_data()
    before, move = repr(match.state), rng.choice(match.moves())
    assert loaded.play(move) == match.play(move)
    assert loaded.state == match.state
    match.undo()
    assert repr(match.state) == before


def check_no_cycle_gains(match):
    """No moves from here can be repeated for ever within the turn, and gain something each time."""
    finder = CycleFinder(match.engine, Rng.seeded(len(match.record)))
    assert [str(cycle) for cycle in finder.cycles(match.state)] == []


def check_dealing(match, seat, rng):
    """A state dealt from a view is sound, and looks the same from that seat."""
    engine, view = match.engine, match.view(seat)
    assert dataclasses.is_dataclass(view)
    dealt = engine.deal(view, Rng.seeded(rng.random()))
    assert list(engine.audit(dealt)) == []
    assert engine.view(dealt, seat) == view
    if seat is not None:
        assert engine.moves(dealt, seat) == match.moves(seat)


def reshuffled(match, seat, reshuffle, rng):
    """The same match, but for what `seat` can't see."""
    state = match.engine.copy(match.state)
    state.rng = Rng.seeded(rng.random())
    reshuffle(state, seat, rng)
    assert list(match.engine.audit(state)) == [], "the test's reshuffle spoilt the state"
    return match.branch(state)


def check_secrets(match, seat, reshuffle, rng):
    """Reshuffling what a seat can't see changes nothing that it is shown.

    Previews and refusals are worked out from the view, so equal views make them equal too.
    """
    other = reshuffled(match, seat, reshuffle, rng)
    assert other.view(seat) == match.view(seat), "the view leaks"
    assert other.deciders == match.deciders, "who is asked leaks"
    assert match.engine.standings(other.state) == match.engine.standings(match.state), "the standings leak"
    if seat is not None:
        assert other.moves(seat) == match.moves(seat), "the moves leak"
    shared = [move for move in match.moves() if move in other.moves()]
    for move in rng.sample(shared, min(len(shared), 4)):
        check_log_keeps_secrets(match.branch(match.state), other.branch(other.state), seat, move)


def check_log_keeps_secrets(one, other, seat, move):
    """If a move leaves a seat with the same view in two worlds, it may be told different things only by a reveal."""
    told = [[event for event in match.play(move) if event.visible_to(seat)] for match in (one, other)]
    if not any(event.reveals for events in told for event in events):
        assert told[0] == told[1], f"the log of {move} leaks"
    elif one.view(seat) == other.view(seat):
        quiet = [[event for event in events if not event.reveals] for events in told]
        assert quiet[0] == quiet[1], f"the log of {move} leaks"


def check_wrap_up(match):
    """A game that the table calls time on ends within the round."""
    if match.actor is None:
        return
    called = max(1, match.state.round)
    match.play(WRAP_UP)
    for _ in range(5000):
        if match.actor is None:
            break
        assert match.state.round <= called
        match.play(match.choose(match.actor, "normal"))


def check_ending(match):
    """The game has a result, and its moves replay to the same end."""
    result, seats = match.result, range(len(match.players))
    assert result.winners
    assert set(result.winners) <= set(seats)
    assert len(result.scores) == len(seats)
    assert result.reason
    assert all(len(figures) == len(seats) for _, figures in result.breakdown)
    assert not any(match.moves(seat) for seat in seats)
    loaded = Match.from_document(json.loads(match.as_json()))
    assert loaded.result == result
    assert loaded.replayed().state == match.state


def check_bots_are_blind(game, players, options, reshuffle, *, seed=0, prompts=12, stride=5):
    """No level's choice changes when what it can't see is reshuffled, and each choice comes with a hint."""
    match, rng = new_match(game, players=players, seed=seed, options=options), random.Random(seed)
    for count in range(prompts * stride):
        seat = match.actor
        if seat is None:
            break
        if count % stride == 0:
            other = reshuffled(match, seat, reshuffle, rng)
            for level in ("random", "easy", "normal", "hard"):
                move = match.choose(seat, level)
                assert move in match.moves()
                assert other.choose(seat, level) == move, level
                assert match.game.strategy.why(match.sight(seat), move)
        match.play(match.choose(seat, "normal"))
