"""The moves that the player may make."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import compress, islice

from potion_games.core.moves import Move
from potion_games.engines.explosion.box import BIG_CLASS, Box, Kind, stacks_wanted, track_length
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.effects import ASKS
from potion_games.engines.explosion.marbles import FLASK, REACH, TRACKS, WILD, Slot, distinct, heap, one_colour
from potion_games.engines.explosion.moves import (
    END,
    PASS,
    Draft,
    Draw,
    Drink,
    Exchange,
    Give,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Place,
    Recolour,
    Repay,
    Repeat,
    Steal,
)
from potion_games.engines.explosion.pieces import Ask, Brew, Layers, Prompt, needs
from potion_games.engines.explosion.selections import selections
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import Power, Rule

_NEEDS_ONE_MARBLE = frozenset({Power.TAKE_ANY, Power.TAKE_BOTTOM, Power.DISCARD_COLOUR})


def _by_track_and_height(record: type[Pick | Help]) -> list[list[list[Move]]]:
    tracks = [[record(Slot(track, row)).move for row in range(REACH)] for track in range(TRACKS)]
    return [[track[:height] for height in range(track_length(BIG_CLASS) + 1)] for track in tracks]


_PICKS, _HELPS = _by_track_and_height(Pick), _by_track_and_height(Help)
_DRAWS = [Draw(stack).move for stack in range(stacks_wanted(BIG_CLASS))]


def moves(box: Box, state: ExplosionState) -> list[Move]:
    if state.prompt:
        return answers(box, state, state.prompt)
    player = state.players[state.turn]
    found = [] if state.picked else _in_reach(state, _PICKS)
    may_end = not found  # an empty dispenser excuses the pick
    if supply := state.hand + player.flask:
        for burner, brew in enumerate(player.burners):
            for colour, placing in _placings(burner, box.tiles[brew.tile].layers, brew) if brew else ():
                if colour in supply:
                    found.append(placing)
    for kind in box.on_shelf(player.shelf).full:
        if not why_useless(box, state, kind):
            found.append(_drinking(kind.id))
    if not state.helped:
        found += _in_reach(state, _HELPS)
    if player.professors:
        found += _allowed_by_professors(box, state)
    if may_end:
        found.append(END)
    return found


def _in_reach(state: ExplosionState, table: list[list[list[Move]]]) -> list[Move]:
    found: list[Move] = []
    for index, track in enumerate(state.tracks):
        found += table[index][len(track)]
    return found


@lru_cache(maxsize=1 << 12)
def _placings(burner: int, layers: Layers, brew: Brew) -> list[tuple[str, Move]]:
    return [(colour, Place(colour, burner, need.layer).move) for need in needs(layers, brew) for colour in need.takes]


@lru_cache(maxsize=1 << 8)
def _drinking(kind_id: str) -> Move:
    return Drink(kind_id).move


def _allowed_by_professors(box: Box, state: ExplosionState) -> list[Move]:
    found = []
    if not state.helped and box.professor(state.player, Rule.HELP_REPEATS):
        found += [HelpRepeat(kind.id).move for kind in repeatable(box, state)]
    if state.player.helps and (professor := box.professor(state.player, Rule.FORGIVE_HELP)):
        found += [Repay(each).move for each in _subsets(heap(state.supply), professor.count) if one_colour(each)]
    return found


@lru_cache(maxsize=1 << 12)
def _subsets(marbles: str, size: int) -> list[str]:
    """The different ways to choose so many of a heap of marbles."""
    if not size or not marbles:
        return [] if size else [""]
    first, alike = marbles[0], marbles.count(marbles[0])
    return [first * n + rest for n in range(min(alike, size), -1, -1) for rest in _subsets(marbles[alike:], size - n)]


@lru_cache(maxsize=1 << 12)
def _keepings(marbles: str) -> list[Move]:
    return [Keep(kept).move for kept in _subsets(marbles, FLASK)]


def repeatable(box: Box, state: ExplosionState) -> list[Kind]:
    """Nothing repeats a potion that itself repeats, which is why no card file can make potions loop."""
    used = box.on_shelf(state.player.shelf).drunk
    return [kind for kind in used if kind.power is not Power.REPEAT and not why_useless(box, state, kind)]


def why_useless(box: Box, state: ExplosionState, kind: Kind) -> str:
    """Why this potion could do nothing now, or "" if it could do something."""
    return _WHY_USELESS[ASKS[kind.power]](box, state, kind)


def _no_selection(box: Box, state: ExplosionState, kind: Kind) -> str:
    if kind.power in _NEEDS_ONE_MARBLE:  # the common case, and far quicker to tell
        possible = any(state.tracks)
    else:
        possible = any(selections(box, kind, state.tracks, len(state.players)))
    return "" if possible else "the dispenser has no such marbles"


def _nothing_to_steal(box: Box, state: ExplosionState, kind: Kind) -> str:
    for seat, player in enumerate(state.players):
        if player.flask and seat != state.turn:
            return ""
    return "no rival has a marble to steal"


def _no_marbles(box: Box, state: ExplosionState, kind: Kind) -> str:
    if not state.supply:
        return "you have no marbles"
    if kind.power is Power.RECOLOUR and not state.supply.replace(WILD, ""):
        return "wilds can't be recoloured"
    return "you have no tile to fill" if kind.power is Power.PLACE_ANY and not any(state.player.burners) else ""


_WHY_USELESS: dict[Ask, Callable[[Box, ExplosionState, Kind], str]] = {
    Ask.TAKE: _no_selection,
    **dict.fromkeys((Ask.ROB, Ask.STEAL), _nothing_to_steal),
    **dict.fromkeys((Ask.EXCHANGE, Ask.PLACE, Ask.RECOLOUR), _no_marbles),
    Ask.REPEAT: lambda box, state, _: "" if repeatable(box, state) else "you have drunk nothing that it could repeat",
}


def answers(box: Box, state: ExplosionState, prompt: Prompt, most: int | None = None) -> list[Move]:
    found = _ANSWERS[prompt.ask](box, state, prompt)
    return found[:most] if isinstance(found, list) else list(islice(found, most))


def _wild_answers(box: Box, state: ExplosionState, prompt: Prompt) -> list[Move]:
    assert prompt.chain is not None
    return Reaction(state.tracks[prompt.chain.track], prompt.chain).answers(box.colours(len(state.players)))


def _takes(box: Box, state: ExplosionState, prompt: Prompt) -> Iterable[Move]:
    return selections(box, box.kinds[prompt.kind], state.tracks, len(state.players))


def _thefts(box: Box, state: ExplosionState, prompt: Prompt) -> list[Move]:
    seats = prompt.seats[:1] if box.kinds[prompt.kind].power is Power.STEAL_EACH else prompt.seats
    return [Steal(seat, colour).move for seat in seats for colour in distinct(state.players[seat].flask)]


def _exchanges(box: Box, state: ExplosionState, prompt: Prompt) -> list[Move]:
    on_offer = [WILD] if WILD in state.cauldron else distinct(state.cauldron)
    found = [Exchange(given, taken).move for given in distinct(prompt.marbles or state.supply) for taken in on_offer]
    return found if prompt.ask is Ask.EXCHANGE else [*found, PASS]


def _free_placings(box: Box, state: ExplosionState, prompt: Prompt) -> list[Move]:
    found = [
        Place(colour, burner, need.layer).move
        for burner, brew in enumerate(state.player.burners)
        if brew
        for need in box.needs(brew)
        for colour in distinct(state.supply)
    ]
    return [*found, PASS] if prompt.times < box.kinds[prompt.kind].count else found


def _recolourings(box: Box, state: ExplosionState, prompt: Prompt) -> list[Move]:
    colours = box.colours(len(state.players))
    found = []
    for old in colours:
        if held := state.supply.count(old):
            # Varnish works on the hand, so up to a flaskful can be kept out of it.
            sparings = range(min(FLASK, held - 1) + 1)
            found += [Recolour(old, new, spared).move for new in colours if new != old for spared in sparings]
    return found


_ANSWERS: dict[Ask, Callable[[Box, ExplosionState, Prompt], Iterable[Move]]] = {
    Ask.DRAFT: lambda _, state, __: [Draft(at).move for at in range(len(state.offer))],
    Ask.CHAIN: _wild_answers,
    Ask.TAKE: _takes,
    Ask.GIVE: lambda _, __, prompt: [Give(prompt.seats[0], each).move for each in distinct(prompt.marbles)],
    Ask.ROB: lambda _, state, __: [Steal(seat).move for seat in state.rivals if state.players[seat].flask],
    Ask.STEAL: _thefts,
    **dict.fromkeys((Ask.EXCHANGE, Ask.BIG_PICK, Ask.FULL_FLASK), _exchanges),
    Ask.PLACE: _free_placings,
    Ask.RECOLOUR: _recolourings,
    Ask.REPEAT: lambda box, state, _: [Repeat(kind.id).move for kind in repeatable(box, state)],
    Ask.KEEP: lambda _, state, __: _keepings(heap(state.supply)),
    Ask.DRAW: lambda _, state, __: compress(_DRAWS, state.stacks),
    Ask.TIEBREAK: lambda _, state, __: _in_reach(state, _PICKS),
}
