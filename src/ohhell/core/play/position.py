"""All that one seat knows when it is asked for a move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ohhell.core.cards import Card, parse_suit, without
from ohhell.core.play.tabletop import UNNAMED, Move, Tabletop
from ohhell.core.rules.scoring import PointsTable, with_prizes


@dataclass(frozen=True, kw_only=True)
class Position(Tabletop):
    """What a bot or a hint is given: one seat's knowledge, and no hidden card."""

    seat: int
    hand: tuple[Card, ...]
    shown: tuple[tuple[Card, ...], ...]
    """By seat, the unplayed cards that the rules expose."""
    points: PointsTable
    """This round's scoring table, `points[bid][tricks]`."""
    scores: tuple[int, ...] | None = None
    """The totals before this round, where the aim is to win the game."""
    to_come: tuple[int, ...] | None = None
    """The hand sizes after this round."""
    runs: tuple[int, ...] | None = None
    """Where this round counts for streaks: each seat's bids made in a row or, below 0, missed."""
    earlier: tuple[Tabletop, ...] = field(default=(), compare=False, repr=False)
    """The last few rounds among these same seats, oldest first. JSON leaves them out."""

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        return self.moves_for(self.hand)

    @property
    def face_up(self) -> Card | None:
        shown = () if self.on_forehead else self.shown[self.dealer]
        return self.turned or next(iter(shown), None)

    def streak_points(self, seat: int) -> tuple[int, int]:
        """What a run brings this seat if it misses its bid, and if it makes it."""
        if self.runs is None:
            return 0, 0
        after, run = self.rules.streak.after, self.runs[seat]
        return after(run, made=False)[1], after(run, made=True)[1]

    def points_for(self, seat: int) -> PointsTable:
        """`points`, with those for any streak that the seat would complete."""
        return with_prizes(self.points, *self.streak_points(seat))

    @cached_property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the unplayed cards that it is known to hold."""
        own = self.hand or self.shown[self.seat]
        return (*self.shown[: self.seat], own, *self.shown[self.seat + 1 :])

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that may be in another hand or in the stock, or in a hand not yet looked at."""
        seen = [self.turned, *(card for _, card in self.plays), *sum(self.known, ())]
        return tuple(without(self.rules.cards_in_deck(self.players), seen))

    @cached_property
    def cards_out(self) -> tuple[Card, ...]:
        """The cards that another player may yet play."""
        shown = (cards for holder, cards in enumerate(self.shown) if holder != self.seat)
        return sum(shown, self.unseen)

    @property
    def equal_moves(self) -> list[list[Move]]:
        """The legal moves in groups: cards with no live card between them come to the same."""
        if self.phase != "playing":
            return [[move] for move in self.legal]
        return [list(run) for run in touching(self, map(Card, self.legal))]

    def cards_held(self, seat: int) -> int:
        """How many cards a seat has left."""
        return self.tricks_left - any(play.seat == seat for play in self.trick.plays)

    def to_dict(self) -> dict[str, Any]:
        """The position as JSON, for the bot protocol."""
        from ohhell.formats.positions import position_json

        return dict(position_json(self))

    @classmethod
    def from_dict(cls, data: object) -> Position:
        """Read a position, and refuse one that no game could reach."""
        from ohhell.formats.positions import read_position

        return read_position(data)

    def _repr_html_(self) -> str:
        return self._drawn(self.known)


def touching(position: Position, cards: Iterable[Card]) -> list[list[Card]]:
    """These cards of the hand, in runs that no live card comes between."""
    live = [*position.cards_out, *(card for _, card in position.trick.plays)]
    runs: dict[object, list[Card]] = {}
    for card in cards:
        above = sum(other.suit == card.suit and other.rank > card.rank for other in live)
        stands_apart = card.is_joker or card in live  # One with a twin out may meet it.
        runs.setdefault(card if stands_apart else (card.suit, above), []).append(card)
    return list(runs.values())


def parse_trump(value: object) -> str | None:
    return None if value is None else UNNAMED if value == UNNAMED else parse_suit(value)
