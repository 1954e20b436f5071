"""How hard a position is, by which levels of bot find its answer."""

from collections.abc import Collection, Mapping
from statistics import mode
from typing import Literal

from ohhell.bots import bot
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

TRIES = {"novice": 9, "steady": 1, "expert": 1}
"""Weakest first. Only `novice` leaves its move to chance. `master` is the one who sets puzzles."""


def usual_moves(position: Position) -> dict[str, Move]:
    """By level."""
    return {
        level: mode(bot(level, seed)(position) for seed in range(tries))
        for level, tries in TRIES.items()
    }


def finders(usual: Mapping[str, Move], answers: Collection[Move]) -> list[str]:
    return [level for level, move in usual.items() if move in answers]


def difficulty_of(found_by: Collection[str]) -> Difficulty:
    """Easy if no level misses it, medium if one does, and otherwise hard."""
    return DIFFICULTIES[min(len(TRIES) - len(found_by), len(DIFFICULTIES) - 1)]
