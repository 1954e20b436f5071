"""Sheets after a phone, a form or a tidy hand has been at them."""

import csv
import io

import pytest

from ohhell import Record
from ohhell.core.errors import OhHellError
from ohhell.sheets import read_games, write_games
from tests.sheets.made_up.files import as_csv
from tests.support.history import won_by_the_first

GAME = Record.from_dict(won_by_the_first("ours", "Ann", "Ben"))
EVENING = ["2026-03-14 23:40", "2026-03-14 23:55", "2026-03-15 00:10"]
NEXT_EVENING = ["2026-03-15 20:00", "2026-03-15 20:10", "2026-03-15 20:20"]


def with_dealers_and_trumps(*rounds):
    rows = [["Cards", "Dealer", "Trump", "O'Neil bid", "O'Neil tricks", "Ben bid", "Ben tricks"]]
    rows += ([2, dealer, trump, 1, 1, 0, 1] for dealer, trump in rounds)
    (found,) = read_games(as_csv(rows), "a.csv")
    return [(line.dealer, line.trump) for line in found.record.sheet.lines], tuple(
        map(str, found.warnings)
    )


def exported_rows():
    return list(csv.reader(io.StringIO(write_games([GAME], "csv").decode("utf-8-sig"))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Björn", "BÉBÉ", "Isä"])
def test_a_short_sheet_keeps_its_accents(name, encoding):
    rows = [["Stakes: 5€"], ["Cards", name, "Bo"], [1, "1/1", "1/0"], [2, "2/1", "1/1"]]
    (found,) = read_games(as_csv(rows, encoding=encoding), "a.csv")
    assert found.record.sheet.players == (name, "Bo")


def test_dealers_and_trumps_are_read_however_they_are_typed():
    read = with_dealers_and_trumps(("O’Neil", "Hearts."), ("ben", "Ｓｐａｄｅｓ"), ("-", "?"))
    assert read == ([(0, "H"), (1, "S"), (None, "?")], ())


def test_a_dealer_or_a_trump_that_is_not_understood_is_named():
    _, warnings = with_dealers_and_trumps(("Ben", "H"), ("Gran", "Harts"), ("Gran", "C"))
    assert warnings == (
        "Cell B3 has 'Gran', which is no one player of that round. "
        "The dealer is not known in 2 rounds.",
        "Cell C3 has 'Harts', which is no suit. The trump is not known in 1 round.",
    )


@pytest.mark.parametrize("title", ["Oh\u00a0Hell score sheet", "Christmas at Gran's", ""])
def test_an_export_with_another_title_is_the_same_game(title):
    rows = exported_rows()
    rows[0][0] = title
    (found,) = read_games(as_csv(rows), "a.csv")
    assert (found.record, found.warnings) == (GAME, ())


def test_an_export_that_was_moved_says_what_it_loses():
    (found,) = read_games(as_csv([["", *row] for row in exported_rows()]), "a.csv")
    assert found.record.sheet.totals == (22, 0)
    assert "cell M2 has been moved" in str(found.warnings[0])


@pytest.mark.parametrize("before", ["```json\n", "// Our games\n"])
def test_json_with_something_before_it_is_refused_as_json(before):
    with pytest.raises(OhHellError, match=r"not JSON.*line 1"):
        read_games(before.encode() + write_games([GAME], "json"), "games.json")


def test_a_list_of_records_is_read_whatever_its_file_is_called():
    assert read_games(write_games([GAME], "json"), "games.txt")[0].record == GAME


def a_row_a_round(stamps):
    yield ["Timestamp", "Cards", "Ann bid", "Ann tricks", "Ben bid", "Ben tricks"]
    yield from ([stamp, 2, 1, 1, 0, 1] for stamp in stamps)


def a_row_a_player(stamps):
    yield ["Timestamp", "Round", "Cards", "Player", "Bid", "Tricks"]
    for at, stamp in enumerate(stamps):
        yield from ([stamp, at % 3 + 1, 2, name, bid, 1] for name, bid in (("Ann", 1), ("Ben", 0)))


@pytest.mark.parametrize("layout", [a_row_a_round, a_row_a_player])
def test_rounds_that_are_each_stamped_are_one_game_past_midnight(layout):
    games = [each.record for each in read_games(as_csv(layout(EVENING + NEXT_EVENING)), "a.csv")]
    assert [(game.date, game.sheet.totals) for game in games] == [
        ("2026-03-14T23:40:00", (33, 3)),
        ("2026-03-15T20:00:00", (33, 3)),
    ]


def test_two_games_that_are_stamped_on_one_evening_are_two():
    stamps = ["2026-03-14 20:00"] * 2 + ["2026-03-14 21:00"] * 2
    assert len(read_games(as_csv(a_row_a_round(stamps)), "a.csv")) == 2
