"""Each game in a table that has a row for each player in each round."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from ohhell.core.errors import InvalidSheet
from ohhell.core.names import MOST_NAMES
from ohhell.sheets import vocabulary
from ohhell.sheets.draft import Draft, Proposal, Slot, drafted
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Meaning, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import PER_PLAYER, SCORES, role
from ohhell.sheets.layouts.long.columns import Roles, column_roles, with_counters
from ohhell.sheets.layouts.long.evenings import Entries
from ohhell.sheets.layouts.long.rounds import GameRows, Round, games_in
from ohhell.sheets.values import (
    is_numeric,
    name_key_in,
    number,
    person,
    round_or_cards,
    unaccented,
)
from ohhell.text.message import Message

_MOST_UNKNOWN_COLUMNS = 8


def long_drafts(grid: Grid, *, guessing: bool = False) -> Proposal:
    """Nothing, unless the grid is in this layout. When `guessing`, no heading need be known."""
    rows, tables = grid.rows, list(_tables(grid, guessing=guessing))
    ends = [*(index for index, _ in tables), len(rows)][1:]
    for (index, roles), end in zip(tables, ends, strict=True):
        above = takewhile(_is_words, reversed(rows[max(0, index - 10) : max(0, index)]))
        header, body = rows[index] if index >= 0 else Row(-1, ()), rows[index + 1 : end]
        roles = with_counters(roles, [row for row in body if not _is_words(row)])
        yield from _Table(grid, header, roles, body).drafts([*above][::-1])


def _tables(grid: Grid, *, guessing: bool) -> Iterator[tuple[int, Roles]]:
    """The index of each heading, or -1 for rows with none, and the columns' roles."""
    rows, last = grid.rows, None
    said = {at for at, meaning in grid.chosen_rows.items() if meaning.role == "heading"}
    roles_under = partial(column_roles, chosen=grid.chosen_columns, guessing=guessing)
    lenient = guessing or Meaning("player") in grid.chosen_columns.values()
    for index, row in enumerate(rows):
        if last is None and said:
            heads = row.at in said
        elif last is None:
            if index >= 30:
                break
            heads = not any(map(is_numeric, row.texts)) and not _is_above_words(
                rows, index, lenient
            )
        else:
            heads = row.at in said or _heads_another(row, rows[index - 1], last)
        if heads and (roles := roles_under(row, rows[index + 1 : index + 60])):
            last = row
            yield index, roles
    if last is None and lenient and (roles := roles_under(Row(-1, ()), rows[:60])):
        yield -1, roles


def _is_words(row: Row) -> bool:
    return sum(map(is_numeric, row.texts)) < 2 and not is_numeric(row.texts[-1])


def _is_above_words(rows: list[Row], index: int, lenient: bool) -> bool:
    """If so it is a title, or the upper of two headings. Only a short note may lie between."""
    below = [row for row in rows[index + 1 : index + 2] if not any(map(is_numeric, row.texts))]
    names_them = "player" in map(role, rows[index].texts)
    return not names_them and any(lenient or sum(map(bool, row.texts)) > 3 for row in below)


def _heads_another(row: Row, before: Row, header: Row) -> bool:
    """The same heading again, with no title, may be only the top of a new page."""
    if any(map(is_numeric, row.texts)):
        return False
    return _is_words(before) if row.texts == header.texts else "bid" in map(role, row.texts)


class _Table(Entries):
    @property
    def has_plays(self) -> bool:
        return "bid" in self.at and "tricks" in self.at

    def drafts(self, above: list[Row]) -> Proposal:
        evenings = self.evenings()
        day_first = titles.order_of_dates(self.grid, (date.text for date, _, _ in evenings))

        def dated(game: GameRows, date: Cell, above: list[Row]) -> Draft | None:
            if draft := self._draft(game):
                titles.date_from_cell(draft, date, day_first)
                titles.date_from_titles(draft, above)
                draft.warnings += self.skipped
                self.skipped = []
            return draft

        for date, title, rows in evenings:
            for game in games_in(rows, self.at, self.grid.starts):
                first = next((row for each in game.rounds.values() for row in each.values()), None)
                make = partial(dated, game, date, above + title)
                yield from drafted(self.grid, (first or rows[0]).cell(0), make)

    def _draft(self, game: GameRows) -> Draft | None:
        rounds, warnings = game.mended(self.grid, self.at["player"])
        spelt = self._spellings(rounds)
        slots, beside = self._sorted_columns(rounds)
        if not (rounds and slots):
            return None
        rows = [
            [round_.get(name) or Row(next(iter(round_.values())).at, ()) for name in spelt]
            for round_ in rounds
        ]
        players = [person(self.grid, row.cell(self.at["player"])) for row in spelt.values()]
        if numbered := next(filter(is_numeric, players), None):
            warnings.append(
                Message("player_is_a_number", "Player {number} has no name.", number=numbered)
            )
        draft = Draft(
            self.grid,
            Message("layout_long", "A row for each player in each round"),
            players,
            [
                Slot(
                    self.roles[column],
                    [[row.cell(column) for row in each] for each in rows],
                    chosen=column in self.grid.chosen_columns,
                    spare=self.has_plays and not self.roles[column],
                )
                for column in slots
            ],
            [(self.roles[c], self._shared(rounds, c, warnings)) for c in beside],
            headings=[self.header.at],
            headed={column: each for each, column in self.at.items() if each not in PER_PLAYER},
            warnings=warnings,
        )
        draft.totals = self._totals(rounds, list(spelt))
        if (column := self.at.get("number", self.at.get("seat"))) is not None:
            numbers = (number(row.text(column)) for row in spelt.values())
            draft.numbered = {each: p for p, each in enumerate(numbers) if each is not None}
        return draft

    def _totals(self, rounds: list[Round], names: list[str]) -> list[list[Cell]]:
        last = max(row.at for round_ in rounds for row in round_.values()) if self.feet else 0
        below = filter(None, map(self.feet.get, range(last + 1, last + len(names) + 3)))
        rows = {name_key_in(row.text(self.at["player"])): row for row in below}
        cells = [[rows[name].cell(c) for c in self.slots] if name in rows else [] for name in names]
        return cells if any(cells) else []

    def _spellings(self, rounds: list[Round]) -> dict[str, Row]:
        """Each player, in the order of play, with a row that spells their name."""
        first: dict[str, Row] = {}
        for round_ in rounds:
            for name, row in round_.items():
                if name not in first or name_key_in(first[name].text(self.at["player"])) != name:
                    first[name] = row
        if len(first) > MOST_NAMES:
            raise InvalidSheet(
                Message(
                    "too_many_names_on_sheet",
                    "Cell {cell} makes more than {most} players in one game.",
                    cell=self.grid.name([*first.values()][-1].cell(self.at["player"])),
                    most=MOST_NAMES,
                )
            )
        column = self.at.get("seat", self.at.get("number", MOST_COLUMNS))
        seats = {name: number(row.text(column)) or 0 for name, row in first.items()}
        # Larger numbers are a club's or an app's own, and say nothing of where people sat.
        if "seat" in self.at or max(seats.values(), default=0) <= len(seats):
            return {name: first[name] for name in sorted(first, key=seats.__getitem__)}
        return first

    def _sorted_columns(self, rounds: list[Round]) -> tuple[list[int], list[int]]:
        """The players' own, and those that are the same all through each round."""

        def is_shared(column: int) -> bool:
            return all(len({row.text(column) for row in r.values()} - {""}) <= 1 for r in rounds)

        slots, facts = list(self.slots), ("cards", "round", "dealer", "trump")
        beside = [self.at[each] for each in facts if each in self.at]
        tricks = [column for column in slots if self.roles[column] == "tricks"]
        if len(tricks) > 1 or (len(rounds) > 3 and "cards" not in self.at):
            # "Tricks" may be how many there are to take.
            counts = [c for c in tricks if c not in self.grid.chosen_columns and is_shared(c)]
            slots, beside = [c for c in slots if c not in counts], beside + counts
        is_complete = self.has_plays and any(each in self.at for each in SCORES)
        if not (is_complete and "cards" in self.at):
            shared = [column for column in self.unknown if is_shared(column)]
            beside += shared[:_MOST_UNKNOWN_COLUMNS]
            own = [column for column in self.unknown if column not in shared and not is_complete]
            slots += own[:_MOST_UNKNOWN_COLUMNS]
        return slots, beside

    def _shared(self, rounds: list[Round], column: int, warnings: list[Message]) -> list[Cell]:
        """For each round, the one cell that speaks for it, of those that its rows repeat."""
        if self.roles[column] == "dealer" and (marked := self._marked(rounds, column)):
            return marked
        speaking = []
        for round_ in rounds:
            cells = [row.cell(column) for row in round_.values()]
            first, *others = cells = [cell for cell in cells if cell.text] or cells
            if self.roles[column] == "cards" and any(cell.text != first.text for cell in others):
                most = Counter(round_or_cards(cell.text) for cell in cells).most_common(1)[0][0]
                first = next(cell for cell in cells if round_or_cards(cell.text) == most)
                warnings += (
                    Message(
                        "cards_disagree",
                        "Cell {cell} and cell {other} give one round different cards. "
                        "The second is believed.",
                        cell=self.grid.name(cell),
                        other=self.grid.name(first),
                    )
                    for cell in cells
                    if round_or_cards(cell.text) != most
                )
            speaking.append(first)
        return speaking

    def _marked(self, rounds: list[Round], column: int) -> list[Cell]:
        """The dealers' names, if the column only marks each one's row."""
        words = [{unaccented(row.text(column)) for row in each.values()} for each in rounds]
        if not set().union(*words) <= {"", *vocabulary.YES, *vocabulary.NO}:
            return []
        if all(len(each) == 1 for each in words):  # With two players, these are seats.
            return []
        found = []
        for round_ in rounds:
            row = max(round_.values(), key=lambda r: unaccented(r.text(column)) in vocabulary.YES)
            is_marked = unaccented(row.text(column)) in vocabulary.YES
            found.append(row.cell(self.at["player"]) if is_marked else Cell("", row.at, column))
        return found
