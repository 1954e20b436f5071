"""JSON as a flat list of values, each with the path that leads to it."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.formats.parsing import parse_json
from ohhell.sheets.layouts.headings import hinted_role, role
from ohhell.sheets.values import round_or_cards
from ohhell.text.message import Message

DEEPEST = 20
MOST_VALUES = 2_000_000

Index = int | str
"""A place in a list, or a key that is data: a name, an id or a round's number."""
Path = tuple[str | None, ...]
"""The keys on the way to a value, with None for each index."""


class Leaf(NamedTuple):
    path: Path
    indices: tuple[Index, ...]
    text: str


def leaves_of(text: str) -> list[Leaf]:
    if text.count(",") >= MOST_VALUES:
        raise InvalidSheet(
            Message("too_many_values", "The JSON has over {most:,} values.", most=MOST_VALUES)
        )
    return list(_under(parse_json(text), (), ()))


def _under(node: object, path: Path, indices: tuple[Index, ...]) -> Iterator[Leaf]:
    if len(path) > DEEPEST:
        raise InvalidSheet(
            Message(
                "sheet_too_deep",
                "The JSON is nested too deeply: the limit is {most} levels.",
                most=DEEPEST,
            )
        )
    if isinstance(node, list):
        path = _longer(path, None)
        for index, each in enumerate(node):
            yield from _under(each, path, (*indices, index))
    elif isinstance(node, dict):
        data = _keys_that_are_data(tuple(node), tuple(map(_kind, node.values())))
        for key, each in node.items():
            if key in data:
                yield from _under(each, _longer(path, None), (*indices, _text(key)))
            else:
                yield from _under(each, _longer(path, key), indices)
    elif node is not None:
        yield Leaf(path, indices, _text(node))


@lru_cache(maxsize=4096)
def _longer(path: Path, key: str | None) -> Path:
    """One tuple for all the values that share it."""
    return (*path, key and _text(key))


def _text(value: object) -> str:
    return str(value)[:200].encode(errors="replace").decode().replace("\0", "").strip()


def is_id(key: str) -> bool:
    key = key.strip("_")
    return key.lower() in ("id", "uid", "uuid", "key") or key.endswith(("Id", "ID", "_id"))


def _kind(value: object) -> object:
    if isinstance(value, dict):
        return next(iter(value), None) if _has_fields(tuple(value)) else dict
    return None if value is None else int if type(value) is float else type(value)


@lru_cache(maxsize=4096)
def _has_fields(keys: tuple[str, ...]) -> bool:
    return any(map(role, keys))


@lru_cache(maxsize=4096)
def _keys_that_are_data(keys: tuple[str, ...], kinds: tuple[object, ...]) -> frozenset[str]:
    """Those that are no heading, and whose values are alike."""
    odd = [
        (key, kind)
        for key, kind in zip(keys, kinds, strict=True)
        if not (role(key) or is_id(key)) and (any(map(str.isdigit, key)) or not hinted_role(key))
    ]
    # A player may be called Bud, but keys in lower case are fields if any of them is a heading.
    needed = len(keys) / 2 if all(key[:1].isupper() for key in keys) else len(keys) - 1
    if odd and len(odd) > needed and len(set(kinds) - {None}) <= 1 and bool not in kinds:
        is_data = len(keys) > 1 or round_or_cards(keys[0]) is not None or keys[0][:1].isupper()
        return frozenset(keys if is_data else ())
    tables: Counter[object] = Counter(kind for _, kind in odd if isinstance(kind, str))
    return frozenset(key for key, kind in odd if tables[kind] > 1)


@lru_cache(maxsize=4096)
def heading(path: Path) -> str:
    """The last key, with the one before it if that says more."""
    *before, last = [key for key in path if key is not None] or [""]
    is_inside = len(path) > 1 and path[-1] is not None and path[-2] is not None
    if before and is_inside and hinted_role(last) in (None, "player", "round"):
        return f"{before[-1]} {last}"
    return last
