"""The second worker's side. It has the engine, so that a move or a score never waits for that."""

import pickle
from collections.abc import Callable
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.pocket.browser import Bytes


def load_engine() -> None:
    from ohhell.bots.warm_up import use_engine

    use_engine()


def do(pickled: Bytes) -> bytes:
    job: Callable[[], Any] = pickle.loads(pickled.to_bytes())
    try:
        return pickle.dumps(job())
    except OhHellError as refusal:
        return pickle.dumps(refusal)
