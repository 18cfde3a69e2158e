"""All that a table tells a seat. It is plain data, and never holds the seed or the record of moves."""

from dataclasses import dataclass, field
from typing import Generic, Literal

from msgspec import Struct

from potion_games.bots.orders import Orders
from potion_games.core.engine import V
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.table.players import Player


class LogEntry(Struct, frozen=True, gc=False, array_like=True):
    """What one move reported, or what the table noted after it."""

    at: int
    """How many moves had been made by then."""
    round: int
    """The round in which the move was made; 0 before the first, or if that is no longer known."""
    mover: int | None
    events: tuple[Event, ...]
    chosen: bool = True
    """False if standing orders made the move."""


class Undoing(Struct, frozen=True):
    """What undo would do now."""

    seat: int
    """Whose decision it goes back to."""
    moves: int
    take_back: bool
    """The turn has passed since, or something has come to light."""


class Vote(Struct, frozen=True):
    """It is carried once all whom it asks have agreed."""

    subject: Literal["take_back", "wrap_up", "seat"]
    explanation: str
    waiting: tuple[int, ...]
    """Those who have yet to answer."""


class Deadline(Struct, frozen=True):
    seconds_left: float
    """When the update was made. It isn't a time of day, since the seat's clock may be another."""
    running: bool


class HiddenHand(Struct, frozen=True):
    """The hand that `Seat.show_hand` would show."""

    owner: int
    needed: bool
    """The game can't go on until it is shown."""
    curtain: bool
    """The keyboard must first be passed to its owner."""


class Sharing(Struct, frozen=True):
    """What there is to know of a table only where its players have a screen each."""

    serial: int
    """It rises with every change. A request names the one that it answers."""
    away: tuple[int, ...]
    aiming: tuple[int, ...]
    """Those for whom the turn is being held."""
    windows: int
    """How many response windows have opened."""
    countdown: Deadline | None
    """Until the open window passes."""
    vote_closes: Deadline | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Update(Generic[V]):
    view: V
    """Its `seat` says whose hand is on show."""
    moves: tuple[tuple[Move, ...], ...]
    """For each player: all the moves of the one on show, and those of `own` that tell nothing of a hand."""
    deciders: tuple[int, ...]
    all_at_once: bool
    """They all play at the same time. Those who share a keyboard go in the order of `deciders`."""
    players: tuple[Player, ...]
    standings: tuple[int, ...]
    race: tuple[tuple[int, ...], ...]
    """The standings at the start of each round."""
    made: int
    """How many moves have been made."""

    log_kept: int
    """How many entries of the seat's log still stand. Undo, or another viewer, replaces the rest."""
    log: tuple[LogEntry, ...]
    """The entries that follow those."""
    movers: tuple[int | None, ...]
    """Who made each of the moves that this update brings; None is the table."""
    before: V | None
    """The same viewer's view before those moves, to animate them from."""

    own: tuple[int, ...] = ()
    """The players for whom the seat speaks."""
    guarded: bool = False
    """They have secrets from each other."""
    looking: bool = False
    """One of them has borrowed the keyboard to look at their hand, and for now the seat speaks for them alone."""
    hidden_hand: HiddenHand | None = None
    orders: dict[int, Orders] = field(default_factory=dict)
    """The standing orders of each of `own`."""
    undoing: Undoing | None = None
    deadline: Deadline | None = None
    vote: Vote | None = None
    sharing: Sharing | None = None
    scripted: int = 0
    """How many of the moves that were scripted for the bots are still to be made."""
    save_problem: str = ""
    """Why the latest move isn't saved, if it isn't."""
    remark: str = ""
    """News to show once."""
