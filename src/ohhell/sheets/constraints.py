"""Laying a person's choices on the tabs of a file, where the layouts will find them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ohhell.core.errors import InvalidSheet
from ohhell.formats.import_choices import ChosenLine, ImportChoices
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Meaning, Row, column_letters
from ohhell.sheets.layouts.headings import PER_PLAYER, splits
from ohhell.sheets.values import folded, is_numeric, number
from ohhell.text.message import Message
from ohhell.text.words import quoted

_HEADING_ROWS = 30


def with_cells_fixed(grids: list[Grid], choices: ImportChoices) -> list[Grid]:
    grids = [replace(grid, place=place) for place, grid in enumerate(grids)]
    for place in {cell.tab for cell in choices.cells if cell.tab < len(grids)}:
        rows = {row.at: row for row in grids[place].rows}
        for cell in (cell for cell in choices.cells if cell.tab == place):
            texts = list(rows.get(cell.row, Row(cell.row, ())).texts)
            texts += [""] * (cell.column + 1 - len(texts))
            texts[cell.column] = cell.text.replace("\0", "").strip()
            rows[cell.row] = Row(cell.row, tuple(texts))
        grids[place] = replace(grids[place], rows=_trimmed(sorted(rows.values())))
    return grids


def constrained(grids: list[Grid], choices: ImportChoices) -> list[Grid]:
    """A choice for a column goes for every tab that has the same heading there."""
    for heading, role in choices.headings.items():
        if not is_headed(grids, heading, role):
            raise InvalidSheet(
                Message("no_such_heading", "Nothing is headed {heading}.", heading=quoted(heading))
            )
    done = []
    for grid in grids:
        rows: dict[int, Meaning] = {}
        columns: dict[int, Meaning] = {}
        for heading, role in choices.headings.items():
            for cell, meaning, by_row in _headed(grid, heading, role):
                (rows if by_row else columns)[cell.row if by_row else cell.column] = meaning
        for line in sorted(choices.columns, key=lambda line: line.tab == grid.place):
            if line.at < MOST_COLUMNS and _is_for(line, grid, grids):
                columns[line.at] = Meaning(line.role, line.player)
        rows |= {e.at: Meaning(e.role, e.player) for e in choices.rows if e.tab == grid.place}
        day_first = choices.dates == "day-first" if choices.dates else None
        done.append(_with_meanings(replace(grid, day_first=day_first), rows, columns))
    return done


def is_headed(grids: list[Grid], heading: str, role: str) -> bool:
    return any(next(_headed(grid, heading, role), None) for grid in grids)


def _is_for(line: ChosenLine, grid: Grid, grids: list[Grid]) -> bool:
    if line.tab == grid.place or line.tab >= len(grids):
        return line.tab == grid.place
    return _heading_of(grid, line.at) == _heading_of(grids[line.tab], line.at)


def heading_rows(grid: Grid) -> list[Row]:
    """The rows of several words above the first numbers."""
    rows = []
    for row in grid.rows[:_HEADING_ROWS]:
        if sum(map(is_numeric, row.texts)) > 1:
            break
        rows += [row] * (sum(map(bool, row.texts)) > 1)
    return rows[-2:]


def _heading_of(grid: Grid, column: int) -> list[str]:
    return [folded(row.text(column)) for row in heading_rows(grid)]


def _headed(grid: Grid, heading: str, role: str) -> Iterator[tuple[Cell, Meaning, bool]]:
    """Each cell with this heading, or with it beside a name, and whether it heads a row."""
    wanted, any_found = folded(heading), False
    for row in grid.rows[:_HEADING_ROWS]:
        for column, text in enumerate(row.texts):
            names = (name for name, rest in splits(text[:100]) if folded(rest) == wanted)
            if is_numeric(text):
                continue
            if folded(text) == wanted or (role in (*PER_PLAYER, "ignore") and next(names, None)):
                any_found = True
                yield from _meanings(grid, row.cell(column), row, wanted, role)
    if not any_found and (row_number := number(heading)):  # A row's number will do.
        yield Cell("", row_number - 1, 0), Meaning(role), True
    elif not any_found:  # So will a column's letter.
        for column in range(max((len(row.texts) for row in grid.rows[:_HEADING_ROWS]), default=0)):
            if column_letters(column) == heading.strip().upper():
                yield Cell("", 0, column), Meaning(role), False


def _meanings(
    grid: Grid, cell: Cell, row: Row, wanted: str, role: str
) -> Iterator[tuple[Cell, Meaning, bool]]:
    name = next((name for name, rest in splits(cell.text) if folded(rest) == wanted), None)
    meaning = Meaning(role, name if role != "ignore" else None)
    if sum(number(text) is not None for text in row.texts[cell.column :]) < 2:
        yield cell, meaning, False
        return
    alike = (each for each in grid.rows if each.text(cell.column) == cell.text)
    yield from ((each.cell(cell.column), meaning, True) for each in alike)


def _with_meanings(grid: Grid, rows: Mapping[int, Meaning], columns: Mapping[int, Meaning]) -> Grid:
    def having(role: str, chosen: Mapping[int, Meaning]) -> frozenset[int]:
        return frozenset(at for at, meaning in chosen.items() if meaning.role == role)

    def others(chosen: Mapping[int, Meaning]) -> dict[int, Meaning]:
        return {at: each for at, each in chosen.items() if each.role not in ("ignore", "start")}

    kept = grid.rows
    if dropped := having("ignore", rows):
        kept = [row for row in kept if row.at not in dropped]
    if first := min(having("heading", rows), default=0):  # Only a title can stand above it.
        kept = [row for row in kept if row.at >= first or sum(map(is_numeric, row.texts)) < 2]
    if blanked := having("ignore", columns):
        kept = _trimmed(
            Row(row.at, tuple("" if at in blanked else text for at, text in enumerate(row.texts)))
            for row in kept
        )
    return replace(
        grid,
        rows=kept,
        chosen_rows=others(rows),
        chosen_columns=others(columns),
        starts=having("start", rows),
        column_starts=having("start", columns),
    )


def _trimmed(rows: Iterable[Row]) -> list[Row]:
    """As a reader leaves them: none is empty, or ends with an empty cell."""
    ends = ((row, max((at for at, t in enumerate(row.texts, 1) if t), default=0)) for row in rows)
    return [Row(row.at, row.texts[:end]) for row, end in ends if end]
