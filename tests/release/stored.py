"""Opening what a release stored, and asking the program what is in it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from tests.release.clients import Night, Pad, Table, ok
from tests.release.commands import printed_json
from tests.support import ohhell
from tests.support.lob import LIVE_KEY, MockLob
from tests.support.server import bearer

POSTCARDS = ("This one was confirmed", "This one got no answer")
ADDRESS = 'name = "Ann"\nline1 = "1 Elm St"\ncity = "Boston"\nstate = "MA"\nzip = "02134"\n'
ONE_CARD_ROUND = "0\n1\n\n"
"""What to type in the terminal: one of the bids is legal, and Enter plays the card."""


def unpacked(dump, folder):
    """A data folder with this database in it."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "ohhell.sqlite3")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return folder


def dumped(folder):
    with closing(sqlite3.connect(folder / "ohhell.sqlite3")) as database:
        return "\n".join(database.iterdump()) + "\n"


def keys_of(games):
    return {name: {"path": game.path, "tokens": game.tokens} for name, game in games.items()}


def games_on(server, keys):
    kinds = {"tables": Table, "pads": Pad, "nights": Night}
    return {
        name: kinds[game["path"].split("/")[2]](server, **game)
        for name, game in keys["games"].items()
    }


def views(games):
    shown = {}
    for name, game in games.items():
        for who in game.tokens:
            answer = game.server.get(game.path, headers=game.headers(who))
            shown[f"{name}, to {who}"] = answer.json() if answer.is_success else answer.status_code
    return shown


def records(server):
    history = printed_json("history", "--data", server.folder)
    return {f"record {record['id']}": record for record in history}


def without_repeats(shown):
    """Of each view of a game but the first, only the fields in which it differs from the first."""
    firsts, brief = {}, {}
    for subject, view in shown.items():
        first = firsts.setdefault(subject.partition(", to ")[0], view)
        if first is not view and isinstance(view, dict):
            view = {key: each for key, each in view.items() if (key, each) not in first.items()}
        brief[subject] = view
    return brief


def showing(server, keys):
    """All that the server says of what it holds. Finding that out undoes the pads."""
    shown = views(games := games_on(server, keys))
    shown["tables to resume"] = ok(
        server.get("/api/tables", headers=games["shared_device"].headers())
    )
    browser = bearer(keys["browser"]["cookies"]["ohhell_device"])
    shown["pads to resume"] = ok(server.get("/api/pads", headers=browser))
    shown |= _to_the_owner(server, bearer(keys["owner"])) | records(server)
    for name in ("pad_with_undo_and_redo", "misdeal_after_a_penalty", "ending_after_a_penalty"):
        shown[f"{name}, step by step"] = [
            *_steps(games[name], "redo"),
            *_steps(games[name], "undo"),
        ]
    return shown


def _to_the_owner(server, owner):
    def get(path):
        return ok(server.get(f"/api/{path}", headers=owner))

    statistics, limits = get("history/stats"), get("server/limits")
    shown = {
        "history": {game["id"]: game for game in get("history")["games"]},
        "statistics": {player["name"]: player for player in statistics["players"]},
        "records": {record["kind"]: record for record in statistics["records"]},
        "people": {person["id"]: person for person in get("history/people")["people"]},
        "seasons": [get(f"history/seasons/{it['id']}") for it in get("history/seasons")["seasons"]],
        "spellings": get("history/spellings"),
        "saved rules": get("rules")["saved"],
        "limit on tables": next(each["per_minute"] for each in limits if each["name"] == "tables"),
    }
    for review in (each for player in statistics["players"] for each in player["points_lost"]):
        path = f"/api/history/games/{review['game']}/review"
        shown[f"review {review['game']}"] = ok(server.post(path, headers=owner))
    return shown


def _steps(pad, direction):
    while pad.view()[f"can_{direction}"]:
        view = pad.send(direction)
        yield [view["players"], view["scores"], [line["bids"] for line in view["rounds"]]]


class LobByProxy(MockLob):
    """A note's name follows from Lob's address, which must therefore have no changing port."""

    def create(self, path, *request):
        return super().create(urlsplit(path).path, *request)

    def mail(self, message):
        """What `ohhell postcard --send --yes` says."""
        lob = {"LOB_BASE_URL": "http://lob.invalid", "LOB_API_KEY": LIVE_KEY}
        proxy = {"http_proxy": self.url, "no_proxy": ""}
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "ann.toml").write_text(ADDRESS)
            files = ("-o", Path(folder, "card.pdf"), "--to", Path(folder, "ann.toml"))
            options = ("--message", message, "--send", "--yes")
            result = ohhell("postcard", *files, *options, **lob, **proxy)
        return result.stdout + result.stderr
