"""Rounds that the network plays against itself, written down to learn from."""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import below, lowest, uniform
from ohhell.engine.kernels.compiled import Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import (
    BIDS,
    MOST_SEATS,
    OVER,
    PHASE,
    PLAYERS,
    STATE_SIZE,
    TAKEN,
    TO_MOVE,
    copy,
    deal,
    legal_moves,
    make_move,
)  # fmt: skip
from ohhell.engine.network.features import MOST_ACTIVE, OUTPUTS, VALUE
from ohhell.engine.network.forward_pass import (
    FIRST,
    Network,
    Workspace,
    add_rows,
    forward_pass,
    output,
    to_chances,
)

LONGEST_ROUND = 64
TRACE = 0.8
"""How far a move is judged by the final score, rather than by how things look at its next turn."""


class Lessons(NamedTuple):
    """Kinds of round to practise: an opening, a scoring table, and the rivals' weights."""

    openings: Ints
    stakes: Floats
    threats: Floats


class Experience(NamedTuple):
    """A row for each decision."""

    active: Ints
    values: Floats
    features: Ints
    barred: Floats
    """By output: 0 for a legal move, and very negative for the rest."""
    chosen: Ints
    chance: Floats
    seat: Ints
    advantage: Floats
    target: Floats
    """What the value output should have been."""
    par: Floats
    """The score for making the bid, from which the value output counts."""

    @classmethod
    def blank(cls, decisions: int) -> "Experience":
        rows = decisions + LONGEST_ROUND

        def ints(*width: int) -> Ints:
            return np.zeros((rows, *width), np.int64)

        def floats(*width: int) -> Floats:
            return np.zeros((rows, *width), np.float32)

        return cls(
            active=ints(MOST_ACTIVE),
            values=floats(MOST_ACTIVE),
            features=ints(),
            barred=floats(OUTPUTS),
            chosen=ints(),
            chance=floats(),
            seat=ints(),
            advantage=floats(),
            target=floats(),
            par=floats(),
        )


@inlined
def _margin(scores: Floats, threats: Floats, players: int, seat: int) -> float:
    """A seat's score less the weighted average of its rivals'."""
    rivals = weight = 0.0
    for other in range(players):
        if other != seat:
            rivals += threats[other] * scores[other]
            weight += threats[other]
    return scores[seat] - rivals / weight  # type: ignore[no-any-return]


@inlined
def _draw_move(
    workspace: Workspace, moves: int, features: int, rng: Ints, seen: Experience, row: int
) -> int:
    to_chances(workspace, moves)
    index, left = 0, uniform(rng) - workspace.logits[0]
    while left > 0 and index < moves - 1:
        index += 1
        left -= workspace.logits[index]
    for at in range(features):
        seen.active[row, at], seen.values[row, at] = workspace.active[at], workspace.values[at]
    for at in range(OUTPUTS):
        seen.barred[row, at] = -1e4
    for at in range(moves):
        seen.barred[row, workspace.outputs[at]] = 0
    seen.features[row], seen.chosen[row] = features, workspace.outputs[index]
    seen.chance[row] = workspace.logits[index]
    return workspace.moves[index]  # type: ignore[no-any-return]


@kernel
def _play_round(
    network: Network,
    state: Ints,
    stakes: Floats,
    threats: Floats,
    workspace: Workspace,
    rng: Ints,
    hopes: Floats,
    seen: Experience,
    first: int,
) -> int:
    """Each seat's hope for its own score knows its own hand, so together they see past the luck."""
    row, players, judged = first, state[PLAYERS], 0
    while state[PHASE] != OVER:
        legal, seat = legal_moves(state), state[TO_MOVE]
        if legal & (legal - 1) == 0:
            make_move(state, lowest(legal))
            continue
        moves, features = forward_pass(network, state, stakes, threats, workspace)
        bid = max(state[BIDS + seat], 0)
        seen.seat[row], seen.par[row] = seat, stakes[bid, bid]
        hope = seen.par[row] + output(network, workspace, VALUE)
        judged |= 1 << seat
        for other in range(players):
            if other == seat or not judged >> other & 1:
                hopes[0, other] = hope
        seen.target[row], seen.advantage[row] = hope, _margin(hopes[0], threats, players, seat)
        make_move(state, _draw_move(workspace, moves, features, rng, seen, row))
        row += 1

    own, margin = hopes[0], hopes[1]
    for seat in range(players):
        own[seat] = stakes[state[BIDS + seat], state[TAKEN + seat]]
    for seat in range(players):
        margin[seat] = _margin(own, threats, players, seat)
    for back in range(row - 1, first - 1, -1):
        seat, hope, hoped_margin = seen.seat[back], seen.target[back], seen.advantage[back]
        seen.target[back], seen.advantage[back] = (
            own[seat] - seen.par[back],
            margin[seat] - hoped_margin,
        )
        own[seat] += (1 - TRACE) * (hope - own[seat])
        margin[seat] += (1 - TRACE) * (hoped_margin - margin[seat])
    return row


@kernel
def _practise(
    network: Network,
    lessons: Lessons,
    state: Ints,
    workspace: Workspace,
    rng: Ints,
    hopes: Floats,
    seen: Experience,
) -> tuple[int, float]:
    row = deals = bids = made = 0
    while row < len(seen.seat) - LONGEST_ROUND:
        lesson = below(rng, len(lessons.openings))
        copy(lessons.openings[lesson], state)
        deal(state, rng)
        stakes, threats = lessons.stakes[lesson], lessons.threats[lesson]
        row = _play_round(network, state, stakes, threats, workspace, rng, hopes, seen, row)
        deals += 1
        for seat in range(state[PLAYERS]):
            bids += 1
            made += state[BIDS + seat] == state[TAKEN + seat]
    return deals, made / bids


def practise(network: Network, lessons: Lessons, seed: int, seen: Experience) -> tuple[int, float]:
    """Fill `seen` with decisions. Gives the deals that it took, and the share of bids made."""
    state, hopes = np.zeros(STATE_SIZE, np.int64), np.zeros((2, MOST_SEATS), np.float32)
    return _practise(network, lessons, state, Workspace.blank(), np.array([seed]), hopes, seen)


@kernel
def first_layer(weights: Floats, seen: Experience, rows: Ints, sums: Floats) -> None:
    for at, row in enumerate(rows):
        add_rows(weights, seen.active[row], seen.values[row], seen.features[row], sums[at], FIRST)


@kernel
def first_layer_gradient(upstream: Floats, seen: Experience, rows: Ints, gradient: Floats) -> None:
    for at, row in enumerate(rows):
        source = upstream[at]
        for index in range(seen.features[row]):
            target, value = gradient[seen.active[row, index]], seen.values[row, index]
            for unit in range(FIRST):
                target[unit] += value * source[unit]
