"""Thousands of rounds, stepped in one call on the engine."""

import numpy as np
from numpy.typing import ArrayLike

from ohhell.adapters.actions import check_has_actions
from ohhell.core import fields
from ohhell.core.errors import IllegalMove, InvalidRules, OhHellError
from ohhell.core.play.deal import fixed_trump
from ohhell.core.play.tabletop import before_the_bids
from ohhell.core.rules import Rules
from ohhell.engine.kernels import stepping
from ohhell.engine.kernels.compiled import Ints
from ohhell.engine.kernels.state import STATE_SIZE
from ohhell.engine.kernels.stepping import ACTIONS, Steps
from ohhell.engine.kernels.translate import opening
from ohhell.text.message import Message

__all__ = ["Batch", "Steps"]

MOST_ROUNDS = 1_000_000


class Batch:
    """`size` rounds of `cards` cards. The last seat deals, and each is dealt again as it ends.

    Trump is settled as in the first round of a game under `rules`.
    """

    def __init__(
        self, size: int, rules: Rules | None = None, players: int = 4, cards: int = 10
    ) -> None:
        rules = rules or Rules()
        rules.check_players(players)
        check_has_actions(rules)
        if rules.blind_rounds or rules.multipliers or rules.streak.length:
            raise InvalidRules(
                Message(
                    "batch_has_single_rounds",
                    "A batch plays each round by itself, so it has no blind rounds, multipliers "
                    "or streaks. Use oh_hell_v0 for those.",
                )
            )
        with fields.reported_as(InvalidRules):
            self._size = fields.whole(size, "size", 1, MOST_ROUNDS)
            fields.whole(cards, "cards", 1, rules.most_cards(players))
        way = rules.trump_choice([], cards, rules.top_cards(players))
        if way == "turned" and rules.deals_whole_deck(players, cards):
            way = rules.no_card_left
        if way == "dealers-card" or rules.on_forehead(cards):
            raise InvalidRules(
                Message(
                    "batch_shows_no_card",
                    "A batch shows no card in another's hand. Use oh_hell_v0 for that.",
                )
            )
        by_chance = {"turned": stepping.TURN_A_CARD, "cut": stepping.ANY_SUIT}
        self._trump_by = by_chance.get(way, stepping.AS_GIVEN)
        trump = None if way in by_chance else fixed_trump(way)
        table = before_the_bids(rules, players, cards, trump)
        self._start, self._players = opening(table), players
        self._points = np.array(rules.scoring.table(cards), np.float32)
        self._states = np.zeros((size, STATE_SIZE), np.int64)
        self._seen = np.zeros((size, stepping.KINDS_OF_SEEN, players), np.int64)
        self._legal: stepping.Bytes | None = None

    def reset(self, seed: int | None = None) -> Steps:
        """Deal every round afresh. The same seed and actions give the same steps."""
        self._rng = np.random.default_rng(seed).integers(1 << 62, size=1)
        return self._step(np.zeros(0, np.int64))

    def step(self, actions: ArrayLike) -> Steps:
        """Make one action in each round. If any is illegal, none is made."""
        if self._legal is None:
            raise OhHellError(Message("batch_not_reset", "Call reset() before step()."))
        chosen = np.asarray(actions)
        if chosen.shape != (self._size,) or chosen.dtype.kind not in "iu":
            raise IllegalMove(
                Message(
                    "batch_needs_every_action",
                    "Give {size} whole numbers, one action for each round.",
                    size=self._size,
                )
            )
        in_range = chosen.astype(np.int64).clip(0, ACTIONS - 1)
        allowed = (in_range == chosen) & (self._legal[np.arange(self._size), in_range] == 1)
        if not allowed.all():
            at = int(allowed.argmin())
            raise IllegalMove(
                Message(
                    "batch_illegal_action",
                    "Action {action} is not legal in round {round} of the batch.",
                    action=int(chosen[at]),
                    round=at,
                )
            )
        return self._step(in_range)

    def _step(self, actions: Ints) -> Steps:
        size, players = self._size, self._players
        steps = Steps(
            observations=np.empty((size, stepping.observation_size(players)), np.int8),
            action_masks=np.zeros((size, ACTIONS), np.int8),
            to_move=np.empty(size, np.int64),
            rewards=np.zeros((size, players), np.float32),
            done=np.empty(size, np.bool_),
        )
        rules = self._start, self._trump_by, self._points
        stepping.step_all(*rules, self._rng, self._states, self._seen, actions, steps)
        self._legal = steps.action_masks.copy()
        return steps
