"""The kinds of round that a guide is to cover. They are checked here, before any slow work."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.bidding.trumps import Trumps
from ohhell.core.errors import OhHellError
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules import Rules
from ohhell.odds.grid import usual_players
from ohhell.odds.setting import fixed_trumps, trump_for
from ohhell.text.message import Message

HAND_SIZES = range(3, 14)
"""Smaller hands have charts, and larger ones would not fit on the page."""


class GuideRound(NamedTuple):
    players: int
    cards: int
    trumps: Trumps


class GuideQuestion(NamedTuple):
    rules: Rules
    rounds: tuple[GuideRound, ...]

    @classmethod
    def of(
        cls, rules: Rules, sizes: Sequence[int] | None = None, trump: str | None = None
    ) -> "GuideQuestion":
        rounds = []
        for players in usual_players(rules) if sizes is None else sizes:
            rules.check_players(players)
            for cards in sorted(set(rules.hand_sizes(players)).intersection(HAND_SIZES)):
                kinds = _kinds_of_trump(rules, players, cards, trump)
                rounds += [GuideRound(players, cards, trumps) for trumps in kinds]
        if not rounds:
            raise OhHellError(
                Message(
                    "no_hands_for_guide",
                    "The guide is for hands of {fewest} to {most} cards, and this game has none.",
                    fewest=HAND_SIZES[0],
                    most=HAND_SIZES[-1],
                )
            )
        if not (known := tuple(each for each in rounds if each.trumps.suit != UNNAMED)):
            raise OhHellError(
                Message(
                    "no_guide_to_named_trump",
                    "The guide counts trumps, and here trump is not named until after the bids.",
                )
            )
        return cls(rules, known)


def _kinds_of_trump(rules: Rules, players: int, cards: int, said: str | None) -> list[Trumps]:
    """One suit stands for all four."""
    fixed = fixed_trumps(rules, players, cards)
    suits = fixed or ["S"] if said is None else [trump_for(rules, players, cards, said, None)]
    with_suit = Trumps("S") if fixed else Trumps.by_turning(rules, players, cards, "S")
    return list(dict.fromkeys(with_suit if each.is_a_suit else each for each in map(Trumps, suits)))
