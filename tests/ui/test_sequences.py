"""However a slow link cuts a terminal's input, Textual gets whole sequences or nothing."""

import pytest
from textual import events

from potion_games.ui.app_clock import AppClock
from potion_games.ui.sequences import Sequences

UP, MOUSE = "\x1b[A", "\x1b[<35;61;1M"


def passed(parts, gap):
    now = [0.0]
    sequences, out = Sequences({UP}, lambda: now[0]), []
    for part in parts:
        now[0] += gap
        out.append(sequences.whole(part))
    return out


@pytest.mark.parametrize("gap", [0.01, 0.3])
@pytest.mark.parametrize("sequence", [UP, MOUSE])
def test_a_sequence_that_is_cut_anywhere_arrives_whole(sequence, gap):
    for cut in range(2, len(sequence)):
        assert passed(["a" + sequence[:cut], sequence[cut:] + "b"], gap) == ["a", sequence + "b"]


def test_cut_just_after_its_escape_it_is_completed_in_time_or_else_dropped():
    assert passed(["\x1b", MOUSE[1:] + "b"], 0.01) == ["\x1b", MOUSE[1:] + "b"]
    assert passed(["\x1b", MOUSE[1:] + "b"], 0.3) == ["\x1b", "b"]
    assert passed(["\x1b", MOUSE[1:5], MOUSE[5:] + "b"], 0.3) == ["\x1b", "", "b"]


def test_keys_that_are_typed_after_escape_are_still_keys():
    assert passed(["\x1b", "[", "m"], 0.3) == ["\x1b", "[", "m"]


def test_an_unknown_sequence_is_dropped_and_an_unfinished_one_is_given_up():
    assert passed(["a\x1b[57441;2ub"], 0.3) == ["ab"]
    assert passed(["\x1b[<35", "m"], 5) == ["", "m"]


def test_the_apps_clock_is_the_one_that_stamps_keys(monkeypatch):
    monkeypatch.setattr("textual._time.get_time", lambda: 12.5)
    assert AppClock(None).now() == events.Key("a", "a").time == 12.5
