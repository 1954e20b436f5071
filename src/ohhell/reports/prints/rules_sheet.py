"""The family's own rules, on one page."""

from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.reports import lettering
from ohhell.reports.canvas import drawing
from ohhell.reports.prints.booklet import MARGIN, Booklet

SIZES = (18, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4)
LEADING = 1.4
AIM = "Everyone plays one card to each trick. Say how many you will take, and take just that many."


def rules_sheet_pdf(rules: Rules, players: int, paper: str = "a4") -> bytes:
    with drawing():
        title = f"{lettering.legible(rules.game_name)}: our rules"
        booklet = Booklet(paper, False, title, f"For {players} players. {AIM}")
        for size in SIZES:
            lines = [
                line
                for heading, words in explain(rules, players).items()
                for line in (
                    (str(heading), True),
                    *_set(str(words), size, booklet.across),
                    ("", False),
                )
            ]
            if (len(lines) + 1) * size * LEADING <= booklet.room:
                break
        for words, bold in lines:
            booklet.y += size * LEADING
            booklet.page.text(MARGIN, booklet.y, words, size, bold=bold)
        return booklet.pdf()


def _set(words: str, size: float, across: float) -> list[tuple[str, bool]]:
    return [(line, False) for line in lettering.wrap(lettering.legible(words), size, across)]
