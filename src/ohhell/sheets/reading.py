"""From a file to the games in it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet, OhHellError
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import Scoring
from ohhell.formats.import_choices import ImportChoices
from ohhell.sheets.constraints import constrained, with_cells_fixed
from ohhell.sheets.draft import Draft
from ohhell.sheets.files import text
from ohhell.sheets.files.opening import OpenedFile, open_file
from ohhell.sheets.grid import Grid
from ohhell.sheets.inference.building import GameBuilder
from ohhell.sheets.judging import Judge, Outcome
from ohhell.sheets.layouts.own import moved_exports, read_own, split_own
from ohhell.sheets.parsed_game import Detail, Marks, ParsedGame, shortened
from ohhell.sheets.records import read_records
from ohhell.sheets.unread import Answer, Doubt, NoGame, Unread, no_names
from ohhell.sheets.values import is_numeric, name_key_in
from ohhell.text.message import Counted, Message

ROWS_IN_VIEW = 60

_NO_CHOICES = ImportChoices()
_THE_FILE = Message("the_file", "the file")


class View(NamedTuple):
    """The rows that a person is looking at."""

    tab: int | None = None
    """None for the first that has a game."""
    row: int = 0


@dataclass
class Reading(Outcome):
    grids: list[Grid] = field(default_factory=list)
    """With any cells that were fixed."""

    def refusal(self, name: str = "") -> InvalidSheet | None:
        """Why nothing can be saved as things stand."""

        def placed(cause: Message) -> Message:
            return (
                Message("at_place", "{place}: {cause}", place=name, cause=cause) if name else cause
            )

        if question := next((each for each in self.unread if each.is_question), None):
            return Doubt(placed(question.reason), *question.answers)
        if self.games:
            return None
        if fault := next((each for each in self.unread if each.is_game), None):
            return InvalidSheet(placed(fault.reason))
        if not (filled := next((grid for grid in self.grids if grid.rows), None)):
            return InvalidSheet(placed(Message("sheet_empty", "It is empty.")))
        first = self.unread[0] if self.unread else Unread(_no_numbers(filled), 0, 0)
        cause = Message("no_score_sheet", "This is no score sheet. {reason}", reason=first.reason)
        return NoGame(placed(cause), *first.answers)

    def marks_in(self, tab: int) -> Marks:
        marked = (game.marks for game in self.games if game.marks and game.tab == tab)
        return {
            cell: m for marks in (self.marks.get(tab, {}), *marked) for cell, m in marks.items()
        }

    @property
    def warnings(self) -> tuple[Message, ...]:
        """About the file as a whole."""
        return shortened([_left_out(each) if each.is_game else each.reason for each in self.unread])


def read_games(
    data: bytes, name: str, *, rules: Rules | None = None, choices: ImportChoices = _NO_CHOICES
) -> list[ParsedGame]:
    return games_in(opened(data, name, choices.encoding), name, choices, rules)


def opened(data: bytes, name: str, encoding: str | None) -> OpenedFile:
    with fields.reported_as(InvalidSheet, name):
        return open_file(data, name, encoding)


def games_in(
    file: OpenedFile, name: str, choices: ImportChoices, rules: Rules | None = None
) -> list[ParsedGame]:
    """Every one that can be read. The first also has the warnings about the whole file."""
    with fields.reported_as(InvalidSheet, name):
        reading = understand(file, choices, rules)
    if refusal := reading.refusal(name):
        raise refusal
    first, *others = reading.games
    return [replace(first, warnings=first.warnings + reading.warnings), *others]


def understand(
    file: OpenedFile, choices: ImportChoices, rules: Rules | None = None, view: View | None = None
) -> Reading:
    """`rules` are assumed wherever the sheet does not say."""
    scoring = Scoring.read(choices.scoring) if choices.scoring else None
    if file.records:
        records = enumerate(read_records(file.records, scoring))
        return Reading([replace(game, row=place) for place, game in records])
    reading = Reading(grids=with_cells_fixed(file.grids, choices))

    def in_view(draft: Draft) -> bool:
        if not view or (reading.games if view.tab is None else view.tab != draft.grid.place):
            return False
        corners = draft.corner, draft.slots[-1].cells[-1][-1]
        top, bottom = sorted(draft.grid.address(cell)[0] for cell in corners)
        return top < view.row + 3 * ROWS_IN_VIEW and view.row <= bottom + 5  # Rows may be empty.

    builder = GameBuilder(rules or Rules.preset("family"), scoring, as_written=choices.as_written)
    judge = Judge(builder, in_view)
    grids = constrained(reading.grids, choices)
    hidden = [grid for grid in grids if grid.hidden and grid.rows and not choices.hidden_tabs]
    for grid in grids:
        if choices.hidden_tabs or not grid.hidden:
            reading.add(_in_tab(grid, judge, scoring))
    reading.unread += map(_hidden, hidden)
    _without_summaries(reading)
    names = (name for game in reading.games for name in game.record.sheet.players)
    notes = [] if choices.encoding else text.doubts(file.encoding, names)
    notes += [_unsearched(reading.unsearched)] if reading.unsearched else []
    reading.unread += (Unread(note, 0, 0) for note in notes)
    return reading


def _in_tab(grid: Grid, judge: Judge, scoring: Scoring | None) -> Outcome:
    own, rest = split_own(grid)
    outcome = Outcome()
    for rows in own:
        try:
            game = read_own(grid, rows, scoring)
            outcome.games.append(replace(game, tab=grid.place, row=rows[0].at))
        except OhHellError as error:
            outcome.unread.append(Unread(error.message, grid.place, rows[0].at, is_game=True))
    others = judge.best(rest) if rest.rows else Outcome()
    numbers = (row for row in rest.rows if sum(map(is_numeric, row.texts)) > 1)
    if not (others.games or others.unread) and (row := next(numbers, None)):
        others.unread.append(Unread(no_names(grid, row.cell(0)), grid.place, row.at))
    outcome.add(others)
    outcome.unread += (Unread(each, grid.place, 0) for each in moved_exports(rest))
    return outcome


def _without_summaries(reading: Reading) -> None:
    """Beside games that say more, a table of points is likelier their summary than more games."""
    most = min(Detail.BIDS, max((game.detail for game in reading.games), default=Detail.BIDS))
    results = {_by_name(game, game.record.sheet.totals) for game in reading.games if game.insisting}
    kept = []
    for game in reading.games:
        if game.insisting and (game.detail < most or _repeats(game, results)):
            reason = Message(
                "points_passed_over",
                "The points in row {row} of {tab} have no bids, and may only sum up the other "
                "games. They are not read.",
                row=game.row + 1,
                tab=repr(reading.grids[game.tab].tab) if reading.grids[game.tab].tab else _THE_FILE,
            )
            reading.unread.append(Unread(reason, game.tab, game.row, answers=(game.insisting,)))
        else:
            kept.append(game)
    reading.games = kept


def _by_name(game: ParsedGame, scores: tuple[int | None, ...]) -> frozenset[tuple[str, int | None]]:
    return frozenset(zip(map(name_key_in, game.record.sheet.players), scores, strict=False))


def _repeats(game: ParsedGame, results: set[frozenset[tuple[str, int | None]]]) -> bool:
    lines = game.record.sheet.lines
    return sum(_by_name(game, line.written) in results for line in lines) > len(lines) / 2 >= 1


def _no_numbers(grid: Grid) -> Message:
    return Message(
        "no_rounds_of_bids",
        "From cell {cell} on, there are no rounds of bids or points.",
        cell=grid.name(grid.rows[0].cell(0)),
    )


def _left_out(unread: Unread) -> Message:
    return Message("game_left_out", "A game is left out. {reason}", reason=unread.reason)


def _hidden(grid: Grid) -> Unread:
    reason = Message("hidden_tab", "The hidden tab {tab} is passed over.", tab=repr(grid.tab))
    answer = Answer(
        Message("read_hidden_tabs", "Read hidden tabs"), ImportChoices(hidden_tabs=True)
    )
    return Unread(reason, grid.place, 0, answers=(answer,))


def _unsearched(count: int) -> Message:
    return Counted(
        "too_many_unknown_scorings",
        "So many games fit no known scoring that none was worked out for {count:,} "
        "of them. Choose the scoring, or import those games in files of a dozen.",
        "So many games fit no known scoring that none was worked out for {count:,} "
        "of them. Choose the scoring, or import those games in files of a dozen.",
        count=count,
    )
