"""People's names, and the one way in which they are compared."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted

MOST_NAMES = 50
_A_NAME = Message("a_name", "A name")

# Phones curl an apostrophe as it is typed, and word processors lengthen a hyphen.
_AS_TYPED = str.maketrans("‘’ʼ‐−–—", "'''----")


def name_key(name: str) -> str:
    """Two names are one person's if their keys are equal.

    Letter case, spacing and unseen marks make no difference, nor how an accent, an apostrophe or
    a hyphen was typed.

    >>> name_key("Zoe\\u0308  B") == name_key("zoë b") != name_key("Zoe B")
    True
    """
    if not name.isascii():
        seen = "".join(each for each in name if unicodedata.category(each) != "Cf")
        name = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
        name = name.translate(_AS_TYPED)
    return " ".join(name.casefold().split())


def first_person(name: str) -> str:
    """The id of whoever first plays under this name. Every database agrees on it, unasked.

    Ids and keys are stored, so a change to this or to `name_key` needs a migration.

    >>> first_person("Ann") == first_person("ANN") != first_person("Annie")
    True
    """
    from hashlib import sha256  # Slow to load, and a game can do without it.

    return sha256(name_key(name).encode(errors="replace")).hexdigest()[:16]


def numbered(name: str) -> Iterator[str]:
    """`Ann 2`, `Ann 3` and so on, for another of that name."""
    return (f"{name[: fields.LONGEST_NAME - 4]} {number}" for number in count(2))


def checked_names(names: Iterable[object]) -> tuple[str, ...]:
    """The players' names, if each is fit for a sheet and no two are alike."""
    with fields.reported_as(InvalidSheet):
        checked = [fields.text(name, _A_NAME) for name in names]
    if len(checked) > MOST_NAMES:
        raise InvalidSheet(
            Counted(
                "too_many_names",
                "A sheet holds {count} name at most.",
                "A sheet holds {count} names at most.",
                count=MOST_NAMES,
            )
        )
    keys = [name_key(name) for name in checked]
    for index, name in enumerate(checked):
        if keys[index] in keys[:index]:
            raise InvalidSheet(
                Message(
                    "name_taken",
                    "Two players are called {name}. Add an initial to one.",
                    name=quoted(name),
                )
            )
    return tuple(checked)


def stored_names(names: Iterable[object]) -> tuple[str, ...]:
    """As `checked_names`, for a game that may have been stored with two spellings of one name.

    Those were two people, so the second is given a number.

    >>> stored_names(["Ann  B", "Ann B"])
    ('Ann  B', 'Ann B 2')
    """
    with fields.reported_as(InvalidSheet):
        given = [fields.text(name, _A_NAME) for name in names]
    keys, apart = [name_key(name) for name in given], list(given)
    for index, name in enumerate(given[: MOST_NAMES + 1]):
        is_a_repeat = name.casefold() in (each.casefold() for each in given[:index])
        if keys[index] in keys[:index] and not is_a_repeat:
            apart[index] = next(each for each in numbered(name) if name_key(each) not in keys)
            keys[index] = name_key(apart[index])
    return checked_names(apart)
