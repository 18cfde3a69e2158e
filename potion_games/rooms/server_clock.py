"""The server's clock. Bots think in other processes, at low priority: in a thread they would slow every guest."""

import asyncio
import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import Any, TypeVar

from potion_games.core.engine import Engine
from potion_games.rooms.rules import engine_for, rules_of

T = TypeVar("T")

WORKERS = 2
"""So that one `hard` bot doesn't hold up the other tables' bots."""
NICENESS = 15


class ServerClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._workers: ProcessPoolExecutor | None = None

    def now(self) -> float:
        return self._loop.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._loop.call_at(when, callback).cancel

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        pickled = io.BytesIO()
        _Pickler(pickled).dump(work)
        self._submit(pickled.getvalue(), done, tries=2)

    def rest(self) -> None:
        """Let the workers go. More are started when there is work again."""
        if self._workers:
            self._workers.shutdown(wait=False, cancel_futures=True)
        self._workers = None

    def _submit(self, work: bytes, done: Callable[[Any], None], tries: int) -> None:
        self._workers = self._workers or ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _begin)
        try:
            future = self._loop.run_in_executor(self._workers, _do, work)
        except (BrokenExecutor, OSError) as error:
            (future := self._loop.create_future()).set_exception(error)
        future.add_done_callback(partial(self._finished, self._workers, work, done, tries))

    def _finished(
        self, workers: object, work: bytes, done: Callable[[Any], None], tries: int, future: asyncio.Future[Any]
    ) -> None:
        """Work that is lost with its worker is tried again. If it is lost twice, its result is the error."""
        if future.cancelled():
            return
        if (error := future.exception()) and workers is self._workers:
            self.rest()
        if error and tries > 1:
            self._submit(work, done, tries - 1)
        else:
            done(error or future.result())


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A worker builds each engine once, and so keeps what the bots have worked out about its cards."""
        return (engine_for, (rules_of(value),)) if isinstance(value, Engine) else NotImplemented


def _begin() -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the host's ctrl+c is for the server
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _do(work: bytes) -> object:
    return pickle.loads(work)()
