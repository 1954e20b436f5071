import time

import pytest

from ohhell import Rules
from ohhell.core.errors import OhHellError
from ohhell.reports.charts.odds import one_card_page
from ohhell.reports.postcard import lob as client
from ohhell.reports.postcard.addresses import Address, parse_address
from ohhell.reports.postcard.artwork import mailable_postcard
from ohhell.reports.postcard.lob import Lob, NoAnswer, NotMailed
from ohhell.reports.postcard.outbox import Mailing
from tests.support.lob import LIVE_KEY, TEST_KEY, MockLob

FAMILY = Rules.preset("family")
ANN = Address("Ann", line1="1 Elm St", city="Erie", state="PA", zip="16501")
NIKOS = Address("Νίκος", line1="Ερμού 1", city="Αθήνα", country="GR")


@pytest.fixture(scope="module")
def sides():
    return mailable_postcard(one_card_page(FAMILY), "Hello")[:2]


@pytest.fixture(autouse=True)
def lob(monkeypatch):
    with MockLob() as mock:
        monkeypatch.setenv("LOB_BASE_URL", f"{mock.url}/v1/")
        monkeypatch.setenv("LOB_API_KEY", LIVE_KEY)
        monkeypatch.setattr(client, "PAUSES", (0, 0, 0))
        yield mock


@pytest.fixture
def mailing(tmp_path):
    def make(to=ANN, sender=None, again=False, folder="notes"):
        lob = Lob.from_environment()
        return Mailing(tmp_path / folder, lob, FAMILY, "Hello", to, sender, again=again)

    return make


def test_a_card_goes_abroad_from_the_us(lob, mailing, sides):
    assert mailing(NIKOS, ANN).send(*sides) == ("psc_1", "2030-01-08")
    (card,) = lob.cards
    assert (card["to"]["name"], card["to"]["address_country"]) == ("Νίκος", "GR")
    assert (card["from"]["address_zip"], card["front"], card["back"]) == ("16501", *sides)


@pytest.mark.parametrize(
    "typed",
    [
        {
            "company": "Card Club",
            "line1": "1 Elm St",
            "city": "Erie",
            "state": "PA",
            "zip": "16501",
        },
        {"name": "Mei", "line1": "1 Fullerton Road", "zip": "049213", "country": "SG"},
    ],
)
def test_a_company_needs_no_name_and_an_address_abroad_no_city(lob, mailing, sides, typed):
    mailing(parse_address(typed), ANN).send(*sides)
    assert set(typed.values()) <= set(lob.cards[0]["to"].values())


@pytest.mark.parametrize("mishap", ["limit", "error", "lose"])
def test_a_retry_mails_one_card(lob, mailing, sides, mishap):
    lob.mishaps = [mishap] * 2
    assert mailing().send(*sides).id == "psc_1"
    assert (len(lob.keys), len(set(lob.keys)), len(lob.cards)) == (3, 1, 1)


@pytest.mark.parametrize(
    ("mishaps", "cause"), [(["limit"] * 4, "rate limit"), (["refuse"], "deliverability")]
)
def test_a_refusal_says_that_nothing_was_mailed(lob, mailing, sides, mishaps, cause):
    lob.mishaps = list(mishaps)
    with pytest.raises(NotMailed, match=f"{cause}.*Nothing was mailed"):
        mailing().send(*sides)
    assert (len(lob.keys), lob.cards, mailing().resumed) == (len(mishaps), [], False)


def test_a_wrong_key_is_reported_but_never_shown(mailing, sides, monkeypatch):
    monkeypatch.setenv("LOB_API_KEY", "live_wrong")
    with pytest.raises(NotMailed, match="Check LOB_API_KEY") as caught:
        mailing().send(*sides)
    assert "live_wrong" not in f"{caught.value} {Lob.from_environment()}"


@pytest.mark.parametrize("how", [{}, {"again": True}, {"folder": "another computer"}])
def test_running_again_after_a_time_out_mails_one_card(lob, mailing, sides, monkeypatch, how):
    lob.mishaps = ["stall"] * 4
    with monkeypatch.context() as patch, pytest.raises(NoAnswer, match=r"timed out.*may or may"):
        patch.setattr(client, "TIMEOUT", 0.4)
        mailing().send(*sides)
    lob.mishaps = []
    assert mailing(**how).send(*sides).id == "psc_1"
    assert len(lob.cards) == 1


def test_a_refusal_after_a_lost_reply_leaves_the_card_in_doubt(lob, mailing, sides):
    lob.mishaps = ["lose", *["limit"] * 7]
    for _ in range(2):
        with pytest.raises(NoAnswer):
            mailing().send(*sides)


def test_once_lob_has_forgotten_a_card_in_doubt_it_needs_asking_for(
    lob, mailing, sides, monkeypatch
):
    lob.mishaps = ["lose"] * 4
    with pytest.raises(NoAnswer):
        mailing().send(*sides)
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    with pytest.raises(OhHellError, match=r"dashboard.*--again"):
        mailing()
    assert mailing(again=True).send(*sides).id == "psc_2"


def test_a_trial_with_a_test_key_does_not_count_as_sent(mailing, sides, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("LOB_API_KEY", TEST_KEY)
        mailing().send(*sides)
        assert mailing().already_sent == "psc_1"
    assert mailing().already_sent is None
