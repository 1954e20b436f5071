"""People and seasons. Time zones and ratings come with the pack of sheets."""

from ohhell.pocket.phone import Phone
from ohhell.pocket.request import Request


def everyone(phone: Phone, request: Request) -> object:
    return phone.services.people.everyone()


def rename(phone: Phone, request: Request, person: str) -> None:
    phone.services.people.rename(person, request.body["name"])


def take_for(phone: Phone, request: Request, person: str) -> None:
    phone.services.people.take_for(request.body["name"], person)


def merge(phone: Phone, request: Request, person: str) -> None:
    phone.services.people.merge(person, request.body["into"])


def part(phone: Phone, request: Request, person: str) -> None:
    phone.services.people.part(person)


def hand_over(phone: Phone, request: Request, person: str) -> object:
    return phone.services.people.hand_over(person, **request.given("games", "to", "name"))


def seasons(phone: Phone, request: Request) -> object:
    return phone.services.seasons.all()


async def save_season(phone: Phone, request: Request, season: str | None = None) -> object:
    await phone.unpack("sheets")
    return await phone.do(lambda: phone.services.seasons.save(request.body, season))


async def standings(phone: Phone, request: Request, season: str) -> object:
    await phone.unpack("sheets")
    return await phone.do(lambda: phone.services.history.standings(season))


def delete_season(phone: Phone, request: Request, season: str) -> None:
    phone.services.seasons.delete(season)
