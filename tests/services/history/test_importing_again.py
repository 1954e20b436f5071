"""A family goes on with its file, and brings it in again."""

import json
from copy import deepcopy

from tests.sheets.made_up.files import as_csv, as_xlsx
from tests.sheets.support import edited, rows_of
from tests.support import SAMPLES, ohhell, refusal
from tests.support.history import sql

LAST_WEEK, FINISHED = rows_of("unfinished.csv"), rows_of("bid-and-tricks.csv")
TONIGHT = rows_of("hard/dash-for-zero.csv")
UNHEADED = b"Cards,Ann,,Ben,\n1,1,0,0,1\n2,1,2,1,0\n"


def stored(server):
    return {game["id"]: (game["players"], game["scores"]) for game in server.read()["games"]}


def undo(server):
    server.owners("DELETE", f"/imports/{server.read('/imports')['latest']['id']}")


def test_a_finished_game_keeps_its_id_and_tonights_is_added(server):
    server.bring_in(as_xlsx(LAST_WEEK))
    (game_id,) = stored(server)
    workbook = as_xlsx(FINISHED, TONIGHT)
    assert [game["standing"] for game in server.preview(workbook)["games"]] == ["changed", "new"]
    server.bring_in(workbook)
    assert (len(stored(server)), stored(server)[game_id][1]) == (2, [66, 45, 45])
    assert server.preview(workbook)["tally"] == {"same": 2}


def test_a_corrected_name_or_cell_changes_the_game_that_is_stored(server):
    server.bring_in(as_csv(rows_of("miscounted.csv")))
    (game_id,) = stored(server)
    renamed = [[cell.replace("Cy", "Cyrus") for cell in row] for row in FINISHED]
    assert server.bring_in(as_csv(FINISHED))["changed"] == 1
    assert server.bring_in(as_csv(renamed))["changed"] == 1
    assert stored(server) == {game_id: (["Ann", "Björn", "Cyrus"], [66, 45, 45])}


def test_an_older_copy_does_not_undo_a_game(server):
    server.bring_in(as_csv(FINISHED))
    before = stored(server)
    assert server.bring_in(as_csv(LAST_WEEK))["different"] == 1
    assert stored(server) == before


def test_a_game_that_is_on_the_pad_is_not_changed_unasked(server):
    (game,) = server.bring_in(as_csv(LAST_WEEK))["games"]
    server.owners("POST", f"/games/{game['id']}/pad")
    assert server.bring_in(as_csv(FINISHED))["different"] == 1


def test_the_same_numbers_on_another_day_or_with_other_people_are_another_game(server):
    for day in (14, 15):
        server.bring_in(as_csv([[f"{day} March 2026"], *TONIGHT]))
    server.bring_in(b"14 March 2026\n" + (SAMPLES / "sheets/hard/cyrillic.csv").read_bytes())
    assert len(stored(server)) == 3


def test_imports_are_undone_from_the_latest_back(server):
    server.bring_in(as_xlsx(LAST_WEEK), "first.xlsx")
    before, first = stored(server), server.read("/imports")["latest"]
    server.bring_in(as_xlsx(FINISHED, TONIGHT))
    after = stored(server)
    too_soon = server.request("DELETE", f"/api/history/imports/{first['id']}", headers=server.owner)
    assert too_soon.json()["code"] == "not_latest_import"
    undo(server)
    assert (stored(server), server.read("/imports")["latest"]) == (before, first)
    server.bring_in(as_xlsx(FINISHED, TONIGHT))
    assert stored(server) == after
    undo(server)
    undo(server)
    assert (stored(server), server.read("/imports")) == ({}, {"latest": None})


def test_a_name_like_a_known_one_is_offered_unless_they_sat_together(server):
    server.bring_in(as_csv(FINISHED))
    rows = deepcopy(TONIGHT)
    rows[0] = [
        cell.replace("Nora", "Bjorn").replace("Idris", "Anna").replace("Wen", "Ann")
        for cell in rows[0]
    ]
    assert server.preview(as_csv(rows))["look_alikes"] == [{"name": "Bjorn", "known": "Björn"}]


def test_the_preview_says_what_each_row_and_column_was_taken_for(server):
    grid = server.preview(as_csv([["Easter"], *rows_of("paper.csv"), ["Total", "", 66]]))["grid"]
    columns = [(each["role"], each["player"]) for each in grid["columns"]]
    assert columns[:4] == [("cards", None), ("bid", "Ann"), ("total", "Ann"), ("bid", "Björn")]
    roles = [each["role"] for each in grid["rows"]]
    assert roles == [None, "heading", "heading", *["scores"] * 7, "check"]


def test_a_file_that_is_not_understood_has_a_preview_with_the_cause(server):
    found = server.preview(b"eggs,milk\n6,2\n")
    assert "no score sheet" in found["refusal"]
    assert [row["texts"] for row in found["grid"]["rows"]] == [["eggs", "milk"], ["6", "2"]]
    assert "PDF" in server.preview(b"%PDF-1.7")["refusal"]


def test_choices_are_remembered_for_the_next_file_of_that_shape(server):
    (question,) = server.preview(UNHEADED)["not_read"]
    server.bring_in(UNHEADED, choices=json.dumps(question["answers"][1]["choices"]))
    found = server.preview(b"Week two\n" + UNHEADED + b"3,0,1,3,2\n")
    assert (found["remembered"], found["refusal"]) == (True, None)
    assert not server.preview(as_csv(FINISHED))["remembered"]


def test_a_fixed_cell_is_fixed_again_only_while_its_row_is_the_same(server):
    rows, fix = edited("paper.csv", C9="lots"), {"tab": 0, "row": 8, "column": 2, "text": "66"}
    server.bring_in(as_csv(rows), choices=json.dumps({"cells": [fix]}))
    server.bring_in(as_csv(edited("paper.csv", C9="67")), choices="{}")
    assert server.preview(as_csv([*rows, [], *rows]))["choices"]["cells"] == [fix]
    assert server.preview(as_csv(edited("paper.csv", C9="67")))["choices"]["cells"] == []


def test_choices_and_imports_as_they_were_first_stored_are_still_used(server):
    kept = json.loads((SAMPLES / "import-settings-1.json").read_text(encoding="utf-8"))
    for name, value in kept.items():
        sql(server.folder, "INSERT INTO settings VALUES (?, ?)", name, json.dumps(value))
    found = server.preview(UNHEADED)
    assert (found["remembered"], found["shown"]["players"]) == (True, ["Anna", "Ben"])
    assert server.read("/imports")["latest"]["name"] == "games.csv"


def test_a_game_may_be_left_out(server):
    workbook = as_xlsx(FINISHED, TONIGHT)
    key = server.preview(workbook)["games"][0]["key"]
    server.bring_in(workbook, choices=json.dumps({"left_out": [key]}))
    assert server.names() == [["Nora", "Idris", "Wen"]]
    assert server.preview(workbook)["tally"] == {"same": 1}


def test_a_scoring_is_remembered_only_for_sheets_that_show_none(server):
    for rows in (FINISHED, TONIGHT):
        server.bring_in(as_csv(rows), choices='{"scoring": "wizard"}')
    scorings = [server.preview(as_csv(rows))["choices"]["scoring"] for rows in (FINISHED, TONIGHT)]
    assert scorings == ["wizard", None]


def test_choices_are_remembered_for_a_file_with_no_headings(server):
    columns = [
        {"tab": 0, "at": at, "role": "points", "player": name} for at, name in enumerate("AB")
    ]
    server.bring_in(b"11,0\n0,12\n", choices=json.dumps({"columns": columns}))
    assert server.preview(b"10,3\n1,14\n5,5\n")["shown"]["players"] == ["A", "B"]


def test_games_of_points_count_for_wins_and_ratings(server):
    server.bring_in((SAMPLES / "sheets/hard/points-only.xlsx").read_bytes())
    players = {each["name"]: each for each in server.read("/stats")["players"]}
    assert [players[name]["wins"] for name in "MJR"] == [1, 0, 1]
    assert players["R"]["rating"] > players["J"]["rating"]


def test_the_terminal_names_the_option_that_answers_and_remembers_it(tmp_path):
    (file := tmp_path / "a.csv").write_bytes(UNHEADED)
    assert "Add --column B=bid or --column C=bid." in " ".join(refusal("import", file).split())
    assert "added 1" in ohhell("import", file, "--column", "C=bid").stdout
    assert "The same: 1." in ohhell("import", file, "--dry-run").stdout
    assert "It is undone." in ohhell("import", "--undo").stdout
    assert "no import to undo" in refusal("import", "--undo")


def test_the_terminal_takes_pasted_cells_with_their_dates_and_encoding():
    header, *rows = rows_of("long.csv")
    cells = as_csv([header, *(["03/04/2026", *row[1:]] for row in rows)], "\t").decode()
    options = "--dates", "month-first", "--encoding", "utf-8", "--dry-run", "--json"
    (game,) = json.loads(ohhell("import", "-", *options, typed=cells).stdout)["games"]
    assert game["date"] == "2026-03-04"
