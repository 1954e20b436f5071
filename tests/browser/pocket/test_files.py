"""What comes out of the pocket, and what goes in: prints, exports, backups and its own storage."""

import io
import json

from playwright.sync_api import expect
from pypdf import PdfReader

from ohhell import Record
from tests.support import SAMPLES, ohhell
from tests.support.browser import check_page
from tests.support.history import PAPER, OwnServer, won_by_the_first
from tests.support.pads import Keeper, button

PUT_BACK = """async ({ about, blocks }) => {
  const opening = indexedDB.open(`ohhell ${new URL(".", location).pathname}`, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("about").put(about, "file");
    const store = opening.result.createObjectStore("blocks", { keyPath: "at" });
    store.createIndex("save", "save");
    for (const { bytes, ...block } of blocks)
      store.put({ ...block, bytes: Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0)) });
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def bring_in(page, file, said):
    page.get_by_label("Bring in a backup").set_input_files(file)
    expect(page.locator("main")).to_contain_text(said, timeout=120_000)


def test_each_print_and_export_is_made_on_the_phone(pocket):
    assert pocket.bring_in(PAPER.read_bytes())["new"] == 1
    (game,) = pocket.read()["games"]
    sheet = pocket.get(f"/api/history/games/{game['id']}/export.pdf?zone=Europe/Paris")
    blank = pocket.post("/api/pads/blank.pdf", {"players": ["Ян", "李"]})
    chart = pocket.post("/api/odds/chart.pdf", {})
    for answer, words in ((sheet, "Björn"), (blank, "Ян"), (chart, "the one-card round")):
        assert words in PdfReader(io.BytesIO(answer.content)).pages[0].extract_text()

    page = pocket("/#/history")
    for kind in ("CSV", "XLSX", "JSON"):
        with page.expect_download() as download:
            page.get_by_role("link", name=kind).tap()
        name, content = download.value.suggested_filename, download.value.path().read_bytes()
        again = pocket.bring_in(content, name)
        assert (name, again["count"], again["new"]) == (f"oh-hell-history.{kind.lower()}", 1, 0)
    assert list(Record.from_dict(json.loads(content)[0]).sheet.totals) == game["scores"]


def test_a_backup_goes_to_a_server_and_back_with_no_game_doubled(pocket, tmp_path):
    pocket.add(won_by_the_first("1", "Ann", "Ben"))
    pad, page = Keeper(pocket), pocket("/#/phone")
    pad.enter(0, bids=[1])
    with page.expect_download() as download:
        button(page, "Back up now").tap()
    expect(page.get_by_text("Last backup")).to_be_visible()
    check_page(page)

    assert ohhell("restore", download.value.path()).returncode == 0
    with OwnServer(tmp_path / "data") as server:
        server.add(won_by_the_first("2", "Cy", "Di"))
        pad.server, pad.headers = server, server.owner
        pad.enter(0, bids=[None, 0])
        ed = server.create("Ed", chairs=3, start=True)
        hand = ed.my_turn()["hand"]
        ohhell("backup", backup := tmp_path / "evening.sqlite3")
    bring_in(page, PAPER, "That is not a backup")
    (half := tmp_path / "half").write_bytes(backup.read_bytes()[:30_000])
    bring_in(page, half, "That backup is damaged")
    assert (
        "is a backup" in pocket.post("/api/history/import?name=a", content=backup.read_bytes()).text
    )
    bring_in(page, backup, "3 games came in.")
    bring_in(page, backup, "already has every game")
    pad.server = pocket
    assert pad.view()["rounds"][0]["bids"] == [1, 0, None]
    assert sorted(pocket.names())[::2] == [["Ann", "Ben"], ["Cy", "Di"]]
    assert ed.at(pocket).my_turn()["hand"] == hand
    assert ed.at(pocket).move().is_success


def test_storage_of_version_1_opens_and_is_migrated(pocket):
    """It holds the first release's database, so the migrations run in the browser too."""
    sample = json.loads((SAMPLES / "pocket-storage-1.json").read_text())
    pocket.empty(then="/manifest.json").page.evaluate(PUT_BACK, sample["stored"])
    games = pocket.open().read()["games"]
    assert [[each["players"], each["scores"]] for each in games] == sample["games"]
