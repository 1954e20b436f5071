"""What sort of new puzzle is wanted."""

from typing import NamedTuple, Self, cast

from ohhell.coach.practice.difficulty import DIFFICULTIES, Difficulty
from ohhell.coach.practice.themes import Theme, theme_called
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message


class Order(NamedTuple):
    """Whatever is None may be anything."""

    phase: str | None = None
    theme: Theme | None = None
    difficulty: Difficulty | None = None

    @classmethod
    def read(cls, phase: object = None, theme: object = None, difficulty: object = None) -> Self:
        in_phase = None if phase is None else fields.one_of(phase, "phase", ("bidding", "playing"))
        themed = None if theme is None else theme_called(theme)
        if themed and in_phase not in (None, themed.phase):
            raise OhHellError(
                Message(
                    "theme_of_another_phase",
                    "That theme belongs to another part of the round. Leave out the phase.",
                )
            )
        if difficulty is not None:
            difficulty = fields.one_of(difficulty, "difficulty", DIFFICULTIES)
        wanted = cast("Difficulty | None", difficulty)
        return cls(themed.phase if themed else in_phase, themed, wanted)
