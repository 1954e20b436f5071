"""Writing a record. `replay` reads one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell.core.record import Record
from ohhell.formats.files import MEGABYTE
from ohhell.formats.positions import plays_json
from ohhell.formats.rules import written_rules

if TYPE_CHECKING:
    from ohhell.formats.shapes import RecordJson, RoundJson

RECORD_FORMAT = 1
LARGEST_FILE = 20 * MEGABYTE


def record_json(record: Record) -> RecordJson:
    """A seeded game's id is a hash of this, so even the order of the keys must stay."""
    sheet = record.sheet
    keys: RecordJson = {
        "format": RECORD_FORMAT,
        "id": record.id,
        "date": record.date or "",
        "rules": written_rules(sheet.rules),
        "players": list(sheet.players),
        "bots": list(record.bots or [None] * len(sheet.players)),
        "starts": list(sheet.starts),
        "scores": list(sheet.totals),
        "finished": sheet.is_over,
        "ended_early": sheet.ended,
        "winners": list(sheet.winners),
        "withdrawn": list(sheet.withdrawn),
        "schedule": list(sheet.schedule),
        "decks": sheet.decks,
        "seated": list(sheet.seated),
        "next_dealer": sheet.next_dealer,
        "rounds": [_round(record, index) for index in range(len(sheet.lines))],
    }
    if not record.date:
        del keys["date"]
    if not sheet.withdrawn:
        del keys["withdrawn"]
    return keys


def _round(record: Record, index: int) -> RoundJson:
    sheet, line = record.sheet, record.sheet.lines[index]
    keys: RoundJson = {
        "seats": list(line.seats),
        "dealer": line.dealer,
        "cards": line.cards,
        "trump": line.trump,
        "turned": None,
        "bids": list(line.bids),
        "tricks": list(line.tricks),
        "points": list(line.points(sheet.rules)),
        "starting_totals": [sheet.running_totals[index][player] for player in line.seats],
        "adjustments": [
            {"player": player, "points": points, "note": note}
            for player, points, note in line.adjustments
        ],
        "overruled": list(line.warnings(sheet.rules)),
        "tie_break": line.tie_break,
    }
    if won := sheet.runs_after(index + 1).won:
        keys["streaks"] = [won.get(player, 0) for player in line.seats]
    if record.rounds:
        round_ = record.rounds[index]
        keys["turned"] = round_.turned
        if round_.deal.dealers_card:
            keys["dealers_card"] = round_.deal.dealers_card
        keys["hands"] = [list(hand) for hand in round_.deal.hands]
        keys["plays"] = plays_json(round_.plays)
        steps = range(round_.players + 1 + len(round_.plays)) if record.stand_in_moves else ()
        if by_stand_in := [step for step in steps if (index, step) in record.stand_in_moves]:
            keys["stand_in_moves"] = by_stand_in
    return keys
