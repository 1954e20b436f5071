"""Where long work runs: here, in other processes, or on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Annotated

from typer import Option

from ohhell.cli.extras import needs_extra
from ohhell.core.errors import OhHellError
from ohhell.services.runtime.workers import SPAWN, end_with_parent
from ohhell.text.message import Message

SchedulerOption = Annotated[
    str | None, Option(metavar="URL", help="Run on the Dask cluster with this scheduler.")
]
PATIENCE_SECONDS = 10


@contextmanager
def pool(workers: int, scheduler: str | None) -> Iterator[Executor | None]:
    """None where this process is to do it all. Leaving the block drops any work not yet begun."""
    if scheduler:
        with needs_extra("dask", "distributed"):
            from distributed import Client, KilledWorker

        try:
            client = Client(scheduler, timeout=PATIENCE_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise OhHellError(
                Message(
                    "no_scheduler",
                    "No Dask scheduler answers at {url}. Give one such as tcp://HOST:8786.",
                    url=scheduler,
                )
            ) from None
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise OhHellError(
                Message(
                    "cluster_workers_die",
                    "The cluster's workers keep dying on this job. See their logs.",
                )
            ) from None
        finally:
            client.close()
    elif workers == 1:
        yield None
    else:
        processes = ProcessPoolExecutor(workers, SPAWN, end_with_parent)
        try:
            yield processes
        finally:
            processes.shutdown(cancel_futures=True)
