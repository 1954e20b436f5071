"""Layouts whose rounds run across the page. Turned on their side, they are the wide ones."""

from collections.abc import Iterator

from ohhell.core.rules.options import MOST_CARDS
from ohhell.sheets.draft import Draft, Proposal
from ohhell.sheets.grid import MOST_COLUMNS, Grid, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import role
from ohhell.sheets.layouts.wide.drafts import wide_drafts
from ohhell.sheets.values import is_numeric, round_or_cards


def across_drafts(grid: Grid) -> Proposal:
    for above, rows in _chosen_games(grid) or _games(grid.rows):
        if len(rows) > MOST_COLUMNS:
            continue
        for each in wide_drafts(grid.turned(rows)):
            if isinstance(each, Draft):
                each.title = None  # It would be a column.
                titles.date_from_titles(each, above)
            yield each


def _chosen_games(grid: Grid) -> list[tuple[list[Row], list[Row]]]:
    """Where a person has said whose rows are, nothing need stand above them."""
    if not (grid.starts or any(each.player for each in grid.chosen_rows.values())):
        return []
    games: list[tuple[list[Row], list[Row]]] = [([], [])]
    for row in grid.rows:
        if row.at in grid.starts and games[-1][1]:
            games.append(([], []))
        above, rows = games[-1]
        (rows if rows or sum(map(bool, row.texts)) > 2 else above).append(row)
    return [game for game in games if game[1]]


def _games(rows: list[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """Each game's titles and rows. A game begins at a row of hand sizes that has no name."""
    above: list[Row] = []
    game: list[Row] = []
    words: list[Row] = []
    named = False
    for row in rows:
        if not any(map(is_numeric, row.texts)) and sum(map(bool, row.texts)) < 3:
            words.append(row)
            continue
        apart = not game or (named and (row.at > game[-1].at + 1 or role(row.texts[0]) == "cards"))
        if apart and _heads_rounds(row) and (not game or _is_like(row, game[0])):
            if game:
                yield above, game
            above, game, named = words, [row], False
        elif game:
            game += [*(each for each in words if each.at == row.at - 1), row]
            named = named or not _heads_rounds(row)
        else:
            words.append(row)
            continue
        words = []
    if game:
        yield above, game


def _is_like(row: Row, first: Row) -> bool:
    """Whether a row is laid out as the first game's hand sizes are, and so is no row of scores."""
    mine, theirs = ([c for c, t in enumerate(r.texts) if is_numeric(t)] for r in (row, first))
    small = all((round_or_cards(row.texts[c]) or 0) <= max(MOST_CARDS, len(mine)) for c in mine)
    return small and mine[:2] == theirs[:2]


def _heads_rounds(row: Row) -> bool:
    texts = [text for text in row.texts if text]
    numbers = [round_or_cards(text) for text in texts if is_numeric(text)]
    lead = is_numeric(texts[0]) or role(texts[0]) in ("cards", "round", "player")
    first = numbers[0] if numbers else None
    return lead and len(numbers) > 1 and all(numbers) and first is not None and first <= MOST_CARDS
