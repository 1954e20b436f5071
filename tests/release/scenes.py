"""Games that between them use every command, and so store every kind of event.

They are played to make a release's samples, and again to see that its requests are still taken.
"""

import json
from random import Random

from ohhell import Game, Record, Rules
from tests.release.clients import Pad, Table, cookie, new_device, ok
from tests.support import SAMPLES
from tests.support.server import until

CABIN = {"top": 7, "game_name": "Oh Pshaw", "trump": ["spades", "none"], "scoring": "blackout"}


def in_mid_trick(view):
    return view["phase"] == "playing" and len(view["round"]["trick"]) == 1


def lobby(server):
    table = Table.opened(server, "Ann", "Ben", "Cy", chairs=4)
    table.send("Cy", "leave")
    table.send("Ann", "add_bot", level="novice")
    table.send("Ann", "reorder", members=table.view()["order"][::-1])
    return table


def table_in_mid_trick(server):
    table = Table.opened(server, "Ann", "Ben", "Cy", schedule=(1, 3, 1))
    table.watch()
    table.send("Ann", "start")
    table.play(lambda view: view["previous"] and in_mid_trick(view))
    table.tokens["Ann's link, not followed"] = table.link("Ann", "Ann")
    table.tokens["Ben's link, followed"] = link = table.link("Ben", "Ben")
    table.tokens["Ben's tablet"] = table.follow(link)
    return table


def shared_device(server):
    device = new_device(server)
    table = Table.opened(server, "Ann", rules={"schedule": [2, 1], "first_lead": "dealer"})
    table.follow(table.tokens["Ann"], device)
    table.join("Ben", headers=cookie(device))
    table.tokens = {"the phone": device}
    table.send("the phone", "start")
    table.send("the phone", "say", text="Your go", by=table.member("Ben"))
    table.play(in_mid_trick)
    table.send("the phone", "pause")
    return table


def table_with_empty_seats(server):
    """One has left, one was removed, one has a stand-in, and one waits to be let in."""
    table = Table.opened(server, "Ann", "Ben", "Cy", "Di", "Ed", schedule=(2, 2, 1))
    table.send("Ann", "start")
    table.send("Ben", "leave")
    table.send("Ann", "remove", member=table.member("Cy"))
    table.send("Di", "stand_in", member=table.member("Di"))
    table.join("Flo")
    table.play(lambda view: view["phase"] == "playing")
    return table


def eventful_table(server):
    table = Table.opened(server, "Ann", "Ben", "Cy", schedule=(3, 2, 1, 1))
    table.watch()
    table.send("Ann", "configure", timer=3600, talk=True, hints=True)
    table.send("Ann", "start")
    who, view = table.next_turn()
    ok(server.post(f"{table.path}/hint", headers=table.headers(who)))
    table.send(who, "move", turn=view["turn"], move=view["position"]["legal"][0])
    table.send(who, "take_back")
    table.send("Ben", "say", text="Héllo")
    for reaction in ("clap", "laugh", "devil", "shock", "think", "cry"):
        table.send("Cy", "react", reaction=reaction)
    table.send("Cy", "pause")
    table.send("Ben", "resume")
    table.send("Ann", "stand_in", member=table.member("Ben"))
    table.play(lambda view: view["previous"])
    table.send("Ben", "take_seat")
    table.tokens["Cy"] = table.link("Ann", "Cy")
    table.join("Di")
    table.send("Ann", "admit", member=table.member("Di"), start="average")
    table.send("Ann", "add_bot", level="novice", start="lowest")
    table.send("Ann", "schedule", to_come=[2, 1, 1])
    table.play(lambda view: view["round"]["number"] == 3)
    table.send("Cy", "leave")
    table.send("Ann", "remove", member=table.view()["people"][-1]["id"])
    table.send("Ann", "make_host", member=table.member("Ben"))
    table.play(lambda view: view["round"]["number"] == 5)
    table.send("Ben", "end")
    return table


def rematch_of(table):
    path = f"/api/tables/{table.send('Ann', 'rematch')['rematch']}"
    return Table(table.server, path, {who: table.tokens[who] for who in ("Ann", "Ben", "Di")})


def reviewed(server, game_id):
    """The answer that has the review in it."""

    def ready():
        answer = ok(server.post(f"/api/history/games/{game_id}/review", headers=server.owner))
        return answer["review"] and answer

    return until(ready, 300)


def game_against_bots(server):
    table = Table.opened(server, "Ann", bots=["novice"], chairs=3, start=True)
    table.play()
    return table


def pad_with_undo_and_redo(server):
    pad = Pad.opened(server, "Ann", "Ben", "Cy", dealer=1, decks=2)
    pad.send("rename", names=["Ann", "Ben", "Cyrus"])
    pad.send("dealer", player=2)
    pad.send("schedule", to_come=[1, 2, 2, 1])
    pad.enter(0, bids=[1, 0, 0], tricks=[1, 0, 0], overrule=True)
    pad.send("adjust", round=0, player=1, points=5, note="Tea")
    pad.send("adjust", round=0, player=1, points=5, note="Tea", remove=True)
    pad.send("undo")
    pad.enter(1, bids=[0, 1, 0])
    pad.enter(1, tricks=[0, 1, 1])
    for step in ("undo", "undo", "redo"):
        pad.send(step)
    links = pad.view()["links"]
    pad.tokens |= {"link to watch": links["watch"], "a phone": pad.follow(links["watch"])}
    return pad


def _with_a_penalty(server):
    pad = Pad.opened(server, "Ann", "Ben", "Cy")
    pad.enter(0, bids=[1, 1, 0], tricks=[0, 1, 0])
    pad.enter(1, bids=[1, 0, 0])
    pad.send("adjust", round=1, player=1, points=-10, note="Renege")
    return pad


def misdeal_after_a_penalty(server):
    pad = _with_a_penalty(server)
    pad.send("misdeal")
    return pad


def ending_after_a_penalty(server):
    pad = _with_a_penalty(server)
    pad.send("end")
    return pad


def joiners_in_mid_round(server):
    pad = Pad.opened(server, "Ann", "Ben", schedule=(1, 2, 1, 1))
    pad.enter(0, bids=[1, 1], tricks=[1, 0])
    pad.enter(1, bids=[2, 1])
    pad.send("join", name="Cy", start="average")
    pad.enter(1, tricks=[2, 0])
    pad.enter(2, bids=[0, 0, 0])
    pad.send("join", name="Di", start="lowest")
    return pad


def winner_who_had_left(server):
    pad = Pad.opened(server, "Ann", "Ben", "Cy", schedule=(2, 1))
    pad.enter(0, bids=[2, 1, 1], tricks=[2, 0, 0])
    pad.send("seat", players=[1, 2])
    pad.enter(1, bids=[None, 0, 0], tricks=[None, 1, 0])
    return pad


def tie_played_off(server):
    pad = Pad.opened(server, "Ann", "Ben", schedule=(2,))
    pad.enter(0, bids=[0, 0], tricks=[1, 1])
    pad.send("play_off")
    pad.finish()
    return pad


def imported(server, name, content=None, **query):
    """The id of the file's game, once it is in the history."""
    query = {"name": name, "save": True, **query}
    content = content or (SAMPLES / "sheets" / name).read_bytes()
    options = {"params": query, "content": content, "headers": server.owner}
    return ok(server.request("POST", "/api/history/import", **options))["games"][0]["id"]


def game_with_blunders(server):
    """The id of a seeded game, so that its review has the same in it each time."""
    rng = Random(1)
    game = Game.start(Rules().replace(schedule=[3, 2]), ["Gil", "Hal", "Ivy"], rng)
    while not game.is_over:
        game = game.move(game.position().legal[-1]) if game.round else game.deal(rng)
    return imported(server, "game.json", json.dumps(Record.of(game).to_dict()))


def old_sheet_on_the_pad(server):
    game_id, device = imported(server, "unfinished.csv"), new_device(server)
    ok(server.post(f"/api/history/games/{game_id}/pad", headers=server.owner | cookie(device)))
    return Pad(server, f"/api/pads/{game_id}", {"the owner's laptop": device})


def housekeeping(server):
    """What the owner does between games."""
    imported(server, "paper.csv", names='{"Cy": "Cyrus"}', scoring="basic")
    for path, body in (
        ("/api/history/spellings", {"spelling": "Cyrus", "name": "Cy"}),
        ("/api/rules/saved", {"name": "Cabin", "rules": CABIN}),
        ("/api/server/limits", {"tables": 99}),
    ):
        ok(server.post(path, body, headers=server.owner))


def deleted_game(server):
    pad = Pad.opened(server, "Ben", "Di", schedule=(1,))
    pad.finish()
    ok(server.request("DELETE", f"/api/history/games/{pad.id}", headers=server.owner))
    return pad


def play_them_all(server):
    scenes = (
        lobby,
        table_in_mid_trick,
        shared_device,
        table_with_empty_seats,
        eventful_table,
        game_against_bots,
        pad_with_undo_and_redo,
        misdeal_after_a_penalty,
        ending_after_a_penalty,
        joiners_in_mid_round,
        winner_who_had_left,
        tie_played_off,
        old_sheet_on_the_pad,
        deleted_game,
    )
    games = {scene.__name__: scene(server) for scene in scenes}
    games["rematch"] = rematch_of(games["eventful_table"])
    housekeeping(server)
    return games
