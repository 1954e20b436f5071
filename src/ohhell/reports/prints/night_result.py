"""A duplicate night's standings, and then each round's points and matchpoints."""

from collections.abc import Sequence
from datetime import tzinfo

from ohhell.core.days import local_day
from ohhell.night.decisions import MOST
from ohhell.night.standings import NightStanding
from ohhell.night.view import NightView
from ohhell.reports.canvas import SOFT_INK
from ohhell.reports.lettering import legible
from ohhell.reports.prints.booklet import MARGIN, Booklet
from ohhell.text.message import Joined, Message, dated, figure, verbatim

_ROW = 15.0
"""Forty people and the notes fit on one page of either paper."""
_LEAST_FOR_NAMES, _WIDEST_CELL = 130.0, 80.0
_ROUNDS_ACROSS = 10
_FAINT = "#BBBBBB"
_PLAYER = Message("player", "Player")
_HOW_TO_READ = Message(
    "printed_night_rounds", "In each round: the matchpoints, and in brackets the points."
)
_Cells = Sequence[Message | str]


def night_result_pdf(night: NightView, paper: str = "a4", zone: tzinfo | None = None) -> bytes:
    title = Joined("list", ", ", (legible(night.title), dated(local_day(night.date, zone))))
    booklet = Booklet(paper, False, title, verbatim(legible(night.headline)))
    headings = [
        _PLAYER,
        Message("matchpoints_title", "Matchpoints"),
        Message("share_of_top", "Of the most"),
        Message("points_title", "Points"),
    ]
    _draw(booklet, headings, [_standing(each) for each in night.standings], size=10)
    for first in range(0, night.counted, _ROUNDS_ACROSS):
        rounds = range(night.counted)[first : first + _ROUNDS_ACROSS]
        numbers = [Message("round_number", "Round {number}", number=at + 1) for at in rounds]
        lines = [_rounds(each, rounds) for each in night.standings]
        _draw(booklet, [_PLAYER, *numbers], lines, size=8)
    for note in (_HOW_TO_READ, night.terms):
        booklet.note(note)
    return booklet.saved()


def _standing(row: NightStanding) -> _Cells:
    name = legible(row.name)
    placed: Message = Message("place_and_name", "{place}. {name}", place=row.place, name=name)
    if row.missed:
        late = Message("came_in_round", "Came in round {number}", number=row.missed + 1)
        placed = Joined("list", " · ", [placed, late])
    gone = Message("name_gave_up", "{name} (gave up)", name=name)
    share = "–" if row.share is None else figure(f"{row.share:.1%}")
    return placed if row.place else gone, _number(row.matchpoints), share, _number(row.points)


def _rounds(row: NightStanding, rounds: range) -> _Cells:
    cells = (
        f"{_number(each.matchpoints)} ({'–' if each.points is None else _number(each.points)})"
        for each in (row.rounds[at] for at in rounds)
    )
    return legible(row.name), *cells


def _number(number: float) -> str:
    return str(figure(f"{round(number, 1):g}".replace("-", "−")))


def _draw(booklet: Booklet, headings: _Cells, lines: Sequence[_Cells], size: int) -> None:
    """On one page, if it can be. Otherwise the headings are repeated."""
    columns, right = len(headings) - 1, MARGIN + booklet.across
    each = min(_WIDEST_CELL, (booklet.across - _LEAST_FOR_NAMES) / columns)
    for_names = booklet.across - columns * each

    def write(line: _Cells, *, is_heading: bool = False) -> None:
        name, *cells = line
        y = booklet.y + _ROW / 2
        booklet.text(MARGIN, y, name, size, bold=True, room=for_names)
        for at, cell in enumerate(cells, 1):
            x = MARGIN + for_names + at * each
            booklet.text(x, y, cell, size, bold=is_heading, align="right", room=each - 4)
        booklet.y += _ROW
        booklet.rule(MARGIN, booklet.y, right, booklet.y, 0.4, SOFT_INK if is_heading else _FAINT)

    for at, line in enumerate(lines):
        if at == 0 or booklet.room < _ROW:
            booklet.make_room((1 + min(len(lines), MOST)) * _ROW)
            write(headings, is_heading=True)
        write(line)
    booklet.y += _ROW
