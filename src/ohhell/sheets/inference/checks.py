"""Warnings about a sheet that is kept as it was written."""

from collections.abc import Iterator
from itertools import compress

from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules.scoring import Scoring
from ohhell.core.sheet import Sheet
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import UNSTORED
from ohhell.sheets.inference.roles import Reading
from ohhell.sheets.values import is_blank, number
from ohhell.text.words import count, quoted


def warnings(draft: Draft, reading: Reading, sheet: Sheet) -> list[str]:
    return [
        *broken_rules(sheet),
        *_absences(sheet),
        *_gaps(draft, reading, sheet),
        *_slips(draft, reading, sheet),
        *_last_row(draft, sheet),
        *_passed_over(draft, sheet),
    ]


def broken_rules(sheet: Sheet) -> Iterator[str]:
    for index, line in enumerate(sheet.lines, 1):
        for warning in line.warnings(sheet.rules).values():
            yield f"Round {index}: {warning}"


def rescoring(sheet: Sheet, before: Scoring | None) -> list[str]:
    found = []
    if before:
        found.append(f"The sheet's own scoring, {before.name or 'which has no name'}, is replaced.")
    if any(line.written for line in sheet.lines):
        found.append("Where the tricks are not known, the points stay as they were written.")
    return found


def _absences(sheet: Sheet) -> Iterator[str]:
    """A name spelt two ways, or a round left empty, looks like somebody coming and going."""
    for player, name in enumerate(sheet.players):
        played = sum(player in line.seats for line in sheet.lines)
        if played < len(sheet.lines):
            yield f"{name} is in only {played} of the {count(len(sheet.lines), 'round')}."


def _gaps(draft: Draft, reading: Reading, sheet: Sheet) -> Iterator[str]:
    unknown = sum(len(line.written) - line.written.count(None) for line in sheet.lines)
    if unknown:
        yield f"The tricks behind {count(unknown, 'score')} are not known. The points are kept."
    for index, line in enumerate(sheet.lines[:-1]):
        if None in line.bids or None in line.tricks:
            for seat, points in enumerate(line.points(sheet.rules)):
                player, no_bid = line.seats[seat], line.bids[seat] is None
                slot = reading.bids if no_bid else reading.tricks or reading.scores
                if slot and points is None:
                    yield (
                        f"Cell {draft.grid.name(slot.cells[index][player])} is empty, so "
                        f"{sheet.players[player]} has no score for round {index + 1}."
                    )
    rows = reading.scores.cells[: len(sheet.lines)] if reading.scores else []
    if cell := next((cell for row in rows for cell in row if cell.text == UNSTORED), None):
        yield f"Formulas with no stored value, from cell {draft.grid.name(cell)}, are not checked."


def _slips(draft: Draft, reading: Reading, sheet: Sheet) -> Iterator[str]:
    if not reading.scores:
        return
    tally, totals = reading.tally, sheet.running_totals
    # A slip in a running total is carried down the page, and is named only where it began.
    carried = [0] * len(sheet.players)
    for index, line in enumerate(sheet.lines):
        for player in line.seats:
            written = tally.scores[index][player]
            right = totals[index + 1][player] - (0 if tally.running else totals[index][player])
            if written is None:
                continue
            if written - right not in (0, carried[player]):
                yield (
                    f"Cell {draft.grid.name(reading.scores.cells[index][player])} gives "
                    f"{sheet.players[player]} {written} in round {index + 1}, but the bids and "
                    f"tricks come to {right}."
                )
            carried[player] = written - right if tally.running else 0


def _last_row(draft: Draft, sheet: Sheet) -> Iterator[str]:
    for player, cells in enumerate(draft.totals):
        written = {number(cell.text): cell for cell in cells if number(cell.text) is not None}
        # A row of totals may well add up the bids and the tricks too.
        sums = {sum(number(row[player].text) or 0 for row in slot.cells) for slot in draft.slots}
        if sheet.totals[player] not in written and (wrong := [n for n in written if n not in sums]):
            yield (
                f"Cell {draft.grid.name(written[wrong[-1]])} gives {sheet.players[player]} a total "
                f"of {wrong[-1]}, but the rounds come to {sheet.totals[player]}."
            )


def _passed_over(draft: Draft, sheet: Sheet) -> Iterator[str]:
    """The first dealer and the first trump that are written and not understood."""
    for role, what, unknown in (
        ("dealer", "no one player of that round", [line.dealer is None for line in sheet.lines]),
        ("trump", "no suit", [line.trump == UNNAMED for line in sheet.lines]),
    ):
        cells = compress(draft.column(role) or (), unknown)
        if unread := [cell for cell in cells if not is_blank(cell.text) and cell.text != UNSTORED]:
            yield (
                f"Cell {draft.grid.name(unread[0])} has {quoted(unread[0].text)}, which is {what}. "
                f"The {role} is not known in {count(len(unread), 'round')}."
            )
