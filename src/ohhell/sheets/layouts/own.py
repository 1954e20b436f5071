"""Reading our own CSV and XLSX. What a person can see and edit counts above the last column."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord, InvalidSheet
from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.formats.parsing import parse_json
from ohhell.sheets import dates
from ohhell.sheets.export.layout import FOR_IMPORTING, LEADING, MARK, PER_PLAYER
from ohhell.sheets.found import Found, content_id, shortened
from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.inference.checks import broken_rules
from ohhell.sheets.records import found_record, replayed
from ohhell.sheets.values import number, plain, trump, unreadable, whole

_FIRST, _EACH = len(LEADING), len(PER_PLAYER)
_DEALT = ("hands", "plays", "turned", "dealers_card", "stand_in_moves")


def split_own(grid: Grid) -> tuple[list[list[Row]], Grid]:
    """The rows of each game that we wrote, and the rest of the grid."""
    games: list[list[Row]] = []
    rest: list[Row] = []
    rows = rest
    for at, row in enumerate(grid.rows):
        if row.texts[-1].endswith("}") and _begins_a_game(grid.rows[at : at + 3]):
            games.append(rows := [])
        rows.append(row)
        if row.texts[0].casefold() == "total":
            rows = rest
    return games, replace(grid, rows=rest)


def disowned(rest: Grid) -> Iterator[str]:
    """A warning for each game of ours that has been changed too much to be read as one."""
    for row in rest.rows:
        if row.texts[-1] == FOR_IMPORTING:
            yield (
                f"The game by cell {rest.name(row.cell(len(row.texts) - 1))} has been moved or has "
                "lost its first row, so the rules, penalties and cards in that column are not read."
            )


def _begins_a_game(rows: list[Row]) -> bool:
    """People give a sheet a title of their own, so our headings will do in place of ours."""
    return plain(rows[0].texts[0]) == plain(MARK) or (
        _players_in(rows) > 1 and rows[1].texts[-1] == FOR_IMPORTING
    )


def _players_in(rows: list[Row]) -> int:
    """How many players a game's headings are for, or 0 if they are not as we wrote them."""
    if len(rows) < 3:
        return 0
    players = (len(rows[1].texts) - _FIRST - 2) // _EACH
    expected = ("",) * _FIRST + PER_PLAYER * players
    return players if list(map(plain, rows[2].texts)) == list(map(plain, expected)) else 0


def read_own(grid: Grid, rows: list[Row]) -> Found:
    title = rows[0]
    where = f"The game at cell {grid.name(title.cell(0))}"
    if (players := _players_in(rows)) < 2:
        raise InvalidSheet(
            f"{where} has had its headings or columns changed. "
            f"Delete its first row to have it read like any other sheet."
        )
    columns = range(_FIRST, _FIRST + _EACH * players, _EACH)
    names = [rows[1].text(column).removeprefix("'") for column in columns]
    about = _unpacked(grid, title, columns.stop + 1)
    body = [row for row in rows[3:] if any(number(text) is not None for text in row.texts[:2])]
    rounds = [_round(grid, row, names, columns) for row in body]
    with fields.reported_as(InvalidSheet, where):
        exported = fields.whole(about.get("rounds"), "rounds", 0)
        to_come = fields.items(about.get("schedule"), "schedule")[max(exported, len(rounds)) :]
    played = [each["cards"] for each in rounds if not each.get("tie_break")]
    keys = {**about, "players": names, "date": _date(grid, title, about)}
    if len(rounds) != exported or played != about["schedule"][: len(played)]:
        keys["schedule"] = played + to_come
    warnings = []
    with fields.reported_as(InvalidSheet, where):
        _complete_points(rounds, keys)
        try:
            record = replayed({**keys, "rounds": rounds})
        except InvalidRecord as error:
            bare = [{k: v for k, v in each.items() if k not in _DEALT} for each in rounds]
            record = replayed({**keys, "rounds": bare})
            warnings.append(f"The cards no longer agree with the sheet, and are left out. {error}")
    if not about.get("no_winner"):
        record = replace(record, sheet=record.sheet.as_in_format_1())
    as_named = record.sheet.replace(players=tuple(names))  # Reading may have numbered a name.
    if (content := content_id(as_named, record.date)) != about.get("content"):
        record = replace(record, id=content)
        warnings.insert(0, f"{where} was edited after its export, so it counts as another game.")
        warnings += broken_rules(record.sheet)
    warnings += _stale_totals(grid, body, columns, record)
    return found_record(record, "One of our own sheets", shortened(warnings))


def _unpacked(grid: Grid, row: Row, column: int) -> dict[str, Any]:
    text = "".join(each.removeprefix("|") for each in row.texts[column:])
    if not text:
        return {}
    with fields.reported_as(InvalidSheet, f"Cell {grid.name(row.cell(column))}"):
        return dict(fields.table(parse_json(text), "It"))


def _date(grid: Grid, title: Row, about: dict[str, Any]) -> object:
    """The exact moment, unless the day that was shown for it has been edited."""
    cell = title.cell(_FIRST)
    found = dates.readings(cell.text)  # A spreadsheet may have saved it in its own way.
    if about.get("day") in (cell.text, *(each.removesuffix("T00:00:00") for each in found)):
        return about.get("date")
    if not cell.text or re.match(r"\d{4}-?[\dW]{2}-?\d", cell.text):
        return cell.text or None
    if len(found) != 1:
        raise unreadable(grid, cell, "a date such as 2026-03-14")
    return found[0]


def _round(grid: Grid, row: Row, names: list[str], columns: range) -> dict[str, Any]:
    about = _unpacked(grid, row, columns.stop + 1)
    cards = whole(grid, row.cell(1), "the cards", MOST_CARDS)
    if not cards:
        raise unreadable(grid, row.cell(1), "the cards")
    bids = [whole(grid, row.cell(column), "a bid", cards) for column in columns]
    tricks = [whole(grid, row.cell(column + 1), "tricks", cards) for column in columns]
    with fields.reported_as(InvalidSheet, f"Cell {grid.name(row.cell(columns.stop + 1))}"):
        listed = fields.items(about.get("seats", list(range(len(names)))), "seats")
        seats = [fields.whole(player, "A player", 0, len(names) - 1) for player in listed]
        if "plays" in about:
            plays = fields.text(about["plays"], "plays", 1000).split()
            about["plays"] = [[number(play[:-2]), play[-2:]] for play in plays]
    for player, column in enumerate(columns):
        if player not in seats and (bids[player], tricks[player]) != (None, None):
            raise grid.fault(row.cell(column), f"is filled in, but {names[player]} sat this out.")
    dealer, seated = row.text(2).removeprefix("'"), [names[player] for player in seats]
    if dealer not in seated:
        dealer = next((name for name in seated if name_key(name) == name_key(dealer)), dealer)
    if dealer and dealer not in seated:
        raise unreadable(grid, row.cell(2), "the name of a player in the round")
    return about | {
        "seats": seats,
        "cards": cards,
        "dealer": seated.index(dealer) if dealer else None,
        "trump": trump(row.text(3)),
        "bids": [bids[player] for player in seats],
        "tricks": [tricks[player] for player in seats],
        "overruled": ["hook", "tricks"],
    }


def _complete_points(rounds: list[dict[str, Any]], keys: dict[str, Any]) -> None:
    """A record that gives any of a round's points must give them all."""
    for each in rounds:
        if "points" in each:
            scoring = Rules.from_dict(keys.get("rules", "family")).scoring
            written = fields.items(each["points"], "points", len(each["seats"]))
            each["points"] = [
                given if None in (bid, took) else scoring.points(each["cards"], bid, took)
                for given, bid, took in zip(written, each["bids"], each["tricks"], strict=True)
            ]


def _stale_totals(grid: Grid, body: list[Row], columns: range, record: Record) -> Iterator[str]:
    """The first total of each player that the bids and tricks do not give."""
    sheet = record.sheet
    for player, column in enumerate(columns):
        for row, totals in zip(body, sheet.running_totals[1:], strict=True):
            cell = row.cell(column + 2)
            if number(cell.text) not in (None, totals[player]):
                yield (
                    f"Cell {grid.name(cell)} gives {sheet.players[player]} {cell.text}, but the "
                    f"bids and tricks come to {totals[player]}."
                )
                break
