"""The server's clock. Bots think in other processes, at low priority: in a thread they would slow every guest.

The workers are plain subprocesses, since a pool of `multiprocessing` outlives a server that is killed.
"""

import asyncio
import io
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from potion_games.core.engine import Engine
from potion_games.rooms import worker
from potion_games.rooms.rules import engine_for, rules_of

T = TypeVar("T")

WORKERS = 2
"""So that one `hard` bot doesn't hold up the other tables' bots."""


class ServerClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._idle: list[Process] = []
        self._turns = asyncio.Semaphore(WORKERS)
        self._jobs: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        return self._loop.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._loop.call_at(when, callback).cancel

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Work that is lost with its worker is tried again. If every worker loses it, its result is the error."""
        pickled = io.BytesIO()
        _Pickler(pickled).dump(work)
        self._jobs.add(job := asyncio.create_task(self._see_through(pickled.getvalue(), done)))
        job.add_done_callback(self._jobs.discard)

    async def rest(self) -> None:
        """Drop all work, and let the workers go. More are started when they are needed."""
        jobs, idle, self._idle = list(self._jobs), self._idle, []
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, *map(_end, idle), return_exceptions=True)

    async def _see_through(self, work: bytes, done: Callable[[Any], None]) -> None:
        result: object = None
        async with self._turns:
            for _ in range(WORKERS + 1):
                try:
                    result = await self._attempt(work)
                    break
                except (OSError, EOFError) as error:
                    result = error
        done(result)

    async def _attempt(self, work: bytes) -> object:
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(work)
            (length,) = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
            result = pickle.loads(await process.stdout.readexactly(length))
        except BaseException:
            await _end(process)
            raise
        self._idle.append(process)
        return result


async def _start() -> Process:
    """In a session of its own, since the host's ctrl+c is for the server."""
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE, env=variables, start_new_session=True
    )


async def _end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A worker builds each engine once, and so keeps what the bots have worked out about its cards."""
        return (engine_for, (rules_of(value),)) if isinstance(value, Engine) else NotImplemented
