"""Deals of the unseen cards that explain the others' bids and plays.

A seat's moves depend on its own hand alone, so the hands are settled one seat at a time, each from
the cards that the likely hands before it leave. A deal drawn whole would seldom fit everyone.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import uniform
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import HANDS, MOST_SEATS, TO_MOVE, copy, legal_moves
from ohhell.engine.network.forward_pass import Workspace, to_chances
from ohhell.engine.network.rounded import Rounded, rounded_pass
from ohhell.engine.search.unseen import Unseen, stir

DOUBT = 0.003
"""The least that any move can count against a hand, since the others may not play as we would."""
SOFTNESS = 0.2
"""On the logits. Other players often make a move that the network would all but never make."""
BAR = 1.5
"""A hand below this many times the usual weight is dropped, or by chance raised to it: no bias."""
MOST_TRIES = 12
"""For each deal that is wanted."""
_GOLDEN = (5**0.5 - 1) / 2


class Deals(NamedTuple):
    cards: Ints
    """A row for each deal, in the order of `Unseen.owners`."""
    weights: Doubles


class _Evidence(NamedTuple):
    """One seat's moves, and the round as it stood before each."""

    seat: int
    states: Ints
    moves: Ints
    usual: Doubles
    """By move, the sum of the weights that the hands tried had after it."""


@inlined
def _likelihood(workspace: Workspace, count: int, move: int) -> float:
    for index in range(count):
        workspace.logits[index] *= SOFTNESS
    to_chances(workspace, count)
    for index in range(count):
        if workspace.moves[index] == move:
            return DOUBT + (1 - DOUBT) * float(workspace.logits[index])
    return DOUBT


@inlined
def _hand_of(unseen: Unseen, seat: int) -> int:
    hand = 0
    for at in range(len(unseen.cards)):
        hand |= (unseen.owners[at] == seat) << unseen.cards[at]
    return hand


@kernel
def _deal_evenly(unseen: Unseen, places: Ints, rows: Ints) -> None:
    for row in rows:
        stir(unseen, places, 3)
        for at in range(len(row)):
            row[at] = unseen.cards[at]


@kernel
def _settle(
    network: Rounded,
    unseen: Unseen,
    places: Ints,
    evidence: _Evidence,
    earlier: Ints,
    picks: Ints,
    stakes: Floats,
    threats: Floats,
    workspace: Workspace,
    state: Ints,
    kept: Deals,
) -> int:
    """Redeal `places` in the picked rows of `earlier`, and keep those that explain the evidence."""
    count = 0
    for tries, pick in enumerate(picks, 1):
        for at in range(len(unseen.cards)):
            unseen.cards[at] = earlier[pick, at]
        stir(unseen, places, 2)
        hand, weight = _hand_of(unseen, evidence.seat), 1.0
        for turn, move in enumerate(evidence.moves):
            copy(evidence.states[turn], state)
            state[HANDS + evidence.seat] |= hand
            if legal_moves(state) != 1 << move:
                choices = rounded_pass(network, state, stakes, threats, workspace)
                weight *= _likelihood(workspace, choices, move)
            # Weights shrink with every move, so each is held against the usual one at this point.
            evidence.usual[turn] += weight
            least = BAR * evidence.usual[turn] / tries
            if weight < least and count:
                weight = least if uniform(unseen.rng) * least < weight else 0.0
            if not weight:
                break
        if weight:
            for at in range(len(unseen.cards)):
                kept.cards[count, at] = unseen.cards[at]
            kept.weights[count] = weight
            count += 1
            if count == len(kept.weights):
                break
    return count


def _picks(weights: Doubles, count: int) -> Ints:
    """Rows in proportion to their weights, spread so evenly that any first part of them is too."""
    bounds = weights.cumsum()
    picks: Ints = bounds.searchsorted(np.arange(1, count + 1) * _GOLDEN % 1 * bounds[-1])
    return picks


def likely_deals(network: Rounded, unseen: Unseen, me: int, stakes: Floats, wanted: int) -> Deals:
    """At least one deal, and up to `wanted`."""
    states, alike = unseen.states()[:-1], np.ones(MOST_SEATS, np.float32)
    workspace = Workspace.blank()

    def room() -> Deals:
        return Deals(np.empty((wanted, len(unseen.cards)), np.int64), np.ones(wanted))

    deals, places = room(), np.arange(len(unseen.cards))
    _deal_evenly(unseen, places, deals.cards)
    for seat in sorted(set(states[:, TO_MOVE].tolist()) - {me}):
        turns = states[:, TO_MOVE] == seat
        evidence = _Evidence(seat, states[turns], unseen.moves[turns], np.zeros(turns.sum()))
        picks, kept, state = _picks(deals.weights, MOST_TRIES * wanted), room(), states[0].copy()
        count = _settle(
            network,
            unseen,
            places,
            evidence,
            deals.cards,
            picks,
            stakes,
            alike,
            workspace,
            state,
            kept,
        )
        deals = Deals(kept.cards[:count], kept.weights[:count])
        places = places[unseen.owners[places] != seat]
    return deals
