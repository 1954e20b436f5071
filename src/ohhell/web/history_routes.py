"""Routes for what has been played. The owner sees all of it, and a guest their own games."""

import asyncio
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response

from ohhell.core import fields, files
from ohhell.core.record import Record
from ohhell.core.scoring import Scoring
from ohhell.services.history import names_in, renamed
from ohhell.services.sheet_view import sheet_view
from ohhell.web.bodies import Merge
from ohhell.web.callers import OWNER_ONLY, Guest, home_of, limited, remember_device
from ohhell.web.downloads import FILE, download
from ohhell.web.zones import Zone

MOST_PREVIEWED = 20
MOST_IN_A_HEADER = 50

Skip = Annotated[int, Query(ge=0, le=10**9)]

router = APIRouter(prefix="/api/history", tags=["history"])


@router.get("")
def games(request: Request, guest: Guest, skip: Skip = 0, bots: bool = True) -> dict[str, Any]:
    """A page of games in brief, newest first."""
    return home_of(request).history.page(skip, bots=bots, token=guest)._asdict()


@router.get("/deleted", dependencies=OWNER_ONLY)
def deleted_games(request: Request, skip: Skip = 0) -> dict[str, Any]:
    """A page of the games that can be brought back, newest first."""
    return home_of(request).history.page(skip, deleted=True)._asdict()


@router.get("/damaged", dependencies=OWNER_ONLY)
def damaged_games(request: Request) -> list[str]:
    """Checks every move of every game, and gives the ids of those that an export leaves out."""
    return home_of(request).history.damaged()


@router.get("/stats", dependencies=OWNER_ONLY)
def statistics(request: Request, bots: bool = True) -> dict[str, Any]:
    return home_of(request).history.statistics(bots=bots)


@router.get("/spellings", dependencies=OWNER_ONLY)
def spellings(request: Request) -> dict[str, str]:
    return home_of(request).history.spellings().to_dict()


@router.post("/spellings", status_code=204, dependencies=OWNER_ONLY)
def merge(body: Merge, request: Request) -> None:
    """Count one spelling as another person's name, or with a null name, as itself again."""
    home_of(request).history.merge(body.spelling, body.name)


@router.get("/export.{file_type}", dependencies=OWNER_ONLY, response_class=Response, responses=FILE)
def export_all(file_type: Literal["csv", "xlsx", "json"], request: Request, zone: Zone) -> Response:
    """Every game. The header `Damaged-Games` names any that had to be left out."""
    content, damaged = home_of(request).history.export(file_type, zone=zone)
    answer = download(content, f"history.{file_type}")
    if damaged:
        answer.headers["Damaged-Games"] = ", ".join(map(quote, damaged[:MOST_IN_A_HEADER]))
    return answer


@router.post("/import", dependencies=OWNER_ONLY)
async def import_file(
    request: Request,
    name: Annotated[
        str, Query(max_length=300, description="The file's name. Its bytes are the body.")
    ],
    scoring: str | None = None,
    names: Annotated[str, Query(description="A JSON object of names to correct.")] = "{}",
    save: bool = False,
    replace: Annotated[bool, Query(description="Delete other versions of these games.")] = False,
) -> dict[str, Any]:
    """What a file holds. Nothing is kept without `save`."""
    from ohhell.sheets import read_games

    data, history = await request.body(), home_of(request).history

    def read() -> dict[str, Any]:
        found = read_games(data, name, scoring=Scoring.read(scoring) if scoring else None)
        corrections = fields.table(files.parse_json(names), "names")
        records = [renamed(each.record, corrections) for each in found]
        imported = history.add(records, replacing=replace, save=save)
        return {
            "count": len(records),
            "new": imported.added,
            "different": imported.different,
            "names": list(names_in(each.record for each in found).values()),
            "warnings": [warning for each in found for warning in each.warnings],
            "games": [
                {"understood": each.understood, **_shown(imported.as_stored(record))}
                for each, record in zip(found[:MOST_PREVIEWED], records, strict=False)
            ],
        }

    return await asyncio.to_thread(read)


def _shown(record: Record) -> dict[str, Any]:
    return {
        "id": record.id,
        "date": record.date,
        "finished": record.sheet.is_over,
        "dealt": bool(record.rounds),
        "players": record.sheet.players,
        "sheet": sheet_view(record.sheet),
    }


@router.get("/games/{game_id}")
def game(game_id: str, request: Request, guest: Guest) -> dict[str, Any]:
    """One game's score sheet."""
    return _shown(home_of(request).history.record(game_id, guest))


@router.get(
    "/games/{game_id}/export.{file_type}",
    dependencies=[limited("jobs")],
    response_class=Response,
    responses=FILE,
)
def export_game(
    game_id: str,
    file_type: Literal["csv", "xlsx", "json", "pdf"],
    request: Request,
    guest: Guest,
    zone: Zone,
) -> Response:
    from ohhell.sheets import write_games

    record = home_of(request).history.record(game_id, guest)
    if file_type != "pdf":
        return download(
            write_games([record], file_type, single=True, zone=zone), f"game.{file_type}"
        )
    # Imported here, so that an idle server does without matplotlib.
    from ohhell.reports.score_sheet import finished_sheet_pdf

    return download(finished_sheet_pdf(record, zone=zone), "game.pdf")


@router.post("/games/{game_id}/pad", status_code=204, dependencies=OWNER_ONLY)
def put_on_pad(game_id: str, request: Request, response: Response) -> None:
    """Open an imported sheet on the pad, to finish or correct it. The pad has the game's id."""
    home = home_of(request)
    home.pads.take_up(home.history.record(game_id), remember_device(request, response))


@router.delete("/games/{game_id}", status_code=204, dependencies=OWNER_ONLY)
def delete_game(game_id: str, request: Request) -> None:
    home_of(request).history.set_deleted(game_id, True)


@router.post("/games/{game_id}/restore", status_code=204, dependencies=OWNER_ONLY)
def restore_game(game_id: str, request: Request) -> None:
    home_of(request).history.set_deleted(game_id, False)
