"""Views and results as JSON, in which each message is put into words."""

from typing import Any

import msgspec

from ohhell.text.message import Message


def _as_text(value: Message | str) -> str:
    """A card is a kind of text, which msgspec will not assume. Anything else is refused."""
    return value.worded() if isinstance(value, Message) else str.__str__(value)


encoded = msgspec.json.Encoder(enc_hook=_as_text).encode


def plain(value: object) -> Any:
    """As a program that read its JSON would have it: dicts, lists, text and numbers."""
    return msgspec.json.decode(encoded(value))
