"""Which of a table's rows are entries, and of which evening."""

from ohhell.sheets import dates
from ohhell.sheets.grid import MOST_COLUMNS, Cell, Grid, Row
from ohhell.sheets.layouts import titles
from ohhell.sheets.layouts.headings import PER_PLAYER, role
from ohhell.sheets.layouts.long.columns import Roles
from ohhell.sheets.layouts.long.rounds import row_not_read
from ohhell.sheets.values import is_numeric, round_or_cards
from ohhell.text.message import Message


class Entries:
    def __init__(self, grid: Grid, header: Row, roles: Roles, body: list[Row]) -> None:
        self.grid, self.header, self.body, self.roles = grid, header, body, roles
        self.at = {each: roles.index(each) for each in roles if each}
        self.slots = [column for column, each in enumerate(roles) if each in PER_PLAYER]
        self.unknown = [column for column, each in enumerate(roles) if each is None]
        self.skipped: list[Message] = []
        self.feet: dict[int, Row] = {}
        """Each row that has a player's final total."""

    def evenings(self) -> list[tuple[Cell, list[Row], list[Row]]]:
        """Each date, title and rows. A game or a date may be written once, on its first row."""
        games: dict[tuple[str, str], tuple[Cell, list[Row], list[Row]]] = {}
        game, date, day, headed = "", Cell("", 0, 0), "", 0
        title: list[Row] = []
        last: list[Row] = []
        is_under_heading = False
        game_at, date_at = self.at.get("game", MOST_COLUMNS), self.at.get("date", MOST_COLUMNS)
        for row in self.body:
            if self._is_total(row):
                self.feet[row.at] = row
                continue
            if not self._is_entry(row):
                is_under_heading |= row.texts == self.header.texts
                if "date" not in self.at and titles.is_title(row):
                    headed, title = headed + 1, [row]
                continue
            if is_under_heading and self._begins_again(row, last):
                headed += 1
            game, is_under_heading = row.text(game_at) or game, False
            if row.text(date_at) not in ("", date.text):
                before, date = date, row.cell(date_at)
                if not (self._carries_on(row) and dates.one_sitting(before.text, date.text)):
                    day = date.text[:10] if ":" in date.text else date.text
            last = games.setdefault((f"{headed} {game}", day), (date, title, []))[2]
            last.append(row)
        return list(games.values())

    def _begins_again(self, row: Row, before: list[Row]) -> bool:
        """The same heading may instead be the top of a page, or of the next player's rows."""
        if "round" not in self.at or not before:
            return True
        now, first, last = (each.text(self.at["round"]) for each in (row, before[0], before[-1]))
        names = {each.text(self.at["player"]) for each in (before[0], *before[-2:])}
        return now == first != last and len(names) > 1

    def _carries_on(self, row: Row) -> bool:
        return "round" in self.at and (round_or_cards(row.text(self.at["round"])) or 0) > 1

    def _is_total(self, row: Row) -> bool:
        """The word may be written once, for all the players."""
        place = row.text(self.at.get("round", self.at.get("cards", MOST_COLUMNS)))
        if is_numeric(place) or not row.text(self.at["player"]) or row.texts == self.header.texts:
            return False
        follows = (
            row.at - 1 in self.feet and not place and ("round" in self.at or "cards" in self.at)
        )
        return follows or any(role(text) == "total" for text in row.texts)

    def _is_entry(self, row: Row) -> bool:
        name = row.text(self.at["player"])
        places = [self.at[each] for each in ("round", "cards") if each in self.at]
        numbers = self.slots or self.unknown
        if any(round_or_cards(row.text(column)) is not None for column in places):
            if name and role(name) != "total":
                return True
        elif name and not places and any(is_numeric(row.text(at)) for at in numbers):
            return role(name) != "total"
        if any(role(text) == "total" for text in row.texts):
            return False
        if not any(is_numeric(row.text(column)) for column in numbers):
            return False
        if (
            "bid" in self.at
            and not row.text(self.at["bid"])
            and not row.text(self.at.get("tricks", MOST_COLUMNS))
        ):
            self.skipped.append(row_not_read(self.grid.name(row.cell(0))))
            return False
        return True
