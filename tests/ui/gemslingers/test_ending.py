import pytest

from potion_games.core.moves import WRAP_UP
from potion_games.table.secrecy import visible
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.ending import GemEnding
from potion_games.ui.geometry import Rect
from tests.engines.gemslingers.table import ANN, BO, position


def ending_of(game):
    return GemEnding(game.engine, game.view(None), visible(game.entries, None))


def won():
    ann = "ruby aquamarine topaz onyx onyx onyx diamond"
    game = position(["", "opal opal"], [ann, "aquamarine opal diamond"], stashes=[4, 2])
    game.play("cast ruby 2 opal", "cast aquamarine", "cast aquamarine", "cast onyx 2")
    game.play("cast topaz 2 diamond", "discard onyx", "discard onyx")
    return game.play("end", "stash 2")


def test_the_winning_stash_the_longest_duel_and_the_biggest_steal_are_named():
    ending = ending_of(won())
    assert ending.winning_move() == "Ann filled the stash with 2 Diamonds."
    assert ending.highlights() == [
        ("Longest duel", "Ann cast the last of 2 Negates over Ann's Shatter.", 3),
        ("Biggest steal", "Ann rustled Bo's Diamond.", 7),
        ("Richest turn", "Ann stashed 2 Diamonds at once.", 9),
    ]


def test_a_quiet_game_that_was_wrapped_up_has_nothing_to_name():
    game = position(stashes=[1])
    ending = ending_of(game.play(WRAP_UP, "end", "end"))
    assert (ending.winning_move(), ending.highlights()) == ("", [])


@pytest.mark.parametrize("painted", [False, True])
@pytest.mark.parametrize("size", [(40, 1), (18, 3), (38, 6), (28, 12), (60, 20)])
def test_each_stash_is_told_and_stays_within_its_room(size, painted):
    ending, room = ending_of(won()), Rect(2, 2, *size)
    for seat, words in ((ANN, "6 Diamonds"), (BO, "2 Onyx")):
        canvas = Canvas(64, 24, painted=painted)
        ending.draw_made(canvas, room, seat)
        assert words in str(canvas)
        canvas.fill(room)
        assert (str(canvas).strip(), {ground for row in canvas.grounds for ground in row}) == ("", {"paper"})
