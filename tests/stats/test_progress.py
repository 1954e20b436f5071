import pytest

from ohhell.stats.feats import feats_in
from ohhell.stats.progress import progress_of
from tests.support.server import bearer


def game(made, *, bots=(None, "steady", "novice"), name="Ann", id="g", cards=3, rivals=None):
    """The first player bids 1, and makes it where `made` has a +. Rivals score 5 a round."""
    totals, rounds = [0, 0, 0], []
    for at, mark in enumerate(made):
        bid = cards if mark == "!" else 1
        tricks = [bid * (mark != "-"), 0, 0]
        rounds.append(
            {"seats": [0, 1, 2], "cards": cards, "bids": [bid, 1, 1], "tricks": tricks}
            | {"starting_totals": totals}
        )
        rival = rivals[at] if rivals else 5
        totals = [totals[0] + 11 * (mark != "-"), totals[1] + rival, totals[2] + rival]
    winners = [player for player, total in enumerate(totals) if total == max(totals)]
    players = [name, "Robin", "Wren"]
    return {"id": id, "players": players, "bots": bots, "rounds": rounds, "winners": winners}


@pytest.mark.parametrize(
    ("record", "feats"),
    [
        (game("+++++++"), {"perfect", "all_the_way"}),
        (game("++++++"), set()),
        (game("-++++++++++"), {"long_run"}),
        (game("----++++"), {"comeback"}),
        (game("-----+++"), set()),
        (game("-!", cards=4), {"slam"}),
        (game("-!", cards=3), set()),
        (game("-++++++", bots=(None, "master", "master")), {"beat_master"}),
        (game("-++++++", bots=(None, "master", "steady")), set()),
    ],
)
def test_what_counts_as_a_feat(record, feats):
    assert set(feats_in(record, 0)) == feats


def test_results_go_by_the_strongest_bot_and_take_in_a_former_name():
    records = [
        game("++", name="Player", id="a"),
        game("--", name="ANN", id="b"),
        game("+-", bots=(None, None, None), id="c"),
        game("++", name="Ben"),
    ]
    found = progress_of(["Ann", "Player"], records, {"b": [7.5, 0, 0]})
    assert [(each.level, each.games, each.wins) for each in found.against] == [
        ("steady", 2, 1),
        (None, 1, 1),
    ]
    assert [(each.made, each.lost) for each in found.games] == [(2, None), (0, 7.5), (1, None)]
    assert progress_of(["Robin"], records[:2], {}).games == []


def test_a_trend_sets_the_latest_games_beside_as_many_before():
    records = [game(each) for each in ("++", "--", "+-", "++", "++")]
    trend = progress_of(["Ann"], records, {}).made
    assert (trend.games, trend.before, trend.lately) == (2, 0.25, 1)
    assert progress_of(["Ann"], records[:3], {}).made is None


@pytest.mark.parametrize(
    ("level", "results", "harder"),
    [
        ("steady", "WLWLW", "expert"),
        ("steady", "WWLLWL", None),
        ("steady", "WW", None),
        ("master", "WWW", None),
    ],
)
def test_a_harder_table_is_suggested_after_three_wins_in_five(level, results, harder):
    bots = (None, level, level)
    records = [game(("+" if each == "W" else "-") * 7, bots=bots) for each in results]
    assert progress_of(["Ann"], records, {}).harder == harder


def test_a_guest_sees_their_own_results_and_not_a_namesakes(server):
    ann, namesake = (server.create(rules={"schedule": [1]}, chairs=3, start=True) for _ in "12")
    for each in (ann, namesake):
        each.finish()
    found = server.post("/api/history/progress", {"name": "ann"}, headers=ann.headers).json()
    assert [each["id"] for each in found["games"]] == [ann.id]
    stranger = server.post("/api/history/progress", {"name": "Ann"}, headers=bearer("x"))
    assert stranger.json()["games"] == []
