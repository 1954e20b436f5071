"""The shapes of requests. What they mean is checked further in, by the rules."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

RulesKeys = Annotated[
    str | dict[str, Any], Field(description="A preset's name, or the keys of a rules file.")
]


class Command(BaseModel, strict=True):
    id: str = Field(min_length=1, max_length=200, description="A repeated id changes nothing.")


class RulesQuery(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int = 4
    decks: int = Field(1, ge=1, le=2)


class NamedRules(BaseModel, strict=True):
    name: str
    rules: RulesKeys


class RulesFile(BaseModel, strict=True):
    base64: str = Field(description="The bytes of a TOML file.")


class ChartQuery(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int | None = Field(None, description="A table size that the chart must reach.")
    turned: str | None = None


class OddsQuery(BaseModel, strict=True):
    """As the options of `ohhell odds`."""

    rules: RulesKeys = "family"
    players: int
    card: str | None = None
    sees: list[str] | None = None
    lead: bool | None = None
    seat: int | None = None
    bids: list[int] | None = None
    scores: list[int] | None = None
    turned: str | None = None
    trump: str | None = None


class PostcardOrder(BaseModel, strict=True):
    rules: RulesKeys = "family"
    message: str = ""
    to: str = ""
    sender: str = ""


class Cut(BaseModel, strict=True):
    players: int = Field(ge=2, le=20)


class Merge(BaseModel, strict=True):
    spelling: str
    name: str | None


class Token(BaseModel, strict=True):
    token: str
