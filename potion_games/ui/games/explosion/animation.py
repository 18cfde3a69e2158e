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
from potion_games.ui.games.explosion.art import INKS, marble
from potion_games.ui.games.explosion.dispenser import BURST_ENDS, FLASH_ENDS, grid_of
from potion_games.ui.games.explosion.flourishes import burst, draw_fireworks, figures, paint_at
from potion_games.ui.games.explosion.frame import Frame, Roll
from potion_games.ui.games.explosion.layout import Areas, Layout, bare_frame
from potion_games.ui.games.explosion.round_marbles import SMALL, SPRITES, TINY, draw_marble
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
    to_hand: bool = True
    """Whether the marbles that leave the dispenser are taken, and not discarded."""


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
    canvas: Canvas, area: Rect, layout: Layout, scene: Scene, animation: Animation[ExplosionView]
) -> None:
    """The whole table, since it isn't yet as the scene has it."""
    after = bare_frame(canvas, area, scene)
    seat = animation.before.turn if scene.own is None else scene.own
    now = _moment(replace(after, view=animation.before, seat=seat), animation.events, animation.progress)
    areas = layout.draw_frame(canvas, area, now.frame)
    _draw_flourishes(canvas, now, area, areas)
    # A key that cuts the animation short acts on the table as it will be, so those are the spots.
    settled = Canvas(canvas.width, canvas.height, painted=canvas.painted)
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
            return Moment(replace(frame, rolls=rolls), now, progress, to_hand)
        case Completed(burner=burner, seat=frame.seat):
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


def _draw_flourishes(canvas: Canvas, now: Moment, table: Rect, areas: Areas) -> None:
    """What flies or sparkles over the table. It finds its way by the spots that the table has just made."""
    frame = now.frame
    in_front = frame.seat == frame.view.turn
    owner = canvas.spots.get(("hand",) if in_front else ("rival", frame.view.turn + 1))
    hand = (owner.rect.x + 8, owner.rect.y + (owner.rect.height - 1) // 2 * in_front) if owner else None
    desk = areas.desk if in_front or not owner else owner.rect
    centre = desk.x + desk.width // 2, desk.y + desk.height // 2
    for event in now.events:
        match event:
            case Rolled():
                _draw_haul(canvas, now, event, table, areas, hand if now.to_hand else None)
            case Placed(burner=burner, layer=layer) if in_front and hand:
                _fly(canvas, event.marble, hand, _middle(canvas, ("layer", burner + 1, layer + 1)) or hand, now)
            case Completed(burner=burner):
                x, y = (in_front and _middle(canvas, ("layer", burner + 1, 1))) or centre
                _celebrate(canvas, table, (x, y - 1 - 2 * frame.big), f"+{event.points}", now)
            case SkillTokenWon():
                if canvas.painted:
                    medal = SPRITES("token" if frame.big else "medal")
                    draw_fireworks(canvas, centre, 2 * medal.width, now.progress, table)
                    paint_at(canvas, medal, (centre[0], centre[1] - 1), table)
                    _cry(canvas, (centre[0], centre[1] + medal.rows // 2 + 1), f"★ Skill +{SKILL_TOKEN}")
                else:
                    _celebrate(canvas, table, centre, f"★ Skill +{SKILL_TOKEN}", now)


def _draw_haul(
    canvas: Canvas, now: Moment, event: Rolled, table: Rect, areas: Areas, hand: tuple[int, int] | None
) -> None:
    """Each explosion of a chain is larger than the last."""
    grid, chain = grid_of(canvas, areas.dispenser, now.frame), event.explosion or 0
    places = [grid.place(event.track, row) for row in event.rows]
    for index, (place, letter) in enumerate(zip(places, _freed(event), strict=True)):
        if canvas.painted and now.progress >= FLASH_ENDS:
            radius = grid.size.down + 2 + (min(chain, 4) + bool(chain)) * (1 + grid.size.down) // 3
            paint_at(canvas, burst(INKS[letter], radius, (now.progress - FLASH_ENDS) / 0.6), place, table)
        if hand and now.progress > BURST_ENDS:
            flown = replace(now, progress=(now.progress - BURST_ENDS) / (1 - BURST_ENDS))
            _fly(canvas, letter, place, (hand[0] + 3 * min(6, len(now.frame.view.hand) + index), hand[1]), flown)
    if canvas.painted and now.frame.big and chain > 1:
        count = figures(f"×{chain}", "yellow" if chain < 3 else "orange", min(chain, 3))
        paint_at(canvas, count, (areas.desk.x + areas.desk.width // 2, areas.desk.y + 1 + count.rows // 2), table)


def _middle(canvas: Canvas, key: SpotKey) -> tuple[int, int] | None:
    spot = canvas.spots.get(key)
    return (spot.rect.x + spot.rect.width // 2, spot.rect.y + (spot.rect.height - 1) // 2) if spot else None


def _fly(canvas: Canvas, letter: str, start: tuple[int, int], end: tuple[int, int], now: Moment) -> None:
    x, y = (round(one + (other - one) * now.progress) for one, other in zip(start, end, strict=True))
    if canvas.painted:
        arc = round(abs(end[0] - start[0]) * now.progress * (1 - now.progress) / 3)
        draw_marble(canvas, x, max(2, y - arc), letter, SMALL if now.frame.big else TINY)
    else:
        canvas.put(x - 1, y, marble(letter))


def _celebrate(canvas: Canvas, table: Rect, centre: tuple[int, int], text: str, now: Moment) -> None:
    """A ring of sparks that widens while the points float up."""
    risen = centre[0], centre[1] - round(3 * now.progress)
    if canvas.painted:
        draw_fireworks(canvas, centre, 20 if now.frame.big else 10, now.progress, table)
        if now.frame.big:
            paint_at(canvas, figures(text, "gold", 2), (risen[0], max(table.y + 3, risen[1] - 2)), table)
            return
    else:
        radius = (2 + 2.5 * now.progress) * (1.5 if now.frame.big else 1)
        for spark in range(_SPARKS):
            angle = tau * spark / _SPARKS
            x, y = centre[0] + round(2.2 * radius * cos(angle)), centre[1] + round(radius * sin(angle))
            sign = "✶★✦"[spark % 3] if now.progress < 0.7 else "·"
            canvas.put(x, max(1, y), sign, f"bold {('yellow', 'orange', 'pink', 'cyan')[spark % 4]}")
    _cry(canvas, risen, text)


def _cry(canvas: Canvas, centre: tuple[int, int], text: str) -> None:
    canvas.put(centre[0] - len(text) // 2 - 1, centre[1], f" {text} ", "bold yellow chip")
