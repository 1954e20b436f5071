"""The odds of the one-card round."""

from ohhell.odds.question import Question
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import Request
from ohhell.services import odds as use_cases


def odds(phone: Phone, request: Request) -> object:
    facts = request.body | {"rules": request.rules}
    question = Question._make(map(facts.get, Question._fields))
    return use_cases.odds(question, **request.given("bid_apart"))


def cells(phone: Phone, request: Request) -> object:
    return use_cases.chart(scope_of(request), request.body.get("players"))


def scope_of(request: Request) -> use_cases.ChartScope:
    body = request.body
    return use_cases.chart_scope(request.rules, body.get("players"), body.get("turned"))
