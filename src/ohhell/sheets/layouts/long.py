"""The layout with a row for each player in each round."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ohhell.core.errors import InvalidSheet
from ohhell.core.names import MOST_NAMES
from ohhell.sheets import dates
from ohhell.sheets.draft import Draft, Slot
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import PER_PLAYER, role
from ohhell.sheets.values import (
    A_NAME,
    folded,
    is_numeric,
    name_key_in,
    number,
    person,
    round_or_cards,
    unreadable,
)
from ohhell.text.message import Message

Roles = list[str | None]
Rounds = list[dict[str, Row]]
"""Each round's rows, by the player's name in one spelling."""


def long_drafts(grid: Grid) -> Iterator[Draft]:
    """Nothing, unless the grid is in this layout."""
    rows = grid.rows
    tables: list[tuple[int, Roles]] = []
    for index, row in enumerate(rows):
        if not tables and index >= 30:
            return
        if tables and not _heads_another(row, rows[index - 1], rows[tables[-1][0]]):
            continue
        if roles := _roles(row, rows[index + 1 : index + 60]):
            tables.append((index, roles))
    ends = [*(index for index, _ in tables), len(rows)][1:]
    for (index, roles), end in zip(tables, ends, strict=True):
        above = takewhile(_is_words, reversed(rows[max(0, index - 10) : index]))
        yield from _Table(grid, rows[index], roles).drafts([*above][::-1], rows[index + 1 : end])


def _is_words(row: Row) -> bool:
    return sum(map(is_numeric, row.texts)) < 2


def _heads_another(row: Row, before: Row, header: Row) -> bool:
    """The same heading again, with no title, may be only the top of a new page."""
    if any(map(is_numeric, row.texts)) or "bid" not in map(role, row.texts):
        return False
    return row.texts != header.texts or _is_words(before)


def _roles(header: Row, below: list[Row]) -> Roles | None:
    roles = [role(text) for text in header.texts]
    below = [row for row in below if sum(map(is_numeric, row.texts)) > 1]
    if roles.count("bid") > 1 or any(map(is_numeric, header.texts)) or len(below) < 2:
        return None
    for column, each in sorted(enumerate(roles), key=lambda pair: pair[1] is None):
        if each not in ("player", None):
            continue
        names = [row.text(column) for row in below]
        names = [name for name in names if name and not is_numeric(name)]
        if len(names) < 0.7 * len(below):
            continue
        repeated = 1 < len(set(map(name_key_in, names))) <= len(names) / 2
        labelled = "bid" in roles and any(each in roles for each in PER_PLAYER[1:])
        by_round = "round" in roles or "cards" in roles
        if (labelled or (repeated and by_round)) if each else (labelled and repeated):
            roles[column] = "player"
            return roles
    return roles if {"player", "bid", "tricks"} <= set(roles) else None


class _Table:
    def __init__(self, grid: Grid, header: Row, roles: Roles) -> None:
        self.grid, self.header, self.roles = grid, header, roles
        self.at = {each: roles.index(each) for each in roles if each}
        self.slots = [column for column, each in enumerate(roles) if each in PER_PLAYER]
        if "bid" not in roles or "tricks" not in roles:
            self.slots += [column for column, each in enumerate(roles) if each is None][:8]
        self.skipped: list[Message] = []

    def drafts(self, above: list[Row], body: list[Row]) -> Iterator[Draft]:
        games = self._games(body)
        day_first = dates.day_comes_first(date.text for date, _ in games)
        for date, rows in games:
            for rounds in self._rounds(rows):
                draft = self._draft(rounds)
                titles.date_from_cell(draft, date, day_first)
                titles.date_from_titles(draft, above)
                draft.warnings += self.skipped
                self.skipped = []
                yield draft

    def _games(self, rows: list[Row]) -> list[tuple[Cell, list[Row]]]:
        """The rows of each game and date. Either may be written once, on its first row."""
        games: dict[tuple[str, str], tuple[Cell, list[Row]]] = {}
        game, date, day, headed = "", Cell("", 0, 0), "", 0
        game_at, date_at = self.at.get("game", MOST_COLUMNS), self.at.get("date", MOST_COLUMNS)
        for row in rows:
            if not self._is_entry(row):
                headed += row.texts == self.header.texts and "round" not in self.at
                continue
            game = row.text(game_at) or game
            if row.text(date_at) not in ("", date.text):
                before, date = date, row.cell(date_at)
                if not (self._carries_on(row) and dates.one_sitting(before.text, date.text)):
                    day = date.text[:10] if ":" in date.text else date.text
            games.setdefault((f"{headed} {game}", day), (date, []))[1].append(row)
        return list(games.values())

    def _carries_on(self, row: Row) -> bool:
        return "round" in self.at and (round_or_cards(row.text(self.at["round"])) or 0) > 1

    def _is_entry(self, row: Row) -> bool:
        name = row.text(self.at["player"])
        places = [self.at[each] for each in ("round", "cards") if each in self.at]
        if any(round_or_cards(row.text(column)) is not None for column in places):
            if name and role(name) != "total":
                return True
        elif name and not places and any(is_numeric(row.text(at)) for at in self.slots):
            return role(name) != "total"
        if any(role(text) == "total" for text in row.texts):
            return False
        if not any(is_numeric(row.text(column)) for column in self.slots):
            return False
        if not name:
            raise unreadable(self.grid, row.cell(self.at["player"]), A_NAME)
        if "bid" in self.at and not row.text(self.at["bid"]):
            self.skipped.append(
                Message(
                    "row_not_read",
                    "The row of cell {cell} is not read.",
                    cell=self.grid.name(row.cell(0)),
                )
            )
            return False
        return True

    def _rounds(self, rows: list[Row]) -> Iterator[Rounds]:
        """The rounds of each game in these rows: one evening may have had several."""
        names = [name_key_in(row.text(self.at["player"])) for row in rows]
        numbers = self._round_numbers(rows, names)
        seen: dict[tuple[int, str], int] = {}
        games: list[dict[int, dict[str, Row]]] = [{}]
        for index, (row, name, round_) in enumerate(zip(rows, names, numbers, strict=True)):
            # A new game begins where the first round comes again, even with other players.
            again = round_ == 1 and index > 1 and numbers[index - 1] > 1
            if (round_, name) in seen or (again and names[index - 1] != names[index - 2]):
                if round_ != numbers[0] or len(games[-1]) == 1:
                    cell = row.cell(self.at["player"])
                    raise InvalidSheet(
                        Message(
                            "second_row_in_round",
                            "Cell {cell} gives {name} a second row in one round.",
                            cell=self.grid.name(cell),
                            name=cell.text,
                        )
                    )
                games.append({})
                seen.clear()
            seen[round_, name] = index
            games[-1].setdefault(round_, {})[name] = row
        for game in games:
            yield [game[round_] for round_ in sorted(game)]

    def _round_numbers(self, rows: list[Row], names: list[str]) -> list[int]:
        numbers: list[int] = []
        if "round" in self.at:
            for row in rows:
                cell = row.cell(self.at["round"])
                round_ = round_or_cards(cell.text) if cell.text or not numbers else numbers[-1]
                if round_ is None:
                    what = Message("cell_holds_round", "a round's number")
                    raise unreadable(self.grid, cell, what)
                numbers.append(round_)
            # "Hand" may head the hand sizes, which come down again one by one.
            falls = [b for a, b in pairwise(numbers) if b == a - 1]
            if "cards" in self.at or not any(size > 1 for size in falls):
                return numbers
        by_player = sum(a == b for a, b in pairwise(names)) > len(names) / 2
        turns: dict[str, int] = {}
        numbers, round_ = [], 1
        for name in names:
            if by_player:
                round_ = turns.get(name, 0) + 1
            elif turns.get(name) == round_:
                round_ += 1
            turns[name] = round_
            numbers.append(round_)
        return numbers

    def _draft(self, rounds: Rounds) -> Draft:
        first: dict[str, Row] = {}
        for round_ in rounds:
            for name, row in round_.items():
                first.setdefault(name, row)
        names = list(first)
        if len(names) > MOST_NAMES:
            cell = first[names[-1]].cell(self.at["player"])
            raise InvalidSheet(
                Message(
                    "too_many_names_on_sheet",
                    "Cell {cell} makes more than {most} players in one game.",
                    cell=self.grid.name(cell),
                    most=MOST_NAMES,
                )
            )
        if "seat" in self.at:
            names.sort(key=lambda name: number(first[name].text(self.at["seat"])) or 0)
        rows = [
            [round_.get(name) or Row(next(iter(round_.values())).at, ()) for name in names]
            for round_ in rounds
        ]
        return Draft(
            self.grid,
            Message("layout_long", "A row for each player in each round"),
            [person(self.grid, first[name].cell(self.at["player"])) for name in names],
            [
                Slot(self.roles[column], [[row.cell(column) for row in each] for each in rows])
                for column in self.slots
            ],
            [
                (each, [self._shared(round_, each) for round_ in rounds])
                for each in ("cards", "round", "dealer", "trump")
                if each in self.at
            ],
        )

    def _shared(self, round_: dict[str, Row], what: str) -> Cell:
        """The one cell that speaks for a round, of those that its rows repeat."""
        cells = [row.cell(self.at[what]) for row in round_.values()]
        if what == "dealer":
            for row in round_.values():
                if folded(row.text(self.at[what])) in ("1", "x", "y", "yes", "true", "*"):
                    return row.cell(self.at["player"])
        first, *others = [cell for cell in cells if cell.text] or cells
        for cell in others if what == "cards" else ():
            if round_or_cards(cell.text) != round_or_cards(first.text):
                raise InvalidSheet(
                    Message(
                        "cards_disagree",
                        "Cell {cell} and cell {other} give one round different cards.",
                        cell=self.grid.name(cell),
                        other=self.grid.name(first),
                    )
                )
        return first
