"""Which columns belong to which player, from the rows above the numbers."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Meaning, Row
from ohhell.sheets.layouts.headings import EXTRAS, PER_PLAYER, label, name_and_role, role
from ohhell.sheets.values import is_mark, is_numeric, name_key_in

Key = tuple[str | None, int]
"""A column's role, and how many of the player's columns before it have the same."""


class Columns(NamedTuple):
    players: list[tuple[Cell, dict[Key, int]]]
    keys: list[Key]
    beside: dict[int, str | None]
    """The columns that belong to no player, with their roles."""
    strays: list[tuple[Cell, bool]]
    """Headings over numbers that lack a player's shape, and whether each has bids or tricks."""
    chosen: frozenset[Key] = frozenset()
    """Those whose role a person gave."""


def find_columns(grid: Grid, above: list[Row], used: Counter[int]) -> Columns | None:
    """`used` gives, for each column, the most numbers that one of its cells holds."""
    headers = above[-3:]
    said = [row for row in above if grid.chosen_rows.get(row.at, Meaning()).role == "heading"]
    options = [
        (_plainness(found, row), found)
        for row in said or headers
        if (found := _under(row, [other for other in headers if other is not row], used))
    ]
    return max(options, key=lambda option: option[0])[1] if options else None


def _plainness(found: Columns, names_row: Row) -> tuple[int, bool, bool, int]:
    """Words that come again and again, with no role to tell them apart, are likelier labels."""
    once_each = all(names_row.texts.count(name.text) <= 1 for name, _ in found.players)
    are_names = once_each or any(each for each, _ in found.keys)
    return (
        len(found.players) * len(found.keys),
        are_names,
        any(map(role, names_row.texts)),
        names_row.at,
    )


def _under(names_row: Row, others: list[Row], used: Counter[int]) -> Columns | None:
    names: dict[int, str] = {}
    roles: dict[int, str] = {}
    for column, text in enumerate(names_row.texts):
        name, own = name_and_role(text) if _may_be_a_name(text) else ("", None)
        if name:
            names[column] = name
        if own:
            roles[column] = own
    if len(set(map(name_key_in, names.values()))) < 2:
        return None
    # "Total" beside the names is the round's, unless most names have one beside them.
    times = Counter(each for column, each in roles.items() if column not in names)
    one_each = {each for each in PER_PLAYER if times[each] > max(1, len(names) / 2)}
    apart = {
        column for column, each in roles.items() if column not in names and each not in one_each
    }
    for row in others:
        for column, each in _labels(row, names_row, names).items():
            roles.setdefault(column, each)
    apart |= {column for column, each in roles.items() if each not in PER_PLAYER} - set(names)
    widths = sorted({min(8, b - a) for a, b in pairwise(names)})
    # A name stands over the first of its columns as a rule, but may be over the middle or last.
    options = [
        _grouped(names_row, names, roles, apart, used, width, shift)
        for width in widths
        for shift in range(width)
    ]
    return max(filter(None, options), key=lambda c: len(c.players) * len(c.keys), default=None)


def _may_be_a_name(text: str) -> bool:
    return bool(text) and not is_numeric(text) and not (len(text) > 3 and is_mark(text))


def _labels(row: Row, names_row: Row, names: dict[int, str]) -> dict[int, str]:
    found = {column: each for column, text in enumerate(row.texts) if (each := label(text))}
    if any(len(text) == 1 and text.isalpha() and not label(text) for text in row.texts):
        found = {c: each for c, each in found.items() if role(row.text(c))}  # Not English initials.
    repeated = len(set(map(name_key_in, names.values()))) < len(names)
    if row.at < names_row.at and repeated:  # "Bids" over all the names, then "Tricks" likewise.
        for column in names:
            if not row.text(column) and found.get(column - 1) in PER_PLAYER:
                found[column] = found[column - 1]
    return found if len(found) > 1 or row.at > names_row.at else {}


def _grouped(
    names_row: Row,
    names: dict[int, str],
    roles: dict[int, str],
    apart: set[int],
    used: Counter[int],
    width: int,
    shift: int,
) -> Columns | None:
    groups: dict[str, tuple[Cell, dict[Key, int]]] = {}
    end = 0
    for (at, name), after in zip(names.items(), [*names, MOST_COLUMNS + 8][1:], strict=True):
        _, columns = groups.setdefault(name_key_in(name), (Cell(name, names_row.at, at), {}))
        start, end = max(end, at - shift), min(after, at - shift + width)
        for column in range(start, end):
            if column not in apart:
                each = roles.get(column) if roles.get(column) in PER_PLAYER else None
                columns[each, sum(key[0] == each for key in columns)] = column
    filled = [group for group in groups.values() if any(used[c] for c in group[1].values())]
    votes = Counter(key for _, columns in filled for key, c in columns.items() if used[c])
    named = [group for group in filled if any(key[0] for key in group[1])]
    voters = len(named if len(named) > 1 else filled)
    keys = [key for key, times in votes.items() if times >= max(2, (voters + 1) // 2)]
    # One player's penalty is enough to show that the column is in use.
    keys += [key for key in votes if key[0] in EXTRAS and key not in keys]
    several = sum(any(used[c] > 1 for c in columns.values()) for _, columns in filled) > 1
    players = [
        (name, columns)
        for name, columns in filled
        if all(_has(columns, key, used) for key in keys)
        and (not several or any(used[column] > 1 for column in columns.values()))
    ]
    if len(players) < 2 or not keys:
        return None
    taken = {column for _, columns in players for column in columns.values()} | set(names)
    beside = {c: roles.get(c) for c in sorted({*used, *roles}) if c not in taken}
    strays = [group for group in filled if group not in players]
    beside |= {column: None for column, each in beside.items() if each == "player"}
    # An unknown word over a lone column of numbers may still head the cards.
    beside |= {name.column: None for name, _ in strays}
    plays = {("bid", 0), ("tricks", 0)}
    return Columns(players, keys, beside, [(name, bool(plays & set(own))) for name, own in strays])


def _has(columns: dict[Key, int], key: Key, used: Counter[int]) -> bool:
    return key[0] in EXTRAS or (key in columns and bool(key[0] or used[columns[key]]))
