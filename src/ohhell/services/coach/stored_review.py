"""A review as it is stored: version 1 has sentences and no `version`, and 2 has messages."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from ohhell.coach.findings import Decision, Review
from ohhell.coach.fingerprint import fingerprint
from ohhell.coach.review_parts import ReviewedPart
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.formats import messages
from ohhell.text.message import Message, verbatim

T = TypeVar("T")

VERSION = 2


@dataclass(frozen=True)
class _DoneRound:
    round: int
    fingerprint: str
    decisions: list[Decision]
    luck: list[float]
    win: list[float]


def written(review: Review) -> dict[str, Any]:
    return {"version": VERSION, **msgspec.to_builtins(review, enc_hook=messages.written)}


def read(stored: Mapping[str, Any]) -> Review | None:
    """A damaged review is as good as none. One from a later release must not be replaced."""
    version = stored.get("version", 1)
    if isinstance(version, int) and version > VERSION:
        raise Conflict(
            Message(
                "review_from_later_release",
                "That review was stored by a later release of ohhell. Upgrade to read it.",
            )
        )
    return _converted(stored, Review)


def unfinished(record: Record, done: Mapping[int, ReviewedPart]) -> dict[str, Any]:
    """`done` goes by each round's index."""
    rounds = [
        _DoneRound(index + 1, fingerprint(record.rounds[index]), *part)
        for index, part in sorted(done.items())
    ]
    return {"version": VERSION, "rounds": msgspec.to_builtins(rounds, enc_hook=messages.written)}


def rounds_done(record: Record, stored: Mapping[str, Any]) -> dict[int, ReviewedPart]:
    """What `unfinished` wrote, less whatever is damaged or belongs to another version of a game."""
    rounds = _converted(stored.get("rounds"), list[_DoneRound]) or []
    fingerprints = dict(enumerate(map(fingerprint, record.rounds), 1))
    return {
        each.round - 1: ReviewedPart(each.decisions, each.luck, each.win)
        for each in rounds
        if stored.get("version") == VERSION and each.fingerprint == fingerprints.get(each.round)
        if len(each.luck) == len(each.win) == record.rounds[each.round - 1].players
    }


def _converted(stored: object, kind: type[T]) -> T | None:
    try:
        return msgspec.convert(stored, kind, dec_hook=_message)
    except (msgspec.ValidationError, OverflowError, RecursionError):
        return None


def _message(_: type, stored: object) -> Message:
    return verbatim(stored) if isinstance(stored, str) else messages.read(stored)
