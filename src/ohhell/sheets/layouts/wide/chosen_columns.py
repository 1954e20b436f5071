"""The players' columns, once a person has said what some of them hold."""

from collections import Counter

from ohhell.sheets.grid import Cell, Grid, Row
from ohhell.sheets.layouts.headings import EXTRAS, PER_PLAYER, label, name_and_role
from ohhell.sheets.layouts.wide.columns import Columns, Key
from ohhell.sheets.values import is_numeric, name_key_in


def as_chosen(
    found: Columns | None, grid: Grid, above: list[Row], used: Counter[int]
) -> Columns | None:
    """A role that is given to one player's column goes to the same column of the others."""
    guessed = found.players if found else []
    owners = {column: name for name, own in guessed for column in own.values()}
    roles = {column: key[0] for _, own in guessed for key, column in own.items()}
    roles |= found.beside if found else {c: _headed(above, c) for c in sorted(used)}
    said = {column: each.role for column, each in grid.chosen_columns.items() if each.role}
    for column, each in list(said.items()):
        if each in PER_PLAYER:
            said = dict.fromkeys(_counterparts(column, guessed), each) | said
    for column, each in said.items():
        if each not in PER_PLAYER:
            owners.pop(column, None)
        elif column not in owners and (name := _name_above(above, column)):
            owners[column] = name
    for column, meaning in grid.chosen_columns.items():
        if meaning.player:
            owners[column] = Cell(meaning.player, above[-1].at if above else 0, column)
    players = _by_player(owners, roles, said)
    if len(players) < 2:
        return None
    votes = Counter(key for _, own in players for key, column in own.items() if used[column])
    keys = [key for key, times in votes.items() if key[0] or times == len(players)]
    needed = [key for key in keys if key[0] not in EXTRAS]
    whole = [(name, own) for name, own in players if all(key in own for key in needed)]
    beside = {c: each for c, each in roles.items() if c not in owners and each not in said.values()}
    beside |= {column: each for column, each in said.items() if column not in owners}
    if not (keys and whole):
        return None
    return Columns(
        whole,
        keys,
        beside,
        [(name, True) for name, own in players if (name, own) not in whole],
        frozenset(key for _, own in players for key, column in own.items() if column in said),
    )


def _counterparts(column: int, players: list[tuple[Cell, dict[Key, int]]]) -> list[int]:
    """It may be one of a player's own, or lie just after theirs."""
    key = next((key for _, own in players for key, at in own.items() if at == column), None)
    if key:
        return [own[key] for _, own in players if key in own]
    ends = [max(own.values()) for _, own in players]
    step = column - max((end for end in ends if end < column), default=-9)
    taken = {at for _, own in players for at in own.values()}
    others = [end + step for end in ends]
    return others if step <= 2 and not taken.intersection(others) else []


def _by_player(
    owners: dict[int, Cell], roles: dict[int, str | None], said: dict[int, str]
) -> list[tuple[Cell, dict[Key, int]]]:
    players: dict[str, tuple[Cell, dict[Key, int]]] = {}
    for column, name in sorted(owners.items()):
        _, own = players.setdefault(name_key_in(name.text), (name, {}))
        guess = roles.get(column)
        # A heading's word gives way to another column that is chosen for the same role.
        each = said.get(column, guess if guess in PER_PLAYER else None)
        each = None if column not in said and each in said.values() else each
        own[each, sum(key[0] == each for key in own)] = column
    return list(players.values())


def _headed(above: list[Row], column: int) -> str | None:
    texts = [row.text(column) for row in reversed(above[-3:])]
    return next(filter(None, (label(text) or name_and_role(text)[1] for text in texts)), None)


def _name_above(above: list[Row], column: int) -> Cell | None:
    """A name may stand over the first of several columns."""
    rows = [row for row in above[-2:] if sum(map(bool, row.texts)) > 1]
    cells = [row.cell(at) for row in rows for at in range(column, max(column - 4, -1), -1)]
    for cell in cells:
        if cell.text and not is_numeric(cell.text) and (name := name_and_role(cell.text)[0]):
            return cell._replace(text=name)
    return None
