"""The way to each move: what a player points at, or picks from a menu, one leg after another."""

from collections.abc import Sequence
from dataclasses import dataclass

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Load
from potion_games.engines.slingers.shots import target_of
from potion_games.engines.slingers.view import SlingersView
from potion_games.engines.slingers.vocabulary import UNIQUE
from potion_games.ui.canvas import SpotKey

Leg = SpotKey | str
"""A spot to point at, or a line in a menu."""

_FIRST_SPOT = {
    verb: spot
    for spot, verbs in {
        "held": "throw use hurl load unload sell drop trash conjure tint swap block discard smash",
        "market": "buy sweep claim",
        "pile": "recover scavenge bury loot",
        "player": "heckle",
        "pick": "pick",
    }.items()
    for verb in verbs.split()
}
"""The kind of spot that a verb's first argument names."""
_WAYS = {"holster": "Into your holster", "deck": "On top of your deck"}


@dataclass(frozen=True, slots=True)
class Choice:
    """Moves that are alike so far, by the spot that would be pointed at next."""

    verb: str
    options: dict[SpotKey, list[Move]]
    depth: int = 0
    """How many legs lie behind."""

    @property
    def among(self) -> str:
        return str(next(iter(self.options))[0])

    @property
    def aiming(self) -> bool:
        return self.among == "player" and self.verb != "heckle"


def route(box: Box, view: SlingersView, move: Move) -> list[Leg]:
    """Moves with the same route come to the same thing, as when an artifact holds two like potions."""
    verb, holster = move.verb, view.players[view.turn if view.actor is None else view.actor].holster
    legs: list[Leg] = [(_FIRST_SPOT[verb], move.args[0])] if verb in _FIRST_SPOT else []
    if verb in ("use", "unload", "tint", "block"):
        legs.append(load_name(box, holster[move.number(0) - 1].loaded[move.number(1) - 1]))
    match verb:
        case "load":
            legs.append(("held", move.number(2)))
        case "swap":
            legs.append(("market", move.number(2)))
        case "name" | "tint":
            legs.append(move.word(-1).title())
        case "sling":
            legs.append(plural(move.number(0), "pip"))
        case "loot":
            legs.append(_WAYS[move.word(1)])
        case "drop" if box.cards[holster[move.number(0) - 1].card].kind is UNIQUE:
            legs.append("Beside your character" if "aside" in move.args else "Under your deck")
    if (target := target_of(move)) is not None:
        legs.append(("player", target + 1))
    return legs


def forks(box: Box, view: SlingersView, moves: Sequence[Move], depth: int) -> dict[Leg, list[Move]]:
    """The moves by their next leg. It is empty once their route has ended."""
    found: dict[Leg, list[Move]] = {}
    for move in moves:
        for leg in route(box, view, move)[depth : depth + 1]:
            found.setdefault(leg, []).append(move)
    return found


def choice_of(verb: str, legs: dict[Leg, list[Move]], depth: int) -> Choice | None:
    """None if the legs are lines of a menu."""
    spots = {leg: moves for leg, moves in legs.items() if not isinstance(leg, str)}
    return Choice(verb, spots, depth) if spots else None


def load_name(box: Box, load: Load) -> str:
    return box.cards[load.card].name + (f" ({load.quality.title()})" if load.quality else "")
