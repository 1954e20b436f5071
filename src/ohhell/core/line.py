"""One round on the score sheet, and what several of them come to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.core.rules.streak import Streak
from ohhell.text.message import Counted, Message

HOOK_BROKEN = Message("hook_broken", "The bids add up to the tricks, which the hook forbids.")


class Adjustment(NamedTuple):
    """A penalty or a bonus, written in by hand."""

    player: int
    points: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Line:
    """One round on the sheet. Bids and tricks are by seat, and None is an empty cell."""

    cards: int
    seats: tuple[int, ...]
    """The player in each seat, in the order of play."""
    dealer: int | None
    """A seat."""
    trump: str | None
    """A suit, None for no trump, or `?` where it is not known."""
    bids: tuple[int | None, ...]
    tricks: tuple[int | None, ...]
    written: tuple[int | None, ...] = ()
    """Points as an old sheet gave them, which count where the tricks are not known."""
    adjustments: tuple[Adjustment, ...] = ()
    tie_break: bool = False
    multiplier: int = 1
    """The sheet sets it, by the line's place."""

    def points(self, rules: Rules) -> tuple[int | None, ...]:
        """Without any for a streak."""
        written, points = self.written or (None,) * len(self.seats), rules.scoring.points
        return tuple(
            given
            if bid is None or took is None
            else self.multiplier * points(self.cards, bid, took)
            for bid, took, given in zip(self.bids, self.tricks, written, strict=True)
        )

    def as_round(self, number: int, rules: Rules) -> Line:
        """With the multiplier of the round of this number. A tie-break has none."""
        factor = 1 if self.tie_break else rules.multiplier(number)
        return self if factor == self.multiplier else replace(self, multiplier=factor)

    def is_blind(self, number: int, rules: Rules) -> bool:
        """As the round of this number."""
        return rules.is_blind(number, self.cards) and not self.tie_break

    def for_all_tricks(self, seat: int, rules: Rules) -> int:
        """That part of the seat's points."""
        bid, took = self.bids[seat], self.tricks[seat]
        return self.multiplier * rules.scoring.for_all_tricks(self.cards, bid, took)

    def counts_for(self, streak: Streak) -> bool:
        return streak.counts(self.cards) and not self.tie_break

    @property
    def is_blank(self) -> bool:
        """Whether every cell is empty. It may hold penalties all the same."""
        return all(cell is None for cell in (*self.bids, *self.tricks, *self.written))

    def made(self, seat: int) -> bool:
        return self.bids[seat] is not None and self.bids[seat] == self.tricks[seat]

    def warnings(self, rules: Rules) -> dict[str, Message]:
        """The rules that this line breaks. A sheet keeps it all the same, and marks it."""
        found = {}
        bids = [bid for bid in self.bids if bid is not None]
        if len(bids) == len(self.seats) and rules.hooked(self.cards) and sum(bids) == self.cards:
            found["hook"] = HOOK_BROKEN
        tricks = [took for took in self.tricks if took is not None]
        if sum(tricks) > self.cards or (
            len(tricks) == len(self.seats) and sum(tricks) < self.cards
        ):
            found["tricks"] = Counted(
                "tricks_do_not_add_up",
                "The tricks add up to {tricks}, with {count} card dealt.",
                "The tricks add up to {tricks}, with {count} cards dealt.",
                count=self.cards,
                tricks=sum(tricks),
            )
        return found


class Tally(NamedTuple):
    """What some lines come to. One can be put in or taken out without adding up the others."""

    points: Mapping[int, int] = {}
    """By player, with penalties and bonuses."""
    bids_made: Mapping[int, int] = {}
    hand_sizes: Mapping[int, int] = {}
    """How many rounds there are of each size."""
    tie_breaks: int = 0

    def plus(self, lines: Iterable[Line], rules: Rules, sign: int = 1) -> Tally:
        points, made, sizes = dict(self.points), dict(self.bids_made), dict(self.hand_sizes)
        tie_breaks = self.tie_breaks
        for line in lines:
            for seat, (player, won) in enumerate(zip(line.seats, line.points(rules), strict=True)):
                points[player] = points.get(player, 0) + sign * (won or 0)
                made[player] = made.get(player, 0) + sign * line.made(seat)
            for player, adjusted, _ in line.adjustments:
                points[player] = points.get(player, 0) + sign * adjusted
            sizes[line.cards] = sizes.get(line.cards, 0) + sign
            tie_breaks += sign * line.tie_break
        return Tally(points, made, sizes, tie_breaks)
