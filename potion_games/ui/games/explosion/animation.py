"""Playing a move's events one after another, on the table as it stood before them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, sin, tau

from potion_games.core.events import Event
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.events import Completed, Discarded, Placed, Rolled, SkillTokenWon, TileTaken
from potion_games.engines.explosion.marbles import heap
from potion_games.engines.explosion.pieces import Brew
from potion_games.engines.explosion.scoring import SKILL_TOKEN
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.explosion.art import marble
from potion_games.ui.games.explosion.dispenser import BURST_ENDS
from potion_games.ui.games.explosion.frame import Frame, Roll
from potion_games.ui.games.explosion.layout import Layout, bare_frame
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.tray import tray_buttons
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Animation

_SECONDS: dict[type[Event], float] = {Rolled: 0.36, Placed: 0.1, Completed: 0.45, TileTaken: 0.3, SkillTokenWon: 0.45}
_MOST_SECONDS = 1.3
_SPARKS = 14


@dataclass(frozen=True, slots=True)
class Moment:
    """The table part of the way through, and the events that are happening then."""

    frame: Frame
    events: Sequence[Event]
    progress: float


def _beats(events: Sequence[Event]) -> list[list[Event]]:
    """The events to show, with those that happen at once together: a potion lifts from all its tracks in one go."""
    beats: list[list[Event]] = []
    for event in events:
        if isinstance(event, Rolled) and event.explosion is None and beats and isinstance(beats[-1][0], Rolled):
            beats[-1].append(event)
        elif type(event) in _SECONDS:
            beats.append([event])
    return beats


def seconds(events: Sequence[Event]) -> float:
    return min(_MOST_SECONDS, sum(_SECONDS[type(beat[0])] for beat in _beats(events)))


def draw_animation(
    canvas: Canvas, area: Rect, layout: Layout, scene: Scene, animation: Animation[ExplosionView], *, plain: bool
) -> None:
    """The whole table, since it isn't yet as the scene has it."""
    after = bare_frame(canvas, area, scene, plain=plain)
    now = _moment(replace(after, view=animation.before), animation.events, animation.progress)
    areas = layout.draw_frame(canvas, area, now.frame)
    _draw_flourishes(canvas, now, areas.desk, areas.dispenser)
    # A key that cuts the animation short acts on the table as it will be, so those are the spots.
    settled = Canvas(0, 0)
    layout.draw_frame(settled, area, after, tray_buttons(scene))
    canvas.spots = {key: replace(spot, mark="none") for key, spot in settled.spots.items()}


def _moment(frame: Frame, events: Sequence[Event], progress: float) -> Moment:
    """`frame` shows the table before the events."""
    beats, view = _beats(events), frame.view
    to_hand = not any(isinstance(event, Discarded) for event in events)
    clock = progress * sum(_SECONDS[type(beat[0])] for beat in beats)
    while len(beats) > 1 and clock >= _SECONDS[type(beats[0][0])]:
        clock -= _SECONDS[type(beats[0][0])]
        for event in beats.pop(0):
            view = _after(frame.box, view, event, to_hand=to_hand)
    now = beats[0]
    progress, frame = min(0.999, clock / _SECONDS[type(now[0])]), replace(frame, view=view)
    match now[0]:
        case Rolled():
            rolls = {event.track: Roll(event, progress) for event in now if isinstance(event, Rolled)}
            return Moment(replace(frame, rolls=rolls), now if to_hand else (), progress)
        case Completed(burner=burner):
            frame = replace(frame, shining=burner)
        case TileTaken():
            frame = replace(frame, view=_after(frame.box, view, now[0], to_hand=to_hand))
    return Moment(frame, now, progress)


def _freed(event: Rolled) -> str:
    return "".join(event.before[row] for row in event.rows)


def _after(box: Box, view: ExplosionView, event: Event, *, to_hand: bool) -> ExplosionView:
    players, seat = list(view.players), view.turn if event.seat is None else event.seat
    match event:
        case Rolled(track=track, after=after):
            tracks = tuple(after if at == track else each for at, each in enumerate(view.tracks))
            return replace(view, tracks=tracks, hand=heap(view.hand + _freed(event) * to_hand))
        case Placed(burner=burner, layer=layer, marble=letter) if brew := view.player.burners[burner]:
            placed = tuple(each + letter * (at == layer) for at, each in enumerate(brew.placed))
            players[seat] = players[seat].with_burner(burner, brew._replace(placed=placed))
            if letter not in view.hand:
                players[seat] = players[seat].with_flask(players[seat].flask.replace(letter, "", 1))
            view = replace(view, hand=view.hand.replace(letter, "", 1))
        case Completed(burner=burner):
            players[seat] = players[seat].with_burner(burner, None)
        case TileTaken(burner=burner, tile=tile):
            players[seat] = players[seat].with_burner(burner, Brew.fresh(tile, box.tiles[tile].layers))
    return replace(view, players=tuple(players))


def _draw_flourishes(canvas: Canvas, now: Moment, desk: Rect, dispenser: Rect) -> None:
    """What flies or sparkles over the table. It finds its way by the spots that the table has just made."""
    for event in now.events:
        match event:
            case Rolled(track=track, rows=rows) if now.progress > BURST_ENDS and ("hand",) in canvas.spots:
                hand, flown = canvas.spots["hand",].rect, (now.progress - BURST_ENDS) / (1 - BURST_ENDS)
                start = dispenser.x + dispenser.width * (2 * track + 1) // 10
                for index, (row, letter) in enumerate(zip(rows, _freed(event), strict=True)):
                    origin = start, dispenser.bottom - 1 - (row + 1) * (1 + now.frame.big)
                    landing = min(hand.right - 4, hand.x + 7 + 3 * (len(now.frame.view.hand) + index))
                    _fly(canvas, letter, origin, (landing, hand.y), flown)
            case Placed(burner=burner, layer=layer) if target := _middle(canvas, ("layer", burner + 1, layer + 1)):
                hand = canvas.spots["hand",].rect
                _fly(canvas, event.marble, (hand.x + 7, hand.y), (target[0] - 1, target[1]), now.progress)
            case Completed(burner=burner) if target := _middle(canvas, ("layer", burner + 1, 1)):
                _celebrate(canvas, (target[0], target[1] - 1 - now.frame.big), f"+{event.points}", now)
            case SkillTokenWon():
                centre = desk.x + desk.width // 2, desk.y + desk.height // 2
                _celebrate(canvas, centre, f"★ Skill +{SKILL_TOKEN}", now)


def _middle(canvas: Canvas, key: SpotKey) -> tuple[int, int] | None:
    spot = canvas.spots.get(key)
    return (spot.rect.x + spot.rect.width // 2, spot.rect.y) if spot else None


def _fly(canvas: Canvas, letter: str, start: tuple[int, int], end: tuple[int, int], progress: float) -> None:
    x, y = (round(one + (other - one) * progress) for one, other in zip(start, end, strict=True))
    canvas.put(x, y, marble(letter))


def _celebrate(canvas: Canvas, centre: tuple[int, int], text: str, now: Moment) -> None:
    """A ring of sparks that widens while the points float up."""
    radius = (2 + 2.5 * now.progress) * (1.5 if now.frame.big else 1)
    for spark in range(_SPARKS):
        angle = tau * spark / _SPARKS
        x, y = centre[0] + round(2.2 * radius * cos(angle)), centre[1] + round(radius * sin(angle))
        sign = "✶★✦"[spark % 3] if now.progress < 0.7 else "·"
        canvas.put(x, max(1, y), sign, f"bold {('yellow', 'orange', 'pink', 'cyan')[spark % 4]}")
    canvas.put(centre[0] - len(text) // 2 - 1, centre[1] - round(3 * now.progress), f" {text} ", "bold yellow chip")
