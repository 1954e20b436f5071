"""How moves turn out for everyone, by search. `master` and the coach both go by this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random

import numpy as np

from ohhell.bots.expert import aims_for_points, network
from ohhell.bots.pace import timed
from ohhell.bots.streaks import prizes
from ohhell.bots.winning import blur, shares_of_win
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move, Tabletop
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.kernels.translate import code_of
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.rivals.beliefs import Beliefs, evidence
from ohhell.engine.search.inference import likely_deals
from ohhell.engine.search.playouts import Playouts, play_each
from ohhell.engine.search.unseen import Unseen

MOST_DEALS = 1500
PASSES_TO_EXPLAIN, PASSES_TO_PLAY = 2.5, 0.65
"""About what one deal costs, for each move made so far and for each still to be made."""


@dataclass(frozen=True)
class Outcomes:
    """Each measure is by deal and move."""

    position: Position
    playouts: Playouts

    @cached_property
    def points_by_seat(self) -> Doubles:
        """With a run's points, and the hope of them."""
        position, bids, taken = self.position, self.playouts.bids, self.playouts.taken
        missed, made = np.transpose([prizes(position, seat) for seat in range(position.players)])
        points: Doubles = np.array(position.points)[bids, taken] + np.where(
            bids == taken, made, missed
        )
        return points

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


class Search:
    """Of one position. Each call takes fresh deals."""

    def __init__(self, position: Position, rng: Random, weights: Path = SHIPPED) -> None:
        self.position, self.network = position, network(weights)
        self.unseen = Unseen.of(position, rng.getrandbits(62))
        earlier = [_evidence(weights, round_) for round_ in position.earlier]
        self.beliefs = Beliefs.after(earlier, position.players, position.seat)

    def outcomes(self, moves: Sequence[Move], budget: int) -> Outcomes:
        """`budget` is about how many passes through the network to make."""
        position, network, unseen = self.position, self.network, self.unseen
        made = len(unseen.moves)
        to_make = position.players * position.cards - made + position.players / 2
        cost = PASSES_TO_EXPLAIN * made + PASSES_TO_PLAY * max(to_make, 1) * len(moves)
        wanted, aims = min(int(budget / cost) + 1, MOST_DEALS), aims_for_points(position)
        tried = np.array([code_of(move) for move in moves], np.int64)
        with timed(wanted * cost):
            deals = likely_deals(network, unseen, position.seat, aims, self.beliefs, wanted)
            aims.simple[:] = deals.simple
            return Outcomes(position, play_each(network, unseen, deals, tried, aims))


@lru_cache(maxsize=512)
def _evidence(weights: Path, round_: Tabletop) -> Doubles:
    return evidence(network(weights), round_)
