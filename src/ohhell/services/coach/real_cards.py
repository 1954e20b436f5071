"""Questions about a round with real cards, as the pages ask them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ohhell.coach.question import position_from
from ohhell.coach.real_round import RealRound, RealRoundView, follow
from ohhell.core import fields
from ohhell.core.play.position import Position
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.odds.setting import fixed_trumps
from ohhell.text.message import Message

RulesKeys = Mapping[str, Any] | str


@dataclass(frozen=True)
class FixedTrumps:
    fixed: list[str]


def trumps(players: int, cards: int, rules: RulesKeys = "family") -> FixedTrumps:
    (chosen := Rules.from_dict(rules)).check_players(players)
    what = Message("asked_hand_size", "The cards in a hand")
    fixed = fixed_trumps(chosen, players, fields.whole(cards, what, 0, 2 * MOST_CARDS))
    return FixedTrumps([trump or "none" for trump in fixed])


def round_so_far(
    hand: Sequence[str],
    rules: RulesKeys = "family",
    moves: Sequence[int | str] = (),
    scores: str = "",
    to_come: str = "",
    **deal: Any,
) -> RealRoundView:
    round_ = RealRound.dealt(hand, rules=Rules.from_dict(rules), **deal)
    return follow(round_.with_totals(scores, to_come), moves)


def asked_about(
    rules: RulesKeys = "family", names: Sequence[str] = (), **facts: Any
) -> tuple[Position, list[str]]:
    """The position that these facts describe, and the names by seat."""
    position = position_from(rules=Rules.from_dict(rules), **facts)
    all_names, a_name = Message("asked_names", "The names"), Message("asked_name", "A name")
    given = names and fields.items(names, all_names, position.players)
    return position, [fields.text(name, a_name) for name in given]
