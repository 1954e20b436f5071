"""Mailing a postcard from the terminal: what it will cost, the question, and the receipt."""

import sys
from pathlib import Path

import typer

from ohhell.cli.terminal.asking import agrees
from ohhell.core.errors import OhHellError
from ohhell.reports.postcard.addresses import Address
from ohhell.reports.postcard.artwork import Artwork
from ohhell.reports.postcard.lob import Receipt
from ohhell.reports.postcard.outbox import Mailing
from ohhell.text.message import Message, sentences

_RESUMED = Message(
    "card_resumed", "The last try got no answer. If Lob has that card, it will not make a second."
)
_TEST_KEY = Message(
    "lob_test_key", "This is a test key: Lob checks the card, mails nothing and charges nothing."
)
_LIVE_KEY = Message(
    "lob_live_key", "This costs money: Lob prints and mails a real card, and charges your account."
)


def print_preview(path: Path, to: Address, sender: Address | None) -> None:
    print(
        Message(
            "postcard_preview",
            "The preview is in {path}. Lob adds the addresses and the postage.",
            path=path,
        )
    )
    print(Message("postcard_to", "To: {address}", address=_on_one_line(to)))
    if sender:
        print(Message("postcard_from", "From: {address}", address=_on_one_line(sender)))


def _on_one_line(address: Address) -> str:
    return ", ".join(address.written.splitlines())


def mail(mailing: Mailing, artwork: Artwork, preview: Path, *, is_test: bool, ask: bool) -> None:
    if mailing.already_sent:
        print(
            Message(
                "card_already_sent",
                "Lob already has this card, as {id}. For another, add --again.",
                id=mailing.already_sent,
            )
        )
        return
    if mailing.resumed:
        print(_RESUMED)
    print(_TEST_KEY if is_test else _LIVE_KEY)
    if ask and not _agreed(preview):
        print(Message("card_not_sent", "Nothing was sent."))
    else:
        print(_accepted(mailing.send(artwork.front, artwork.back), is_test=is_test))


def _agreed(preview: Path) -> bool:
    if sys.stdin.isatty() and sys.stdout.isatty():
        typer.launch(str(preview.resolve()))
    try:
        return agrees(Message("card_send_it", "Send it?"), default=False)
    except EOFError:
        raise OhHellError(
            Message(
                "card_unanswered", "Nobody answered, so nothing was sent. In a script, add --yes."
            )
        ) from None


def _accepted(receipt: Receipt, *, is_test: bool) -> Message:
    if is_test:
        return Message(
            "test_card_accepted",
            "Lob accepted the test card as {id}. Nothing will be mailed.",
            id=receipt.id,
        )
    accepted = Message("card_accepted", "Lob accepted the card as {id}.", id=receipt.id)
    due = Message("card_due", "It should arrive by {date}.", date=receipt.expected)
    return sentences(accepted, due if receipt.expected else None)
