"""Working out a scoring from the points that it gave."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ohhell.core.rules.scoring import LARGEST_TERM, SCORINGS, Formula, Scoring
from ohhell.sheets.grid import Cell
from ohhell.sheets.inference.game_numbers import GameNumbers
from ohhell.sheets.values import number

Result = tuple[int, int, int, int]
"""Cards, bid, tricks and points."""

FIRST_SEARCHES, GAMES_FOR_A_SEARCH = 12, 50

# A slip of the pencil is taken to be less likely than two more terms in a formula.
_SLIP = 2.5
_MADE = ("points", "per_bid", "per_bid_squared", "per_card")
_MISSED = (
    *("per_trick", "per_miss", "points", "per_bid"),
    *("per_miss_squared", "per_miss_rising", "per_card"),
)
_UNITS = {term: Formula(**{term: 1}) for term in (*_MADE, *_MISSED)}


class Fit(NamedTuple):
    misfits: int
    scoring: Scoring


@dataclass
class SearchBudget:
    """A search for a house scoring can take half a second, so one file gets only so many."""

    searches: float = FIRST_SEARCHES
    refused: int = 0

    def spend(self) -> bool:
        if self.searches < 1:
            self.refused += 1
            return False
        self.searches -= 1
        return True

    def earn(self) -> None:
        self.searches += 1 / GAMES_FOR_A_SEARCH


def best_of(numbers: GameNumbers, scorings: Iterable[Scoring], most: int) -> Fit | None:
    """The first of the scorings with the fewest misfits, if that is `most` or fewer."""
    best = None
    for scoring in scorings:
        if most < 0:
            break
        if (misfits := numbers.misfits(scoring, most)) <= most:
            best, most = Fit(misfits, scoring), misfits - 1
    return best


def house_scoring(numbers: GameNumbers, most: int) -> Fit | None:
    """A scoring with no name, for a sheet that none of the known ones fits."""
    results = [
        (c, bid, took, points) for c, bid, took, points in numbers.results() if took is not None
    ]
    if not results:
        return best_of(numbers, _plain_scorings(), most)
    results = list(dict.fromkeys(results))[:200]
    made = [each for each in results if each[1] == each[2]]
    over = [each for each in results if each[1] < each[2]]
    under = [each for each in results if each[1] > each[2]]
    when_made, zero_made, _ = _with_zero(made, _MADE)
    when_over, zero_missed, over_cost = _with_zero(over, _MISSED)
    when_under, under_cost = _formula(under, _MISSED)
    either_way, cost = _formula(over + under, _MISSED)
    if cost <= over_cost + under_cost:
        when_over, when_under, zero_missed = either_way, either_way, None
    scoring = Scoring(when_made, when_over, when_under, zero_made, zero_missed)
    solved = best_of(numbers, [scoring], 2 * most)
    fits = [solved] if solved and solved.misfits <= most else []
    if solved and solved.misfits > 1:  # Doubled rounds and prizes can bend a formula out of shape.
        fits += filter(None, [best_of(numbers, _plain_scorings(), most)])
    return min(fits, key=_cost, default=None)


def _cost(fit: Fit) -> int:
    scoring = fit.scoring
    formulas = {scoring.made, scoring.over, scoring.under, scoring.zero_made, scoring.zero_missed}
    return fit.misfits + 2 * sum(len(each.terms) for each in formulas if each)


def by_final_totals(
    numbers: GameNumbers, feet: list[list[Cell]], scorings: list[Scoring]
) -> Fit | None:
    """For bids and tricks with no scores but a row of totals. All but one must agree."""
    plays: list[Counter[tuple[int, int, int]]] = [Counter() for _ in feet]
    for cards, bids, tricks in zip(numbers.cards, numbers.bids, numbers.tricks, strict=True):
        for own, bid, took in zip(plays, bids, tricks, strict=True):
            if bid is not None and took is not None:
                own[cards, bid, took] += 1
    written = [{number(cell.text) for cell in cells} for cells in feet]

    def agreeing(scoring: Scoring) -> int:
        totals = (sum(n * scoring.points(*play) for play, n in own.items()) for own in plays)
        return sum(total in cells for total, cells in zip(totals, written, strict=True))

    # Among so many plain scorings, one would give two totals by chance.
    for options, least in ((scorings, 2), (_plain_scorings(), 3)):
        if agreeing(best := max(options, key=agreeing)) >= max(least, len(plays) - 1):
            return Fit(0, best)
    return None


@cache
def _plain_scorings() -> list[Scoring]:
    """Without the tricks there is nothing to solve for, so the usual shapes are tried."""
    misses = dict.fromkeys(known.over for known in SCORINGS.values())
    return [
        Scoring(Formula(bonus, per_bid=per_bid), miss, miss)
        for bonus in (10, 5, 20, 1, 2, 3, 15, 25, 50)
        for per_bid in (1, 0, 2, 3, 5, 10)
        for miss in (*misses, Formula(per_miss=-5), Formula(per_miss=-3))
    ]


def _with_zero(
    results: list[Result], terms: Sequence[str]
) -> tuple[Formula, Formula | None, float]:
    """A formula, another for bids of 0 where that is simpler, and their cost."""
    together, cost = _formula(results, terms)
    if cost > 2:
        zero, zero_cost = _formula([each for each in results if not each[1]], terms)
        rest, rest_cost = _formula([each for each in results if each[1]], terms)
        if zero_cost + rest_cost + 0.4 < cost:
            return rest, zero, zero_cost + rest_cost + 0.4
    return together, None, cost


def _formula(results: list[Result], terms: Sequence[str]) -> tuple[Formula, float]:
    """The formula that costs least in terms and slips, and that cost."""
    best, least = Formula(), _SLIP * sum(each[3] != 0 for each in results)
    values = {term: [_UNITS[term](*each[:3]) for each in results] for term in terms}
    for size in (1, 2, 3):
        for chosen in combinations(terms, size):
            if least <= size:
                return best, least
            rows = list(zip(*(values[t] for t in chosen), (r[3] for r in results), strict=True))
            # From either end, so that one slip cannot be in both solutions.
            for factors in dict.fromkeys(filter(None, (_solved(rows), _solved(rows[::-1])))):
                slips = sum(sum(map(int.__mul__, factors, row)) != row[-1] for row in rows)
                if size + _SLIP * slips < least:
                    best = Formula(**dict(zip(chosen, factors, strict=True)))
                    least = size + _SLIP * slips
    return best, least


def _solved(rows: list[tuple[int, ...]]) -> tuple[int, ...] | None:
    """Whole factors that satisfy the first independent equations, by elimination."""
    size = len(rows[0]) - 1
    pivots: dict[int, Sequence[int]] = {}

    def without(row: Sequence[int], pivot: Sequence[int], at: int) -> list[int]:
        return [a * pivot[at] - b * row[at] for a, b in zip(row, pivot, strict=True)]

    row: Sequence[int]
    for row in rows:
        for at, pivot in pivots.items():
            row = without(row, pivot, at)
        if any(row[:size]):
            at = next(index for index in range(size) if row[index])
            pivots = {other: without(pivot, row, at) for other, pivot in pivots.items()}
            pivots[at] = row
        if len(pivots) == size:
            factors = [divmod(pivots[at][-1], pivots[at][at]) for at in range(size)]
            whole = all(not rest and abs(factor) <= LARGEST_TERM for factor, rest in factors)
            return tuple(factor for factor, _ in factors) if whole else None
    return None
