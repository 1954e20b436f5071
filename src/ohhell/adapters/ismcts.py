"""OpenSpiel's information-set search, made honest.

Its own resampler for this game keeps something of the real hands. Here it never meets them: every
state that it searches, the first included, is dealt afresh from a position.
"""

from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from ohhell.adapters.actions import ACTION_OF, MOVES
from ohhell.bots import Bot, seeded
from ohhell.core.cards import SUITED
from ohhell.core.errors import OhHellError
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.rules import Rules
from ohhell.engine.kernels.translate import CODE
from ohhell.engine.search.unseen import Unseen
from ohhell.text.message import Message

EXPLORATION = 10.0
"""On the scale of the rewards: a made bid is worth ten."""
_FIXED = (
    "bidding",
    "hook",
    "hook_from",
    "first_lead",
    "break_trump",
    "must_trump",
    "must_beat",
    "forehead",
    "blind_rounds",
    "decks",
    "high_jokers",
    "low_jokers",
    "deck_size",
    "deck",
    "multipliers",
    "streak",
    "scoring",
)


class _Rollouts:
    """One random playout from each leaf. OpenSpiel's own draws each move slowly, through NumPy."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def evaluate(self, state: Any) -> Any:
        state = state.clone()
        while not state.is_terminal():
            state.apply_action(self._rng.choice(state.legal_actions()))
        return np.array(state.returns())

    def prior(self, state: Any) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def ismcts_bot(simulations: int, seed: int) -> AbstractContextManager[Bot]:
    return nullcontext(seeded(partial(_choose, simulations), seed))


def _choose(simulations: int, position: Position, rng: Random) -> Move:
    usual = all(getattr(position.rules, key) == getattr(Rules, key) for key in _FIXED)
    if not (usual and position.turned and 3 <= position.players <= 7):
        raise OhHellError(
            Message(
                "ismcts_rules",
                "ismcts plays only the family rules, with 3 to 7 players and a turned card.",
            )
        )
    game, unseen = _game(position.players, position.cards), Unseen.of(position, rng.getrandbits(62))
    chance = np.random.RandomState(rng.getrandbits(32))
    evaluator = _Rollouts(rng)
    search = ismcts.ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=chance)
    search.set_resampler(lambda state, player: _dealt_afresh(game, position, unseen))
    return MOVES[int(search.step(_dealt_afresh(game, position, unseen)))]


@cache
def _game(players: int, cards: int) -> Any:
    return pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": cards})


def _dealt_afresh(game: Any, position: Position, unseen: Unseen) -> Any:
    hands = [
        [action for action, card in enumerate(SUITED) if hand >> CODE[card] & 1]
        for hand in unseen.redealt()[: position.players]
    ]
    bids = (bid for seat in position.bidding_order if (bid := position.bids[seat]) is not None)
    state = game.new_initial_state()
    for action in (
        position.cards,
        position.dealer,
        *(card for once_round in zip(*hands, strict=True) for card in once_round),
        SUITED.index(position.turned),
        *(ACTION_OF[bid] for bid in bids),
        *(ACTION_OF[card] for _, card in position.plays),
    ):
        state.apply_action(action)
    return state
