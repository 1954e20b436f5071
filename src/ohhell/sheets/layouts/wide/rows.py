"""Which rows are headings, games and rounds."""

from collections.abc import Iterator
from itertools import pairwise

from ohhell.sheets import dates
from ohhell.sheets.grid import Grid, Meaning, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import EXTRAS, SCORES, role
from ohhell.sheets.layouts.wide.columns import Columns
from ohhell.sheets.values import is_blank, is_mark, is_nil, is_numeric, round_or_cards


def runs_of_numbers(grid: Grid) -> Iterator[tuple[list[Row], list[Row]]]:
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
    words = [column for column, text in enumerate(row.texts) if _is_a_word(text)]
    if all(is_mark(row.texts[column]) for column in words[-2:]):
        return False
    if numeric is None:  # One number, such as a year, may stand among the names.
        return len(words) > 2 and not is_numeric(next(text for text in row.texts if text))
    return len(words) > 1 and (len(numeric) < 3 or len(words) > 2 or numeric.issuperset(words))


def games_in(body: list[Row], at: dict[str, int], starts: frozenset[int]) -> Iterator[list[Row]]:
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


def labelled_as(grid: Grid, row: Row) -> str | None:
    first = next((text for text in row.texts if text and not is_numeric(text)), "")
    return grid.chosen_rows.get(row.at, Meaning()).role or role(first)


def rounds_in(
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
        numbers, said = sum(is_numeric(row.text(at)) for at in theirs), labelled_as(grid, row)
        # A word where the others have their cards shows a row that sums something up.
        is_worded = any(_is_a_word(row.text(at)) for at in leads)
        if has:
            is_round = role(row.texts[0]) != "total"
        elif said in SCORES + EXTRAS:
            is_round = False
        elif row.at > last:
            is_round = numbers >= full and not (is_worded or (feet and feet[-1].at > last))
        else:
            is_tally = _is_a_word(row.text(0)) and _has_total(grid, feet[-3:])
            is_whole = numbers >= full or _has_each_kind(row, columns, is_worded=is_worded)
            is_round = numbers > 0 and (is_whole if starts else not is_tally)
        if is_round or said == "round":
            rounds.append([row])
        else:
            feet.append(row)
    return rounds, feet


def _has_each_kind(row: Row, columns: Columns, *, is_worded: bool) -> bool:
    """A subtotal has only scores, where a round has bids too."""
    places = (place for _, own in columns.players for place in own.items())
    kinds = {key for key, column in places if is_numeric(row.text(column))}
    return len(kinds) > 1 if len(columns.keys) > 1 else not is_worded


def _has_total(grid: Grid, feet: list[Row]) -> bool:
    return any(labelled_as(grid, row) == "total" for row in feet)


def _is_a_word(text: str) -> bool:
    return not (is_nil(text) or is_blank(text) or is_numeric(text))
