"""What the rules make of a round with real cards, so that the coach's pages need know none."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ohhell.coach.real_round import RealRound, RealRoundView, follow
from ohhell.core import fields
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, MOST_DEALT_PLAYERS
from ohhell.odds.setting import fixed_trumps
from ohhell.text.message import Message
from ohhell.web.api.bodies import RulesKeys
from ohhell.web.callers import limited
from ohhell.web.encoding import json_answer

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


@dataclass(frozen=True)
class FixedTrumps:
    fixed: list[str]


@router.post("/trumps", response_model=FixedTrumps)
def trumps(body: HandSize) -> Response:
    """Each trump that the rules fix for a hand of this size: none where a card decides."""
    rules = Rules.from_dict(body.rules)
    rules.check_players(body.players)
    cards = fields.whole(
        body.cards, Message("asked_hand_size", "The cards in a hand"), 0, 2 * MOST_CARDS
    )
    fixed = fixed_trumps(rules, body.players, cards)
    return json_answer(FixedTrumps([trump or "none" for trump in fixed]))


@router.post("/round", response_model=RealRoundView)
def round_so_far(body: RoundSoFar) -> Response:
    """Whose turn it is, what they cannot play and why, and on your turn what to ask the coach."""
    round_ = RealRound.dealt(
        body.hand,
        rules=Rules.from_dict(body.rules),
        players=body.players,
        seat=body.seat,
        trump=body.trump,
        turned=body.turned,
    )
    return json_answer(follow(round_.with_totals(body.scores, body.to_come), body.moves))
