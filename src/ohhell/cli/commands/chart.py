from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.bidding.guide import Guide
from ohhell.bidding.guide_question import GuideQuestion
from ohhell.bidding.two_card_chart import TwoCardChart
from ohhell.bidding.two_card_question import TwoCardQuestion, check_cards_and_seat
from ohhell.cli import charts
from ohhell.cli.options import JsonOption, RulesOption, TurnedOption
from ohhell.cli.output import print_json, progress_bar, say_written, write_csv
from ohhell.cli.terminal.bidding_tables import print_guide, print_two_cards
from ohhell.cli.terminal.odds_table import show_table
from ohhell.core.cards import Card
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.text.message import Message

PICTURES = (".png", ".svg", ".pdf")


def run(
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Ends in .png, .svg, .pdf or .csv."),
    ] = None,
    rules: RulesOption = "family",
    cards: charts.CardsOption = 1,
    players: charts.SizesOption = None,
    seat: charts.SeatOption = None,
    turned: TurnedOption = None,
    trump: charts.TrumpOption = None,
    bids_heard: Annotated[
        bool,
        Option("--bids-heard", help="For one table size, the lowest card that bids 1, by seat."),
    ] = False,
    guide: Annotated[
        bool, Option("--guide", help="What each card is worth, in hands of three or more.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Draw the bidding chart for one or two cards, or a guide to more."""
    if output and output.suffix.lower() not in (*PICTURES, ".csv"):
        raise OhHellError(
            Message(
                "chart_file_ending",
                "Cannot draw {path}: the name must end in .png, .svg or .pdf, "
                "or for the figures alone in .csv.",
                path=output,
            )
        )
    house_rules, sizes = Rules.load(rules), charts.table_sizes(players)
    if guide:
        if cards != 1 or bids_heard or seat is not None or turned is not None:
            raise OhHellError(
                Message(
                    "guide_is_for_every_hand",
                    "--guide is for every hand and seat. It takes --rules, --players and --trump.",
                )
            )
        _give(_fitted(GuideQuestion.of(house_rules, sizes, trump)), output, as_json)
        return
    check_cards_and_seat(cards, seat, trump)
    if bids_heard and (cards != 1 or as_json or not _is_picture(output)):
        raise OhHellError(
            Message(
                "bids_heard_is_a_picture",
                "--bids-heard draws a picture of the one-card round, as in -o bids.pdf.",
            )
        )
    if cards == 2:
        question = TwoCardQuestion.of(house_rules, sizes, seat, turned, trump)
        _give(charts.simulated(question), output, as_json)
    elif output and _is_picture(output):
        card = None if turned is None else Card(turned)
        picture = _one_card(house_rules, sizes, card, _file_type(output), bids_heard=bids_heard)
        files.write_bytes(output, picture)
        if as_json:
            show_table(house_rules, players, turned, None, as_json)
        else:
            say_written(output)
    else:
        show_table(house_rules, players, turned, output, as_json)


def _is_picture(output: Path | None) -> bool:
    return output is not None and output.suffix.lower() in PICTURES


def _file_type(output: Path) -> str:
    return output.suffix.lower().removeprefix(".")


def _one_card(
    rules: Rules, sizes: range | None, turned: Card | None, file_type: str, *, bids_heard: bool
) -> bytes:
    from ohhell.reports.charts.bids import bids_chart
    from ohhell.reports.charts.odds import one_card_page

    if not bids_heard:
        return one_card_page(rules, sizes, turned).saved_as(file_type)
    if not sizes or len(sizes) > 1:
        raise OhHellError(
            Message(
                "bids_heard_one_size",
                "--bids-heard is for one table size. Give it, as in --players 4.",
            )
        )
    return bids_chart(rules, sizes[0], turned, file_type)


def _fitted(question: GuideQuestion) -> Guide:
    remark = Message("size_by_size", "size by size")
    with progress_bar(charts.DEALING, len(question.rounds)) as advance:
        from ohhell.bidding.guide_fitting import fit_guide  # Slow, so under the bar.

        return fit_guide(question, lambda: advance(remark))


def _give(found: TwoCardChart | Guide, output: Path | None, as_json: bool) -> None:
    from ohhell.services.prints import chart_file

    if output and _is_picture(output):
        files.write_bytes(output, chart_file(found, _file_type(output)))
    elif output:
        write_csv(output, found.flat_rows())
    if as_json:
        print_json(found)
    elif output:
        say_written(output)
    elif isinstance(found, Guide):
        print_guide(found)
    else:
        print_two_cards(found)
