"""No shell stands between these tests and the command, so arguments arrive as on Windows."""

import json

from tests.support import SAMPLES, ohhell, refusal

PAPER = (SAMPLES / "sheets" / "paper.csv").read_text(encoding="utf-8")


def test_a_pattern_stands_for_its_files(tmp_path):
    (folder := tmp_path / "old [1998]").mkdir()
    (folder / "notes.txt").write_text("Not a sheet")
    for name in ("Ann", "Flo"):
        (folder / f"{name}.csv").write_text(PAPER.replace("Ann", name), encoding="utf-8")
    assert ohhell("import", folder / "*.csv").returncode == 0
    assert len(json.loads(ohhell("history", "--json").stdout)) == 2
    assert "*.xlsx" in refusal("import", folder / "*.xlsx")


def test_a_tilde_stands_for_the_home_folder(tmp_path):
    ohhell("backup", "~/games.backup", HOME=str(tmp_path), USERPROFILE=str(tmp_path))
    assert (tmp_path / "games.backup").exists()
