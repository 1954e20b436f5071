"""What the program has to say, before it is put in a reader's language.

The code and the template must be literals, so that they can be extracted into the catalogue.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from numbers import Number
from typing import Literal, NamedTuple

from ohhell.text.languages import ENGLISH, Language, reader

FORM = re.compile(r"\|([a-z][a-z0-9_]*)=")
"""A translation may add forms, as in `roi|le=le roi`, for another to ask for by `{rank:le}`."""
_LISTS = "one_and_another", "one_or_another"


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

    def worded(self, language: Language | None = None, form: str = "") -> str:
        """By default, in the present reader's language."""
        language = language or reader.get()
        template = self._template_in(language)
        if language is not ENGLISH:
            template = self._in_form(template, language, form)
        for_all = form if self.code in _LISTS else ""
        values = {name: _Placed(value, language, for_all) for name, value in self.values.items()}
        text = template.format_map(values)
        # A value may end in a stop of its own, as "Tom Jr." does, which ends the sentence too.
        return text[:-1] if template.endswith("}.") and text.endswith(("..", "….")) else text

    def _in_form(self, translation: str, language: Language, form: str) -> str:
        usual, *others = FORM.split(translation)
        forms = dict(zip(others[::2], others[1::2], strict=True))
        if forms and form not in forms and self.code in _LISTS:
            form = _form_before(format(_Placed(self.values["last"], language, form)), forms)
        return forms.get(form, usual)

    def _template_in(self, language: Language) -> str:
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

    def _template_in(self, language: Language) -> str:
        count = self.count if language is ENGLISH else abs(self.count)
        return language.npgettext(self.code, self.template, self.plural, count)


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


def figure(english: str) -> Message:
    """A number such as `1,234.5` or `12%`, whose signs differ by language."""
    return Joined("figure", "", [english])


def dated(iso: str) -> Message:
    return Joined("dated", "", [iso])


class Joined(Message):
    """Items with a separator between them, which needs no translating."""

    __slots__ = ("items",)

    def __init__(self, code: str, separator: str, items: Iterable[object], /) -> None:
        self.items = tuple(items)
        super().__init__(code, separator, items=self.items)

    def worded(self, language: Language | None = None, form: str = "") -> str:
        language = language or reader.get()
        text = self.template.join(format(_Placed(item, language, form)) for item in self.items)
        if self.code == "dated" and text:
            return language.day(text)
        return language.figure(text) if self.code == "figure" else text


class _Placed(NamedTuple):
    """A value as its place asks for it: in a number's format, or a form. `Le` has a capital."""

    value: object
    language: Language
    form: str

    def __format__(self, asked: str) -> str:
        value, language, form = self
        if isinstance(value, Number):
            return language.figure(format(value, "" if names_a_form(asked) else asked))
        form = asked.lower() or form
        text = value.worded(language, form) if isinstance(value, Message) else format(value)
        return text[:1].upper() + text[1:] if asked[:1].isupper() else text


def _form_before(last: str, forms: Iterable[str]) -> str:
    """The form of a list that names the longest beginning of its last item, accents aside.

    It is for Spanish, whose `y` is `e` before an i. Babel's lists lack that rule.

    >>> [_form_before(name, ["before_i_hi", "before_hie"]) for name in ("Íñigo", "Hierro", "Ana")]
    ['before_i_hi', 'before_hie', '']
    """
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", last.lower()))
    fitting = {
        beginning: form
        for form in forms
        if form.startswith("before_")
        for beginning in form.split("_")[1:]
        if re.match(rf"{beginning}(?!\d)", plain)
    }
    return fitting[max(fitting, key=len)] if fitting else ""


def names_a_form(asked: str) -> bool:
    """One letter is a number's format."""
    return len(asked) > 1 and asked.isidentifier()
