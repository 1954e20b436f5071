"""What a review finds. It is stored in this shape, so a change here needs a new stored version."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move, Phase
from ohhell.text.message import Message

Mark = Literal["inaccuracy", "mistake", "blunder"]
MARKS: dict[Mark, int] = {"blunder": 6, "mistake": 3, "inaccuracy": 1}
"""The least cost of each, in points under `basic` scoring."""


@dataclass(frozen=True)
class PlacedMove:
    """A move, and where in the game it was made. Rounds count from 1, and all else from 0."""

    round: int
    player: int
    step: int
    seat: int
    phase: Phase
    move: Move
    trick: int


def placed(
    number: int, players: Sequence[int], step: int, position: Position, move: Move
) -> PlacedMove:
    """`players` are by seat."""
    seat, trick = position.seat, len(position.tricks)
    return PlacedMove(number, players[seat], step, seat, position.phase, move, trick)


@dataclass(frozen=True)
class Verdict:
    cost: float
    mark: Mark | None
    better: Move | None
    reason: Message | None
    """For the better move."""
    detail: Message | None = None
    """Against the move that was made."""


@dataclass(frozen=True)
class Decision(Verdict, PlacedMove):
    """A move that had an alternative, and what it cost."""


class ReviewedPlayer(TypedDict):
    name: str
    bot: str | None
    score: int
    luck: float
    lost: float
    inaccuracies: int
    mistakes: int
    blunders: int
    stand_in_moves: NotRequired[int]


class Review(TypedDict):
    """One stored by release 0.1.0 has no `stand_in_moves`, here or in its players."""

    players: list[ReviewedPlayer]
    decisions: list[Decision]
    win: list[list[float | None]]
    """Each player's chance before each round, and at the end."""
    stand_in_moves: NotRequired[list[PlacedMove]]
