from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.cli.common import RulesOption
from ohhell.core.cards import Card
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.text.message import Message


def run(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="Ends in .png, .svg or .pdf.")
    ],
    rules: RulesOption = "family",
    players: Annotated[
        str | None, Option(metavar="N|N-M", help="The table sizes.  [default: 2-8]")
    ] = None,
    turned: Annotated[str | None, Option(metavar="CARD", help="The card turned up.")] = None,
    bids_heard: Annotated[
        bool,
        Option("--bids-heard", help="For one table size, the lowest card that bids 1, by seat."),
    ] = False,
) -> None:
    """Draw the chart of the one-card round."""
    from ohhell.odds.grid import parse_players
    from ohhell.reports.charts.bids import bids_chart
    from ohhell.reports.charts.odds import odds_chart
    from ohhell.reports.charts.picture import FILE_TYPES

    file_type = output.suffix.lower().removeprefix(".")
    if file_type not in FILE_TYPES:
        raise OhHellError(
            Message(
                "chart_file_ending",
                "Cannot draw {path}: the name must end in .png, .svg or .pdf.",
                path=output,
            )
        )
    house_rules = Rules.load(rules)
    sizes = None if players is None else parse_players(players)
    card = None if turned is None else Card(turned)
    if not bids_heard:
        picture = odds_chart(house_rules, sizes, card, file_type)
    elif sizes and len(sizes) == 1:
        picture = bids_chart(house_rules, sizes[0], card, file_type)
    else:
        raise OhHellError(
            Message(
                "bids_heard_one_size",
                "--bids-heard is for one table size. Give it, as in --players 4.",
            )
        )
    files.write_bytes(output, picture)
    print(Message("wrote_file", "Wrote {path}.", path=output))
