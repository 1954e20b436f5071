import json
from fractions import Fraction
from math import prod

import pytest

from ohhell import Card, InvalidPosition, Rules, one_card_odds
from ohhell.core.cards import RANKS, SUITED
from ohhell.odds import grid
from ohhell.odds.in_hand import InHand
from ohhell.odds.setting import Setting
from tests.support import ohhell, refusal


@pytest.mark.parametrize(
    ("card", "players", "leads", "chance"),
    [
        ("5D", 4, [True], "522/2975"),
        ("QH", 3, [True], "42/85"),
        ("AH", 8, [True], "61864/567525"),
        ("4S", 4, [True, False], "2132/4165"),
        ("6S", 5, [True, False], "1763/3570"),
        ("AD", 3, [False], "74/425"),
        ("AD", 4, [False], "2664/20825"),
        ("TD", 3, [False], "44/425"),
        ("5D", 4, [False], "54/2975"),
        ("2H", 2, [False], "0"),
    ],
)
def test_knowing_only_your_card(card, players, leads, chance):
    assert {one_card_odds(card, players=players, lead=lead).chance for lead in leads} == {
        Fraction(chance)
    }


def formula(players, rank, trump, lead, **_):
    lower = RANKS.index(rank)
    losers = lower + (39 if trump else 26)
    first = Fraction(losers if trump or lead else lower, 51)
    return first * prod(Fraction(losers - i, 51 - i) for i in range(1, players - 1))


def test_the_table_has_the_364_right_cells():
    cells = json.loads(ohhell("odds", "--table", "--json").stdout)
    assert (
        len({(c["players"], c["rank"], c["trump"], c["lead"]) for c in cells}) == len(cells) == 364
    )
    for cell in cells:
        assert (cell["chance"], cell["bid"]) == (float(formula(**cell)), formula(**cell) > 0.5)


def test_the_original_picture_is_too_low_in_72_cells_and_no_bid_changes():
    def as_published(cell):
        lower = RANKS.index(cell.rank)
        return prod(Fraction(max(lower - i, 0), 51 - i) for i in range(cell.players - 1))

    following = [cell for cell in grid.cells(Rules()) if not cell.trump and not cell.lead]
    too_low = [cell for cell in following if as_published(cell) < cell.chance]
    assert (len(too_low), {cell.bid for cell in too_low}) == (72, {0})


@pytest.mark.parametrize(
    ("scoring", "threshold", "bid"),
    [
        ("basic", "1/2", 0),
        ("oh-heck", "1/2", 0),
        ("blackout", "10/21", 1),
        ("zero-five", "5/16", 1),
    ],
)
def test_the_scoring_sets_the_threshold(scoring, threshold, bid):
    for card, players in (("QH", 3), ("6S", 5)):
        odds = one_card_odds(
            card, players=players, lead=True, rules=Rules().replace(scoring=scoring)
        )
        assert (odds.threshold, odds.bid) == (Fraction(threshold), bid)


def test_an_exact_tie_bids_zero():
    level = one_card_odds(
        "QH",
        players=3,
        lead=True,
        rules=Rules().replace(scoring={"made": 0, "over": -43, "under": -42}),
    )
    assert (level.points[0], level.bid) == (level.points[1], 0)


LOWEST_TRUMPS = {
    3: {"": "2", "0": "2", "1": "5", "00": "2", "01": "8", "10": "4", "11": "T"},
    4: {
        "": "3", "0": "2", "1": "9", "00": "2", "01": "9", "10": "9", "11": "Q", "000": "2",
        "001": "8", "010": "8", "100": "9", "011": "Q", "101": "Q", "110": "Q", "111": "K",
    },
}  # fmt: skip


@pytest.mark.parametrize("players", [3, 4])
def test_the_lowest_card_that_bids_one_after_each_run_of_bids(players):
    rows = grid.lowest_cards(Rules(), players, Card("AS"))
    assert {"".join(map(str, row.heard)): row.trump for row in rows} == LOWEST_TRUMPS[players]
    assert [(row.heard, row.side) for row in rows if row.side] == (
        [((), "Q")] if players == 3 else []
    )


@pytest.mark.parametrize(
    ("bids", "chance"), [([], "123/175"), ([0], "41/49"), ([1], "123/245"), ([0, 1], "3/11")]
)
def test_the_five_of_trumps_after_the_bids(bids, chance):
    assert one_card_odds("5S", players=3, bids=bids, turned="AS").chance == Fraction(chance)


@pytest.mark.parametrize("expected", [[7.0337, 9.1905, 4.4643], [7.6873, 9.2999, 9.4357, 4.2497]])
def test_the_expected_points_of_each_seat(expected):
    players = len(expected)
    setting = Setting.of(Rules(), players, "S", Card("AS"))
    weighted = [[] for _ in expected]
    for row in grid.lowest_cards(Rules(), players, Card("AS")):
        for card in SUITED[:-1]:
            player = InHand(setting, len(row.heard), card, row.heard)
            odds = one_card_odds(card, players=players, bids=row.heard, turned="AS")
            if not player.unexpected:
                weighted[player.seat].append((player.deals, odds.points[odds.bid]))
    means = [sum(n * points for n, points in seat) / sum(n for n, _ in seat) for seat in weighted]
    assert [float(mean) for mean in means] == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize(
    ("card", "seat", "scores", "win"),
    [
        ("9S", 1, [100, 100, 100], [0.032941, 0.811765]),
        ("KH", 0, [100, 105, 80], [0.045098, 0]),
        ("JH", 0, [100, 101, 101], [0, 0.155556]),
    ],
)
def test_knowing_the_scores(card, seat, scores, win):
    odds = one_card_odds(card, players=3, seat=seat, scores=scores, rules=Rules.preset("oh-heck"))
    assert (odds.to_dict()["win"], odds.bid) == (pytest.approx(win, abs=1e-6), win.index(max(win)))


def test_an_unexpected_bid_says_nothing():
    odds = one_card_odds("KS", players=5, bids=[1, 1, 1, 1], turned="AS")
    assert "was unexpected" in odds.notes[0]
    assert odds.chance == 1


def test_the_hook_leaves_no_choice():
    odds = one_card_odds("AS", players=3, bids=[0, 0])
    assert (odds.bid, odds.forced, "the hook leaves you no choice" in odds.reason) == (
        0,
        True,
        True,
    )


def test_a_large_table_gets_a_labelled_estimate_near_the_exact_value(monkeypatch):
    def ask():
        return one_card_odds("9S", players=7, bids=[0, 1], scores=[50, 48, 55, 51, 40, 47, 52])

    estimate = ask()
    assert estimate == ask()
    assert "estimates" in estimate.notes[0]
    monkeypatch.setattr("ohhell.odds.answer.MOST_PLAYERS_EXACT", 7)
    assert estimate.win == pytest.approx([float(share) for share in ask().win], abs=estimate.error)


def test_sealed_bids_cannot_be_heard():
    with pytest.raises(InvalidPosition, match="none is heard"):
        one_card_odds("AS", players=3, bids=[1], rules=Rules.preset("oh-heck"))


def test_the_table_is_printed_and_written(tmp_path):
    assert "Other suits, leading" in ohhell("odds", "--table").stdout
    ohhell("odds", "--table", "--players", "3-4", "-o", tmp_path / "odds.csv")
    assert len((tmp_path / "odds.csv").read_text().splitlines()) == 1 + 2 * 52


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("8S --players 4 --lead --turned 8S", "both turned up and in a hand"),
        ("8S --players 3 --bids 0,0,0", "2 bids at most"),
        ("8S --players 3 --bids 2", "from 0 to 1, not 2"),
        ("8S --players 3 --seat 0 --scores 1,2", "need 3 scores, not 2"),
        ("8S --players 3 --follow --scores 1,2,3", "give your seat"),
        ("8S --players 3", "whether you lead or follow"),
        ("8S --players 11 --lead", "2 to 10 players"),
        ("--sees 2C --players 3 --lead", "you see 2 cards, not 1"),
        ("--table -o odds.xls", "must end in .csv"),
    ],
)
def test_a_bad_question_gets_the_cause(arguments, cause):
    assert cause in refusal("odds", *arguments.split())
