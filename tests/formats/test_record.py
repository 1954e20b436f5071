import copy
import json
from contextlib import suppress

import pytest

from ohhell import InvalidPosition, InvalidRecord, Position, Record
from tests.support import SAMPLES

LEAST = {
    "format": 1, "rules": {}, "players": ["Ann", "Ben", "Cy"], "scores": [11, 10, 0],
    "rounds": [{
        "dealer": 2, "cards": 1, "trump": "S", "turned": "8S",
        "hands": [["AS"], ["4D"], ["9H"]], "bids": [1, 0, 1],
        "plays": [[0, "AS"], [1, "4D"], [2, "9H"]], "tricks": [1, 0, 0],
    }],
}  # fmt: skip
FULL = json.loads((SAMPLES / "record-format-1.json").read_text())


def test_the_least_that_a_record_holds_is_enough():
    sheet = Record.from_dict(LEAST).sheet
    assert (sheet.totals, sheet.is_over) == ((11, 10, 0), False)


def test_a_record_of_format_1_still_opens_whole():
    assert Record.from_dict(FULL).to_dict() == FULL


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"tricks": [0, 1, 0]},
            r"Round 1: tricks is written as \[0, 1, 0\], but comes to \[1, 0, 0\]",
        ),
        ({"bids": [1, 0, 0]}, "Cy's bid: The dealer may not bid 0"),
        ({"hands": [["AS"], ["AS"], ["9H"]]}, "there twice"),
        (
            {"plays": [[0, "KS"], [1, "4D"], [2, "9H"]]},
            "Ann plays the king of spades: You do not hold",
        ),
        ({"plays": [[1, "4D"], [0, "AS"], [2, "9H"]]}, "not your turn"),
        ({"plays": [[0, "AS"]]}, "every card played"),
        ({"trump": "H"}, "must be trump"),
        ({"turned": None}, "The rules turn a card"),
        ({"points": [11, 10, 10]}, "points is written as"),
        ({"hands": None, "tricks": [1, 1, 0]}, "tricks add up to 2"),
    ],
)
def test_a_doctored_round_is_found_out(changes, cause):
    with pytest.raises(InvalidRecord, match=cause):
        Record.from_dict(LEAST | {"rounds": [LEAST["rounds"][0] | changes]})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"scores": [99, 0, 0]}, "scores is written as"),
        ({"winners": []}, "winners is written as"),
        ({"rounds": FULL["rounds"][:1] * 3}, "Round 2: It was not the turn of"),
        ({"format": 2}, "newer release"),
    ],
)
def test_a_doctored_game_is_found_out(changes, cause):
    with pytest.raises(InvalidRecord, match=cause):
        Record.from_dict(FULL | changes)


@pytest.mark.parametrize(
    ("rule", "trump", "said"), [("none", "S", "No trump"), ("hearts", None, "Hearts")]
)
def test_a_trump_against_the_rules_is_refused_in_the_rules_own_words(rule, trump, said):
    round_ = LEAST["rounds"][0] | {"trump": trump, "turned": None}
    with pytest.raises(InvalidRecord, match=f"this round's rule: “{said}”"):
        Record.from_dict(LEAST | {"rules": {"trump": rule}, "rounds": [round_]})


def test_a_refusal_keeps_the_code_of_its_cause_wherever_it_arose():
    plays = [[0, "KS"], [1, "4D"], [2, "9H"]]
    with pytest.raises(InvalidRecord) as refusal:
        Record.from_dict(LEAST | {"rounds": [LEAST["rounds"][0] | {"plays": plays}]})
    assert refusal.value.code == "card_not_held"


def spoiled(data):
    """Every copy of `data` in which one value, at any depth, is something else."""
    for key in data if isinstance(data, dict) else range(len(data)):
        inner = spoiled(data[key]) if isinstance(data[key], dict | list) else ()
        for junk in (None, -1, 99, 1.0, 0.5, True, "x", [], [[]], {}, {"a": 1}, *inner):
            twin = copy.copy(data)
            twin[key] = junk
            yield twin


def test_no_wrong_type_anywhere_in_a_record_gives_any_other_error():
    for record in spoiled(
        FULL | {"rounds": FULL["rounds"][:1], "scores": None, "finished": None, "winners": None}
    ):
        with suppress(InvalidRecord):
            assert Record.from_dict(record).to_dict()["format"] == 1


def test_no_wrong_type_anywhere_in_a_position_gives_any_other_error():
    lines = (SAMPLES / "positions.jsonl").read_text().splitlines()
    for position in spoiled(Position.from_dict(json.loads(lines[1])["position"]).to_dict()):
        with suppress(InvalidPosition):
            assert Position.from_dict(position).legal
