"""The score sheet, which dealt games and games with real cards share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ohhell.core import fields, notebook
from ohhell.core.deal import fixed_trump
from ohhell.core.errors import InvalidSheet
from ohhell.core.names import checked_names
from ohhell.core.options import MOST_CARDS, MOST_ROUNDS
from ohhell.core.rules import Rules
from ohhell.core.words import count

MOST_TIE_BREAKS = 10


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
    """The player in each seat, clockwise."""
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

    def points(self, rules: Rules) -> tuple[int | None, ...]:
        written = self.written or (None,) * len(self.seats)
        return tuple(
            given if bid is None or took is None else rules.scoring.points(self.cards, bid, took)
            for bid, took, given in zip(self.bids, self.tricks, written, strict=True)
        )

    def made(self, seat: int) -> bool:
        return self.bids[seat] is not None and self.bids[seat] == self.tricks[seat]

    def warnings(self, rules: Rules) -> dict[str, str]:
        """The rules that this line breaks. A sheet keeps it all the same, and marks it."""
        found = {}
        bids = [bid for bid in self.bids if bid is not None]
        if len(bids) == len(self.seats) and rules.hooked(self.cards) and sum(bids) == self.cards:
            found["hook"] = "The bids add up to the tricks, which the hook forbids."
        tricks = [took for took in self.tricks if took is not None]
        if sum(tricks) > self.cards or (
            len(tricks) == len(self.seats) and sum(tricks) < self.cards
        ):
            found["tricks"] = (
                f"The tricks add up to {sum(tricks)}, with {count(self.cards, 'card')} dealt."
            )
        return found


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Who plays, what is to be played, and a line for each round begun.

    A player is an index into `players`, for good. A seat is a place in one round.
    """

    rules: Rules
    players: tuple[str, ...]
    starts: tuple[int, ...]
    """Each player's total before their first round."""
    seated: tuple[int, ...]
    """The players who sit in the next round, clockwise."""
    next_dealer: int | None
    """A player."""
    schedule: tuple[int, ...]
    """The hand sizes of the whole game, tie-breaks aside."""
    lines: tuple[Line, ...] = ()
    decks: int = 1
    ended: bool = False
    """Whether the players stopped the game, whatever was left of it."""

    @classmethod
    def blank(
        cls, rules: Rules, players: Sequence[str], dealer: int | None = None, decks: int = 1
    ) -> Sheet:
        return cls(
            rules=rules,
            players=checked_names(players),
            starts=(0,) * len(players),
            seated=tuple(range(len(players))),
            next_dealer=dealer,
            schedule=rules.hand_sizes(len(players), decks),
            decks=decks,
        )

    @cached_property
    def running_totals(self) -> tuple[tuple[int, ...], ...]:
        """Every player's total before the first line, and then after each."""
        totals = list(self.starts)
        rows = [self.starts]
        for line in self.lines:
            for player, points in zip(line.seats, line.points(self.rules), strict=True):
                totals[player] += points or 0
            for adjustment in line.adjustments:
                totals[adjustment.player] += adjustment.points
            rows.append(tuple(totals))
        return tuple(rows)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1]

    @property
    def bids_made(self) -> tuple[int, ...]:
        made = [p for line in self.lines for seat, p in enumerate(line.seats) if line.made(seat)]
        return tuple(made.count(player) for player in range(len(self.players)))

    @property
    def leaders(self) -> tuple[int, ...]:
        return _best(range(len(self.players)), self.totals)

    @property
    def mid_round(self) -> bool:
        """Whether the last line is still being filled in."""
        return bool(self.lines) and None in self.lines[-1].points(self.rules)

    @cached_property
    def to_come(self) -> tuple[int, ...]:
        """The hand sizes of the rounds not yet begun, tie-breaks aside."""
        target = self.rules.target
        reached = isinstance(target, int) and bool(self.lines) and max(self.totals) >= target
        if self.ended or (reached and not self.mid_round) or self._tie_breaks:
            return ()
        return self.schedule[len(self.lines) :]

    @cached_property
    def is_over(self) -> bool:
        if self.ended:
            return True
        if self.mid_round or self.to_come:
            return False
        level = self.rules.ties == "play-off" and len(self.leaders) > 1
        return not level or self._tie_breaks >= MOST_TIE_BREAKS

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, until the game is over."""
        if not self.is_over:
            return ()
        return (
            _best(self.leaders, self.bids_made) if self.rules.ties == "most-made" else self.leaders
        )

    @property
    def _tie_breaks(self) -> int:
        return sum(line.tie_break for line in self.lines)

    @property
    def next_trump_choice(self) -> str:
        return self._trump_choice(0)

    def _trump_choice(self, ahead: int) -> str:
        earlier = [*(line.cards for line in self.lines), *self.to_come[:ahead]]
        top = self.rules.top_cards(len(self.seated), self.decks)
        return self.rules.trump_choice(earlier, self.to_come[ahead] if self.to_come else 1, top)

    def next_line(self) -> Line:
        """The coming round, with its cards and dealer, and its trump where the rules fix it."""
        if self.is_over:
            raise InvalidSheet("The game is over.")
        if self.mid_round:
            raise InvalidSheet(f"Round {len(self.lines)} is not finished.")
        return self._planned(0)

    def planned_lines(self) -> tuple[Line, ...]:
        """The rounds not yet begun, as they will be if nobody comes or goes."""
        tie_break_due = not (self.to_come or self.mid_round or self.is_over)
        return tuple(map(self._planned, range(len(self.to_come) or tie_break_due)))

    def _planned(self, ahead: int) -> Line:
        seats, dealer = len(self.seated), self.next_dealer
        return Line(
            cards=self.to_come[ahead] if self.to_come else 1,
            seats=self.seated,
            dealer=None if dealer is None else (self.seated.index(dealer) + ahead) % seats,
            trump=fixed_trump(self._trump_choice(ahead)),
            bids=(None,) * seats,
            tricks=(None,) * seats,
            tie_break=not self.to_come,
        )

    def with_line(self, line: Line) -> Sheet:
        """The sheet with one more round on it, and the deal passed to the left."""
        self.check_line(line)
        dealer = None if line.dealer is None else line.seats[(line.dealer + 1) % len(line.seats)]
        return replace(self, lines=(*self.lines, line), seated=line.seats, next_dealer=dealer)

    def corrected(self, index: int, line: Line) -> Sheet:
        """The sheet with one line written again. The totals follow."""
        self.check_line(line)
        return replace(self, lines=(*self.lines[:index], line, *self.lines[index + 1 :]))

    def with_player(self, name: str, start: int | str = 0) -> Sheet:
        """The sheet with one more name, which starts at a number, the `lowest` or the `average`."""
        totals = [self.totals[player] for player in self.seated]
        with fields.reported_as(InvalidSheet):
            if isinstance(start, str):
                starts = {"lowest": min(totals), "average": round(sum(totals) / len(totals))}
                start = starts[fields.one_of(start, "The starting total", starts)]
            start = fields.whole(start, "The starting total")
        names = checked_names([*self.players, name])
        return replace(self, players=names, starts=(*self.starts, start))

    def joined(self, name: str, start: int | str = 0, seat: int | None = None) -> Sheet:
        """The sheet with a new player in the next round, in this seat or else the last."""
        seated = list(self.seated)
        seated.insert(len(seated) if seat is None else seat, len(self.players))
        return self.with_player(name, start).reseated(seated)

    def reseated(self, seated: Sequence[int]) -> Sheet:
        """The sheet with these players in the next round: some may leave, return or swap seats.

        Hands that no longer fit are lowered. If the next dealer has left, the deal moves on.
        """
        self._check_seats(seated)
        dealer = self.next_dealer
        if dealer is not None:
            at = self.seated.index(dealer)
            clockwise = (*self.seated[at:], *self.seated[:at], *seated)
            dealer = next(player for player in clockwise if player in seated)
        sheet = replace(self, seated=tuple(seated), next_dealer=dealer)
        if not self.lines and self.schedule == self.rules.hand_sizes(len(self.seated), self.decks):
            return replace(sheet, schedule=self.rules.hand_sizes(len(seated), self.decks))
        most = self.rules.most_cards(len(seated), self.decks)
        lowered = (min(cards, most) for cards in self.schedule[len(self.lines) :])
        return replace(sheet, schedule=(*self.schedule[: len(self.lines)], *lowered))

    def dealt_by(self, player: int) -> Sheet:
        """The sheet with another dealer for the next round."""
        if player not in self.seated:
            raise InvalidSheet("The dealer must be one of the players at the table.")
        return replace(self, next_dealer=player)

    def rescheduled(self, to_come: Sequence[int]) -> Sheet:
        """The sheet with these hand sizes in place of the rounds not yet begun."""
        most = self.rules.most_cards(len(self.seated), self.decks)
        with fields.reported_as(InvalidSheet):
            sizes = tuple(fields.whole(cards, "A hand size", 1, most) for cards in to_come)
        if sizes and self._tie_breaks:
            raise InvalidSheet("No rounds can be added after a tie-break.")
        if len(self.lines) + len(sizes) > 5 * MOST_ROUNDS:
            raise InvalidSheet(f"A game has {5 * MOST_ROUNDS:,} rounds at most.")
        return replace(self, schedule=self.schedule[: len(self.lines)] + sizes)

    def rows(self) -> list[dict[str, Any]]:
        """A row for each player in each round, as `pandas.DataFrame` takes them."""
        return [
            {
                "round": number,
                "cards": line.cards,
                "trump": line.trump,
                "player": self.players[player],
                "dealer": None if line.dealer is None else seat == line.dealer,
                "bid": line.bids[seat],
                "tricks": line.tricks[seat],
                "points": line.points(self.rules)[seat],
                "total": self.running_totals[number][player],
            }
            for number, line in enumerate(self.lines, 1)
            for seat, player in enumerate(line.seats)
        ]

    def _repr_html_(self) -> str:
        rows = [[str(line.cards), *[""] * len(self.players)] for line in self.lines]
        for each in self.rows():
            bid, tricks = ("" if each[key] is None else each[key] for key in ("bid", "tricks"))
            column = 1 + self.players.index(each["player"])
            rows[each["round"] - 1][column] = f"{tricks}/{bid} · {each['total']}"
        return notebook.table("Taken/bid · total", ("Cards", *self.players), rows)

    def _check_seats(self, seats: Sequence[int]) -> None:
        with fields.reported_as(InvalidSheet):
            self.rules.check_players(len(seats), dealt=False)
            for player in seats:
                fields.whole(player, "A player", 0, len(self.players) - 1)
        if len(set(seats)) < len(seats):
            raise InvalidSheet("A player cannot sit in two seats.")

    def check_line(self, line: Line) -> None:
        self._check_seats(line.seats)
        with fields.reported_as(InvalidSheet):
            fields.whole(line.cards, "The number of cards", 1, MOST_CARDS)
            fields.whole_or_none(line.dealer, "The dealer's seat", 0, len(line.seats) - 1)
            for what, numbers in (("bids", line.bids), ("tricks", line.tricks)):
                for number in fields.items(numbers, what, len(line.seats)):
                    fields.whole_or_none(number, f"Each of the {what}", 0, line.cards)
            for adjustment in line.adjustments:
                fields.whole(adjustment.player, "A player", 0, len(self.players) - 1)


def _best(players: Sequence[int], numbers: Sequence[int]) -> tuple[int, ...]:
    most = max(numbers[player] for player in players)
    return tuple(player for player in players if numbers[player] == most)
