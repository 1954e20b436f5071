"""A review cut into rounds, which can be worked out in any order, anywhere."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ohhell.coach.findings import Decision
from ohhell.core.play.game import remembered
from ohhell.core.play.round import Round
from ohhell.core.record import Record


class Part(NamedTuple):
    """All that the review of one round needs. `players`, `names` and `scores` go by seat."""

    number: int
    round: Round
    players: Sequence[int]
    names: Sequence[str]
    scores: tuple[int, ...]
    to_come: tuple[int, ...]
    runs: tuple[int, ...] | None
    earlier: tuple[Round, ...]
    seed: str


class ReviewedPart(NamedTuple):
    """`luck` and `win` go by seat."""

    decisions: list[Decision]
    luck: list[float]
    win: list[float]


def parts_of(record: Record, seed: int, *, but: Container[int] = ()) -> list[Part]:
    """`but` has the index of each round that is done."""
    sheet = record.sheet
    return [
        Part(
            number=index + 1,
            round=round_,
            players=line.seats,
            names=[sheet.players[player] for player in line.seats],
            scores=tuple(sheet.running_totals[index][player] for player in line.seats),
            to_come=sheet.schedule[index + 1 :],
            runs=sheet.runs_at_stake(index),
            earlier=remembered(record.rounds[:index], sheet.lines, line.seats),
            seed=f"{seed} {index}",
        )
        for index, (round_, line) in enumerate(zip(record.rounds, sheet.lines, strict=True))
        if index not in but
    ]
