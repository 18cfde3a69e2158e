import pytest

from potion_games.ui.games.gemslingers.pictures import LARGE, MEDIUM, SMALL, cut, gemslinger, stash
from potion_games.ui.geometry import FILL
from potion_games.ui.repaint import changes
from tests.engines.gemslingers.table import ANN, BO, CY, position
from tests.rooms.hall import Hall
from tests.ui.gemslingers.scenes import typical
from tests.ui.sitter import Sitter
from tests.ui.test_together import seated


@pytest.mark.parametrize("size", [LARGE, MEDIUM, SMALL])
def test_ten_gems_of_one_colour_have_ten_cuts_and_collectors(size):
    cuts = [cut(gem, "red", size) for gem in range(10)]
    assert {(each.width, each.rows) for each in cuts} == {size}
    assert len({str(each.pixels) for each in cuts}) == 10
    assert len({str(gemslinger(gem, "red").pixels) for gem in range(10)}) == 10


@pytest.mark.parametrize("goal", [6, 10])
def test_a_strongbox_shows_every_stashed_gem(goal):
    def red(stashed):
        return sum(paint.startswith("red") for row in stash(0, "red", stashed, goal, 24, 12).pixels for paint in row)

    assert [red(stashed) for stashed in range(goal + 1)] == [stashed * red(1) for stashed in range(goal + 1)]
    assert red(1)


def test_a_cursor_key_repaints_no_scenery(tmp_path):
    sitter = Sitter(tmp_path, (160, 48)).sit(typical(), open_hands=True)
    for key in ("up", "right", "up", "up", "right", "tab", "tab"):
        before = sitter.canvas
        assert 0 < len(changes(before, sitter.press(key).canvas, sitter.game.look).encode()) < 4000


def cells(canvas, *rects):
    grids = canvas.characters, canvas.inks, canvas.grounds
    return [grid[y][rect.x : rect.right] for rect in rects for y in range(rect.y, rect.bottom) for grid in grids]


@pytest.mark.parametrize(("size", "in_ascii"), [((80, 24), False), ((120, 36), False), ((80, 24), True)])
def test_in_a_race_a_rivals_move_neither_hides_nor_shifts_your_own_things(tmp_path, size, in_ascii):
    hands = ["diamond opal opal", "onyx ruby topaz"]
    game = position(
        hands, ["ruby ruby emerald", "opal", "garnet sapphire"], players=3, lightning=True, private_hands=True
    )
    hall = Hall(tmp_path / "tables")
    bo, ann, _ = seated(hall, game.match, BO, size=size, animation=True, ascii=in_ascii)
    layout = bo.wait(2).go_to("pouch", CY, "sapphire").game._table

    def own_things():
        rects = layout.front.rows(1, FILL)[1], layout.seats[BO].inset(1, 0)
        return rects, cells(bo.canvas, *rects)

    for move in ("pair opal", "cast emerald", "cast ruby 3 garnet"):
        before, frames = own_things(), set()
        ann.look().play(move)
        while bo.hear().presenter.animation:
            assert own_things() == before, bo.text
            pointed = bo.canvas.spots["pouch", CY, "sapphire"].rect
            assert "►" in [row[pointed.x] for row in bo.canvas.characters[pointed.y : pointed.bottom]]
            frames.add(str(bo.canvas))
            bo.wait(0.1)
        assert len(frames) > 1
    assert game.pouch(ANN) == "ruby opal"
    hall.close()


@pytest.mark.parametrize(
    ("players", "pouch"), [(2, "ruby opal onyx topaz"), (3, "ruby opal onyx topaz"), (5, "ruby opal")]
)
def test_on_a_small_screen_a_deep_pouch_leaves_its_owners_face_in_sight(tmp_path, players, pouch):
    sitter = Sitter(tmp_path).sit(position(["ruby"], [pouch] * players, players=players).match, open_hands=True)
    canvas, layout = sitter.canvas, sitter.game._table
    for seat in layout.seats:
        above = [
            paint
            for y in range(1, seat.y)
            for each in (canvas.inks, canvas.grounds)
            for paint in each[y][seat.x : seat.right]
        ]
        assert sum(paint.startswith("skin") for paint in above) >= 4
