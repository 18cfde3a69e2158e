"""Ordinary terminals and keyboards, each in a real pseudo-terminal."""

import re
import signal
import time
from pathlib import Path

import pytest

from potion_games import load_match
from tests.terminal import COMMAND, Terminal

DRAFT = (COMMAND, "play", "explosion", "--players", "Ann,Bo", "--seed", "7", "--no-animation")
HANDS = (COMMAND, "play", "valley", "--players", "Ann,bot", "--seed", "7", "--no-animation")
HIDDEN = "press Space to see your hand"


def ready(*command, **options):
    terminal = Terminal(*command, **options)
    terminal.wait_for("? Help")
    terminal.settle()
    return terminal


def moves_made(tmp_path):
    (path,) = tmp_path.glob("home/saves/*.json")
    return len(load_match(path).record)


def caught_up(terminal):
    """Open the log and close it, to know that all earlier input has been taken."""
    terminal.send("g")
    terminal.wait_for("Turn before")
    terminal.send("g")
    terminal.wait_for("m More")


def click_on(terminal, text):
    y, row = next((y, row) for y, row in enumerate(terminal.text.splitlines(), 1) if text in row)
    x = row.index(text) + 1
    return f"\x1b[<35;{x};{y}M\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"


@pytest.mark.parametrize("order", ["\x1b[I{}", "{}\x1b[I"], ids=["focus first", "click first"])
def test_the_click_that_focuses_the_window_does_nothing_else(order, tmp_path):
    with ready(*DRAFT) as terminal:
        click = click_on(terminal, "Enter ")
        terminal.send("\x1b[O")
        terminal.send(order.format(click))
        caught_up(terminal)
        assert moves_made(tmp_path) == 0
        time.sleep(0.5)
        terminal.send(click)
        terminal.wait_until(lambda: moves_made(tmp_path) == 1)


def test_an_input_method_types_a_name_and_no_keyboard_protocol_is_asked_for():
    with ready(COMMAND, "play", "valley") as terminal:
        terminal.send("\x1b[B\r")
        terminal.wait_for("Cancel")
        terminal.send("やまだたろう\r")
        terminal.wait_until(lambda: "Cancel" not in terminal.text and "やまだたろう" in terminal.text)
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)


@pytest.mark.parametrize(
    "parts",
    [
        ("\x1b[<35;6", "1;1M"),
        ("\x1b[", "<35;61;1M"),
        ("\x1b", "[<35;61;1M"),
        ("\x1b[?62;", "4m"),
        ("\x1b[0;1;12420:12414:12384:12383:12429:12358u",),
    ],
)
def test_no_part_of_a_sequence_is_taken_for_a_key(parts, tmp_path):
    with ready(*DRAFT) as terminal:
        terminal.send("\r")
        terminal.wait_until(lambda: moves_made(tmp_path) == 1)
        time.sleep(0.7)
        for part in parts:
            terminal.send(part)
            time.sleep(0.3)
        terminal.settle()
        assert "Choose" not in terminal.text
        caught_up(terminal)
        assert moves_made(tmp_path) == 1


def test_escape_alone_needs_no_other_key_after_it():
    with ready(*DRAFT) as terminal:
        terminal.send("m")
        terminal.wait_for("Main menu")
        terminal.send("\x1b")
        terminal.wait_until(lambda: "Main menu" not in terminal.text)


def test_caps_lock_makes_no_difference():
    with ready(*HANDS) as terminal:
        for key, page in (("M", "Main menu"), ("G", "Turn before")):
            terminal.send(key)
            terminal.wait_for(page)
            terminal.send("V")
            terminal.wait_for(HIDDEN)
            terminal.send(" ")
            terminal.wait_until(lambda: HIDDEN not in terminal.text)
        terminal.resize(60, 20)
        terminal.wait_for("needs 80x24")
        terminal.send("Q")
        assert terminal.finish() == 0


@pytest.mark.parametrize("command", [DRAFT, (COMMAND,)], ids=["table", "menu"])
def test_another_layout_is_explained_with_a_way_to_quit(command):
    with ready(*command) as terminal:
        terminal.send("п")
        terminal.wait_for("The keys need a Latin keyboard layout. Switch to one, or quit with ctrl+c.")


@pytest.mark.parametrize("opened", ["", "m", "?"], ids=["table", "dialog", "page"])
def test_ctrl_l_paints_everything_again(opened):
    with ready(*DRAFT) as terminal:
        terminal.send(opened)
        terminal.wait_for("Esc Back" if opened else "m More")
        terminal.settle()
        before = terminal.text
        terminal.show(b"\x1b[2J\x1b[5;5HBroadcast message from root")
        terminal.send("\x0c")
        terminal.wait_until(lambda: terminal.text == before)


def test_ctrl_z_suspends_with_the_hand_hidden_and_fg_brings_it_back():
    with Terminal("bash", "--norc", "-i", env={"PS1": "shell> "}) as terminal:
        terminal.send(" ".join(HANDS) + "\r")
        terminal.wait_for("? Help")
        for _ in range(2):
            terminal.send("\x1a")
            terminal.wait_for("Stopped")
            assert terminal.output.rfind(b"\x1b[?1049l") > terminal.output.rfind(b"\x1b[?1049h")
            terminal.show(b"\x1b[2J\x1b[H")
            terminal.send("fg\r")
            terminal.wait_until(lambda: HIDDEN in terminal.text and "m More" in terminal.text)
            terminal.send(" ")
            terminal.wait_until(lambda: HIDDEN not in terminal.text)
        terminal.send("q")
        terminal.wait_until(lambda: b"Your game is saved" in terminal.output)


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_stopped_and_continued_by_signals_it_comes_back_whole(stop):
    with ready(*DRAFT) as terminal:
        before, status = terminal.text, Path(f"/proc/{terminal.process.pid}/status")
        terminal.process.send_signal(stop)
        terminal.wait_until(lambda: "(stopped)" in status.read_text())
        terminal.settle()
        terminal.show(b"\x1b[2J")
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_until(lambda: terminal.text == before)
        terminal.send("q")
        assert terminal.finish() == 0
        assert terminal.restored


def test_a_guest_cannot_suspend():
    with ready(*DRAFT, "--guest") as terminal:
        terminal.send("\x1a")
        terminal.wait_for("can't be suspended")


def test_stale_sizes_in_the_environment_are_ignored():
    with ready(*DRAFT, size=(100, 30), env={"COLUMNS": "70", "LINES": "20"}) as terminal:
        assert "? Help" in terminal.text.splitlines()[29]
        terminal.resize(90, 26)
        terminal.wait_until(lambda: "? Help" in terminal.text.splitlines()[25])


@pytest.mark.parametrize("term", ["xterm-ghostty", "alacritty", "foot"])
def test_modern_terminals_get_their_colours_without_colorterm(term):
    with ready(*DRAFT, env={"TERM": term}) as terminal:
        assert re.search(rb"38;[25];", terminal.output)


@pytest.mark.parametrize("offered", [True, False])
def test_frames_are_synchronized_if_the_terminal_offers_that(offered):
    with ready(*DRAFT) as terminal:
        terminal.send("\x1b[?2026;2$y" * offered)
        terminal.settle()
        before, sent = terminal.text, len(terminal.output)
        terminal.send("\t")
        terminal.wait_until(lambda: terminal.text != before)
        terminal.settle()
        frame = terminal.output[sent:]
        assert (frame.startswith(b"\x1b[?2026h") and frame.endswith(b"\x1b[?2026l")) == offered
