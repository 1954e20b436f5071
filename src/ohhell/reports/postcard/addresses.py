"""Postal addresses with named fields, checked against what Lob requires."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.formats import files
from ohhell.formats.parsing import parse_toml
from ohhell.text.message import Message, listed, sentences
from ohhell.text.words import quoted

THE_ADDRESS = Message("the_address", "The address")
_NAME_OR_COMPANY = Message("address_name_or_company", "'name' (or 'company')")
_IF_ABROAD = Message("address_if_abroad", "Outside the US, give 'country'.")
_LOB_NAMES = {
    "name": "name",
    "company": "company",
    "line1": "address_line1",
    "line2": "address_line2",
    "city": "address_city",
    "state": "address_state",
    "zip": "address_zip",
    "country": "address_country",
}
_KEYS = {
    **{field: field for field in _LOB_NAMES},
    **{lob_name: field for field, lob_name in _LOB_NAMES.items()},
    **dict.fromkeys(("street", "address", "line_1", "address_line_1"), "line1"),
    **dict.fromkeys(("line_2", "address_line_2"), "line2"),
    **dict.fromkeys(("zip_code", "postcode", "postal_code"), "zip"),
    "province": "state",
}
_LONGEST = {"name": 40, "company": 40, "zip": 40}
_LONGEST_IN_US = {**_LONGEST, "line1": 50, "line2": 64}
_COUNTRY_CODES = {"USA": "US", "UNITED STATES": "US", "UNITED STATES OF AMERICA": "US", "UK": "GB"}


class Address(NamedTuple):
    name: str = ""
    company: str = ""
    line1: str = ""
    line2: str = ""
    city: str = ""
    state: str = ""
    zip: str = ""
    country: str = "US"

    @property
    def abroad(self) -> bool:
        return self.country != "US"

    @property
    def written(self) -> str:
        """As on an envelope."""
        town = " ".join(filter(None, (self.city, self.state, self.zip)))
        lines = (self.name, self.company, self.line1, self.line2, town, self.abroad * self.country)
        return "\n".join(filter(None, lines))

    def for_lob(self) -> dict[str, str]:
        return {_LOB_NAMES[field]: value for field, value in self._asdict().items() if value}


def names_a_file(given: str) -> bool:
    try:
        return given.strip().lower().endswith(".toml") or Path(given).is_file()
    except OSError:  # Free text can be longer than any file's name.
        return False


def read_address(path: Path) -> Address:
    text = files.read_text(path)
    with fields.reported_as(OhHellError, str(path)):
        return parse_address(parse_toml(text))


def parse_address(table: object) -> Address:
    given: dict[str, tuple[str, object]] = {}
    for key, value in fields.known_keys(table, THE_ADDRESS, _KEYS).items():
        if _KEYS[key] in given:
            raise OhHellError(
                Message(
                    "address_key_twice",
                    "The address has both {first} and {second}.",
                    first=repr(given[_KEYS[key]][0]),
                    second=repr(key),
                )
            )
        if not isinstance(value, str) or value.strip():
            given[_KEYS[key]] = key, value

    _, typed = given.pop("country", ("", "US"))
    country = fields.text(typed, Message("the_country", "The country"), 60)
    code = country.upper().replace(".", "")
    country = _COUNTRY_CODES.get(code, code if len(code) == 2 else country)
    longest = _LONGEST_IN_US if country == "US" else _LONGEST
    values = {
        field: fields.text(_as_text(field, key, value), repr(key), longest.get(field, 200))
        for field, (key, value) in given.items()
    }
    address = Address(**values, country=country)

    needed = ("line1",) if address.abroad else ("line1", "city", "state", "zip")
    lacking: list[object] = [] if address.name or address.company else [_NAME_OR_COMPANY]
    lacking += [repr(field) for field in needed if field not in values]
    if lacking:
        fault = Message(
            "address_incomplete",
            "The address is incomplete: it needs {keys}.",
            keys=listed(lacking),
        )
        raise OhHellError(
            sentences(fault, _IF_ABROAD if {"'state'", "'zip'"} & {*lacking} else None)
        )
    return address if address.abroad else _checked_for_us(address)


def check_mailable(to: Address, sender: Address | None) -> None:
    if not re.fullmatch("[A-Z]{2}", to.country):
        raise OhHellError(
            Message(
                "lob_needs_country_code",
                "Lob needs the country as its two-letter code, such as GB, not {given}.",
                given=quoted(to.country),
            )
        )
    if sender and sender.abroad:
        raise OhHellError(
            Message(
                "lob_sender_abroad", "Lob takes only a US address for the sender. Change --from."
            )
        )
    if to.abroad and not sender:
        raise OhHellError(
            Message(
                "lob_needs_sender",
                "Mail abroad needs a sender's address in the US. Add --from FILE.toml.",
            )
        )


def _as_text(field: str, key: str, value: object) -> object:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).replace("\u00a0", " ")
    if field != "zip":
        return value
    # A number cannot keep a leading zero, and only five digits show that none was dropped.
    if isinstance(value, int) and 10_000 <= value <= 99_999:
        return str(value)
    raise OhHellError(
        Message(
            "zip_needs_quotes",
            "Put '{key}' in quotation marks, with any leading zeros, as in {key} = \"02134\".",
            key=key,
        )
    )


def _checked_for_us(address: Address) -> Address:
    state = address.state.replace(".", "").upper()
    if not re.fullmatch("[A-Z]{2}", state):
        raise OhHellError(
            Message(
                "not_a_us_state",
                "A US state is two letters, such as MA, not {given}. Outside the US, give "
                "'country'.",
                given=quoted(address.state),
            )
        )
    if not (code := re.fullmatch("([0-9]{5})(?:[-– ]?([0-9]{4}))?", address.zip)):
        raise OhHellError(
            Message(
                "not_a_us_zip",
                "A US ZIP code is 5 digits, or 5+4 as in 02134-1001, not {given}. Outside the "
                "US, give 'country'.",
                given=quoted(address.zip),
            )
        )
    return address._replace(state=state, zip="-".join(filter(None, code.groups())))
