"""Presets, options and saved house rules."""

from ohhell.pocket.phone import Phone
from ohhell.pocket.request import Request
from ohhell.services.rules import checking
from ohhell.services.rules.choices import rule_choices


def choices(phone: Phone, request: Request) -> object:
    return rule_choices(phone.services)


def check(phone: Phone, request: Request) -> object:
    body = request.body
    return checking.check_rules(request.rules, body.get("players", 4), body.get("decks", 1))


async def read(phone: Phone, request: Request) -> object:
    await phone.unpack("sheets")
    return checking.read_rules_file(request.body["base64"])


def save(phone: Phone, request: Request) -> None:
    phone.services.house_rules.save(request.body["name"], request.rules, replace=True)


def delete(phone: Phone, request: Request) -> None:
    phone.services.house_rules.delete(request.query["name"])
