"""What takes long in the history, as jobs for a worker. See `Services.job`."""

from datetime import tzinfo
from typing import Any

from ohhell.core import fields
from ohhell.core.record import Record
from ohhell.core.rules.scoring import Scoring
from ohhell.formats.parsing import parse_json
from ohhell.services.container import Services
from ohhell.services.history.service import names_in, renamed
from ohhell.table.sheet_view import sheet_view

Json = dict[str, Any]

MOST_PREVIEWED = 20


def record(services: Services, game_id: str) -> Record:
    return services.history.record(game_id)


def game(services: Services, game_id: str, guest: str | None) -> Json:
    return _shown(services.history.record(game_id, guest))


def damaged(services: Services) -> list[str]:
    return services.history.damaged()


def statistics(services: Services, bots: bool) -> Json:
    return services.history.statistics(bots=bots)


def export_all(services: Services, file_type: str, zone: tzinfo | None) -> tuple[bytes, list[str]]:
    return services.history.export(file_type, zone=zone)


def export_game(
    services: Services, game_id: str, guest: str | None, file_type: str, zone: tzinfo | None
) -> bytes:
    from ohhell.sheets import write_games

    played = services.history.record(game_id, guest)
    if file_type != "pdf":
        return write_games([played], file_type, single=True, zone=zone)
    from ohhell.reports.prints.score_sheet import finished_sheet_pdf

    return finished_sheet_pdf(played, zone=zone)


def import_file(
    services: Services,
    data: bytes,
    name: str,
    *,
    scoring: str | None,
    names: str,
    save: bool,
    replacing: bool,
) -> Json:
    from ohhell.sheets import read_games

    found = read_games(data, name, scoring=Scoring.read(scoring) if scoring else None)
    corrections = fields.table(parse_json(names), "names")
    records = [renamed(each.record, corrections) for each in found]
    imported = services.history.add(records, replacing=replacing, save=save)
    return {
        "count": len(records),
        "new": imported.added,
        "different": imported.different,
        "names": list(names_in(each.record for each in found).values()),
        "warnings": [str(warning) for each in found for warning in each.warnings],
        "games": [
            {"understood": str(each.understood), **_shown(imported.as_stored(record))}
            for each, record in zip(found[:MOST_PREVIEWED], records, strict=False)
        ],
    }


def _shown(record: Record) -> Json:
    return {
        "id": record.id,
        "date": record.date,
        "finished": record.sheet.is_over,
        "dealt": bool(record.rounds),
        "players": record.sheet.players,
        "sheet": sheet_view(record.sheet),
    }
