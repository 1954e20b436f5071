"""Deals of the unseen cards, and models of the rivals, that together explain the bids and plays.

A seat's moves depend on its own hand alone, so the hands are settled one seat at a time, each from
the cards that the likely hands before it leave. A deal drawn whole would seldom fit everyone.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import uniform
from ohhell.engine.kernels.compiled import Doubles, Ints, inlined, kernel
from ohhell.engine.kernels.piles import joined, with_card
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import HANDS, MOST_SEATS, SPARES, TO_MOVE, copy
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import Network, Workspace, drawn
from ohhell.engine.rivals.beliefs import Beliefs
from ohhell.engine.rivals.models import LEANINGS, MODELS, THRIFTY, weigh_models
from ohhell.engine.search.unseen import Unseen, stir

AT_ITS_BEST = -1
"""In place of a model: the seat makes the network's first choice."""
BAR = 1.5
"""A hand below this many times the usual weight is dropped, or by chance raised to it: no bias."""
MOST_TRIES = 12
"""For each deal that is wanted."""
_GOLDEN = (5**0.5 - 1) / 2


class Deals(NamedTuple):
    """A row for each deal."""

    cards: Ints
    """In the order of `Unseen.owners`."""
    companies: Ints
    models: Ints
    """By seat."""
    weights: Doubles

    @property
    def simple(self) -> Doubles:
        """By seat, the chance that it does not play as the network would."""
        chances: Doubles = self.weights @ (self.models >= THRIFTY * LEANINGS) / self.weights.sum()
        return chances


class _Evidence(NamedTuple):
    """One seat's moves, and the round as it stood before each."""

    seat: int
    states: Ints
    moves: Ints
    usual: Doubles
    """By move, the sum of the weights that the hands tried had after it."""
    priors: Doubles
    """By company and model."""
    weights: Doubles
    """Room for those of the models."""


@inlined
def _hand_of(unseen: Unseen, seat: int) -> tuple[int, int]:
    kinds = spares = 0
    for at in range(len(unseen.cards)):
        if unseen.owners[at] == seat:
            kinds, spares = with_card(kinds, spares, unseen.cards[at])
    return kinds, spares


@kernel
def _deal_evenly(unseen: Unseen, places: Ints, rows: Ints) -> None:
    for row in rows:
        stir(unseen, places, 3)
        for at in range(len(row)):
            row[at] = unseen.cards[at]


@kernel
def _draw_models(beliefs: Beliefs, me: int, rng: Ints, companies: Ints, models: Ints) -> None:
    for row, company in enumerate(companies):
        for seat in range(beliefs.models.shape[1]):
            model = drawn(beliefs.models[company, seat], MODELS, rng)
            models[row, seat] = AT_ITS_BEST if seat == me else model


@inlined
def _explain(
    network: Network,
    evidence: _Evidence,
    hand: tuple[int, int],
    tries: int,
    bar: float,
    aims: Aims,
    workspace: Workspace,
    state: Ints,
    rng: Ints,
) -> float:
    """The hand's weight, or 0 if it is dropped. It leaves each model's share in `evidence`."""
    weight, pile = 1.0, HANDS + evidence.seat
    for turn, move in enumerate(evidence.moves):
        copy(evidence.states[turn], state)
        state[pile], state[pile + SPARES] = joined(state[pile], state[pile + SPARES], *hand)
        if legal_moves(state) != 1 << move:
            chance = weigh_models(network, state, move, aims, workspace, evidence.weights)
            weight *= chance
            for model in range(MODELS):
                evidence.weights[model] /= chance
        # Weights shrink with every move, so each is held against the usual one at this point.
        evidence.usual[turn] += weight
        least = bar * evidence.usual[turn] / tries
        if weight < least:
            if uniform(rng) * least >= weight:
                return 0.0
            weight = least
    return weight


@kernel
def _settle(
    network: Network,
    unseen: Unseen,
    places: Ints,
    evidence: _Evidence,
    earlier: Deals,
    picks: Ints,
    aims: Aims,
    workspace: Workspace,
    state: Ints,
    kept: Deals,
) -> int:
    """Redeal `places` in the picked rows of `earlier`, and keep those that explain the evidence."""
    count = 0
    for tries, pick in enumerate(picks, 1):
        for at in range(len(unseen.cards)):
            unseen.cards[at] = earlier.cards[pick, at]
        stir(unseen, places, 2)
        for model in range(MODELS):
            evidence.weights[model] = evidence.priors[earlier.companies[pick], model]
        hand, bar = _hand_of(unseen, evidence.seat), BAR if count else 0.0
        weight = _explain(network, evidence, hand, tries, bar, aims, workspace, state, unseen.rng)
        if not weight:
            continue
        for at in range(len(unseen.cards)):
            kept.cards[count, at] = unseen.cards[at]
        for seat in range(MOST_SEATS):
            kept.models[count, seat] = earlier.models[pick, seat]
        kept.models[count, evidence.seat] = drawn(evidence.weights, MODELS, unseen.rng)
        kept.companies[count], kept.weights[count] = earlier.companies[pick], weight
        count += 1
        if count == len(kept.weights):
            break
    return count


def _picks(weights: Doubles, count: int, rng: Ints) -> Ints:
    """Rows in proportion to their weights, spread so evenly that any first part of them is too."""
    bounds = weights.cumsum()
    spots = (np.arange(count) * _GOLDEN + uniform(rng)) % 1 * bounds[-1]
    return np.asarray(bounds.searchsorted(spots), np.int64)


def likely_deals(
    network: Network, unseen: Unseen, me: int, aims: Aims, beliefs: Beliefs, wanted: int
) -> Deals:
    """At least one deal, and up to `wanted`."""
    states, workspace = unseen.states()[:-1], Workspace.blank()

    def room() -> Deals:
        cards, models = (np.zeros((wanted, n), np.int64) for n in (len(unseen.cards), MOST_SEATS))
        return Deals(cards, np.zeros(wanted, np.int64), models, np.ones(wanted))

    deals, places = room(), np.arange(len(unseen.cards), dtype=np.int64)
    _deal_evenly(unseen, places, deals.cards)
    deals.companies[:] = np.sort(_picks(beliefs.companies, wanted, unseen.rng))
    _draw_models(beliefs, me, unseen.rng, deals.companies, deals.models)
    for seat in sorted(set(states[:, TO_MOVE].tolist()) - {me}):
        turns, priors = states[:, TO_MOVE] == seat, beliefs.models[:, seat].copy()
        usual, shares = np.zeros(turns.sum()), np.zeros(MODELS)
        evidence = _Evidence(seat, states[turns], unseen.moves[turns], usual, priors, shares)
        picks, kept = _picks(deals.weights, MOST_TRIES * wanted, unseen.rng), room()
        state = states[0].copy()
        count = _settle(
            network, unseen, places, evidence, deals, picks, aims, workspace, state, kept
        )
        deals = Deals._make(each[:count] for each in kept)
        places = places[unseen.owners[places] != seat]
    return deals
