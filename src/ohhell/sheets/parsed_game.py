"""A game that was read from a file."""

from dataclasses import dataclass

from ohhell.core.record import Record
from ohhell.text.message import Counted, Message

MOST_WARNINGS = 20


@dataclass(frozen=True, slots=True)
class ParsedGame:
    record: Record
    understood: Message
    """For a person: the layout, the scoring and how it is known, and the hook."""
    warnings: tuple[Message, ...]


def shortened(warnings: list[Message]) -> tuple[Message, ...]:
    more = len(warnings) - MOST_WARNINGS
    if more <= 1:
        return tuple(warnings)
    rest = Counted("more_warnings", "And {count} more.", "And {count} more.", count=more)
    return (*warnings[:MOST_WARNINGS], rest)
