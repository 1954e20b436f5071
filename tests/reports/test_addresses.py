import pytest

from ohhell.core.errors import OhHellError
from ohhell.reports.postcard.addresses import Address, check_mailable, parse_address

ANN = {"name": "Ann", "line1": "1 Elm St", "city": "Erie", "state": "PA", "zip": "16501"}
HOME = Address(**ANN)
ABROAD = Address("Νίκος", line1="Ερμού 1", city="Αθήνα", country="GR")


def test_keys_may_be_lobs_own_and_in_any_case():
    typed = {"Name": "Ann", "address_line1": "1 Elm St", "CITY": " Erie ", "line2": ""}
    assert parse_address({**typed, "State": "Pa.", "Zip Code": 16501, "country": "U.S.A."}) == HOME


def test_an_address_abroad_needs_no_state_or_zip():
    typed = {"name": "Νίκος", "street": "Ερμού 1", "city": "Αθήνα", "country": "gr"}
    assert parse_address(typed) == ABROAD


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"city": " ", "zip": ""}, "needs 'city' and 'zip'"),
        ({"name": ""}, r"needs 'name' \(or 'company'\)"),
        ({"zip": 2134}, "quotation marks, with any leading zeros"),
        ({"zip": 1067, "country": "DE"}, "quotation marks"),
        ({"zip": "2134"}, "5 digits"),
        ({"state": "Penn"}, "two letters"),
        ({"name": "A" * 41}, "1 to 40"),
        ({"line1": "A" * 51}, "1 to 50"),
        ({"ctiy": "Erie"}, "Did you mean 'city'"),
        ({"street": "2 Oak St"}, "both 'line1' and 'street'"),
    ],
)
def test_a_faulty_address_is_named(change, cause):
    with pytest.raises(OhHellError, match=cause):
        parse_address(ANN | change)


@pytest.mark.parametrize(
    ("to", "sender", "cause"),
    [
        (ABROAD, None, "abroad needs a sender"),
        (HOME, ABROAD, "only a US address"),
        (ABROAD._replace(country="Greece"), HOME, "two-letter code"),
    ],
)
def test_what_lob_would_refuse_is_caught_first(to, sender, cause):
    with pytest.raises(OhHellError, match=cause):
        check_mailable(to, sender)
