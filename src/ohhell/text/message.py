"""What the program has to say, before it is put in a reader's language.

The code and the template must be literals, so that they can be extracted into the catalogue.
"""

from __future__ import annotations

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Literal

ENGLISH = NullTranslations()


class Message:
    """A whole sentence, or a name that stands in one. A value may be another message.

    >>> str(Message("table_full", "That table is full: it seats {most}.", most=7))
    'That table is full: it seats 7.'
    """

    # Not a dataclass, so that an encoder asks how to word it and does not spill its fields.
    __slots__ = ("code", "template", "values")

    def __init__(self, code: str, template: str, /, **values: object) -> None:
        self.code, self.template, self.values = code, template, values

    def filled(self, **values: object) -> Message:
        """For a message that was chosen from a table, before its values were known."""
        return Message(self.code, self.template, **self.values | values)

    def worded(self, language: NullTranslations = ENGLISH) -> str:
        values = {name: _worded(value, language) for name, value in self.values.items()}
        return self._template_in(language).format_map(values)

    def _template_in(self, language: NullTranslations) -> str:
        return language.pgettext(self.code, self.template)

    def __str__(self) -> str:
        return self.worded()

    def __repr__(self) -> str:
        return f"<{self.code}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.values) == (other.code, other.values)

    def __hash__(self) -> int:
        return hash(self.code)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, str]:
        """In the routes' schemas it is text, since it is worded on its way out."""
        return {"type": "str"}


class Counted(Message):
    """A message whose form depends on a number.

    >>> str(Counted("wait", "Wait {count} second.", "Wait {count} seconds.", count=2))
    'Wait 2 seconds.'
    """

    __slots__ = ("count", "plural")

    def __init__(self, code: str, one: str, many: str, /, *, count: int, **values: object) -> None:
        super().__init__(code, one, count=count, **values)
        self.plural, self.count = many, count

    def _template_in(self, language: NullTranslations) -> str:
        return language.npgettext(self.code, self.template, self.plural, self.count)


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> Message:
    """
    >>> str(listed(["Ann", "Ben", "Cy"]))
    'Ann, Ben and Cy'
    """
    *most, last = items
    if not most:
        return verbatim(last)
    first = Joined("list", ", ", most)
    if joiner == "or":
        return Message("one_or_another", "{first} or {last}", first=first, last=last)
    return Message("one_and_another", "{first} and {last}", first=first, last=last)


def sentences(*messages: Message | None) -> Message:
    """Whole sentences, one after another. Any that is None is left out."""
    return Joined("sentences", " ", filter(None, messages))


def verbatim(value: object) -> Message:
    """What reads the same in every language: a name, a number or somebody's own words."""
    return Joined("verbatim", "", [value])


class Joined(Message):
    """Items with a separator between them, which needs no translating."""

    __slots__ = ("items",)

    def __init__(self, code: str, separator: str, items: Iterable[object], /) -> None:
        self.items = tuple(items)
        super().__init__(code, separator, items=self.items)

    def worded(self, language: NullTranslations = ENGLISH) -> str:
        return self.template.join(str(_worded(item, language)) for item in self.items)


def _worded(value: object, language: NullTranslations) -> object:
    return value.worded(language) if isinstance(value, Message) else value
