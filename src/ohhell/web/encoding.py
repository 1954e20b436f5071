"""JSON as answers. A busy server spends much of its time here, so FastAPI is spared it."""

from collections.abc import Callable
from typing import Any

from starlette.responses import Response  # Workers load this module, and need no FastAPI.

from ohhell.formats.encoding import encoded


def json_answer(value: Any) -> Response:
    return encoded_answer(encoded(value))


def encoded_answer(json: bytes) -> Response:
    return Response(json, media_type="application/json")


def as_json(job: Callable[[], Any], heading: dict[str, Any] | None = None) -> bytes:
    """For a worker, so that the server has only bytes to pass on. A heading's keys go first."""
    return encoded(heading | job() if heading else job())
