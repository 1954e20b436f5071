import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from ohhell.cli.common import RulesOption, data_folder
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files


def run(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.pdf", help="Both sides.")],
    message: Annotated[str, Option(metavar="TEXT", help="What the back says.")] = "",
    to: Annotated[
        str, Option(metavar="ADDRESS", help="Free text, or for --send a TOML file.")
    ] = "",
    sender: Annotated[str, Option("--from", metavar="ADDRESS", help="Yours, as for --to.")] = "",
    rules: RulesOption = "family",
    send: Annotated[
        bool, Option("--send", help="Mail it through Lob, with the key in LOB_API_KEY.")
    ] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Send without asking.")] = False,
    again: Annotated[bool, Option("--again", help="Send a card that was sent before.")] = False,
) -> None:
    """Make a postcard of the one-card chart, to print or to have mailed."""
    from ohhell.reports.postcard.artwork import printable_postcard

    if output.suffix.lower() != ".pdf":
        raise OhHellError(f"Cannot write {output}: a postcard's name must end in .pdf.")
    if again and not send:
        raise OhHellError("--again is for mailing. Add --send, or leave it out.")
    house_rules = Rules.load(rules)
    if send:
        _send(output, house_rules, message, to, sender, ask=not yes, again=again)
        return
    card = printable_postcard(house_rules, message, _written(to), _written(sender))
    files.write_bytes(output, card)
    print(f"Wrote {output}. Print it on both sides at actual size, and trim it to 6 × 4 in.")


def _written(given: str) -> str:
    from ohhell.reports.postcard.addresses import names_a_file, read_address

    return read_address(Path(given)).written if names_a_file(given) else given


def _send(
    output: Path, rules: Rules, message: str, to: str, sender: str, *, ask: bool, again: bool
) -> None:
    from ohhell.reports.postcard.addresses import check_mailable, names_a_file, read_address
    from ohhell.reports.postcard.artwork import mailable_postcard
    from ohhell.reports.postcard.lob import Lob
    from ohhell.reports.postcard.outbox import Mailing

    lob = Lob.from_environment()
    if not names_a_file(to) or (sender and not names_a_file(sender)):
        raise OhHellError(
            f"To mail a card, {'--from' if names_a_file(to) else '--to'} must name a TOML file "
            "with name (or company), line1, city, state and zip, "
            'each on a line such as city = "Boston".'
        )
    recipient = read_address(Path(to))
    return_to = read_address(Path(sender)) if sender else None
    check_mailable(recipient, return_to)
    artwork = mailable_postcard(rules, message)
    folder = data_folder() / "postcards"
    mailing = Mailing(folder, lob, rules, message, recipient, return_to, again=again)

    files.write_bytes(output, artwork.preview)
    print(f"The preview is in {output}. Lob adds the addresses and the postage.")
    for role, address in (("To", recipient), ("From", return_to)):
        if address:
            print(f"{role}: {', '.join(address.written.splitlines())}")
    if mailing.already_sent:
        print(f"Lob already has this card, as {mailing.already_sent}. For another, add --again.")
        return
    if mailing.resumed:
        print("The last try got no answer. If Lob has that card, it will not make a second.")
    if lob.is_test:
        print("This is a test key: Lob checks the card, mails nothing and charges nothing.")
    else:
        print("This costs money: Lob prints and mails a real card, and charges your account.")
    if ask and not _agreed(output):
        print("Nothing was sent.")
        return
    receipt = mailing.send(artwork.front, artwork.back)
    if lob.is_test:
        print(f"Lob accepted the test card as {receipt.id}. Nothing will be mailed.")
    else:
        due = f" It should arrive by {receipt.expected}." if receipt.expected else ""
        print(f"Lob accepted the card as {receipt.id}.{due}")


def _agreed(preview: Path) -> bool:
    if sys.stdin.isatty() and sys.stdout.isatty():
        typer.launch(str(preview.resolve()))
    try:
        return input("Send it? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        raise OhHellError("Nobody answered, so nothing was sent. In a script, add --yes.") from None
