"""The daily deal."""

from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.same_cards.daily import read_day
from ohhell.services.daily import result_job


def calendar(phone: Phone, request: Request, day: str) -> object:
    return phone.services.daily.calendar(phone.device, read_day(day))


def play(phone: Phone, request: Request, day: str) -> object:
    daily, name = phone.services.daily, request.body["name"]
    return {"id": daily.play(read_day(day), name, phone.device).id}


async def result(phone: Phone, request: Request, table_id: str) -> File:
    """Not to a time, so that `master` does here what it does anywhere."""
    job = result_job(await phone.do(lambda: phone.services.tables.get(table_id)))
    return await phone.think_in_json(job, timed=False)
