"""Things that move: a shot flies and bursts, vials drain and fill, a bought card goes to the deck."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.engines.slingers.preview import SHOTS
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Animation
from potion_games.ui.screens.slingers import faces
from potion_games.ui.screens.slingers.scene import Scene
from potion_games.ui.text import width_of

_FLIGHT, _LANDING = 0.3, 0.45
_LANDS = ("damage", "heal", "miss", "cube", "out", "flip")
_TUMBLE = ("◖■═", "◥█◣", "═■◗", "◢█◤")
_SPARKS = ((-1.0, 0.0), (1.0, 0.0), (-0.7, -1.0), (0.7, -1.0), (-0.7, 1.0), (0.7, 1.0), (0.0, 1.0), (0.0, -1.0))


def _flight(events: Sequence[Event]) -> Event | None:
    flying = (e for e in events if e.kind == "buy" or (e.kind in SHOTS and e.data.get("target") is not None))
    return next(flying, None)


def seconds(events: Sequence[Event]) -> float:
    return _FLIGHT * bool(_flight(events)) + _LANDING * any(event.kind in _LANDS for event in events)


class Motion:
    """One frame of an animation, or of none. First comes the flight, if any, and then the landing."""

    def __init__(self, top: Scene, animation: Animation[SlingersView] | None) -> None:
        self._top = top
        self._events = animation.events if animation else []
        self._before = animation.before if animation else top.view
        self._flight = _flight(self._events)
        elapsed = animation.progress * seconds(self._events) if animation else 0.0
        self._flown = elapsed / _FLIGHT if self._flight else 1.0
        self._landed = max(0.0, elapsed - _FLIGHT * bool(self._flight)) / _LANDING

    @property
    def cheering(self) -> bool:
        return self._flown >= 1 and any(event.kind in ("damage", "cube") for event in self._events)

    def hp(self, seat: int) -> int:
        changes = [e.data for e in self._events if e.kind in ("damage", "heal") and e.data["target"] == seat]
        if not changes:
            return self._top.view.players[seat].hp
        start, end = int(changes[0]["before"]), int(changes[-1]["after"])
        return start + round((end - start) * min(1.0, self._landed * 1.25))

    def draw(self, canvas: Canvas) -> None:
        """Draw over the finished table, whose spots say where things are."""
        if self._flight and self._flown < 1:
            self._draw_flight(canvas, self._flight)
            return
        for event in self._events:
            if event.kind in _LANDS:
                self._draw_landing(canvas, event)

    def _draw_flight(self, canvas: Canvas, event: Event) -> None:
        cards, share = self._top.box.cards, self._flown
        if event.kind == "buy":
            card = cards[event.data["card"]]
            start, end = _middle(canvas, ("market", event.data["place"])), _middle(canvas, ("deck",))
            _put(canvas, _along(start, end, share), f" {card.name} ", f"bold {faces.colour(card)} chip")
            return
        thrown = event.data["cards"]
        places = [n for n, held in enumerate(self._before.players[self._before.turn].holster, 1) if held.card in thrown]
        start = _middle(canvas, ("held", places[0]) if places else ("pips",))
        end = _middle(canvas, ("player", event.data["target"] + 1))
        ink = faces.colour(cards[thrown[-1 if event.kind == "use" else 0]]) if thrown else "yellow"
        for lag, spark in ((0.3, "·"), (0.2, "∙"), (0.1, "•")):
            if share > lag:
                _put(canvas, _along(start, end, share - lag), spark, ink)
        sprite = _TUMBLE[int(share * 8) % len(_TUMBLE)] if thrown else "●●"
        _put(canvas, _along(start, end, share), f" {sprite} ", f"bold {ink}")

    def _draw_landing(self, canvas: Canvas, event: Event) -> None:
        seat, amount = event.data.get("target", event.seat or 0), event.data.get("amount")
        words, ink = {
            "damage": (f"−{amount}", "red"),
            "heal": (f"+{amount}", "green"),
            "miss": ("no damage", "black"),
            "cube": ("◆ lost", "pink"),
            "out": ("out!", "red"),
            "flip": ("flipped!", "orange"),
        }[event.kind]
        rect = canvas.spots["player", seat + 1].rect
        x, y = rect.x + rect.width // 2, rect.bottom - 1
        if rect.height == 1:  # anywhere else, it would seem to be about a neighbour
            canvas.line(rect, f" {words} ", f"bold {ink} chip", "right")
            return
        if event.kind not in ("heal", "miss"):
            reach = 4 + 8 * self._landed
            for across, down in _SPARKS:
                spark = "✸" if self._landed < 0.4 else "✦" if self._landed < 0.7 else "·"
                _put(canvas, (round(x + across * reach), round(y + down * reach / 5)), spark, f"bold {ink}")
        _put(canvas, (x, y), f" {words} ", f"bold {ink} chip")


def _middle(canvas: Canvas, key: SpotKey) -> tuple[int, int]:
    rect: Rect = canvas.spots[key].rect if key in canvas.spots else canvas.rect
    return rect.x + rect.width // 2, rect.y + (rect.height - 1) // 2


def _along(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    """A lob: it rises fast and then slows, while it crosses at one speed."""
    rise = 1 - (1 - share) ** 2
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * rise)


def _put(canvas: Canvas, middle: tuple[int, int], text: str, ink: str) -> None:
    canvas.put(middle[0] - width_of(text) // 2, middle[1], text, ink)
