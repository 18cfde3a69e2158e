"""How moves are spelt. Their text counts from 1, and the records that they are read into count from 0.

A `place` is in a holster, a `stall` is in the market, and a `position` is in a pile or among an item's potions.
Records are tuples, so tell them apart by their type: those of two verbs can be equal.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from potion_games.core.moves import Arg, Move, move
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.engines.slingers.vocabulary import QUALITIES, Quality

# A turn's actions


class BareMove(NamedTuple):
    """A move without arguments."""

    verb: str


class BuyMove(NamedTuple):
    stall: int


class SellMove(NamedTuple):
    place: int
    position: int | None = None
    """A loaded potion, which can be named only to be refused."""


class TrashMove(NamedTuple):
    place: int


class LoadMove(NamedTuple):
    place: int
    into: int


class DropMove(NamedTuple):
    place: int
    aside: bool = False


class UnloadMove(NamedTuple):
    place: int
    position: int


class ThrowMove(NamedTuple):
    place: int
    target: int | None = None


class UseMove(NamedTuple):
    place: int
    position: int
    target: int | None = None


# Abilities


class NameMove(NamedTuple):
    quality: Quality


class ConjureMove(NamedTuple):
    place: int


class TintMove(NamedTuple):
    place: int
    position: int
    quality: Quality


class HurlMove(NamedTuple):
    place: int
    target: int | None = None


class SlingMove(NamedTuple):
    pips: int
    target: int | None = None


class SwapMove(NamedTuple):
    place: int
    stall: int


class ScavengeMove(NamedTuple):
    position: int


# Answers to choices


class PickMove(NamedTuple):
    character: str


class BlockMove(NamedTuple):
    place: int
    position: int


class DiscardMove(NamedTuple):
    place: int


class SmashMove(NamedTuple):
    place: int


class SweepMove(NamedTuple):
    stall: int


class ClaimMove(NamedTuple):
    stall: int


class RecoverMove(NamedTuple):
    position: int


class BuryMove(NamedTuple):
    position: int


class LootMove(NamedTuple):
    position: int
    to_holster: bool


class HeckleMove(NamedTuple):
    seat: int


class Malformed(NamedTuple):
    """What can be made out of a move that fits no spelling, so that its refusal can still name a cause."""

    place: int | None = None
    position: int | None = None
    target: str | None = None
    """The word that stands where a seat should."""


ShotMove = ThrowMove | UseMove | HurlMove | SlingMove
"""Its target is None until it is aimed, and for an artifact that takes none."""
ItemMove = LoadMove | UnloadMove | UseMove | ConjureMove | TintMove | BlockMove
PartingMove = SellMove | TrashMove | DropMove | DiscardMove | SmashMove
HolsterMove = ItemMove | PartingMove | ThrowMove | HurlMove | SwapMove
MarketMove = BuyMove | SweepMove | ClaimMove
PileMove = ScavengeMove | RecoverMove | BuryMove | LootMove
MoveArgs = HolsterMove | MarketMove | PileMove | SlingMove | NameMove | PickMove | HeckleMove | BareMove

_ALL_NUMBERS: dict[tuple[str, int], Callable[..., MoveArgs]] = {
    ("buy", 1): BuyMove,
    ("sell", 1): SellMove,
    ("sell", 2): SellMove,
    ("trash", 1): TrashMove,
    ("drop", 1): DropMove,
    ("unload", 2): UnloadMove,
    ("use", 2): UseMove,
    ("conjure", 1): ConjureMove,
    ("scavenge", 1): ScavengeMove,
    ("block", 2): BlockMove,
    ("discard", 1): DiscardMove,
    ("smash", 1): SmashMove,
    ("sweep", 1): SweepMove,
    ("claim", 1): ClaimMove,
    ("recover", 1): RecoverMove,
    ("bury", 1): BuryMove,
    ("heckle", 1): HeckleMove,
}
"""The spellings that are only a verb and so many numbers, in the order of the record's fields."""
_VERBS = {record: verb for (verb, _), record in _ALL_NUMBERS.items()}

EXAMPLES = {
    "buy": "buy 1",
    "sell": "sell 1",
    "trash": "trash 1",
    "drop": "drop 1",
    "unload": "unload 1 2",
    "load": "load 1 into 2",
    "throw": "throw 1 at 2",
    "use": "use 1 1 at 2",
    "flip": "flip",
    "end": "end",
}
"""How each of a turn's actions is written."""


@lru_cache(maxsize=1 << 12, typed=True)
def write(args: MoveArgs) -> Move:
    match args:
        case BareMove(verb):
            return move(verb)
        case LoadMove(place, into):
            return move("load", place + 1, "into", into + 1)
        case SwapMove(place, stall):
            return move("swap", place + 1, "for", stall + 1)
        case ThrowMove(place, target):
            return move("throw", place + 1, *_at(target))
        case HurlMove(place, target):
            return move("hurl", place + 1, *_at(target))
        case UseMove(place, position, target):
            return move("use", place + 1, position + 1, *_at(target))
        case SlingMove(pips, target):
            return move("sling", pips, *_at(target))
        case DropMove(place, aside):
            return move("drop", place + 1, "aside") if aside else move("drop", place + 1)
        case NameMove(quality):
            return move("name", quality.value)
        case TintMove(place, position, quality):
            return move("tint", place + 1, position + 1, quality.value)
        case PickMove(character):
            return move("pick", character)
        case LootMove(position, to_holster):
            return move("loot", position + 1, "holster" if to_holster else "deck")
    return move(_VERBS[type(args)], *(number + 1 for number in args if number is not None))


def _at(target: int | None) -> tuple[Arg, ...]:
    return () if target is None else ("at", target + 1)


def read_any(written: Move) -> MoveArgs | Malformed:
    """Read a move that may be any nonsense. Its numbers may still be out of range."""
    match written:
        case verb, ():
            return BareMove(verb)
        case "load", (int(place), "into", int(into)):
            return LoadMove(place - 1, into - 1)
        case "swap", (int(place), "for", int(stall)):
            return SwapMove(place - 1, stall - 1)
        case "throw", (int(place), "at", int(target)):
            return ThrowMove(place - 1, target - 1)
        case "hurl", (int(place), "at", int(target)):
            return HurlMove(place - 1, target - 1)
        case "use", (int(place), int(position), "at", int(target)):
            return UseMove(place - 1, position - 1, target - 1)
        case "sling", (int(pips), "at", int(target)):
            return SlingMove(pips, target - 1)
        case "drop", (int(place), "aside"):
            return DropMove(place - 1, aside=True)
        case "name", (str(quality),) if quality in QUALITIES:
            return NameMove(Quality(quality))
        case "tint", (int(place), int(position), str(quality)) if quality in QUALITIES:
            return TintMove(place - 1, position - 1, Quality(quality))
        case "pick", (str(character),):
            return PickMove(character)
        case "loot", (int(position), "holster" | "deck" as way):
            return LootMove(position - 1, way == "holster")
    record = _ALL_NUMBERS.get((written.verb, len(written.args)))
    numbers = [arg - 1 for arg in written.args if isinstance(arg, int)]
    return record(*numbers) if record and len(numbers) == len(written.args) else _malformed(written)


def _malformed(written: Move) -> Malformed:
    match written:
        case "throw", (int(place), "at", target):
            return Malformed(place - 1, None, str(target))
        case "use", (int(place), int(position), "at", target):
            return Malformed(place - 1, position - 1, str(target))
        case (("use" | "unload"), (int(place), int(position), *_)):
            return Malformed(place - 1, position - 1)
        case (("sell" | "trash" | "load" | "drop" | "unload" | "throw" | "use"), (int(place), *_)):
            return Malformed(place - 1)
    return Malformed()


@lru_cache(maxsize=1 << 12)
def read(legal: Move) -> MoveArgs:
    args = read_any(legal)
    assert not isinstance(args, Malformed), legal
    return args


def target_of(legal: Move) -> int | None:
    """The seat at which a shot is aimed, if the move is one."""
    args = read(legal)
    return args.target if isinstance(args, ShotMove) else None


def begin_alike(one: Move, other: Move) -> bool:
    """Whether two moves have the same first argument, whatever their verbs."""
    return one.args[:1] == other.args[:1]


def seat_text(seat: int) -> str:
    """A seat as a move spells it."""
    return str(seat + 1)


END, FLIP, PASS, TAKE, DRAW = map(move, ("end", "flip", "pass", "take", "draw"))
BUYS = tuple(write(BuyMove(stall)) for stall in range(2 * LANE_SIZE))
