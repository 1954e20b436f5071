"""The answers that the server gives, on a tour of every route."""

import base64
import json
import re
from collections import defaultdict
from itertools import product

from tests.release import scenes
from tests.release.clients import cookie, new_device, ok, type_of
from tests.release.lists import fields
from tests.release.scenes import history
from tests.release.scenes.same_cards import DAY
from tests.support import SAMPLES
from tests.support.server import Server, bearer


class Listening(Server):
    """Notes the status, the type and the fields of every answer."""

    def __init__(self, folder):
        super().__init__(folder)
        self.answers = defaultdict(set)

    def request(self, method, path, **options):
        answer = super().request(method, path, **options)
        kind = type_of(answer)
        facts = fields(answer.json()) if kind == "application/json" else set()
        facts |= {f"sets the cookie {name}" for name in answer.cookies}
        self.note(f"{method} {path.partition('?')[0]} {answer.status_code}", {kind, *facts})
        return answer

    def note(self, subject, facts):
        self.answers[re.sub("[0-9a-f]{16}", "*", subject)] |= facts


def answers(server):
    """Go round every route of a `Listening` server."""
    server.lift_limits()
    games = scenes.play_them_all(server)
    visits = (_tables_and_pads, _history, _imports, _club, _coach, _real_cards, _rules, _odds)
    for visit in (*visits, _daily_and_challenge, _night, _refusals, _the_server):
        visit(server, games)
    return {key: facts for key, facts in server.answers.items() if "openapi" not in key}


def _tables_and_pads(server, games):
    table, pad = games["table_in_mid_trick"], games["pad_with_undo_and_redo"]
    ok(server.post("/api/tables", {"name": "Ann"}))
    ok(server.post("/api/pads", {"players": ["Ann", "Ben"]}))
    for path in ("/api/tables", f"{table.path}/record", f"{table.path}/rules"):
        ok(server.get(path, headers=table.headers()))
    ok(server.get("/api/pads", headers=pad.headers("a phone")))
    cell = {"player": 0, "column": "bids", "value": 1, "was": 0}
    ok(pad.ask(None, "enter", round=1, cards=2, cells=[cell], overrule=True, overwrite=True))
    ok(server.post("/api/pads/cut", {"players": 3}))
    ok(server.post("/api/pads/blank.pdf", {"players": ["Ann", ""], "paper": "letter"}))
    for game, who in ((table, table.next_turn()[0]), (pad, "keeper")):
        with game.live(who) as socket:
            server.note(f"WebSocket {game.path}/live", fields(json.loads(socket.recv(60))))
            socket.send("ping")
            while json.loads(socket.recv(60)) != "pong":
                pass


def _history(server, games):
    game = f"/api/history/games/{games['eventful_table'].id}"
    exports = [f"export.{ending}" for ending in ("csv", "xlsx", "json")]
    ok(server.get("/api/history?skip=0&bots=true", headers=server.owner))
    for name in ("stats", "spellings", "choices", "deleted", "damaged", *exports):
        ok(server.get(f"/api/history/{name}", headers=server.owner))
    ok(server.post("/api/history/progress", {"name": "Ben"}, headers=games["sent"].headers()))
    for path in (game, f"{game}/export.pdf", *(f"{game}/{each}" for each in exports)):
        ok(server.get(path, headers=games["eventful_table"].headers()))
    ok(server.post(f"/api/history/games/{games['deleted_game'].id}/restore", headers=server.owner))
    parted = {"spelling": "Cyrus", "name": None}
    ok(server.post("/api/history/spellings", parted, headers=server.owner))


def _imports(server, _):
    sheet = {"params": {"name": "a.csv"}, "content": (SAMPLES / "sheets/paper.csv").read_bytes()}
    ok(server.request("POST", "/api/history/import/preview", **sheet, headers=server.owner))
    latest = ok(server.get("/api/history/imports", headers=server.owner))["latest"]
    ok(server.request("DELETE", f"/api/history/imports/{latest['id']}", headers=server.owner))


def _club(server, _):
    def ask(method, path, body=None):
        return ok(server.request(method, path, json=body, headers=server.owner))

    john, other = history.person(server, "John"), history.person(server, "John B")
    ask("POST", f"{other}/name", {"name": "Jack"})
    ask("POST", f"{other}/new-games", {"name": "John"})
    ask("POST", f"{other}/merge", {"into": john.rpartition("/")[2]})
    ask("DELETE", f"{other}/merge")
    (season,) = ask("GET", "/api/history/seasons")["seasons"]
    for method, body in (("GET", None), ("POST", {"bots": True}), ("DELETE", None)):
        ask(method, f"/api/history/seasons/{season['id']}", body)


def _coach(server, games):
    question = {"hand": ["AS", "KH"], "players": 3, "turned": "8S", "bids": [0, 0]}
    ok(server.post("/api/advice", question | {"seat": 2, "scores": [1, 2, 3], "to_come": [1]}))
    ok(server.post("/api/advice", question | {"bids": [0, 0, 1], "played": ["5D", "9D"]}))
    ok(server.get("/api/lessons"))
    ok(server.post("/api/lessons/1", {}))
    ok(server.post("/api/puzzles", {"phase": "bidding", "rules": "family", "seed": 1}))
    for seed in range(1, 6):  # Which of them come after a first trick depends on the weights.
        ok(server.post("/api/puzzles", {"phase": "playing", "seed": seed}))
    history.reviewed(server, game_id := history.game_with_blunders(server))
    history.reviewed(server, games["tie_played_off"].id)
    decision = {"round": 1, "step": 0, "moves": [0]}
    ok(server.post(f"/api/history/games/{game_id}/again", decision, headers=server.owner))
    ok(server.post("/api/puzzles/own", {"name": "Gil", "seed": 1}, headers=server.owner))
    a_bid = {"name": "Gil", "theme": "bids-too-high"}  # Which a seed picks depends on the weights.
    puzzle = ok(server.post("/api/puzzles/own", a_bid, headers=server.owner))
    ok(server.post("/api/puzzles/saved", {"saved": puzzle["saved"]}))
    ok(server.get("/api/puzzles/themes"))
    ok(server.post("/api/history/habits", {"name": "Gil"}, headers=server.owner))


def _real_cards(server, _):
    ok(server.post("/api/real-cards/trumps", {"rules": "plump", "players": 3, "cards": 2}))
    dealt = {"players": 3, "seat": 2, "hand": ["AS", "9D"], "turned": "8S"}
    ok(server.post("/api/real-cards/round", dealt | {"moves": [0, 0, 1, "5D", "KD"]}))


def _rules(server, _):
    ok(server.get("/api/rules"))
    ok(server.post("/api/rules/check", {"rules": "plump", "players": 5, "decks": 2}))
    ok(server.post("/api/rules/sheet.pdf", {}))
    ok(server.post("/api/rules/read", {"base64": base64.b64encode(b"top = 7").decode()}))
    ok(server.request("DELETE", "/api/rules/saved?name=Cabin", headers=server.owner))


def _odds(server, _):
    heard = {"seat": 1, "bids": [0], "scores": [100, 105, 80], "turned": "8S"}
    ok(server.post("/api/odds", {"players": 4, "card": "5D", "lead": True, "trump": "S"}))
    ok(server.post("/api/odds", {"players": 3, "card": "5D", **heard}))
    ok(server.post("/api/odds", {"players": 3, "sees": ["5D", "KS"], "seat": 0}))
    ok(server.post("/api/odds/cells", {"players": 4, "turned": "8S"}))
    for ending in ("png", "svg", "pdf"):
        ok(server.post(f"/api/odds/chart.{ending}", {}))
    ok(server.post("/api/odds/postcard.pdf", {"message": "Hello", "to": "Ann", "sender": "Ben"}))
    ok(server.post("/api/odds/postcard/back.svg", {"message": "Hello"}))
    small = {"players": 2, "rules": {"deck": 24, "schedule": [2, 3]}}
    for name in ("two-cards", "guide", "guide.pdf"):
        ok(server.post(f"/api/odds/{name}", small))


def _daily_and_challenge(server, games):
    sent, daily, challenge = games["sent"], games["daily"], games["challenge"]
    link = ok(server.get(f"{sent.path}/challenge", headers=sent.headers()))["link"]
    ok(server.post("/api/challenges/read", {"link": link}))
    for game in (daily, challenge):
        game.play(choice=-1)
    # In the second and last round, it bid the most where the sender bid the least.
    both = f"{challenge.path}/both-games"
    for path in (f"/api/daily/{DAY}", f"{daily.path}/daily", both, f"{both}/2"):
        ok(server.get(path, headers=daily.headers()))


def _night(server, games):
    night = games["night"]
    night.send("Ann", "close")
    for path in ("/api/nights", f"{night.path}?for_all=true", f"{night.path}/result.pdf"):
        ok(server.get(path, headers=night.headers()))


def _refusals(server, games):
    table, pad = games["table_in_mid_trick"], games["pad_with_undo_and_redo"]
    who, view = table.next_turn()
    cell = {"player": 0, "column": "bids", "value": 2, "was": None}
    too_many = [{"player": each, "column": "tricks", "value": 2} for each in range(3)]
    for status, answer in (
        (401, server.get(table.path)),
        (403, server.get(table.path, headers=bearer("a stranger"))),
        (403, table.ask("spectator", "pause")),
        (409, table.ask(who, "move", turn="long ago", move=view["position"]["legal"][0])),
        (422, table.ask(who, "move", turn=view["turn"], move=99)),
        (404, server.post("/api/join", {"code": "AAAAAA", "name": "Di"})),
        (422, server.post("/api/tables", {})),
        (403, pad.ask("link to watch", "undo", edition=pad.view()["edition"])),
        (409, pad.ask(None, "undo", edition=1)),
        (409, pad.ask(None, "enter", round=1, cards=2, cells=[cell])),
        (422, pad.ask(None, "enter", round=1, cards=2, cells=too_many)),
        (401, server.get("/api/history/stats")),
        (403, server.get("/api/history/stats", headers=table.headers())),
        (404, server.get(f"/api/history/games/{'0' * 16}", headers=server.owner)),
    ):
        assert answer.status_code == status, f"{answer.request.url.path}: {answer.text}"


def _the_server(server, _):
    """All but opening the home network or a public link, which would go beyond this computer."""
    for path in ("/", "/healthz", "/api/qr.svg?text=hello"):
        ok(server.get(path))
    for method, name in product(("GET", "DELETE"), ("share", "lan")):
        ok(server.request(method, f"/api/server/{name}", headers=server.owner))
    device, claim = new_device(server), {"token": server.owner_link.rpartition("/")[2]}
    assert server.post("/api/server/lan", headers=cookie(device)).status_code == 403
    ok(server.post("/api/server/owner", claim, headers=cookie(device)))
    ok(server.post("/api/server/limits", {"guesses": 1}, headers=cookie(device)))
    guesses = [server.post("/api/watch", {"code": "AAAAAA"}) for _ in range(2)]
    assert guesses[-1].status_code == 429 and guesses[-1].headers["Retry-After"]
