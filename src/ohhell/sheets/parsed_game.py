"""A game that was read from a file."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from ohhell.core.record import Record
from ohhell.sheets.grid import Meaning
from ohhell.sheets.unread import Answer
from ohhell.text.message import Counted, Message

MOST_WARNINGS = 20

Marks = Mapping[tuple[int, int], Meaning]
"""What each cell was taken for, by its row and column in the file."""


class Detail(IntEnum):
    """How much of a game its file tells."""

    FINAL_SCORES, POINTS, BIDS, OUR_OWN = range(4)


@dataclass(frozen=True, slots=True)
class ParsedGame:
    record: Record
    understood: Message
    """For a person: the layout, the scoring and how it is known, and the hook."""
    warnings: tuple[Message, ...]
    detail: Detail = Detail.OUR_OWN
    tab: int = 0
    row: int = 0
    column: int = 0
    across: bool = False
    proof: int = 0
    """How many of its numbers are borne out."""
    insisting: Answer | None = None
    """For points with no bids, the choice that says that they are a game, until it is made."""
    marks: Marks | None = None
    """Only for a game that is in view."""


def shortened(warnings: list[Message]) -> tuple[Message, ...]:
    more = len(warnings) - MOST_WARNINGS
    if more <= 1:
        return tuple(warnings)
    rest = Counted("more_warnings", "And {count} more.", "And {count} more.", count=more)
    return (*warnings[:MOST_WARNINGS], rest)
