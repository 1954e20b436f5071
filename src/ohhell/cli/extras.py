"""Saying which optional extra a command needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Around an import that only an optional extra satisfies."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        raise OhHellError(
            Message(
                "needs_extra",
                "That needs the '{extra}' extra. Install ohhell again with it: in its folder, "
                'pip install ".[{extra}]"',
                extra=extra,
            )
        ) from None
