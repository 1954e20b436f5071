"""What a person says about a file is one more thing that its reading must fit."""

import pytest

from ohhell.formats.encoding import plain
from ohhell.sheets.unread import Doubt
from tests.sheets.made_up.files import as_csv, as_xlsx
from tests.sheets.support import edited, games, one, refusal, rows_of, totals

PAPERS = [{"Ann": 66, "Björn": 45, "Cy": 45}]


def lines(*choices):
    """Each is a place, a role and perhaps a player, on the first tab."""
    return [
        dict(zip(("tab", "at", "role", "player"), (0, *each), strict=False)) for each in choices
    ]


def answers_to(data):
    with pytest.raises(Doubt) as doubt:
        games(data)
    return [plain(answer.choices) for answer in doubt.value.answers]


@pytest.mark.parametrize(
    "data",
    [
        b"Cards,Ann,,Ben,\n1,1,0,0,1\n2,1,2,1,0\n",
        b"Cards,Ann,Ben\n1,1/0,0/1\n2,1/2,1/0\n",
        b"Cards,1,2\nAnn,1,1\n,0,2\nBen,0,1\n,1,0\n",
    ],
)
def test_each_answer_about_the_bids_gives_its_own_game(data):
    bids = [one(data, **answer).record.sheet.lines[0].bids for answer in answers_to(data)]
    assert bids == [(1, 0), (0, 1)]


def test_each_answer_about_a_date_gives_its_own_day():
    header, *rows = rows_of("long.csv")
    rows = [header, *(["03/04/2026", *row[1:]] for row in rows)]
    days = [one(rows, **answer).record.date for answer in answers_to(rows)]
    assert days == ["2026-04-03", "2026-03-04"]


def test_columns_with_no_headings_are_given_to_players():
    roles = [(0, "cards")]
    for at, name in enumerate(("Ann", "Björn", "Cy")):
        roles += [(1 + 2 * at, "bid", name), (2 + 2 * at, "total", name)]
    assert totals(rows_of("paper.csv")[2:], columns=lines(*roles)) == PAPERS


def test_rows_with_no_headings_are_given_to_players():
    rows = [[2, 3, 4], [1, 1, 1], [1, 1, 2], [0, 1, 2], [1, 2, 2]]
    said = lines(
        (0, "cards"), (1, "bid", "A"), (2, "tricks", "A"), (3, "bid", "B"), (4, "tricks", "B")
    )
    assert totals(rows, rows=said) == [{"A": 24, "B": 15}]


def test_a_role_that_is_given_to_one_player_goes_to_all_on_every_tab():
    rows = [["Cards", "Ann", "", "Ben", ""], [1, 1, 0, 0, 1], [2, 1, 2, 1, 0]]
    found = games(as_xlsx(rows, rows), columns=lines((2, "bid")))
    assert [each.record.sheet.lines[1].bids for each in found] == [(2, 0), (2, 0)]


def test_a_column_just_after_a_players_own_may_be_given_a_role():
    rows = [["Cards", "Ann", "Day", "Ben", "Day"], [2, "1/1", 6, "0/1", 1], [3, "2/2", 7, "0/1", 1]]
    assert totals(rows, columns=lines((2, "points"))) == [{"Ann": 13, "Ben": 2}]


def test_a_row_for_each_player_needs_no_headings():
    rows = [row[1:] for row in rows_of("long.csv")[1:]]
    roles = "player ignore round cards bid tricks points".split()
    assert totals(rows, columns=lines(*enumerate(roles))) == totals(rows_of("long.csv"))


def test_a_heading_is_given_its_role_wherever_it_stands():
    rows = [["Cards", "Ann x", "Ann y", "Ben x", "Ben y"], [1, 1, 0, 0, 1], [2, 1, 2, 1, 0]]
    sheet = one(rows, headings={"Y": "bid", "x": "tricks"}).record.sheet
    assert (sheet.players, sheet.lines[1].bids) == (("Ann", "Ben"), (2, 0))
    assert "Nothing is headed 'zed'" in refusal(rows, headings={"zed": "bid"})


def test_a_chosen_column_counts_above_one_that_is_so_headed():
    header, *rows = rows_of("long.csv")
    rows = [[*header, "Nick"], *([*row, row[1][0] + "!"] for row in rows)]
    assert list(totals(rows, headings={"nick": "player"})[0]) == ["A!", "B!", "C!"]


def test_the_heading_row_may_be_chosen():
    rows = [["Kept by", "Jo", "", "Al", "", "Di"], *rows_of("paper.csv")]
    assert list(totals(rows, rows=lines((0, "heading")))[0]) == ["Jo", "Al", "Di"]


def test_a_game_begins_where_it_is_said_to():
    rows = rows_of("bid-and-tricks.csv")
    rows += rows[-7:]
    assert len(games(rows)) == 1
    assert totals(rows, rows=lines((len(rows) - 7, "start"))) == totals(rows[:-7]) * 2


def test_a_row_is_ignored_and_a_cell_is_fixed():
    rows = [*edited("paper.csv", C9="lots"), [3, 1, 90, 1, 90, 1, 90]]
    fix = {"tab": 0, "row": 8, "column": 2, "text": "66"}
    found = one(rows, rows=lines((9, "ignore")), cells=[fix])
    assert (found.record.sheet.totals, found.warnings) == ((66, 45, 45), ())


def test_scores_may_be_kept_as_they_are_written():
    rows = [*edited("paper.csv", C9="46"), ["Total", "", 46, "", 50, "", 45]]
    assert totals(rows) == PAPERS
    found = one(rows, as_written=True)
    assert (found.record.sheet.totals, found.warnings) == ((46, 50, 45), ())


def test_numbers_are_points_if_they_are_said_to_be():
    rows = [["Ann", "Ben"], [1, 2], [3, 1]]
    assert "no score sheet" in refusal(rows)
    assert totals(rows, columns=lines((0, "points"))) == [{"Ann": 4, "Ben": 3}]
    assert totals(rows, columns=lines((0, "total"))) == [{"Ann": 3, "Ben": 1}]


def test_an_encoding_may_be_chosen():
    data = as_csv([["Cards", "Ayşe", "Bo"], [1, "1/1", "1/0"]], encoding="cp1254")
    found = one(data, encoding="Windows-1254")
    assert (found.record.sheet.players, found.warnings) == (("Ayşe", "Bo"), ())
    assert "not in utf-8" in refusal(data, encoding="utf-8")
    for name in ("klingon", "base64", "punycode", "a\0"):
        assert "no encoding called" in refusal(data, encoding=name)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"dates": "soon"}, "cannot be read"),
        ({"cells": [{"tab": 0, "row": 0, "column": 10**9, "text": ""}]}, "cannot be read"),
        ({"names": {"Ann": "\ud800"}}, "cannot be read"),
        ({"left_out": ["x"] * 201}, "200 corrections at most"),
    ],
)
def test_choices_that_make_no_sense_are_refused(choices, cause):
    assert cause in refusal(rows_of("paper.csv"), **choices)
