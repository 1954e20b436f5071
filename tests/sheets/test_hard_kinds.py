"""The kinds of sheet that a layout's first guess would refuse or misread."""

import codecs
import csv
import json

import pytest

from ohhell.core.rules.streak import ROMANIAN
from ohhell.sheets import write_games
from ohhell.sheets.files.opening import open_file
from tests.sheets.made_up.files import as_csv, as_ods
from tests.sheets.support import SHEETS, edited, games, one, refusal, rows_of, totals, warnings

HARD = SHEETS / "hard"
EXPECTED = json.loads((HARD / "expected.json").read_text(encoding="utf-8"))
NORAS = {"Nora": 77, "Idris": 82, "Wen": 46}


def sample(name):
    return (HARD / name).read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_each_gives_its_totals_with_no_help(name):
    assert totals(sample(name)) == EXPECTED[name]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_each_is_exported_and_comes_back_the_same(ending):
    records = [game.record for name in EXPECTED for game in games(sample(name))]
    again = games(write_games(records, ending))
    assert [(game.record, game.warnings) for game in again] == [(each, ()) for each in records]


@pytest.mark.parametrize("name", ["dealer-from-zero.csv", "number-beside-name.csv"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_dealers_number_counts_as_the_players_own_do(name, first):
    header, *rows = rows_of(f"hard/{name}")
    numbered = [
        at
        for at, word in enumerate(header)
        if word.lower().startswith(("dealer", "seat", "player_no"))
    ]
    rows = [[int(c) + first if at in numbered else c for at, c in enumerate(row)] for row in rows]
    sheet = games([header, *rows])[0].record.sheet
    dealers = [sheet.players[line.seats[line.dealer]] for line in sheet.lines]
    assert dealers == ["Odile", "Bram", "Kofi"] * 2


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ("Ирина", "Глеб")),
        ("cp1251", ("ИРИНА", "ТИМУР")),
        ("cp1253", ("Νίκος", "Μαρία")),
        ("cp1250", ("Mădălina", "Ionuţ")),
        ("cp1250", ("Łukasz", "Michał")),
        ("cp850", ("Jürgen", "Günther")),
    ],
)
def test_another_code_page_is_read_and_its_guess_is_told(encoding, names):
    found = one(
        as_csv([["Cards", *names], [1, "1/1", "1/0"], [2, "2/1", "1/1"]], encoding=encoding)
    )
    assert found.record.sheet.players == names
    told = str(found.warnings[0]).removeprefix("The encoding is taken to be ").partition(".")[0]
    assert codecs.lookup(told).name == encoding


def test_a_hidden_tab_is_passed_over_with_a_warning():
    for name in ("hard/hidden-tab.xlsx", "hidden-tab.xls", "hidden-tab.ods"):
        data = (SHEETS / name).read_bytes()
        assert totals(data) == [NORAS]
        assert warnings(data) == ("The hidden tab 'old copy' is passed over.",)
        assert len(games(data, hidden_tabs=True)) == 2


def test_an_old_workbook_whose_parts_form_a_ring_is_refused():
    data = bytearray((SHEETS / "hidden-tab.xls").read_bytes())
    chains = 512 * (1 + int.from_bytes(data[60:64], "little"))
    data[chains : chains + 512] = bytes(512)  # Every small part now leads to the first.
    assert "damaged" in refusal(bytes(data))


def test_a_game_with_blanks_for_no_tricks_is_finished():
    assert one(sample("blank-for-no-tricks.csv")).record.sheet.is_over


def test_dashes_for_someone_who_sat_out_are_no_zeros():
    rows = rows_of("hard/cyrillic.csv", "cp1251")
    rows[1][7:], rows[1][5] = ["-"] * 3, "1"
    assert one(rows).record.sheet.lines[0].seats == (0, 1)


def test_a_dash_for_no_points_tells_one_scoring_from_another():
    rows = [["Cards", "Ann bid", "Ann won", "Ann points", "Ben bid", "Ben won", "Ben points"]]
    rows += [[cards, 1, 1, 11, 0, cards - 1, "-"] for cards in (2, 3, 4)]
    assert totals([*rows, [1, 1, 0, "-", 1, 1, 11]]) == [{"Ann": 33, "Ben": 11}]


def test_an_impossible_cell_is_named():
    assert warnings(sample("impossible-cell.csv"))[0] == (
        "Cell E10 has '7', where there should be tricks from 0 to 3. Wen gets -5 in round 3."
    )


@pytest.mark.parametrize("written", ["-10", "10"])
def test_a_penalty_becomes_an_adjustment_with_its_sign_or_without(written):
    rows = rows_of("hard/penalty-column.csv")
    for row in rows:
        row[8] = row[8].replace("-10", written)
    sheet = one(rows).record.sheet
    assert {each.points for line in sheet.lines for each in line.adjustments} == {-10}
    assert totals(rows) == EXPECTED["penalty-column.csv"]


def test_a_streak_becomes_a_rule():
    streak = one(sample("streak-bonus.csv")).record.sheet.rules.streak
    assert (streak.length, streak.made, streak.from_cards) == (ROMANIAN.length, 10, 2)


def test_games_of_points_have_winners_and_ids_of_their_own():
    first, second = (each.record for each in games(sample("points-only.xlsx")))
    assert (first.sheet.winners, second.sheet.winners) == ((0,), (2,))
    assert first.id != second.id
    assert {bid for line in first.sheet.lines for bid in line.bids} == {None}


def test_a_row_for_each_game_gives_its_final_scores():
    rows = [["Game", "Date", "Ann", "Ben"], [1, "2026-03-14", 120, 95], [2, "2026-03-21", 88, 131]]
    assert totals(rows) == [{"Ann": 120, "Ben": 95}, {"Ann": 88, "Ben": 131}]


def test_a_tab_that_sums_up_the_others_adds_no_games():
    summary = [["Game", "Nora", "Idris", "Wen"], [1, 77, 82, 46], [2, 77, 82, 46]]
    found = games(as_ods(rows_of("hard/dash-for-zero.csv"), summary))
    assert len(found) == 1
    assert "may only sum up" in str(found[0].warnings[0])


@pytest.mark.parametrize(
    "shown",
    ["{d:02}-{month}", "{month}-{d:02}", "{m}/{d}/2026", "{d}.{m}.2026", "{d} {month} 2026"],
)
def test_dates_for_bids_are_undone_however_a_csv_shows_them(shown):
    def as_shown(text):
        if not text.startswith("2026"):
            return text
        month, day = int(text[5:7]), int(text[8:10])
        return shown.format(d=day, m=month, month=("Jan", "Feb", "Mar")[month - 1])

    (grid,) = open_file(sample("typed-as-dates.xlsx"), "").grids
    assert totals([list(map(as_shown, row.texts)) for row in grid.rows]) == [NORAS]


def test_rounds_may_be_called_games():
    rows = rows_of("paper.csv")
    rows[0][0] = "Game"
    assert one(rows).record.sheet.totals == one(rows_of("paper.csv")).record.sheet.totals


def test_each_name_may_have_its_points_beside_it():
    rows = [["Cards", "Ann", "pts", "Ben", "pts"], [2, "1/1", 6, "0/1", 1], [3, "2/2", 7, "0/1", 1]]
    assert totals(rows) == [{"Ann": 13, "Ben": 2}]


def test_a_tally_under_the_totals_is_no_round():
    rows = [["Cards", "Ann", "Ben"], [3, 11, "●"], [2, "●", 12], [1, 5, 11], ["Sum", 16, 23]]
    assert totals([*rows, ["Misses", 1, 1]]) == [{"Ann": 16, "Ben": 23}]


def test_a_word_may_stand_for_a_miss():
    rows = [["", "Åsa", "Göran"], [3, 11, "plump"], [2, "plump", 12], [1, 5, 11], [2, 12, "plump"]]
    assert totals(as_csv([*rows, [3, 11, 5]], ";", "mac-roman")) == [{"Åsa": 39, "Göran": 28}]


def test_unknown_initials_under_the_names_are_no_players():
    header, *rows = rows_of("hard/dash-for-zero.csv")
    names = [word.split()[0] if word.endswith("bid") else "" for word in header]
    assert totals([names, ["Cartas", *["P", "H", "Lleva"] * 3], *rows]) == [NORAS]


def test_blocks_of_bids_tricks_and_scores_may_have_a_subtotal():
    rows = [["", "", "Bids", "", "Took", "", "Score"], ["Cards", "Dealer", *["Ann", "Ben"] * 3]]
    rows += [
        [cards, ("Ann", "Ben")[cards % 2], 1, 0, 1, cards - 1, 11, "-"] for cards in range(2, 9)
    ]
    rows.insert(5, ["Tea", "", "", "", "", "so far", 33, 0])
    assert totals([*rows, [1, "Ben", 1, 1, 0, 1, "-", 11]]) == [{"Ann": 77, "Ben": 11}]


def test_the_scoring_follows_from_final_totals_alone():
    found = one([*rows_of("bid-and-tricks.csv"), ["Total", 33, "", 20, "", 20]])
    assert found.record.sheet.rules.scoring.name == "five-plus"


def test_scores_under_an_unknown_word_count_only_if_a_scoring_gives_them():
    header, *rows = rows_of("long.csv")
    assert totals([[*header[:-1], "delta"], *rows]) == totals([header, *rows])
    ages = [[*header[:-1], "delta"], *([*row[:-1], 17 * at % 23] for at, row in enumerate(rows))]
    assert totals(ages) == totals(rows_of("paper.csv"))
    assert "If they are scores, say so" in warnings(ages)[0]


def test_a_forms_answers_may_come_in_any_order():
    rows = [["Your name", "Which hand?", "How many did you bid?", "How many tricks did you take?"]]
    for hand, names in enumerate((["Ann", "Ben"], ["Ben", "Ann"], ["Ann", "Ben"]), 1):
        rows += ([name, f"Hand {hand} (3 cards)", 1, 1 + (name == "Ben")] for name in names)
    assert totals(rows) == [{"Ann": 33, "Ben": 6}]


def test_a_date_with_slashes_may_be_the_whole_title():
    assert one([["25/04/2019"], *rows_of("paper.csv")]).record.date == "2019-04-25"


def test_a_question_mark_is_neither_a_zero_nor_an_absence():
    rows = rows_of("hard/dash-for-zero.csv")
    for row in rows[1:5]:
        row[4:6] = "??"
    lines = one(rows).record.sheet.lines
    assert (totals(rows), lines[1].seats, lines[1].bids[1]) == ([NORAS], (0, 1, 2), None)


def test_cards_under_an_unknown_word_are_no_player():
    rows = [["krt", "Ann", "Ben"], [4, 11, 0], [3, 0, 12], [2, 10, 11], [1, 0, 10], [2, 12, 0]]
    assert totals(rows) == [{"Ann": 33, "Ben": 33}]


def test_tables_under_one_heading_are_two_games_even_with_other_players():
    header, *rows = (
        [*row[1:-1], "Total" if at == 0 else ""] for at, row in enumerate(rows_of("long.csv"))
    )
    others = [[row[0].replace("Ann", "Di"), *row[1:]] for row in rows]
    assert [list(each) for each in totals([header, *rows, header, *others])] == [
        ["Ann", "Björn", "Cy"],
        ["Di", "Björn", "Cy"],
    ]


def test_a_slip_in_the_first_rounds_cards_does_not_lose_the_round():
    assert totals(edited("hard/dash-for-zero.csv", A2="n/a")) == [NORAS]


def test_a_row_of_units_may_lie_under_the_headings():
    header, *rows = rows_of("long.csv")
    assert totals([header, ["(text)"] * len(header), *rows]) == totals([header, *rows])


def test_the_labels_of_a_block_may_stand_anywhere_beside_other_columns():
    rows = list(csv.reader(sample("block-per-round.tsv").decode().splitlines(), delimiter="\t"))
    moved = [[*row[3:], "a note", *row[:3]] for row in rows]
    assert totals(moved) == EXPECTED["block-per-round.tsv"]


def test_games_may_share_a_list_of_players_by_their_ids():
    people = [
        {"id": f"p{at}", "name": name, "colour": name[::-1]}
        for at, name in enumerate("Ann Ben Cy".split())
    ]
    entries = [{"playerId": "p2", "bid": 1, "won": 1}, {"playerId": "p0", "bid": 1, "won": 0}]
    game = {"playerIds": ["p2", "p0"], "rounds": [{"cards": 1, "entries": entries}] * 2}
    saved = json.dumps({"players": people, "games": [game, game]}).encode()
    assert totals(saved) == [{"Cy": 22, "Ann": 0}] * 2


def test_a_game_with_a_fault_does_not_stop_the_others():
    good, bad = rows_of("paper.csv"), rows_of("paper.csv")
    for row in bad[2:]:
        row[1] = "lots"
    first, _ = games([*good, [], *bad, [], *good])
    assert str(first.warnings[0]).startswith("A game is left out. Cell B13 has 'lots'")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"a":' * 30 + b"1" + b"}" * 30, "nested too deeply"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b'{"name": "thing", "version": "1.0", "files": ["a", "b"]}', "no score sheet"),
        (b'[{"x": 1.5, "y": 2}, {"x": 3, "y": 4}, {"x": 5, "y": 9}]', "no score sheet"),
        (b"Name,Age,Height\nAnn,34,170\nBen,8,128\nCy,71,181\n", "no score sheet"),
        (b"Date,Wind,Rain\n2026-01-01,12,40\n2026-01-02,30,2\n2026-01-03,7,19\n", "no score sheet"),
        (b"Cards,Ann,Ben\n5,2,3\n6,6,0\n7,1,6\n8,4,4\n", "no score sheet"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (b'{"a": [' + b"1," * 2_000_000 + b"1]}", "over 2,000,000 values"),
    ],
    ids=range(9),
)
def test_what_is_no_score_sheet_is_told_so(data, cause):
    assert cause in refusal(data)
