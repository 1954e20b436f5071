"""The chart under a finished sheet: each player's total, round by round."""

from collections.abc import Sequence
from itertools import count

from ohhell.core.sheet import Sheet
from ohhell.reports.canvas import PLAYER_COLOURS, SOFT_INK
from ohhell.reports.prints.booklet import MARGIN, Booklet
from ohhell.reports.prints.sheet_grid import ROUND
from ohhell.text.message import Message

TOTALS_HEADING = Message("totals_chart_heading", "The totals, round by round")
_LABEL, _AXIS, _NAMES, _ABOVE, _BELOW = 8.5, 30.0, 90.0, 30.0, 24.0
_SHORTEST, _TALLEST = 110.0, 300.0


def draw_totals(booklet: Booklet, sheet: Sheet, names: Sequence[str]) -> None:
    """Each line is named at its end, so that a print in grey can still be read."""
    least = max(_SHORTEST, _LABEL * len(names))
    booklet.make_room(_ABOVE + least + _BELOW)
    height = max(least, min(_TALLEST, booklet.room - _ABOVE - _BELOW))
    top, left = booklet.y + _ABOVE, MARGIN + _AXIS
    right, bottom = MARGIN + booklet.across - _NAMES, top + height
    rounds = len(sheet.lines)
    totals = [total for row in sheet.running_totals for total in row]
    levels = _ticks(min(totals), max(*totals, min(totals) + 1), 6)

    def x(number: int) -> float:
        return left + (right - left) * number / rounds

    def y(total: int) -> float:
        return bottom - height * (total - levels[0]) / (levels[-1] - levels[0])

    booklet.text(MARGIN, top - 14, TOTALS_HEADING, 10, bold=True)
    for level in levels:
        booklet.rule(left, y(level), right, y(level), 0.4, "#CCCCCC")
        booklet.text(left - 4, y(level), str(level), 7, align="right", colour=SOFT_INK)
    for number in _ticks(0, rounds, 20):
        if number <= rounds:
            booklet.text(x(number), bottom + 9, str(number), 7, align="center", colour=SOFT_INK)
    booklet.text((left + right) / 2, bottom + 20, ROUND, 7, align="center", colour=SOFT_INK)

    label = top - _LABEL
    for rank, player in enumerate(sorted(range(len(names)), key=lambda p: -sheet.totals[p])):
        colour, end = PLAYER_COLOURS[player % len(PLAYER_COLOURS)], y(sheet.totals[player])
        first = first_round(sheet, player)
        points = [(x(at), y(sheet.running_totals[at][player])) for at in range(first, rounds + 1)]
        booklet.curve(points, colour, dashed=player >= len(PLAYER_COLOURS))
        label = max(label + _LABEL, min(end, bottom - (len(names) - 1 - rank) * _LABEL))
        booklet.rule(right, end, right + 10, label, 0.4, colour)
        booklet.text(
            right + 12, label, names[player], 7.5, bold=True, colour=colour, room=_NAMES - 12
        )
    booklet.y = bottom + _BELOW


def first_round(sheet: Sheet, player: int) -> int:
    """A latecomer's line begins where they sat down."""
    seated = (at for at, line in enumerate(sheet.lines) if player in line.seats)
    return next(seated, len(sheet.lines))


def _ticks(low: int, high: int, most: int) -> list[int]:
    """Round numbers that reach from `low` to `high`, in about `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if each * most >= high - low)
    first = low // step * step
    return list(range(first, high + step, step))
