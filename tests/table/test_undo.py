"""The manners of undo, on Potion Valley: placing an Ingredient on a claimed potion reveals nothing."""

import pytest

from potion_games import GAMES, IllegalMove, new_match
from potion_games.core.events import Note
from potion_games.core.moves import Move
from potion_games.table.tables import rematch
from potion_games.table.undo import Decisions
from tests.playing import advance, advance_until, finished
from tests.table.seats import hot_seat


def after(kind, **options):
    """A table and its seat, just after a move by Ann that is `quiet`, that `reveals`, or that `ends` her turn."""

    def fits(match):
        step = match.steps[-1] if match.steps else None
        if step is None or step.seat != 0 or step.turn[1] != 0:
            return False
        return kind == ("ends" if match.state.turn != 0 else "reveals" if step.reveals else "quiet")

    return hot_seat(advance_until(new_match("valley", ["Ann", "Bo"], 1, options), fits))


def notes(table):
    return [event.text for event in table.match.log if isinstance(event, Note)]


def undo(seat):
    """With the table's agreement, if that is needed. Returns what the seat was told that it would do."""
    undoing = seat.update.undoing
    seat.undo()
    if seat.update.vote:
        seat.vote(True)
    return undoing


def wrap_up(seat):
    seat.propose_wrap_up()
    seat.vote(True)


def test_undo_is_free_in_your_own_turn_while_nothing_has_come_to_light():
    table, seat = after("quiet", takebacks="never")
    before = table.match.replayed(-1).state
    assert not undo(seat).take_back
    assert table.match.state == before
    assert notes(table) == []


@pytest.mark.parametrize("kind", ["reveals", "ends"])
def test_past_that_it_is_a_take_back_which_the_log_records(kind):
    table, seat = after(kind)
    assert undo(seat).take_back
    assert notes(table) == ["Ann took back a move."]
    with pytest.raises(IllegalMove, match="without take-backs"):
        after(kind, takebacks="never")[1].undo()


def test_a_take_back_stays_in_the_log_when_more_is_undone():
    table, seat = after("ends")
    undo(seat)
    while table.match.record:
        table.match.undo()
    assert notes(table) == ["Ann took back a move."]


def test_undo_passes_over_the_moves_of_bots():
    table, seat = after("ends")
    before = table.match.replayed(-1).state
    seat.hand_over(1, "normal")
    advance_until(table.match, lambda match: match.actor == 0)
    undo(seat)
    assert table.match.state == before


def test_a_shortcut_undoes_as_one_and_is_made_whole_or_not_at_all():
    moves = advance(new_match("valley", 2, 1), 3).record
    table, seat = hot_seat(new_match("valley", 2, 1))
    start = table.match.state
    with pytest.raises(IllegalMove):
        seat.play([*moves, (0, Move("dance"))])
    assert table.match.state == start
    seat.play(moves)
    assert undo(seat).moves == 3
    assert table.match.state == start


def test_the_tables_agreement_outlasts_a_players_undo():
    table, seat = after("quiet")
    wrap_up(seat)
    undo(seat)
    assert table.match.state.wrapping_up


def test_but_it_is_never_moved_to_an_earlier_round():
    table, seat = hot_seat(advance_until(new_match("valley", 2, 1), lambda match: match.state.round == 2))
    wrap_up(seat)
    undo(seat)
    assert (table.match.state.round, table.match.state.wrapping_up) == (1, False)


def test_a_rematch_is_a_new_deal_and_the_next_player_starts():
    match = finished(players=("Ann", "Bo", "Cy"))
    again = rematch(match)
    assert again.players == match.players
    assert again.setup.seed != match.setup.seed
    assert [each.state.first for each in (again, rematch(again), rematch(rematch(again)))] == [1, 2, 0]


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("game", GAMES)
def test_each_rematch_is_started_by_someone_else(game, players):
    match = advance_until(new_match(game, players, 1), lambda match: match.state.round >= 1)
    again = advance_until(rematch(match), lambda match: match.state.round >= 1)
    assert again.state.turn == (match.state.turn + 1) % players


def test_a_take_back_says_whose_moves_would_go_with_it():
    match = advance_until(new_match("explosion", ["Ann", "Bo", "Cy"], 1), lambda each: each.state.round == 2)
    decisions = Decisions(match)
    assert decisions.explain(decisions.undoing([0])).endswith(" That also undoes what Bo and Cy did since.")
    assert "also" not in decisions.explain(decisions.undoing([2]))
