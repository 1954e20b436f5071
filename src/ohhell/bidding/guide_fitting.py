"""What each card is worth, by least squares on the bids that `expert` makes among its equals.

Its bids make a better guide than its tricks do: the likeliest number of tricks is not the mean.
"""

from collections.abc import Callable
from random import Random

import numpy as np

from ohhell.bidding.guide import HANDS, TENTHS, TERMS, Guide, GuideRow, GuideTerm, bid_for, guide_of
from ohhell.bidding.guide_question import GuideQuestion, GuideRound
from ohhell.bots.expert import network
from ohhell.core.cards import MOST_JOKERS, SUITED, Card
from ohhell.core.play.tabletop import Tabletop, before_the_bids
from ohhell.core.rules import Rules
from ohhell.engine.kernels.compiled import Doubles, Ints
from ohhell.engine.kernels.translate import mask_of, pile_of
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.par import play_deals

_Z_95 = 1.96


def fit_guide(question: GuideQuestion, on_row: Callable[[], None] = lambda: None) -> Guide:
    rows = []
    for kind in question.rounds:
        rows.append(_row(question.rules, kind))
        on_row()
    return guide_of(question.rules, rows)


def _row(rules: Rules, kind: GuideRound) -> GuideRow:
    players, cards, trumps = kind
    rng = Random(f"guide {players} {cards}")  # So that a row is the same on every page.
    rounds = [before_the_bids(rules, players, cards, trumps.suit, up) for up in trumps.turned]
    deals = -(-HANDS // (players * len(rounds)))
    played = [play_deals(network(SHIPPED), each, deals, rng.getrandbits(62)) for each in rounds]
    hands, spares, bids, _ = map(np.concatenate, zip(*played, strict=True))

    every_count = np.array(
        [_counts(term, hands, spares, rounds[0]).ravel() for term in TERMS], float
    )
    counted = _independent(every_count)
    counts, wanted = every_count[counted].T, TENTHS * bids.ravel()
    inverse = np.linalg.inv(counts.T @ counts)
    fitted = inverse @ (counts.T @ wanted)
    misses = counts * (wanted - counts @ fitted)[:, None]
    variances = np.diag(inverse @ (misses.T @ misses) @ inverse)  # White's: the spread varies.

    values = np.rint(fitted)
    values[0] += np.rint((wanted - counts @ values).mean())  # The start makes up for the rounding.
    guided = np.array([min(bid_for(int(tenths)), cards) for tenths in counts @ values])
    by_term = dict(zip(counted, map(int, values), strict=True))
    return GuideRow(
        players,
        cards,
        trumps.is_a_suit,
        values=[by_term.get(at) for at in range(len(TERMS))],
        error=round(_Z_95 * float(np.sqrt(abs(variances).max())), 2),
        agrees=round(float((guided == bids.ravel()).mean()), 3),
    )


def _counts(term: GuideTerm, hands: Ints, spares: Ints, round_: Tabletop) -> Ints:
    """By deal and seat."""
    counts = np.zeros_like(hands)
    if term.kind == "start":
        counts[:] = 1
    elif term.kind == "lead":
        counts[:, round_.first_leader] = round_.rules.first_lead != "highest-bidder"
    elif term.kind == "joker":
        kinds, more = pile_of([Card(term.ranks)] * MOST_JOKERS)
        counts[:] = np.bitwise_count(hands & kinds) + np.bitwise_count(spares & more)
    else:
        cards = (card for card in SUITED if (card.suit == round_.trump) == (term.kind == "trump"))
        mask = np.int64(mask_of(card for card in cards if card[0] in term.ranks))
        counts[:] = np.bitwise_count(hands & mask) + np.bitwise_count(spares & mask)
    return counts


def _independent(counts: Doubles) -> list[int]:
    """The terms that those before do not settle. So a stripped deck's lowest cards add nothing."""
    products, kept = counts @ counts.T, list[int]()
    for term in range(len(counts)):
        if np.linalg.matrix_rank(products[np.ix_(tried := [*kept, term], tried)]) == len(tried):
            kept = tried
    return kept
