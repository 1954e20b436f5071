"""How a round is scored. Everything downstream reads one table, `points[bid][tricks]`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from ohhell.core import fields
from ohhell.text.message import Message

PointsTable = tuple[tuple[int, ...], ...]

LARGEST_TERM = 10_000


@dataclass(frozen=True)
class Formula:
    """The points for one kind of result, as a sum of terms. A miss is |bid − tricks|."""

    points: int = 0
    per_trick: int = 0
    per_bid: int = 0
    per_bid_squared: int = 0
    per_card: int = 0
    per_miss: int = 0
    per_miss_squared: int = 0
    per_miss_rising: int = 0
    """Once for the first trick missed, twice for the second, and so on."""

    def __call__(self, cards: int, bid: int, tricks: int) -> int:
        miss = abs(bid - tricks)
        return (
            self.points
            + self.per_trick * tricks
            + self.per_bid * bid
            + self.per_bid_squared * bid**2
            + self.per_card * cards
            + self.per_miss * miss
            + self.per_miss_squared * miss**2
            + self.per_miss_rising * miss * (miss + 1) // 2
        )

    @classmethod
    def read(cls, value: object, what: str) -> Formula:
        value = fields.numeral(value)
        terms = {"points": value} if isinstance(value, int) else value
        return cls(
            **{
                term: _term(number, f"{what}.{term}")
                for term, number in fields.known_keys(terms, what, cls.__annotations__).items()
            }
        )

    @property
    def terms(self) -> dict[str, int]:
        """Those that are not 0."""
        return {term: number for term, number in vars(self).items() if number}


def _term(value: object, what: Message | str) -> int:
    return fields.whole(fields.numeral(value), what, -LARGEST_TERM, LARGEST_TERM)


_CASES = ("made", "over", "under")
_ZERO_CASES = ("zero_made", "zero_missed")


@dataclass(frozen=True)
class Scoring:
    """A formula for each way that a bid can turn out."""

    made: Formula
    over: Formula = Formula()
    under: Formula = Formula()
    zero_made: Formula | None = None
    """Where a bid of 0 is scored differently from the others."""
    zero_missed: Formula | None = None
    special: tuple[tuple[int, int], ...] = ()
    """Pairs of a bid and its score when made, in place of any formula."""
    all_tricks: int = 0
    """Added for bidding and taking every trick, with two cards or more."""

    def points(self, cards: int, bid: int, tricks: int) -> int:
        """One player's points for a round of `cards` cards."""
        return self._by_case(cards, bid, tricks) + self.for_all_tricks(cards, bid, tricks)

    def for_all_tricks(self, cards: int, bid: int | None, tricks: int | None) -> int:
        return self.all_tricks if bid == tricks == cards > 1 else 0

    def _by_case(self, cards: int, bid: int, tricks: int) -> int:
        if tricks == bid:
            for special_bid, score in self.special:
                if bid == special_bid:
                    return score
            formula = self.zero_made if bid == 0 and self.zero_made else self.made
        elif tricks > bid:
            formula = self.zero_missed if bid == 0 and self.zero_missed else self.over
        else:
            formula = self.under
        return formula(cards, bid, tricks)

    def table(self, cards: int, multiplier: int = 1) -> PointsTable:
        """`points[bid][tricks]` for a round of `cards` cards."""
        return _table(self, cards, multiplier)

    @property
    def name(self) -> str | None:
        """Its name, if it is one of the well-known scorings."""
        return next((name for name, known in SCORINGS.items() if known == self), None)

    @classmethod
    def read(cls, value: object, base: Scoring | None = None) -> Scoring:
        """Read a scoring's name, or a table of the cases that differ from `base`."""
        if isinstance(value, Scoring):
            return value
        if isinstance(value, str):
            return SCORINGS[fields.one_of(value, "scoring", SCORINGS)]
        given = fields.known_keys(value, "scoring", ("base", *cls.__annotations__))
        if "base" in given:
            base = SCORINGS[fields.one_of(given["base"], "scoring.base", SCORINGS)]
        cases = dict(vars(base or SCORINGS["basic"]))
        for case in given.keys() & (*_CASES, *_ZERO_CASES):
            unset = case in _ZERO_CASES and str(given[case]).lower() == "same"
            cases[case] = None if unset else Formula.read(given[case], f"scoring.{case}")
        if "special" in given:
            cases["special"] = tuple(
                (bid, _term(score, Message("a_special_score", "A special score")))
                for bid, score in fields.numbered(given["special"], "scoring.special", 0, 26)
            )
        if "all_tricks" in given:
            cases["all_tricks"] = _term(given["all_tricks"], "scoring.all_tricks")
        return cls(**cases)


@lru_cache(maxsize=1024)
def _table(scoring: Scoring, cards: int, multiplier: int) -> PointsTable:
    results = range(cards + 1)
    return tuple(
        tuple(multiplier * scoring.points(cards, bid, tricks) for tricks in results)
        for bid in results
    )


def with_prizes(points: PointsTable, if_missed: int, if_made: int) -> PointsTable:
    if not (if_missed or if_made):
        return points
    return tuple(
        tuple(each + (if_made if tricks == bid else if_missed) for tricks, each in enumerate(row))
        for bid, row in enumerate(points)
    )


def _either_way(made: Formula, missed: Formula) -> Scoring:
    return Scoring(made, over=missed, under=missed)


_TEN_AND_THE_BID = Formula(10, per_bid=1)

SCORINGS = {
    "basic": _either_way(Formula(10, per_trick=1), Formula(per_trick=1)),
    "oh-heck": Scoring(_TEN_AND_THE_BID, over=Formula(per_trick=1)),
    "basic-five": _either_way(Formula(5, per_trick=1), Formula(per_trick=1)),
    "blackout": Scoring(_TEN_AND_THE_BID),
    "zero-five": Scoring(_TEN_AND_THE_BID, zero_made=Formula(5)),
    "zero-five-plus": Scoring(_TEN_AND_THE_BID, zero_made=Formula(5, per_card=1)),
    "five-plus": _either_way(Formula(5, per_bid=1), Formula(per_miss=-1)),
    "two-plus": _either_way(Formula(2, per_bid=1), Formula(per_miss=-1)),
    "balanced": _either_way(_TEN_AND_THE_BID, Formula(per_miss=-2)),
    "doubles": _either_way(Formula(10, per_bid=2), Formula(per_miss=-2)),
    "lose-bid": _either_way(_TEN_AND_THE_BID, Formula(per_bid=-1)),
    "negative": _either_way(Formula(10), Formula(per_miss=-10)),
    "squares": _either_way(Formula(10, per_bid_squared=1), Formula(per_miss_squared=-1)),
    "triangular": _either_way(Formula(10, per_bid_squared=1), Formula(per_miss_rising=-5)),
    "wizard": _either_way(Formula(20, per_bid=10), Formula(per_miss=-10)),
}
