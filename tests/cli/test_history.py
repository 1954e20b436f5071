import json

import pytest
from pypdf import PdfReader

from tests.support import SAMPLES, ohhell, refusal

SHEETS = SAMPLES / "sheets"


def history(*options, **environment):
    return json.loads(ohhell("history", "--json", *options, **environment).stdout)


def test_a_dry_run_saves_nothing_and_importing_twice_adds_nothing():
    read = json.loads(ohhell("import", SHEETS / "miscounted.csv", "--dry-run", "--json").stdout)
    assert (read["games"][0]["scores"], "4" in read["warnings"][0], history()) == (
        [66, 45, 54],
        True,
        [],
    )
    assert "added 1" in ohhell("import", SHEETS / "paper.csv").stdout
    assert "added 0" in ohhell("import", SHEETS / "paper.csv").stdout


def test_one_bad_file_stops_them_all(tmp_path):
    (tmp_path / "shopping.csv").write_text("eggs,milk\n6,2\n")
    message = refusal("import", SHEETS / "paper.csv", tmp_path / "shopping.csv")
    assert message.count("shopping.csv") == 1
    assert history() == []


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_the_history_is_exported_and_comes_back_unchanged(tmp_path, ending):
    ohhell(
        "import",
        SHEETS / "unfinished.csv",
        SAMPLES / "record-format-1.json",
        "--rename",
        "Cy==SUM(A1)",
    )
    ohhell("export", "-o", tmp_path / f"all.{ending}")
    ohhell("import", tmp_path / f"all.{ending}", "--data", tmp_path / "other")
    assert history("--data", tmp_path / "other") == history()
    assert history("--no-bots")[0]["players"] == ["Ann", "Björn", "=SUM(A1)"]


def test_a_game_is_printed_deleted_and_restored(tmp_path):
    ohhell("import", SHEETS / "paper.csv")
    (game,) = history()
    ohhell("export", "-o", tmp_path / "game.pdf", "--game", game["id"])
    assert "Björn" in PdfReader(tmp_path / "game.pdf").pages[0].extract_text()
    assert history("--delete", game["id"]) == []
    assert history("--restore", game["id"]) == [game]


def test_two_spellings_are_merged_and_parted():
    def games_of():
        return {
            each["name"]: each["games"]
            for each in json.loads(ohhell("stats", "--json").stdout)["players"]
        }

    ohhell("import", SHEETS / "paper.csv")
    ohhell("import", SHEETS / "long.csv", "--rename", "Björn=Bjorn")
    assert "Nobody" in ohhell("history", "--merge", "Bjoern=Björn").stderr
    assert not ohhell("history", "--merge", "Bjorn=Björn").stderr
    assert games_of() == {"Ann": 2, "Björn": 2, "Cy": 2}
    ohhell("history", "--merge", "Bjorn=")
    assert games_of()["Bjorn"] == 1
