"""Rounds that each have a title, and then a row for each player."""

from dataclasses import replace

from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.layouts.headings import PER_PLAYER, role
from ohhell.sheets.layouts.round_facts import COUNTS, FACTS, facts_in
from ohhell.sheets.values import is_numeric, number


def with_titles_as_columns(grid: Grid) -> Grid | None:
    """What each title states goes into further columns of its rows, under one heading."""
    if sum(bool(_stated(row)) for row in grid.rows[:60]) < 2:
        return None
    width = max(len(row.texts) for row in grid.rows)
    titles = {row.at: said for row in grid.rows if (said := _stated(row))}
    stated = [fact for fact in FACTS if any(fact in said for said in titles.values())]
    rows: list[Row] = []
    heading: tuple[str, ...] = ()
    facts: dict[str, str] = {}
    for row in grid.rows:
        facts = titles.get(row.at, facts)
        texts = row.texts + ("",) * (width - len(row.texts))
        if any(role(text) in PER_PLAYER for text in texts) and not _has_scores(row):
            words = tuple(text if row.at not in titles or _is_own(text) else "" for text in texts)
            if words != heading or not any(map(is_numeric, rows[-1].texts)):
                rows.append(Row(row.at, (*(heading := words), *stated)))
        elif row.at not in titles:
            added = (facts.get(fact, "") for fact in stated if _has_scores(row))
            rows.append(Row(row.at, (*texts, *added)))
    return replace(grid, rows=rows)


def _is_own(text: str) -> bool:
    return role(text) in (*PER_PLAYER, "player")


def _has_scores(row: Row) -> bool:
    return not _stated(row) and any(map(is_numeric, row.texts))


def _stated(row: Row) -> dict[str, str]:
    numbers = sum(number(text) is not None for text in row.texts)
    facts = facts_in(map(row.cell, range(len(row.texts)))) if numbers <= 2 else {}
    counts = [facts[fact] for fact in COUNTS if fact in facts]
    used = sum(number(row.text(cell.column)) is not None for cell in counts)
    return {fact: cell.text for fact, cell in facts.items()} if counts and used == numbers else {}
