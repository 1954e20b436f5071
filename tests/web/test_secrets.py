"""The reshuffle test, on the wire: no byte that a seat is sent depends on what it cannot see."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from starlette.testclient import TestClient

from ohhell.core.cards import SUITED
from ohhell.eventlog.draft import Snapshot
from ohhell.services.container import Services
from ohhell.services.runtime.workers import Worker
from ohhell.storage.database import FILE_NAME
from ohhell.web.app import create_app
from ohhell.web.network.listening import Network
from tests.support.games import reshuffled
from tests.support.nights import Evening
from tests.support.server import bearer
from tests.support.tables import Party

RULES = {
    "family": {"schedule": [2]},
    "sealed": {
        "schedule": [2],
        "bidding": "at-once",
        "hook": False,
        "first_lead": "highest-bidder",
    },
    "forehead": {"schedule": [1, 1], "forehead": True},
    "named": {"schedule": [2], "trump": "named", "bidding": "at-once", "hook": False},
    "blind twins": {
        "schedule": [2],
        "blind_rounds": [1],
        "decks": 2,
        "deck_size": 24,
        "low_jokers": 4,
    },
}


@pytest.fixture(autouse=True)
def jobs_in_this_process(monkeypatch):
    """Starting the workers' processes would take most of the time."""
    monkeypatch.setattr(Worker, "do", lambda self, job: job())


def everything_sent(client, party, name):
    """The answer of every route that reads, of the socket, and of commands, refused or not."""
    path, headers = f"/api/tables/{party.id}", bearer(party.tokens[name])
    past = f"/api/history/games/{party.id}"
    routes = client.app.openapi()["paths"]
    reads = [
        re.sub(r"{\w+_id}", party.id, route).replace("{file_type}", "json")
        for route, methods in routes.items()
        if "get" in methods
    ]
    headers["Cookie"] = f"ohhell_device={'d' * 43}"
    answers = [client.get(route, headers=headers) for route in reads]
    with client.websocket_connect(f"ws://localhost{path}/live", headers=headers) as live:
        pushed = live.receive_text()
    view = party.view(name)
    legal = view["position"]["legal"] if view["turn"] else []
    wrong = [move for move in (*SUITED[::9], *view["hand"], 0, 1, 9, "S") if move not in legal]
    commands = [{"type": "move", "turn": view["turn"], "move": move} for move in wrong]
    commands += [{"type": "rematch"}, {"type": "start"}, {"type": "take_seat"}, {"type": "odd"}]
    for command in commands:
        answers.append(
            client.post(f"{path}/commands", json={"id": "no", **command}, headers=headers)
        )
    answers += [client.post(each, headers=headers) for each in (f"{path}/hint", f"{past}/review")]
    answers.append(client.post(f"{past}/again", json={"round": 1, "step": 0}, headers=headers))
    repeated = {"id": "hello", "type": "react", "reaction": "clap"}
    answers.append(client.post(f"{path}/commands", json=repeated, headers=headers))
    return pushed, [(each.status_code, each.headers.raw, each.content) for each in answers]


@pytest.mark.parametrize("rules", RULES)
def test_no_byte_depends_on_a_hidden_card_or_a_sealed_bid(services, rules):
    party, rng, network = Party(services, **RULES[rules]), Random(1), Network(0)
    network.first.close()
    services.limits.change({"requests": 10**9, "messages": 10**9, "jobs": 10**9})
    for name in party.tokens:
        party.send(name, "react", id="hello", reaction="clap")
    party.send("Ann", "configure", hints=True)
    party.join(None)
    party.join("Late")
    party.send("Late", "react", id="hello", reaction="clap")
    in_memory, changed = services.tables.journal._open[party.id], 0

    with TestClient(create_app(services, network), "http://localhost") as client:
        while not party.table.is_over:
            mover = party.table.member_in(party.table.waiting_for[0]).name
            for member in party.table.people_to_move:  # Only a turn's first hint is announced.
                token = party.tokens[party.table.roster[member].name]
                services.tables.position_for_hint(party.id, token)
            real = in_memory.snapshot
            table = real.state
            for name in (mover, rng.choice(list(party.tokens)))[: 1 + rng.randrange(2)]:
                seat = name and table.seat_of(party.member(name))
                game = replace(table.game, round=reshuffled(table.game.round, seat, rng))
                changed += game != table.game
                sent = everything_sent(client, party, name)
                in_memory.snapshot = Snapshot(replace(table, game=game), real.keys)
                assert everything_sent(client, party, name) == sent
                in_memory.snapshot = real
            party.move()
    assert changed >= 8


@pytest.mark.parametrize("together", [False, True])
def test_no_byte_depends_on_a_round_of_a_night_that_one_has_yet_to_play(tmp_path, together):
    """Two nights differ in the cards after the first round, which only one table has got past."""
    network, first = Network(0), tmp_path / "first"
    network.first.close()
    with closing(Services(first)) as services:
        services.limits.change({"requests": 10**9, "jobs": 10**9})
        night = Evening(services, "Ann Ben Cy Di", together, schedule=(1, 3, 2))
        night.tokens["owner"] = services.access.new_owner_token()
        ahead = night.table("Ann")
        behind = next(name for name in ("Ben", "Cy", "Di") if name not in ahead.names)
        ids = [night.id, ahead.id, waiting := night.table(behind).id]
    shutil.copytree(first, second := tmp_path / "second")
    with closing(sqlite3.connect(second / FILE_NAME)) as stored, stored:
        for game_id, body in stored.execute(
            "SELECT game_id, body FROM events WHERE number = 1"
        ).fetchall():
            opened = json.loads(body)
            for deal in opened["set_cards"]["deals"][1:]:
                deal["hands"] = [*deal["hands"][1:], deal["hands"][0]]
            change = "UPDATE events SET body = ? WHERE game_id = ? AND number = 1"
            stored.execute(change, (json.dumps(opened), game_id))

    sent, results, routes = [], [], None
    for folder in (first, second):
        with closing(Services(folder)) as services:
            night.nights, night.tables, night.rng = services.nights, services.tables, Random(1)
            results.append(night.play("Ann").game.finished)
            while services.tables.move_bot(waiting):
                pass
            with TestClient(create_app(services, network), "http://localhost") as client:
                routes = routes or client.app.openapi()["paths"]
                callers = (behind, None, "host", "owner")
                sent.append([all_about(client, routes, ids, night.tokens[who]) for who in callers])
    assert results[0][0] == results[1][0] and results[0][1:] != results[1][1:]
    assert sent[0] == sent[1]


def all_about(client, routes, ids, token):
    """Each route that reads, and each that gives help, for each of these games."""
    calls = {
        (method, re.sub(r"{\w+_id}", game_id, route).format(file_type="json", number=2, day=0))
        for route, methods in routes.items()
        for method in methods
        for game_id in ids
        if (method == "get" and ".pdf" not in route)
        or route.endswith(("/hint", "/review", "/again", "/pad", "/progress"))
    }
    body, headers = {"round": 2, "step": 0, "name": "Ann"}, bearer(token)
    headers["Cookie"] = f"ohhell_device={'d' * 43}"
    answers = {
        call: client.request(*call, json=body if call[0] == "post" else None, headers=headers)
        for call in sorted(calls)
    }
    return {call: (each.status_code, each.content) for call, each in answers.items()}
