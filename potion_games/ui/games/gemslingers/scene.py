"""What the parts of the table are drawn from: the view, and what the people at the keyboard are in the middle of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from potion_games.core.moves import Move
from potion_games.engines.gemslingers.events import Reopened
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.plan import Plan
from potion_games.engines.gemslingers.preview import Preview
from potion_games.ui.canvas import SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.text import Span

PASS_BUTTON = ("answer", "pass")
PURIFY_ALL = ("purify",)


@dataclass(slots=True)
class Aiming:
    """A gem has been picked, and its target has not."""

    seat: int
    gem: int
    targets: dict[SpotKey, Move]


@dataclass(slots=True)
class Discarding:
    """Purifying by Unique: the gem to keep has been picked, and perhaps the first to discard."""

    kept: int
    under: int | None = None


@dataclass(slots=True)
class Scene:
    preview: Preview
    actor: int | None
    asked: Sequence[int]
    """The humans who are being asked."""
    humans: Sequence[int]
    bots: Sequence[str | None]
    slinging: bool = False
    """Sling! has stopped the game, so that someone may cast out of turn."""
    reopened: bool = False
    """The Current Player had ended the turn, and a spell at the last call has made it go on."""
    looking: bool = False
    """Someone has borrowed the keyboard to see their hand."""
    shared: bool = False
    """Other players have screens of their own."""
    touched_by: Reopened | None = None
    """Lightning Rounds: the spell that has given the actor another go."""
    cast_since_last_call: Sequence[int] = ()
    """At a second last call: the spells that the Current Player has cast since the one before."""
    aiming: Aiming | None = None
    discarding: Discarding | None = None
    hand: dict[int, int] = field(init=False)
    """The copies of each gem in the front hand, if it is on show. The affinity gem comes first."""
    plan: Plan = field(init=False)
    """What Purify all would do with it."""

    def __post_init__(self) -> None:
        view = self.preview.view
        gems = sorted(view.hands[self.front] or (), key=lambda gem: gem != view.affinities[self.front])
        self.hand, self.plan = Counter(gems), self.preview.purify_all(self.front)

    @property
    def front(self) -> int:
        """Whose hand lies at the front of the table."""
        view = self.preview.view
        if view.seat is not None:
            return view.seat
        return view.turn if self.playing is None else self.playing

    @property
    def pouch_in_front(self) -> bool:
        """With nothing to purify, the spells in the pouch are what there is to think about."""
        view = self.preview.view
        hidden = view.hand_sizes[self.front] and not self.hand
        choosing = self.looking or view.prompt is Prompt.POLISH or any(map(self.ways, self.hand))
        return bool(view.pouches[self.front]) and not (hidden or choosing)

    def ways(self, gem: int) -> dict[str, Move]:
        """How a gem of the front hand could be purified."""
        return self.preview.ways(self.front, gem)

    @property
    def all_at_once(self) -> bool:
        """Whether this is a Lightning Round."""
        return self.preview.box.lightning and self.preview.view.round > 0

    @property
    def playing(self) -> int | None:
        """Whose turn it is, or in a Lightning Round who has the keyboard."""
        view = self.preview.view
        racing = view.prompt is Prompt.PLAY if self.all_at_once else self.shared and view.prompt is Prompt.RUSH
        return next(iter(self.asked), None) if racing else view.turn

    @property
    def in_window(self) -> bool:
        return bool(self.asked) and self.preview.view.prompt in (Prompt.NEGATE, Prompt.LAST_CALL)

    @property
    def question(self) -> object:
        """What this keyboard must answer before it can go on purifying, casting or watching. None if nothing."""
        view = self.preview.view
        asked = self.asked and view.prompt not in (Prompt.RUSH, Prompt.PLAY)
        return (view.prompt, view.slung) if asked else None

    @property
    def purifying(self) -> bool:
        return self.actor is not None and not self.slinging and self.preview.view.prompt in (Prompt.RUSH, Prompt.PLAY)

    @property
    def slingers(self) -> list[int]:
        """The humans who could cast out of turn now."""
        return [seat for seat in self.bystanders if self.preview.casts(seat)]

    @property
    def bystanders(self) -> list[int]:
        """The humans whose move it isn't."""
        view = self.preview.view
        busy = [self.playing] if view.prompt is Prompt.PLAY else view.asked
        return [seat for seat in self.humans if seat not in busy]

    @property
    def casters(self) -> Sequence[int]:
        """The seats from whose pouches Enter casts. A lone human needs no Sling! to be told from the others."""
        if self.slinging:
            return self.slingers
        if self.in_window:
            return sorted(self.asked)
        if self.actor is not None:
            return [self.actor]
        return self.slingers if len(self.humans) == 1 else []

    def name(self, seat: int) -> Span:
        return self.preview.view.names[seat], f"bold {SEATS[seat]}"

    def ink(self, gem: int) -> str:
        return self.preview.cards.gems[gem].colour.value

    def gem(self, gem: int) -> Span:
        return self.preview.box.names[gem], f"bold {self.ink(gem)}"

    def hand_key(self, gem: int) -> SpotKey:
        return "hand", self.preview.box.ids[gem]

    def pouch_key(self, seat: int, gem: int) -> SpotKey:
        return "pouch", seat, self.preview.box.ids[gem]

    def gem_at(self, key: SpotKey) -> int:
        """The gem of a spot in the hand or in a pouch."""
        return self.preview.box.by_id[key[-1]]

    def target_of(self, cast: Move) -> SpotKey:
        """The spot at which a cast is aimed, or () for none."""
        _, victim, target = self.preview.box.notation.read_activation(cast)
        if victim is None:
            return ()
        return ("seat", victim) if target is None else self.pouch_key(victim, target)
