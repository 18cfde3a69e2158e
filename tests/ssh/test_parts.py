"""The small parts, without a server."""

from functools import partial
from unittest.mock import Mock

import pytest

from potion_games.rooms.token_bucket import TokenBucket
from potion_games.ssh import throttle
from potion_games.ssh.address import origin
from potion_games.ssh.terminal import InputFilter, ScreenTracker, colour_variables, presses
from tests.ssh.guests import until

MILLIONS = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}


@pytest.mark.parametrize(
    ("term", "sent", "told"),
    [
        ("xterm-ghostty", {}, MILLIONS),
        ("alacritty", {}, MILLIONS),
        ("tmux-256color", {b"COLORTERM": b"24bit"}, MILLIONS),
        ("tmux-256color", {}, {"TERM": "xterm-256color"}),
        ("xterm", {b"COLORTERM": b"odd"}, {"TERM": "xterm-256color"}),
        ("linux", {}, {"TERM": "xterm"}),
        ("xterm-16color", {}, {"TERM": "xterm"}),
        ("vt100", {b"NO_COLOR": b"\xff"}, {"TERM": "xterm", "NO_COLOR": "1"}),
    ],
)
def test_terminals_get_the_colours_they_can_show(term, sent, told):
    assert colour_variables(term, sent) == told


def test_a_special_key_is_one_press_and_a_mouse_report_is_less():
    assert presses(b"ab\x1b[A\x1bOB\x1b[57;2u") == 5
    assert presses(b"\x1b[<35;10;10M" * 8) == 2


def test_a_terminals_own_size_report_never_arrives_whole():
    report, keys = b"\x1b[48;2000;2000;0;0t", b"t\x1b[48;;48ut\x1b[A"
    assert InputFilter().filter(b"a" + report + keys) == b"a" + keys
    for cut in range(1, len(report)):
        keyboard = InputFilter()
        assert keyboard.filter(report[:cut]) + keyboard.filter(report[cut:] + b"\x1b[A") == report[:cut] + b"\x1b[A"


def test_the_alternate_screen_is_left_once_however_the_output_is_cut_up():
    screen = ScreenTracker()
    for output, needed in ((b"hello", False), (b"\x1b[?1049h a game", True), (b"\x1b[?1049l bye", False)):
        for byte in output:
            screen.follow(bytes([byte]))
        assert (b"\x1b[?1049l" in screen.reset()) is needed


def test_an_ipv6_network_counts_as_one_address():
    assert origin("2001:db8::1") == origin("2001:db8::2:2") != origin("2001:db8:0:1::1")
    assert origin("::ffff:192.0.2.1") == origin("192.0.2.1") != origin("192.0.2.2")


async def test_a_socket_is_not_read_while_its_peer_floods_or_does_not_listen(monkeypatch):
    monkeypatch.setattr(throttle, "TokenBucket", partial(TokenBucket, now=lambda: 0))
    socket, metered = Mock(), throttle.ThrottledProtocol(Mock())
    metered.connection_made(socket)
    for _ in range(throttle.BYTES_AT_ONCE // throttle.BYTES_A_READ):
        metered.buffer_updated(throttle.BYTES_A_READ)
    assert socket.method_calls == []

    def calls():
        return [name for name, _, _ in socket.method_calls]

    metered.buffer_updated(100)
    assert calls() == ["pause_reading"]
    metered.pause_writing()
    await until(lambda: len(calls()) == 3)  # the rate is within bounds again, but the peer still doesn't listen
    assert set(calls()) == {"pause_reading"}
    metered.resume_writing()
    assert calls()[-1] == "resume_reading"
