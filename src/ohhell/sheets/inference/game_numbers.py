"""A game's numbers, and how well a scoring accounts for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ohhell.core.rules.scoring import Scoring
from ohhell.sheets.draft import ByRound


@dataclass(frozen=True)
class GameNumbers:
    """The rounds that were begun. Where the sheet lacks tricks or scores, they are all None."""

    cards: list[int]
    bids: ByRound
    tricks: ByRound
    scores: ByRound
    running: bool
    """Whether the scores are totals so far, and not each round's own."""
    extras: list[list[int]] | None = None
    """Penalties and bonuses that have a column of their own."""
    includes_extras: bool = False
    """Whether the scores do."""

    @cached_property
    def points(self) -> ByRound:
        """Each round's own points, without any extras."""
        if not (self.extras and self.includes_extras):
            return self._gains()
        return [
            [None if gain is None else gain - extra for gain, extra in zip(*rows, strict=True)]
            for rows in zip(self._gains(), self.extras, strict=True)
        ]

    def _gains(self) -> ByRound:
        """A late joiner's first total shows none: it has their start."""
        if not self.running:
            return self.scores
        first = zip(self.bids[0], self.scores[0], strict=True)
        before: list[int | None] = [None if pair == (None, None) else 0 for pair in first]
        rows = []
        for bids, scores in zip(self.bids, self.scores, strict=True):
            pairs = list(zip(scores, before, strict=True))
            rows.append([None if now is None or was is None else now - was for now, was in pairs])
            before = [
                was if bid is None and now is None else now
                for bid, (now, was) in zip(bids, pairs, strict=True)
            ]
        return rows

    def results(self) -> Iterator[tuple[int, int, int | None, int]]:
        """Cards, bid, tricks and points, wherever a bid has points."""
        for cards, *row in zip(self.cards, self.bids, self.tricks, self.points, strict=True):
            for bid, took, points in zip(*row, strict=True):
                if bid is not None and points is not None:
                    yield cards, bid, took, points

    def rounds_that_add_up(self) -> int:
        rows = zip(self.cards, self.tricks, strict=True)
        return sum(sum(filter(None, tricks)) == cards for cards, tricks in rows)

    def misfits(self, scoring: Scoring, most: float) -> int:
        """How many scores this scoring cannot give. Counting stops past `most`."""
        found = 0
        for index, cards in enumerate(self.cards):
            options = self._options(scoring, index)
            found += options.count(())
            if None in self.tricks[index] and () not in options:
                found += not _sums(options) >> cards & 1
            if found > most:
                break
        return found

    def recovered(self, scoring: Scoring, index: int) -> list[int | None]:
        """A round's tricks, filled in where the points and the cards leave no doubt."""
        tricks, cards = list(self.tricks[index]), self.cards[index]
        if None not in tricks:
            return tricks
        played = any(each is not None for each in (*tricks, *self.scores[index]))
        options = [each or range(cards + 1) for each in self._options(scoring, index)]
        for player, own in enumerate(options):
            if tricks[player] is None and self.bids[index][player] is not None and played:
                others = _sums([*options[:player], *options[player + 1 :]])
                fits = [took for took in own if len(own) == 1 or others >> (cards - took) & 1]
                tricks[player] = fits[0] if len(fits) == 1 else None
        return tricks

    def _options(self, scoring: Scoring, index: int) -> list[Sequence[int]]:
        """By player, the tricks that would give the points written."""
        cards = self.cards[index]
        options: list[Sequence[int]] = []
        row = zip(self.bids[index], self.tricks[index], self.points[index], strict=True)
        for bid, took, points in row:
            if bid is None or points is None:
                options.append(
                    range(cards + 1) if took is None and bid is not None else [took or 0]
                )
            else:
                fits = _tricks_for(scoring, cards, bid, points)
                options.append(fits if took is None else (took,) if took in fits else ())
        return options


def _sums(options: Sequence[Sequence[int]]) -> int:
    """A bit for each sum that one number from each of the options can make."""
    sums = 1
    for numbers in options:
        before, sums = sums, 0
        for number in numbers:
            sums |= before << number
    return sums


@lru_cache(maxsize=8192)
def _tricks_for(scoring: Scoring, cards: int, bid: int, points: int) -> tuple[int, ...]:
    return tuple(took for took in range(cards + 1) if scoring.points(cards, bid, took) == points)
