"""Routes behind the odds page. Mailing is left to the command line, where the key is."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from ohhell.core.cards import Card
from ohhell.core.rules import Rules
from ohhell.odds import grid
from ohhell.services import prints
from ohhell.services.coach import jobs
from ohhell.web.api.bodies import ChartQuery, OddsQuery, PostcardOrder
from ohhell.web.callers import limited
from ohhell.web.downloads import FILE, download
from ohhell.web.slow import queued, queued_json, queues_of

router = APIRouter(prefix="/api/odds", tags=["odds"], dependencies=[limited("jobs")])


def _chart(query: ChartQuery) -> tuple[Rules, range, Card | None]:
    rules = Rules.from_dict(query.rules)
    rules.check_players(players := query.players or rules.min_players)
    usual = grid.usual_players(rules)
    turned = None if query.turned is None else Card(query.turned)
    return rules, range(usual.start, max(usual.stop, players + 1)), turned


@router.post("")
async def odds(query: OddsQuery, request: Request) -> Response:
    """The chance of the trick with one card each, and what to bid."""
    job = partial(jobs.odds, query.model_dump() | {"rules": Rules.from_dict(query.rules)})
    return await queued_json(request, queues_of(request).quick, job)


@router.post("/cells")
async def chart_cells(query: ChartQuery, request: Request) -> Response:
    """The chart's cells, and what the rules make of a one-card round."""
    rules, players, turned = _chart(query)
    job = partial(jobs.chart_cells, rules, players, turned, query.players or players.start)
    return await queued_json(request, queues_of(request).quick, job)


@router.post("/chart.{file_type}", response_class=Response, responses=FILE)
async def chart_file(
    file_type: Literal["png", "svg", "pdf"], query: ChartQuery, request: Request
) -> Response:
    """The chart, to print."""
    job = partial(prints.chart, *_chart(query), file_type)
    chart = await queued(request, queues_of(request).prints, job, prints.PAGE_SECONDS)
    return download(chart, f"chart.{file_type}")


@router.post("/postcard.pdf", response_class=Response, responses=FILE)
async def postcard_file(order: PostcardOrder, request: Request) -> Response:
    """Both sides of the postcard, to print."""
    rules = Rules.from_dict(order.rules)
    job = partial(prints.postcard, rules, order.message, order.to, order.sender)
    pdf = await queued(request, queues_of(request).prints, job, 2 * prints.PAGE_SECONDS)
    return download(pdf, "postcard.pdf")
