import pytest

from ohhell import InvalidPosition, Position

POSITION = {
    "rules": "family", "players": 3, "seat": 2, "dealer": 2, "cards": 2, "trump": "S",
    "turned": "8S", "hand": ["AS", "KH"], "bids": [0, 0, 1], "plays": [[0, "5D"], [1, "9D"]],
}  # fmt: skip


def test_a_position_is_written_with_its_legal_moves_and_points():
    points = [[10, 1, 2], [0, 11, 2], [0, 1, 12]]
    assert Position.from_dict(POSITION).to_dict() == {
        **POSITION,
        "legal": ["AS", "KH"],
        "points": points,
    }


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": ["AS", "9D"]}, "nine of diamonds is there twice"),
        ({"hand": ["AS"]}, "should have 2 cards left, not 1"),
        ({"plays": [[1, "5D"], [0, "9D"]]}, "out of turn"),
        ({"plays": [[0, "5D"]]}, "turn of seat 1"),
        ({"hand": ["KD"], "plays": [[0, "5D"], [1, "9D"], [2, "AS"]]}, "must follow suit"),
        (
            {"hand": ["KH"], "plays": [[0, "5D"], [1, "9C"], [2, "2H"], [0, "2C"], [1, "AD"]]},
            "after showing no diamonds",
        ),
        ({"bids": [0, 1, 1]}, "the hook forbids"),
        ({"bids": [None, 1, None], "plays": []}, "Seat 0 has not bid yet"),
        ({"bids": [0, 0, None]}, "No card is played until"),
        ({"trump": "H"}, "its suit must be trump"),
        ({"rules": "romanian-whist"}, "stripped from the deck"),
        ({"players": 11}, "2 to 10 players"),
        ({"scores": [1, 2]}, "scores must have 3 entries"),
        ({"legal": ["AS"]}, "leaves out KH"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(changes, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.from_dict(POSITION | changes)
