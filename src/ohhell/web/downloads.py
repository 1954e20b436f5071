"""Files as answers."""

from typing import Any

from fastapi import Response

_MEDIA_TYPES = {
    "png": "image/png",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


def a_file(*file_types: str, json: object = None) -> dict[int | str, dict[str, Any]]:
    """For a route's description. `json` is the type of the answer, if that is one of them."""
    return {200: {"content": {_MEDIA_TYPES[each]: {} for each in file_types}, "model": json}}


def download(content: bytes, name: str) -> Response:
    """`name` goes into a header, so it is always the program's own and never a user's."""
    headers = {"Content-Disposition": f'attachment; filename="oh-hell-{name}"'}
    return Response(content, media_type=_MEDIA_TYPES[name.rpartition(".")[2]], headers=headers)
