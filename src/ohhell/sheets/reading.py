"""From a file's bytes to the games in it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet, OhHellError
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import Scoring
from ohhell.formats import files
from ohhell.formats.records import LARGEST_FILE
from ohhell.sheets.files.delimited import read_delimited
from ohhell.sheets.grid import Grid, NoGame
from ohhell.sheets.inference.building import GameBuilder
from ohhell.sheets.layouts.across import across_drafts
from ohhell.sheets.layouts.long import long_drafts
from ohhell.sheets.layouts.own import moved_exports, read_own, split_own
from ohhell.sheets.layouts.wide import wide_drafts
from ohhell.sheets.parsed_game import ParsedGame, shortened
from ohhell.sheets.records import read_records
from ohhell.sheets.values import is_numeric
from ohhell.text.message import Message

_PICTURE = Message("scores_in_picture", "It is a picture. Save the scores as CSV, XLSX or ODS.")
_OTHER_TYPES = {
    b"\xd0\xcf\x11\xe0": Message(
        "old_excel_file",
        "It is an old Excel file, or has a password. Save the scores as CSV, XLSX or ODS.",
    ),
    b"%PDF": Message("scores_in_pdf", "It is a PDF. Save the scores as CSV, XLSX or ODS."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}


def read_games(
    data: bytes, name: str, *, rules: Rules | None = None, scoring: Scoring | None = None
) -> list[ParsedGame]:
    """Every game in a CSV, TSV, XLSX, ODS or JSON file. The content tells which, not the name.

    `rules` are assumed wherever the sheet does not say, and `scoring` overrides what it does say.
    """
    with fields.reported_as(InvalidSheet, name):
        if len(data) > LARGEST_FILE:
            raise OhHellError(
                Message(
                    "sheet_too_large",
                    "It is too large: the limit is {most} MB.",
                    most=LARGEST_FILE // files.MEGABYTE,
                )
            )
        for signature, refusal in _OTHER_TYPES.items():
            if data.startswith(signature):
                raise OhHellError(refusal)
        if data.startswith(b"PK\x03\x04"):
            from ohhell.sheets.files.workbooks import read_workbook

            grids = read_workbook(data)
        else:
            text = files.decode(data)
            if _is_json(text, name):
                return _some(list(read_records(text.lstrip(), scoring)))
            grids = [read_delimited(text)]
        return _some(
            _in_grids(grids, GameBuilder(rules or Rules.preset("family"), scoring), scoring)
        )


def _is_json(text: str, name: str) -> bool:
    """The name settles a doubt, so that JSON with something before it is refused as JSON."""
    start = text.lstrip()[:1000]
    if name.lower().endswith(".json"):
        return bool(re.search(r'\A[{\[]|^[ \t]*[{\[]\s*["{]', start, re.MULTILINE))
    return bool(re.match(r'\{|\[\s*\{\s*"', start))


def _some(games: list[ParsedGame]) -> list[ParsedGame]:
    if not games:
        raise OhHellError(Message("sheet_empty", "It is empty."))
    return games


def _in_grids(grids: list[Grid], builder: GameBuilder, scoring: Scoring | None) -> list[ParsedGame]:
    games: list[ParsedGame] = []
    unread: list[Message] = []
    for grid in grids:
        own, rest = split_own(grid)
        games += (read_own(grid, rows, scoring) for rows in own)
        games += _in_any_layout(rest, builder, unread)
        unread += moved_exports(rest)
    if games:
        warnings = games[0].warnings + shortened(builder.warnings + unread)
        games[0] = replace(games[0], warnings=warnings)
    elif filled := next((grid for grid in grids if grid.rows), None):
        reason = unread[0] if unread else _no_numbers(filled)
        raise NoGame(Message("no_score_sheet", "This is no score sheet. {reason}", reason=reason))
    return games


def _no_numbers(grid: Grid) -> Message:
    return Message(
        "no_rounds_of_bids",
        "From cell {cell} on, there are no rounds of bids.",
        cell=grid.name(grid.rows[0].cell(0)),
    )


def _in_any_layout(grid: Grid, builder: GameBuilder, unread: list[Message]) -> Iterator[ParsedGame]:
    """The games in the first layout that has any. What is passed over is noted in `unread`."""
    reasons: list[Message] = []
    passed: list[Message] = []
    for drafts in (long_drafts(grid), wide_drafts(grid, passed), across_drafts(grid, passed)):
        passed.clear()
        any_found = False
        for draft in drafts:
            try:
                yield builder.build(draft)
                any_found = True
            except NoGame as reason:
                passed.append(reason.message)
                reasons.append(reason.message)
        if any_found:
            unread += passed
            return
    numbers = (row for row in grid.rows if sum(map(is_numeric, row.texts)) > 1)
    if reasons:
        unread.append(reasons[0])
    elif row := next(numbers, None):
        unread.append(
            Message(
                "numbers_without_names",
                "The numbers from cell {cell} have no players' names above or beside them, "
                "and are not read.",
                cell=grid.name(row.cell(0)),
            )
        )
