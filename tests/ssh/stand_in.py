"""A stand-in for the app, which starts in an instant and misbehaves on request. It answers each key with a line."""

import json
import os
import signal
import sys
import time
from pathlib import Path

HOME = Path(os.environ["POTION_GAMES_GUEST_HOME"])


def say(text):
    os.write(2, f"{text}\n".encode())  # where Textual draws


def leave(*_):
    say("\x1b[?1049lleft cleanly")
    sys.exit(0)


def tell_size(*_):
    say("size {}x{}.".format(*os.get_terminal_size(0)))


def save():
    with (HOME / "save").open("a") as file:
        file.write("m")
    say(f"saved {moves()}.")


def moves():
    return len((HOME / "save").read_text()) if (HOME / "save").exists() else 0


def crash():
    raise RuntimeError(f"secret \x1b[31m {os.environ['POTION_GAMES_GUEST_RETURN']}")


def gush():
    while True:
        say("x" * 4000)


def hang():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    say("hung")
    time.sleep(600)


KEYS = {
    b"q": leave,
    b"m": save,
    b"c": crash,
    b"g": gush,
    b"h": hang,
    b"k": lambda: os.kill(os.getpid(), signal.SIGKILL),
    b"b": lambda: bytearray(2**31),
    b"p": lambda: say("pong"),
    b"\x03": lambda: say("ctrl+c is a key"),
}

signal.signal(signal.SIGTERM, leave)
signal.signal(signal.SIGWINCH, tell_size)
signal.signal(signal.SIGUSR1, lambda *_: say("still there?"))
facts = {"arguments": sys.argv[1:], "environment": dict(os.environ), "pid": os.getpid(), "moves": moves()}
facts["package"] = sys.modules["potion_games"].__file__
say(f"\x1b[?1049h\x1b[?1003h\x1b[?25l{json.dumps(facts)}")
tell_size()
say("ready")
while key := os.read(0, 1):
    KEYS.get(key, lambda: None)()
