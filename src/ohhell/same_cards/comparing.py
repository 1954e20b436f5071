"""Two games on the same cards, round by round: how each went, and where they first differ."""

from collections.abc import Iterator
from dataclasses import dataclass

from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move, Phase
from ohhell.same_cards.set_game import OWN_SEAT


@dataclass(frozen=True)
class SeatResult:
    bid: int
    tricks: int
    points: int


@dataclass(frozen=True)
class Parting:
    phase: Phase
    trick: int
    """From 1."""
    own: Move
    other: Move


@dataclass(frozen=True)
class RoundCompared:
    cards: int
    own: SeatResult
    other: SeatResult
    parting: Parting | None
    """None if the seat made the same moves, or if a rival was the first to differ."""


def compared(own: Game, other: Game) -> Iterator[RoundCompared]:
    """The rounds that both have finished."""
    for mine, theirs in zip(own.finished, other.finished, strict=False):
        yield RoundCompared(mine.cards, _result(mine), _result(theirs), _parting(mine, theirs))


def _result(round_: Round) -> SeatResult:
    bid, tricks = round_.bids[OWN_SEAT] or 0, round_.taken[OWN_SEAT]
    return SeatResult(bid, tricks, round_.points_table[bid][tricks])


def _parting(mine: Round, theirs: Round) -> Parting | None:
    for (before, move), (_, instead) in zip(mine.steps(), theirs.steps(), strict=True):
        if move == instead:
            continue
        if before.to_move != OWN_SEAT:
            break
        return Parting(before.phase, len(before.plays) // before.players + 1, move, instead)
    return None
