"""Programs that use a server's routes, and insist on being answered."""

import uuid

from websockets.sync.client import connect

from tests.support.server import bearer, until


def ok(answer):
    assert answer.is_success, f"{answer.request.url.path}: {answer.status_code} {answer.text}"
    return answer.json() if type_of(answer) == "application/json" else answer


def type_of(answer):
    return answer.headers["content-type"].partition(";")[0] if answer.content else "nothing"


def new_device(server):
    """The cookie that the server gives a browser."""
    return server.get("/api/server").cookies["ohhell_device"]


def cookie(device):
    return {"Cookie": f"ohhell_device={device}"}


class _Game:
    """A game, with a token for each who may look at it. The first is its host or its keeper."""

    def __init__(self, server, path, tokens):
        self.server, self.path, self.tokens = server, path, tokens
        self.id = path.rpartition("/")[2]

    def headers(self, who=None):
        return bearer(self.tokens[who or next(iter(self.tokens))])

    def view(self, who=None):
        return ok(self.server.get(self.path, headers=self.headers(who)))

    def ask(self, who, type, **details):
        command = {"id": uuid.uuid4().hex, "type": type, **details}
        return self.server.post(f"{self.path}/commands", command, headers=self.headers(who))

    def live(self, who=None):
        url = f"{self.server.url.replace('http', 'ws')}{self.path}/live"
        return connect(url, proxy=None, additional_headers=self.headers(who))

    def follow(self, token, device=None):
        """Open a link in a browser, and give that browser's cookie."""
        device = device or new_device(self.server)
        ok(self.server.post(f"{self.path}/keys", {"token": token}, headers=cookie(device)))
        return device


class _Gathering(_Game):
    def join(self, name, **options):
        body = {"code": self.view()["code"], "name": name}
        self.tokens[name] = ok(self.server.post("/api/join", body, **options))["token"]

    def send(self, who, type, **details):
        return ok(self.ask(who, type, **details))


class Night(_Gathering):
    def table(self, who):
        path = f"/api/tables/{self.view(who)['table']}"
        return Table(self.server, path, {who: self.tokens[who]})


class Table(_Gathering):
    @classmethod
    def opened(cls, server, host, *guests, schedule=(2, 1), **body):
        body = {"name": host, "rules": {"schedule": list(schedule)}, **body}
        made = ok(server.post("/api/tables", body))
        table = cls(server, f"/api/tables/{made['id']}", {host: made["token"]})
        for name in guests:
            table.join(name)
        return table

    def watch(self):
        watching = ok(self.server.post("/api/watch", {"code": self.view()["code"]}))
        self.tokens["spectator"] = watching["token"]

    def member(self, name):
        return next(each["id"] for each in self.view()["people"] if each["name"] == name)

    def link(self, who, name):
        body = {"member": self.member(name)}
        return ok(self.server.post(f"{self.path}/links", body, headers=self.headers(who)))["token"]

    def next_turn(self):
        """Once the bots have moved: who is to move, or None at the end, and their view."""

        def look():
            for who in self.tokens:
                view = self.server.get(self.path, headers=self.headers(who)).json()
                if view.get("turn") or view.get("phase") == "over":
                    return who if view["turn"] else None, view
            return None

        return until(look)

    def play(self, stop=lambda view: False, choice=0):
        """Make the first legal move for each in turn, until `stop` holds or the game is over."""
        while (turn := self.next_turn())[0] and not stop(turn[1]):
            who, view = turn
            self.send(who, "move", turn=view["turn"], move=view["position"]["legal"][choice])
        return turn[1]


class Pad(_Game):
    @classmethod
    def opened(cls, server, *players, schedule=(1, 2, 1), **body):
        body = {"players": players, "rules": {"schedule": list(schedule)}, **body}
        made = ok(server.post("/api/pads", body))
        return cls(server, f"/api/pads/{made['id']}", {"keeper": made["token"]})

    def send(self, type, **details):
        return ok(self.ask(None, type, edition=self.view()["edition"], **details))

    def enter(self, round, overrule=False, **columns):
        """Write in `bids` or `tricks`, each a list by player with None for no entry."""
        cells = [
            {"player": player, "column": column, "value": value}
            for column, values in columns.items()
            for player, value in enumerate(values)
            if value is not None
        ]
        entry = {"round": round, "cards": self.view()["rounds"][round]["cards"], "cells": cells}
        return ok(self.ask(None, "enter", **entry, **({"overrule": True} if overrule else {})))

    def finish(self):
        """Fill in every empty cell: each bids nothing, and one takes the tricks that are left."""
        view = self.view()
        for number, line in enumerate(view["rounds"]):
            players = range(len(view["players"]))
            empty = [each for each in line["order"] if line["tricks"][each] is None]
            if empty and all(points is None for points in line["written"]):
                left = line["cards"] - sum(filter(None, line["tricks"]))
                silent = [each for each in line["order"] if line["bids"][each] is None]
                bids = [0 if each in silent else None for each in players]
                tricks = [left * (each == empty[0]) if each in empty else None for each in players]
                view = self.enter(number, overrule=True, bids=bids, tricks=tricks)
        return view
