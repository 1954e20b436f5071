"""Sorting rows, each of which is one player's round, into rounds and games."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.layouts.round_facts import facts_in
from ohhell.sheets.values import name_key_in, round_or_cards
from ohhell.text.message import Message

Round = dict[str, Row]
"""By the player's name in one spelling."""


@dataclass
class GameRows:
    rounds: dict[int, Round] = field(default_factory=dict)
    strays: list[tuple[str, Row]] = field(default_factory=list)
    """Rows with no name, or for a player who has one in that round already."""

    def add(self, number: int, name: str, row: Row) -> None:
        round_ = self.rounds.setdefault(number, {})
        if name and name not in round_:
            round_[name] = row
        elif name and len(round_) == 1 and row.at > round_[name].at + 1:
            self.strays.append((name, round_[name]))  # It came early, under a mistyped number.
            round_[name] = row
        else:
            self.strays.append((name, row))

    def mended(self, grid: Grid, names_at: int) -> tuple[list[Round], list[Message]]:
        """The rounds in order, with each stray in the one gap that it fits, and warnings."""
        rounds = [self.rounds[number] for number in sorted(self.rounds) if self.rounds[number]]
        played = Counter(name for round_ in rounds for name in round_)
        strays = self.strays + _misspelt(rounds, played)
        if not strays:
            return rounds, []
        if len(strays) > max(2, played.total() // 10):
            raise InvalidSheet(
                Message(
                    "rows_without_place",
                    "From cell {cell} on, many rows have no name, or give a player a second row "
                    "in one round.",
                    cell=grid.name(strays[0][1].cell(names_at)),
                )
            )
        regulars = [name for name, times in played.items() if times > len(rounds) / 2]
        gaps = [(round_, name) for round_ in rounds for name in regulars if name not in round_]
        warnings = []
        for name, row in strays:
            fits = [gap for gap in gaps if name in ("", gap[1]) and gap[1] not in gap[0]]
            cell = grid.name(row.cell(names_at))
            if len(fits) == 1:
                round_, name = fits[0]
                round_[name] = row
                spelt = next(each[name] for each in rounds if each.get(name, row) is not row)
                warnings.append(
                    Message(
                        "row_put_in_gap",
                        "The row of cell {cell} is taken to be that of {name} in round {round}.",
                        cell=cell,
                        name=spelt.text(names_at),
                        round=rounds.index(round_) + 1,
                    )
                )
            else:
                warnings.append(row_not_read(cell))
        return rounds, warnings


def row_not_read(cell: Message) -> Message:
    return Message("row_not_read", "The row of cell {cell} is not read.", cell=cell)


def _misspelt(rounds: list[Round], played: Counter[str]) -> list[tuple[str, Row]]:
    """Takes out each name that comes once, in the only round that lacks one like it."""
    once = [name for name, times in played.items() if times == 1] if len(rounds) > 3 else []
    strays = []
    for name in once[:5]:
        round_ = next(each for each in rounds if name in each)
        missing = [n for n, times in played.items() if times == len(rounds) - 1 and n not in round_]
        if len(round_) > 1 and (alike := get_close_matches(name, missing, n=1)):
            strays.append((alike[0], round_.pop(name)))
    return strays


def games_in(rows: list[Row], at: Mapping[str, int], starts: frozenset[int]) -> Iterator[GameRows]:
    """One evening may have had several."""
    names = [name_key_in(row.text(at["player"])) for row in rows]
    numbers = _written_numbers(rows, at) or _by_turns(names)
    game, first = GameRows(), min(numbers)
    for index, (row, name, number) in enumerate(zip(rows, names, numbers, strict=True)):
        # A new game begins where the first round comes again, even with other players.
        repeats = number == numbers[0] and name in game.rounds.get(number, ())
        again = index > 1 and number == first < numbers[index - 1] - (not first)
        again = again and names[index - 1] != names[index - 2]
        holds = index + 1 < len(rows) and abs(numbers[index + 1] - number) <= 1
        said = row.at in starts and game.rounds
        if said or ((repeats or again) and holds and len(game.rounds) > 1):
            yield game
            game = GameRows()
        game.add(number, name, row)
    yield game


def _written_numbers(rows: list[Row], at: Mapping[str, int]) -> list[int]:
    """Nothing, unless a column has them. One may be written once, on its round's first row."""
    numbers: list[int] = []
    for row in rows if "round" in at else ():
        cell = row.cell(at["round"])
        if (number := round_or_cards(cell.text)) is None and cell.text:  # "Hand 3 (8 cards)"
            number = round_or_cards(facts_in([cell]).get("round", cell).text)
        numbers.append(number if number is not None else numbers[-1] if numbers else 1)
    # "Hand" may head the hand sizes, which come down again one by one.
    falls = sum(b == a - 1 > 1 for a, b in pairwise(numbers))
    return numbers if len(set(numbers)) > 1 and ("cards" in at or falls < 2) else []


def _by_turns(names: list[str]) -> list[int]:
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
