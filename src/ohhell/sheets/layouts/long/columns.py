"""What each column holds, where a row is one player's round."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby, pairwise

from ohhell.sheets.grid import Meaning, Row
from ohhell.sheets.layouts.headings import PER_PLAYER, hinted_role, role
from ohhell.sheets.values import is_mark, is_numeric, name_key_in, number

Roles = list[str | None]


def column_roles(
    header: Row, below: list[Row], chosen: Mapping[int, Meaning], *, guessing: bool
) -> Roles | None:
    """None unless the rows are in this layout. When `guessing`, no heading need be known."""
    below = [row for row in below if any(map(is_numeric, row.texts))]
    if len(below) < 2:
        return None
    roles = _headed(header, below, chosen)
    said = [column for column, meaning in chosen.items() if meaning.role == "player"]
    player = said[0] if said else _player_column(header, roles, below, guessing=guessing)
    if player is None:
        return None
    for column, each in enumerate(roles):
        if each == "player":  # Beside the names, it is a number that stands for them.
            roles[column] = "number"
    roles[player] = "player"
    return roles


def _headed(header: Row, below: list[Row], chosen: Mapping[int, Meaning]) -> Roles:
    width = max(max(chosen, default=0) + 1, *(len(row.texts) for row in (header, *below)))
    texts = [header.text(column) for column in range(width)]
    roles = [role(text) for text in texts]
    hints = [hinted_role(text) for text in texts]
    roles = [
        each or (hint if hints.count(hint) == 1 and hint != "game" else None)
        for each, hint in zip(roles, hints, strict=True)
    ]
    said = {column: meaning.role for column, meaning in chosen.items() if meaning.role}
    for column, each in enumerate(roles):
        is_flag = each in PER_PLAYER and all(is_mark(row.text(column)) for row in below[:8])
        if column in said:
            roles[column] = said[column]
        elif is_flag or each in said.values():
            roles[column] = "notes"
    return roles


def _player_column(header: Row, roles: Roles, below: list[Row], *, guessing: bool) -> int | None:
    bids = [header.text(column) for column, each in enumerate(roles) if each == "bid"]
    if len(set(bids)) < len(bids):
        return None
    labelled = len(bids) == 1 and any(each in roles for each in PER_PLAYER[1:])
    scored = "points" in roles or "total" in roles
    placed = (
        "round" in roles or "cards" in roles or (scored and ("game" in roles or "date" in roles))
    )
    for column, each in sorted(enumerate(roles), key=lambda pair: pair[1] is None):
        if each not in ("player", None):
            continue
        names = [row.text(column) for row in below]
        names = [
            name
            for name in names
            if name and not is_numeric(name) and not (name[1:] and is_mark(name))
        ]
        if len(names) < 0.7 * len(below):
            continue
        repeated = 1 < len(set(map(name_key_in, names))) <= len(names) / 2
        if (labelled or (repeated and placed)) if each else (labelled and repeated):
            return column
        if guessing and repeated and _take_turns(names):
            return column
    return roles.index("player") if {"player", "bid", "tricks"} <= set(roles) else None


def _take_turns(names: list[str]) -> bool:
    """As players do, and unlike the name of a place or a day."""
    return sum(a != b for a, b in pairwise(names)) > 0.7 * len(names)


def with_counters(roles: Roles, rows: list[Row]) -> Roles:
    """A column under an unknown word may still be seen to count the rounds, or the games."""
    if "round" in roles:
        return roles
    roles, player = list(roles), roles.index("player")
    if "game" in roles and "bid" in roles:  # Some call each round a game.
        seats = Counter((row.text(roles.index("game")), row.text(player)) for row in rows)
        if len(seats) > len(rows) / 2:
            roles[roles.index("game")] = "round"
    for column in [column for column, each in enumerate(roles) if each is None][:12]:
        runs = [
            (number(text), [row.text(player) for row in run])
            for text, run in groupby(rows, key=lambda row: row.text(column))
        ]
        counts = [count for count, _ in runs if count is not None]
        if len(counts) < max(2, len(runs)) or len(runs) > len(rows) / 2:
            continue
        if all(b == a + 1 or (b == counts[0] < a - 1) for a, b in pairwise(counts)):
            once_each = all(len(set(names)) == len(names) for _, names in runs)
            if (each := "round" if once_each else "game") not in roles:
                roles[column] = each
    return roles
