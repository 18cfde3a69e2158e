"""What the results say of a game, and the shelf of each player's potions."""

import pytest

from potion_games.engines.valley.pieces import Brewed
from potion_games.table.secrecy import visible
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley.ending import ValleyEnding
from potion_games.ui.geometry import Rect
from tests.engines.valley.position import ANN, Position, board, brewing, special
from tests.playing import finished
from tests.ui.stumps import text_in


def won():
    """Ann destroys a potion of Bo's and steals a card, and then two brews of hers finish together."""
    raid = special("Raid", {"steal": 1}, {"destroy": "potion"})
    boards, rival_boards = [brewing(1), brewing(1)], [board("Tonic 1", "Sun")]
    table = Position(raid, hand=["Raid"], rival=["Max"], boards=boards, rival_boards=rival_boards, target=15)
    table.play("use Raid", "end", "keep", "end", "keep")
    return table.match


def ending(match, log=None):
    return ValleyEnding(match.engine, match.view(None), visible(match.entries, None) if log is None else log)


def test_the_winning_brew_and_the_highlights_are_named_with_their_moves():
    told = ending(won())
    assert told.winning_move() == "Ann finished Venom 2 for 8 points, making 16."
    assert [tuple(each) for each in told.highlights()] == [
        ("Best brew", "Ann brewed Venom 2 for 8 points.", 5),
        ("Worst sabotage", "Ann destroyed Bo's Tonic 1.", 1),
        ("Biggest harvest", "Ann finished 2 potions at once, for 16 points.", 5),
    ]


def test_a_peaceful_game_has_its_first_brew_for_a_second_highlight():
    titles = [each.title for each in ending(finished("valley", ("Ann", "Bo", "Cy"), 3)).highlights()]
    assert titles == ["Best brew", "First brew"]


def test_a_log_with_no_events_tells_nothing():
    told = ending(won(), log=[])
    assert (told.winning_move(), told.highlights()) == ("", [])


@pytest.mark.parametrize("painted", [True, False])
@pytest.mark.parametrize("count", [0, 1, 2, 9])
def test_the_shelf_shows_every_potions_points_and_stays_in_its_room(count, painted):
    match = won()
    match.state.players[ANN].inventory = (Brewed(0, 7, 1),) * count
    for width, height in ((0, 0), (40, 1), (18, 3), (6, 12), (12, 6), (38, 6), (28, 12), (98, 20)):
        canvas, rect = Canvas(width + 4, height + 4, painted=painted), Rect(2, 2, width, height)
        ending(match).draw_made(canvas, rect, ANN)
        assert text_in(canvas, rect).split().count("7") == count * bool(width)
        canvas.fill(rect)
        assert canvas.looks_like(Canvas(width + 4, height + 4))
