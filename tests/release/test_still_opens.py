"""Whatever a release stored opens whole, with the same results, and can be carried on."""

import gzip
import json
import time

import pytest

from ohhell import Record, Rules
from tests.release.clients import Pad, Table, ok
from tests.release.commands import printed, printed_json
from tests.release.lists import RELEASES, differences, read, write
from tests.release.stored import ONE_CARD_ROUND, POSTCARDS, LobByProxy, games_on, showing, unpacked
from tests.support import SAMPLES
from tests.support.server import Server, bearer


def what_differs(release, folder):
    keys, shown = read(release / "keys.json"), read(release / "shown.json")
    with Server(folder) as server:
        today = showing(server, keys)
    if release.name == "0.1.0":
        shown, today = (without_what_was_wrong(each, keys) for each in (shown, today))
    return list(differences(shown, today))


def without_what_was_wrong(shown, keys):
    """A corrected result is no break. Each is left out as narrowly as it can be."""
    ids = {name: game["path"].rpartition("/")[2] for name, game in keys["games"].items()}

    # 0.1.0 took two spellings of Zoë for two names. The second is shown with a number.
    shown = json.loads(json.dumps(shown).replace(r"Zoe\u0308 2", r"Zoe\u0308"))

    # It let everyone win a game of no rounds.
    unplayed, view = ids["ended_before_any_round"], shown["ended_before_any_round, to keeper"]
    for game in (view, shown[f"record {unplayed}"], shown["history"][unplayed]):
        del game["winners"]
    for name in view["players"]:
        shown["statistics"].pop(name, None)
    return shown


def test_a_database_shows_all_that_it_did(release, data_folder):
    assert what_differs(release, unpacked(release / "database.sql", data_folder)) == []


def test_so_does_a_backup(release, data_folder, tmp_path):
    (tmp_path / "backup").write_bytes(gzip.decompress((release / "backup.gz").read_bytes()))
    printed("restore", tmp_path / "backup")
    assert what_differs(release, data_folder) == []


@pytest.fixture(scope="module")
def games(release, tmp_path_factory):
    with Server(unpacked(release / "database.sql", tmp_path_factory.mktemp("data"))) as server:
        yield games_on(server, read(release / "keys.json"))


def record_of(game):
    path = f"/api/history/games/{game.id}/export.json"
    return ok(game.server.get(path, headers=game.server.owner))


def in_each_release(*scenes):
    """A test of each of these scenes, in each release that has it."""
    cases = [
        pytest.param(release, name, id=f"{release.name}-{name}")
        for release in RELEASES
        for name in scenes
        if name in read(release / "keys.json")["games"]
    ]
    assert {case.values[1] for case in cases} == set(scenes)
    return pytest.mark.parametrize(("release", "name"), cases, indirect=["release"], scope="module")


@in_each_release(
    "lobby",
    "shared_device",
    "table_in_mid_trick",
    "table_with_empty_seats",
    "table_with_links",
    "table_with_later_rules",
    "away_and_back",
    "rematch",
    "twins_at_a_table",
    "daily",
    "challenge",
)
def test_a_table_is_played_to_its_end(games, name):
    table, first = games[name], {"lobby": "start", "shared_device": "resume"}.get(name)
    before = table.send(None, first) if first else table.view()
    after, record = table.play(), record_of(table)
    assert record["finished"] and not record["ended_early"]
    assert Record.from_dict(record).sheet.totals == tuple(after["scores"])
    under_way = record["rounds"][before["round"]["number"] - 1]
    assert under_way["plays"][: len(before["plays"])] == before["plays"]
    assert set(before["hand"]) <= set(under_way["hands"][before["seat"] or 0])


@in_each_release(
    "pad_with_undo_and_redo",
    "misdeal_after_a_penalty",
    "joiners_in_mid_round",
    "old_sheet_on_the_pad",
    "two_spellings",
)
def test_a_pad_is_scored_to_its_end(games, name):
    pad = games[name]
    before, after, record = pad.view(), pad.finish(), record_of(pad)
    assert after["winners"] and not before["winners"]
    assert (record["finished"], record["scores"]) == (True, after["scores"])
    scored = before["begun"] - 1
    assert after["rounds"][:scored] == before["rounds"][:scored]


def test_a_game_left_in_the_terminal_is_resumed(release, data_folder):
    unpacked(release / "database.sql", data_folder)
    record = json.loads(printed("play", "--resume", "--json", typed=ONE_CARD_ROUND))
    assert (record["finished"], record["players"][0], len(record["rounds"])) == (True, "Lou", 2)


def test_a_deleted_game_is_brought_back(games):
    pad = games["deleted_game"]
    ok(pad.server.post(f"/api/history/games/{pad.id}/restore", headers=pad.server.owner))
    assert record_of(pad)["scores"] == pad.view()["scores"]


@pytest.mark.parametrize("release", [SAMPLES / "0.1.0"], ids=["0.1.0"], indirect=True)
@pytest.mark.parametrize("link", ["Ann's link, not followed", "Ben's link, followed"])
def test_a_seat_link_of_the_first_release_is_never_spent(games, link):
    table = games["table_in_mid_trick"]
    seat = table.view(link[:3])["you"]
    for token in (table.follow(table.tokens[link]), table.tokens[link]):
        assert ok(table.server.get(table.path, headers=bearer(token)))["you"] == seat


def test_the_code_of_a_table_still_lets_a_spectator_in(games):
    games["rematch"].watch()
    assert games["rematch"].view("spectator")["you"] == []


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_exports_come_in_as_the_games_that_went_out(release, ending):
    shown = read(release / "shown.json")
    files = [release / "exports" / f"{name}.{ending}" for name in ("all", "table", "pad")]
    read_in = printed_json("import", *files)
    everything = read(release / "exports" / "all.json")
    assert (len(read_in["games"]), read_in["warnings"]) == (len(everything) + 2, [])
    for record in read_in["games"]:
        assert list(differences(shown[f"record {record['id']}"], record)) == []
    assert len(printed_json("history")) == len(everything)


def test_an_exported_pad_is_scored_to_its_end(release, data_folder):
    (record,) = printed_json("import", release / "exports" / "pad.csv")["games"]
    with Server(data_folder) as server:
        ok(server.post(f"/api/history/games/{record['id']}/pad", headers=server.owner))
        pad = Pad(server, f"/api/pads/{record['id']}", {"owner": server.owner_link.split("/")[-1]})
        assert pad.view()["scores"] == record["scores"] and pad.finish()["winners"]


def test_a_rules_file_means_what_it_did(release):
    meant = read(release / "rules.json")
    assert list(differences(meant, Rules.load(release / "rules.toml").to_dict())) == []
    assert Rules.from_dict(meant) == Rules.load(release / "rules.toml")


def test_a_postcards_note_stops_a_second_card(release, data_folder):
    """A card with no answer is offered again only within a day, so the notes are made fresh."""
    for note in (release / "postcards").iterdir():
        write(data_folder / "postcards" / note.name, read(note) | {"tried": int(time.time())})
    with LobByProxy() as lob:
        confirmed, _ = map(lob.mail, POSTCARDS)
    assert "psc_1" in confirmed
    assert lob.keys == [read(release / "keys.json")["postcards"]]


def test_a_database_of_format_1_is_brought_up_to_date_and_played_on(data_folder):
    with Server(unpacked(SAMPLES / "database-format-1.sql", data_folder)) as server:
        device = "the sample's device"
        (game,) = ok(server.get("/api/tables", headers=bearer(device)))
        assert (game["players"], game["round"]) == (["Ann", "Robin", "Wren"], 2)
        assert Table(server, f"/api/tables/{game['id']}", {"Ann": device}).play()["phase"] == "over"
        (saved,) = ok(server.get("/api/rules"))["saved"]
        assert (saved["name"], saved["rules"]["top"]) == ("Cabin", 7)
