"""The family's own rules, on one page."""

from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.reports.lettering import legible
from ohhell.reports.prints.booklet import MARGIN, Booklet
from ohhell.text.message import Counted, Message, sentences

SIZES = (18, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4)
LEADING = 1.4
AIM = Message(
    "rules_sheet_aim",
    "Everyone plays one card to each trick. Say how many you will take, and take just that many.",
)


def rules_sheet_pdf(rules: Rules, players: int, paper: str = "a4") -> bytes:
    title = Message("rules_sheet_title", "{game}: our rules", game=legible(rules.game_name))
    table = Counted("rules_sheet_for", "For {count} player.", "For {count} players.", count=players)
    booklet = Booklet(paper, False, title, sentences(table, AIM))
    paragraphs = explain(rules, players)
    for size in SIZES:
        lines = []
        for heading, words in paragraphs.items():
            wrapped = booklet.wrap(legible(words), size, booklet.across)
            lines += [(str(heading), True), *((line, False) for line in wrapped), ("", False)]
        if (len(lines) + 1) * size * LEADING <= booklet.room:
            break
    for line, bold in lines:
        booklet.y += size * LEADING
        booklet.text(MARGIN, booklet.y, line, size, bold=bold)
    return booklet.saved()
