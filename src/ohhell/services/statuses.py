"""The HTTP status of each kind of refusal, which the pages go by in the pocket too."""

from ohhell.core.errors import OhHellError
from ohhell.core.refusals import Conflict, NotAllowed, NotFound, StorageError, TooFast, Unproven
from ohhell.text.message import Message

NOTHING_THERE = Message("nothing_there", "There is nothing at that address.")
UNREADABLE = Message("unreadable_request", "The request could not be read.")

_STATUS = {
    Unproven: 401,
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    TooFast: 429,
    StorageError: 503,
}


def status_of(error: OhHellError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422)


def refusal_json(error: OhHellError) -> dict[str, str]:
    # A reason may quote input with a lone surrogate in it, which UTF-8 cannot carry.
    detail = error.message.worded().encode(errors="replace").decode()
    return {"detail": detail, "code": error.code}
