"""The first thing that a guest's process runs: `python -m potion_games.ssh.launch MODULE ARGUMENTS...`.

This is a program of its own because code between fork and exec isn't safe in a server that has threads.
It starts with the pseudo-terminal as its input and output, and a pipe to the server as its standard error.
"""

import fcntl
import os
import resource
import runpy
import signal
import sys
import termios
from contextlib import suppress

MOST_MEMORY = 1024 * 1024 * 1024
NICENESS = 5


def main() -> None:
    # Only a controlling terminal tells the app of a resize, and of a server that has died.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    signal.signal(signal.SIGUSR1, signal.SIG_IGN)  # the idle warning, until the app is ready to show it

    # Textual draws on descriptor 2, while tracebacks and warnings follow `sys.stderr`: those stay with the server.
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    os.dup2(1, 2)

    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # the host's own limit is lower, or the system has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
