"""What the rules make of a round with real cards, so that the coach's pages need know none."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ohhell.coach.real_round import RealRound, follow
from ohhell.core import fields
from ohhell.core.errors import InvalidPosition
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, MOST_DEALT_PLAYERS
from ohhell.odds.setting import fixed_trumps
from ohhell.web.api.bodies import RulesKeys
from ohhell.web.callers import limited

router = APIRouter(prefix="/api/real-cards", tags=["coach"], dependencies=[limited("jobs")])

MOST_MOVES = MOST_DEALT_PLAYERS + 1 + 52


class HandSize(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int
    cards: int


class RoundSoFar(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int
    seat: int = Field(description="From 0, in bidding order.")
    hand: list[str] = Field(description="As it was dealt.")
    trump: str | None = None
    turned: str | None = None
    moves: list[int | str] = Field([], max_length=MOST_MOVES, description="Everyone's, in order.")
    scores: str = Field("", description="As typed, and `to_come` too.")
    to_come: str = ""


@router.post("/trumps")
def trumps(body: HandSize) -> dict[str, Any]:
    """Each trump that the rules fix for a hand of this size: none where a card decides."""
    rules = Rules.from_dict(body.rules)
    rules.check_players(body.players)
    cards = fields.whole(body.cards, "The cards in a hand", 0, 2 * MOST_CARDS)
    return {"fixed": [trump or "none" for trump in fixed_trumps(rules, body.players, cards)]}


@router.post("/round")
def round_so_far(body: RoundSoFar) -> dict[str, Any]:
    """Whose turn it is, what they cannot play and why, and on your turn what to ask the coach."""
    round_ = RealRound.dealt(
        body.hand,
        rules=Rules.from_dict(body.rules),
        players=body.players,
        seat=body.seat,
        trump=body.trump,
        turned=body.turned,
    )
    scores = fields.numbers(body.scores, "the totals")
    to_come = fields.numbers(body.to_come, "the rounds after this one", 1, MOST_CARDS)
    if (scores or to_come) and len(scores) != body.players:
        raise InvalidPosition(
            f"To use the scores, give all {body.players} totals, not {len(scores)}."
        )
    view = follow(round_, body.moves)
    if view["question"] and scores:
        view["question"] |= {"scores": scores, "to_come": to_come}
    return view
