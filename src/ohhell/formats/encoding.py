"""Views and results as JSON, in which each message is put into words."""

from collections.abc import Callable
from typing import Any

import msgspec

from ohhell.core.cards import EVERY_CARD
from ohhell.text.message import Message


class _AsText(dict[object, str]):
    """A card is a kind of text, which msgspec will not assume. Looking one up runs no Python."""

    def __missing__(self, value: Message) -> str:
        return value.worded()


_CARDS: dict[object, str] = {card: str(card) for card in EVERY_CARD}
encoded = msgspec.json.Encoder(enc_hook=_AsText(_CARDS).__getitem__).encode


def as_json(job: Callable[[], object]) -> bytes:
    """For a worker, so that its caller has only bytes to pass on."""
    return encoded(job())


def plain(value: object) -> Any:
    """As a program that read its JSON would have it: dicts, lists, text and numbers."""
    return msgspec.json.decode(encoded(value))
