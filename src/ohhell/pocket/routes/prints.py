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
    texts = (request.body.get(key, "") for key in ("message", "to", "sender"))
    return File(prints.postcard(request.rules, *texts), "pdf")


async def blank_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    players, decks = request.body["players"], request.body.get("decks", 1)
    paper = request.body.get("paper", "a4")
    return File(prints.blank_sheet(request.rules, players, decks, paper), "pdf")


async def rules_sheet(phone: Phone, request: Request) -> File:
    await phone.unpack("sheets", "prints")
    return File(prints.rules_sheet(request.rules, request.body.get("players", 4)), "pdf")
