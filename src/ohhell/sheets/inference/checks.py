"""Warnings about a sheet that is kept as it was written."""

from collections.abc import Iterator
from itertools import compress

from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules.scoring import Scoring
from ohhell.core.sheet import Sheet
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import UNSTORED, Cell
from ohhell.sheets.inference.extras import gaps_between, odd_totals
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.layouts.headings import SCORES
from ohhell.sheets.values import is_blank, number
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted


def warnings(
    draft: Draft, best: Interpretation, sheet: Sheet, *, as_written: bool
) -> list[Message]:
    return [
        *best.schedule.slips,
        *_unreadable(best, sheet),
        *_assumed_zeros(draft, best),
        *broken_rules(sheet),
        *_absences(sheet),
        *_gaps(draft, best, sheet),
        *(() if as_written else _slips(draft, best, sheet)),
        *(() if as_written else _impossible_scores(draft, best, sheet)),
        *_last_row(draft, sheet),
        *_passed_over(draft, sheet),
        *_unread_scores(draft, best),
    ]


def about_points(draft: Draft, best: Interpretation, sheet: Sheet) -> list[Message]:
    """For a sheet with no bids."""
    return [
        *best.schedule.slips,
        *best.slips.values(),
        *_absences(sheet),
        *_last_row(draft, sheet),
        *_passed_over(draft, sheet),
    ]


def _unreadable(best: Interpretation, sheet: Sheet) -> Iterator[Message]:
    for (index, player), fault in best.slips.items():
        line = sheet.lines[index]
        points = line.points(sheet.rules)[line.seats.index(player)]
        values = {"fault": fault, "name": sheet.players[player], "round": index + 1}
        if points is None:
            yield Message(
                "slip_unscored", "{fault} {name} has no score for round {round}.", **values
            )
        else:
            yield Message(
                "slip_scored",
                "{fault} {name} gets {points} in round {round}.",
                points=points,
                **values,
            )


def _assumed_zeros(draft: Draft, best: Interpretation) -> Iterator[Message]:
    """Three at either end of a game may be somebody who came late, or left."""
    played = len(best.numbers.cards)
    for player, name in enumerate(draft.players if best.assumed_zeros and played > 3 else ()):
        for rounds in (range(3), range(played - 3, played)):
            if best.bids and all((index, player) in best.assumed_zeros for index in rounds):
                yield Message(
                    "blank_taken_as_zero",
                    "From cell {cell}, {name} is taken to have bid 0, and not to have sat out.",
                    cell=draft.grid.name(best.bids.cells[rounds[0]][player]),
                    name=name,
                )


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
                if slot and points is None and (index, player) not in best.slips:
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
    totals = sheet.running_totals
    for index, player in gaps_between(best, sheet):
        before = 0 if best.numbers.running else totals[index][player]
        yield Message(
            "slip_in_score",
            "Cell {cell} gives {name} {written} in round {round}, "
            "but the bids and tricks come to {right}.",
            cell=draft.grid.name(best.scores.cells[index][player]),
            name=sheet.players[player],
            written=best.numbers.scores[index][player],
            round=index + 1,
            right=totals[index + 1][player] - before,
        )


def _impossible_scores(draft: Draft, best: Interpretation, sheet: Sheet) -> Iterator[Message]:
    """Where the tricks are not known, a slip shows only as points that no tricks would give."""
    if not (best.scores and best.fit and best.fit.misfits):
        return
    for index, line in enumerate(sheet.lines):
        table = sheet.rules.scoring.table(line.cards, line.multiplier)
        for player, bid, points in zip(line.seats, line.bids, line.written, strict=False):
            if (
                bid is None
                or points is None
                or points in table[bid]
                or (index, player) in best.slips
            ):
                continue
            yield Message(
                "impossible_score",
                "Cell {cell} gives {name} {points:+} in round {round}, which a bid of {bid} "
                "cannot score. It is kept as written.",
                cell=draft.grid.name(best.scores.cells[index][player]),
                name=sheet.players[player],
                points=points,
                round=index + 1,
                bid=bid,
            )


def _unread_scores(draft: Draft, best: Interpretation) -> Iterator[Message]:
    """The scoring is only assumed, though there are numbers enough to be everyone's scores."""
    unread = [
        cells[0]
        for role, cells in draft.beside
        if role in (None, *SCORES) and number(cells[0].text) is not None
    ]
    spare = [
        s.cells[0][0] for s in draft.slots if s.spare and number(s.cells[0][0].text) is not None
    ]
    if not best.scores and (
        cells := spare or (unread if len(unread) >= len(draft.players) else [])
    ):
        yield Message(
            "scores_may_be_unread",
            "The numbers from cell {cell} are not read. If they are scores, say so.",
            cell=draft.grid.name(cells[0]),
        )


def _last_row(draft: Draft, sheet: Sheet) -> Iterator[Message]:
    for player, written, cell in odd_totals(draft, sheet):
        yield Message(
            "slip_in_total",
            "Cell {cell} gives {name} a total of {written}, but the rounds come to {right}.",
            cell=draft.grid.name(cell),
            name=sheet.players[player],
            written=written,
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
