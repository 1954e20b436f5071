"""The lists that each release leaves behind, and how today's program is held to them.

A list gives each subject, such as a function or a route, its facts. A later release may add facts
and may not drop one. Those that begin with "needs" go the other way: it may only drop them.
A limit may be dropped or widened.
"""

import json
import re
from collections.abc import Mapping

from tests.support import SAMPLES

RELEASES = sorted(each.parent for each in SAMPLES.glob("*/shown.json"))
NEEDS, LIMIT = "needs ", "limit: "


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def write(path, table):
    """As JSON, with a line for each key."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def breaks(released, today):
    found = []
    for subject, facts in released.items():
        if subject not in today:
            found.append(f"{subject} is gone")
            continue
        lost, gained = set(facts) - set(today[subject]), set(today[subject]) - set(facts)
        for fact in lost:
            if fact.startswith(LIMIT):
                found += [f"{subject} has a narrower {each}" for each in _narrower(fact, gained)]
            elif not fact.startswith(NEEDS):
                found.append(f"{subject} has lost: {fact}")
        found += [f"{subject} now {fact}" for fact in gained if fact.startswith(NEEDS)]
    return sorted(found)


def _narrower(limit, facts):
    words, _, released = limit.rpartition(" ")
    sign = 1 if words.endswith("at most") else -1
    for fact in facts:
        if fact.startswith(words) and sign * int(fact.removeprefix(words)) < sign * int(released):
            yield fact


def fields(value, path=""):
    """The place of each field in a JSON value, with its type unless it is null."""
    if isinstance(value, Mapping):
        inner = (fields(each, f"{path}.{_key(key)}") for key, each in value.items())
        return {f"{path} object".strip()}.union(*inner, (f"{path}.{_key(key)}" for key in value))
    if isinstance(value, list | tuple):
        return {f"{path} list".strip()}.union(*(fields(each, f"{path}[]") for each in value))
    kinds = {"boolean": bool, "number": int | float, "text": str}
    return set([f"{path} {name}" for name, kind in kinds.items() if isinstance(value, kind)][:1])


def briefly(facts):
    """Without a field's bare name, where another fact gives its type too."""
    return sorted(facts - {fact.split()[0] for fact in facts if fact[0] in ".[" and " " in fact})


def _key(key):
    """A number or a card is data, even where it stands as a key."""
    return "*" if re.fullmatch(r"\d+|[2-9TJQKA][CDHS]", str(key)) else key


def differences(shown, today, path=""):
    """Each place where `today` lacks or changes something in `shown`. It may have more keys."""
    if isinstance(shown, dict) and isinstance(today, dict):
        for key, each in shown.items():
            if key in today:
                yield from differences(each, today[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(shown, list) and isinstance(today, list) and len(shown) == len(today):
        for at, pair in enumerate(zip(shown, today, strict=True)):
            yield from differences(*pair, f"{path}[{at}]")
    elif shown != today:
        yield f"{path} was {shown!r}, and is {today!r}"
