"""The installed command in a real pseudo-terminal."""

import json
import os
import re
import signal
import sys
import time

import pytest

from potion_games import load_match
from tests.playing import under_way
from tests.terminal import COMMAND, PATIENCE, Terminal

PLAY = ("play", "explosion", "--players", "Ann,Bo", "--seed", "1", "--no-animation")


def saved(tmp_path):
    (path,) = tmp_path.glob("home/saves/*.json")
    return load_match(path)


@pytest.mark.parametrize("leave", ["q", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_it_starts_anywhere_and_leaves_the_terminal_as_it_found_it(leave, tmp_path):
    with Terminal(COMMAND, cwd=tmp_path) as terminal:
        terminal.wait_for("Potion Explosion")
        terminal.send(leave) if isinstance(leave, str) else terminal.process.send_signal(leave)
        assert terminal.finish() == 0
        assert terminal.restored


def test_it_ends_when_its_terminal_goes_away_with_no_signal():
    with Terminal(COMMAND, controlling=False) as terminal:
        terminal.wait_for("Potion Explosion")
        os.close(terminal.fd)
        assert terminal.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("moment", [0, 0.1, 0.5])
def test_it_ends_quietly_when_its_terminal_goes_away_in_mid_repaint(moment, tmp_path):
    with Terminal(COMMAND, "play", "slingers", "--players", "bot,bot") as terminal:
        terminal.wait_for("? Help")
        terminal.send("\t" * 200)
        time.sleep(moment)
        os.close(terminal.fd)
        terminal.fd = -1
        terminal.process.wait(60)
    assert list(tmp_path.glob("home/reports/*")) == list(tmp_path.glob("home/saves/.*.lock")) == []


def test_killed_in_mid_turn_it_resumes_at_the_same_prompt(tmp_path):
    path = tmp_path / "home" / "saves" / "game.json"
    made = len(under_way(moves=4).record)
    under_way(moves=4).save(path)
    with Terminal(COMMAND, "resume", "--no-animation") as terminal:
        terminal.wait_for("? Help")
        terminal.send("\r")
        terminal.wait_until(lambda: len(load_match(path).record) > made and "Ann picked" in terminal.text)
        terminal.settle()
        prompt = terminal.text.splitlines()[0]
    with Terminal(COMMAND, "resume") as terminal:
        terminal.wait_for("? Help")
        assert terminal.text.splitlines()[0] == prompt
        assert "open elsewhere" not in terminal.text


def test_a_byte_that_is_not_utf_8_is_forgiven_and_the_mouse_and_resizing_work(tmp_path):
    with Terminal(COMMAND, *PLAY) as terminal:
        terminal.wait_for("? Help")
        terminal.send(b"\xff\xe8\x80")
        terminal.send("\x1b[<0;3;24M\x1b[<0;3;24m")
        terminal.wait_for("Keys now")
        terminal.resize(60, 20)
        terminal.wait_for("needs 80x24")
        terminal.send("q")
        assert terminal.finish() == 0
        assert b"Your game is saved" in terminal.output


def test_a_cursor_key_sends_only_the_cells_that_changed():
    with Terminal(COMMAND, *PLAY, size=(120, 36)) as terminal:
        terminal.wait_for("? Help")
        terminal.settle(1)
        before, sent = terminal.text, len(terminal.output)
        terminal.send("\x1b[C")
        terminal.wait_until(lambda: terminal.text != before)
        terminal.settle()
        assert len(terminal.output) - sent < 3000


@pytest.mark.parametrize(
    ("given", "fair_start", "restock"),
    [([], True, False), (["--set", "mode=capture", "--set", "Fair-Start=off"], False, True)],
)
def test_play_preselects_the_house_rules_that_are_not_given(given, fair_start, restock, tmp_path):
    with Terminal(COMMAND, "play", "slingers", "--players", "Ann,Bo", *given) as terminal:
        terminal.wait_for("? Help")
    options = saved(tmp_path).engine.options
    assert (options.fair_start, options.restock) == (fair_start, restock)


def test_an_idle_game_sends_nothing():
    with Terminal(COMMAND, *PLAY) as terminal:
        terminal.wait_for("? Help")
        terminal.settle(1)
        assert terminal.read(1) == b""


@pytest.mark.parametrize(
    ("flags", "env", "forbidden"),
    [
        (["--ascii"], {}, rb"[\x80-\xff]"),
        ([], {"NO_COLOR": "1"}, rb"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d)[;m]"),
        ([], {"TERM": "xterm"}, rb"[34]8;[25];"),
    ],
)
def test_plain_terminals_get_nothing_they_cannot_show(flags, env, forbidden):
    with Terminal(COMMAND, *PLAY, *flags, env=env) as terminal:
        terminal.wait_for("? Help")
        assert not re.search(forbidden, terminal.output)


FAULTY = """
import sys
from potion_games.commands.main import main
from potion_games.engines.explosion.engine import ENGINE

def apply(self, state, seat, move, log):
    hand = "the " + "secret hand"
    raise ZeroDivisionError("planted")

ENGINE.apply = apply
sys.exit(main())
"""


@pytest.mark.parametrize("guest", [False, True])
def test_an_unexpected_error_restores_the_terminal_keeps_the_save_and_writes_a_report(guest, tmp_path):
    flags, env = ["--guest"] * guest, {"POTION_GAMES_GUEST_HOME": str(tmp_path / "home")}
    with Terminal(sys.executable, "-c", FAULTY, *PLAY, *flags, env=env) as terminal:
        terminal.wait_for("? Help")
        terminal.send("\r")
        assert terminal.finish() == 1
        assert terminal.restored
    (report,) = tmp_path.glob("home/reports/*.json")
    assert b"Your game is saved" in terminal.output
    assert (str(report).encode() in terminal.output) != guest
    assert b"Traceback" not in terminal.output
    assert b"the secret hand" not in terminal.output + report.read_bytes()
    crash, match = json.loads(report.read_text())["crash"], load_match(report)
    assert match.state == saved(tmp_path).state
    assert crash["traceback"][-1] == "ZeroDivisionError: planted"
    assert crash["last_moves_tried"][0].removeprefix("0: ") in map(str, match.moves())
    with Terminal(COMMAND, "resume") as terminal:
        terminal.wait_for("Go back to the start of the previous turn")


def test_a_guest_without_a_folder_sees_none_of_the_hosts_saves(tmp_path):
    under_way().save(tmp_path / "home" / "saves" / "game.json")
    with Terminal(COMMAND, "--guest", "resume") as terminal:
        terminal.wait_for("Saved games")
        assert "Continue" not in terminal.text
