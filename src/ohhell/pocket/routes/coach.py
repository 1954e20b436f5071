"""Advice, puzzles and lessons. Whatever needs the engine is done in the other worker."""

from collections.abc import Sequence
from functools import partial

from ohhell.coach.advice import advice_on, needs_the_engine
from ohhell.coach.lessons import LESSONS
from ohhell.coach.practice.order import Order
from ohhell.core.play.position import Position
from ohhell.core.refusals import NotFound
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.services.coach import jobs, puzzles, real_cards, rehearsal
from ohhell.services.coach.own_errors import Learner
from ohhell.services.statuses import NOTHING_THERE


async def advice(phone: Phone, request: Request) -> object:
    return await _advice(phone, *real_cards.asked_about(**request.body))


async def hint(phone: Phone, request: Request, table_id: str) -> object:
    asked = await phone.do(lambda: phone.services.tables.position_for_hint(table_id, phone.device))
    return await _advice(phone, *asked)


async def try_again(phone: Phone, request: Request, game_id: str) -> File:
    place, moves = (request.body["round"], request.body["step"]), request.body.get("moves", [])
    decision = await phone.do(lambda: jobs.decision(phone.services, game_id, None, *place))
    return await phone.think_in_json(partial(rehearsal.try_again, *decision, place[0], moves))


def habits(phone: Phone, request: Request) -> object:
    return jobs.habits(phone.services, Learner(request.own_names))


def themes(phone: Phone, request: Request) -> object:
    return puzzles.theme_list()


async def puzzle(phone: Phone, request: Request) -> File:
    order = Order.read(**request.given("phase", "theme", "difficulty"))
    seed = request.body.get("seed", 0)
    return await phone.think_in_json(partial(puzzles.new_puzzle, request.rules, order, seed))


async def own_puzzle(phone: Phone, request: Request) -> File:
    learner, wanted = Learner(request.own_names), request.given("theme", "skip", "seed")
    problem = await phone.do(lambda: phone.services.own_errors.problem(learner, **wanted))
    return await phone.think_in_json(partial(puzzles.puzzle_of, problem))


async def saved_puzzle(phone: Phone, request: Request) -> File:
    return await phone.think_in_json(partial(puzzles.puzzle_again, request.body.get("saved")))


def lessons(phone: Phone, request: Request) -> object:
    return rehearsal.lesson_list()


def lesson(phone: Phone, request: Request, number: str) -> object:
    if number not in map(str, range(1, len(LESSONS) + 1)):
        raise NotFound(NOTHING_THERE)
    return rehearsal.lesson(int(number), request.body.get("moves", []))


def trumps(phone: Phone, request: Request) -> object:
    return real_cards.trumps(**request.body)


def round_so_far(phone: Phone, request: Request) -> object:
    return real_cards.round_so_far(**request.body)


async def _advice(phone: Phone, position: Position, names: Sequence[str]) -> object:
    job = partial(advice_on, position, names)
    return await phone.think_in_json(job) if needs_the_engine(position) else job()
