"""JSON as answers. A busy server spends much of its time here, so FastAPI is spared it."""

from collections.abc import Callable

from starlette.responses import Response  # Workers load this module, and need no FastAPI.

from ohhell.formats.encoding import encoded


def json_answer(value: object) -> Response:
    return encoded_answer(encoded(value))


def encoded_answer(json: bytes) -> Response:
    return Response(json, media_type="application/json")


def as_json(job: Callable[[], object]) -> bytes:
    """For a worker, so that the server has only bytes to pass on."""
    return encoded(job())
