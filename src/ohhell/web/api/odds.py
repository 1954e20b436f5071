"""Routes behind the odds page. Mailing is left to the command line, where the key is."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ohhell.bidding.guide import Guide
from ohhell.bidding.guide_question import GuideQuestion
from ohhell.bidding.two_card_chart import TwoCardChart
from ohhell.bidding.two_card_question import TwoCardQuestion, check_cards_and_seat
from ohhell.core.rules import Rules
from ohhell.odds.question import Question
from ohhell.services import bidding, prints
from ohhell.services import odds as jobs
from ohhell.services.odds import ChartScope, OddsAnswer, OddsChart, chart_scope
from ohhell.web.api.bodies import RulesKeys
from ohhell.web.callers import limited
from ohhell.web.downloads import a_file, download
from ohhell.web.slow import queued, queued_json, queues_of

T = TypeVar("T")

router = APIRouter(prefix="/api/odds", tags=["odds"], dependencies=[limited("jobs")])


class ChartQuery(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int | None = Field(None, description="A table size that the chart must reach.")
    turned: str | None = None

    def scope(self) -> ChartScope:
        return chart_scope(Rules.from_dict(self.rules), self.players, self.turned)


class TwoCardQuery(ChartQuery):
    """As the options of `ohhell chart --cards 2`."""

    seat: int | None = None
    trump: str | None = None

    def question(self) -> TwoCardQuestion:
        facts = self.model_dump(include={"players", "seat", "turned", "trump"})
        return bidding.two_card_question(Rules.from_dict(self.rules), **facts)


class ChartOrder(TwoCardQuery):
    cards: int = 1

    async def chart(self, request: Request) -> prints.Chart:
        check_cards_and_seat(self.cards, self.seat, self.trump)
        if self.cards == 1:
            return self.scope()
        return await _simulated(request, partial(bidding.two_card_chart, self.question()))


class GuideQuery(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int | None = Field(None, description="One table size, in place of the usual ones.")
    trump: str | None = None

    def question(self) -> GuideQuestion:
        return bidding.guide_question(Rules.from_dict(self.rules), self.players, self.trump)


class OddsQuery(BaseModel, strict=True):
    """As the options of `ohhell odds`."""

    rules: RulesKeys = "family"
    players: int
    card: str | None = None
    sees: list[str] | None = None
    lead: bool | None = None
    seat: int | None = None
    bids: list[int] | None = None
    scores: list[int] | None = None
    turned: str | None = None
    trump: str | None = None
    bid_apart: bool = Field(False, description="Whether to leave the bid out of the `reason`.")


class PostcardOrder(ChartOrder):
    message: str = ""
    to: str = ""
    sender: str = ""

    def texts(self) -> prints.PostcardTexts:
        return prints.PostcardTexts(self.message, self.to, self.sender)


async def _simulated(request: Request, job: Callable[[], T]) -> T:
    return await queued(request, queues_of(request).charts, job, bidding.SECONDS)


@router.post("", response_model=OddsAnswer)
async def odds(query: OddsQuery, request: Request) -> Response:
    """The chance of the trick with one card each, and what to bid."""
    facts = query.model_dump(exclude={"rules", "bid_apart"})
    question = Question(rules=Rules.from_dict(query.rules), **facts)
    job = partial(jobs.odds, question, bid_apart=query.bid_apart)
    return await queued_json(request, queues_of(request).quick, job)


@router.post("/cells", response_model=OddsChart)
async def chart_cells(query: ChartQuery, request: Request) -> Response:
    """The chart's cells, and what the rules make of a one-card round."""
    job = partial(jobs.chart, query.scope(), query.players)
    return await queued_json(request, queues_of(request).quick, job)


@router.post("/two-cards", response_model=TwoCardChart)
async def two_cards(query: TwoCardQuery, request: Request) -> Response:
    """The best bid and its chance, for each group of two-card hands."""
    job = partial(bidding.two_card_chart, query.question())
    return await queued_json(request, queues_of(request).charts, job, bidding.SECONDS)


@router.post("/guide", response_model=Guide)
async def guide(query: GuideQuery, request: Request) -> Response:
    """What each card is worth, in hands of three or more."""
    job = partial(bidding.guide, query.question())
    return await queued_json(request, queues_of(request).charts, job, bidding.SECONDS)


@router.post("/guide.pdf", response_class=Response, responses=a_file("pdf"))
async def guide_file(query: GuideQuery, request: Request) -> Response:
    """The guide, to print."""
    fitted = await _simulated(request, partial(bidding.guide, query.question()))
    job = partial(prints.chart_pdf, fitted)
    pdf = await queued(request, queues_of(request).prints, job, 2 * prints.PAGE_SECONDS)
    return download(pdf, "guide.pdf")


@router.post("/chart.{file_type}", response_class=Response, responses=a_file("png", "svg", "pdf"))
async def chart_file(
    file_type: Literal["png", "svg", "pdf"], order: ChartOrder, request: Request
) -> Response:
    """The chart, to print."""
    job = partial(prints.chart_file, await order.chart(request), file_type)
    chart = await queued(request, queues_of(request).prints, job, prints.PAGE_SECONDS)
    return download(chart, f"chart.{file_type}")


@router.post("/postcard.pdf", response_class=Response, responses=a_file("pdf"))
async def postcard_file(order: PostcardOrder, request: Request) -> Response:
    """Both sides of the postcard, to print."""
    job = partial(prints.postcard, await order.chart(request), order.texts())
    pdf = await queued(request, queues_of(request).prints, job, 2 * prints.PAGE_SECONDS)
    return download(pdf, "postcard.pdf")


@router.post("/postcard/{side}.svg", response_class=Response, responses=a_file("svg"))
async def postcard_side(
    side: Literal["front", "back"], order: PostcardOrder, request: Request
) -> Response:
    """One side of the postcard, to look at."""
    job = partial(prints.postcard_side, await order.chart(request), order.texts(), side)
    picture = await queued(request, queues_of(request).prints, job, prints.PAGE_SECONDS)
    return download(picture, f"postcard-{side}.svg")
