"""The arguments of each move. A move's text counts from 1; the records and builders here count from 0."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from potion_games.core.moves import Move, move

KEEP = move("keep")
BUILD = move("build")
END = move("end")
SPARE = move("spare")
GO = move("go")
"""The one choice of an effect that has nothing to aim. It is made at once, so no player is offered it."""

ACTION_USAGE = {
    "claim": "claim OBJECTIVE BOARD CARD ATTRIBUTE",
    "add": "add BOARD CARD ATTRIBUTE",
    "use": "use CARD",
    "abandon": "abandon BOARD",
    "return": "return BOARD",
    "build": "build",
    "end": "end",
}
"""How each move of the action phase is written."""


class NoArguments(NamedTuple):
    verb: str


class Claim(NamedTuple):
    objective: int
    board: int
    card: int
    attribute: str


class Add(NamedTuple):
    board: int
    card: int
    attribute: str


class Use(NamedTuple):
    card: int


class Abandon(NamedTuple):
    board: int


class Return(NamedTuple):
    board: int


class DestroyObjective(NamedTuple):
    objective: int


class Discard(NamedTuple):
    card: int


class Take(NamedTuple):
    card: int


class Revive(NamedTuple):
    potion: int
    board: int


class TargetHand(NamedTuple):
    seat: int


class TargetBoard(NamedTuple):
    seat: int
    board: int


class TargetEquip(NamedTuple):
    seat: int
    board: int
    card: int


Placing = Claim | Add
"""The two ways to put an Ingredient in a recipe."""
Action = Placing | Use | Abandon | Return
Answer = DestroyObjective | Discard | Take | Revive | TargetHand | TargetBoard | TargetEquip
Arguments = Action | Answer | NoArguments

A = TypeVar("A", bound=Arguments)
F = TypeVar("F", bound=Callable[..., object])

_FORMS: dict[str, tuple[type[Action | Answer], ...]] = {
    "claim": (Claim,),
    "add": (Add,),
    "use": (Use,),
    "abandon": (Abandon,),
    "return": (Return,),
    "destroy": (DestroyObjective,),
    "discard": (Discard,),
    "take": (Take,),
    "revive": (Revive,),
    "target": (TargetHand, TargetBoard, TargetEquip),
}


def _cached(function: F) -> F:
    """`lru_cache`, keeping the signature that it would hide from the type checker."""
    return cast(F, lru_cache(maxsize=1 << 14)(function))


@_cached
def read(any_move: Move) -> Arguments | None:
    """A move's arguments by name, or None if it is malformed. What they name may not be on the table."""
    if any_move in (KEEP, BUILD, END, SPARE, GO):
        return NoArguments(any_move.verb)
    words = [isinstance(arg, str) for arg in any_move.args]
    for form in _FORMS.get(any_move.verb, ()):
        if words == [field == "attribute" for field in form._fields]:
            return form._make(arg if isinstance(arg, str) else int(arg) - 1 for arg in any_move.args)
    return None


@_cached
def read_as(form: type[A], legal_move: Move) -> A:
    """The arguments of a move whose form is known."""
    arguments = read(legal_move)
    assert isinstance(arguments, form)
    return arguments


@_cached
def claim_move(objective: int, board: int, card: int, attribute: str) -> Move:
    return Move("claim", (objective + 1, board + 1, card + 1, attribute))


@_cached
def add_move(board: int, card: int, attribute: str) -> Move:
    return Move("add", (board + 1, card + 1, attribute))


@_cached
def use_move(card: int) -> Move:
    return Move("use", (card + 1,))


@_cached
def abandon_move(board: int) -> Move:
    return Move("abandon", (board + 1,))


@_cached
def return_move(board: int) -> Move:
    return Move("return", (board + 1,))


@_cached
def destroy_move(objective: int) -> Move:
    return Move("destroy", (objective + 1,))


@_cached
def discard_move(card: int) -> Move:
    return Move("discard", (card + 1,))


@_cached
def take_move(card: int) -> Move:
    return Move("take", (card + 1,))


@_cached
def revive_move(potion: int, board: int) -> Move:
    return Move("revive", (potion + 1, board + 1))


@_cached
def target_hand_move(seat: int) -> Move:
    return Move("target", (seat + 1,))


@_cached
def target_board_move(seat: int, board: int) -> Move:
    return Move("target", (seat + 1, board + 1))


@_cached
def target_equip_move(seat: int, board: int, card: int) -> Move:
    return Move("target", (seat + 1, board + 1, card + 1))
