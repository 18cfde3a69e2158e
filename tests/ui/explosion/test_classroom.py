"""The painted table."""

import pytest

from potion_games.engines.explosion.cards import MOST_LAYERS
from potion_games.ui.games.explosion.art import INKS
from potion_games.ui.games.explosion.glassware import Glass, bottle, least_room, margins
from potion_games.ui.games.explosion.round_marbles import MEDIUM, SMALL, TINY
from potion_games.ui.repaint import changes
from tests.engines.explosion.table import BO, explosion
from tests.ui.sitter import Sitter
from tests.ui.test_together import hall, seated  # noqa: F401 - a fixture

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
CHAIN = "KYRBRYKBY"  # the blue in row 4 sets off red, yellow and black


@pytest.mark.parametrize(("size", "rows"), [((80, 24), 1), ((120, 36), 3), ((160, 48), 3), ((200, 50), 4)])
def test_marbles_grow_with_the_terminal_and_each_has_its_letter_on_its_colour(tmp_path, size, rows):
    sitter = Sitter(tmp_path, size).sit(explosion(CHAIN, kinds="wisdom love sands balm abyssal prismatic").match)
    for row, letter in enumerate(CHAIN[:8], 1):
        rect = sitter.canvas.spots["marble", 1, row].rect
        x, y = rect.x + rect.width // 2, rect.y + rows // 2
        assert (rect.height, sitter.canvas.at(x, y), sitter.canvas.grounds[y][x]) == (rows, letter, f"{INKS[letter]}3")


@pytest.mark.parametrize("size", [TINY, SMALL, MEDIUM])
@pytest.mark.parametrize("holes", [(4, 2, 1), (1,), (1, 4), (2,) * MOST_LAYERS])
def test_any_recipe_lies_within_its_glass(holes, size):
    for shape in ("round", "cone", "jar", "heart"):
        glass = Glass(shape, holes, size, *least_room(holes, size))
        for layer, count in enumerate(holes):
            assert glass.width - 2 * margins(glass)[2 * glass.letter_row(layer)] >= count * size.across + 2


def test_the_liquid_rises_with_each_marble():
    glass = Glass("jar", (4, 2, 1), MEDIUM, 32, 15)
    depths = [sum("teal" in row[16] for row in bottle(glass, "teal", placed / 7).pixels) for placed in range(8)]
    assert depths == sorted(set(depths))


def test_the_cursor_shows_on_every_spot_and_repaints_no_picture(tmp_path):
    game = explosion(CHAIN, players=3, tiles=[WISDOM, WISDOM], shelf="love")
    sitter = Sitter(tmp_path, (160, 48)).sit(game.match)
    before = sitter.canvas
    for key, spot in before.spots.items():
        sitter.game.cursor.key = key
        after = sitter.game.frame(160, 48)
        assert {"►", "┏"} & {row[spot.rect.x] for row in after.characters[spot.rect.y : spot.rect.bottom]}, key
        assert len(changes(before, after, sitter.game.look).encode()) < 4096, key
        before = after


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_chain_bursts_and_a_finished_potion_shines(tmp_path, size):
    frames = []
    sitter = Sitter(tmp_path, size, animation=True).sit(explosion(CHAIN, tiles=[WISDOM]).match).go_to("marble", 1, 4)
    sitter.watch = lambda sitter: frames.append(sitter.canvas)

    def seen(paint, rect):
        return any(paint in row[rect.x : rect.right] for each in frames for row in each.grounds[rect.y : rect.bottom])

    marble, layer = (sitter.canvas.spots[key].rect for key in (("marble", 1, 4), ("layer", 1, 1)))
    sitter.press("enter")
    assert (seen("orange3", marble), seen("gold5", layer.inset(-3, 0))) == (True, False)
    assert any("Kaboom! ×3" in str(each) for each in frames)
    sitter.press("f")
    assert seen("gold5", layer.inset(-3, 0))


def test_at_a_shared_table_your_desk_stays_in_front_and_the_players_hand_is_in_sight(hall):  # noqa: F811
    game = explosion(CHAIN, tiles=[WISDOM], flasks=["", "BB"]).play("pick 1 4")
    bo, _ = seated(hall, game.match, BO, size=(120, 36))
    assert [key for key in bo.canvas.spots if key[0] == "rival"] == [("rival", 1)]
    assert "▐R▌2▐B▌1▐K▌2▐Y▌2" in bo.text
    assert "In the flask: 2 blue." in bo.go_to("flask").text
    assert "In hand: nothing" in bo.go_to("hand").text


def test_the_desk_of_a_turn_that_has_ended_stays_in_front_while_its_token_is_shown(tmp_path):
    game = explosion(shelf="wisdom wisdom wisdom", picked=True)
    sitter = Sitter(tmp_path, (120, 36), animation=True).sit(game.match).hit("e").wait(0.1)
    plates = sitter.text.splitlines()[1]
    assert "★ Skill +4" in sitter.text
    assert plates.index("Ann") < plates.index("Bo")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_table_shows_what_a_pick_would_take_and_complete(tmp_path, size):
    sitter = Sitter(tmp_path, size).sit(explosion(CHAIN, tiles=[WISDOM]).match).go_to("marble", 1, 4)
    rects = [sitter.canvas.spots["marble", 1, row].rect for row in range(1, 9)]
    lit = ["purple4" in sitter.canvas.grounds[rect.y][rect.x : rect.right] for rect in rects]
    assert lit == [True] * 7 + [False]
    assert ("✓ Wisdom 5" in sitter.text, "Would get" in sitter.text) == (True, True)
    assert ("✓ Wisdom" in sitter.go_to("marble", 1, 8).text, "Would get ▐B▌ " in sitter.text) == (False, True)
