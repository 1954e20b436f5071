"""Things to print, as jobs for a worker. Only the worker loads fpdf2 and matplotlib."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.cards import Card
from ohhell.core.rules import Rules
from ohhell.services.odds import ChartScope

PAGE_SECONDS = 0.5
"""About what a page of words, or a chart, takes to draw."""
_CELL_SECONDS = 0.002  # Generous: a written cell takes about half of it, and a blank one less.


class PostcardTexts(NamedTuple):
    message: str = ""
    to: str = ""
    sender: str = ""


def sheet_seconds(rounds: int, players: int) -> float:
    return PAGE_SECONDS + _CELL_SECONDS * rounds * players


def blank_sheet(rules: Rules, players: Sequence[str], decks: int, paper: str) -> bytes:
    from ohhell.reports.prints.score_sheet import blank_sheet_pdf

    return blank_sheet_pdf(rules, players, decks, paper)


def rules_sheet(rules: Rules, players: int) -> bytes:
    from ohhell.reports.prints.rules_sheet import rules_sheet_pdf

    return rules_sheet_pdf(rules, players)


def chart(rules: Rules, players: range, turned: Card | None, file_type: str) -> bytes:
    from ohhell.reports.charts.odds import odds_chart

    return odds_chart(rules, players, turned, file_type)


def chart_pdf(rules: Rules, players: range, turned: Card | None) -> bytes:
    from ohhell.reports.charts.odds import odds_chart_pdf

    return odds_chart_pdf(rules, players, turned)


def postcard(scope: ChartScope, texts: PostcardTexts) -> bytes:
    from ohhell.reports.postcard.artwork import printable_postcard

    return printable_postcard(scope.rules, *texts, scope.players, scope.turned)


def postcard_side(scope: ChartScope, texts: PostcardTexts, side: str) -> bytes:
    from ohhell.reports.postcard.artwork import back_picture, front_picture

    return front_picture(*scope) if side == "front" else back_picture(*texts)


def qr_code(text: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", omitsize=True, light="#fff", border=3)
    return picture.getvalue()
