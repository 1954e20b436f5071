from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Option

from ohhell.bidding.two_card_question import TwoCardQuestion, check_cards_and_seat
from ohhell.cli import charts
from ohhell.cli.data import data_folder
from ohhell.cli.options import RulesOption, TurnedOption
from ohhell.core.cards import Card
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.odds.grid import usual_players
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.reports.charts.page import ChartPage


class Front(NamedTuple):
    draw: Callable[[], "ChartPage"]
    """It may take seconds, so it waits until the addresses have been read."""
    choices: list[object]
    """Empty for the usual one-card chart."""


def run(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.pdf", help="Both sides.")],
    message: Annotated[str, Option(metavar="TEXT", help="What the back says.")] = "",
    to: Annotated[
        str, Option(metavar="ADDRESS", help="Free text, or for --send a TOML file.")
    ] = "",
    sender: Annotated[str, Option("--from", metavar="ADDRESS", help="Yours, as for --to.")] = "",
    rules: RulesOption = "family",
    cards: charts.CardsOption = 1,
    players: charts.SizesOption = None,
    seat: charts.SeatOption = None,
    turned: TurnedOption = None,
    trump: charts.TrumpOption = None,
    send: Annotated[
        bool, Option("--send", help="Mail it through Lob, with the key in LOB_API_KEY.")
    ] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Send without asking.")] = False,
    again: Annotated[bool, Option("--again", help="Send a card that was sent before.")] = False,
) -> None:
    """Make a postcard of a bidding chart, to print or to have mailed."""
    from ohhell.reports.postcard.artwork import printable_postcard

    if output.suffix.lower() != ".pdf":
        raise OhHellError(
            Message(
                "postcard_file_ending",
                "Cannot write {path}: a postcard's name must end in .pdf.",
                path=output,
            )
        )
    if again and not send:
        raise OhHellError(
            Message("again_needs_send", "--again is for mailing. Add --send, or leave it out.")
        )
    house_rules = Rules.load(rules)
    check_cards_and_seat(cards, seat, trump)
    front = _front(house_rules, cards, charts.table_sizes(players), seat, turned, trump)
    if send:
        _send(output, house_rules, front, message, to, sender, ask=not yes, again=again)
        return
    addresses = _written(to), _written(sender)
    files.write_bytes(output, printable_postcard(front.draw(), message, *addresses))
    print(
        Message(
            "wrote_postcard",
            "Wrote {path}. Print it on both sides at actual size, and trim it to 6 × 4 in.",
            path=output,
        )
    )


def _front(
    rules: Rules,
    cards: int,
    sizes: range | None,
    seat: int | None,
    turned: str | None,
    trump: str | None,
) -> Front:
    from ohhell.reports.charts.odds import one_card_page
    from ohhell.reports.charts.two_cards import two_card_page
    from ohhell.reports.postcard.artwork import TABLE_SIZES

    if cards == 2:
        question = TwoCardQuestion.of(rules, sizes, seat, turned, trump)
        choices = [cards, question.players, question.seat, question.trumps]
        return Front(lambda: two_card_page(charts.simulated(question)), choices)
    if sizes and len(sizes) > TABLE_SIZES:
        raise OhHellError(
            Message(
                "too_many_sizes_for_card",
                "A postcard has room for {most} table sizes.",
                most=TABLE_SIZES,
            )
        )
    card = None if turned is None else Card(turned)
    page, shown = one_card_page(rules, sizes, card), sizes or usual_players(rules)
    is_usual = shown == usual_players(rules) and card is None
    return Front(lambda: page, [] if is_usual else [cards, list(shown), card])


def _written(given: str) -> str:
    from ohhell.reports.postcard.addresses import names_a_file, read_address

    return read_address(Path(given)).written if names_a_file(given) else given


def _send(
    output: Path,
    rules: Rules,
    front: Front,
    message: str,
    to: str,
    sender: str,
    *,
    ask: bool,
    again: bool,
) -> None:
    from ohhell.cli.terminal.mailing import mail, print_preview
    from ohhell.reports.postcard.addresses import check_mailable, names_a_file, read_address
    from ohhell.reports.postcard.artwork import mailable_postcard
    from ohhell.reports.postcard.lob import Lob
    from ohhell.reports.postcard.outbox import Mailing

    lob = Lob.from_environment()
    if not names_a_file(to) or (sender and not names_a_file(sender)):
        raise OhHellError(
            Message(
                "mailing_needs_file",
                "To mail a card, {option} must name a TOML file with name (or company), "
                'line1, city, state and zip, each on a line such as city = "Boston".',
                option="--from" if names_a_file(to) else "--to",
            )
        )
    recipient = read_address(Path(to))
    return_to = read_address(Path(sender)) if sender else None
    check_mailable(recipient, return_to)
    artwork = mailable_postcard(front.draw(), message)
    folder = data_folder() / "postcards"
    mailing = Mailing(
        folder, lob, rules, message, recipient, return_to, again=again, chart=front.choices
    )

    files.write_bytes(output, artwork.preview)
    print_preview(output, recipient, return_to)
    mail(mailing, artwork, output, is_test=lob.is_test, ask=ask)
