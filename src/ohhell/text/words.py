"""Small pieces of English for messages."""

from collections.abc import Iterable

from ohhell.text.message import Message, listed


def count(number: int, noun: str) -> str:
    """`1 trick`, `2 tricks`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """`Ann, Ben and Cy`."""
    *most, last = [str(item) for item in items]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def quoted(value: object) -> str:
    """Somebody's input, cut short and with control characters spelt out."""
    try:
        text = repr(value)
    except RecursionError:
        return "something nested so deeply"
    return text if len(text) <= 50 else text[:49] + "…"


def suggestion(typed: str, known: Iterable[str]) -> Message:
    """The nearest known word as a question, or else all of them."""
    from difflib import get_close_matches  # Only errors pay for this import.

    choices = list(known)
    if nearest := get_close_matches(typed[:100].lower(), choices, n=1):
        return Message("did_you_mean", "Did you mean {word}?", word=repr(nearest[0]))
    return Message("choose_from", "Choose from {choices}.", choices=listed(choices, "or"))
