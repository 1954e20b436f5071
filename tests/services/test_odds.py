import pytest
from pydantic import TypeAdapter

from ohhell import Rules, one_card_odds
from ohhell.formats.encoding import plain
from ohhell.odds.question import Question
from ohhell.services import odds
from ohhell.text.message import Message


@pytest.mark.parametrize("scores", [None, [100, 105, 80]])
def test_the_served_odds_are_the_librarys_and_fit_their_schema(scores):
    asked = {"card": "5D", "players": 3, "rules": Rules(hook=True), "seat": 2, "scores": scores}
    served = odds.odds(Question(**dict.fromkeys(Question._fields) | asked))
    released = one_card_odds(**asked).to_dict()
    assert {type(each) for each in (served["reason"], *served["notes"])} == {Message}
    assert {type(each) for each in (released["reason"], *released["notes"])} == {str}
    assert TypeAdapter(odds.OddsAnswer).validate_python(plain(served), strict=True) == released


def test_the_reason_can_leave_out_a_bid_that_is_shown_apart():
    asked = {"card": "5D", "players": 3, "rules": Rules(), "seat": 0}
    question = Question(**dict.fromkeys(Question._fields) | asked)
    whole, apart = odds.odds(question), odds.odds(question, bid_apart=True)
    assert str(whole["reason"]) == f"Bid {whole['bid']}: {apart['reason']}"
