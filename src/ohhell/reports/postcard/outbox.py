"""A note of each card given to Lob, so that none is mailed twice by accident.

Lob recognises a repeated request for a day only. The note covers the days after that, and is
written before the request, so it also outlives a crash or Ctrl-C.
"""

import hashlib
import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.formats.rules import written_rules
from ohhell.reports.postcard.addresses import Address
from ohhell.reports.postcard.lob import Lob, NoAnswer, NotMailed, Receipt
from ohhell.text.message import Message, sentences

SAFE_HOURS = 23
"""An hour short of the 24 for which Lob keeps an idempotency key."""
_IN_DOUBT = Message(
    "card_in_doubt",
    "The card may or may not have been accepted. Run the same command again to "
    "find out: it will not mail a second card.",
)
_NOT_MAILED = Message("card_not_mailed", "Nothing was mailed.")


class Note(NamedTuple):
    copy: int
    tried: int
    """When this copy was first offered to Lob, in seconds since 1970."""
    id: str | None
    """Lob's name for the card, once it has confirmed it."""


class Mailing:
    """One card to one address."""

    def __init__(
        self,
        folder: Path,
        lob: Lob,
        rules: Rules,
        message: str,
        to: Address,
        sender: Address | None,
        *,
        again: bool = False,
        chart: Sequence[object] = (),
    ) -> None:
        """`chart` is whatever sets the front apart from the usual one-card chart."""
        self._lob, self._to, self._sender = lob, to, sender
        # What the card says rather than its PDF, whose bytes change with the libraries' versions.
        content = [
            str(lob.url),
            lob.is_test,
            written_rules(rules),
            message.split(),
            to,
            sender,
            *chart,
        ]
        self._digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
        self._path = folder / f"{self._digest}.json"
        self._last = last = self._read()

        unsettled = last is not None and last.id is None
        self.resumed = unsettled and last is not None and _is_recent(last)
        """Whether an earlier try went unanswered, and Lob would still recognise it."""
        self.already_sent = last.id if last and not again else None
        if unsettled and not self.resumed and not again:
            raise OhHellError(
                Message(
                    "card_long_in_doubt",
                    "This card was offered to Lob over {hours} hours ago with no answer, so Lob "
                    "would no longer spot a repeat. Look for it in your Lob dashboard, and if it "
                    "is not there, add --again.",
                    hours=SAFE_HOURS,
                )
            )

    def send(self, front: bytes, back: bytes) -> Receipt:
        last = self._last
        fresh = Note(last.copy + 1 if last else 1, int(time.time()), None)
        note = last if last and self.resumed else fresh
        self._write(note)
        key = f"ohhell-{self._digest}-{note.copy}"
        try:
            receipt = self._lob.mail(front, back, self._to, self._sender, key)
        except (NoAnswer, NotMailed) as error:
            if isinstance(error, NoAnswer) or self.resumed:
                raise NoAnswer(sentences(error.message, _IN_DOUBT)) from None
            self._write(last)
            raise NotMailed(sentences(error.message, _NOT_MAILED)) from None
        accepted = Message("card_accepted_unnoted", "Lob accepted the card as {id}", id=receipt.id)
        with fields.reported_as(OhHellError, accepted):
            self._write(note._replace(id=receipt.id))
        return receipt

    def _read(self) -> Note | None:
        if not self._path.exists():
            return None
        try:
            saved = json.loads(files.read_text(self._path))
            return Note(int(saved["copy"]), int(saved["tried"]), saved["id"])
        except (ValueError, KeyError, TypeError):
            raise OhHellError(
                Message(
                    "card_note_unreadable",
                    "The note of this card, {path}, cannot be read. Look for the card in your Lob "
                    "dashboard, and delete the note if you want to send it.",
                    path=self._path,
                )
            ) from None

    def _write(self, note: Note | None) -> None:
        try:
            if note is None:
                self._path.unlink(missing_ok=True)
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise OhHellError(
                Message(
                    "cannot_write_card_note",
                    "Cannot write {path}: {reason}.",
                    path=self._path,
                    reason=error.strerror,
                )
            ) from None
        files.write_bytes(self._path, json.dumps(note._asdict()).encode())


def _is_recent(note: Note) -> bool:
    return time.time() - note.tried < SAFE_HOURS * 3600
