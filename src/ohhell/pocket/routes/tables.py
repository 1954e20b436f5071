"""Opening a table and playing at it. Everyone at it shares this phone."""

from ohhell.core.rules.explain import explain
from ohhell.eventlog.draft import Snapshot
from ohhell.formats.records import record_json
from ohhell.pocket.phone import Phone, Watcher
from ohhell.pocket.request import Request
from ohhell.table import views
from ohhell.table.commands import TableCommand
from ohhell.table.seat_keys import members_after, members_of
from ohhell.table.state import Table


def to_resume(phone: Phone, request: Request) -> object:
    return [views.to_resume(table) for table in phone.services.tables.unfinished(phone.device)]


def create(phone: Phone, request: Request) -> object:
    table, token = phone.services.tables.create(
        request.body["name"],
        request.rules,
        request.body.get("bots", []),
        device=phone.device,
        retry_key=request.key,
        **request.given("chairs", "start", "seed"),
    )
    return {"id": table.id, "token": token, "code": table.code}


def join(phone: Phone, request: Request) -> object:
    code, name = request.body["code"], request.body["name"]
    table, token = phone.services.tables.join(code, name, phone.device, request.key)
    return {"id": table.id, "token": token}


def view(phone: Phone, request: Request, table_id: str) -> object:
    return _view_of(phone, phone.services.tables.journal.snapshot(table_id))


def record(phone: Phone, request: Request, table_id: str) -> object:
    return record_json(phone.services.tables.get(table_id).record())


def rules(phone: Phone, request: Request, table_id: str) -> object:
    table = phone.services.tables.get(table_id)
    return explain(table.rules, table.size)


def command(phone: Phone, request: Request, table_id: str) -> object:
    asked = request.command(TableCommand)
    snapshot = phone.services.tables.obey(table_id, phone.device, asked)
    return views.table_view(snapshot.state, members_after(snapshot, phone.device, asked))


def watch(phone: Phone, request: Request, table_id: str) -> object:
    first = view(phone, request, table_id)
    watcher = Watcher(
        lambda services: services.tables.journal, table_id, lambda each: _view_of(phone, each)
    )
    phone.watch(int(request.key), watcher)
    return first


def _view_of(phone: Phone, snapshot: Snapshot[Table]) -> views.TableView:
    return views.table_view(snapshot.state, members_of(snapshot, phone.device))
