"""What a game's hand sizes may be."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.sheets.draft import Draft, Slot
from ohhell.sheets.grid import Cell
from ohhell.sheets.values import is_blank, number, round_or_cards, unreadable
from ohhell.text.message import Message

_CARDS = Message("cell_holds_cards_up_to", "the cards, from 1 to {most}", most=MOST_CARDS)


class Schedule(NamedTuple):
    sizes: list[int]
    slips: tuple[Message, ...] = ()
    is_from_tricks: bool = False
    """If so, that the tricks add up to it proves nothing."""


def schedules(draft: Draft, rules: Rules, tricks: Slot | None, begun: int) -> Iterator[Schedule]:
    """The likeliest first."""
    rows = tricks.cells[:begun] if tricks else []
    sums = [sum(number(cell.text) or 0 for cell in row) for row in rows]
    if cells := draft.column("cards"):
        yield _as_written(draft, cells, sums, begun)
        return
    columns = [
        [round_or_cards(cell.text) or 0 for cell in cells]
        for role, cells in draft.beside
        if role in (None, "round", "tricks")
    ]
    columns, usual = _possible(columns, begun), _possible(ladders(draft, rules), begun)
    if not tricks:
        only_counts = columns in ([], [list(range(1, len(draft.slots[0].cells) + 1))])
        yield from map(Schedule, columns + usual if only_counts else columns)
        return
    played = sum(map(bool, sums))
    for options, share in ((columns, 0.7), (usual, 0.9)):
        agreeing = [(sum(map(int.__eq__, sizes, sums)), sizes) for sizes in options]
        most, sizes = max(agreeing, key=lambda pair: pair[0], default=(-1, []))
        if most >= share * played:
            yield Schedule(sizes)
            return
    if not (tricks.role or _is_stepwise(sums)):  # Or any numbers would pass for tricks.
        return
    for total, row in zip(sums, rows, strict=True):
        if not 1 <= total <= MOST_CARDS:
            raise InvalidSheet(
                Message(
                    "cards_not_given",
                    "Cell {cell} is in a round whose cards are not given. Add a column.",
                    cell=draft.grid.name(row[0]),
                )
            )
    yield Schedule(sums, is_from_tricks=not _is_stepwise(sums))


def _is_stepwise(sizes: list[int]) -> bool:
    steps = [abs(a - b) for a, b in pairwise(sizes)]
    return len(steps) > 4 and max(steps) == 1 and sum(steps) > len(steps) / 2


def ladders(draft: Draft, rules: Rules) -> list[list[int]]:
    """The usual runs of hands. The rules' own comes first, and the rest fill the sheet."""
    rounds = len(draft.slots[0].cells)
    up = list(range(1, rounds // 2 + 2))
    found = [up + up[-2::-1], up[::-1] + up[1:], up[:-1] + up[-2::-1], up[-2::-1] + up[:-1]]
    found = [ladder for ladder in found if len(ladder) == rounds]
    found += [list(range(rounds, 0, -1)), list(range(1, rounds + 1))]
    if rules.min_players <= len(draft.players) <= rules.max_players:
        found.insert(0, list(rules.hand_sizes(len(draft.players))))
    return found


def _possible(options: list[list[int]], begun: int) -> list[list[int]]:
    return [
        each for each in options if len(each) >= begun and 0 < min(each) <= max(each) <= MOST_CARDS
    ]


def _as_written(draft: Draft, cells: list[Cell], sums: list[int], begun: int) -> Schedule:
    sizes = [round_or_cards(cell.text) or 0 for cell in cells]
    while len(sizes) > begun and is_blank(cells[len(sizes) - 1].text):
        sizes.pop()
    bad = [index for index, size in enumerate(sizes) if not 1 <= size <= MOST_CARDS]
    if len(bad) > max(1, len(sizes) // 10) or len(bad) == len(sizes):
        raise unreadable(draft.grid, cells[bad[0]], _CARDS)
    slips = []
    for index in bad:
        near = [size for size in sizes[max(0, index - 1) : index + 2] if 1 <= size <= MOST_CARDS]
        between = -(-sum(near) // len(near)) if near else 1
        sizes[index] = (
            sums[index] if index < len(sums) and 0 < sums[index] <= MOST_CARDS else between
        )
        slips.append(
            Message(
                "cell_taken_as",
                "{fault} It is taken as {number}.",
                fault=unreadable(draft.grid, cells[index], _CARDS).message,
                number=sizes[index],
            )
        )
    return Schedule(sizes, tuple(slips))
