"""Which events are shown, where and for how long. A rival's move at a shared table leaves your own things in sight."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from potion_games.core.events import Event
from potion_games.engines.gemslingers.events import (
    Activated,
    CavedIn,
    HeldUp,
    Negated,
    Polished,
    Purified,
    Rustled,
    Shattered,
    Spilled,
    Stashed,
)
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.gemslingers.layout import Layout
from potion_games.ui.games.gemslingers.motions import Motions, Point
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.report.reporter import only

SECONDS: dict[type[Event], float] = {
    Purified: 0.2,
    Polished: 0.2,
    Activated: 0.4,
    Rustled: 0.35,
    HeldUp: 0.35,
    Spilled: 0.3,
    CavedIn: 0.3,
    Stashed: 0.35,
    Shattered: 0.45,
    Negated: 0.4,
}
WINNING_SECONDS = 1.6
_MOST_SHOWN = 3


def _wins(event: Event) -> bool:
    return isinstance(event, Stashed) and event.total >= event.goal


def _seconds(event: Event) -> float:
    return WINNING_SECONDS if _wins(event) else SECONDS[type(event)]


def _shown(events: list[Event]) -> list[Event]:
    """One event of each kind: purifying three Rubies at once is one flight. A winning stash is shown alone."""
    kinds = {type(event): event for event in events if type(event) in SECONDS}
    winning: list[Event] = [*sorted(filter(_wins, only(Stashed, events)), key=lambda event: event.total)]
    return winning[-1:] or [*kinds.values()][:_MOST_SHOWN]


def seconds(events: list[Event]) -> float:
    return sum(map(_seconds, _shown(events)))


def draw_animation(
    canvas: Canvas, layout: Layout, scene: Scene, events: list[Event], progress: float, cursor: SpotKey
) -> None:
    elapsed = progress * seconds(events)
    for event in _shown(events):
        if elapsed < _seconds(event):
            racing = scene.shared and scene.humans and event.seat not in scene.humans and not scene.preview.view.result
            pointed = [canvas.spots[cursor].rect] if cursor in canvas.spots and canvas.spots[cursor].visible else []
            with _kept(canvas, [layout.front, layout.seats[scene.front], *pointed] if racing else []):
                _draw_event(Motions(canvas, layout.area, scene, elapsed / _seconds(event)), layout, scene, event)
            return
        elapsed -= _seconds(event)


@contextmanager
def _kept(canvas: Canvas, rects: Sequence[Rect]) -> Iterator[None]:
    """Whatever is drawn meanwhile passes behind these."""
    grids = canvas.characters, canvas.inks, canvas.grounds
    rows = [(rect.x, y, rect.right) for rect in rects for y in range(rect.y, rect.bottom)]
    cells = [[grid[y][start:end] for grid in grids] for start, y, end in rows]
    yield
    for (x, y, _), (characters, inks, grounds) in zip(rows, cells, strict=True):
        canvas.replace(x, y, characters, inks, grounds)


def _middle(rect: Rect) -> Point:
    return rect.x + rect.width // 2, 2 * rect.y + rect.height


def _draw_event(show: Motions, layout: Layout, scene: Scene, event: Event) -> None:
    seat, target, spells = event.seat or 0, event.target or 0, scene.preview.box.spells
    caster, victim = _middle(layout.gemslingers[seat]), _middle(layout.gemslingers[target])
    pouch, stash = _middle(layout.seats[seat]), _middle(layout.stashes[seat])
    match event:
        case Shattered(gem=gem):
            show.shatter(victim, gem)
        case Negated(gem=gem):
            show.negate(victim, gem)
        case Activated(gem=gem, answers=int(answered)) if spells[answered].negates:
            show.clash(caster, gem, victim, answered)
        case Activated(gem=gem, spell=spell) if event.target in (None, seat):
            show.flare(caster, gem, spells[spell].name)
        case Activated(gem=gem, spell=spell):
            show.fly(caster, victim, gem, spells[spell].name)
        case Rustled(gem=gem):
            show.fly(victim, caster, gem)
        case HeldUp(count=count):
            show.rob(victim, caster, count)
        case Spilled(spell=spell) | CavedIn(spell=spell):
            show.rockfall(victim, spell)
        case Stashed(gem=gem) if _wins(event):
            show.fountain(stash, gem, f"{scene.preview.view.names[seat]} fills the stash!")
        case Stashed(gem=gem):
            show.fly(pouch, stash, gem)
        case Purified(gem=gem) | Polished(gems=(gem, *_)):
            show.fly(_middle(layout.front) if seat == scene.front else caster, pouch, gem)
