"""Things to print, as the same PDFs that a server makes."""

from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.pocket.routes.odds import scope_of
from ohhell.services import prints


async def chart(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.chart_pdf(*scope_of(request)), "pdf")


async def postcard(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.postcard(scope_of(request), _texts_of(request)), "pdf")


async def postcard_side(phone: Phone, request: Request, side: str) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.postcard_side(scope_of(request), _texts_of(request), side), "svg")


def _texts_of(request: Request) -> prints.PostcardTexts:
    return prints.PostcardTexts(**request.given("message", "to", "sender"))


async def blank_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    players, decks = request.body["players"], request.body.get("decks", 1)
    paper = request.body.get("paper", "a4")
    return File(prints.blank_sheet(request.rules, players, decks, paper), "pdf")


async def rules_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.rules_sheet(request.rules, request.body.get("players", 4)), "pdf")
