"""What the whole class shares: Skill tokens, the Cauldron, the professors, and the blackboard."""

from potion_games.engines.explosion.marbles import WILD, distinct
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.art import INKS, kind_ink, marbles
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, joined, width_of


def classroom_rows(view: ExplosionView) -> int:
    return 1 + bool(view.cauldron) + bool(view.player.professors)


def draw_classroom(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    view = frame.view
    if rect.height >= classroom_rows(view) + 2:
        rect = canvas.box(rect)
    stars = "★" * view.countdown if view.countdown <= 8 else f"★×{view.countdown}"
    left: Span = (stars, "bold yellow") if stars else ("gone", "bold warn")
    rows: list[tuple[str, list[Span]]] = [("skill", [("Skill tokens ", "dim"), left])]
    if view.cauldron:
        rows.append(("cauldron", [("Cauldron ", "dim"), *_cauldron(view.cauldron, rect.width - 11)]))
    if view.player.professors:
        names = [[(frame.box.professors[index].label, "italic accent")] for index in view.player.professors]
        rows.append(("professors", joined(names, " ")))
    for index, (key, line) in enumerate(rows):
        canvas.put(rect.x + 1, rect.y + index, line, width=rect.width - 1)
        canvas.spot((key,), rect.row(index), mark="sides")


def _cauldron(held: str, width: int) -> list[Span]:
    """Only the wilds are on offer while there are any, so the rest give way when room is short."""
    everything = marbles(held, min(width, 3 * len(held) - 1))
    if width_of(everything) <= width:
        return everything
    if WILD in held:
        return [*marbles(WILD), (str(held.count(WILD)), "bold"), (f" +{len(held) - held.count(WILD)}", "dim")]
    return [(letter, f"bold {INKS[letter]} chip") for letter in distinct(held)]


def draw_legend(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    box, view = frame.box, frame.view
    kinds = [box.kinds[index] for index in view.kinds]
    entries = [(kind.label, kind_ink(view, kind), kind.text) for kind in kinds]
    entries += [(box.professors[each].label, "accent", box.professors[each].text) for each in view.player.professors]
    inside = canvas.box(rect, [("On the blackboard", "dim")]).inset(1, 0)
    columns = inside.columns(*[FILL] * max(1, inside.width // 74))
    down = min(inside.height, -(-len(entries) // len(columns)))
    places = [column.row(row) for column in columns for row in range(down)]
    for (label, ink, text), place in zip(entries, places, strict=False):
        canvas.line(place, [(f"{label:<12} ", f"bold {ink}"), (text, "dim")])
