"""A match: the same deals are played once with the challenger in each seat, so luck cancels out."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from ohhell.bots import BOT_NAMES, Bot, bot, seeded
from ohhell.bots.own import is_own, own_bot
from ohhell.core.copying import changed
from ohhell.core.errors import IllegalMove, OhHellError
from ohhell.core.play.game import Game
from ohhell.core.rules import Rules
from ohhell.text.message import Message


class Entrant(NamedTuple):
    name: str
    seat: Callable[[int], AbstractContextManager[Bot]]
    """Gives the bot for one set of deals, from a seed. It must pickle, to reach a worker."""


def level_bot(level: str, seed: int) -> AbstractContextManager[Bot]:
    return nullcontext(own_bot(level) if is_own(level) else bot(level, seed))


def reweighted_bot(level: str, weights: Path, seed: int) -> AbstractContextManager[Bot]:
    """`expert` or `master`, with another file of weights."""
    choose = import_module(f"ohhell.bots.{level}").choose
    return nullcontext(seeded(partial(choose, weights=weights), seed))


@dataclass
class SideTotals:
    """One side's account, over all the seats that it held."""

    seats: int = 0
    points: int = 0
    wins: float = 0
    bids: int = 0
    made: int = 0
    seconds: list[float] = field(default_factory=list, compare=False)
    """For each move in which there was a choice."""


class SetResult(NamedTuple):
    a: SideTotals
    b: SideTotals

    @property
    def margin(self) -> float:
        return self.a.points / self.a.seats - self.b.points / self.b.seats


class Match(NamedTuple):
    a: Entrant
    b: Entrant
    rules: Rules
    players: int
    seed: int
    to_win: bool = False

    def results(self, sets: int, pool: Executor | None) -> Iterator[SetResult]:
        """Each set's result, in order, so that no figure depends on who worked it out."""
        return (pool.map if pool else map)(self.play_set, range(sets))

    def play_set(self, number: int) -> SetResult:
        result = SetResult(SideTotals(), SideTotals())
        seeds = Random(f"bots {self.seed} {number}")
        with self.a.seat(seeds.getrandbits(31)) as a, self.b.seat(seeds.getrandbits(31)) as b:
            for challenger in range(self.players):
                sides = [(self.b.name, b, result.b)] * self.players
                sides[challenger] = (self.a.name, a, result.a)
                sheet = self._play_game(number, sides).sheet
                for seat, (_, _, totals) in enumerate(sides):
                    totals.seats += 1
                    totals.points += sheet.totals[seat]
                    totals.wins += (seat in sheet.winners) / len(sheet.winners)
                    totals.bids += len(sheet.lines)
                    totals.made += sheet.bids_made[seat]
        return result

    def _play_game(self, number: int, sides: list[tuple[str, Bot, SideTotals]]) -> Game:
        rng = Random(f"deals {self.seed} {number}")
        game = Game.start(self.rules, BOT_NAMES[: self.players], rng)
        while not game.is_over:
            if game.round is None:
                game = game.deal(rng)
            position = game.position()
            if not self.to_win:
                position = changed(position, scores=None, to_come=None)
            name, choose, totals = sides[position.seat]
            start = time.perf_counter()
            move = choose(position)
            if len(position.legal) > 1:
                totals.seconds.append(time.perf_counter() - start)
            try:
                game = game.move(move)
            except IllegalMove as error:
                raise OhHellError(
                    Message(
                        "bot_moved_illegally",
                        "{bot} made an illegal move. {cause}",
                        bot=name,
                        cause=error.message,
                    )
                ) from None
        return game
