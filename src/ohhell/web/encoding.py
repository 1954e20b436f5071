"""JSON as answers. A busy server spends much of its time here, so FastAPI is spared it."""

from starlette.responses import Response

from ohhell.formats.encoding import encoded


def json_answer(value: object) -> Response:
    return encoded_answer(encoded(value))


def encoded_answer(json: bytes) -> Response:
    return Response(json, media_type="application/json")
