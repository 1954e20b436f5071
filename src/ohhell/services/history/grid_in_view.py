"""Some rows of a person's own file, with what each row and column was taken for."""

from bisect import bisect_left
from collections import Counter, defaultdict

from ohhell.services.history.preview_views import GridInView, LineInGrid, RowInGrid
from ohhell.sheets.grid import UNSTORED, Meaning, cells_named, column_letters
from ohhell.sheets.layouts.headings import PER_PLAYER
from ohhell.sheets.reading import ROWS_IN_VIEW, Reading, View

_COLUMNS_IN_VIEW, _LONGEST_TEXT = 100, 200
_OF_A_WHOLE_ROW = "heading", "check", "title"


def grid_in_view(reading: Reading, view: View, column: int) -> GridInView | None:
    """It reaches as far as this column."""
    filled = [grid for grid in reading.grids if grid.rows]
    if not filled:
        return None
    tab = view.tab if view.tab is not None else reading.games[0].tab if reading.games else None
    grid = next((each for each in reading.grids if each.place == tab), filled[0])
    marks = reading.marks_in(grid.place)
    first = min(bisect_left(grid.rows, (view.row,)), max(0, len(grid.rows) - 1))
    rows = grid.rows[first : first + ROWS_IN_VIEW]
    left = 0 if column < _COLUMNS_IN_VIEW - 20 else column - 4
    width = max((len(row.texts) for row in rows), default=0)
    columns = range(left, min(width, left + _COLUMNS_IN_VIEW))
    down: dict[int, list[Meaning]] = defaultdict(list)
    along: dict[int, list[Meaning]] = defaultdict(list)
    for (at, each), meaning in marks.items():
        along[at].append(meaning)
        down[each].append(meaning)
    across = any(game.across for game in reading.games if game.tab == grid.place)
    starts = {game.row for game in reading.games if game.tab == grid.place}
    about = [each.reason for each in reading.unread if each.tab == grid.place and each.is_game]
    about += (w for game in reading.games if game.tab == grid.place for w in game.warnings)
    named = {name for message in about for name in cells_named(message)}
    return GridInView(
        grid.place,
        [each.tab for each in reading.grids[:1000]],
        [LineInGrid(at, column_letters(at), *_meaning(down[at], whole=across)) for at in columns],
        [
            RowInGrid(
                row.at,
                str(row.at + 1),
                *_meaning(along[row.at], whole=not across),
                texts=[row.text(at).replace(UNSTORED, "=")[:_LONGEST_TEXT] for at in columns],
                read=[bool(marks.get((row.at, at), Meaning()).role) for at in columns],
                doubtful=[f"{column_letters(at)}{row.at + 1}" in named for at in columns],
                starts_game=row.at in starts,
            )
            for row in rows
        ],
        grid.rows[max(0, first - ROWS_IN_VIEW)].at if first else None,
        next((row.at for row in grid.rows[first + ROWS_IN_VIEW :][:1]), None),
    )


def _meaning(cells: list[Meaning], *, whole: bool) -> Meaning:
    """A `whole` line is one that runs as the rounds do, and so may be a heading or a round."""
    if whole and (special := next((c for c in cells if c.role in _OF_A_WHOLE_ROW), None)):
        return special
    cells = [cell for cell in cells if cell.role not in _OF_A_WHOLE_ROW]
    theirs = [cell for cell in cells if cell.player]
    players = {cell.player for cell in theirs}
    roles = Counter(cell.role for cell in theirs or cells if cell.role)
    player = players.pop() if len(players) == 1 else None
    if len(roles) == 1 and not (whole and roles.keys() - PER_PLAYER):
        return Meaning(next(iter(roles)), player)
    return Meaning("scores" if theirs and roles else "facts" if roles else None, player)
