"""The numbers in a game's cells. One that cannot be read is a slip, unless there are many."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.draft import ByRound, Draft, Slot
from ohhell.sheets.grid import UNSTORED
from ohhell.sheets.values import is_blank, is_dash, is_nil, number, whole
from ohhell.text.message import Message

Place = tuple[int, int]
"""A round's index, and a player."""

A_SCORE = Message("cell_holds_score", "a score")


@dataclass
class CellReader:
    draft: Draft
    begun: int
    slips: dict[Place, Message] = field(default_factory=dict)

    def numbers(self, slot: Slot | None, what: Message, cards: Sequence[int] = ()) -> ByRound:
        """Given the `cards`, none may be more than its round's."""
        if not slot:
            return [[None] * len(self.draft.players) for _ in range(self.begun)]
        rows: ByRound = []
        for index, cells in enumerate(slot.cells[: self.begun]):
            rows.append([])
            for player, cell in enumerate(cells):
                try:
                    value = whole(self.draft.grid, cell, what, cards[index] if cards else None)
                except InvalidSheet as fault:
                    value = None
                    if cards or not is_nil(cell.text):
                        self._note((index, player), fault.message)
                rows[-1].append(value)
        return rows

    def scores(self, slot: Slot | None, *, checked: bool) -> ByRound:
        """Those that are only `checked` can do without a formula's value."""
        if slot and checked and any(cell.text == UNSTORED for row in slot.cells for cell in row):
            cells = [[c._replace(text=c.text.replace(UNSTORED, "")) for c in r] for r in slot.cells]
            slot = slot._replace(cells=cells)
        return self.numbers(slot, A_SCORE)

    def _note(self, place: Place, fault: Message) -> None:
        self.slips.setdefault(place, fault)
        if len(self.slips) > max(1, self.begun * len(self.draft.players) // 8):
            raise InvalidSheet(next(iter(self.slips.values())))


def rounds_begun(bids: Slot, tricks: Slot | None, scores: Slot | None) -> int:
    """A program may fill the rounds to come with zeros, which no round that was played has."""
    for index in reversed(range(len(bids.cells))):
        texts = [cell.text for slot in (bids, tricks) if slot for cell in slot.cells[index]]
        if tricks and all((number(text) or 0) <= 0 for text in texts):
            taken = [cell.text for cell in tricks.cells[index]]
            if all(number(text) is not None for text in taken):
                continue
        if not all(map(is_blank, texts)):
            return index + 1
        if scores and not tricks and index and (any(map(is_dash, texts)) or not _has_zero(bids)):
            now, before = ([number(c.text) for c in scores.cells[at]] for at in (index, index - 1))
            if any(now) and now != before and _has_gaps(bids, index):
                return index + 1
    return 0


def _has_zero(slot: Slot) -> bool:
    return any(number(cell.text) == 0 for row in slot.cells for cell in row)


def _has_gaps(slot: Slot, before: int) -> bool:
    return any(is_blank(cell.text) for row in slot.cells[:before] for cell in row)
