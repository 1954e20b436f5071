"""A call from the pages, and the kinds of answer that are not JSON."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple, get_args

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats.parsing import parse_json
from ohhell.services.statuses import UNREADABLE


@dataclass(frozen=True)
class Request:
    query: dict[str, str]
    data: bytes
    key: str
    """The same each time that it is carried out. For a `WATCH`, the watcher's number."""

    @cached_property
    def body(self) -> dict[str, Any]:
        body: dict[str, Any] = parse_json(self.data.decode() or "{}")
        return body

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(self.body.get("rules", "family"))

    @property
    def own_names(self) -> list[str]:
        return [self.body["name"], *self.body.get("formerly", [])]

    def given(self, *keys: str) -> dict[str, Any]:
        return {key: self.body[key] for key in keys if key in self.body}

    def flag(self, name: str, otherwise: bool = False) -> bool:
        return self.query[name] == "true" if name in self.query else otherwise

    def command(self, union: Any) -> Any:
        """As the class of its `type`."""
        kinds = {
            field.default: kind
            for kind in get_args(union)
            for field in fields(kind)
            if field.name == "type"
        }
        try:
            return msgspec.convert(self.body, kinds[self.body["type"]])
        except (KeyError, msgspec.ValidationError):
            raise OhHellError(UNREADABLE) from None


class File(NamedTuple):
    content: bytes
    file_type: str
    """Empty for a value that is JSON already."""
