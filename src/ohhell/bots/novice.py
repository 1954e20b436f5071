"""`novice`: a child who has just learned. It sees its hand and the trick, and forgets the rest."""

from random import Random

from ohhell.core.cards import HIGH_JOKER, RANKS, SUITS, Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move

ABSENT_MINDED = 0.15
"""How often it leads any card of the right sort, rather than the best."""


def choose(position: Position, rng: Random) -> Move:
    if position.phase == "naming":
        return max(
            SUITS,
            key=lambda suit: sum(10 + card.rank for card in position.hand if card.suit == suit),
        )
    if position.phase == "bidding":
        hope = sum(_hope(card, position) for card in position.hand) + rng.uniform(-0.25, 0.25)
        hope += position.is_blind * position.cards / position.players
        return min(position.legal, key=lambda bid: abs(int(bid) - hope))
    cards = sorted(
        map(Card, position.legal),
        key=lambda card: (card.suit == position.trump or card == HIGH_JOKER, card.rank),
    )
    wants_trick = position.bids[position.seat] != position.taken[position.seat]
    if not position.trick.plays:
        best_first = cards[::-1] if wants_trick else cards
        return (
            rng.choice(best_first[: len(cards) // 2])
            if rng.random() < ABSENT_MINDED
            else best_first[0]
        )
    winners = [card for card in cards if position.trick.taken_by(card)]
    losers = [card for card in cards if card not in winners]
    if wants_trick:
        return winners[-1] if winners else cards[0]
    return losers[-1] if losers else cards[0]


def _hope(card: Card, position: Position) -> float:
    """High cards and trumps look like tricks, and less so at a big table."""
    if card.is_joker:
        return float(card == HIGH_JOKER)
    lowest = position.rules.lowest_rank(position.players)
    height = (card.rank - lowest + 1) / (len(RANKS) - lowest)
    if card.suit == position.trump:
        return float(height ** ((position.players - 1) / 4))
    return float(height ** (1.5 * position.players - 2)) * (0.7 if position.trump else 0.9)
