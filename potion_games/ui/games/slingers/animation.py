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
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.slingers import faces
from potion_games.ui.games.slingers.arena import Vial
from potion_games.ui.games.slingers.layout import Layout
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import Rect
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


def draw_animation(canvas: Canvas, layout: Layout, scene: Scene, events: Sequence[Event], progress: float) -> None:
    """First comes the flight, if any, and then the landing. The table's spots say where things are."""
    if scene.picking:
        return
    flight, elapsed = _flight(events), progress * seconds(events)
    flying = flight is not None and elapsed < _FLIGHT
    landed = max(0.0, elapsed - _FLIGHT * bool(flight)) / _LANDING
    vials = [_vial(scene, seat, events, landed) for seat in range(len(scene.view.players))]
    hurt = any(isinstance(event, Damaged | LostCube) for event in events)
    layout.draw_crowd_and_arena(canvas, scene, vials, cheering=hurt and not flying)
    if flight and flying:
        _draw_flight(canvas, scene, flight, elapsed / _FLIGHT)
        return
    for event in events:
        if landing := _landing(event):
            _draw_landing(canvas, event, *landing, landed)


def _vial(scene: Scene, seat: int, events: Sequence[Event], landed: float) -> Vial:
    changes = [event for event in events if isinstance(event, Damaged | Healed) and event.target == seat]
    if not changes:
        return Vial(scene.view.players[seat].hp)
    start, end = changes[0].before, changes[-1].after
    return Vial(start + round((end - start) * min(1.0, landed * 1.25)))


def _draw_flight(canvas: Canvas, scene: Scene, event: _Flying, share: float) -> None:
    cards = scene.box.cards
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


def _draw_landing(canvas: Canvas, event: Event, words: str, ink: str, share: float) -> None:
    rect = canvas.spots[_target_spot(event)].rect
    x, y = rect.x + rect.width // 2, rect.bottom - 1
    if rect.height == 1:  # anywhere else, it would seem to be about a neighbour
        canvas.line(rect, f" {words} ", f"bold {ink} chip", "right")
        return
    if not isinstance(event, Healed | DealtNoDamage):
        reach = 4 + 8 * share
        for across, down in _SPARKS:
            spark = "✸" if share < 0.4 else "✦" if share < 0.7 else "·"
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
