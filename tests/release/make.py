"""Makes a release's lists and samples, with whichever ohhell is installed.

python -m tests.release.make tests/samples/VERSION
"""

import gzip
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.release import commands, library, phone, routes, scenes, tour
from tests.release.clients import Table
from tests.release.commands import printed, printed_json
from tests.release.lists import briefly, write
from tests.release.scenes import history, tables
from tests.release.stored import (
    ONE_CARD_ROUND,
    POSTCARDS,
    LobByProxy,
    dumped,
    keys_of,
    showing,
    without_repeats,
)
from tests.support import ohhell
from tests.support.server import Server, heard

TOURS = 4
"""A server's deals are random, so only what several tours agree on is listed."""
BY_CHANCE = (
    ".barred.*",
    ".costly[]",
    ".feats[]",
    ".last_word text",
    ".players[].habit.leans text",
    ".position.round",
    ".position.rules.",
    ".quips[]",
    ".records[].bot text",
    ".sheet.leaders[]",
    ".surprises[]",
)


def make_lists(folder, scratch):
    tours = []
    for number in range(TOURS):
        with tour.Listening(scratch / f"tour-{number}") as server:
            described = routes.requests(server)
            tours.append(tour.answers(server))
    answers = {
        subject: {
            fact
            for fact in facts
            if all(fact in each[subject] for each in tours) and not fact.startswith(BY_CHANCE)
        }
        for subject, facts in sorted(tours[0].items())
    }
    lists = {name: library.names(name) for name in library.MODULES} | {
        "results": library.results(),
        "flags": commands.flags(),
        "outputs": commands.outputs(scratch / "outputs"),
        "requests": described,
        "answers": answers,
    }
    for name, subjects in lists.items():
        brief = {subject: briefly(facts) for subject, facts in subjects.items()}
        write(folder / "lists" / f"{name}.json", brief)


def make_samples(folder, data):
    with Server(data) as server:
        games = scenes.play_them_all(server) | {"away_and_back": _away_and_back(server)}
        for game_id in (games["eventful_table"].id, history.game_with_blunders(server)):
            history.reviewed(server, game_id)
        browser = phone.used(server)
        _export(folder / "exports", games)
        _leave_a_game_in_the_terminal(data)
        printed("backup", data / "backup")
        owner = server.owner_link.rpartition("/")[2]
    keys = {"owner": owner, "games": keys_of(games), "browser": browser}
    keys["postcards"] = _mail_postcards()
    write(folder / "keys.json", keys)
    (folder / "database.sql").write_text(dumped(data), "utf-8")
    (folder / "backup.gz").write_bytes(gzip.compress((data / "backup").read_bytes(), mtime=0))
    shutil.copytree(data / "postcards", folder / "postcards")
    with Server(data) as server:
        write(folder / "shown.json", without_repeats(showing(server, keys)))


def _away_and_back(server):
    table = Table.opened(server, "Ann", "Ben", rules={"schedule": [2, 1], "trump": "named"})
    table.send("Ann", "start")
    with table.live("Ann") as socket:
        heard(socket, lambda view: view["people"][1]["away"])
        with table.live("Ben"):
            heard(socket, lambda view: not view["people"][1]["away"])
    table.play(tables.in_mid_trick)
    return table


def _leave_a_game_in_the_terminal(data):
    (data / "short.toml").write_text("schedule = [1, 1]")
    options = ("--name", "Lou", "--players", 2, "--bots", "novice", "--rules", data / "short.toml")
    assert "--resume" in ohhell("play", *options, typed=ONE_CARD_ROUND).stdout


def _export(folder, games):
    folder.mkdir()
    for ending in ("csv", "xlsx", "json"):
        printed("export", "-o", folder / f"all.{ending}")
        for name, scene in (("table", "eventful_table"), ("pad", "pad_with_undo_and_redo")):
            printed("export", "-o", folder / f"{name}.{ending}", "--game", games[scene].id)


def _mail_postcards():
    """The key under which Lob was offered the card that it did not confirm."""
    with LobByProxy() as lob:
        for message, mishaps in zip(POSTCARDS, ([], ["lose"] * 4), strict=True):
            lob.mishaps = mishaps
            lob.mail(message)
    return lob.keys[-1]


def make_rules_file(folder, scratch):
    (scratch / "ours.toml").write_text('base = "romanian-whist"\ngame_name = "Ó Pshaw"', "utf-8")
    (folder / "rules.toml").write_text(printed("rules", scratch / "ours.toml", "--toml"), "utf-8")
    write(folder / "rules.json", printed_json("rules", scratch / "ours.toml")["rules"])


def main():
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ.pop("OHHELL_DATABASE", None)
        os.environ |= {"OHHELL_DATA": str(scratch / "data"), "TZ": "UTC"}
        make_samples(folder, scratch / "data")
        make_rules_file(folder, scratch)
        make_lists(folder, scratch)


if __name__ == "__main__":
    main()
