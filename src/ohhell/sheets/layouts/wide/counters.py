"""Columns that count the rounds or the cards, under a word that says something else."""

from itertools import pairwise
from statistics import median

from ohhell.core.rules.options import MOST_CARDS
from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.layouts.wide.columns import Columns
from ohhell.sheets.values import number


def with_counters(grid: Grid, columns: Columns, body: list[Row]) -> Columns:
    return _with_games_as_rounds(grid, _without_counter(grid, columns, body), body)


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
