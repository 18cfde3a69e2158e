"""One player's own things: the belt with the deck and the pips, and below it the character and the holster."""

from potion_games.core.words import plural
from potion_games.engines.slingers import gists, preview
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, TURN_PIPS
from potion_games.ui.canvas import ROOMY, Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.card import gauge
from potion_games.ui.fit import first_that_fits, flow, rows_for, wording_for
from potion_games.ui.games.slingers import art, faces, pieces, scenery
from potion_games.ui.games.slingers.holster import draw_holster
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span, spans, width_of

_MOST_PIPS_SHOWN = 14
_CHARACTER_ROWS = 8
"""With fewer, or on a narrow screen, the character is only named on the belt."""


def draw_board(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    belt, body = rect.rows(1, FILL)
    canvas.fill(belt, *(("wood1",) if canvas.painted else ("paper", "═", "brown")))
    if rect.width >= ROOMY[0] and body.height >= _CHARACTER_ROWS:
        character, holster = body.columns(FILL, body.width // (HOLSTER_SIZE + 2) * HOLSTER_SIZE)
        draw_holster(canvas, holster, scene)
        _draw_character(canvas, character, scene)
        rest = _draw_owner(canvas, belt, scene, "'s holster")
        _draw_deck(canvas, _draw_pips(canvas, rest, scene, counters=True), scene)
    else:
        draw_holster(canvas, body, scene)
        rest = _draw_pips(canvas, _draw_owner(canvas, belt, scene), scene, counters=rect.width >= ROOMY[0])
        power, deck = rest.columns(FILL, width_of(_deck_sign(scene)) + 1)
        _draw_power(canvas, power, scene)
        _draw_deck(canvas, deck, scene)


# The belt


def _draw_on_belt(canvas: Canvas, row: Rect, line: Line) -> int:
    return canvas.line(row, line) if canvas.painted else faces.draw_label(canvas, row, line)


def _draw_owner(canvas: Canvas, row: Rect, scene: Scene, suffix: str = "") -> Rect:
    """Returns the rest of the row."""
    view, seat = scene.view, scene.front
    title: list[Span] = [(f" {view.names[seat]}{suffix} ", f"bold {SEATS[seat]} chip")]
    if scene.visiting is not None:
        title.append((" just looking ", "bold warn"))
    elif seat == view.turn and view.tally.named:
        title.append((f" named {view.tally.named.title()} ", "bold"))
    return row.columns(_draw_on_belt(canvas, row.inset(1, 0), title) - row.x, FILL, gap=1)[1]


def _draw_pips(canvas: Canvas, row: Rect, scene: Scene, *, counters: bool) -> Rect:
    """Returns the rest of the row."""
    view = scene.view
    if scene.front != view.turn or view.result:
        return row
    shown = min(view.pips, _MOST_PIPS_SHOWN)
    coins = [(" ", ""), *gauge(shown, max(TURN_PIPS, shown), "yellow", None, "●○")] if counters else []
    purse = [*coins, (f" {plural(view.pips, 'pip')} ", "bold yellow" if counters else "bold yellow chip")]
    rest, place = row.columns(FILL, width_of(purse))
    _draw_on_belt(canvas, place, purse)
    canvas.spot(("pips",), place, "board", "row")
    return rest


def _deck_sign(scene: Scene) -> Line:
    return [(" Deck ", "bold"), (f"{len(scene.player.deck)} ", "dim")]


def _draw_deck(canvas: Canvas, row: Rect, scene: Scene) -> None:
    """Its cards are named from the top, as far as there is room."""
    sign, rest = row.columns(width_of(_deck_sign(scene)), FILL)
    _draw_on_belt(canvas, sign, _deck_sign(scene))
    canvas.spot(("deck",), sign, "board", "row")
    cards = [scene.box.cards[index] for index in scene.player.deck]
    lead = ("from the top: ", "dim")
    for names in flow([[(card.name, faces.colour(card))] for card in cards], rest.width - width_of([lead]) - 2, 1):
        _draw_on_belt(canvas, rest, [lead, *names, " "])


def _draw_power(canvas: Canvas, row: Rect, scene: Scene) -> None:
    who = scene.character(scene.front)
    name: list[Span] = [(f" {who.name} ", f"bold {SEATS[scene.front]}")]
    if _can_flip(scene):
        name.append((" f: flip! ", "bold good chip"))
    power = wording_for(
        gists.of_character(who, flipped=scene.player.flipped), row.width - width_of(name) - 3, otherwise=""
    )
    end = _draw_on_belt(canvas, row, [*name, (f" {power} " if power else "", "")])
    canvas.spot(("character",), row._replace(width=end - row.x), "board", "row")


# The character


def _can_flip(scene: Scene) -> bool:
    return scene.free and not scene.player.flipped and bool(scene.moves("flip"))


def _draw_character(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    """Its powers come first, then what flips it, then its portrait, and last what the flip brings."""
    who, ink, flipped = scene.character(scene.front), SEATS[scene.front], scene.player.flipped
    goal: list[Line] = [] if flipped else [[("To flip: ", "bold accent"), who.flip_text]]
    wordings, whole = gists.of_character(who, flipped=flipped), rect
    large, small = art.PORTRAIT_WIDTHS["large"], art.PORTRAIT_WIDTHS["small"]
    for width in max(large, min(large + 6, rect.width // 3 + 1)), small:
        figure, beside = whole.columns(width, FILL)
        if rows_for([wordings[0], *goal], faces.text_width(beside)) <= rect.height - 2:
            if canvas.painted:
                paint(canvas, scenery.alcove(width, rect.height, "orange" if flipped else ink), figure.x, figure.y)
            pieces.draw_portrait(canvas, figure, who, ink, flipped=flipped)
            rect = beside
            break
    inside = canvas.box(rect, [(who.name, f"bold {ink}")], ink, who.title, "square")
    body = inside.centred(faces.text_width(rect), inside.height)
    canvas.spot(("character",), rect, "board", reach=whole)
    lines: list[Line] = [wording_for(wordings, body.width, body.height - rows_for(goal, body.width)), *goal]
    asides: list[list[Line]] = [[[(f"Then: {who.back_text}", "dim")]]] if goal else []
    asides += [[[(f"{who.item.name}: {who.item.text}", "dim")]]] if who.item else []
    asides.append(["", [(who.flavour, "italic faint")]])
    for aside in asides:
        if rows_for([*lines, *aside], body.width) > body.height:
            break
        lines += aside
    canvas.paragraphs(body.centred(body.width, rows_for(lines, body.width)), lines)
    foot = rect.row(-1).inset(1, 0)
    canvas.line(foot, [" ", *spans(_flip_meter(scene, foot.width - 2)), " "], align="centre")


def _flip_meter(scene: Scene, width: int) -> Line:
    progress = preview.flip_progress(scene.sight, scene.front)
    assert progress is not None
    if progress.flipped:
        return [("flipped", "bold accent")]
    if _can_flip(scene):
        return [(" f: flip! ", "bold good chip")]
    bar = gauge(progress.have, progress.need, "accent", min(progress.need, 12), "■·")
    count = (f" {progress.have}/{progress.need}", "dim")
    return first_that_fits([[("flip ", "dim"), *bar, count], [("flip", "dim"), count]], width)
