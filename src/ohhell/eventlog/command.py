"""What every command has. The routes take these classes as they are, and make schemas of them."""

from dataclasses import MISSING, dataclass, field
from typing import Any, ClassVar, Literal

FirstTotal = int | Literal["lowest", "average"]


def described(description: str | None = None, default: Any = MISSING, **bounds: int) -> Any:
    """A field, with what its schema says of it: `ge`, `le`, `min_length` or `max_length`."""
    return field(default=default, metadata={"description": description, **bounds})


class Strict:
    """In a request for this class, "2" is no number. Yet a JSON object will do for the class."""

    __pydantic_config__: ClassVar = {"strict": True}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> Any:
        schema = handler(source)
        handler.resolve_ref_schema(schema)["strict"] = False
        return schema


@dataclass(frozen=True, kw_only=True)
class Command(Strict):
    id: str = described("A repeated id changes nothing.", min_length=1, max_length=200)
