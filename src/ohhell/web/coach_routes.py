"""Routes to the coach: advice, reviews, puzzles and lessons. It thinks in other processes."""

import asyncio
from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from ohhell.coach.advice import advise, needs_the_engine
from ohhell.coach.lessons import LESSONS
from ohhell.coach.question import position_from
from ohhell.coach.review import check_reviewable
from ohhell.core import fields
from ohhell.core.position import Position
from ohhell.core.record import Record
from ohhell.core.round import Round
from ohhell.core.rules import Rules
from ohhell.services import rehearsal
from ohhell.services.refusals import Conflict
from ohhell.services.reviews import open_round_view
from ohhell.web.bodies import RulesKeys
from ohhell.web.callers import Guest, home_of, limited, live_of, token_of
from ohhell.web.encoding import json_answer

router = APIRouter(prefix="/api", tags=["coach"])
JOB = [limited("jobs")]


class Question(BaseModel, strict=True):
    """As the options of `ohhell advise`."""

    hand: list[str]
    players: int
    rules: RulesKeys = "family"
    trump: str | None = None
    turned: str | None = None
    bids: list[int] = []
    seat: int | None = None
    played: list[str] = []
    scores: list[int] | None = None
    to_come: list[int] | None = None


class Moves(BaseModel, strict=True):
    moves: list[int | str] = Field([], max_length=30, description="All of yours so far.")


class Again(Moves):
    round: int = Field(description="As a decision of the review gives it, and `step` too.")
    step: int


class PuzzleOrder(BaseModel, strict=True):
    phase: Literal["bidding", "playing"]
    rules: RulesKeys = "family"
    seed: int = 0


class OwnPuzzleOrder(BaseModel, strict=True):
    name: str = Field(max_length=fields.LONGEST_NAME)
    seed: int = 0


async def _advice(request: Request, position: Position, names: Sequence[str] = ()) -> Response:
    if needs_the_engine(position):
        advice = await live_of(request).workers.run(advise, position, 0, names)
    else:
        advice = await asyncio.to_thread(advise, position, 0, names)
    return json_answer(advice.to_dict())


@router.post("/advice", dependencies=JOB)
async def advice_on_real_cards(question: Question, request: Request) -> Response:
    """Every legal move, best first, for a hand that you describe."""
    facts: dict[str, Any] = question.model_dump() | {"rules": Rules.from_dict(question.rules)}
    return await _advice(request, position_from(**facts))


@router.post("/tables/{table_id}/hint", dependencies=JOB)
async def hint(table_id: str, request: Request) -> Response:
    """Advice on your own turn. The others at the table are told that you asked."""
    find = home_of(request).tables.position_for_hint
    return await _advice(request, *await asyncio.to_thread(find, table_id, token_of(request)))


@router.post("/history/games/{game_id}/review")
def review(game_id: str, request: Request, guest: Guest) -> Response:
    """Sets a review going, and says how far it has come. Ask again until `review` is there."""
    home = home_of(request)
    record = home.history.record(game_id, guest)
    answer = home.reviews.ask_for(record, live_of(request).reviewers)
    if answer["review"] and record.rounds:
        answer["rounds"] = [
            open_round_view(round_) | {"players": line.seats}
            for round_, line in zip(record.rounds, record.sheet.lines, strict=True)
        ]
    return json_answer(answer)


def _decision(record: Record, number: int, step: int) -> tuple[Round, list[str]]:
    check_reviewable(record)
    if not record.rounds:
        raise Conflict("That game was played with real cards, so its hands are not known.")
    index = fields.whole(number, "round", 1, len(record.rounds)) - 1
    steps = record.rounds[index].steps()
    before, _ = steps[fields.whole(step, "step", 0, len(steps) - 1)]
    return before, [record.sheet.players[player] for player in record.sheet.lines[index].seats]


@router.post("/history/games/{game_id}/again", dependencies=JOB)
async def try_again(game_id: str, body: Again, request: Request, guest: Guest) -> Response:
    """Play a round on from one of its decisions, against the bots. Nothing is stored."""
    record = await asyncio.to_thread(home_of(request).history.record, game_id, guest)
    round_, names = _decision(record, body.round, body.step)
    workers = live_of(request).workers
    return json_answer(await workers.run(rehearsal.try_again, round_, names, body.moves))


@router.post("/puzzles", dependencies=JOB)
async def puzzle(order: PuzzleOrder, request: Request) -> Response:
    """A position in which one move is clearly the best, with its answer."""
    rules, workers = Rules.from_dict(order.rules), live_of(request).reviewers
    return json_answer(await workers.run(rehearsal.new_puzzle, rules, order.phase, order.seed))


@router.post("/puzzles/own", dependencies=JOB)
async def own_puzzle(order: OwnPuzzleOrder, request: Request, guest: Guest) -> Response:
    """A position in which a review found that this person went wrong."""
    home = home_of(request)

    def find() -> tuple[Any, ...]:
        game_id, decision = home.reviews.a_blunder(order.name, guest, Random(order.seed))
        return _decision(home.history.record(game_id, guest), decision["round"], decision["step"])

    workers = live_of(request).workers
    return json_answer(await workers.run(rehearsal.puzzle_of, *await asyncio.to_thread(find)))


@router.post("/lessons/{number}")
def lesson(number: Annotated[int, Path(ge=1, le=len(LESSONS))], body: Moves) -> Response:
    """A step of the guided first game."""
    return json_answer(rehearsal.lesson(number, body.moves))
