import pickle

import pytest

from ohhell import InvalidRules, OhHellError
from ohhell.core import fields
from ohhell.formats.encoding import plain
from ohhell.text import quantities
from ohhell.text.languages import Language
from ohhell.text.message import Message, listed, sentences

TOOK = Message("took", "{who} took {tricks}.")


class Backwards(Language):
    def pgettext(self, context, message):
        return {"took": "{tricks} were taken by {who}."}.get(context, message)

    def npgettext(self, context, one, many, count):
        return "{count} levées" if count > 1 else "{count} levée"


def test_a_language_orders_the_places_and_chooses_the_plural():
    took = TOOK.filled(who=listed(["Ann", "Ben"]), tricks=quantities.tricks(0))
    assert str(took) == "Ann and Ben took 0 tricks."
    assert sentences(None, took).worded(Backwards()) == "0 levée were taken by Ann and Ben."


def test_somebodys_own_text_is_never_a_template():
    assert plain([TOOK.filled(who="{tricks}", tricks="{0!r}")]) == ["{tricks} took {0!r}."]


def test_a_name_with_a_stop_of_its_own_ends_its_sentence():
    beaten = Message("beaten", "You were beaten by {who}.")
    endings = [str(beaten.filled(who=who))[19:] for who in ("Tom", "Tom Jr.", "Maxi…")]
    assert endings == ["Tom.", "Tom Jr.", "Maxi…"]


def test_a_refusal_keeps_the_code_of_its_cause_in_another_process():
    with pytest.raises(InvalidRules) as refused, fields.reported_as(InvalidRules, "ours.toml"):
        raise OhHellError(Message("too_many", "That is too many."))
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.code, error.args) == ("too_many", ("ours.toml: That is too many.",))
