"""What a player selects to make each move: spots to point at and lines of a menu, one after another."""

from collections.abc import Sequence

from msgspec import Struct

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    BlockMove,
    DropMove,
    HeckleMove,
    HolsterMove,
    LoadMove,
    LootMove,
    MarketMove,
    MoveArgs,
    NameMove,
    PickMove,
    PileMove,
    SlingMove,
    SwapMove,
    TintMove,
    UnloadMove,
    UseMove,
    read,
    target_of,
)
from potion_games.engines.slingers.pieces import Load
from potion_games.engines.slingers.view import SlingersView
from potion_games.engines.slingers.vocabulary import UNIQUE
from potion_games.ui.canvas import SpotKey

Selection = SpotKey | str
"""A spot to point at, or a line in a menu."""


class Choice(Struct, frozen=True):
    """Moves that are alike so far, by the spot that would be pointed at next."""

    verb: str
    options: dict[SpotKey, list[Move]]
    depth: int = 0
    """How many selections have been made."""

    @property
    def among(self) -> str:
        return str(next(iter(self.options))[0])

    @property
    def aiming(self) -> bool:
        return self.among == "player" and self.verb != "heckle"


def selections_for(box: Box, view: SlingersView, move: Move) -> list[Selection]:
    """Moves with the same selections come to the same thing, as when an artifact holds two like potions."""
    args, holster = read(move), view.players[view.turn if view.actor is None else view.actor].holster
    selections = _first_spot(args)
    if isinstance(args, UseMove | UnloadMove | TintMove | BlockMove):
        selections.append(load_name(box, holster[args.place].loaded[args.position]))
    match args:
        case LoadMove(into=into):
            selections.append(("held", into + 1))
        case SwapMove(stall=stall):
            selections.append(("market", stall + 1))
        case NameMove(quality=quality) | TintMove(quality=quality):
            selections.append(quality.title())
        case SlingMove(pips):
            selections.append(plural(pips, "pip"))
        case LootMove(to_holster=to_holster):
            selections.append("Into your holster" if to_holster else "On top of your deck")
        case DropMove(place, aside) if box.cards[holster[place].card].kind is UNIQUE:
            selections.append("Beside your character" if aside else "Under your deck")
    if (target := target_of(move)) is not None:
        selections.append(("player", target + 1))
    return selections


def _first_spot(args: MoveArgs) -> list[Selection]:
    """The spot at which a move begins, if it has one. Spots are numbered from 1."""
    if isinstance(args, HolsterMove):
        return [("held", args.place + 1)]
    if isinstance(args, MarketMove):
        return [("market", args.stall + 1)]
    if isinstance(args, PileMove):
        return [("pile", args.position + 1)]
    if isinstance(args, HeckleMove):
        return [("player", args.seat + 1)]
    return [("pick", args.character)] if isinstance(args, PickMove) else []


def by_next_selection(box: Box, view: SlingersView, moves: Sequence[Move], depth: int) -> dict[Selection, list[Move]]:
    """The moves by their next selection. It is empty once nothing is left to select."""
    found: dict[Selection, list[Move]] = {}
    for move in moves:
        for selection in selections_for(box, view, move)[depth : depth + 1]:
            found.setdefault(selection, []).append(move)
    return found


def choice_of(verb: str, selections: dict[Selection, list[Move]], depth: int) -> Choice | None:
    """None if the selections are lines of a menu."""
    spots = {selection: moves for selection, moves in selections.items() if not isinstance(selection, str)}
    return Choice(verb, spots, depth) if spots else None


def load_name(box: Box, load: Load) -> str:
    return box.cards[load.card].name + (f" ({load.quality.title()})" if load.quality else "")
