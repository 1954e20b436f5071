"""The score sheet, which dealt games and games with real cards share."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from ohhell.core import fields, notebook
from ohhell.core.errors import InvalidSheet
from ohhell.core.line import Adjustment, Line, Tally
from ohhell.core.names import checked_names
from ohhell.core.pile import Pile
from ohhell.core.play.deal import DEALERS_SEAT, fixed_trump
from ohhell.core.rules import Rules
from ohhell.core.rules.options import A_HAND_SIZE, LONGEST_GAME, MOST_CARDS
from ohhell.core.runs import Runs
from ohhell.text.message import Counted, Message

__all__ = ["MOST_TIE_BREAKS", "Adjustment", "Line", "Sheet"]

MOST_TIE_BREAKS = 10

GAME_OVER = Message("game_over", "The game is over.")
EACH_BID = Message("each_bid", "Each of the bids")
EACH_TRICK_COUNT = Message("each_trick_count", "Each of the tricks")
_A_PLAYER = Message("a_player", "A player")
_NUMBER_OF_CARDS = Message("the_number_of_cards", "The number of cards")
_STARTING_TOTAL = Message("the_starting_total", "The starting total")


class _LinesOnDemand:
    """Makes the tuple when it is first read, which most sheets of a replay never are."""

    def __get__(self, sheet: Sheet | None, owner: type) -> tuple[Line, ...]:
        if sheet is None:
            return ()  # The field's default.
        lines = vars(sheet)["lines"] = sheet._pile.whole()
        return lines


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
    """The players who sit in the next round, in the order of play."""
    next_dealer: int | None
    """A player."""
    schedule: tuple[int, ...]
    """The hand sizes of the whole game, tie-breaks aside."""
    lines: tuple[Line, ...] = cast("tuple[Line, ...]", _LinesOnDemand())
    decks: int = 1
    """As the rules have it, or 2 for a game that was stored before they could say so."""
    ended: bool = False
    """Whether the players stopped the game, whatever was left of it."""
    withdrawn: tuple[int, ...] = ()
    """Those who have left, and keep their totals but cannot win. To sit down again undoes it."""
    won_unscored: bool = False
    """Whether it was stored with winners although no round was scored, and so keeps them."""

    def __post_init__(self) -> None:
        lines = (line.as_round(at, self.rules) for at, line in enumerate(self.lines, 1))
        vars(self).update(decks=max(self.decks, self.rules.decks), lines=tuple(lines))

    @classmethod
    def blank(
        cls, rules: Rules, players: Sequence[str], dealer: int | None = None, decks: int = 1
    ) -> Sheet:
        return cls(
            rules=rules.with_decks(decks),
            players=checked_names(players),
            starts=(0,) * len(players),
            seated=tuple(range(len(players))),
            next_dealer=dealer,
            schedule=rules.hand_sizes(len(players), decks),
        )

    def replace(self, **changes: Any) -> Sheet:
        """The sheet with some fields changed, and nothing checked."""
        if "lines" in changes or "rules" in changes:
            return dataclasses.replace(self, **changes)
        return self._with_sums(self._pile, self._tally, self._runs, changes)

    def _spliced(self, index: int, lines: tuple[Line, ...], **changes: Any) -> Sheet:
        """The sheet with these lines in place of the one at `index`, if there is one."""
        pile, tally, rules = self._pile, self._tally, self.rules
        if -pile.size <= index < pile.size:
            index %= pile.size
            tally = tally.plus((pile[index],), rules, -1)
        lines = tuple(line.as_round(index + 1, rules) for line in lines)
        runs = None  # They are counted afresh after a change to any line but the last.
        if self._runs and index >= max(0, pile.size - 1):
            runs = self._runs.spliced(index + 1, (*self._runs[index].through(lines, rules.streak),))
        return self._with_sums(pile.spliced(index, lines), tally.plus(lines, rules), runs, changes)

    def _with_sums(
        self, pile: Pile[Line], tally: Tally, runs: Pile[Runs] | None, changes: dict[str, Any]
    ) -> Sheet:
        """Given its lines and their sums, so that the thousandth round costs what the first did."""
        sheet = dataclasses.replace(self, lines=(), **changes)
        del vars(sheet)["lines"]
        vars(sheet).update({"_runs": runs} if runs else {}, _pile=pile, _tally=tally)
        return sheet

    @cached_property
    def _pile(self) -> Pile[Line]:
        return Pile(tuple(self.lines))

    @property
    def rounds_begun(self) -> int:
        return self._pile.size

    def line(self, index: int) -> Line:
        """As `lines[index]`, at a cost that does not grow with the game."""
        return self._pile[index]

    @cached_property
    def _tally(self) -> Tally:
        return Tally().plus(self.lines, self.rules)

    @cached_property
    def _runs(self) -> Pile[Runs] | None:
        """Before the first line, and then after each."""
        streak = self.rules.streak
        return Pile((Runs(), *Runs().through(self.lines, streak))) if streak.length else None

    def runs_after(self, rounds: int) -> Runs:
        return self._runs[rounds] if self._runs else Runs()

    def runs_at_stake(self, index: int) -> tuple[int, ...] | None:
        """By seat, the runs before this line or the next to come, if it counts for them."""
        if not self._runs:
            return None
        line = self.line(index) if index < self.rounds_begun else self.next_line()
        runs = tuple(self._runs[index].lengths.get(player, 0) for player in line.seats)
        return runs if line.counts_for(self.rules.streak) else None

    @cached_property
    def running_totals(self) -> tuple[tuple[int, ...], ...]:
        """Every player's total before the first line, and then after each."""
        totals = list(self.starts)
        rows = [self.starts]
        for number, line in enumerate(self.lines, 1):
            for player, points in zip(line.seats, line.points(self.rules), strict=True):
                totals[player] += points or 0
            for player, points in self.runs_after(number).won.items():
                totals[player] += points
            for adjustment in line.adjustments:
                totals[adjustment.player] += adjustment.points
            rows.append(tuple(totals))
        return tuple(rows)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        points, for_runs = self._tally.points, self.runs_after(self.rounds_begun).totals
        return tuple(
            start + points.get(player, 0) + for_runs.get(player, 0)
            for player, start in enumerate(self.starts)
        )

    @property
    def bids_made(self) -> tuple[int, ...]:
        return tuple(self._tally.bids_made.get(player, 0) for player in range(len(self.players)))

    @property
    def contenders(self) -> tuple[int, ...]:
        """The players who can win."""
        return tuple(player for player in range(len(self.players)) if player not in self.withdrawn)

    @property
    def leaders(self) -> tuple[int, ...]:
        return _best(self.contenders, self.totals)

    @cached_property
    def mid_round(self) -> bool:
        """Whether the last line is still being filled in."""
        return self.rounds_begun > 0 and None in self.line(-1).points(self.rules)

    @cached_property
    def to_come(self) -> tuple[int, ...]:
        """The hand sizes of the rounds not yet begun, tie-breaks aside."""
        return self.schedule[self.rounds_begun :] if self._rounds_left else ()

    @cached_property
    def _rounds_left(self) -> int:
        target = self.rules.target
        can_reach = isinstance(target, int) and self.rounds_begun > 0 and not self.mid_round
        reached = can_reach and self.totals[self.leaders[0]] >= int(target)
        if self.ended or reached or self._tally.tie_breaks:
            return 0
        return max(0, len(self.schedule) - self.rounds_begun)

    @cached_property
    def is_over(self) -> bool:
        if self.ended:
            return True
        if self.mid_round or self._rounds_left:
            return False
        level = self.rules.ties == "play-off" and len(self.leaders) > 1
        return not level or self._tally.tie_breaks >= MOST_TIE_BREAKS

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the game is over, nor if it ended before a round was scored."""
        if not self.is_over or (self._is_unscored and not self.won_unscored):
            return ()
        return (
            _best(self.leaders, self.bids_made) if self.rules.ties == "most-made" else self.leaders
        )

    @property
    def _is_unscored(self) -> bool:
        return self.rounds_begun <= self.mid_round

    def as_in_format_1(self) -> Sheet:
        """The sheet as games were first stored: one that is over has winners, scored or not."""
        won_unscored = self._is_unscored and self.is_over
        return (
            self if won_unscored == self.won_unscored else self.replace(won_unscored=won_unscored)
        )

    @property
    def next_trump_choice(self) -> str:
        return next(self._deals())[1]

    def _deals(self) -> Iterator[tuple[int, str]]:
        """The cards in each round to come, or else in a tie-break, and how its trump is settled."""
        top = self.rules.top_cards(len(self.seated), self.decks)
        begun, top_rounds = self.rounds_begun, self._tally.hand_sizes.get(top, 0)
        for earlier in range(begun, begun + (self._rounds_left or 1)):
            cards = self.schedule[earlier] if self._rounds_left else 1
            yield cards, self.rules.trump_after(earlier, top_rounds, at_top=cards == top)
            top_rounds += cards == top

    def next_line(self) -> Line:
        """The coming round, with its cards and dealer, and its trump where the rules fix it."""
        if self.is_over:
            raise InvalidSheet(GAME_OVER)
        if self.mid_round:
            raise InvalidSheet(
                Message(
                    "round_not_finished",
                    "Round {number} is not finished.",
                    number=self.rounds_begun,
                )
            )
        return self._planned(0, *next(self._deals()))

    def planned_lines(self) -> tuple[Line, ...]:
        """The rounds not yet begun, as they will be if nobody comes or goes."""
        if not self._rounds_left and (self.mid_round or self.is_over):
            return ()
        return tuple(self._planned(ahead, *deal) for ahead, deal in enumerate(self._deals()))

    def _planned(self, ahead: int, cards: int, trump_choice: str) -> Line:
        seats, dealer = len(self.seated), self.next_dealer
        return Line(
            cards=cards,
            seats=self.seated,
            dealer=None if dealer is None else (self.seated.index(dealer) + ahead) % seats,
            trump=fixed_trump(trump_choice),
            bids=(None,) * seats,
            tricks=(None,) * seats,
            tie_break=not self._rounds_left,
        ).as_round(self.rounds_begun + ahead + 1, self.rules)

    def with_line(self, line: Line) -> Sheet:
        """The sheet with one more round on it, and the deal passed on."""
        self.check_line(line)
        dealer = None if line.dealer is None else line.seats[(line.dealer + 1) % len(line.seats)]
        return self._spliced(self.rounds_begun, (line,), **self._seating(line.seats, dealer))

    def _seating(self, seated: Sequence[int], dealer: int | None) -> dict[str, Any]:
        withdrawn = tuple(player for player in self.withdrawn if player not in seated)
        return {"seated": tuple(seated), "next_dealer": dealer, "withdrawn": withdrawn}

    def corrected(self, index: int, line: Line) -> Sheet:
        """The sheet with one line written again. The totals follow."""
        self.check_line(line)
        return self._spliced(index, (line,))

    def without_last_line(self) -> Sheet:
        return self._spliced(self.rounds_begun - 1, ())

    def with_player(self, name: str, start: int | str = 0) -> Sheet:
        """The sheet with one more name, which starts at a number, the `lowest` or the `average`."""
        start = self.starting_total(start, self.seated)
        names = checked_names([*self.players, name])
        return self.replace(players=names, starts=(*self.starts, start))

    def starting_total(self, start: int | str, among: Sequence[int]) -> int:
        """A number as it is, or the `lowest` or the `average` of these players' totals."""
        totals = [self.totals[player] for player in among]
        with fields.reported_as(InvalidSheet):
            if isinstance(start, str):
                starts = {"lowest": min(totals), "average": round(sum(totals) / len(totals))}
                start = starts[fields.one_of(start, _STARTING_TOTAL, starts)]
            return fields.whole(start, _STARTING_TOTAL)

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
            in_turn = (*self.seated[at:], *self.seated[:at], *seated)
            dealer = next(player for player in in_turn if player in seated)
        sheet = self.replace(**self._seating(seated, dealer))
        if not self.rounds_begun and self.schedule == self.rules.hand_sizes(
            len(self.seated), self.decks
        ):
            return sheet.replace(schedule=self.rules.hand_sizes(len(seated), self.decks))
        most = self.rules.most_cards(len(seated), self.decks)
        begun, to_come = self.schedule[: self.rounds_begun], self.schedule[self.rounds_begun :]
        if max(to_come, default=0) <= most:
            return sheet
        return sheet.replace(schedule=(*begun, *(min(cards, most) for cards in to_come)))

    def withdrawing(self, players: Collection[int], *, withdrawn: bool = True) -> Sheet:
        """The sheet with these players, who have left, out of the running or back in it."""
        if not set(players) <= set(range(len(self.players))) - set(self.seated):
            raise InvalidSheet(
                Message("has_not_left", "Only someone who has left can be kept from winning.")
            )
        out = {*self.withdrawn, *players} if withdrawn else set(self.withdrawn) - set(players)
        return self.replace(withdrawn=tuple(sorted(out)))

    def dealt_by(self, player: int) -> Sheet:
        """The sheet with another dealer for the next round."""
        if player not in self.seated:
            raise InvalidSheet(
                Message("dealer_not_seated", "The dealer must be one of the players at the table.")
            )
        return self.replace(next_dealer=player)

    def rescheduled(self, to_come: Sequence[int]) -> Sheet:
        """The sheet with these hand sizes in place of the rounds not yet begun."""
        most = self.rules.most_cards(len(self.seated), self.decks)
        with fields.reported_as(InvalidSheet):
            sizes = tuple(fields.whole(cards, A_HAND_SIZE, 1, most) for cards in to_come)
        if sizes and self._tally.tie_breaks:
            raise InvalidSheet(
                Message("rounds_after_tie_break", "No rounds can be added after a tie-break.")
            )
        if self.rounds_begun + len(sizes) > LONGEST_GAME:
            raise InvalidSheet(
                Counted(
                    "game_too_long",
                    "A game has {count:,} round at most.",
                    "A game has {count:,} rounds at most.",
                    count=LONGEST_GAME,
                )
            )
        return self.replace(schedule=self.schedule[: self.rounds_begun] + sizes)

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
        caption = Message("notebook_sheet", "Taken/bid · total")
        return notebook.table(caption, (Message("cards_column", "Cards"), *self.players), rows)

    def _check_seats(self, seats: Sequence[int]) -> None:
        with fields.reported_as(InvalidSheet):
            self.rules.check_players(len(seats), dealt=False)
            for player in seats:
                fields.whole(player, _A_PLAYER, 0, len(self.players) - 1)
        if len(set(seats)) < len(seats):
            raise InvalidSheet(Message("two_seats", "A player cannot sit in two seats."))

    def check_line(self, line: Line) -> None:
        self._check_seats(line.seats)
        with fields.reported_as(InvalidSheet):
            fields.whole(line.cards, _NUMBER_OF_CARDS, 1, MOST_CARDS)
            fields.whole_or_none(line.dealer, DEALERS_SEAT, 0, len(line.seats) - 1)
            for bid in fields.items(line.bids, "bids", len(line.seats)):
                fields.whole_or_none(bid, EACH_BID, 0, line.cards)
            for took in fields.items(line.tricks, "tricks", len(line.seats)):
                fields.whole_or_none(took, EACH_TRICK_COUNT, 0, line.cards)
            for adjustment in line.adjustments:
                fields.whole(adjustment.player, _A_PLAYER, 0, len(self.players) - 1)


def _best(players: Sequence[int], numbers: Sequence[int]) -> tuple[int, ...]:
    most = max(numbers[player] for player in players)
    return tuple(player for player in players if numbers[player] == most)
