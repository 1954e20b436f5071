"""`steady`: instant rules of thumb.

Each card has a chance of winning when it is wanted to, and a smaller one when it is not. Together
they give the fewest and the most tricks that a hand can take, and a bid between them is made.
"""

from collections.abc import Sequence
from random import Random

from ohhell.bots.counting import Count, Prospect
from ohhell.bots.streaks import own_points
from ohhell.core.cards import SUITS, Card, without
from ohhell.core.copying import changed
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import UNNAMED, Move
from ohhell.core.play.trick import Play
from ohhell.odds import has_exact_odds, odds_in

LISTEN = 0.35  # How much of the gap between the tricks left and the tricks wanted falls to us.
LEAST_DOUBT = 0.3  # Keeps a hand with few cards in doubt from being swayed too far.
SLIP = 0.4  # How often a card that could go either way goes the wrong way.


def choose(position: Position, rng: Random) -> Move:
    if position.phase == "playing":
        return _best_card(position)
    if position.phase == "naming" and position.dealer_names:
        return max(SUITS, key=lambda suit: max(_bid_values(position, suit)))
    if position.phase == "naming":
        bid = position.bids[position.seat] or 0
        return max(SUITS, key=lambda suit: _bid_values(position, suit)[bid])
    if has_exact_odds(position):
        return odds_in(position).bid
    if position.trump != UNNAMED:
        values = _bid_values(position, position.trump)
    else:
        values = _bid_values_before_naming(position)
    return max(position.legal, key=lambda bid: values[int(bid)])


def _bid_values_before_naming(position: Position) -> list[float]:
    """A bid that looks like the highest picks the best trump; any other meets each alike."""
    by_suit = zip(*(_bid_values(position, suit) for suit in SUITS), strict=True)
    to_beat = max(position.cards / position.players, *(bid or 0 for bid in position.bids))
    return [
        max(each) if bid > to_beat else sum(each) / len(each) for bid, each in enumerate(by_suit)
    ]


def _bid_values(position: Position, trump: str | None) -> list[float]:
    """The expected points of each bid."""
    if position.on_forehead:
        prospects = [Prospect(*[forehead_chance(position, trump)] * 2)]
    elif position.hands_are_hidden:
        fair_share = 1 / position.players
        prospects = [Prospect(0.7 * fair_share, 1.3 * fair_share)] * position.cards
    else:
        prospects = after_listening(Count(position, trump).prospects(position.hand), position, 0)
    fewest, most = _trick_ranges(prospects)
    return [_worth(row, bid, fewest, most) for bid, row in enumerate(own_points(position))]


def forehead_chance(position: Position, trump: str | None) -> float:
    """That the hidden card wins, going by the cards alone."""
    seats = [(position.first_leader + step) % position.players for step in range(position.players)]
    trick_of = changed(position, trump=trump).trick_of
    wins = sum(
        trick_of(tuple(Play(seat, (*position.shown[seat], mine)[0]) for seat in seats)).winner
        == position.seat
        for mine in position.unseen
    )
    return wins / len(position.unseen)


def _best_card(position: Position) -> Card:
    count = Count(position, position.trump)
    bid, taken = position.bids[position.seat] or 0, position.taken[position.seat]
    legal = [Card(card) for card in position.legal]
    if bid - taken == position.tricks_left and not position.trick.plays:
        # With no trick to spare, the surest winner goes first, and draws the cards that threaten.
        return max(legal, key=lambda card: (count.wins_now(card), card.rank))

    # With no trump, a trick that is let go seldom comes round again.
    eager, payoffs = bid > taken and not position.trump, own_points(position)[bid]

    def value(card: Card) -> tuple[float, float, int]:
        worth = _card_worth(position, count, card, payoffs)
        # Between equals, keep high cards while tricks are wanted, and shed them once they are not.
        rank = card.rank * (1 if bid == taken else -1)
        return count.wins_now(card) if eager else 0, round(worth, 9), rank

    return max(legal, key=value)


def _card_worth(position: Position, count: Count, card: Card, payoffs: Sequence[int]) -> float:
    """What playing a card is worth, where `payoffs[n]` is paid for ending on n tricks."""
    taken = position.taken[position.seat]
    need = (position.bids[position.seat] or 0) - taken
    rest = count.prospects(without(position.hand, [card]))
    chance = count.wins_now(card)
    fewest, most = _trick_ranges(after_listening(rest, position, chance))
    won = _worth(payoffs[taken + 1 :], need - 1, fewest, most)
    return chance * won + (1 - chance) * _worth(payoffs[taken:], need, fewest, most)


def after_listening(
    prospects: list[Prospect], position: Position, in_hand: float
) -> list[Prospect]:
    """Cards win less often when the others have bid high, and more often when they bid low."""
    mine = in_hand + sum(must + can for must, can in prospects) / 2
    fair_share = (position.tricks_left - mine) / (position.players - 1)
    wanted = sum(
        fair_share if bid is None else max(bid - position.taken[seat], 0)
        for seat, bid in enumerate(position.bids)
        if seat != position.seat
    )
    doubt = sum(chance * (1 - chance) for prospect in prospects for chance in prospect) / 2
    shift = LISTEN * (position.tricks_left - mine - wanted) / (doubt + LEAST_DOUBT)
    shift = max(-1.0, min(1.0, shift))
    return [
        Prospect(*(chance + shift * chance * (1 - chance) for chance in prospect))
        for prospect in prospects
    ]


def _trick_ranges(prospects: Sequence[Prospect]) -> tuple[list[float], list[float]]:
    """The chance of each number of tricks, when playing for as few and for as many as can be."""
    fewest, most = [1.0], [1.0]
    for must, can in map(with_slips, prospects):
        fewest, most = _one_more(fewest, must), _one_more(most, can)
    return fewest, most


def with_slips(prospect: Prospect) -> Prospect:
    slip = SLIP * (prospect.can - prospect.must)
    return Prospect(prospect.must + slip, prospect.can - slip)


def _one_more(chances: list[float], win: float) -> list[float]:
    return [
        same * (1 - win) + one_less * win
        for same, one_less in zip([*chances, 0.0], [0.0, *chances], strict=True)
    ]


def _worth(points: Sequence[int], need: int, fewest: list[float], most: list[float]) -> float:
    """The expected points of playing for `need` more tricks, where `points[n]` pays for n more."""
    if not 0 <= need < len(most):
        return max(
            sum(chance * score for chance, score in zip(chances, points, strict=False))
            for chances in (fewest, most)
        )
    outcomes = [*most[:need], 0.0, *fewest[need + 1 :]]
    outcomes[need] = 1 - sum(outcomes)
    return sum(chance * score for chance, score in zip(outcomes, points, strict=False))
