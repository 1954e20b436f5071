from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.core.rules.scoring import SCORINGS, Formula, Scoring
from ohhell.sheets import read_games
from tests.sheets import layouts

named = st.sampled_from(list(SCORINGS.values()))
made = st.builds(Formula, st.integers(1, 30), per_bid=st.integers(0, 10))
missed = st.builds(Formula, per_trick=st.integers(0, 2)) | st.builds(
    Formula, st.integers(-5, 0), per_miss=st.integers(-10, 0)
)
house = st.builds(Scoring, made, missed, missed, st.none() | st.builds(Formula, st.integers(1, 9)))


def read_back(seed, scoring, kinds):
    rng = Random(seed)
    game = layouts.play(rng, scoring)
    rows = rng.choice(layouts.LAYOUTS)(rng, game, kinds)
    (found,) = read_games(layouts.saved(rng, rows), "game")
    sheet = found.record.sheet
    assert list(sheet.players) == game.players
    assert list(sheet.schedule) == game.cards
    assert [list(line.bids) for line in sheet.lines] == game.numbers["bid"]
    return game, found


@settings(max_examples=150)
@given(st.integers(), named | house)
def test_bids_tricks_and_scores_come_back_under_any_scoring(seed, scoring):
    game, found = read_back(seed, scoring, ["bid", "tricks", "score"])
    assert [list(line.tricks) for line in found.record.sheet.lines] == game.numbers["tricks"]
    assert list(found.record.sheet.totals) == game.totals
    assert found.warnings == ()


@given(st.integers())
def test_bids_and_tricks_alone_are_scored_by_the_rules_assumed(seed):
    game, found = read_back(seed, SCORINGS["basic"], ["bid", "tricks"])
    assert list(found.record.sheet.totals) == game.totals
    assert "assumed" in str(found.understood)


@settings(max_examples=150)
@given(st.integers(), named)
def test_tricks_that_follow_from_the_scores_are_the_true_ones(seed, scoring):
    game, found = read_back(seed, scoring, ["bid", "score"])
    assert list(found.record.sheet.totals) == game.totals
    for line, tricks in zip(found.record.sheet.lines, game.numbers["tricks"], strict=True):
        assert all(took in (None, true) for took, true in zip(line.tricks, tricks, strict=True))
