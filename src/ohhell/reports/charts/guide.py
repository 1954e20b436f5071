"""The guide for larger hands, on one page: a line for each table size and hand size."""

from functools import partial
from itertools import groupby, pairwise

from ohhell.bidding.guide import AGREES, CARDS, GROUPS, PLAYERS, Guide, GuideRow
from ohhell.bidding.words import value_text
from ohhell.odds.words import percent
from ohhell.reports.canvas import INCH, SOFT_INK, Canvas
from ohhell.reports.charts import style
from ohhell.reports.charts.page import ChartPage
from ohhell.text.message import Message

_WIDTH, _TALLEST = 7.25 * INCH, 10.25 * INCH
"""Within the margins of both A4 and Letter."""
_HEADING, _STEP, _LABELS, _FOOT, _TALLEST_ROW = 24.0, 13.0, 34.0, 8.0, 17.0
_KEY_COLUMNS, _NOTE_SCALE = 2, 1.2
_STRIPE, _TRUMP_TINTS = "#EFEFEF", ("#FFF4CF", "#F7E6AE")
_NO_TRUMP = Message("guide_no_trump", "no trump")


def guide_page(guide: Guide) -> ChartPage:
    height = 2 * style.MARGIN + _all_but_rows(guide) + _TALLEST_ROW * len(guide.rows)
    return ChartPage(_WIDTH, min(_TALLEST, height), partial(_draw_guide, guide))


def _all_but_rows(guide: Guide) -> float:
    notes = _NOTE_SCALE * style.NOTE_HEIGHT * len(guide.notes)
    return _HEADING + _STEP * len(guide.steps) + _LABELS + _FOOT + notes


def _draw_guide(guide: Guide, page: Canvas, margin: float) -> None:
    title = Message("guide_title", "{game}: what each card is worth")
    style.draw_heading(page, margin, title, guide.game_name)
    style.draw_notes(page, margin, guide.notes, _NOTE_SCALE)
    width, y = page.width - 2 * margin, margin + _HEADING
    for step in guide.steps:
        page.text(margin, y + _STEP / 2, step, 9.5, room=width)
        y += _STEP
    y += _LABELS
    across = width / (_KEY_COLUMNS + len(guide.terms) + 1)
    down = (page.height - 2 * margin - _all_but_rows(guide)) / len(guide.rows)
    _draw_labels(page, guide, margin, y, across)
    top, size = y, min(9.5, 0.72 * down)
    for players, same_table in groupby(guide.rows, lambda row: row.players):
        rows, first = list(same_table), y
        for at, row in enumerate(rows):
            _draw_row(page, guide, row, margin + across, y, across, down, size, stripe=at % 2)
            y += down
        x, middle = margin + across / 2, (first + y) / 2
        page.text(x, middle, str(players), min(16, y - first), bold=True, align="center")
        page.rule(margin, first, margin + width, first, 1.2)
    page.rule(margin, y, margin + width, y, 1.2)
    kinds = [None, *(term.kind for term in guide.terms), None]
    for at, (before, after) in enumerate(pairwise(kinds)):
        if before != after:
            x = margin + (_KEY_COLUMNS + at) * across
            page.rule(x, top - _LABELS + 8, x, y, 0.5)


def _draw_labels(page: Canvas, guide: Guide, left: float, bottom: float, across: float) -> None:
    for at, name in enumerate([PLAYERS, CARDS, *(term.name for term in guide.terms), AGREES]):
        x = left + (at + 0.5) * across
        page.text(x, bottom - 7, name, 8, bold=True, align="center", room=across - 3)
    for kind, name in GROUPS.items():
        if columns := _columns_of(guide, kind):
            x = left + (_KEY_COLUMNS + (columns[0] + columns[-1] + 1) / 2) * across
            room = len(columns) * across - 3
            page.text(x, bottom - 20, name, 9, bold=True, align="center", room=room)


def _columns_of(guide: Guide, kind: str) -> list[int]:
    return [at for at, term in enumerate(guide.terms) if term.kind == kind]


def _draw_row(
    page: Canvas,
    guide: Guide,
    row: GuideRow,
    left: float,
    top: float,
    across: float,
    down: float,
    size: float,
    *,
    stripe: int,
) -> None:
    y, trumps = top + down / 2, _columns_of(guide, "trump")
    if stripe:
        page.box(left, top, across * (len(guide.terms) + 2), down, _STRIPE, _STRIPE)
    page.text(left + across / 2, y, str(row.cards), size, bold=True, align="center")
    left += across
    if trumps:
        x, span, tint = left + trumps[0] * across, len(trumps) * across, _TRUMP_TINTS[stripe]
        page.box(x, top, span, down, tint, tint)
        if not row.trumps:
            page.text(x + span / 2, y, _NO_TRUMP, size, align="center", room=span)
    for at, value in enumerate(row.values):
        page.text(left + (at + 0.5) * across, y, value_text(value), size, align="center")
    x = left + (len(row.values) + 0.5) * across
    page.text(x, y, percent(row.agrees), size, align="center", colour=SOFT_INK)
