"""Tokens, join codes and the server's owner. Only the digest of a token is ever stored."""

import hashlib
import hmac
import secrets
import time

from ohhell.core.refusals import NotAllowed, Unproven
from ohhell.storage.settings import SECRET, Settings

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


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def game_id_for(token: str) -> str:
    """An id that a retry, which is given the same token, arrives at again."""
    return digest(f"id {token}")[:16]


class Access:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.reread()

    def reread(self) -> None:
        self._secret: str = self._settings.setting(SECRET, new_token())

    def derived_token(self, *purpose: object) -> str:
        """A token that is the same each time, so that a retry can be given it again."""
        return hmac.new(self._secret.encode(), ascii(purpose).encode(), "sha256").hexdigest()

    def retry_key(self, sent: str | None, address: str) -> str | None:
        """Anyone might send a key such as `1`, so a short one holds for one address, briefly."""
        if not sent or len(sent) >= SHORTEST_LONG_KEY:
            return sent
        own, now = self.derived_token("short key", address, sent), time.time()
        return f"{own} {self._settings.first_use(digest(own), now, now - SHORT_KEY_SECONDS)}"

    def token_for(self, retry_key: str | None, *request: object) -> str:
        return self.derived_token(retry_key, *request) if retry_key else new_token()

    def new_owner_token(self) -> str:
        token = new_token()
        self.make_owner(token)
        return token

    def make_owner(self, token: str) -> None:
        self._settings.add_owner_key(digest(token))

    def is_owner(self, token: str | None) -> bool:
        return token is not None and self._settings.is_owner_key(digest(token))

    def require_owner(self, token: str | None) -> None:
        if not self.is_owner(token):
            raise (NotAllowed if token else Unproven)(
                "Only the owner of this server can do that. "
                "Open the owner's link, which ohhell printed when it started."
            )
