"""Readers for values that come from JSON, TOML or a person.

`what` names the value in a refusal. It is a message, or a key or an option as it is typed.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted, suggestion

LONGEST_NAME = 40
MOST_POINTS = 10**9


@contextmanager
def reported_as(error: type[OhHellError], where: Message | str = "") -> Iterator[None]:
    """Turn any complaint inside the block into `error`, and say where it arose."""
    try:
        yield
    except OhHellError as cause:
        placed = Message("at_place", "{place}: {cause}", place=where, cause=cause.message)
        raise error(placed if where else cause.message) from None


def whole(
    value: object, what: Message | str, low: int = -MOST_POINTS, high: int = MOST_POINTS
) -> int:
    if type(value) is int and low <= value <= high:  # A sheet's line checks dozens of these.
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise OhHellError(
            Message(
                "not_a_whole_number",
                "{what} must be a whole number from {low:,} to {high:,}, not {value}.",
                what=what,
                low=low,
                high=high,
                value=quoted(value),
            )
        )
    return value


def whole_or_none(
    value: object, what: Message | str, low: int = -MOST_POINTS, high: int = MOST_POINTS
) -> int | None:
    return None if value is None else whole(value, what, low, high)


def flag(value: object, what: Message | str) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise OhHellError(
            Message(
                "not_true_or_false",
                "{what} must be true or false, not {value}.",
                what=what,
                value=quoted(value),
            )
        )
    return word in ("true", "yes", "on")


def text(value: object, what: Message | str, longest: int = LONGEST_NAME) -> str:
    """One line of somebody's own words, without the space around it."""
    if not isinstance(value, str):
        raise OhHellError(
            Message(
                "must_be_text", "{what} must be text, not {value}.", what=what, value=quoted(value)
            )
        )
    value = value.strip()
    if not 1 <= len(value) <= longest:
        raise OhHellError(
            Counted(
                "wrong_text_length",
                "{what} must have {count} character.",
                "{what} must have 1 to {count} characters.",
                count=longest,
                what=what,
            )
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in value):
        raise OhHellError(
            Message(
                "control_characters",
                "{what} may not hold line breaks or control characters.",
                what=what,
            )
        )
    return value


def day(value: object, what: Message | str) -> date:
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value.strip()):
        with suppress(ValueError):
            return date.fromisoformat(value.strip())
    raise OhHellError(
        Message(
            "not_a_day",
            "{what} must be a date such as 2026-09-30, not {value}.",
            what=what,
            value=quoted(value),
        )
    )


def slug(word: str, joiner: str = "-") -> str:
    """One spelling for `Left of dealer`, `left_of_dealer` and `left-of-dealer`."""
    return joiner.join(word.casefold().replace("_", " ").replace("-", " ").split())


def one_of(value: object, what: Message | str, choices: Collection[str]) -> str:
    word = slug(value) if isinstance(value, str) else ""
    if word not in choices:
        raise OhHellError(not_a_choice(value, what, suggestion(word, choices)))
    return word


def not_a_choice(value: object, what: Message | str, remedy: Message) -> Message:
    return Message(
        "not_a_choice",
        "{what} cannot be {value}. {remedy}",
        what=what,
        value=quoted(value),
        remedy=remedy,
    )


def each_of(what: Message | str) -> Message:
    return Message("each_of", "Each of {what}", what=what)


def items(
    value: object, what: Message | str, length: int | None = None, most: int = 1000
) -> list[Any]:
    if not isinstance(value, (list, tuple)):
        raise OhHellError(
            Message(
                "not_a_list", "{what} must be a list, not {value}.", what=what, value=quoted(value)
            )
        )
    if length is not None and len(value) != length:
        raise OhHellError(
            Counted(
                "wrong_list_length",
                "{what} must have {count} entry, not {given}.",
                "{what} must have {count} entries, not {given}.",
                count=length,
                what=what,
                given=len(value),
            )
        )
    if len(value) > most:
        raise OhHellError(
            Counted(
                "list_too_long",
                "{what} may have {count:,} entry at most, not {given:,}.",
                "{what} may have {count:,} entries at most, not {given:,}.",
                count=most,
                what=what,
                given=len(value),
            )
        )
    return list(value)


def table(value: object, what: Message | str, required: Collection[str] = ()) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise OhHellError(
            Message(
                "not_keys_and_values",
                "{what} must be a table of keys and values, not {value}.",
                what=what,
                value=quoted(value),
            )
        )
    for key in required:
        if key not in value:
            raise OhHellError(
                Message("missing_key", "{what} has no {key}.", what=what, key=repr(key))
            )
    return value


def known_keys(value: object, what: Message | str, keys: Collection[str]) -> dict[str, Any]:
    """A typed table: its keys may be in any letter case, but must all be known."""
    found: dict[str, Any] = {}
    for typed, entry in table(value, what).items():
        key = slug(str(typed), "_")
        if key not in keys:
            raise OhHellError(
                Message(
                    "unknown_key",
                    "{what} has no key {key}. {remedy}",
                    what=what,
                    key=quoted(typed),
                    remedy=suggestion(key, keys),
                )
            )
        if key in found:
            raise OhHellError(
                Message("repeated_key", "{what} gives {key} twice.", what=what, key=repr(key))
            )
        found[key] = entry
    return found


def numbered(value: object, what: Message | str, low: int, high: int) -> list[tuple[int, Any]]:
    """A table whose keys are numbers, which TOML and JSON both spell as text."""
    entries = dict(value) if isinstance(value, tuple) else table(value, what)
    if not entries:
        return []
    a_key = Message("a_key_of", "A key of {what}", what=what)
    by_number = {whole(numeral(key), a_key, low, high): entry for key, entry in entries.items()}
    return sorted(by_number.items())


def numeral(value: object) -> object:
    """The number that `"7"` spells; anything else unchanged."""
    if isinstance(value, str) and len(value) < 12 and value.strip().removeprefix("-").isdecimal():
        return int(value)
    return value


def numbers(
    typed: str, what: Message | str, low: int = -MOST_POINTS, high: int = MOST_POINTS
) -> list[int]:
    """A list as people type it. A dash straight after a number, or alone between two, parts them.

    >>> numbers("107-107 - 97, -5", "the totals")
    [107, 107, 97, -5]
    """
    dashed = re.sub("[−–—]", "-", " ".join(typed.split()))
    words = re.sub(r"(?<=\d)(-(?=.)| - )|[,;]", " ", dashed).split()
    return [whole(numeral(word), each_of(what), low, high) for word in words]
