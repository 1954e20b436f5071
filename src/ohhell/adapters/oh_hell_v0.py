"""A whole game under any rules, as a PettingZoo AEC environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from ohhell.adapters.actions import ACTION_OF, MOVES, check_has_actions
from ohhell.adapters.observations import observation_of
from ohhell.core import fields
from ohhell.core.errors import IllegalMove
from ohhell.core.fields import MOST_POINTS
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.rules import Rules
from ohhell.engine.kernels import stepping
from ohhell.text.message import Message

__all__ = ["env", "raw_env"]

_AN_ACTION = Message("an_action", "An action")


def env(rules: Rules | str = "family", players: int = 4, render_mode: str | None = None) -> Any:
    """The environment, in PettingZoo's check on the order of calls. `rules` may name a preset."""
    return wrappers.OrderEnforcingWrapper(raw_env(rules, players, render_mode))


class raw_env(AECEnv):  # type: ignore[misc]  # noqa: N801
    """Each agent's reward is its points, given as each round ends."""

    metadata: ClassVar = {
        "name": "oh_hell_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Rules | str = "family", players: int = 4, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self._rules = Rules.preset(rules) if isinstance(rules, str) else rules
        self._rules.check_players(players)
        check_has_actions(self._rules)
        self.render_mode, self._rng = render_mode, Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = stepping.observation_size(players) + players + 1

        def observations() -> Any:
            numbers = spaces.Box(-MOST_POINTS, MOST_POINTS, (size,), np.float32)
            mask = spaces.Box(0, 1, (len(MOVES),), np.int8)
            return spaces.Dict({"observation": numbers, "action_mask": mask})

        self.observation_spaces = {agent: observations() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0) for _ in "12")
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in "12")
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(Game.start(self._rules, self.agents, self._rng))

    def position(self) -> Position:
        """What the agent to move knows, as a bot takes it."""
        return self._game.position()

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self._game, self.possible_agents.index(agent)
        round_ = game.round or game.finished[-1]
        totals = np.roll(game.sheet.totals, -seat)
        numbers: list[Any] = [observation_of(round_, seat), totals, [len(game.sheet.to_come)]]
        mask = np.zeros(len(MOVES), np.int8)
        mask[[ACTION_OF[move] for move in round_.legal_moves if round_.to_move == seat]] = 1
        return {"observation": np.concatenate(numbers, dtype=np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        with fields.reported_as(IllegalMove):
            number = int(action) if isinstance(action, np.integer) else action
            before = self._game
            game = before.move(MOVES[fields.whole(number, _AN_ACTION, 0, len(MOVES) - 1)])
        self._cumulative_rewards[self.agent_selection] = 0
        totals = zip(self.agents, before.sheet.totals, game.sheet.totals, strict=True)
        self.rewards = {agent: after - earlier for agent, earlier, after in totals}
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self._accumulate_rewards()
        self._go_on(game)

    def _go_on(self, game: Game) -> None:
        self._game = game if game.round or game.is_over else game.deal(self._rng)
        self.agent_selection = self.agents[(self._game.round and self._game.round.to_move) or 0]

    def render(self) -> str:
        round_ = self._game.round or self._game.finished[-1]
        lines = (
            Message(
                "agent_at_the_table",
                "{agent}: {points} points, bid {bid}, took {taken}, holds {hand}",
                agent=agent,
                points=self._game.sheet.totals[seat],
                bid="–" if round_.bids[seat] is None else round_.bids[seat],
                taken=round_.taken[seat],
                hand=" ".join(round_.hand(seat)),
            )
            for seat, agent in enumerate(self.possible_agents)
        )
        return "\n".join(map(str, lines))

    def close(self) -> None:
        """There is nothing to let go of."""
