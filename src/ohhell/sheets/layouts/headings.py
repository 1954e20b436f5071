"""The words that head a column. They are hints: the arithmetic works without them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ohhell.sheets.values import folded, unaccented
from ohhell.sheets.vocabulary import FILLERS, HEADINGS, PARTICLES

SCORES = "total", "points"
EXTRAS = "penalty", "bonus"
PER_PLAYER = "bid", "tricks", "points", "total", *EXTRAS

_ROLES = {word: role for role, words in HEADINGS.items() for word in words.split()}
_INITIALS = {"b": "bid", "t": "tricks", "w": "tricks", "s": "points", "p": "points"}
_PHRASES = {"dealt by": "dealer", "who dealt": "dealer", "s a": "total"}
# Of several words, the first here decides: "tricks bid" is a bid, and "round score" is points.
_STRONGEST = (
    "notes seat penalty bonus bid total points tricks cards dealer trump date player game round"
).split()
_WORD = re.compile(r"[^\W_]+|#")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_ELIDED = re.compile(r"\b[dl]['’]|\bn°")
_MARKS = " _-:.,/()[]"


def _words(text: str) -> list[str]:
    whole = _WORD.findall(_ELIDED.sub(" ", unaccented(text)))
    known = all(word in _ROLES for word in whole)
    words = whole if known else _WORD.findall(_ELIDED.sub(" ", unaccented(_HUMP.sub(" ", text))))
    return [word for at, word in enumerate(words) if not (at and word in PARTICLES)]


def _strongest(roles: Iterable[str | None]) -> str | None:
    found = set(roles)
    if "total" in found and found & {"bid", "tricks"}:  # A round's bids, added up.
        return "notes"
    return next((each for each in _STRONGEST if each in found), None)


@lru_cache(maxsize=4096)
def role(text: str) -> str | None:
    """What a heading with no name in it stands for."""
    words = _words(text[:200])
    roles = {_ROLES.get(word) for word in words if word not in FILLERS}
    return _PHRASES.get(" ".join(words)) or (None if None in roles else _strongest(roles))


@lru_cache(maxsize=4096)
def hinted_role(text: str) -> str | None:
    """What it may stand for, going by the words in it that are known."""
    return role(text) or _strongest(map(_ROLES.get, _words(text[:200].partition("(")[0])))


def label(text: str) -> str | None:
    """A role where no name could stand, so that an initial will do."""
    return role(text) or _INITIALS.get(folded(text))


@lru_cache(maxsize=4096)
def name_and_role(text: str) -> tuple[str, str | None]:
    """`Ann's bid` and `Bid (Ann)` are Ann and a bid. `Ann` has no role, and `Bid` no name."""
    if len(text) > 100:
        return text, None
    if whole := role(text):
        return "", whole
    for name, rest in splits(text):
        if role(rest) in PER_PLAYER:
            return name, role(rest)
    return text, None


def splits(text: str) -> list[tuple[str, str]]:
    """Each way to part a heading into a name and the rest, the likeliest first."""
    cuts = [match.start() for match in re.finditer(r"[ _\-:.(/]|(?<=[a-z])(?=[A-Z])", text)]
    first = [(text[:cut].rstrip(" _-:,"), text[cut:]) for cut in cuts]
    last = [(text[cut:].strip(_MARKS), text[:cut]) for cut in reversed(cuts)]
    named = ((re.sub(r"['’][sS]$", "", name), rest.strip(_MARKS)) for name, rest in first + last)
    return [(name, rest) for name, rest in named if name]
