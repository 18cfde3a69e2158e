"""Who has won: above the results, and before them in the panel below the final table."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from potion_games.core.words import listed
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.drawing.painted_letters import painted_letters
from potion_games.ui.drawing.scenery import SPRITES, largest, sky
from potion_games.ui.fit import evened
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint, paint_centred
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import width_of, wrap

_LETTERING_ROWS = 4
_WIDEST_SENTENCE = 110


def verdict(names: Sequence[str], winners: Sequence[int]) -> tuple[str, str]:
    """Its words, and their hue."""
    if len(winners) == len(names):
        return "A tie", "yellow"
    who = listed(names[seat] for seat in winners)
    return (f"{who} win", "yellow") if winners[1:] else (f"{who} wins", SEATS[winners[0]])


def draw_victory(canvas: Canvas, rect: Rect, words: str, hue: str) -> None:
    """Large letters between two cups, under fireworks. A long name stands there alone."""
    if not canvas.painted:
        draw_lettering(words, hue, canvas, rect)
        return
    height = 2 * rect.height
    cup = largest("trophy", height, height - 1)
    room = rect.width - 2 * cup.width - 2
    letters = painted_letters(words, hue, room, height) or painted_letters(
        words.removesuffix(" wins"), hue, room, height
    )
    middle = letters.width if letters else min(room, width_of(words) + 4)
    paint(canvas, _celebration(rect.width, height, middle, cup), rect.x, rect.y)
    if letters:
        paint_centred(canvas, letters, rect)
    else:
        canvas.line(rect.centred(middle, 1), words, f"bold {hue}4", "centre")


def draw_last_words(canvas: Canvas, rect: Rect, words: str, hue: str, sentence: str, notice: str) -> None:
    """The verdict in a bar or in large letters, as the rows allow, above the sentence that names the winning move."""
    width = min(_WIDEST_SENTENCE, rect.width - 4)
    large = rect.height >= len(wrap(sentence, width)) + _LETTERING_ROWS + 2
    head, body, foot = rect.rows(_LETTERING_ROWS + 1 if large else 1, FILL, 1)
    canvas.fill(rect, "panel")
    if large:
        draw_victory(canvas, head, words, hue)
    else:
        canvas.put(head.x, head.y, " " * head.width, f"{hue} chip")
        canvas.line(head, f"★  {words}  ★", f"bold {hue} chip", "centre")
    canvas.paragraphs(
        body.centred(width, len(wrap(sentence, width))), evened([(sentence, "bold")], width), align="centre"
    )
    canvas.line(foot, notice, "bold warn" if notice.startswith("Not") else "accent", "centre")


@lru_cache(maxsize=4)
def _celebration(width: int, height: int, middle: int, cup: Picture) -> Picture:
    """`middle` is how much is left clear for the words."""
    picture, rng = sky(width, height, ("night0", "night1", "night2")), Random(3)
    gap = max(0, min(6, (width - middle) // 2 - cup.width - 1))
    side = (width - middle) // 2 - gap - cup.width
    for index, away in enumerate(range(side - 8, 1, -7)):
        for x in (away, width - 1 - away):
            spark = SPRITES("sparkle" if index % 2 or height < 10 else "firework", rng.choice(SEATS[:-1]))
            picture.stamp(spark, x - spark.width // 2, rng.randint(0, height - spark.height))
    for x in (side, width - side - cup.width):
        picture.stamp(cup, x, (height - cup.height + 1) // 2)
    return picture
