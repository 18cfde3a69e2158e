"""The painted table: its sprites, its animations, and the plain glyphs that stand in for them."""

from collections import Counter

import pytest

from potion_games.engines.slingers.vocabulary import Kind
from potion_games.ui.games.slingers import art
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.paints import PAINTS
from potion_games.ui.text import plain
from tests.engines.slingers.table import character, hot, seat, slingers
from tests.ui.sitter import Sitter
from tests.ui.slingers import scenes
from tests.ui.slingers.test_cards import table


def hues(canvas, rect=None):
    x, y, width, height = rect or canvas.rect
    rows = canvas.inks[y : y + height] + canvas.grounds[y : y + height]
    return {paint[:-1] for row in rows for paint in row[x : x + width] if paint in PAINTS}


def test_every_sprite_of_a_card_comes_in_every_size_and_fits_them():
    names = [name.split(" ", 2) for name in art.sprite.names if name.split()[0] in set(Kind)]
    assert {kind for kind, _, _ in names} == set(Kind)
    for kind, _, subject in names:
        for size, height in art.CARD_HEIGHTS.items():
            picture = art.sprite(f"{kind} {size} {subject}")
            assert picture.height <= height
            assert {paint for row in picture.pixels for paint in row} <= {"", *PAINTS}


@pytest.mark.parametrize("size", ["small", "large"])
def test_each_character_and_a_stranger_have_two_looks_of_their_own(size):
    ids = [who.id for who in table(4).engine.box.characters] + ["somebody-elses"]
    looks = [art.portrait(each, "cyan", size, flipped=flipped) for each in ids for flipped in (False, True)]
    assert len({str(look.pixels) for look in looks}) == 18
    assert {look.width for look in looks} == {art.PORTRAIT_WIDTHS[size] + 2}


def test_a_users_card_is_a_picture_of_what_its_name_mentions_or_else_of_its_kind():
    assert art.subject("vessel", "Granny's Copper Kettle") == "kettle"
    assert f"ring large {art.subject('ring', 'Kettle')}" in art.sprite.names


def test_a_vial_drains_with_every_point_and_is_empty_only_at_0():
    levels = [sum(not row[2].startswith("glass") for row in art.vial(hp, 18).pixels[2:-1]) for hp in range(11)]
    assert (levels[0], levels[-1]) == (0, 15)
    assert levels == sorted(set(levels))


def test_a_card_has_a_picture_where_there_is_room_and_a_click_on_it_points_at_the_card(sit):
    sitter = sit(slingers(hot(), hot(2, thrown={"smash": 2, "heal": 3})))
    assert "red" in hues(sitter.canvas, sitter.canvas.spots["held", 1].extent)
    assert hues(sitter.canvas, sitter.canvas.spots["held", 2].extent) == set()
    extent = sitter.resize(160, 48).canvas.spots["held", 2].extent
    assert "red" in hues(sitter.canvas, extent)
    sitter.click_at(extent.x + extent.width // 2, extent.y)
    assert sitter.game.cursor.key == ("held", 2)


def test_plain_glyphs_stand_in_where_nothing_can_be_painted(tmp_path):
    sitter = Sitter(tmp_path, (160, 48), theme="contrast").sit(scenes.typical())
    assert hues(sitter.canvas) == set()
    for key in ("market", 1), ("held", 3), ("player", 2):
        x, y, width, height = sitter.canvas.spots[key].extent
        assert any("█" in row[x : x + width] for row in sitter.canvas.characters[y : y + height])


@pytest.mark.parametrize("picking", [False, True])
def test_moving_the_cursor_repaints_no_art(sitter, picking):
    def pictures():
        grounds = sitter.canvas.grounds
        return [[each if each in PAINTS else "" for each in row] for row in grounds]

    (sitter.start("slingers") if picking else sitter.sit(scenes.typical())).resize(160, 48)
    before = pictures()
    for key in "right", "down", "up", "up", "left":
        sitter.press(key)
        assert pictures() == before


def test_a_potion_flies_splashes_and_then_the_cube_shatters(tmp_path):
    sitter = Sitter(tmp_path, (120, 36), animation=True).sit(slingers(hot(6), bo=seat(hp=6)).match)
    target, market = sitter.canvas.spots["player", 2].extent, sitter.canvas.spots["market", 1].rect._replace(width=120)
    portrait, seen = target._replace(width=12), []
    still, wares = hues(sitter.canvas, portrait), hues(sitter.canvas, market)
    sitter.watch = lambda sitter: seen.append(
        (hues(sitter.canvas, market) - wares, hues(sitter.canvas, portrait) - still)
    )
    sitter.press("t")
    flying = [number for number, (over_market, _) in enumerate(seen) if "red" in over_market]
    splashing = [number for number, (_, on_target) in enumerate(seen) if "red" in on_target]
    assert flying[0] < splashing[0] < splashing[-1]
    assert seen[-1] == (set(), set())
    cracks = []
    sitter.watch = lambda sitter: cracks.append(sum(row.count("pink0") for row in sitter.canvas.inks[: target.bottom]))
    sitter.press("e", "y")
    assert max(cracks) > max(cracks[0], cracks[-1])
    assert sitter.clock.due is None


def test_a_portrait_turns_over_to_its_other_look(tmp_path):
    game = slingers(who=character(flip={"pay": 1}))
    sitter = Sitter(tmp_path, (160, 48), animation=True).sit(game.match)
    x, y, _, height = sitter.canvas.spots["player", 1].extent
    row, widths = y + height - 1, []
    sitter.watch = lambda sitter: widths.append(sum("cyan" in each for each in sitter.canvas.grounds[row][x : x + 18]))
    sitter.press("f")
    assert min(widths) < 4 < 12 < min(widths[0], widths[-1])


@pytest.mark.parametrize(
    ("hp", "foreseen", "sign"), [(8, 7, "×"), (7, 8, "+"), (10, 9, "×"), (1, 0, "×"), (9, 10, "+")]
)
def test_a_half_size_vial_shows_even_the_least_change(hp, foreseen, sign):
    glass = plain(Vial(hp, foreseen).in_glyphs(0.5)).split(")")[0][1:]
    assert (len(glass), glass.count(sign)) == (5, 1)


def test_vessels_are_made_of_different_things():
    vessels = [card for card in table(4).engine.box.cards if card.kind is Kind.VESSEL]
    pictures = [art.card(card.kind, card.name, "", "green", "small") for card in vessels]
    commonest = [
        Counter(paint[:-1] for row in each.pixels for paint in row if paint).most_common(1) for each in pictures
    ]
    assert max(Counter(hue for [(hue, _)] in commonest).values()) <= len(vessels) // 4
