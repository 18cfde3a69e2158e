"""The manners of undo, on Potion Valley: placing an Ingredient on a claimed potion reveals nothing."""

import pytest

from potion_games import GAMES, IllegalMove, new_match
from potion_games.core.moves import WRAP_UP, Move
from potion_games.table.sitting import Sitting, rematch
from tests.playing import advance, advance_until, finished


def after(kind, **options):
    """A sitting just after a move by Ann that is `quiet`, that `reveals`, or that `ends` her turn."""

    def fits(match):
        step = match.steps[-1] if match.steps else None
        if step is None or step.seat != 0 or step.turn[1] != 0:
            return False
        return kind == ("ends" if match.state.turn != 0 else "reveals" if step.reveals else "quiet")

    return Sitting(advance_until(new_match("valley", ["Ann", "Bo"], 1, options), fits))


def notes(sitting):
    return [event.text for event in sitting.match.log if event.kind == "note"]


def test_undo_is_free_in_your_own_turn_while_nothing_has_come_to_light():
    sitting = after("quiet", takebacks="never")
    before = sitting.match.replayed(-1).state
    assert not sitting.undo().take_back
    assert sitting.match.state == before
    assert notes(sitting) == []


@pytest.mark.parametrize("kind", ["reveals", "ends"])
def test_past_that_it_is_a_take_back_which_the_log_records(kind):
    sitting = after(kind)
    assert sitting.undo().take_back
    assert notes(sitting) == ["Ann took back a move."]
    with pytest.raises(IllegalMove, match="without take-backs"):
        after(kind, takebacks="never").undo()


def test_a_take_back_stays_in_the_log_when_more_is_undone():
    sitting = after("ends")
    sitting.undo()
    while sitting.match.record:
        sitting.match.undo()
    assert notes(sitting) == ["Ann took back a move."]


def test_undo_passes_over_the_moves_of_bots():
    sitting = after("ends")
    before = sitting.match.replayed(-1).state
    sitting.hand_over(1, "normal")
    advance_until(sitting.match, lambda match: match.actor == 0)
    sitting.undo()
    assert sitting.match.state == before


def test_a_shortcut_undoes_as_one_and_is_made_whole_or_not_at_all():
    moves = advance(new_match("valley", 2, 1), 3).record
    sitting = Sitting(new_match("valley", 2, 1))
    start = sitting.match.state
    with pytest.raises(IllegalMove):
        sitting.play([*moves, (None, Move("dance"))])
    assert sitting.match.state == start
    sitting.play(moves)
    assert sitting.undo().moves == 3
    assert sitting.match.state == start


def test_the_tables_agreement_outlasts_a_players_undo():
    sitting = after("quiet")
    sitting.play([(None, WRAP_UP)])
    sitting.undo()
    assert sitting.match.state.wrapping_up


def test_but_it_is_never_moved_to_an_earlier_round():
    sitting = Sitting(advance_until(new_match("valley", 2, 1), lambda match: match.state.round == 2))
    sitting.play([(None, WRAP_UP)])
    sitting.undo()
    assert (sitting.match.state.round, sitting.match.state.wrapping_up) == (1, False)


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
