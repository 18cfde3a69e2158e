"""What the results say of a game."""

import pytest

from potion_games.core.events import Event
from potion_games.table.secrecy import visible
from potion_games.table.update import LogEntry
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.ending import ExplosionEnding
from potion_games.ui.games.explosion.report import ExplosionReporter
from potion_games.ui.geometry import Rect
from tests.engines.explosion.table import ANN, explosion
from tests.ui.explosion import scenes

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
CHAIN = "KYRBRYKBY"  # the blue in row 4 sets off red, yellow and black


def ending(match):
    return ExplosionEnding(match.engine, match.view(None), visible(match.entries, None))


@pytest.fixture(scope="module")
def finished():
    return ending(scenes.played_until("Ann,Bo", 7, {}, lambda state: state.result))


def test_the_potion_that_passed_the_runner_up_and_the_longest_chain_are_named():
    game = explosion(CHAIN, tiles=[WISDOM]).play("wrap-up", "pick 1 4", *["place R 1 1", "place Y 1 2"] * 2)
    told = ending(game.play("end", "draw 1").pass_turn().match)
    assert told.winning_move() == "Ann passed Bo's final 0 points by completing Wisdom for 5 points."
    assert told.highlights() == [
        ("Longest chain", "Ann set off 3 explosions for 7 marbles.", 2),
        ("Best turn", "Ann brewed 5 points in one turn.", 6),
    ]


def test_a_tie_break_is_the_winning_move():
    game = explosion(CHAIN, "YBRBK").play("wrap-up").pass_turn().pass_turn().play("pick 1 4", "pick 2 3")
    assert ending(game.match).winning_move() == "Ann's tie-break pick took 7 marbles, the most."
    reporter = ExplosionReporter(game.match.engine, game.match.state.names)
    assert reporter.deeds(game.match.log, 0, 1)[-1].words == "picked 7 marbles in the tie-break"


def test_a_log_of_bare_sentences_tells_nothing(finished):
    told = ExplosionEnding(finished.engine, finished.view, [LogEntry(1, 0, ANN, (Event(ANN, "Ann won."),))])
    assert (told.winning_move(), told.highlights()) == ("", [])


@pytest.mark.parametrize("painted", [True, False])
@pytest.mark.parametrize("size", [(0, 0), (3, 9), (40, 1), (18, 3), (38, 6), (28, 8), (58, 12), (98, 20)])
def test_the_shelf_keeps_within_any_room_and_names_every_kind_where_it_can(finished, size, painted):
    canvas, rect = Canvas(102, 24, painted=painted), Rect(2, 2, *size)
    finished.draw_made(canvas, rect, ANN)
    kinds = {finished.engine.box.tiles[tile].kind.label for tile, _ in finished.view.players[ANN].shelf}
    assert size < (38, 6) or size[1] == 1 or all(kind in str(canvas) for kind in kinds)
    canvas.fill(rect)
    assert canvas.grounds == Canvas(102, 24).grounds
    assert not str(canvas).strip()
