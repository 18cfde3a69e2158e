"""The app under Textual's web driver, spoken to through pipes as textual-serve does."""

import os
import subprocess

from tests.terminal import COMMAND, PATIENCE


def packet(kind, payload):
    return kind + len(payload).to_bytes(4, "big") + payload


def read_until(app, text):
    seen = b""
    while text not in seen:
        kind, size = app.stdout.read(1), int.from_bytes(app.stdout.read(4), "big")
        assert kind, f"it ended first: {app.stderr.read()}"
        seen += app.stdout.read(size)


def test_a_guest_plays_a_move_and_leaves(tmp_path):
    env = {**os.environ, "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "100", "ROWS": "30"}
    command = ["timeout", str(PATIENCE), COMMAND, "--guest", "play", "explosion", "--players", "Ann,Bo"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env) as app:
        assert app.stdout.readline() == b"__GANGLION__\n"
        for keys, answer in ((b"", b"Help"), (b"\rg", b"Turn before"), (b"q", b'"exit"')):
            app.stdin.write(packet(b"D", keys) if keys else b"")
            app.stdin.flush()
            read_until(app, answer)
    assert app.returncode == 0
    assert not (tmp_path / "home").exists()
