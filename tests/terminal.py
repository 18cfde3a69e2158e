"""A program in a real pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import select
import struct
import subprocess
import sysconfig
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

COMMAND = str(Path(sysconfig.get_path("scripts"), "potion-games"))
PATIENCE = 90
"""Seconds to wait for anything, on however slow a machine."""


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, cwd=None, controlling=True):
        self.fd, child = os.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.fd)
        self.process = subprocess.Popen(
            command,
            stdin=child,
            stdout=child,
            stderr=child,
            cwd=cwd,
            env={**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **(env or {})},
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            os.close(self.fd)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    @property
    def restored(self):
        """Back on the normal screen, with the cursor showing, the mouse off and typing echoed."""
        undone = ((b"\x1b[?1049l", b"\x1b[?1049h"), (b"\x1b[?25h", b"\x1b[?25l"), (b"\x1b[?1003l", b"\x1b[?1003h"))
        in_order = all(self.output.rfind(last) > self.output.rfind(first) for last, first in undone)
        return in_order and termios.tcgetattr(self.fd)[3] == self.modes_before[3]

    def resize(self, width, height):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
        self.screen.resize(height, width)

    def send(self, keys):
        os.write(self.fd, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds, *, emulate=True):
        """What arrives first within this time."""
        try:
            data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
        except OSError:
            data = b""
        self.output += data
        if emulate:
            self.show(data)
        return data

    def show(self, data):
        # The emulator would take the end of these keyboard-protocol requests for text.
        self._stream.feed(data.replace(b"\x1b[<u", b""))

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            alive = self.process.poll() is None
            hopeful = (self.read(0.05) or alive) and time.monotonic() < deadline
            assert hopeful or condition(), f"it never came:\n{self.text}"

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass

    def finish(self):
        """Wait for the program to end, and return its exit status."""
        self.wait_until(lambda: self.process.poll() is not None)
        self.settle(0.05)
        return self.process.returncode
