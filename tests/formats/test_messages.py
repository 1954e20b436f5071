import json

import pytest

from ohhell import Card
from ohhell.formats import messages
from ohhell.text.message import Counted, Message, listed, sentences


@pytest.mark.parametrize("count", [1, 2])
def test_a_message_is_the_same_after_being_stored(count):
    cards = listed([Card("AS"), "KH", Message("x", "a trump")])
    said = sentences(
        Counted(
            "y", "{count} trick: {cards}.", "{count} tricks: {cards}.", count=count, cards=cards
        ),
        Message("z", "It costs {cost:.1f}, {name}.", cost=1.26, name="{Ann}"),
    )
    again = messages.read(json.loads(json.dumps(messages.written(said))))
    assert (again, str(again)) == (said, str(said))


@pytest.mark.parametrize(
    "changes",
    [
        {"template": "{absent}"},
        {"template": "{"},
        {"template": "{}"},
        {"template": "{name.upper}"},
        {"template": "{name:999999999}"},
        {"template": "{name:.1f}"},
        {"plural": "There is no count."},
        {"values": {"name": [1]}},
        {"code": None},
    ],
)
def test_what_could_not_be_worded_is_refused(changes):
    sound = {"code": "x", "template": "{name}", "values": {"name": "Ann"}}
    assert str(messages.read(sound)) == "Ann"
    with pytest.raises(ValueError, match=r"message|format string"):
        messages.read(sound | changes)
