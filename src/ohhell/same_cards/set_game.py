"""A game whose cards are set beforehand, and whose bots answer the same play in the same way."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ohhell.bots import Bot, bot, seeded
from ohhell.core.cards import Card, parse_cards
from ohhell.core.copying import changed
from ohhell.core.play.deal import Deal, won_the_cut
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet

BOTS_VERSION = 1
"""It goes up with any release whose bots would answer differently."""
BOTS_SEED = 0
MASTERS_BUDGET = 20_000
"""Passes through the network for one move: a fifth of the usual, for a slow phone's sake."""
OWN_SEAT = 0


class SetGame(NamedTuple):
    rules: Rules
    cut: tuple[Play, ...]
    """For the first deal."""
    deals: tuple[Deal, ...]

    @property
    def players(self) -> int:
        return len(self.deals[0].hands)

    def begun(self, names: Sequence[str]) -> Game:
        sheet = Sheet.blank(self.rules, names, won_the_cut((self.cut,)))
        return Game(sheet.rescheduled([len(deal.hands[0]) for deal in self.deals]))

    def played_by(self, names: Sequence[str], bots: Sequence[Bot]) -> Game:
        game = self.begun(names)
        for deal in self.deals:
            game = game.dealt(deal)
            while game.round:
                position = game.position()
                game = game.move(bots[position.seat](position))
        return game


def parse_deal(
    hands: Iterable[Sequence[str]], trump: str | None, turned: str | None, dealers_card: str | None
) -> Deal:
    face_up = (Card(card) if card else None for card in (turned, dealers_card))
    return Deal(tuple(map(parse_cards, hands)), trump, *face_up)


def without_an_open_end(rules: Rules) -> Rules:
    """With a target or a play-off, the play would decide how many deals there are."""
    return rules.replace(target="none", ties="shared" if rules.ties == "play-off" else rules.ties)


def set_bot(level: str) -> Bot:
    """What it does in one round never depends on the device, nor on how other rounds went."""
    if level == "master":
        from ohhell.bots import master

        choose = seeded(partial(master.choose, budget=MASTERS_BUDGET), BOTS_SEED)
    else:
        choose = bot(level, BOTS_SEED)
    return lambda position: choose(changed(position, scores=None, to_come=None, earlier=()))


def same_answer(before: Round, position: Position) -> Move | None:
    """What the seat did when this round was played before, if it has seen the same so far."""
    seat = position.seat
    for then, move in before.steps():
        seen = then.to_move, then.bids_seen_by(seat), then.trump, then.plays
        if seen == (seat, position.bids, position.trump, position.plays):
            return move
    return None
