"""Statistics as the released library gives them, in plain dicts and lists."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from ohhell.core.record import Record
from ohhell.formats.encoding import plain
from ohhell.formats.records import record_json
from ohhell.formats.shapes import RecordJson
from ohhell.stats.ledger import Ledger


def statistics(records: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Figures for records as `Record.to_dict()` writes them, oldest first. None is checked."""
    figures: dict[str, Any] = plain(Ledger(cast(Iterable[RecordJson], records)).figures())
    # Only a history has damaged games, reviews and people.
    del figures["damaged"]
    for player in figures["players"]:
        del player["points_lost"], player["person"]
    return figures


def statistics_rows(records: Iterable[Record]) -> list[dict[str, Any]]:
    """A row for each player in these games, as `pandas.DataFrame` takes them. Oldest game first."""
    return [
        {
            "name": each.name,
            "bot": each.bot,
            "games": each.games,
            "wins": each.wins,
            "rating": each.rating,
            "bids": each.bids.rounds,
            "made": each.bids.made,
            "overbid": each.habit.overbid,
            "underbid": each.habit.underbid,
            "cost_of_dealing": each.dealing.cost,
        }
        for each in Ledger(map(record_json, records)).figures().players
    ]
