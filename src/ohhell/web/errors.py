"""Every refusal leaves as `{"detail", "code"}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from ohhell.core.errors import OhHellError
from ohhell.core.refusals import TooFast
from ohhell.services.statuses import NOTHING_THERE, UNREADABLE, refusal_json, status_of
from ohhell.text.message import Message
from ohhell.web.malformed import in_plain_words

_BY_STATUS = {
    404: NOTHING_THERE,
    405: Message("wrong_method", "That address does not take that method."),
}


class Refusal(BaseModel):
    detail: str = Field(description="The reason, in a player's words.")
    code: str = Field(description="A short fixed name for it, the same in every language.")


def refusal(error: OhHellError) -> JSONResponse:
    answer = _refusal(error, status_of(error))
    if isinstance(error, TooFast):
        answer.headers["Retry-After"] = str(error.seconds)
    return answer


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(OhHellError)
    async def refused(request: Request, error: OhHellError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return _refusal(OhHellError(in_plain_words(error.errors()[0])), 422)

    @app.exception_handler(HTTPException)
    async def turned_away(request: Request, error: HTTPException) -> JSONResponse:
        """Starlette's own, and those of ours that must get past FastAPI's reading of a body."""
        cause = error.__cause__
        if not isinstance(cause, OhHellError):
            cause = OhHellError(_BY_STATUS.get(error.status_code, UNREADABLE))
        answer = _refusal(cause, error.status_code)
        answer.headers.update(error.headers or {})
        return answer


def _refusal(error: OhHellError, status: int) -> JSONResponse:
    return JSONResponse(refusal_json(error), status)
