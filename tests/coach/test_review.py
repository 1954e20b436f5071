import json
from dataclasses import replace
from random import Random

import pytest

from ohhell import Game, InvalidRecord, Record, Round, Rules, bot, review
from ohhell.bots import play_out
from ohhell.coach.judging import judge, judge_round
from ohhell.coach.lessons import LESSONS
from ohhell.coach.question import position_from
from ohhell.coach.review_parts import Part
from ohhell.formats.encoding import plain
from ohhell.services.coach.rehearsal import lesson
from tests.support import SAMPLES, ohhell, refusal
from tests.support.games import NAMES, states


def verdict(hands, moves, move, rules="family"):
    round_ = Round.dealt(Rules.preset(rules), hands, turned="8S", dealer=2)
    for earlier in moves:
        round_ = round_.move(earlier)
    return judge(round_.position(), move, NAMES, Random(1))[0]


SHED_THE_KING = ["5D 2C", "9D 3C", "AS KH"], [0, 0, 1, "5D", "9D"]


def test_throwing_a_made_bid_away_is_a_blunder_and_the_right_card_is_not():
    wrong, right = (verdict(*SHED_THE_KING, card) for card in ("AS", "KH"))
    assert (wrong.mark, wrong.better, right.cost) == ("blunder", "KH", 0)
    assert "get rid of the king" in str(wrong.reason)


def test_a_good_bid_is_not_faulted_for_meeting_bad_cards():
    assert verdict(["KS", "AS", "2D"], [], 1).mark is None


def test_a_bid_for_the_win_is_not_faulted():
    rules = Rules.preset("oh-heck").replace(scoring={"made": {"points": 10, "per_bid": 2}})
    position = position_from("5H", rules=rules, players=3, scores=[100, 101, 0])
    without_scores = replace(position, scores=None, to_come=None)
    assert max(judge(without_scores, bid, NAMES, Random(1))[0].cost for bid in (0, 1)) > 0
    assert [judge(position, bid, NAMES, Random(1))[0].cost for bid in (0, 1)] == [0, 0]


def test_luck_is_the_part_of_a_result_that_no_decision_explains():
    def luck(hands, bid):
        round_ = Round.dealt(Rules(hook=False), hands, turned="8S", dealer=2).bid(bid).bid(0).bid(0)
        while round_.phase != "over":
            round_ = round_.move(round_.legal_moves[0])
        return judge_round(Part(1, round_, range(3), NAMES, (0, 0, 0), (), None, (), "seed")).luck[
            0
        ]

    # The ace of trumps is as lucky whether or not its holder throws the bid away.
    assert luck(["AS", "2D", "3D"], 0) == pytest.approx(luck(["AS", "2D", "3D"], 1))
    assert luck(["KS", "2D", "3D"], 1) > 0 > luck(["KS", "AS", "3D"], 1)


def written(tmp_path, game, **changes):
    (file := tmp_path / "game.json").write_text(json.dumps(Record.of(game).to_dict() | changes))
    return file


def test_a_review_ranks_the_players_is_kept_and_reaches_the_statistics(tmp_path):
    rng, names = Random(3), ["Random", "Steady", "Master"]
    bots = [bot(name.lower(), 1) for name in names]
    game = play_out(Game.start(Rules(schedule=(4, 5, 3)), names, rng), bots, rng)
    review = json.loads(ohhell("review", file := written(tmp_path, game, id="g1"), "--json").stdout)
    random, steady, master = (each["lost"] for each in review["players"])
    assert random > max(steady, master) + 5
    assert [sum(shares) for shares in review["win"]] == pytest.approx([1] * 4, abs=0.001)

    ohhell("import", file)
    assert json.loads(ohhell("review", "g1", "--seed", "5", "--json").stdout) != review
    assert "Random's blunder" in ohhell("review", "g1").stdout
    figures = json.loads(ohhell("stats", "--player", "Random", "--json").stdout)
    assert figures["players"][0]["points_lost"] == [{"game": "g1", "lost": random}]


def test_an_unfinished_or_doctored_game_is_refused(tmp_path):
    games = list(states(Rules(top=2), 3, 1))
    assert "still being played" in refusal("review", written(tmp_path, games[-2]))
    assert "scores is written as" in refusal(
        "review", written(tmp_path, games[-1], scores=[9, 9, 99])
    )


def test_a_game_with_real_cards_gets_only_what_can_be_said():
    read = json.loads(ohhell("import", SAMPLES / "sheets" / "paper.csv", "--json").stdout)
    review = json.loads(ohhell("review", read["games"][0]["id"], "--json").stdout)
    assert (review["decisions"], review["players"][0]["luck"]) == ([], None)
    assert review["players"][0]["words"] == "Made 6 of 7 bids, with 0 too high and 1 too low."


def endings(number, moves=()):
    step = plain(lesson(number, list(moves)))
    if step["passed"] is not None:
        result = step["views"][-1]["previous"]
        if not step["passed"] and (taught := LESSONS[number - 1].bid):
            assert f"You bid {moves[0]} and took {result['taken'][0]}." in step["words"]
            assert ("good bid" in step["words"]) == (moves[0] == taught)
        return [(moves, step["passed"])]
    if moves and LESSONS[number - 1].bid not in (None, moves[0]):
        assert f"You bid {moves[0]}." in step["words"] or "cannot make" in step["words"]
    legal = step["views"][-1]["position"]["legal"]
    return [ending for move in legal for ending in endings(number, (*moves, move))]


@pytest.mark.parametrize(
    ("number", "advised"), list(enumerate([["KH"], ["TC"], ["2S"], [1], ["QH"], [2], [2, "AC"]], 1))
)
def test_doing_as_a_lesson_says_always_passes_it(number, advised):
    results = {
        passed for moves, passed in endings(number) if list(moves[: len(advised)]) == advised
    }
    assert (results, len(LESSONS)) == ({True}, 7)


def test_the_library_says_how_to_review_a_file():
    with pytest.raises(InvalidRecord, match=r"Record\.load"):
        review("game.json")
