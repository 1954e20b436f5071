"""Our own CSV and XLSX: a score sheet for people, with what it cannot show in a last column."""

import json
from collections.abc import Iterator
from datetime import tzinfo
from functools import lru_cache
from typing import Any

from ohhell.core.days import local_day
from ohhell.core.extras import extras
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.formats.records import RECORD_FORMAT
from ohhell.formats.rules import written_rules
from ohhell.sheets.content_id import content_id

MARK = "Oh Hell score sheet"
FOR_IMPORTING = "For importing"
LEADING = ("Round", "Cards", "Dealer", "Trump")
PER_PLAYER = ("Bid", "Tricks", "Total")
_LONGEST_CELL = 30_000  # Excel's limit is 32,767.
_TRUMPS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades", None: "None"}

Value = str | int | None


def rows_of(record: Record, zone: tzinfo | None) -> Iterator[tuple[str, list[Value]]]:
    """A game's rows, each with its kind: title, heading, round or total."""
    sheet = record.sheet
    players = range(len(sheet.players))
    gap = [None] * (len(PER_PLAYER) - 1)
    day = local_day(record.date, zone) or None
    title: list[Value] = [MARK, None, None, None, day]
    title += [None] * (len(PER_PLAYER) * len(players))
    yield "title", [*title, *_packed(_about(record, day))]
    names = [each for name in sheet.players for each in (name, *gap)]
    yield "heading", [*LEADING, *names, "Notes", FOR_IMPORTING]
    yield "heading", [*[None] * len(LEADING), *PER_PLAYER * len(players)]
    for index, line in enumerate(sheet.lines):
        dealer = None if line.dealer is None else sheet.players[line.seats[line.dealer]]
        row: list[Value] = [index + 1, line.cards, dealer, _TRUMPS.get(line.trump)]
        cells = dict(zip(line.seats, zip(line.bids, line.tricks, strict=True), strict=True))
        points = dict(zip(line.seats, line.points(sheet.rules), strict=True))
        for player in players:
            total = None if points.get(player) is None else sheet.running_totals[index + 1][player]
            row += [*cells.get(player, (None, None)), total]
        yield "round", [*row, _notes(record, index), *_packed(_about_round(record, index))]
    totals = [each for total in sheet.totals for each in (*gap, total)]
    yield "total", ["Total", None, None, None, *totals]


def _notes(record: Record, index: int) -> str | None:
    sheet, line = record.sheet, record.sheet.lines[index]
    notes = ["Tie-break."] if line.tie_break else []
    notes += map(str, line.warnings(sheet.rules).values())
    notes += map(str, extras(sheet, index + 1, sheet.players))
    notes += [f"{sheet.players[a.player]} {a.points:+} {a.note}".strip() for a in line.adjustments]
    return " ".join(notes)[:1000] or None


def _about(record: Record, day: str | None) -> dict[str, Any]:
    sheet = record.sheet
    return {
        "format": RECORD_FORMAT,
        "id": record.id,
        "content": content_id(sheet, record.date),
        "rules": _unlike_family(sheet.rules),
        "starts": sheet.starts,
        "rounds": len(sheet.lines),
        "schedule": sheet.schedule,
        "seated": sheet.seated,
        "next_dealer": sheet.next_dealer,
        **({"day": day, "date": record.date} if day else {}),
        **({"bots": record.bots} if record.bots else {}),
        **({"decks": sheet.decks} if sheet.decks > 1 else {}),
        **({"ended_early": True} if sheet.ended else {}),
        **({"withdrawn": sheet.withdrawn} if sheet.withdrawn else {}),
        **({"no_winner": True} if sheet.is_over and not sheet.winners else {}),
    }


@lru_cache(maxsize=256)
def _unlike_family(rules: Rules) -> dict[str, Any]:
    family: dict[str, Any] = dict(written_rules(Rules()))
    keys = {key: value for key, value in written_rules(rules).items() if value != family.get(key)}
    if "scoring" in keys:
        keys["scoring"] = rules.scoring.name or keys["scoring"]
    return keys


def _about_round(record: Record, index: int) -> dict[str, Any]:
    line = record.sheet.lines[index]
    everyone = tuple(range(len(record.sheet.players)))
    about: dict[str, Any] = {
        "seats": line.seats != everyone and line.seats,
        "points": line.written,
        "adjustments": [adjustment._asdict() for adjustment in line.adjustments],
        "tie_break": line.tie_break,
    }
    if record.rounds:
        round_ = record.rounds[index]
        about["turned"], about["dealers_card"] = round_.turned, round_.deal.dealers_card
        about["hands"] = [" ".join(hand) for hand in round_.deal.hands]
        about["plays"] = " ".join(f"{seat}{card}" for seat, card in round_.plays)
        steps = range(round_.players + 1 + len(round_.plays))
        about["stand_in_moves"] = [step for step in steps if (index, step) in record.stand_in_moves]
    return {key: value for key, value in about.items() if value}


def _packed(about: dict[str, Any]) -> list[Value]:
    text = json.dumps(about, separators=(",", ":")) if about else ""
    if len(text) <= _LONGEST_CELL:
        return [text] if text else []
    text = text.replace(" ", "\\u0020")  # Reading trims a space from the end of a cell.
    return [f"|{text[at : at + _LONGEST_CELL]}" for at in range(0, len(text), _LONGEST_CELL)]
