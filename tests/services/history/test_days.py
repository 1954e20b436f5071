import io

import openpyxl
import pytest
from pypdf import PdfReader

from ohhell import Record
from ohhell.sheets import read_games
from tests.support import ohhell
from tests.support.history import EVENING_IN_DENVER, won_by_the_first

GAME = won_by_the_first("evening", "Ann", "Ben", date=EVENING_IN_DENVER)
DAY_IN = {
    "pdf": lambda file: PdfReader(io.BytesIO(file)).pages[0].extract_text().split("\n")[0][-10:],
    "csv": lambda file: file.decode().split(",")[4],
    "xlsx": lambda file: openpyxl.load_workbook(io.BytesIO(file)).active["E1"].value,
}


@pytest.fixture
def server(server):
    server.add(GAME)
    return server


def download(server, file_type, zone, path="/games/evening"):
    return server.owners("GET", f"{path}/export.{file_type}", params={"zone": zone}).content


def test_the_terminal_gives_the_local_day(server, tmp_path):
    assert "2026-03-14" in ohhell("history", TZ="MST7").stdout
    for file_type in ("pdf", "csv"):
        file = tmp_path / f"game.{file_type}"
        ohhell("export", "-o", file, "--game", "evening", TZ="MST7")
        assert DAY_IN[file_type](file.read_bytes()) == "2026-03-14"


@pytest.mark.parametrize("file_type", DAY_IN)
def test_a_download_gives_the_day_where_its_reader_is(server, file_type):
    files = [download(server, file_type, zone) for zone in ("America/Denver", "Asia/Calcutta")]
    assert list(map(DAY_IN[file_type], files)) == ["2026-03-14", "2026-03-15"]


@pytest.mark.parametrize("saved_as", [b"2026-03-14", b"3/14/2026", b"14.03.26", b"46095"])
def test_an_export_that_shows_a_day_comes_back_as_the_same_game(server, saved_as):
    file = download(server, "csv", "America/Denver", path="")
    assert DAY_IN["csv"](file) == "2026-03-14"
    (found,) = read_games(file.replace(b"2026-03-14", saved_as, 1), "games.csv")
    assert (found.record, found.warnings) == (Record.from_dict(GAME), ())


def test_a_day_that_is_edited_counts(server):
    file = download(server, "csv", "America/Denver").replace(b"2026-03-14", b"2026-03-13", 1)
    assert read_games(file, "game.csv")[0].record.date == "2026-03-13"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "America", "../x", "\0"])
def test_an_unknown_zone_is_refused(server, zone):
    answer = server.get("/api/history/export.csv", headers=server.owner, params={"zone": zone})
    assert (answer.status_code, "no time zone" in answer.json()["detail"]) == (422, True)
