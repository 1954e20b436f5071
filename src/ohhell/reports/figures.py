"""The library's matplotlib figures. None is known to pyplot, so none needs closing."""

from collections.abc import Mapping, Sequence
from math import nan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ohhell.bidding.guide_question import GuideQuestion
from ohhell.bidding.two_card_question import TwoCardQuestion, check_cards_and_seat
from ohhell.core import fields
from ohhell.core.cards import Card
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.formats.rules import as_rules
from ohhell.reports.canvas import PLAYER_COLOURS
from ohhell.reports.charts.guide import guide_page
from ohhell.reports.charts.odds import one_card_page
from ohhell.reports.charts.page import ChartPage
from ohhell.reports.charts.picture import Picture, ShownFigure, drawing
from ohhell.reports.charts.style import MARGIN
from ohhell.reports.charts.two_cards import two_card_page
from ohhell.reports.prints.sheet_grid import ROUND
from ohhell.reports.prints.totals_chart import TOTALS_HEADING, first_round
from ohhell.text.message import Message

_PLAYERS = Message("chart_players", "The players")
_WINNING = Message("figure_winning", "The chance of winning")
_LUCK_AND_ERRORS = Message("figure_luck_and_errors", "Luck and errors, in points")
_LUCK, _ERRORS = Message("figure_luck", "Luck"), Message("figure_errors", "Errors")


def chart_figure(
    cards: int = 1,
    *,
    players: int | Sequence[int] | None = None,
    rules: Rules | str = "family",
    seat: int | None = None,
    turned: str | None = None,
    trump: str | None = None,
) -> Figure:
    """The bidding chart for one card or two, as `ohhell chart` draws it.

    For one card, `players` may be several table sizes. For two it is one, `seat` counts from 0 in
    bidding order, `trump` is a suit or `"none"`, and the simulation takes some seconds.
    """
    check_cards_and_seat(cards, seat, trump)
    house_rules, sizes = as_rules(rules), _sizes(players)
    if cards == 1:
        return _figure(one_card_page(house_rules, sizes, None if turned is None else Card(turned)))
    from ohhell.bidding.two_card_simulation import simulate_chart  # It loads the engine.

    question = TwoCardQuestion.of(house_rules, sizes, seat, turned, trump)
    return _figure(two_card_page(simulate_chart(question)))


def guide_figure(
    *,
    players: int | Sequence[int] | None = None,
    rules: Rules | str = "family",
    trump: str | None = None,
) -> Figure:
    """What each card is worth in hands of three or more, as `ohhell chart --guide` draws it."""
    from ohhell.bidding.guide_fitting import fit_guide  # It loads the engine.

    return _figure(guide_page(fit_guide(GuideQuestion.of(as_rules(rules), _sizes(players), trump))))


def totals_figure(sheet: Sheet) -> Figure:
    """Each player's total after each round. A `Game` and a `Record` each have a `sheet`."""
    if not isinstance(sheet, Sheet):
        raise OhHellError(Message("figure_needs_sheet", "Give a Sheet, such as game.sheet."))
    figure = ShownFigure(figsize=(7, 4), layout="constrained")
    firsts = [first_round(sheet, player) for player in range(len(sheet.players))]
    totals = [
        [nan if at < first else row[player] for at, row in enumerate(sheet.running_totals)]
        for player, first in enumerate(firsts)
    ]
    _plot_by_round(figure.add_subplot(), TOTALS_HEADING, sheet.players, totals)
    return figure


def review_figure(review: Mapping[str, Any]) -> Figure:
    """From what `review` gave: who was winning when, and each player's luck and errors."""
    if not isinstance(review, Mapping) or not {"players", "win"} <= review.keys():
        raise OhHellError(Message("figure_needs_review", "Give what review(record) returned."))
    figure = ShownFigure(figsize=(10, 4), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    players = review["players"]
    names = [player["name"] for player in players]
    shares = [
        [nan if each is None else each for each in own] for own in zip(*review["win"], strict=True)
    ]
    _plot_by_round(left, _WINNING, names, shares)
    left.yaxis.set_major_formatter(PercentFormatter(1))

    places = range(len(players))
    luck, errors = [each["luck"] for each in players], [-each["lost"] for each in players]
    right.barh([at - 0.2 for at in places], luck, 0.4, color="#E0A92E", label=str(_LUCK))
    right.barh([at + 0.2 for at in places], errors, 0.4, color="#444444", label=str(_ERRORS))
    right.axvline(0, color="black", linewidth=0.8)
    right.set_yticks(places, names, parse_math=False)
    right.invert_yaxis()
    right.set_title(str(_LUCK_AND_ERRORS))
    right.legend(loc="upper center", bbox_to_anchor=(0.5, -0.07), ncols=2, frameon=False)
    return figure


def _plot_by_round(
    axes: Axes, title: Message, names: Sequence[str], series: Sequence[Sequence[float]]
) -> None:
    for player, (name, values) in enumerate(zip(names, series, strict=True)):
        lap, colour = divmod(player, len(PLAYER_COLOURS))
        axes.plot(values, "--" if lap else "-", color=PLAYER_COLOURS[colour], label=name)
    axes.set(title=str(title), xlabel=str(ROUND))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(axis="y", color="#DDDDDD")
    legend = axes.legend(axes.lines, names, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)  # A name may hold dollar signs.


def _figure(page: ChartPage) -> Figure:
    with drawing():
        page.draw(picture := Picture(page.width, page.height), MARGIN)
    return picture.figure


def _sizes(players: int | Sequence[int] | None) -> list[int] | None:
    if players is None:
        return None
    sizes = players if isinstance(players, range | list | tuple) else [players]
    return sorted({fields.whole(size, _PLAYERS) for size in sizes})
