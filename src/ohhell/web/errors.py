"""Every refusal leaves as `{"detail": "the reason, in a player's words"}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from ohhell.core.errors import OhHellError
from ohhell.core.refusals import Conflict, NotAllowed, NotFound, TooFast, Unproven
from ohhell.storage.database import StorageError
from ohhell.web.malformed import in_plain_words

_STATUS = {
    Unproven: 401,
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    TooFast: 429,
    StorageError: 503,
}


class Refusal(BaseModel):
    detail: str


def refusal(error: OhHellError) -> JSONResponse:
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422)
    answer = _refusal(str(error), status)
    if isinstance(error, TooFast):
        answer.headers["Retry-After"] = str(error.seconds)
    return answer


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(OhHellError)
    async def refused(request: Request, error: OhHellError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return _refusal(in_plain_words(error.errors()[0]), 422)

    @app.exception_handler(404)
    async def nothing_there(request: Request, error: Exception) -> JSONResponse:
        return _refusal("There is nothing at that address.", 404)


def _refusal(reason: str, status: int) -> JSONResponse:
    # A reason may quote input with a lone surrogate in it, which UTF-8 cannot carry.
    return JSONResponse({"detail": reason.encode(errors="replace").decode()}, status)
