"""A scorekeeper, through the API and at the page."""

import uuid

from ohhell import Record
from tests.support.server import bearer, until

LOST_REQUESTS = ("net::ERR_", "WebSocket")
_NOTHING_WAITING = "Object.entries(localStorage).every(([k, v]) => !/outbox/.test(k) || v === '[]')"


class Keeper:
    def __init__(self, server, **pad):
        made = server.post(
            "/api/pads", {"players": ["Ann", "Ben", "Cy"], "dealer": 2, **pad}
        ).json()
        self.server, self.id, self.headers = server, made["id"], bearer(made["token"])
        self.path, self.link = f"/api/pads/{self.id}", f"/#/follow/{self.id}.{made['token']}"

    def view(self):
        return self.server.get(self.path, headers=self.headers).json()

    def send(self, type, headers=None, **details):
        command = {
            "id": uuid.uuid4().hex,
            "type": type,
            "edition": self.view()["edition"],
            **details,
        }
        return self.server.post(f"{self.path}/commands", command, headers=headers or self.headers)

    def enter(self, round, bids=(), tricks=(), **details):
        cells = [
            {"player": player, "column": column, "value": value}
            for column, values in (("bids", bids), ("tricks", tricks))
            for player, value in enumerate(values)
            if value is not None
        ]
        return self.send(
            "enter",
            round=round,
            cards=self.view()["rounds"][round]["cards"],
            cells=cells,
            **details,
        )

    def record(self):
        path = f"/api/history/games/{self.id}/export.json"
        return Record.from_dict(self.server.get(path, headers=self.server.owner).json())


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def number_key(page, number):
    return page.locator(".keypad .calls button:enabled").nth(number)


def key(page, number):
    """As from a keyboard, which may press one key twice with no pause."""
    number_key(page, number).dispatch_event("click")


def until_sent(page, seconds=60):
    until(lambda: page.evaluate(_NOTHING_WAITING), seconds)
