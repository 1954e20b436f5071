"""Layouts with the players side by side, and one row or several for each round."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ohhell.core.errors import InvalidSheet
from ohhell.sheets import dates
from ohhell.sheets.draft import Draft, Slot
from ohhell.sheets.grid import Cell, Grid, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.columns import Columns, find_columns
from ohhell.sheets.layouts.headings import PER_PLAYER, label, role
from ohhell.sheets.values import folded, is_blank, is_numeric, parts, person, round_or_cards
from ohhell.text.message import Message
from ohhell.text.words import quoted

_NEW_GAME = re.compile(r"(game|match) ?#?\d+\b.*")


def wide_drafts(grid: Grid, unread: list[Message]) -> Iterator[Draft]:
    """Each game under a row of names. Numbers under no such row are noted in `unread`."""
    columns = None
    for above, body in _blocks(grid.rows):
        found = find_columns(grid, above, _used(body))
        columns = found or (columns if _is_title(above[-1:]) else None)
        if columns:
            yield from _drafts(grid, columns, above, body)
        elif sum(sum(map(is_numeric, row.texts)) > 2 for row in body) > 1:
            unread.append(
                Message(
                    "numbers_not_read",
                    "The numbers from cell {cell} are not read.",
                    cell=grid.name(body[0].cell(0)),
                )
            )


def _used(body: list[Row]) -> Counter[int]:
    used: Counter[int] = Counter()
    for row in body:
        for column, text in enumerate(row.texts):
            if is_numeric(text):
                used[column] = max(used[column], len(parts(text)))
    return used


def _is_title(rows: list[Row]) -> bool:
    texts = [text for row in rows for text in row.texts if text]
    if len(texts) != 1 or is_numeric(texts[0]):
        return False
    return bool(_NEW_GAME.fullmatch(folded(texts[0])) or dates.possible_dates(texts[0]))


def _blocks(rows: list[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """Runs of rows with numbers, each with the words above it. A note does not break a run."""
    above: list[Row] = []
    body: list[Row] = []
    words: list[Row] = []
    numeric: set[int] = set()
    for row in rows:
        numbers = {column for column, text in enumerate(row.texts) if is_numeric(text)}
        if not numbers or (len(numbers) == 1 and not body and _is_heading(row, None)):
            words.append(row)
            continue
        if not body or any(_is_heading(each, numeric) or _is_title([each]) for each in words):
            if body:
                yield above, body
            above, body, numeric = words, [], set()
        body.append(row)
        numeric |= numbers
        words = []
    if body:
        yield above, body


def _is_heading(row: Row, numeric: set[int] | None) -> bool:
    words = [c for c, text in enumerate(row.texts) if not is_blank(text) and not is_numeric(text)]
    if numeric is None:  # One number, such as a year, may stand among the names.
        return len(words) > 2 and not is_numeric(next(text for text in row.texts if text))
    return len(words) > 1 and (len(numeric) < 3 or len(words) > 2 or numeric.issuperset(words))


def _drafts(grid: Grid, columns: Columns, above: list[Row], body: list[Row]) -> Iterator[Draft]:
    at = {each: column for column, each in reversed(columns.beside.items()) if each}
    day_first = dates.day_comes_first(row.text(at["date"]) for row in body if "date" in at)
    for rows in _games(body, at):
        if draft := _draft(grid, columns, rows):
            if "date" in at:
                titles.date_from_cell(draft, rows[0].cell(at["date"]), day_first)
            titles.date_from_titles(draft, above)
            yield draft


def _games(body: list[Row], at: dict[str, int]) -> Iterator[list[Row]]:
    """Games under one heading part where the game or date changes, or the rounds begin again."""
    marks = [at[each] for each in ("game", "date") if each in at]
    numbers = [round_or_cards(row.text(at["round"])) if "round" in at else None for row in body]
    steps = list(pairwise(number for number in numbers if number is not None))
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
        if index > start and (changed or again):
            yield body[start:index]
            start = index
        last |= now
    yield body[start:]


def _draft(grid: Grid, columns: Columns, rows: list[Row]) -> Draft | None:
    theirs = [column for _, each in columns.players for column in each.values()]
    rounds, feet = _rounds(rows, columns, theirs)
    if not rounds:
        return None
    several = any(len(parts(row.text(c))) > 1 for each in rounds for row in each for c in theirs)
    slots = []
    for depth, first in enumerate(rounds[0]):
        lines = [each[depth] if depth < len(each) else Row(each[0].at, ()) for each in rounds]
        labels = [label(text) for text in first.texts[: min(theirs)] if len(rounds[0]) > 1]
        of_row = next((each for each in labels if each in PER_PLAYER), None)
        for key in columns.keys:
            cells = [[row.cell(each[key]) for _, each in columns.players] for row in lines]
            slots += _split(cells) if several else [Slot(key[0] or of_row, cells)]
    draft = Draft(
        grid,
        _layout(across=bool(grid.turned), blocks=len(rounds[0]) > 1, several=several),
        [person(grid, name) for name, _ in columns.players],
        slots,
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
        if _is_total(row):
            draft.totals = [[row.cell(c) for c in each.values()] for _, each in columns.players]
        elif sum(is_numeric(row.text(column)) for column in theirs) > 1:
            draft.warnings.append(
                Message(
                    "not_read_as_round",
                    "The numbers beside cell {cell} are not read as a round.",
                    cell=grid.name(row.cell(0)),
                )
            )
    return draft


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


def _is_total(row: Row) -> bool:
    first = next((text for text in row.texts if text and not is_numeric(text)), "")
    return role(first) in ("total", "points")


def _rounds(
    rows: list[Row], columns: Columns, theirs: list[int]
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
    last = starts[-1] if starts else rows[-1].at
    rounds, feet = [], []
    for row, has in zip(rows, led, strict=True):
        numbers = sum(is_numeric(row.text(column)) for column in theirs)
        full = numbers >= len(columns.players) * len(columns.keys)
        is_round = numbers > 1 and (row.at <= last or full) and not _is_total(row)
        if (has and role(row.texts[0]) != "total") or is_round:
            rounds.append([row])
        else:
            feet.append(row)
    return rounds, feet


def _split(cells: list[list[Cell]]) -> list[Slot]:
    """Three slots from cells such as `2/1=14`."""

    def part(cell: Cell, index: int) -> Cell:
        return cell._replace(text=(*parts(cell.text), "", "")[index])

    return [Slot(None, [[part(cell, i) for cell in row] for row in cells]) for i in range(3)]
