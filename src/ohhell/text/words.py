"""Somebody's input, as a refusal shows it and sets it right."""

from collections.abc import Iterable

from ohhell.text.message import Message, listed


def quoted(value: object) -> str:
    """Somebody's input, cut short and with control characters spelt out."""
    try:
        text = repr(value)
    except RecursionError:
        return "[…]"
    return text if len(text) <= 50 else text[:49] + "…"


def suggestion(typed: str, known: Iterable[str]) -> Message:
    """The nearest known word as a question, or else all of them."""
    from difflib import get_close_matches  # Only errors pay for this import.

    choices = list(known)
    if nearest := get_close_matches(typed[:100].lower(), choices, n=1):
        return Message("did_you_mean", "Did you mean {word}?", word=repr(nearest[0]))
    return Message("choose_from", "Choose from {choices}.", choices=listed(choices, "or"))
