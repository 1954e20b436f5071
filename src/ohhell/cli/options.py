"""The options that several commands share, so that each reads the same in all of them."""

from typing import Annotated

from typer import Option

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

RulesOption = Annotated[
    str, Option("--rules", metavar="NAME|FILE", help="A preset's name, or a TOML file.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
BotsOption = Annotated[bool, Option("--bots/--no-bots", help="Count games against bots.")]
SeedOption = Annotated[int | None, Option(metavar="N", help="The same seed gives the same result.")]
FixedSeedOption = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
DatabaseOption = Annotated[
    str | None, Option(metavar="URL", help="A database other than the data folder's.")
]
PaperOption = Annotated[str, Option(metavar="a4|letter", help="For a PDF.")]
PlayersOption = Annotated[int, Option(metavar="N", help="How many play.")]
SeatOption = Annotated[int | None, Option(metavar="N", help="Your seat, from 0 in bidding order.")]
BidsOption = Annotated[str | None, Option(metavar="1,0", help="The bids so far.")]
ScoresOption = Annotated[
    str | None, Option(metavar="100,105,80", help="The totals, in bidding order.")
]
TurnedOption = Annotated[str | None, Option(metavar="CARD", help="The card turned up.")]
TrumpOption = Annotated[str | None, Option(metavar="SUIT", help="A suit, or none.")]


def numbers_in(text: str | None, option: str) -> list[int] | None:
    return None if text is None else fields.numbers(text, option)


def paper_size(text: str) -> str:
    return fields.one_of(text, "--paper", ("a4", "letter"))


def old_and_new(text: str, option: str) -> tuple[str, str]:
    old, equals, new = text.partition("=")
    if not equals:
        raise OhHellError(
            Message(
                "needs_old_and_new",
                "Write {option} as OLD=NEW, such as {option} Bjorn=Björn.",
                option=option,
            )
        )
    return old, new
