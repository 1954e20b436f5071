"""Routes to the coach: advice, reviews, puzzles and lessons. It thinks in other processes."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from ohhell.coach.advice import AdviceView, advice_on, needs_the_engine
from ohhell.coach.lessons import LESSONS
from ohhell.coach.practice.difficulty import Difficulty
from ohhell.coach.practice.habits import Habits
from ohhell.coach.practice.order import Order
from ohhell.coach.practice.themes import ThemeName
from ohhell.core.play.position import Position
from ohhell.core.rules import Rules
from ohhell.services.coach import jobs, puzzles, real_cards, rehearsal
from ohhell.services.coach.own_errors import Learner
from ohhell.services.coach.rehearsal import AnotherTry, LessonList, LessonStep
from ohhell.services.coach.review_views import ReviewProgress
from ohhell.web.api.bodies import OwnName, RulesKeys
from ohhell.web.callers import Guest, limited, live_of, services_of, token_of
from ohhell.web.encoding import json_answer
from ohhell.web.slow import caller_of, queued, queued_json, queues_of

ADVICE_SECONDS, HABITS_SECONDS, PUZZLE_SECONDS = 0.5, 1, 2
MOST_SKIPPED = 1000

router = APIRouter(prefix="/api", tags=["coach"])
JOB = [limited("jobs")]


class AdviceRequest(BaseModel, strict=True):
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
    round: int | None = None
    runs: list[int] | None = None
    names: list[str] = Field([], description="By seat, to be used in the reasons.")


class OwnMoves(BaseModel, strict=True):
    moves: list[int | str] = Field([], max_length=30, description="All of yours so far.")


class TryAgainRequest(OwnMoves):
    round: int = Field(description="As a decision of the review gives it, and `step` too.")
    step: int


class PuzzleRequest(BaseModel, strict=True):
    phase: Literal["bidding", "playing"] | None = None
    theme: ThemeName | None = None
    difficulty: Difficulty | None = None
    rules: RulesKeys = "family"
    seed: int = 0


class OwnPuzzleRequest(OwnName):
    theme: ThemeName | None = None
    skip: list[str] = Field([], max_length=MOST_SKIPPED, description="The ids of puzzles.")
    seed: int = 0


class SavedPuzzleRequest(BaseModel, strict=True):
    saved: dict[str, Any] = Field(description="As a puzzle gave it.")


def _learner(who: OwnName, request: Request, guest: str | None) -> Learner:
    return Learner(who.names, token_of(request), is_owner=guest is None)


async def _advice(request: Request, position: Position, names: Sequence[str]) -> Response:
    queues, job = queues_of(request), partial(advice_on, position, names)
    if needs_the_engine(position):
        return await queued_json(request, queues.advice, job, ADVICE_SECONDS)
    return await queued_json(request, queues.quick, job)


@router.post("/advice", response_model=AdviceView, dependencies=JOB)
async def advice_on_real_cards(question: AdviceRequest, request: Request) -> Response:
    """Every legal move, best first, for a hand that you describe."""
    return await _advice(request, *real_cards.asked_about(**question.model_dump()))


@router.post("/tables/{table_id}/hint", response_model=AdviceView, dependencies=JOB)
async def hint(table_id: str, request: Request) -> Response:
    """Advice on your own turn. The others at the table are told that you asked."""
    find = services_of(request).tables.position_for_hint
    return await _advice(request, *await asyncio.to_thread(find, table_id, token_of(request)))


@router.post("/history/games/{game_id}/review", response_model=ReviewProgress)
async def review(game_id: str, request: Request, guest: Guest) -> Response:
    """Sets a review going, and says how far it has come. Ask again until `review` is there."""
    services, queues = services_of(request), queues_of(request)
    reviewing = live_of(request).reviewing
    # Taken first, so that a review which ends just after the look-up is not begun again.
    progress = reviewing.progress(game_id)
    if not await queued(request, queues.quick, services.job(jobs.awaits_review, game_id, guest)):
        ready = services.job(jobs.ready_review, game_id, guest, token_of(request))
        return await queued_json(request, queues.quick, ready)
    if not progress:
        queues.reviews.check_room(caller_of(request))  # Before the game is replayed for nothing.
        so_far = await queued(request, queues.quick, services.job(jobs.review_so_far, game_id))
        reviewing.begin(*so_far, caller_of(request))
    return json_answer(progress or reviewing.progress(game_id))


@router.post("/history/games/{game_id}/again", response_model=AnotherTry, dependencies=JOB)
async def try_again(
    game_id: str, body: TryAgainRequest, request: Request, guest: Guest
) -> Response:
    """Play a round on from one of its decisions, against the bots. Nothing is stored."""
    job = services_of(request).job(
        jobs.try_again, game_id, guest, body.round, body.step, body.moves
    )
    return await queued_json(request, queues_of(request).advice, job, ADVICE_SECONDS)


@router.post("/history/habits", response_model=Habits, dependencies=JOB)
async def habits(who: OwnName, request: Request, guest: Guest) -> Response:
    """The kinds of error that have cost this person most, in their latest reviewed games."""
    job = services_of(request).job(jobs.habits, _learner(who, request, guest))
    return await queued_json(request, queues_of(request).quick, job, HABITS_SECONDS)


@router.get("/puzzles/themes", response_model=puzzles.ThemeList)
def themes() -> Response:
    return json_answer(puzzles.theme_list())


@router.post("/puzzles", response_model=puzzles.Puzzle, dependencies=JOB)
async def puzzle(body: PuzzleRequest, request: Request) -> Response:
    """A position in which one move is clearly the best, with its answer."""
    order = Order.read(body.phase, body.theme, body.difficulty)
    job = partial(puzzles.new_puzzle, Rules.from_dict(body.rules), order, body.seed)
    return await queued_json(request, queues_of(request).reviews, job, PUZZLE_SECONDS)


@router.post("/puzzles/own", response_model=puzzles.Puzzle, dependencies=JOB)
async def own_puzzle(body: OwnPuzzleRequest, request: Request, guest: Guest) -> Response:
    """A position in which a review found that this person went wrong."""
    learner = _learner(body, request, guest)
    job = services_of(request).job(jobs.own_puzzle, learner, body.theme, body.skip, body.seed)
    return await queued_json(request, queues_of(request).advice, job, ADVICE_SECONDS)


@router.post("/puzzles/saved", response_model=puzzles.Puzzle, dependencies=JOB)
async def saved_puzzle(body: SavedPuzzleRequest, request: Request) -> Response:
    """The same position again, with today's advice."""
    job = partial(puzzles.puzzle_again, body.saved)
    return await queued_json(request, queues_of(request).advice, job, ADVICE_SECONDS)


@router.get("/lessons", response_model=LessonList)
def lessons() -> Response:
    return json_answer(rehearsal.lesson_list())


@router.post("/lessons/{number}", response_model=LessonStep)
async def lesson(
    number: Annotated[int, Path(ge=1, le=len(LESSONS))], body: OwnMoves, request: Request
) -> Response:
    """A step of the guided first game."""
    job = partial(rehearsal.lesson, number, body.moves)
    return await queued_json(request, queues_of(request).quick, job)
