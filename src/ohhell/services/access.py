"""Tokens, join codes and the server's owner."""

import hmac
import secrets
from typing import Protocol

from ohhell.core.refusals import NotAllowed, Unproven
from ohhell.eventlog.keys import digest
from ohhell.services.clock import Clock
from ohhell.text.message import Message

# No vowels, so that no code spells a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
SHORTEST_LONG_KEY = 16
SHORT_KEY_SECONDS = 600


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def as_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isascii() and letter.isalnum())


def game_id_for(token: str) -> str:
    """An id that a retry, which is given the same token, arrives at again."""
    return digest(f"id {token}")[:16]


class Secrets(Protocol):
    """What must be kept for `Access`, from one start to the next."""

    def secret(self, first_value: str) -> str: ...

    def first_use(self, digest: str, now: float, since: float) -> float: ...

    def add_owner_key(self, digest: str) -> None: ...

    def is_owner_key(self, digest: str) -> bool: ...


class Access:
    def __init__(self, kept: Secrets, clock: Clock) -> None:
        self._kept, self._clock = kept, clock
        self.reread()

    def reread(self) -> None:
        self._secret = self._kept.secret(new_token())

    def derived_token(self, *purpose: object) -> str:
        """A token that is the same each time, so that a retry can be given it again."""
        return hmac.new(self._secret.encode(), ascii(purpose).encode(), "sha256").hexdigest()

    def retry_key(self, sent: str | None, address: str) -> str | None:
        """Anyone might send a key such as `1`, so a short one holds for one address, briefly."""
        if not sent or len(sent) >= SHORTEST_LONG_KEY:
            return sent
        own, now = self.derived_token("short key", address, sent), self._clock()
        return f"{own} {self._kept.first_use(digest(own), now, now - SHORT_KEY_SECONDS)}"

    def token_for(self, retry_key: str | None, *request: object) -> str:
        return self.derived_token(retry_key, *request) if retry_key else new_token()

    def new_owner_token(self) -> str:
        token = new_token()
        self.make_owner(token)
        return token

    def make_owner(self, token: str) -> None:
        self._kept.add_owner_key(digest(token))

    def is_owner(self, token: str | None) -> bool:
        return token is not None and self._kept.is_owner_key(digest(token))

    def require_owner(self, token: str | None) -> None:
        if not self.is_owner(token):
            raise (NotAllowed if token else Unproven)(
                Message(
                    "owner_only",
                    "Only the owner of this server can do that. "
                    "Open the owner's link, which ohhell printed when it started.",
                )
            )
