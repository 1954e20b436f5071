"""Names in a file that may be other spellings of somebody's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from ohhell.core.names import name_key
from ohhell.services.history.preview_views import LookAlike
from ohhell.sheets.values import unaccented

_MOST_NAMES = 60


def look_alikes(tables: Sequence[Sequence[str]], known: Iterable[str]) -> list[LookAlike]:
    """Of someone who is `known`, or who is oftener in the file. Two at one table are two."""
    spelt = {name_key(name): name for names in reversed(tables) for name in names}
    keyed = [set(map(name_key, names)) for names in set(map(tuple, tables))]
    counts = Counter(name_key(name) for names in tables for name in names)
    people = {name_key(name): name for name in known}
    found = []
    for key, _ in counts.most_common(_MOST_NAMES):
        if key in people:
            continue
        together = set().union(*(table for table in keyed if key in table))
        others = (name for other, name in people.items() if other not in together)
        if alike := next((name for name in others if _are_alike(spelt[key], name)), None):
            found.append(LookAlike(spelt[key], alike))
        else:
            people[key] = spelt[key]
    return found


def _are_alike(one: str, other: str) -> bool:
    short, long = sorted((unaccented(one), unaccented(other)), key=len)
    if len(short) < 3:
        return short == long
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= 0.8
