"""How moves turn out for everyone, by search. `master` and the coach both go by this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ohhell.bots.expert import network
from ohhell.bots.winning import blur, shares_of_win
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.kernels.translate import code_of
from ohhell.engine.network.rounded import Rounded
from ohhell.engine.search.playouts import Playouts, search
from ohhell.engine.search.unseen import Unseen


@cache
def rounded_network() -> Rounded:
    return Rounded.of(network())


@dataclass(frozen=True)
class Outcomes:
    """Each measure is by deal and move."""

    position: Position
    playouts: Playouts

    @classmethod
    def of(
        cls, position: Position, unseen: Unseen, moves: Sequence[Move], budget: int
    ) -> "Outcomes":
        tried = np.array([code_of(move) for move in moves])
        return cls(position, search(rounded_network(), position, unseen, tried, budget))

    @cached_property
    def points_by_seat(self) -> Doubles:
        return np.array(self.position.points, float)[self.playouts.bids, self.playouts.taken]

    @property
    def points(self) -> Doubles:
        return self.points_by_seat[..., self.position.seat]

    @property
    def margin(self) -> Doubles:
        others: Doubles = self.points_by_seat.sum(-1) - self.points
        return self.points - others / (self.position.players - 1)

    @property
    def win(self) -> Doubles:
        totals = self.points_by_seat + np.array(self.position.scores)
        return shares_of_win(totals, blur(self.position))[..., self.position.seat]
