"""The ways in which the cards that a seat cannot see may lie, going by the voids alone."""

from typing import NamedTuple

import numpy as np

from ohhell.core.play.position import Position
from ohhell.engine.kernels.bits import below
from ohhell.engine.kernels.compiled import Ints, kernel
from ohhell.engine.kernels.state import HANDS, MOST_SEATS, TO_MOVE, VOIDS, add_to, copy
from ohhell.engine.kernels.translate import CODE, history, opening
from ohhell.engine.network.clues import advance

STOCK = MOST_SEATS


class Unseen(NamedTuple):
    """One way that the unseen cards may lie: `cards[i]` is with `owners[i]`."""

    cards: Ints
    owners: Ints
    barred: Ints
    """By owner, the cards that it has shown it cannot hold."""
    known: Ints
    """The round's opening, with only the cards that are known to have been dealt to each seat."""
    moves: Ints
    """The moves since."""
    rng: Ints

    @classmethod
    def of(cls, position: Position, seed: int) -> "Unseen":
        seats = range(position.players)
        held = position.known
        dealt = [
            [*held[seat], *(card for by, card in position.plays if by == seat)] for seat in seats
        ]
        known, moves = opening(position, dealt), history(position)
        if not len(moves):
            known[TO_MOVE] = position.seat  # Sealed bids can be asked for in any order.
        owners = [seat for seat in seats for _ in range(position.cards - len(dealt[seat]))]
        owners += [STOCK] * (len(position.unseen) - len(owners))
        cards = np.array([CODE[card] for card in position.unseen], np.int64)
        unseen = cls(
            cards,
            np.array(owners, np.int64),
            np.zeros(STOCK + 1, np.int64),
            known,
            moves,
            np.array([seed], np.int64),
        )
        unseen.barred[:STOCK] = unseen.now()[VOIDS : VOIDS + STOCK]
        stir(unseen, np.arange(len(cards), dtype=np.int64), 100)
        return unseen

    def states(self) -> Ints:
        """The round before each of `moves` and after the last, with only the known cards."""
        states = np.empty((len(self.moves) + 1, len(self.known)), np.int64)
        _replay(self.known, self.moves, states)
        return states

    def now(self) -> Ints:
        now: Ints = self.states()[-1]
        return now

    def redealt(self) -> list[int]:
        """By seat, the kinds of card in another whole hand that it may have been dealt."""
        state = self.known.copy()
        stir(self, np.arange(len(self.cards), dtype=np.int64), 5)
        fill_hands(self.cards, self.owners, state)
        return [int(hand) for hand in state[HANDS : HANDS + MOST_SEATS]]


@kernel
def _replay(start: Ints, moves: Ints, states: Ints) -> None:
    copy(start, states[0])
    for at, move in enumerate(moves):
        copy(states[at], states[at + 1])
        advance(states[at + 1], move)


@kernel
def stir(unseen: Unseen, places: Ints, passes: int) -> None:
    """Swap the cards in these places at random, wherever that contradicts no more of the voids.

    This finds a deal that fits, then wanders evenly among those that do, and cannot fail.
    """
    cards, owners, barred = unseen.cards, unseen.owners, unseen.barred
    for _ in range(passes):
        for one in places:
            other = places[below(unseen.rng, len(places))]
            first, second = barred[owners[one]], barred[owners[other]]
            before = (first >> cards[one] & 1) + (second >> cards[other] & 1)
            after = (first >> cards[other] & 1) + (second >> cards[one] & 1)
            if after <= before:
                cards[one], cards[other] = cards[other], cards[one]


@kernel
def fill_hands(cards: Ints, owners: Ints, state: Ints) -> None:
    for at in range(len(cards)):
        if owners[at] != STOCK:
            add_to(state, HANDS + owners[at], cards[at])
