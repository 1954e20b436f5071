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
from ohhell.core.rules.scoring import Scoring
from ohhell.formats.parsing import parse_json
from ohhell.sheets import dates
from ohhell.sheets.content_id import content_id
from ohhell.sheets.export.layout import FOR_IMPORTING, LEADING, MARK, PER_PLAYER
from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.inference.checks import broken_rules
from ohhell.sheets.parsed_game import ParsedGame, shortened
from ohhell.sheets.records import own_game, replayed
from ohhell.sheets.values import A_BID, TRICKS, folded, number, trump, unreadable, whole
from ohhell.text.message import Message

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


def moved_exports(rest: Grid) -> Iterator[Message]:
    """A warning for each game of ours that has been changed too much to be read as one."""
    for row in rest.rows:
        if row.texts[-1] == FOR_IMPORTING:
            yield Message(
                "export_moved",
                "The game by cell {cell} has been moved or has lost its first row, "
                "so the rules, penalties and cards in that column are not read.",
                cell=rest.name(row.cell(len(row.texts) - 1)),
            )


def _begins_a_game(rows: list[Row]) -> bool:
    """People give a sheet a title of their own, so our headings will do in place of ours."""
    return folded(rows[0].texts[0]) == folded(MARK) or (
        _players_in(rows) > 1 and rows[1].texts[-1] == FOR_IMPORTING
    )


def _players_in(rows: list[Row]) -> int:
    """How many players a game's headings are for, or 0 if they are not as we wrote them."""
    if len(rows) < 3:
        return 0
    players = (len(rows[1].texts) - _FIRST - 2) // _EACH
    expected = ("",) * _FIRST + PER_PLAYER * players
    return players if list(map(folded, rows[2].texts)) == list(map(folded, expected)) else 0


def read_own(grid: Grid, rows: list[Row], chosen: Scoring | None) -> ParsedGame:
    title = rows[0]
    where = grid.at_game(title.cell(0))
    if (players := _players_in(rows)) < 2:
        raise InvalidSheet(
            Message(
                "export_headings_changed",
                "The game at cell {cell} has had its headings or columns changed. "
                "Delete its first row to have it read like any other sheet.",
                cell=grid.name(title.cell(0)),
            )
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
            warnings.append(
                Message(
                    "cards_left_out",
                    "The cards no longer agree with the sheet, and are left out. {reason}",
                    reason=error.message,
                )
            )
    if not about.get("no_winner"):
        record = replace(record, sheet=record.sheet.as_in_format_1())
    as_named = record.sheet.replace(players=tuple(names))  # Reading may have numbered a name.
    if (content := content_id(as_named, record.date)) != about.get("content"):
        record = replace(record, id=content)
        edited = Message(
            "export_edited",
            "The game at cell {cell} was edited after its export, so it counts as another game.",
            cell=grid.name(title.cell(0)),
        )
        warnings = [edited, *warnings, *broken_rules(record.sheet)]
    warnings += _stale_totals(grid, body, columns, record)
    layout = Message("layout_own", "One of our own sheets.")
    return own_game(record, layout, chosen, shortened(warnings))


def _unpacked(grid: Grid, row: Row, column: int) -> dict[str, Any]:
    text = "".join(each.removeprefix("|") for each in row.texts[column:])
    if not text:
        return {}
    with fields.reported_as(InvalidSheet, grid.at_cell(row.cell(column))):
        return dict(fields.table(parse_json(text), Message("it", "It")))


def _date(grid: Grid, title: Row, about: dict[str, Any]) -> object:
    """The exact moment, unless the day that was shown for it has been edited."""
    cell = title.cell(_FIRST)
    found = dates.possible_dates(cell.text)  # A spreadsheet may have saved it in its own way.
    if about.get("day") in (cell.text, *(each.removesuffix("T00:00:00") for each in found)):
        return about.get("date")
    if not cell.text or re.match(r"\d{4}-?[\dW]{2}-?\d", cell.text):
        return cell.text or None
    if len(found) != 1:
        raise unreadable(grid, cell, Message("cell_holds_date", "a date such as 2026-03-14"))
    return found[0]


def _round(grid: Grid, row: Row, names: list[str], columns: range) -> dict[str, Any]:
    about = _unpacked(grid, row, columns.stop + 1)
    the_cards = Message("cell_holds_cards", "the cards")
    cards = whole(grid, row.cell(1), the_cards, MOST_CARDS)
    if not cards:
        raise unreadable(grid, row.cell(1), the_cards)
    bids = [whole(grid, row.cell(column), A_BID, cards) for column in columns]
    tricks = [whole(grid, row.cell(column + 1), TRICKS, cards) for column in columns]
    with fields.reported_as(InvalidSheet, grid.at_cell(row.cell(columns.stop + 1))):
        given = fields.items(about.get("seats", list(range(len(names)))), "seats")
        a_player = Message("a_player", "A player")
        seats = [fields.whole(player, a_player, 0, len(names) - 1) for player in given]
        if "plays" in about:
            plays = fields.text(about["plays"], "plays", 1000).split()
            about["plays"] = [[number(play[:-2]), play[-2:]] for play in plays]
    for player, column in enumerate(columns):
        if player not in seats and (bids[player], tricks[player]) != (None, None):
            raise InvalidSheet(
                Message(
                    "filled_in_for_absent_player",
                    "Cell {cell} is filled in, but {name} sat this out.",
                    cell=grid.name(row.cell(column)),
                    name=names[player],
                )
            )
    dealer, seated = row.text(2).removeprefix("'"), [names[player] for player in seats]
    if dealer not in seated:
        dealer = next((name for name in seated if name_key(name) == name_key(dealer)), dealer)
    if dealer and dealer not in seated:
        what = Message("cell_holds_dealer", "the name of a player in the round")
        raise unreadable(grid, row.cell(2), what)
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
    for at, each in enumerate(rounds, 1):
        if "points" in each:
            rules = Rules.from_dict(keys.get("rules", "family"))
            points = rules.scoring.table(
                each["cards"], rules.multiplier(None if each.get("tie_break") else at)
            )
            written = fields.items(each["points"], "points", len(each["seats"]))
            each["points"] = [
                given if None in (bid, took) else points[bid][took]
                for given, bid, took in zip(written, each["bids"], each["tricks"], strict=True)
            ]


def _stale_totals(grid: Grid, body: list[Row], columns: range, record: Record) -> Iterator[Message]:
    """The first total of each player that the bids and tricks do not give."""
    sheet = record.sheet
    for player, column in enumerate(columns):
        for row, totals in zip(body, sheet.running_totals[1:], strict=True):
            cell = row.cell(column + 2)
            if number(cell.text) not in (None, totals[player]):
                yield Message(
                    "stale_total",
                    "Cell {cell} gives {name} {written}, but the bids and tricks come to {right}.",
                    cell=grid.name(cell),
                    name=sheet.players[player],
                    written=cell.text,
                    right=totals[player],
                )
                break
