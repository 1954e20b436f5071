"""Things to print, as the same PDFs that a server makes."""

from ohhell.bidding.two_card_question import check_cards_and_seat
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.pocket.routes import odds
from ohhell.services import prints


async def chart(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.chart_pdf(await _chart_of(phone, request)), "pdf")


async def guide(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.chart_pdf(await odds.guide(phone, request)), "pdf")


async def postcard(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.postcard(await _chart_of(phone, request), _texts_of(request)), "pdf")


async def postcard_side(phone: Phone, request: Request, side: str) -> File:
    await phone.unpack("sheets", "prints")
    chart = await _chart_of(phone, request)
    return File(prints.postcard_side(chart, _texts_of(request), side), "svg")


async def _chart_of(phone: Phone, request: Request) -> prints.Chart:
    body = request.body
    check_cards_and_seat(cards := body.get("cards", 1), body.get("seat"), body.get("trump"))
    return odds.scope_of(request) if cards == 1 else await odds.two_cards(phone, request)


def _texts_of(request: Request) -> prints.PostcardTexts:
    return prints.PostcardTexts(**request.given("message", "to", "sender"))


async def blank_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    players, decks = request.body["players"], request.body.get("decks", 1)
    paper = request.body.get("paper", "a4")
    return File(prints.blank_sheet(request.rules, players, decks, paper), "pdf")


async def rules_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    players, paper = request.body.get("players", 4), request.body.get("paper", "a4")
    return File(prints.rules_sheet(request.rules, players, paper), "pdf")
