import pytest

from ohhell import Rules
from ohhell.core.rules.scoring import SCORINGS

# Each gives (made, missed) for n cards, a bid b, t tricks and a miss of d.
PUBLISHED = {
    "basic": lambda n, b, t, d: (10 + t, t),
    "oh-heck": lambda n, b, t, d: (10 + b, t if t > b else 0),
    "basic-five": lambda n, b, t, d: (5 + t, t),
    "blackout": lambda n, b, t, d: (10 + b, 0),
    "zero-five": lambda n, b, t, d: (10 + b if b else 5, 0),
    "zero-five-plus": lambda n, b, t, d: (10 + b if b else 5 + n, 0),
    "five-plus": lambda n, b, t, d: (5 + b, -d),
    "two-plus": lambda n, b, t, d: (2 + b, -d),
    "balanced": lambda n, b, t, d: (10 + b, -2 * d),
    "doubles": lambda n, b, t, d: (10 + 2 * b, -2 * d),
    "lose-bid": lambda n, b, t, d: (10 + b, -b),
    "negative": lambda n, b, t, d: (10, -10 * d),
    "squares": lambda n, b, t, d: (10 + b * b, -d * d),
    "triangular": lambda n, b, t, d: (10 + b * b, -5 * d * (d + 1) / 2),
    "wizard": lambda n, b, t, d: (20 + 10 * b, -10 * d),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_named_scoring_follows_its_formula(name):
    for n in (1, 5, 13):
        for b, row in enumerate(SCORINGS[name].table(n)):
            assert list(row) == [PUBLISHED[name](n, b, t, abs(b - t))[b != t] for t in range(n + 1)]


def test_under_oh_heck_a_bid_of_three_scores_4_over_13_made_and_0_under():
    row = Rules.preset("oh-heck").scoring.table(5)[3]
    assert (row[4], row[3], row[2]) == (4, 13, 0)


def test_in_plump_a_made_ten_scores_110():
    table = Rules.preset("plump").scoring.table(10)
    assert (table[10][10], table[9][9], table[0][0], table[10][9]) == (110, 19, 5, 0)


def test_a_family_changes_only_the_cases_that_it_names():
    rules = Rules.preset("blackout").replace(scoring={"under": {"per_miss": -3}, "zero_missed": -7})
    assert rules.scoring.table(2) == ((10, -7, -7), (-3, 11, 0), (-6, -3, 12))
