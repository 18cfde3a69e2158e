"""Things that move: a shot flies and splashes, vials drain, a cube shatters, a character flips, a card is bought."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.engines.slingers.box import Card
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
from potion_games.ui.games.slingers import art, bursts, faces, pieces
from potion_games.ui.games.slingers.arena import Pose
from potion_games.ui.games.slingers.layout import Layout
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.geometry import Rect
from potion_games.ui.report.reporter import only
from potion_games.ui.text import width_of

_FLIGHT, _LANDING = 0.36, 0.45
_BIG_LANDING = 0.8
"""For a lost cube or a flip."""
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


def _landing_seconds(events: Sequence[Event]) -> float:
    if any(isinstance(event, LostCube | Flipped) for event in events):
        return _BIG_LANDING
    return _LANDING * any(map(_landing, events))


def seconds(events: Sequence[Event]) -> float:
    return _FLIGHT * bool(_flight(events)) + _landing_seconds(events)


def draw_animation(canvas: Canvas, layout: Layout, scene: Scene, events: Sequence[Event], progress: float) -> None:
    """First comes the flight, if any, and then the landing. The table's spots say where things are."""
    if scene.picking:
        return
    flight, elapsed = _flight(events), progress * seconds(events)
    flying = flight is not None and elapsed < _FLIGHT
    landed = max(0.0, elapsed - _FLIGHT * bool(flight)) / (_landing_seconds(events) or 1)
    poses = [_pose(scene, seat, events, landed) for seat in range(len(scene.view.players))]
    hurt = any(isinstance(event, Damaged | LostCube) for event in events)
    layout.draw_arena(canvas, scene, poses, cheering=hurt and not flying)
    if flight and flying:
        _draw_flight(canvas, layout, scene, flight, elapsed / _FLIGHT)
        return
    hue = _splash_hue(scene, flight) if flight else "red"
    landings = [(event, event.target, landing) for event in events if (landing := _landing(event))]
    for event, seat, (words, ink) in landings:
        assert seat is not None
        placard = canvas.spots["player", seat + 1].rect
        if placard.height == 1:  # anywhere else, it would seem to be about a neighbour
            canvas.line(placard, f" {words} ", f"bold {ink} chip", "right")
            continue
        if canvas.painted:
            _paint_landing(canvas, event, layout.targets[seat], hue, landed)
        elif not isinstance(event, Healed | DealtNoDamage):
            _draw_sparks(canvas, layout.targets[seat], ink, landed)
        canvas.line(layout.targets[seat].row(-1), f" {words} ", f"bold {ink} chip", "centre")


def _pose(scene: Scene, seat: int, events: Sequence[Event], landed: float) -> Pose:
    player, own = scene.view.players[seat], [event for event in events if event.target == seat]
    pose = Pose(Vial(player.hp), player.flipped, player.out)
    if changes := [event for event in own if isinstance(event, Damaged | Healed)]:
        start, end = changes[0].before, changes[-1].after
        vial = Vial(start + round((end - start) * min(1.0, landed * 1.25)))
        pose = pose._replace(vial=vial, struck=end < start and 0 < landed < 0.2)
    if only(LostCube, own) and landed < bursts.BREAKS:
        pose = pose._replace(vial=pose.vial if changes else Vial(0), out=False)
    if only(Flipped, own):
        turned = min(1.0, landed / 0.6)
        pose = pose._replace(flipped=player.flipped == (turned >= 0.5), facing=abs(1 - 2 * turned))
    return pose


def _shot(scene: Scene, event: _Flying) -> Card | None:
    """The card that flies. Pips are no card."""
    if isinstance(event, Slung):
        return None
    return scene.box.cards[event.potion if isinstance(event, Used) else event.card]


def _splash_hue(scene: Scene, event: _Flying) -> str:
    """A vessel spills its potions."""
    potions = event.potions if isinstance(event, Threw | Hurled) else ()
    card = scene.box.cards[potions[0]] if potions else _shot(scene, event)
    return pieces.card_hue(card) if card else "gold"


def _ends(canvas: Canvas, layout: Layout, scene: Scene, event: _Flying) -> tuple[bursts.Point, bursts.Point]:
    """Someone whose holster isn't in front throws from the arena, and buys into it."""
    assert event.seat is not None
    assert event.target is not None

    def at(key: SpotKey, otherwise: Rect) -> bursts.Point:
        spot = canvas.spots.get(key)
        return bursts.middle(spot.extent if spot else otherwise)

    own: SpotKey = (
        ("deck",) if isinstance(event, Bought) else ("pips",) if isinstance(event, Slung) else ("held", event.place + 1)
    )
    home = at(own if event.seat == scene.front else (), layout.targets[event.seat])
    if isinstance(event, Bought):
        return at(("market", event.stall + 1), canvas.rect), home
    return home, bursts.middle(layout.targets[event.target])


def _draw_flight(canvas: Canvas, layout: Layout, scene: Scene, event: _Flying, share: float) -> None:
    card, (start, end) = _shot(scene, event), _ends(canvas, layout, scene, event)
    if canvas.painted:
        picture = pieces.card_picture(card, "large" if canvas.roomy else "small") if card else art.sprite("coin")
        picture = art.tumbled(picture, 0 if isinstance(event, Bought) else int(share * 6) % 4)
        bursts.draw_flight(canvas, picture, pieces.card_hue(card) if card else "gold", start, end, share)
        return
    ink = faces.colour(card) if card else "yellow"
    if card and isinstance(event, Bought):
        _put(canvas, bursts.along(start, end, share), f" {card.name} ", f"bold {ink} chip")
        return
    for lag, spark in ((0.3, "·"), (0.2, "∙"), (0.1, "•")):
        if share > lag:
            _put(canvas, bursts.along(start, end, share - lag), spark, ink)
    glyphs = _TUMBLE[int(share * 8) % len(_TUMBLE)] if card else "●●"
    _put(canvas, bursts.along(start, end, share), f" {glyphs} ", f"bold {ink}")


def _paint_landing(canvas: Canvas, event: Event, target: Rect, hue: str, share: float) -> None:
    match event:
        case Damaged(amount=amount):
            bursts.draw_splash(canvas, hue, bursts.middle(target), share, min(8 + amount, 3 * target.height))
        case LostCube():
            bursts.draw_shatter(canvas, bursts.middle(target), share)
        case Healed() | Flipped():
            bursts.draw_sparks(canvas, "green" if isinstance(event, Healed) else "gold", target, share)


def _draw_sparks(canvas: Canvas, target: Rect, ink: str, share: float) -> None:
    (x, y), reach = bursts.middle(target), 4 + 8 * share
    spark = "✸" if share < 0.4 else "✦" if share < 0.7 else "·"
    for across, down in _SPARKS:
        _put(canvas, (x + across * reach, y + down * reach * 0.4), spark, f"bold {ink}")


def _put(canvas: Canvas, middle: bursts.Point, text: str, ink: str) -> None:
    canvas.put(round(middle[0] - width_of(text) / 2), int(middle[1] / 2), text, ink)
