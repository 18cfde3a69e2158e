"""A process in which bots think: `python -m potion_games.rooms.worker`. It ends with its input, and so with its server.

Work comes as a pickled function, and its result goes back pickled, after its length.
"""

import os
import pickle
import struct
import sys
from contextlib import suppress

NICENESS = 15
LENGTH = struct.Struct("I")


def main() -> None:
    os.nice(NICENESS)
    with suppress(EOFError, BrokenPipeError):
        while True:
            result = pickle.dumps(pickle.load(sys.stdin.buffer)())
            sys.stdout.buffer.write(LENGTH.pack(len(result)) + result)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
