"""The painter, and every sprite."""

from pathlib import Path

import pytest

import potion_games
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import INKS, Look, style
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.painting.sprites import Sprites
from potion_games.ui.paints import HUES, PAINTS

ROOT = Path(potion_games.__file__).parent


def pixels(canvas):
    """What the eye sees, a row of pixels at a time."""
    rows = []
    for cells in zip(canvas.characters, canvas.inks, canvas.grounds, strict=True):
        for half in "▀▄":
            rows.append([ink if glyph == half else ground for glyph, ink, ground in zip(*cells, strict=True)])
    return rows


@pytest.mark.parametrize("down", [-1, 0, 1, 2])
@pytest.mark.parametrize("x", [-1, 0, 2])
def test_a_picture_lies_over_what_is_behind_it_at_any_pixel_and_is_cut_at_the_edge(x, down):
    behind = Picture.of([["wood1"] * 4, ["wood2"] * 4, ["wood3", "", "", ""]])
    front = Picture.of([["red3", "", "red5"], ["red2", "red2", ""], ["", "red1", "red0"]])
    canvas = Canvas(4, 2, painted=True)
    paint(canvas, behind, 0, 0)
    paint(canvas, front, x, 0, down=down)
    assert pixels(canvas) == Picture(4, 4, "paper").stamp(behind, 0, 0).stamp(front, x, down).pixels


def test_a_picture_keeps_within_its_room_and_leaves_no_half_of_a_wide_character():
    canvas = Canvas(6, 2, painted=True)
    canvas.put(0, 0, "小明小"), canvas.put(0, 1, "words")
    paint(canvas, Picture(9, 9, "red3"), -1, -1, within=Rect(1, 0, 2, 1))
    assert (str(canvas), canvas.grounds[0][:4]) == ("    小\nwords", ["paper", "red3", "red3", "paper"])


def test_every_colour_of_a_card_has_its_paints_in_true_colour_and_in_256():
    assert set(INKS) - {"text", "dim", "faint", "line"} <= set(HUES)
    colours = [style(Look(true_colour=true), "red3", "red0") for true in (True, False)]
    assert [(each.color.name, each.bgcolor.name) for each in colours] == [
        ("#e5383b", "#3d0f1a"),
        ("color(160)", "color(52)"),
    ]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_words_are_light_on_dark_paint_and_dark_on_light_paint_in_either_theme(theme):
    assert [style(Look(theme), "text", ground).color.number for ground in ("wood0", "sand5")] == [253, 235]


def test_only_colour_terminals_are_painted():
    looks = [Look("dark"), Look("light"), Look("dark", ascii=True), Look("contrast"), Look("terminal"), Look("mono")]
    assert [look.painted for look in looks] == [True, True, False, False, False, False]


@pytest.mark.parametrize("path", sorted(ROOT.rglob("sprites.toml")), ids=lambda path: path.parent.name)
def test_every_sprite_is_made_of_paints(path):
    sprites = Sprites(".".join(path.parent.relative_to(ROOT.parent).parts))
    for name in sprites.names:
        assert {paint for row in sprites(name).pixels for paint in row} - {""} <= PAINTS.keys(), name
