"""The painted table: every card has a picture, vessels fill, and the cursor repaints no art."""

import tomllib
from importlib.resources import files

import pytest

from potion_games import new_match
from potion_games.ui.games.valley import pictures
from potion_games.ui.repaint import changes
from tests.engines.valley.position import Position, board, equip, special
from tests.ui.sitter import Sitter
from tests.ui.stumps import text_in
from tests.ui.valley import scenes


def pixels_of(picture, hue):
    return sum(paint[:-1] == hue for row in picture.pixels for paint in row)


def test_every_built_in_item_has_a_sprite_of_its_own_choosing():
    chosen = tomllib.loads(files(pictures.__package__).joinpath("item_sprites.toml").read_text(encoding="utf-8"))
    assert set(chosen) == {item.name.lower().replace(" ", "_") for item in new_match("valley").engine.box.items}
    assert all(pictures.SPRITES(*each).width == pictures.ITEM_WIDTH for each in chosen.values())


def test_a_users_card_has_a_picture_by_its_type_and_colour():
    box = Position(special("Zap", {"draw": 1}), equip("Gilt", "own_potion", quality=2)).match.engine.box
    drawn = {item.name: pictures.item_picture(box, card, 9, 10) for card, item in enumerate(box.items)}
    assert all(pixels_of(drawn[name], hue) for name, hue in (("Dew", "blue"), ("Zap", "yellow"), ("Gilt", "teal")))


def test_a_cauldron_fills_and_has_a_fire_only_while_it_brews():
    pots = [pictures.Pot("pink", "green", third / 3, brewing=third == 3) for third in range(4)]
    for size in range(len(pictures.CAULDRONS)):
        brew = [pixels_of(pictures.cauldron(pot, size), "green") for pot in pots]
        assert 0 == brew[0] < brew[1] < brew[2] < brew[3]
        assert [bool(pixels_of(pictures.cauldron(pot, size), "orange")) for pot in pots] == [False] * 3 + [True]


def test_a_destroyed_potion_is_shown_until_a_key_is_pressed(tmp_path):
    table = Position(special("Slip", {"destroy": "potion"}), hand=["Slip"], rival_boards=[board("Tonic 1", "Sun")])
    sitter = Sitter(tmp_path, animation=True).sit(table.match, open_hands=True).press("tab")
    assert "Bo loses the potion" in sitter.hit("enter").wait(0.5).text
    assert "Bo loses the potion" not in sitter.hit("left").text


def test_the_cursor_frames_a_painted_thing_and_sends_little(tmp_path):
    sitter = Sitter(tmp_path, (160, 48))
    sitter.context.true_colour = True
    sitter.sit(scenes.typical(), open_hands=True)
    for key in ("up", "left", "tab", "right", "tab"):
        before = sitter.canvas
        rect = sitter.press(key).canvas.spots[sitter.game.cursor.key].rect
        assert (sitter.canvas.at(rect.x, rect.y), str(sitter.canvas).count("┏")) == ("┏", 1)
        assert len(changes(before, sitter.canvas, sitter.game.look).encode()) < 4000


@pytest.mark.parametrize(("kinds", "pictured"), [(7, True), (12, False)])
def test_a_small_screen_shows_a_hand_as_packets_while_they_fit(tmp_path, kinds, pictured):
    match = scenes.played_to(2, "Ann,bot,bot", 1, {})
    state, items = match.engine.copy(match.state), match.engine.box.items
    state.players[0].hand = [card for card, item in enumerate(items) if item.attributes][:kinds]
    canvas = Sitter(tmp_path).sit(match.branch(state), open_hands=True).canvas
    for card in state.players[0].hand:
        rect = canvas.spots["card", card + 1].rect
        assert items[card].name in text_in(canvas, rect)
        assert (canvas.grounds[rect.y][rect.x + 1] == "sand5") == pictured


def test_the_cursor_is_not_drawn_across_a_plaque(tmp_path):
    table = Position(special("Slip", {"destroy": "potion"}), hand=["Slip"], rival_boards=[board("Tonic 1", "Sun")])
    sitter = Sitter(tmp_path, animation=True).sit(table.match, open_hands=True).press("tab").hit("enter").wait(0.5)
    sitter.game.point_at(("objective", 3))
    text = sitter.do(sitter.game.redraw).text
    assert ("Bo loses the potion" in text, "◄" in text) == (True, False)
