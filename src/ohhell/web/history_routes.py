"""Routes for what has been played. The owner sees all of it, and a guest their own games."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from ohhell.core import fields, files
from ohhell.core.record import Record
from ohhell.core.scoring import Scoring
from ohhell.services.history import PAGE, renamed
from ohhell.services.sheet_view import sheet_view
from ohhell.web.bodies import Merge
from ohhell.web.callers import OWNER_ONLY, Guest, home_of, limited, remember_device
from ohhell.web.downloads import FILE, download

MOST_PREVIEWED = 20


router = APIRouter(prefix="/api/history", tags=["history"])


@router.get("")
def games(
    request: Request,
    guest: Guest,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    bots: bool = True,
) -> dict[str, Any]:
    """A page of games in brief, newest first."""
    page = home_of(request).history.page(skip, bots=bots, token=guest)
    return {"games": page, "next": skip + PAGE if len(page) == PAGE else None}


@router.get("/stats", dependencies=OWNER_ONLY)
def statistics(request: Request, bots: bool = True) -> dict[str, Any]:
    return home_of(request).history.statistics(bots=bots)


@router.get("/spellings", dependencies=OWNER_ONLY)
def spellings(request: Request) -> dict[str, str]:
    return home_of(request).history.spellings()


@router.post("/spellings", status_code=204, dependencies=OWNER_ONLY)
def merge(body: Merge, request: Request) -> None:
    """Count one spelling as another person's name, or with a null name, as itself again."""
    home_of(request).history.merge(body.spelling, body.name)


@router.get("/export.{file_type}", dependencies=OWNER_ONLY, response_class=Response, responses=FILE)
def export_all(file_type: Literal["csv", "xlsx", "json"], request: Request) -> Response:
    from ohhell.sheets import write_games

    records = map(Record.from_dict, home_of(request).history.written())
    return download(write_games(records, file_type), f"history.{file_type}")


@router.post("/import", dependencies=OWNER_ONLY)
async def import_file(
    request: Request,
    name: Annotated[
        str, Query(max_length=300, description="The file's name. Its bytes are the body.")
    ],
    scoring: str | None = None,
    names: Annotated[str, Query(description="A JSON object of names to correct.")] = "{}",
    save: bool = False,
) -> dict[str, Any]:
    """What a file holds. Nothing is kept without `save`."""
    from ohhell.sheets import read_games

    data, history = await request.body(), home_of(request).history

    def read() -> dict[str, Any]:
        found = read_games(data, name, scoring=Scoring.read(scoring) if scoring else None)
        corrections = fields.table(files.parse_json(names), "names")
        records = [renamed(each.record, corrections) for each in found]
        new = len({record.id for record in records} - history.known(records))
        return {
            "count": len(records),
            "new": history.add(records) if save else new,
            "names": list(
                dict.fromkeys(name for each in found for name in each.record.sheet.players)
            ),
            "warnings": [warning for each in found for warning in each.warnings],
            "games": [
                {"understood": each.understood, **_shown(record)}
                for each, record in zip(found[:MOST_PREVIEWED], records, strict=False)
            ],
        }

    return await asyncio.to_thread(read)


def _shown(record: Record) -> dict[str, Any]:
    return {
        "id": record.id,
        "date": record.date,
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
    game_id: str, file_type: Literal["csv", "xlsx", "json", "pdf"], request: Request, guest: Guest
) -> Response:
    from ohhell.sheets import write_games

    record = home_of(request).history.record(game_id, guest)
    if file_type != "pdf":
        return download(write_games([record], file_type, single=True), f"game.{file_type}")
    # Imported here, so that an idle server does without matplotlib.
    from ohhell.reports.score_sheet import finished_sheet_pdf

    return download(finished_sheet_pdf(record), "game.pdf")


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
