"""The two-card chart and the guide on paper, and the library's figures."""

import io
import re
from math import isnan
from random import Random

import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

from ohhell import (
    Game,
    OhHellError,
    Record,
    Rules,
    bot,
    chart_figure,
    guide_figure,
    review,
    review_figure,
    totals_figure,
)
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.bidding.two_card_simulation import simulate_chart
from ohhell.bots import play_out
from ohhell.reports.charts.two_cards import two_card_page
from ohhell.reports.postcard.artwork import front_picture

NAMES = ["_Ann", r"$\Ben$", "Cy"]


def words(figure):
    return [each.get_text() for each in figure.texts]


@pytest.fixture(scope="module")
def game():
    rng = Random(1)
    return play_out(Game.start(Rules(schedule=(1, 2)), NAMES, rng), [bot("novice", 1)] * 3, rng)


def test_the_postcard_shows_every_bid_and_chance_inside_its_margins():
    chart = simulate_chart(TwoCardQuestion.of(Rules(), [2], 1, trump="none"))
    picture = front_picture(two_card_page(chart)).decode()
    marks = re.findall(r'<text x="(.+?)" y="(.+?)".*?textLength="(.+?)".*?>(.*?)</text>', picture)
    shown = " ".join(mark[3] for mark in marks).replace("&gt;", ">")
    for panel in chart.panels:
        cells = [cell for row in panel.cells for cell in row if cell]
        assert " ".join(f"{c.text} {c.bid} {c.bracketed}".strip() for c in cells) in shown
    assert "Simulated: each chance is good to ±2" in shown
    for x, y, width, _ in marks:
        assert 18 <= float(x) <= 306 - 18 - float(width) and 18 <= float(y) <= 450 - 18


def test_a_chart_is_a_figure_that_a_notebook_can_draw():
    figure = chart_figure(players=3, rules="oh-heck")
    assert isinstance(figure, Figure) and figure._repr_png_().startswith(b"\x89PNG")
    assert "Oh Heck: the one-card round" in words(figure)
    two = chart_figure(2, players=2, seat=1, rules=Rules(deck=4))
    assert "2 players. You bid second. You play second." in words(two)


def test_the_guide_is_one_page_that_says_how_it_was_made():
    guide_figure(players=[3, 4], rules=Rules(top=3)).savefig(file := io.BytesIO(), format="pdf")
    (page,) = PdfReader(file).pages
    assert "Simulated" in page.extract_text() and "Each trump" in page.extract_text()


def test_the_totals_have_a_line_for_each_player(game):
    figure = totals_figure(game.sheet)
    (axes,) = figure.axes
    assert [line.get_ydata()[-1] for line in axes.lines] == list(game.sheet.totals)
    assert [each.get_text() for each in axes.get_legend().get_texts()] == NAMES
    assert figure._repr_png_()
    late = totals_figure(game.sheet.with_player("Di")).axes[0].lines[-1].get_ydata()
    assert isnan(late[0]) and late[-1] == 0


def test_a_review_shows_the_chances_the_luck_and_the_errors(game):
    found = review(Record.of(game))
    winning, points = review_figure(found).axes
    assert [line.get_ydata()[1] for line in winning.lines] == found["win"][1]
    luck, errors = ([bar.get_width() for bar in bars] for bars in points.containers)
    assert luck == [each["luck"] for each in found["players"]]
    assert errors == [-each["lost"] for each in found["players"]]


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: chart_figure(3), "1 or 2 cards, not 3"),
        (lambda: chart_figure(seat=1), "Only the two-card chart"),
        (lambda: chart_figure(2, players="four"), "whole number"),
        (lambda: totals_figure([1, 2]), "Give a Sheet"),
        (lambda: review_figure({}), "review"),
    ],
)
def test_bad_input_is_named(draw, cause):
    with pytest.raises(OhHellError, match=cause):
        draw()
