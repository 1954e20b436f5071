"""A game whose cards are set beforehand, and whose bots answer the same play in the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.bots import Bot
from ohhell.core.copying import changed
from ohhell.core.play.deal import Deal, won_the_cut
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet

BOTS_VERSION = 1
"""It goes up with any release whose bots would answer differently."""
BOTS_SEED = 0
OWN_SEAT = 0


class SetGame(NamedTuple):
    rules: Rules
    cut: tuple[Play, ...]
    """For the first deal."""
    deals: tuple[Deal, ...]

    def played_by(self, names: Sequence[str], bots: Sequence[Bot]) -> Game:
        game = Game(Sheet.blank(self.rules, names, won_the_cut((self.cut,))))
        for deal in self.deals:
            game = game.dealt(deal)
            while game.round:
                position = round_alone(game.position())
                game = game.move(bots[position.seat](position))
        return game


def round_alone(position: Position) -> Position:
    """For a bot, so that what it does in one round never depends on how the others went."""
    return changed(position, scores=None, to_come=None, earlier=())
