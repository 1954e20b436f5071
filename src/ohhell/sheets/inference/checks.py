"""Warnings about a sheet that is kept as it was written."""

from collections.abc import Iterator
from itertools import compress

from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules.scoring import Scoring
from ohhell.core.sheet import Sheet
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import UNSTORED, Cell
from ohhell.sheets.inference.roles import Interpretation
from ohhell.sheets.values import is_blank, number
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted


def warnings(draft: Draft, best: Interpretation, sheet: Sheet) -> list[Message]:
    return [
        *broken_rules(sheet),
        *_absences(sheet),
        *_gaps(draft, best, sheet),
        *_slips(draft, best, sheet),
        *_last_row(draft, sheet),
        *_passed_over(draft, sheet),
    ]


def broken_rules(sheet: Sheet) -> Iterator[Message]:
    for index, line in enumerate(sheet.lines, 1):
        for warning in line.warnings(sheet.rules).values():
            yield Message(
                "warning_in_round", "Round {round}: {warning}", round=index, warning=warning
            )


def rescoring(sheet: Sheet, before: Scoring | None) -> Iterator[Message]:
    if before and before.name:
        yield Message(
            "scoring_replaced", "The sheet's own scoring, {name}, is replaced.", name=before.name
        )
    elif before:
        yield Message(
            "unnamed_scoring_replaced", "The sheet's own scoring, which has no name, is replaced."
        )
    if any(line.written for line in sheet.lines):
        yield Message(
            "written_points_stay",
            "Where the tricks are not known, the points stay as they were written.",
        )


def _absences(sheet: Sheet) -> Iterator[Message]:
    """A name spelt two ways, or a round left empty, looks like somebody coming and going."""
    for player, name in enumerate(sheet.players):
        played = sum(player in line.seats for line in sheet.lines)
        if played < len(sheet.lines):
            yield Counted(
                "player_misses_rounds",
                "{name} is in only {played} of the {count} round.",
                "{name} is in only {played} of the {count} rounds.",
                count=len(sheet.lines),
                name=name,
                played=played,
            )


def _gaps(draft: Draft, best: Interpretation, sheet: Sheet) -> Iterator[Message]:
    unknown = sum(len(line.written) - line.written.count(None) for line in sheet.lines)
    if unknown:
        yield Counted(
            "tricks_not_known",
            "The tricks behind {count} score are not known. The points are kept.",
            "The tricks behind {count} scores are not known. The points are kept.",
            count=unknown,
        )
    for index, line in enumerate(sheet.lines[:-1]):
        if None in line.bids or None in line.tricks:
            for seat, points in enumerate(line.points(sheet.rules)):
                player, no_bid = line.seats[seat], line.bids[seat] is None
                slot = best.bids if no_bid else best.tricks or best.scores
                if slot and points is None:
                    yield Message(
                        "gap_in_round",
                        "Cell {cell} is empty, so {name} has no score for round {round}.",
                        cell=draft.grid.name(slot.cells[index][player]),
                        name=sheet.players[player],
                        round=index + 1,
                    )
    rows = best.scores.cells[: len(sheet.lines)] if best.scores else []
    if cell := next((cell for row in rows for cell in row if cell.text == UNSTORED), None):
        yield Message(
            "formulas_not_checked",
            "Formulas with no stored value, from cell {cell}, are not checked.",
            cell=draft.grid.name(cell),
        )


def _slips(draft: Draft, best: Interpretation, sheet: Sheet) -> Iterator[Message]:
    if not best.scores:
        return
    numbers, totals = best.numbers, sheet.running_totals
    # A slip in a running total is carried down the page, and is named only where it began.
    carried = [0] * len(sheet.players)
    for index, line in enumerate(sheet.lines):
        for player in line.seats:
            written = numbers.scores[index][player]
            right = totals[index + 1][player] - (0 if numbers.running else totals[index][player])
            if written is None:
                continue
            if written - right not in (0, carried[player]):
                yield Message(
                    "slip_in_score",
                    "Cell {cell} gives {name} {written} in round {round}, "
                    "but the bids and tricks come to {right}.",
                    cell=draft.grid.name(best.scores.cells[index][player]),
                    name=sheet.players[player],
                    written=written,
                    round=index + 1,
                    right=right,
                )
            carried[player] = written - right if numbers.running else 0


def _last_row(draft: Draft, sheet: Sheet) -> Iterator[Message]:
    for player, cells in enumerate(draft.totals):
        written = {number(cell.text): cell for cell in cells if number(cell.text) is not None}
        # A row of totals may well add up the bids and the tricks too.
        sums = {sum(number(row[player].text) or 0 for row in slot.cells) for slot in draft.slots}
        if sheet.totals[player] not in written and (wrong := [n for n in written if n not in sums]):
            yield Message(
                "slip_in_total",
                "Cell {cell} gives {name} a total of {written}, but the rounds come to {right}.",
                cell=draft.grid.name(written[wrong[-1]]),
                name=sheet.players[player],
                written=wrong[-1],
                right=sheet.totals[player],
            )


def _passed_over(draft: Draft, sheet: Sheet) -> Iterator[Message]:
    """The first dealer and the first trump that are written and not understood."""

    def written(role: str, unknown: list[bool]) -> list[Cell]:
        cells = compress(draft.column(role) or (), unknown)
        return [cell for cell in cells if not is_blank(cell.text) and cell.text != UNSTORED]

    if cells := written("dealer", [line.dealer is None for line in sheet.lines]):
        yield Counted(
            "dealer_not_understood",
            "Cell {cell} has {text}, which is no one player of that round. "
            "The dealer is not known in {count} round.",
            "Cell {cell} has {text}, which is no one player of that round. "
            "The dealer is not known in {count} rounds.",
            count=len(cells),
            cell=draft.grid.name(cells[0]),
            text=quoted(cells[0].text),
        )
    if cells := written("trump", [line.trump == UNNAMED for line in sheet.lines]):
        yield Counted(
            "trump_not_understood",
            "Cell {cell} has {text}, which is no suit. The trump is not known in {count} round.",
            "Cell {cell} has {text}, which is no suit. The trump is not known in {count} rounds.",
            count=len(cells),
            cell=draft.grid.name(cells[0]),
            text=quoted(cells[0].text),
        )
