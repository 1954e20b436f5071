"""Our bots, as players of OpenSpiel's `oh_hell`."""

from typing import Any

import pyspiel

from ohhell.adapters.actions import ACTION_OF, MOVES
from ohhell.bots import Bot
from ohhell.core.errors import InvalidRules
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.text.message import Message

__all__ = ["SpielBot"]


class SpielBot(pyspiel.Bot):  # type: ignore[misc]
    """Any of our bots, or yours, as a `pyspiel.Bot`. It is given its own seat's position alone."""

    def __init__(self, game: Any, choose: Bot) -> None:
        pyspiel.Bot.__init__(self)
        given = game.get_parameters()
        if (given.get("num_suits"), given.get("num_cards_per_suit")) != (4, 13):
            raise InvalidRules(
                Message(
                    "openspiel_deck", "These bots play OpenSpiel's oh_hell, with its full deck."
                )
            )
        per_trick = given["points_per_trick"]
        missed = {"per_miss": -per_trick} if given["off_bid_penalty"] else {"per_trick": per_trick}
        made = {"points": 10, "per_trick": per_trick}
        self._rules = Rules().replace(scoring={"made": made, "over": missed, "under": missed})
        self._players, self._choose = game.num_players(), choose

    def step(self, state: Any) -> int:
        cards, dealer, *actions = state.history()
        dealt = self._players * cards
        deck, turned, moves = actions[:dealt], actions[dealt], actions[dealt + 1 :]
        hands = [
            [str(MOVES[at]) for at in deck[seat :: self._players]] for seat in range(self._players)
        ]
        round_ = Round.dealt(self._rules, hands, dealer=dealer, turned=str(MOVES[turned]))
        for action in moves:
            round_ = round_.move(MOVES[action])
        return ACTION_OF[self._choose(round_.position())]

    def restart_at(self, state: Any) -> None:
        """It keeps nothing from one move to the next."""
