"""Games for a history, and a server whose history a test has to itself."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from ohhell import Record, Rules, Sheet
from ohhell.services.club.narrowing import Narrowing
from tests.support import SAMPLES
from tests.support.server import Server

PAPER = SAMPLES / "sheets/paper.csv"
EVENING_IN_DENVER = "2026-03-15T02:30:00.000+00:00"
"""It was the 14th there."""


def won_by_the_first(id, *names, date="2024-03-01", rules=None, bots=()):
    """All bid 1 twice, and the first player takes both tricks."""
    sheet = Sheet.blank((rules or Rules()).replace(schedule=[1, 1]), names, 0)
    bids, tricks = (1,) * len(names), (1, *[0] * (len(names) - 1))
    while not sheet.is_over:
        sheet = sheet.with_line(replace(sheet.next_line(), bids=bids, tricks=tricks))
    return Record(sheet, id=id, date=date, bots=bots).to_dict()


def sql(folder, statement, *values):
    """For what only damage or an earlier release could have stored."""
    with closing(sqlite3.connect(folder / "ohhell.sqlite3", timeout=60)) as database, database:
        return database.execute(statement, values).fetchall()


class OwnersCalls:
    def owners(self, method, path="", **options):
        answer = self.request(method, f"/api/history{path}", headers=self.owner, **options)
        assert answer.is_success, answer.text
        return answer

    def read(self, path="", **params):
        return self.owners("GET", path, params=params).json()

    def bring_in(self, content, name="games.csv", **params):
        params = {"name": name, "save": True, **params}
        return self.owners("POST", "/import", content=content, params=params).json()

    def preview(self, content, name="games.csv", **params):
        params = {"name": name, **params}
        return self.owners("POST", "/import/preview", content=content, params=params).json()

    def add(self, *games):
        return self.bring_in(json.dumps(games), "games.json")

    def names(self, path=""):
        return [game["players"] for game in self.read(path)["games"]]


class OwnServer(Server, OwnersCalls):
    def empty(self):
        for table in ("people", "names", "seats", "seasons", "reviews", "keys", "events", "games"):
            sql(self.folder, f"DELETE FROM {table}")
        sql(self.folder, "DELETE FROM settings WHERE name LIKE 'import%'")
        return self

    def store(self, game_id, text):
        sql(self.folder, "UPDATE games SET record = ? WHERE id = ?", text, game_id)


def play(services, game_id, *names, **about):
    """The first wins."""
    services.history.add([Record.from_dict(won_by_the_first(game_id, *names, **about))])


def games_of(services, **only):
    players = services.history.statistics(only=Narrowing(**only)).players
    assert len({each.name for each in players}) == len(players)
    return {each.name: each.games for each in players}


def tables(services, **only):
    return {
        game.id: game.players for game in services.history.listing(only=Narrowing(**only)).games
    }


def two_johns(services):
    """John B played game b. Gives the two ids."""
    for game_id in "abc":
        play(services, game_id, "John", "Ann")
    john = services.people.called("John")
    return john, services.people.hand_over(john, ["b"], name="John B").id
