import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Argument

from ohhell.bots import LEVELS, bot
from ohhell.cli.options import SeedOption
from ohhell.cli.output import print_json
from ohhell.core.errors import OhHellError
from ohhell.core.play.position import Position
from ohhell.formats import files
from ohhell.formats.parsing import parse_json
from ohhell.text.message import Message

LONGEST_LINE = files.MEGABYTE


def run(
    level: Annotated[str, Argument(metavar="LEVEL", help=", ".join(LEVELS))],
    seed: SeedOption = None,
) -> None:
    """Speak the bot protocol. It reads a position on each line, and writes a move on each."""
    choose = bot(level, seed)
    for line in _lines():
        try:
            if len(line) > LONGEST_LINE:
                raise OhHellError(
                    Message("line_too_long", "The line is too long: the limit is 1 MB.")
                )
            print_json({"move": choose(Position.from_dict(parse_json(files.decode(line))))})
        except OhHellError as error:
            print_json({"error": str(error)})


def _lines() -> Iterator[bytes]:
    while line := sys.stdin.buffer.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_LINE)
        yield line
