"""The score pad, of which this phone is always the keeper."""

from ohhell.pad import view as views
from ohhell.pad.commands import PadCommand
from ohhell.pad.state import Pad
from ohhell.pocket.phone import Phone, Watcher
from ohhell.pocket.request import Request
from ohhell.services.pads import KEEPER, cut_cards


def to_resume(phone: Phone, request: Request) -> object:
    return [views.to_resume(pad) for pad in phone.services.pads.unfinished(phone.device)]


def create(phone: Phone, request: Request) -> object:
    pads, options = phone.services.pads, request.given("dealer", "decks")
    pad = pads.create(
        request.body["players"],
        request.rules,
        device=phone.device,
        retry_key=request.key,
        **options,
    )
    return {"id": pad.id, "token": pads.token(pad.id, KEEPER)}


def cut(phone: Phone, request: Request) -> object:
    return cut_cards(request.body["players"])


def view(phone: Phone, request: Request, pad_id: str) -> object:
    return _view_of(phone, phone.services.pads.journal.get(pad_id))


def command(phone: Phone, request: Request, pad_id: str) -> object:
    return _view_of(phone, phone.services.pads.obey(pad_id, KEEPER, request.command(PadCommand)))


def watch(phone: Phone, request: Request, pad_id: str) -> object:
    first = view(phone, request, pad_id)
    watcher = Watcher(
        lambda services: services.pads.journal, pad_id, lambda each: _view_of(phone, each.state)
    )
    phone.watch(int(request.key), watcher)
    return first


def _view_of(phone: Phone, pad: Pad) -> views.PadView:
    return phone.services.pads.showing(pad, KEEPER).view()
