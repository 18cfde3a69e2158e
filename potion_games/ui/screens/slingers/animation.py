"""Things that move: a shot flies and bursts, vials drain and fill, a bought card goes to the deck."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.engines.slingers.events import (
    Bought,
    Damaged,
    DealtNoDamage,
    Eliminated,
    Flipped,
    Healed,
    Hurled,
    LostCube,
    Slung,
    Threw,
    Used,
)
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Animation
from potion_games.ui.screens.slingers import faces
from potion_games.ui.screens.slingers.scene import Scene
from potion_games.ui.text import width_of

_FLIGHT, _LANDING = 0.3, 0.45
_Flying = Bought | Threw | Used | Hurled | Slung
_TUMBLE = ("◖■═", "◥█◣", "═■◗", "◢█◤")
_SPARKS = ((-1.0, 0.0), (1.0, 0.0), (-0.7, -1.0), (0.7, -1.0), (-0.7, 1.0), (0.7, 1.0), (0.0, 1.0), (0.0, -1.0))


def _flight(events: Sequence[Event]) -> _Flying | None:
    return next((event for event in events if isinstance(event, _Flying) and event.target is not None), None)


def _landing(event: Event) -> tuple[str, str] | None:
    """The words that an event shows on its target, and their ink."""
    match event:
        case Damaged(amount=amount):
            return f"−{amount}", "red"
        case Healed(amount=amount):
            return f"+{amount}", "green"
        case DealtNoDamage():
            return "no damage", "black"
        case LostCube():
            return "◆ lost", "pink"
        case Eliminated():
            return "out!", "red"
        case Flipped():
            return "flipped!", "orange"
    return None


def seconds(events: Sequence[Event]) -> float:
    return _FLIGHT * bool(_flight(events)) + _LANDING * any(map(_landing, events))


class Motion:
    """One frame of an animation, or of none. First comes the flight, if any, and then the landing."""

    def __init__(self, top: Scene, animation: Animation[SlingersView] | None) -> None:
        self._top = top
        self._events = animation.events if animation else []
        self._flight = _flight(self._events)
        elapsed = animation.progress * seconds(self._events) if animation else 0.0
        self._flown = elapsed / _FLIGHT if self._flight else 1.0
        self._landed = max(0.0, elapsed - _FLIGHT * bool(self._flight)) / _LANDING

    @property
    def cheering(self) -> bool:
        return self._flown >= 1 and any(isinstance(event, Damaged | LostCube) for event in self._events)

    def hp(self, seat: int) -> int:
        changes = [event for event in self._events if isinstance(event, Damaged | Healed) and event.target == seat]
        if not changes:
            return self._top.view.players[seat].hp
        start, end = changes[0].before, changes[-1].after
        return start + round((end - start) * min(1.0, self._landed * 1.25))

    def draw(self, canvas: Canvas) -> None:
        """Draw over the finished table, whose spots say where things are."""
        if self._flight and self._flown < 1:
            self._draw_flight(canvas, self._flight)
            return
        for event in self._events:
            if landing := _landing(event):
                self._draw_landing(canvas, event, *landing)

    def _draw_flight(self, canvas: Canvas, event: _Flying) -> None:
        cards, share = self._top.box.cards, self._flown
        if isinstance(event, Bought):
            card = cards[event.card]
            start, end = _middle(canvas, ("market", event.stall + 1)), _middle(canvas, ("deck",))
            _put(canvas, _along(start, end, share), f" {card.name} ", f"bold {faces.colour(card)} chip")
            return
        if isinstance(event, Slung):
            start, ink, sprite = _middle(canvas, ("pips",)), "yellow", "●●"
        else:
            start = _middle(canvas, ("held", event.place + 1))
            ink = faces.colour(cards[event.potion if isinstance(event, Used) else event.card])
            sprite = _TUMBLE[int(share * 8) % len(_TUMBLE)]
        end = _middle(canvas, _target_spot(event))
        for lag, spark in ((0.3, "·"), (0.2, "∙"), (0.1, "•")):
            if share > lag:
                _put(canvas, _along(start, end, share - lag), spark, ink)
        _put(canvas, _along(start, end, share), f" {sprite} ", f"bold {ink}")

    def _draw_landing(self, canvas: Canvas, event: Event, words: str, ink: str) -> None:
        rect = canvas.spots[_target_spot(event)].rect
        x, y = rect.x + rect.width // 2, rect.bottom - 1
        if rect.height == 1:  # anywhere else, it would seem to be about a neighbour
            canvas.line(rect, f" {words} ", f"bold {ink} chip", "right")
            return
        if not isinstance(event, Healed | DealtNoDamage):
            reach = 4 + 8 * self._landed
            for across, down in _SPARKS:
                spark = "✸" if self._landed < 0.4 else "✦" if self._landed < 0.7 else "·"
                _put(canvas, (round(x + across * reach), round(y + down * reach / 5)), spark, f"bold {ink}")
        _put(canvas, (x, y), f" {words} ", f"bold {ink} chip")


def _target_spot(event: Event) -> SpotKey:
    assert event.target is not None
    return "player", event.target + 1


def _middle(canvas: Canvas, key: SpotKey) -> tuple[int, int]:
    rect: Rect = canvas.spots[key].rect if key in canvas.spots else canvas.rect
    return rect.x + rect.width // 2, rect.y + (rect.height - 1) // 2


def _along(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    """A lob: it rises fast and then slows, while it crosses at one speed."""
    rise = 1 - (1 - share) ** 2
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * rise)


def _put(canvas: Canvas, middle: tuple[int, int], text: str, ink: str) -> None:
    canvas.put(middle[0] - width_of(text) // 2, middle[1], text, ink)
