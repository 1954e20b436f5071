"""Each game under a row of names."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.draft import Draft, Proposal, Slot, drafted
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import EXTRAS, PER_PLAYER, SCORES, label
from ohhell.sheets.layouts.wide.chosen_columns import as_chosen
from ohhell.sheets.layouts.wide.columns import Columns, find_columns
from ohhell.sheets.layouts.wide.counters import with_counters
from ohhell.sheets.layouts.wide.rows import games_in, labelled_as, rounds_in, runs_of_numbers
from ohhell.sheets.unread import Unread, no_names
from ohhell.sheets.values import is_numeric, parts, person
from ohhell.text.message import Message
from ohhell.text.words import quoted


def wide_drafts(grid: Grid) -> Proposal:
    columns = None
    for above, body in runs_of_numbers(grid):
        used, corner = _used(body), body[0].cell(0)
        found = find_columns(grid, above, used)
        if found or not (columns and above and titles.is_title(above[-1])):
            columns = as_chosen(found, grid, above, used) if grid.chosen_columns else found
        if columns:
            columns = with_counters(grid, columns, body)
            at = {each: column for column, each in reversed(columns.beside.items()) if each}
            stamps = (row.text(at["date"]) for row in body if "date" in at)
            day_first = titles.order_of_dates(grid, stamps)
            for rows in games_in(body, at, grid.starts):
                make = partial(_dated, grid, columns, above, rows, at.get("date"), day_first)
                yield from drafted(grid, rows[0].cell(0), make)
        elif sum(sum(map(is_numeric, row.texts)) > 2 for row in body) > 1:
            yield Unread(no_names(grid, corner), grid.place, grid.address(corner)[0])


def _used(body: list[Row]) -> Counter[int]:
    used: Counter[int] = Counter()
    for row in body:
        for column, text in enumerate(row.texts):
            if is_numeric(text):
                used[column] = max(used[column], len(parts(text)))
    return used


def _dated(
    grid: Grid,
    columns: Columns,
    above: list[Row],
    rows: list[Row],
    date_at: int | None,
    day_first: bool | None,
) -> Draft | None:
    if draft := _draft(grid, columns, rows):
        named = min(name.row for name, _ in columns.players)
        draft.headings = [row.at for row in above[-3:] if row.at >= named]
        if date_at is not None:
            titles.date_from_cell(draft, rows[0].cell(date_at), day_first)
        titles.date_from_titles(draft, above)
    return draft


def _draft(grid: Grid, columns: Columns, rows: list[Row]) -> Draft | None:
    theirs = [column for _, each in columns.players for column in each.values()]
    rounds, feet = rounds_in(grid, rows, columns, theirs)
    if not rounds:
        return None
    for name, own in columns.players:
        if ("bid", 1) in own:
            raise InvalidSheet(
                Message(
                    "two_columns_of_bids",
                    "Cell {cell} names a player with two columns of bids.",
                    cell=grid.name(name),
                )
            )
    shared = [len(parts(row.text(c))) > 1 for each in rounds for row in each for c in theirs]
    several = sum(shared) > 1 or (any(shared) and len(columns.keys) == 1)
    draft = Draft(
        grid,
        _layout(across=grid.across, blocks=len(rounds[0]) > 1, several=several),
        [person(grid, name) for name, _ in columns.players],
        list(_slots(grid, columns, rounds, several=several)),
        [(each, [lines[0].cell(c) for lines in rounds]) for c, each in columns.beside.items()],
    )
    for name, bids_or_tricks in columns.strays:
        if bids_or_tricks:
            raise InvalidSheet(
                Message(
                    "player_lacks_column",
                    "Cell {cell} names {name}, who lacks a column that the others have.",
                    cell=grid.name(name),
                    name=name.text,
                )
            )
        draft.warnings.append(
            Message(
                "not_read_as_player",
                "{text} in cell {cell} is not read as a player.",
                text=quoted(name.text),
                cell=grid.name(name),
            )
        )
    for row in feet:
        cells = [[row.cell(column) for column in own.values()] for _, own in columns.players]
        if (said := labelled_as(grid, row)) in SCORES:
            draft.totals = cells if row.at > rounds[-1][-1].at or row.at < rounds[0][0].at else []
        elif said in EXTRAS and row.at > rounds[-1][-1].at:
            filled = [max(own, key=lambda cell: bool(cell.text)) for own in cells]
            draft.footnotes.append((said, filled))
        elif sum(is_numeric(row.text(column)) for column in theirs) > 1:
            draft.warnings.append(
                Message(
                    "not_read_as_round",
                    "The numbers beside cell {cell} are not read as a round.",
                    cell=grid.name(row.cell(0)),
                )
            )
    return draft


def _slots(
    grid: Grid, columns: Columns, rounds: list[list[Row]], *, several: bool
) -> Iterator[Slot]:
    leftmost = min(column for _, own in columns.players for column in own.values())
    for depth in range(len(rounds[0])):
        lines = [each[depth] if depth < len(each) else Row(each[0].at, ()) for each in rounds]
        in_blocks = lines if len(rounds[0]) > 1 else []
        said = [grid.chosen_rows[row.at].role for row in in_blocks if row.at in grid.chosen_rows]
        labels = [label(text) for row in in_blocks for text in row.texts[:leftmost]]
        of_row = next((each for each in said + labels if each in PER_PLAYER), None)
        for key in columns.keys:
            places = [own.get(key, MOST_COLUMNS) for _, own in columns.players]
            cells = [[row.cell(column) for column in places] for row in lines]
            slot = Slot(key[0] or of_row, cells, key in columns.chosen or bool(said))
            shared = several and any(len(parts(cell.text)) > 1 for row in cells for cell in row)
            yield from _split(slot) if shared else [slot]


def _layout(*, across: bool, blocks: bool, several: bool) -> Message:
    if blocks and across:
        layout = Message("layout_blocks_across", "Rounds that run across in blocks")
    elif blocks:
        layout = Message("layout_blocks_down", "Rounds that run down in blocks")
    elif across:
        layout = Message("layout_across", "A column for each round")
    else:
        layout = Message("layout_wide", "A row for each round")
    if several:
        return Message(
            "layout_shared_cells", "{layout}, and several numbers in a cell", layout=layout
        )
    return layout


def _split(slot: Slot) -> list[Slot]:
    """Three slots from cells such as `2/1=14`. A chosen role is that of the first number."""

    def part(cell: Cell, index: int) -> Cell:
        return cell._replace(text=(*parts(cell.text), "", "")[index])

    slots = [Slot(None, [[part(c, i) for c in row] for row in slot.cells]) for i in range(3)]
    return [slot._replace(cells=slots[0].cells), *slots[1:]] if slot.chosen else slots
