"""A message as stored data. It carries its template, so that it outlives its code."""

import re
from string import Formatter
from typing import Any

from ohhell.text.message import Counted, Joined, Message

_NUMBER_FORMAT = re.compile(r"\+?z?,?(\.\d)?[dfg%]?")


def written(value: object) -> Any:
    """A message, or one of its values, as JSON holds it."""
    if isinstance(value, Joined):
        items = [written(item) for item in value.items]
        return {"code": value.code, "separator": value.template, "items": items}
    if isinstance(value, Message):
        plural = {"plural": value.plural} if isinstance(value, Counted) else {}
        values = {name: written(each) for name, each in value.values.items()}
        return {"code": value.code, "template": value.template, **plural, "values": values}
    if isinstance(value, str):
        return str.__str__(value)  # A card becomes plain text.
    if isinstance(value, int | float):
        return value
    raise TypeError(f"A {type(value).__name__} cannot be stored in a message.")


def read(stored: object) -> Message:
    """The message that `written` wrote. Whatever could not be worded is a `ValueError`."""
    match stored:
        case {"code": str(code), "separator": str(separator), "items": list(items)}:
            return Joined(code, separator, map(_value, items))
        case {"code": str(code), "template": str(template), "values": dict(given), **rest}:
            values = {name: _value(each) for name, each in given.items()}
            _check(template, values)
            match rest, values:
                case {"plural": str(plural)}, {"count": int()}:
                    _check(plural, values)
                    return Counted(code, template, plural, **values)
                case _ if not rest:
                    return Message(code, template, **values)
    raise ValueError("It is not a stored message.")


def _value(stored: object) -> Any:
    return stored if isinstance(stored, str | int | float) else read(stored)


def _check(template: str, values: dict[str, Any]) -> None:
    """A backup may come from anywhere, and `format` would follow `{a.b}` or pad to any width."""
    for _, name, style, conversion in Formatter().parse(template):
        if name is None:
            continue
        if not name.isidentifier() or name not in values or conversion:
            raise ValueError("A stored message has a place that it cannot fill.")
        if style and not (_NUMBER_FORMAT.fullmatch(style) and _takes(style, values[name])):
            raise ValueError("A stored message has a format that does not suit its value.")


def _takes(style: str, value: object) -> bool:
    return isinstance(value, int | float) and bool(format(value, style))
