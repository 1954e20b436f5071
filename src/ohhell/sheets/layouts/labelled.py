"""The layout with the players side by side, and a block of labelled rows for each round."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise

from ohhell.sheets.draft import Draft, Proposal, Slot, drafted
from ohhell.sheets.grid import Cell, Grid, Meaning, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import PER_PLAYER, SCORES, hinted_role, label, role
from ohhell.sheets.layouts.round_facts import COUNTS, FACTS, facts_in
from ohhell.sheets.values import folded, is_blank, is_dash, is_mark, is_numeric, number, person
from ohhell.text.message import Message


@dataclass(frozen=True)
class _Game:
    above: list[Row]
    heading: Row
    names: list[Cell]
    rows: list[Row] = field(default_factory=list)


def labelled_drafts(grid: Grid) -> Proposal:
    if found := _labels(grid):
        column, labels = found
        for game in _games(grid, column, labels):
            yield from drafted(grid, game.names[0], partial(_draft, grid, game, column, labels))


def _labels(grid: Grid) -> tuple[int, dict[int, str]] | None:
    """The column that says what each row holds, and by row, what it says."""
    said = {
        folded(cell.text): meaning.role
        for row in grid.rows
        if (meaning := grid.chosen_rows.get(row.at, Meaning())).role in PER_PLAYER
        and (cell := _last_word(row))
    }

    def read(text: str) -> str | None:
        numbered = any(map(str.isdigit, text)) and hinted_role(text)  # "Round 3 bids"
        return (said.get(folded(text)) if said else None) or label(text) or numbered or None

    rows = (row for row in grid.rows[:200] if sum(map(_is_entry, row.texts)) > 1)
    votes = Counter(at for row in rows for at, text in enumerate(row.texts) if read(text) == "bid")
    if max(votes.values(), default=0) < 2:
        return None
    column = votes.most_common(1)[0][0]
    labels = {row.at: read(row.text(column)) for row in grid.rows}
    return column, {at: each for at, each in labels.items() if each in PER_PLAYER}


def _last_word(row: Row) -> Cell | None:
    """The one that stands before two numbers or more."""
    numbers = 0
    for column in reversed(range(len(row.texts))):
        text = row.texts[column]
        if text and not _is_entry(text) and numbers > 1:
            return row.cell(column)
        numbers += _is_entry(text)
    return None


def _is_entry(text: str) -> bool:
    return is_numeric(text) or is_dash(text)


def _games(grid: Grid, column: int, labels: dict[int, str]) -> Iterator[_Game]:
    """A game begins at a title or a row of names, unless the same names stand over every round."""
    game: _Game | None = None
    above: list[Row] = []
    rounds = 0  # Since the last row of names.
    for row in grid.rows:
        names = [] if row.at in labels else _names(row, column)
        if names and _facts_of(row).keys() & set(COUNTS):
            names = []
        others = not game or [each.text for each in names] != [each.text for each in game.names]
        if names and (others or rounds > 1 or any(map(titles.is_title, above))):
            yield from filter(None, [game])
            game, above = _Game(above, row, names), []
        elif game and (row.at in grid.starts or (row.at in labels and above)):
            yield game
            game, above = _Game(above, game.heading, game.names), []
        rounds = 0 if names else rounds + (labels.get(row.at) == "bid")
        if titles.is_title(row) or not game:
            above.append(row)
        else:
            game.rows.append(row)
    yield from filter(None, [game])


def _names(row: Row, column: int) -> list[Cell]:
    """Those that may be. Which have scores below them is seen later."""
    cells = [
        row.cell(at) for at, text in enumerate(row.texts) if at != column and not is_blank(text)
    ]
    if sum(is_numeric(cell.text) or is_mark(cell.text) for cell in cells) > len(cells) / 3:
        return []
    names = [cell for cell in cells if not role(cell.text)]
    return names if len(names) > 1 else []


def _facts_of(row: Row, without: Collection[int] = ()) -> dict[str, Cell]:
    return facts_in(row.cell(at) for at in range(len(row.texts)) if at not in without)


def _draft(grid: Grid, game: _Game, column: int, labels: dict[int, str]) -> Draft | None:
    counts = Counter(labels[row.at] for row in game.rows if row.at in labels)
    # A label that does not come round again is on a row of totals.
    cycle = [each for each, times in counts.items() if times > counts["bid"] / 2]
    if "bid" not in cycle:
        return None
    names = [name for name in game.names if _has_scores(name.column, game.rows, labels)]
    if len(names) < 2:
        return None
    game = replace(game, names=names)
    places = [name.column for name in game.names]
    rows = [row for row in game.rows if labels.get(row.at, cycle[0]) in cycle]
    blocks = _blocks(rows, labels)
    said = {labels.get(at) for at in grid.chosen_rows}

    def cells(block: list[Row], each: str) -> list[Cell]:
        row = next((row for row in block if labels.get(row.at) == each), Row(block[0].at, ()))
        return [row.cell(place) for place in places]

    draft = Draft(
        grid,
        Message("layout_labelled", "A block of labelled rows for each round"),
        [person(grid, name) for name in game.names],
        [Slot(each, [cells(block, each) for block in blocks], each in said) for each in cycle],
        _beside(game, blocks, column, labels),
        headings=[game.heading.at],
    )
    for row in game.rows:
        if labels.get(row.at) in SCORES and labels[row.at] not in cycle:
            draft.totals = [[row.cell(place)] for place in places]
    titles.date_from_titles(draft, game.above)
    return draft


def _has_scores(column: int, rows: list[Row], labels: dict[int, str]) -> bool:
    """A column of hand sizes has numbers beside only one label."""
    kinds = {labels[row.at] for row in rows if row.at in labels and _is_entry(row.text(column))}
    return len(kinds) > 1


def _blocks(rows: list[Row], labels: dict[int, str]) -> list[list[Row]]:
    """Rows with no label go with the block below, if the first block has any that state a fact."""
    first = next(index for index, row in enumerate(rows) if row.at in labels)
    opening = labels[rows[first].at]
    led = any(_facts_of(row).keys() & set(COUNTS) for row in rows[:first])
    starts = [index for index, row in enumerate(rows) if labels.get(row.at) == opening]
    for at, start in enumerate(starts if led else ()):
        while start and rows[start - 1].at not in labels:
            starts[at] = start = start - 1
    return [rows[start:stop] for start, stop in pairwise([*starts, len(rows)])]


def _beside(
    game: _Game, blocks: list[list[Row]], column: int, labels: dict[int, str]
) -> list[tuple[str | None, list[Cell]]]:
    """Each round's facts: those that are stated in its block, and then those in columns."""
    places = {name.column for name in game.names}
    stated: list[dict[str, Cell]] = [{} for _ in blocks]
    for facts, block in zip(stated, blocks, strict=True):
        for row in reversed(block):
            is_theirs = row.at in labels or sum(is_numeric(row.text(at)) for at in places) > 1
            facts |= _facts_of(row, places if is_theirs else ())
    empty = [Cell("", block[0].at, column) for block in blocks]
    beside: list[tuple[str | None, list[Cell]]] = [
        (fact, [facts.get(fact, none) for facts, none in zip(stated, empty, strict=True)])
        for fact in FACTS
        if sum(fact in facts for facts in stated) > len(blocks) / 2
    ]
    for at in sorted({*range(column), *range(len(game.heading.texts))} - places - {column}):
        firsts = [max((row.cell(at) for row in b), key=lambda c: bool(c.text)) for b in blocks]
        headed = role(game.heading.text(at))
        if headed in FACTS or (not headed and number(firsts[0].text) is not None):
            beside.append((headed, firsts))
    return beside
