"""Lob's print-and-mail API: the one request that mails a postcard."""

import os
import time
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from ohhell.core.errors import OhHellError
from ohhell.reports.postcard.addresses import Address
from ohhell.text.message import Message, sentences

BASE_URL = "https://api.lob.com/v1"
TIMEOUT = 30.0
PAUSES = (1.0, 2.0, 4.0)
"""Seconds between tries. Together they outlast the five seconds over which Lob counts requests."""


class NotMailed(OhHellError):
    """Lob certainly made no card."""


class NoAnswer(OhHellError):
    """Lob may have made the card."""


class Receipt(NamedTuple):
    id: str
    expected: str
    """The date of delivery, or empty."""


@dataclass(frozen=True)
class Lob:
    key: str = field(repr=False)
    url: httpx.URL

    @classmethod
    def from_environment(cls) -> "Lob":
        key = os.environ.get("LOB_API_KEY", "").strip()
        if not key:
            raise OhHellError(
                Message(
                    "lob_key_missing",
                    "To mail a card, set LOB_API_KEY to the secret key from your Lob dashboard. A "
                    "key that starts with test_ mails nothing and costs nothing.",
                )
            )
        if not key.isascii() or not key.isprintable() or set(key) & set(" :\"'"):
            raise OhHellError(
                Message(
                    "lob_key_garbled", "LOB_API_KEY has characters that no key has. Copy it again."
                )
            )
        if key.startswith(("test_pub_", "live_pub_")):
            raise OhHellError(
                Message(
                    "lob_key_publishable",
                    "LOB_API_KEY is a publishable key. Mailing needs the secret one.",
                )
            )
        base = os.environ.get("LOB_BASE_URL", "").strip() or BASE_URL
        try:
            url = httpx.URL(f"{base.rstrip('/').removesuffix('/v1')}/v1/postcards")
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host:
            raise OhHellError(
                Message(
                    "lob_bad_address",
                    "LOB_BASE_URL must be a web address such as {example}.",
                    example=BASE_URL,
                )
            )
        return cls(key, url)

    @property
    def is_test(self) -> bool:
        return self.key.startswith("test_")

    def mail(
        self, front: bytes, back: bytes, to: Address, sender: Address | None, idempotency_key: str
    ) -> Receipt:
        form = {"size": "4x6", "use_type": "operational"}
        for role, address in (("to", to), ("from", sender)):
            if address:
                form |= {f"{role}[{name}]": value for name, value in address.for_lob().items()}
        sides = {
            "front": ("front.pdf", front, "application/pdf"),
            "back": ("back.pdf", back, "application/pdf"),
        }
        in_doubt = False
        with httpx.Client(
            auth=(self.key, ""),
            headers={"Idempotency-Key": idempotency_key, "Accept": "application/json"},
            timeout=TIMEOUT,
            # A proxy has its own loopback, which is not the one that was meant.
            trust_env=self.url.host not in ("localhost", "127.0.0.1", "::1"),
        ) as client:
            for pause in (0, *PAUSES):
                time.sleep(pause)
                try:
                    reply = client.post(self.url, data=form, files=sides)
                except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
                    trouble = Message(
                        "lob_unreachable",
                        "Could not reach Lob at {host}. Check the connection.",
                        host=self.url.host,
                    )
                    continue
                except httpx.TimeoutException:
                    in_doubt = True
                    trouble = Message("lob_timed_out", "The request to Lob timed out.")
                    continue
                except httpx.RequestError:
                    in_doubt = True
                    trouble = Message("lob_reply_lost", "Lob's reply was lost.")
                    continue
                body, status = _body(reply), reply.status_code
                if reply.is_success and body.get("id"):
                    expected = body.get("expected_delivery_date") or ""
                    return Receipt(self._tidied(body["id"]), self._tidied(expected))
                if status == 429:
                    trouble = Message(
                        "lob_rate_limit",
                        "Lob's rate limit was reached: too many requests. Wait a minute.",
                    )
                elif reply.is_success or reply.is_server_error or status in (408, 409):
                    in_doubt = True
                    trouble = Message(
                        "lob_unconfirmed",
                        "Lob did not confirm the card (status {status}).",
                        status=status,
                    )
                else:
                    trouble = self._refusal(status, body)
                    break
        if in_doubt:
            raise NoAnswer(trouble)
        raise NotMailed(trouble)

    def _refusal(self, status: int, body: dict[str, object]) -> Message:
        error = body.get("error", body)
        said = error.get("message") if isinstance(error, dict) else None
        unexplained = Message("lob_status", "status {status}", status=status)
        reason = self._tidied(said).rstrip(".") if said else unexplained
        refusal = Message("lob_refused", "Lob refused the card: {reason}.", reason=reason)
        remedy = Message("lob_check_key", "Check LOB_API_KEY and your Lob account.")
        return sentences(refusal, remedy if status in (401, 403) else None)

    def _tidied(self, said: object) -> str:
        """A server's words, fit for a terminal, and without the key if it is quoted back."""
        words = " ".join(str(said).replace(self.key, "[your key]").split())
        return "".join(filter(str.isprintable, words))[:400]


def _body(reply: httpx.Response) -> dict[str, object]:
    try:
        body = reply.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
