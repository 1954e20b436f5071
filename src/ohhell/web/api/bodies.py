"""What the requests of several routes share. What they mean is checked further in."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

RulesKeys = Annotated[
    str | dict[str, Any], Field(description="A preset's name, or the keys of a rules file.")
]


class Merge(BaseModel, strict=True):
    spelling: str
    name: str | None


class Token(BaseModel, strict=True):
    token: str
