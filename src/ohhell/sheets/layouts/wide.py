"""Layouts with the players side by side, and one row or several for each round."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median

from ohhell.core.errors import InvalidSheet
from ohhell.core.rules.options import MOST_CARDS
from ohhell.sheets import dates
from ohhell.sheets.draft import Draft, Proposal, Slot, drafted
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Meaning, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.chosen_columns import as_chosen
from ohhell.sheets.layouts.columns import Columns, find_columns
from ohhell.sheets.layouts.headings import EXTRAS, PER_PLAYER, SCORES, label, role
from ohhell.sheets.unread import Unread, no_names
from ohhell.sheets.values import (
    is_blank,
    is_mark,
    is_nil,
    is_numeric,
    number,
    parts,
    person,
    round_or_cards,
)
from ohhell.text.message import Message
from ohhell.text.words import quoted


def wide_drafts(grid: Grid) -> Proposal:
    """Each game under a row of names."""
    columns = None
    for above, body in _blocks(grid):
        used, corner = _used(body), body[0].cell(0)
        found = find_columns(grid, above, used)
        if found or not (columns and above and titles.is_title(above[-1])):
            columns = as_chosen(found, grid, above, used) if grid.chosen_columns else found
        if columns:
            columns = _with_games_as_rounds(grid, _without_counter(grid, columns, body), body)
            at = {each: column for column, each in reversed(columns.beside.items()) if each}
            stamps = (row.text(at["date"]) for row in body if "date" in at)
            day_first = titles.order_of_dates(grid, stamps)
            for rows in _games(body, at, grid.starts):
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


def _blocks(grid: Grid) -> Iterator[tuple[list[Row], list[Row]]]:
    """Runs of rows with numbers, each with the words above it. A note does not break a run."""
    above: list[Row] = []
    body: list[Row] = []
    words: list[Row] = []
    numeric: set[int] = set()
    said = {at for at, meaning in grid.chosen_rows.items() if meaning.role == "heading"}
    for row in grid.rows:
        numbers = {column for column, text in enumerate(row.texts) if is_numeric(text)}
        if row.at in said or (len(numbers) == 1 and not body and _is_heading(row, None)):
            numbers.clear()
        if not numbers:
            words.append(row)
            continue
        if not body or any(
            each.at in said or _is_heading(each, numeric) or titles.is_title(each) for each in words
        ):
            if body:
                yield above, body
            above, body, numeric = words, [], set()
        body.append(row)
        numeric |= numbers
        words = []
    if body:
        yield above, body


def _is_heading(row: Row, numeric: set[int] | None) -> bool:
    words = [
        c
        for c, text in enumerate(row.texts)
        if not (is_nil(text) or is_blank(text) or is_numeric(text))
    ]
    if all(is_mark(row.texts[column]) for column in words[-2:]):
        return False
    if numeric is None:  # One number, such as a year, may stand among the names.
        return len(words) > 2 and not is_numeric(next(text for text in row.texts if text))
    return len(words) > 1 and (len(numeric) < 3 or len(words) > 2 or numeric.issuperset(words))


def _without_counter(grid: Grid, columns: Columns, body: list[Row]) -> Columns:
    """Beside names that have one column each, the cards under an unknown word look like another."""
    (name, own), *others = columns.players
    if len(columns.keys) > 1 or len(others) < 2 or name.column in grid.chosen_columns:
        return columns
    counts = [each for row in body if (each := number(row.text(name.column))) is not None]
    steps = [abs(a - b) for a, b in pairwise(counts)]
    if len(steps) < 3 or min(counts) < 1 or max(steps) > 1 or sum(steps) < len(steps) / 2:
        return columns
    beside = dict.fromkeys(own.values()) | columns.beside
    return columns._replace(players=others, beside=beside, strays=[*columns.strays, (name, False)])


def _with_games_as_rounds(grid: Grid, columns: Columns, body: list[Row]) -> Columns:
    """Some call each round a game. A row is a whole game only if it has just large scores."""
    column = next((at for at, each in columns.beside.items() if each == "game"), None)
    if column is None or column in grid.chosen_columns:
        return columns
    labels = [row.text(column) for row in body if row.text(column)]
    if sum(a != b for a, b in pairwise(labels)) < len(body) / 3:
        return columns
    texts = [row.text(at) for row in body for _, own in columns.players for at in own.values()]
    scores = [abs(each) for text in texts if (each := number(text)) is not None]
    is_final = (
        len(columns.keys) == 1 and len(scores) > len(texts) / 2 and median(scores) > MOST_CARDS
    )
    return columns if is_final else columns._replace(beside=columns.beside | {column: "round"})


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


def _games(body: list[Row], at: dict[str, int], starts: frozenset[int]) -> Iterator[list[Row]]:
    """Games under one heading part where the game or date changes, or the rounds begin again."""
    marks = [at[each] for each in ("game", "date") if each in at]
    numbers = [round_or_cards(row.text(at["round"])) if "round" in at else None for row in body]
    steps = list(pairwise(each for each in numbers if each is not None))
    counting = all(b == a + 1 or (b == 1 and a > 2) for a, b in steps)
    stamps = [row.text(at["date"]) for row in body if "date" in at and row.text(at["date"])]
    # A form stamps every round with its own time, so there only a long wait begins a game.
    stamped = len(set(stamps)) > len(body) / 2
    last: dict[int, str] = {}
    start = 0
    for index, row in enumerate(body):
        now = {c: row.text(c) for c in marks if row.text(c) and role(row.text(c)) != "total"}
        changed = any(
            last.get(column, text) != text
            and not (stamped and dates.one_sitting(last[column], text))
            for column, text in now.items()
        )
        again = counting and numbers[index] == 1 and any(numbers[start:index])
        if index > start and (changed or again or row.at in starts):
            yield body[start:index]
            start = index
        last |= now
    yield body[start:]


def _draft(grid: Grid, columns: Columns, rows: list[Row]) -> Draft | None:
    theirs = [column for _, each in columns.players for column in each.values()]
    rounds, feet = _rounds(grid, rows, columns, theirs)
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
        if (said := _labelled(grid, row)) in SCORES:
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


def _labelled(grid: Grid, row: Row) -> str | None:
    first = next((text for text in row.texts if text and not is_numeric(text)), "")
    return grid.chosen_rows.get(row.at, Meaning()).role or role(first)


def _rounds(
    grid: Grid, rows: list[Row], columns: Columns, theirs: list[int]
) -> tuple[list[list[Row]], list[Row]]:
    """The rows of each round, and the rows that are no round: totals, places and notes."""
    leads = [
        column
        for column, each in columns.beside.items()
        if each in (None, "cards", "round", "tricks")
        and any(round_or_cards(row.text(column)) is not None for row in rows[:2])
    ]
    leads = [c for c in leads if columns.beside[c]] or leads[:1]
    led = [any(round_or_cards(row.text(column)) is not None for column in leads) for row in rows]
    starts = [row.at for row, has in zip(rows, led, strict=True) if has]
    depth = min((b - a for a, b in pairwise(starts)), default=1)
    if 1 < depth <= 4 and not all(led[: 2 * depth]) and led.count(False) > len(starts) / 4:
        by_place = {row.at: row for row in rows}
        blocks = [[by_place.pop(at + d, Row(at + d, ())) for d in range(depth)] for at in starts]
        return blocks, list(by_place.values())
    last, full = starts[-1] if starts else rows[-1].at, len(columns.players) * len(columns.keys)
    rounds: list[list[Row]] = []
    feet: list[Row] = []
    for row, has in zip(rows, led, strict=True):
        numbers, said = sum(is_numeric(row.text(at)) for at in theirs), _labelled(grid, row)
        # A word where the others have their cards shows a row that sums something up.
        is_worded = any(not (is_nil(text) or is_blank(text)) for text in map(row.text, leads))
        if has:
            is_round = role(row.texts[0]) != "total"
        elif said in SCORES + EXTRAS:
            is_round = False
        elif row.at > last:
            is_round = numbers >= full and not (is_worded or (feet and feet[-1].at > last))
        else:
            kinds = {
                key
                for _, own in columns.players
                for key, at in own.items()
                if is_numeric(row.text(at))
            }
            is_whole = (
                len(kinds) > 1 or numbers >= full or (len(columns.keys) == 1 and not is_worded)
            )
            is_round = numbers > 0 and (is_whole or not starts)
        if is_round or said == "round":
            rounds.append([row])
        else:
            feet.append(row)
    return rounds, feet


def _split(slot: Slot) -> list[Slot]:
    """Three slots from cells such as `2/1=14`. A chosen role is that of the first number."""

    def part(cell: Cell, index: int) -> Cell:
        return cell._replace(text=(*parts(cell.text), "", "")[index])

    slots = [Slot(None, [[part(c, i) for c in row] for row in slot.cells]) for i in range(3)]
    return [slot._replace(cells=slots[0].cells), *slots[1:]] if slot.chosen else slots
