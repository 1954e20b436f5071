"""The one look of every table of words and figures."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from ohhell.text.message import Message, figure


def plain_table(
    headings: Sequence[object], rows: Iterable[Sequence[object]], words: Sequence[int] = (0,)
) -> Table:
    """The columns in `words` line up on the left, and the rest are numbers. Nothing is cut off."""
    table = Table(box=None, pad_edge=False)
    for at, heading in enumerate(headings):
        table.add_column(str(heading), justify="left" if at in words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text("-" if cell is None else str(cell)) for cell in row))
    return table


def shown(number: float | None, form: str) -> Message | None:
    return None if number is None else figure(format(number, form))
