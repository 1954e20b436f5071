"""Challenges."""

from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.services import challenges


def make(phone: Phone, request: Request, table_id: str) -> object:
    return challenges.challenge_from(phone.services.tables.get(table_id), request.query.get("name"))


def offer(phone: Phone, request: Request) -> object:
    return phone.services.challenges.offer(request.body["link"], phone.device)


def play(phone: Phone, request: Request) -> object:
    link, name = request.body["link"], request.body["name"]
    return {"id": phone.services.challenges.play(link, name, phone.device).id}


def both(phone: Phone, request: Request, table_id: str) -> object:
    return challenges.both_games(phone.services.tables.get(table_id))


async def word(phone: Phone, request: Request, table_id: str, number: str) -> File:
    table = await phone.do(lambda: phone.services.tables.get(table_id))
    return await phone.think_in_json(challenges.word_job(table, int(number)))
