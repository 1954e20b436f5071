"""A dealt game: rounds, one after another, on a score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ohhell.core.copying import changed
from ohhell.core.errors import IllegalMove, InvalidDeal
from ohhell.core.line import Line
from ohhell.core.play.deal import Deal, check_trump, cut_for_deal, shuffle_and_deal, won_the_cut
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.core.sheet import GAME_OVER, Sheet
from ohhell.text import quantities
from ohhell.text.message import Counted, Message

ROUNDS_REMEMBERED = 12


@dataclass(frozen=True)
class Game:
    """A game. Each deal and each move gives a new one.

    >>> rng = Random(1)
    >>> game = Game.start(Rules(top=2), ["Ann", "Ben", "Cy"], rng)
    >>> while not game.is_over:
    ...     game = game.move(game.position().legal[0]) if game.round else game.deal(rng)
    >>> len(game.sheet.lines)
    3
    """

    sheet: Sheet
    """It has a line for each finished round."""
    finished: tuple[Round, ...] = ()
    round: Round | None = None
    """None between rounds."""

    @classmethod
    def start(cls, rules: Rules, players: Sequence[str], rng: Random) -> Game:
        """Seat the players in the order of play, and cut for deal."""
        rules.check_players(len(players))
        cuts = cut_for_deal(len(players), rng)
        return cls(Sheet.blank(rules, players, won_the_cut(cuts)))

    @property
    def is_over(self) -> bool:
        return self.sheet.is_over

    def deal(self, rng: Random) -> Game:
        """Shuffle, and deal the next round."""
        return self.dealt(self.shuffled(rng))

    def shuffled(self, rng: Random) -> Deal:
        """Cards for the next round."""
        sheet, line = self.sheet, self.sheet.next_line()
        return shuffle_and_deal(
            sheet.rules, len(line.seats), line.cards, line.dealer or 0, sheet.next_trump_choice, rng
        )

    def dealt(self, deal: Deal) -> Game:
        """Begin the next round with these cards."""
        if self.round:
            raise InvalidDeal(Message("round_in_hand", "The round in hand is not finished."))
        line = self.sheet.next_line()
        number = None if line.tie_break else self.sheet.rounds_begun + 1
        round_ = Round.from_deal(self.sheet.rules, deal, line.dealer or 0, number)
        if (round_.players, round_.cards) != (len(line.seats), line.cards):
            raise InvalidDeal(
                Counted(
                    "wrong_deal_size",
                    "The deal should be {count} hand of {cards}.",
                    "The deal should be {count} hands of {cards}.",
                    count=len(line.seats),
                    cards=quantities.cards(line.cards),
                )
            )
        check_trump(deal, self.sheet.rules, self.sheet.next_trump_choice)
        return changed(self, round=round_)

    def move(self, move: object, seat: int | None = None) -> Game:
        """Make a move. The last of a round puts it on the sheet."""
        round_ = self.in_hand().move(move, seat)
        if round_.phase != "over":
            return Game(self.sheet, self.finished, round_)
        line = replace(
            self.sheet.next_line(),
            dealer=round_.dealer,
            trump=round_.trump,
            bids=round_.bids,
            tricks=round_.taken,
        )
        return Game(self.sheet.with_line(line), (*self.finished, round_))

    def position(self, seat: int | None = None) -> Position:
        """What a seat knows, with the totals, the rounds to come and the last few rounds."""
        sheet = self.sheet
        scores = tuple(sheet.totals[player] for player in sheet.seated)
        earlier = remembered(self.finished, sheet.lines, sheet.seated)
        position = self.in_hand().position(seat)
        to_come, runs = sheet.to_come[1:], sheet.runs_at_stake(sheet.rounds_begun)
        return changed(position, scores=scores, to_come=to_come, runs=runs, earlier=earlier)

    def in_hand(self) -> Round:
        """The round being played, where there must be one."""
        if self.round is None:
            raise IllegalMove(
                GAME_OVER if self.is_over else Message("not_dealt", "The cards are not dealt.")
            )
        return self.round


def remembered(
    finished: tuple[Round, ...], lines: Sequence[Line], seats: tuple[int, ...]
) -> tuple[Round, ...]:
    """The last few rounds that these seats played. Every card of them has been seen by all."""
    count = 0
    while count < min(len(finished), ROUNDS_REMEMBERED):
        if lines[len(finished) - 1 - count].seats != seats:
            break
        count += 1
    return finished[len(finished) - count :]
