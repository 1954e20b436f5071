"""Pads that between them take every command."""

from tests.release.clients import Pad, ok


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


def ended_before_any_round(server):
    pad = Pad.opened(server, "Jo", "Kit")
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


def pad_with_every_edit(server):
    pad = Pad.opened(server, "Ann", "Ben", "Cy", schedule=(1, 2, 1))
    pad.send("rename", names=["Ann", "Ben", "Cyrus"])
    pad.send("dealer", player=2)
    pad.enter(0, bids=[1, 1, 0], tricks=[0, 1, 0])
    pad.enter(1, bids=[1, 0, 0])
    pad.send("adjust", round=1, player=1, points=-10, note="Renege")
    pad.send("misdeal")
    pad.send("seat", players=[0, 2])
    pad.send("may_win", player=1)
    pad.send("schedule", to_come=[2, 1, 1], id="a slip")
    ok(pad.ask(None, "retract", entry="a slip"))
    pad.enter(1, bids=[2, None, 1])
    pad.send("join", name="Di", start="average")
    for step in ("end", "undo"):
        pad.send(step)
    return pad


def short_key(server):
    body = {"players": ["Jo", "Kit"], "rules": {"schedule": [1]}}
    made = ok(server.post("/api/pads", body, headers={"Idempotency-Key": "1"}))
    return Pad(server, f"/api/pads/{made['id']}", {"keeper": made["token"]})
