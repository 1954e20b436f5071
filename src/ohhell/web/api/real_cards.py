"""What the rules make of a round with real cards, so that the coach's pages need know none."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ohhell.coach.real_round import RealRoundView
from ohhell.core.cards import LARGEST_DECK
from ohhell.core.rules.options import MOST_DEALT_PLAYERS
from ohhell.services.coach import real_cards
from ohhell.services.coach.real_cards import FixedTrumps
from ohhell.web.api.bodies import RulesKeys
from ohhell.web.callers import limited
from ohhell.web.encoding import json_answer

router = APIRouter(prefix="/api/real-cards", tags=["coach"], dependencies=[limited("jobs")])

MOST_MOVES = MOST_DEALT_PLAYERS + 1 + LARGEST_DECK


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


@router.post("/trumps", response_model=FixedTrumps)
def trumps(body: HandSize) -> Response:
    """Each trump that the rules fix for a hand of this size: none where a card decides."""
    return json_answer(real_cards.trumps(**body.model_dump()))


@router.post("/round", response_model=RealRoundView)
def round_so_far(body: RoundSoFar) -> Response:
    """Whose turn it is, what they cannot play and why, and on your turn what to ask the coach."""
    return json_answer(real_cards.round_so_far(**body.model_dump()))
