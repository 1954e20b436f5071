"""The two-card chart and the guide, in the terminal."""

from itertools import groupby

from ohhell.bidding.guide import AGREES, CARDS, Guide, GuideRow, GuideTerm
from ohhell.bidding.two_card_chart import TwoCardCell, TwoCardChart
from ohhell.bidding.words import value_text
from ohhell.cli.output import console
from ohhell.core.cards import rank_letters
from ohhell.odds.words import percent
from ohhell.text import quantities
from ohhell.text.message import Message, sentences

_COLOURS = ("red", "green", "blue")
_KEY = Message("two_cards_terminal_key", "Each has your bid, and your chance of making it.")


def print_two_cards(chart: TwoCardChart) -> None:
    from rich.table import Table
    from rich.text import Text

    out = console()
    out.print(str(sentences(chart.table, chart.trump, _KEY)))
    for panel in chart.panels:
        table = Table(
            "", *(str(rank_letters(each)) for each in panel.columns), box=None, padding=(0, 0, 0, 1)
        )
        for name, cells in zip(panel.rows, panel.cells, strict=True):
            texts = (Text(_cell(cell), _style(cell)) if cell else None for cell in cells)
            table.add_row(str(rank_letters(name)), *texts)
        out.print(f"\n{panel.title}", style="bold")
        out.print(str(panel.sides), table, sep="\n")
    out.print("", *map(str, chart.notes), sep="\n")


def _style(cell: TwoCardCell) -> str:
    return f"{'bold' if cell.level_with is None else 'dim'} {_COLOURS[cell.bid]}"


def _cell(cell: TwoCardCell) -> str:
    return f"{cell.bid}{cell.bracketed or ':'} {cell.text}% "


def print_guide(guide: Guide) -> None:
    from rich.table import Table

    out = console()
    out.print(*map(str, guide.steps), sep="\n")
    for (players, trumps), same_table in groupby(sorted(guide.rows, key=_table_of), _table_of):
        rows = list(same_table)
        table = Table(str(CARDS), box=None, pad_edge=False)
        for row in rows:
            table.add_column(str(row.cards), justify="right")
        for at, term in enumerate(guide.terms):
            if any(values := [value_text(row.values[at]) for row in rows]):
                table.add_row(str(_term(term, trumps)), *values)
        table.add_row(str(AGREES), *(str(percent(row.agrees)) for row in rows))
        out.print(f"\n{quantities.players(players)}", style="bold")
        out.print(table)
    out.print("", *map(str, guide.notes), sep="\n")


def _table_of(row: GuideRow) -> tuple[int, bool]:
    return row.players, row.trumps


def _term(term: GuideTerm, trumps: bool) -> Message | str:
    if term.kind == "trump":
        return Message("guide_trump_ranks", "Trump {ranks}", ranks=term.name)
    if term.kind == "side" and trumps:
        return Message("guide_other_ranks", "Other {ranks}", ranks=term.name)
    if term.kind == "side":
        return Message("guide_no_trump_ranks", "With no trump, {ranks}", ranks=term.name)
    return term.name
