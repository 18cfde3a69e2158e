"""The contract between a game's rules and everything that plays it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from potion_games.core.cards.model import CardSet, Fault
from potion_games.core.events import Log, WrappingUp
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.options import Options
from potion_games.core.rng import Rng
from potion_games.core.state import State, View

C = TypeVar("C", bound=CardSet)
O = TypeVar("O", bound=Options)  # noqa: E741
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Choice:
    """An id that a list option accepts, as the set-up screen offers it."""

    id: str
    label: str
    help: str = ""
    alone: bool = False
    """It stands for a whole list, as `random` does."""


class Audience(Enum):
    """Who looks at the screen while a prompt is answered, where players share one."""

    ALONE = auto()
    """The player needs to see their hand."""
    PUBLIC = auto()
    """One player chooses among things that everyone can see."""
    TABLE = auto()
    """Several players may answer, so all look."""


class Engine(ABC, Generic[C, O, S, V]):
    """One game's rules, bound to a card set and options. It holds no state, has no clock and does no I/O."""

    cards_type: type[C]
    options_type: type[O]
    state_type: type[S]
    view_type: type[V]
    state_version: ClassVar[int] = 1
    """Raise it whenever a saved state changes shape, and teach `migrate` the step."""
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    """Named mixes of options for the set-up screen."""
    fullest_options: ClassVar[Mapping[str, object]] = {}
    """The options under which cards can do most. The search for cycles spends half of its time there."""
    lists_by_seat: ClassVar[frozenset[str]] = frozenset()
    """The list options that hold one id for each seat, in order."""
    shared_options: ClassVar[Mapping[str, object]] = {}
    """What holds at a table where each player has a screen of their own."""
    score_name: str = "points"
    """What the standings count. An engine may set it from its options."""

    def __init__(self, cards: C, options: O) -> None:
        self.cards = cards
        self.options = options

    # Setting the table

    @classmethod
    def choices(cls, option: str, cards: C) -> list[Choice]:
        """The ids that a list option accepts."""
        return []

    @classmethod
    def suggested(cls, options: O, players: int) -> dict[str, object]:
        """Values that the set-up screen preselects, given the other options."""
        return {}

    @abstractmethod
    def shortages(self, players: int) -> Iterable[Fault]:
        """What the card set lacks for this table. Raises `SetupError` if the options are what is wrong."""

    @abstractmethod
    def start(self, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> S:
        """Deal a new game, up to its first prompt."""

    # Playing

    @abstractmethod
    def copy(self, state: S) -> S:
        """A copy that shares nothing mutable. Written by hand, since every move and every search makes one."""

    @abstractmethod
    def actor(self, state: S) -> int | None:
        """The seat that the game waits for, or None once it is over."""

    def deciders(self, state: S) -> tuple[int, ...]:
        """The seats being asked now, the actor first. In a response window they may answer in any order."""
        actor = self.actor(state)
        return () if actor is None else (actor,)

    def goes(self, state: S) -> tuple[int, ...]:
        """Empty unless all play at once. Then the deciders, in an order that holds while one does all they want."""
        return ()

    @abstractmethod
    def moves(self, state: S, seat: int) -> list[Move]:
        """Every legal move of this seat, in an order that depends only on what the seat knows."""

    @abstractmethod
    def refusal(self, state: S, seat: int, move: Move) -> str:
        """Why a move is not among `moves`, for a player to read. The move may be any nonsense."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: Move, log: Log) -> None:
        """Make a listed move, changing `state`. After `Runaway` the state is spoilt, and the caller drops it."""

    def table_moves(self, state: S) -> list[Move]:
        """Moves that no seat chooses and only the table makes: the players' agreement, or a timer running out."""
        return [] if state.wrapping_up or state.result else [WRAP_UP]

    def apply_table_move(self, state: S, move: Move, log: Log) -> None:
        state.wrapping_up = True
        log.add(WrappingUp(None, "The table agreed to finish this round and score."))

    def time_limit(self, state: S, seat: int) -> tuple[int, Move] | None:
        """If the person in this seat is timed: the seconds, and the table move to make when they run out."""
        return None

    # Where each player has a screen

    def racers(self, state: S) -> tuple[int, ...]:
        """Those who all play now, the quickest first served. Empty while the game goes by turns."""
        return self.goes(state)

    def passing(self, state: S) -> Move | None:
        """In a response window, the move that lets it go by. The table makes it for whoever is too slow."""
        return None

    def occasion(self, state: S, move: Move) -> object:
        """What a move would answer here, in public facts. One that arrives late counts only on an equal occasion."""
        return state.round, state.turn, self.deciders(state)

    # Seeing

    @property
    def secret_hands(self) -> bool:
        """Whether seats know different things, so that a curtain must fall between players."""
        return False

    def audience(self, state: S) -> Audience:
        """It must depend on public facts alone."""
        return Audience.ALONE

    def is_open(self, move: Move) -> bool:
        """Whether listing this move tells nothing of its player's hand, so that it can be offered with that hidden."""
        return not self.secret_hands

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What this seat may know, and no more."""

    @abstractmethod
    def deal(self, view: V, rng: Rng) -> S:
        """A state that would give this view, with all that it hides dealt at random."""

    @abstractmethod
    def standings(self, state: S) -> tuple[int, ...]:
        """Each seat's public score so far, for the chart of the race."""

    @abstractmethod
    def holdings(self, state: S, seat: int) -> dict[str, int]:
        """How much a seat has of each thing that is good to have, for the search for cycles that gain something."""

    def traits(self, state: S, seat: int) -> dict[str, str]:
        """What a seat plays as, such as its character, for the balance tables."""
        return {}

    # Saves

    @abstractmethod
    def audit(self, state: S) -> Iterable[str]:
        """What is impossible about a state: a piece lost or doubled, a number out of range. Sound ones give nothing."""

    @classmethod
    def migrate(cls, snapshot: dict[str, Any], version: int) -> dict[str, Any]:
        """A saved state of `version`, rewritten as one of `version + 1`."""
        raise ValueError(f"there is no state version {version}")


AnyEngine = Engine[Any, Any, Any, Any]
E = TypeVar("E", bound=AnyEngine)
