"""What `ohhell chart` and `ohhell postcard` share."""

from typing import Annotated

from typer import Option

from ohhell.bidding.two_card_chart import TwoCardChart
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.cli.output import progress_bar
from ohhell.odds.grid import parse_players
from ohhell.text.message import Message

CardsOption = Annotated[int, Option("--cards", metavar="1|2", help="The cards in a hand.")]
SizesOption = Annotated[
    str | None,
    Option(
        "--players",
        metavar="N|N-M",
        help="The table sizes. Give one for two cards.  [default: 2-8]",
    ),
]
SeatOption = Annotated[
    int | None,
    Option("--seat", metavar="N", help="With two cards, your seat, from 0 in bidding order."),
]
TrumpOption = Annotated[
    str | None, Option("--trump", metavar="SUIT", help="With more than one card, a suit or none.")
]

DEALING = Message("dealing_for_chart", "Playing out deals")


def table_sizes(players: str | None) -> range | None:
    return None if players is None else parse_players(players)


def simulated(question: TwoCardQuestion) -> TwoCardChart:
    remark = Message("hand_by_hand", "hand by hand")
    with progress_bar(DEALING, len(question.holdings())) as advance:
        from ohhell.bidding.two_card_simulation import simulate_chart  # Slow, so under the bar.

        return simulate_chart(question, lambda: advance(remark))
