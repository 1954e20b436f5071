import io
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import SCORINGS
from ohhell.core.sheet import Adjustment, Sheet
from ohhell.formats.import_choices import ImportChoices
from ohhell.sheets import EXPORT_TYPES, read_games, write_games
from tests.support.games import any_rules, random_game

each_type = pytest.mark.parametrize("file_type", EXPORT_TYPES)


def again(records, file_type, **options):
    found = read_games(write_games(records, file_type, **options), f"games.{file_type}")
    assert not any(each.warnings for each in found)
    return [each.record for each in found]


def scored(sheet, bids, tricks, **more):
    return sheet.with_line(replace(sheet.next_line(), bids=bids, tricks=tricks, **more))


def eventful():
    """A joiner, a leaver, a penalty, overruled rounds, unknown tricks and a round in hand."""
    sheet = Sheet.blank(Rules(top=4, scoring=SCORINGS["blackout"]), ["Ann", "Ben", "Cy"], dealer=1)
    sheet = scored(sheet, (1, 0, 0), (1, 0, 0), trump="S").joined("Di", "average", seat=1)
    fine = Adjustment(2, -5, 'Reneged, and said "no"')
    sheet = scored(sheet, (1, 1, 1, 0), (1, 0, 0, 0), adjustments=(fine,) * 700, trump=None)
    sheet = scored(sheet.reseated([3, 0, 2]), (1, 1, 2), (1, None, None), written=(None, 0, 0))
    sheet = scored(sheet.rescheduled([2, 5, 1]), (0, None, None), (None,) * 3)
    return Record(sheet, id="evening", date="2026-03-14T19:30:00+01:00")


def dealt():
    game = random_game(Rules(top=2), 3, seed=1)
    return Record.of(game, id="dealt", date="2026-03-14", bots=(None, "novice", None))


@each_type
def test_a_history_comes_back_unchanged(file_type):
    blank = Record(Sheet.blank(Rules(), ["Ann", "Ben"]), id="blank")
    ended = replace(eventful(), sheet=replace(eventful().sheet, ended=True), date=None)
    records = [eventful(), blank, dealt(), ended]
    assert again(records, file_type) == records
    assert again(records[:1], file_type, single=True) == records[:1]


@settings(max_examples=25)
@given(any_rules(), st.integers(2, 5), st.integers())
def test_a_dealt_game_comes_back_under_any_rules(rules, players, seed):
    record = Record.of(random_game(rules, players, seed), id="x")
    for file_type in EXPORT_TYPES:
        assert again([record], file_type) == [record]


@each_type
def test_any_name_comes_back(file_type):
    names = ["=SUM(A1)", "'=x", "+1", "-", "@me", "007", "Total", 'A;"B",', "<r>a</r>", "_x000D_"]
    sheet = Sheet.blank(Rules(), [*names, "Bjo\u0308rn  B", "Notes"], dealer=0)
    record = Record(scored(sheet, (0,) * 12, (1, *[0] * 11)), id="names")
    assert again([record], file_type) == [record]


def test_a_name_like_a_formula_stays_text():
    record = Record(Sheet.blank(Rules(), ["=SUM(A1)", "Ben"]))
    assert b",'=SUM(A1)," in write_games([record], "csv")
    cell = openpyxl.load_workbook(io.BytesIO(write_games([record], "xlsx"))).active["E2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")


@pytest.mark.parametrize("record", [eventful(), dealt()])
def test_an_edited_trick_counts_and_makes_another_game(record):
    book, file = openpyxl.load_workbook(io.BytesIO(write_games([record], "xlsx"))), io.BytesIO()
    book.active["F4"] = took = 1 - book.active["F4"].value
    book.save(file)
    (found,) = read_games(file.getvalue(), "edited.xlsx")
    assert found.record.sheet.lines[0].tricks[0] == took
    assert found.record.id != record.id
    assert not found.record.rounds
    assert "was edited" in str(found.warnings[0])
    assert any("G4" in str(warning) for warning in found.warnings)


def test_a_chosen_scoring_applies_to_our_own_files():
    (found,) = read_games(
        write_games([dealt()], "csv"), "a.csv", choices=ImportChoices(scoring="wizard")
    )
    assert found.record.sheet.rules.scoring.name == "wizard"
    assert Record.from_dict(found.record.to_dict()) == found.record


def test_a_list_of_records_that_is_cut_short_is_refused():
    data = write_games([dealt(), dealt()], "json")
    for broken in (data[:-3], data[:-3] + b",]", data + b"]", data[:-40]):
        with pytest.raises(OhHellError, match="not JSON"):
            read_games(broken, "games.json")
