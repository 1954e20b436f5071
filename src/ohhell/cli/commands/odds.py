from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ohhell.cli.options import (
    BidsOption,
    JsonOption,
    RulesOption,
    ScoresOption,
    SeatOption,
    TrumpOption,
    TurnedOption,
)
from ohhell.cli.terminal.odds_answer import show_odds
from ohhell.core.cards import Card
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.odds.setting import check_turned, usual_trump
from ohhell.text.message import Message


def run(
    card: Annotated[str | None, Argument(metavar="[CARD]", help="Your card, such as 5D.")] = None,
    players: Annotated[
        str | None, Option(metavar="N", help="How many play; with --table, a range such as 2-8.")
    ] = None,
    lead: Annotated[bool, Option("--lead", help="You lead to the trick.")] = False,
    follow: Annotated[bool, Option("--follow", help="Someone else leads.")] = False,
    seat: SeatOption = None,
    bids: BidsOption = None,
    scores: ScoresOption = None,
    turned: TurnedOption = None,
    trump: TrumpOption = None,
    sees: Annotated[
        str | None,
        Option(metavar="5D,KS", help="On the forehead, the others' cards in bidding order."),
    ] = None,
    rules: RulesOption = "family",
    seed: Annotated[int, Option(metavar="N", help="For the estimate at a large table.")] = 0,
    table: Annotated[bool, Option("--table", help="The whole chart instead.")] = False,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="With --table, a CSV file to write."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The exact odds in the one-card round, and what to bid."""
    if table:
        from ohhell.cli.terminal.odds_table import show_table

        house_rules = Rules.load(rules)
        if lead or follow or any(each is not None for each in (card, seat, bids, scores, sees)):
            raise OhHellError(
                Message(
                    "table_takes_no_card",
                    "--table shows every card and seat, so it takes none, nor bids or scores.",
                )
            )
        if trump:
            house_rules = house_rules.replace(trump=trump)
            if turned and house_rules.trump != "turned":
                check_turned(Card(turned), usual_trump(house_rules))
        show_table(house_rules, players, turned, output, as_json)
        return
    if output:
        raise OhHellError(
            Message("output_needs_table", "-o writes the chart as CSV, so it goes with --table.")
        )
    show_odds(
        card=card,
        players=players,
        lead=lead,
        follow=follow,
        seat=seat,
        bids=bids,
        scores=scores,
        turned=turned,
        trump=trump,
        sees=sees,
        rules=rules,
        seed=seed,
        as_json=as_json,
    )
