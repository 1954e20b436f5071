"""The odds of the one-card round, the two-card chart and the guide."""

from functools import partial

from ohhell.bidding.guide import Guide
from ohhell.bidding.two_card_chart import TwoCardChart
from ohhell.odds.question import Question
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import Request
from ohhell.services import bidding
from ohhell.services import odds as use_cases


def odds(phone: Phone, request: Request) -> object:
    facts = request.body | {"rules": request.rules}
    question = Question._make(map(facts.get, Question._fields))
    return use_cases.odds(question, **request.given("bid_apart"))


def cells(phone: Phone, request: Request) -> object:
    return use_cases.chart(scope_of(request), request.body.get("players"))


async def two_cards(phone: Phone, request: Request) -> TwoCardChart:
    facts = request.given("players", "seat", "turned", "trump")
    question = bidding.two_card_question(request.rules, **facts)
    return await phone.think(partial(bidding.two_card_chart, question))


async def guide(phone: Phone, request: Request) -> Guide:
    question = bidding.guide_question(request.rules, **request.given("players", "trump"))
    return await phone.think(partial(bidding.guide, question))


def scope_of(request: Request) -> use_cases.ChartScope:
    body = request.body
    return use_cases.chart_scope(request.rules, body.get("players"), body.get("turned"))
