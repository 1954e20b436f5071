"""Other processes to work in, so that nothing holds up the one that serves the tables.

They start when first needed, and end when their parent does, however it ends.
"""

import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

from ohhell.core.errors import OhHellError
from ohhell.core.refusals import Conflict
from ohhell.text.message import Message

T = TypeVar("T")

SPAWN = multiprocessing.get_context("spawn")
NICENESS = 10
"""Low enough to give way to play, and not so low that any other program starves it."""

log = logging.getLogger(__name__)


class Workers:
    """A pool at ordinary priority, for work that is always seen through."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, job: Callable[..., T], *arguments: Any) -> Future[T]:
        with self._lock:
            try:
                return self._started().submit(job, *arguments)
            except BrokenProcessPool:
                self._pool = None
                return self._started().submit(job, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._count, SPAWN, _settle_in)
        return self._pool


class Worker:
    """One process at low priority. Unlike a pool's, it can be stopped in the middle of a job."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None

    def do(self, job: Callable[[], T]) -> T:
        """For one thread at a time."""
        if self._process is None or not self._process.is_alive():
            self._start()
        try:
            self._pipe.send(job)
            answer: T | Exception = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()  # For a moment longer it may seem alive, and be given the next job.
            raise Conflict(
                Message("work_interrupted", "That work was interrupted. Ask again.")
            ) from None
        if isinstance(answer, RuntimeError):
            log.error("A job failed with %s.", answer)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        """The next job starts it again."""
        process, self._process = self._process, None
        if process:
            process.kill()
            threading.Thread(target=process.join).start()

    def _start(self) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        with theirs:
            process = SPAWN.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process = process


def end_with_parent() -> None:
    """For a pool's initializer. Its workers would otherwise outlive a parent that is killed."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def _serve(pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    _settle_in()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except OhHellError as refusal:
        return refusal
    except Exception as error:
        # Its own words may quote a hand, and neither it nor its traceback is sure to pickle.
        frames = traceback.extract_tb(error.__traceback__)[-8:]
        places = ", ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
        return RuntimeError(f"{type(error).__name__} at {places}")
