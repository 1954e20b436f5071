import json
from types import SimpleNamespace

import pytest

from ohhell import Round, Rules, bot
from ohhell.coach.fingerprint import fingerprint
from ohhell.coach.practice import puzzles, saved_puzzle
from ohhell.coach.practice.habits import habits_of
from ohhell.coach.practice.order import Order
from ohhell.coach.practice.saved_puzzle import Problem
from ohhell.coach.practice.themes import THEMES, theme_of
from ohhell.core.errors import OhHellError
from ohhell.formats.encoding import plain
from ohhell.formats.presets import all_presets
from ohhell.services.coach.puzzles import new_puzzle, puzzle_again
from tests.support import SAMPLES
from tests.support.games import NAMES, random_game

MISSED = json.loads((SAMPLES / "puzzles-version-1.json").read_text())["missed"]
SAVED = MISSED[0]["saved"]


@pytest.mark.parametrize(
    ("hand", "bid", "move", "better", "theme"),
    [
        ("AS KH 2C", None, 2, 1, "bids-too-high"),
        ("AS KH 2C", None, 0, 1, "bids-too-low"),
        ("AS KH 2C", 0, "AS", "KH", "takes-a-trick"),
        ("KD 2D 2C", 1, "2D", "KD", "lets-a-trick-go"),
        ("8D 2D 2C", 0, "2D", "8D", "keeps-a-danger"),
        ("AH 4C 2C", 0, "2C", "AH", "keeps-a-danger"),
        ("AH 4C 2C", 1, "AH", "2C", "wastes-a-winner"),
        ("AS 2S 2C", 2, "AS", "2S", "wastes-a-winner"),
        ("AS 2S 2C", 1, "2S", "AS", "keeps-a-danger"),
        ("2H 5C 2C", 0, "5C", "2H", "wrong-card"),
    ],
)
def test_an_error_is_of_the_kind_that_a_player_would_call_it(hand, bid, move, better, theme):
    """The last to play, after the five and the nine of diamonds. Spades are trump."""
    hands = ["5D 3H 6C", "9D 4H 7C", hand]
    round_ = Round.dealt(Rules(hook=False), hands, turned="8S", dealer=2).bid(0).bid(1)
    if bid is not None:
        round_ = round_.bid(bid).play("5D").play("9D")
    assert theme_of(round_.position(), move, better).name == theme


def test_a_lead_and_a_named_trump_have_kinds_of_their_own():
    hands = ["5D 3H", "9D 4H", "AS KH"]
    round_ = Round.dealt(Rules(trump="named"), hands, dealer=2).bid(0).bid(0).bid(1)
    assert theme_of(round_.position(), "C", "S").name == "wrong-trump"
    assert theme_of(round_.move("S").position(), "5D", "3H").name == "wrong-lead"


def errors(theme, *costs):
    return [SimpleNamespace(theme=THEMES[theme], decision=SimpleNamespace(cost=c)) for c in costs]


def test_a_habit_takes_three_games_and_four_errors_in_two_of_them():
    def named(*games):
        found = habits_of([errors("wrong-lead", *costs) for costs in games])
        return [(each.errors, each.games, each.cost) for each in found.habits], found.games_needed

    assert named() == ([], 3)
    assert named([9, 9], [9, 9]) == ([], 1)
    assert named([9, 9, 9, 9], [], []) == ([], 0)
    assert named([9, 9], [9], []) == ([], 0)
    assert named([1, 2, 3], [4], []) == ([(4, 2, 10)], 0)


def test_the_three_costliest_habits_are_named_and_not_the_commonest():
    game = errors("wrong-lead", 1, 1, 1) + errors("bids-too-low", 2, 2)
    game += errors("keeps-a-danger", 5, 5) + errors("bids-too-high", 3, 3)
    names = [each.theme.name for each in habits_of([game] * 3).habits]
    assert names == ["keeps-a-danger", "bids-too-high", "bids-too-low"]


@pytest.mark.parametrize(
    "order",
    [
        {"phase": "bidding", "difficulty": "easy"},
        {"phase": "playing", "difficulty": "hard"},
        {"theme": "bids-too-low"},
        {"theme": "wrong-trump"},
        {"theme": "keeps-a-danger"},
    ],
    ids=str,
)
def test_a_puzzle_is_as_ordered_and_has_one_answer_that_fresh_deals_confirm(order):
    puzzle = new_puzzle(Rules(), Order.read(**order), seed=4)
    position = saved_puzzle.read(plain(puzzle.saved)).round.position()
    best = [each.move for each in puzzle.advice.moves if each.rank == 1]
    assert best in position.equal_moves
    found = {"phase": position.phase, "theme": puzzle.theme.name, "difficulty": puzzle.difficulty}
    assert order.items() <= found.items()
    wrong = set(position.legal) - set(best)
    assert puzzle.theme in [theme_of(position, each, best[0]) for each in wrong]
    for level in ("steady", "expert"):
        assert (level in puzzle.found_by) == (bot(level, 0)(position) in best)
    assert {"easy": 3, "medium": 2, "hard": 1}[puzzle.difficulty] == max(1, len(puzzle.found_by))


def test_an_order_that_cannot_be_met_is_refused(monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_SEARCHED", 0)
    with pytest.raises(OhHellError, match="another part of the round"):
        Order.read("bidding", "wrong-lead")
    with pytest.raises(OhHellError, match="no puzzle of that kind"):
        new_puzzle(Rules(), Order.read(theme="wrong-card"), seed=1)


@pytest.mark.parametrize("preset", [each.name for each in all_presets()])
def test_any_choice_in_a_game_is_saved_and_read_back_under_its_own_id(preset):
    game = random_game(Rules.preset(preset).replace(schedule=(1, 3), target="none"), 4, 1)
    steps = (before for round_ in game.finished for before, _ in round_.steps())
    rounds = [each for each in steps if len(each.legal_moves) > 1]
    for round_ in rounds:
        problem = Problem(round_, list(NAMES[:4]), THEMES["wrong-card"])
        assert saved_puzzle.read(plain(saved_puzzle.written(problem))) == problem
    assert len(set(map(fingerprint, rounds))) == len(rounds) > 8


@pytest.mark.parametrize("missed", MISSED, ids=[each["phase"] for each in MISSED])
def test_a_puzzle_that_a_browser_has_kept_is_set_again_under_the_same_id(missed):
    puzzle = plain(puzzle_again(missed["saved"]))
    assert (puzzle["id"], puzzle["views"][0]["phase"]) == (missed["id"], missed["phase"])
    assert puzzle["saved"] == missed["saved"]


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (None, "must be a table"),
        ({"format": 1}, "has no 'theme'"),
        ({"format": 2}, "later release"),
        (SAVED | {"theme": "luck"}, "A theme cannot be"),
        (SAVED | {"names": ["Ann"]}, "names must have"),
        (SAVED | {"hands": [SAVED["hands"][0]] * len(SAVED["hands"])}, "there twice"),
        (SAVED | {"moves": [99]}, "Bid a number"),
        (SAVED | {"hands": [each[:1] for each in SAVED["hands"]], "moves": [0] * 4}, "no move"),
    ],
)
def test_a_saved_puzzle_that_is_not_one_is_refused(saved, reason):
    with pytest.raises(OhHellError, match=reason):
        puzzle_again(saved)
