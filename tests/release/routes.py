"""What the server offers: the requests that it describes, and the answers that it gives."""

import base64
import json
import re
from collections import defaultdict

from tests.release import scenes
from tests.release.clients import cookie, new_device, ok, type_of
from tests.release.lists import LIMIT, NEEDS, fields
from tests.support.server import Server, bearer

BOUNDS = {
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), "at most"),
    **dict.fromkeys(("minimum", "minLength", "minItems"), "at least"),
}


def requests(server):
    """The parameters and the body of each route, and of each command, from /openapi.json."""
    document, found = ok(server.get("/openapi.json")), {}

    def choices(schema):
        if "$ref" in schema:
            return choices(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        others = schema.get("anyOf") or schema.get("oneOf")
        return [each for other in others for each in choices(other)] if others else [schema]

    def takes(name, schema, required):
        facts = {f"takes {name}", *([NEEDS + name] if required else [])}
        if isinstance(schema.get("default"), str | int):
            facts.add(f"{name} = {json.dumps(schema['default'])}")
        for choice in choices(schema):
            kinds = filter(None, [choice.get("type"), *_values(choice)])
            facts |= {f"takes {name} as {kind}" for kind in kinds}
            for bound in BOUNDS.keys() & choice.keys():
                facts.add(f"{LIMIT}{name} as {choice['type']} {BOUNDS[bound]} {choice[bound]:.0f}")
            for key, inner in choice.get("properties", {}).items():
                facts |= takes(
                    f"{name}.{key}", inner, required and key in choice.get("required", ())
                )
            if "items" in choice:
                facts |= takes(f"{name}[]", choice["items"], required) - {f"{NEEDS}{name}[]"}
        return facts

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {re.sub(r'{[a-z_]*}', '*', path)}"
            found[route] = set()
            for each in operation.get("parameters", ()):
                if each["in"] != "path":
                    found[route] |= takes(each["name"].lower(), each["schema"], each["required"])
            sent = operation.get("requestBody", {})
            body = sent.get("content", {}).get("application/json", {}).get("schema")
            if route.endswith("/commands"):
                for command in choices(body):
                    facts = {each for each in takes("body", command, True) if ".type" not in each}
                    for name in _values(*choices(command["properties"]["type"])):
                        found[f"{route} {name}"] = facts
            elif body:
                found[route] |= takes("body", body, sent.get("required"))
    return found


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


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
    for visit in (_tables_and_pads, _history, _coach, _rules, _odds, _refusals, _the_server):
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
    for path in ("?skip=0&bots=true", "/stats", "/spellings", *(f"/{each}" for each in exports)):
        ok(server.get(f"/api/history{path}", headers=server.owner))
    for path in (game, f"{game}/export.pdf", *(f"{game}/{each}" for each in exports)):
        ok(server.get(path, headers=games["eventful_table"].headers()))
    ok(server.post(f"/api/history/games/{games['deleted_game'].id}/restore", headers=server.owner))
    parted = {"spelling": "Cyrus", "name": None}
    ok(server.post("/api/history/spellings", parted, headers=server.owner))


def _coach(server, games):
    question = {"hand": ["AS", "KH"], "players": 3, "turned": "8S", "bids": [0, 0]}
    ok(server.post("/api/advice", question | {"seat": 2, "scores": [1, 2, 3], "to_come": [1]}))
    ok(server.post("/api/advice", question | {"bids": [0, 0, 1], "played": ["5D", "9D"]}))
    ok(server.post("/api/lessons/1", {}))
    ok(server.post("/api/puzzles", {"phase": "bidding", "rules": "family", "seed": 1}))
    for seed in range(1, 6):  # Which of them come after a first trick depends on the weights.
        ok(server.post("/api/puzzles", {"phase": "playing", "seed": seed}))
    scenes.reviewed(server, game_id := scenes.game_with_blunders(server))
    scenes.reviewed(server, games["tie_played_off"].id)
    decision = {"round": 1, "step": 0, "moves": [0]}
    ok(server.post(f"/api/history/games/{game_id}/again", decision, headers=server.owner))
    ok(server.post("/api/puzzles/own", {"name": "Gil", "seed": 1}, headers=server.owner))
    a_bid = {"name": "Gil", "theme": "bids-too-high"}  # Which a seed picks depends on the weights.
    puzzle = ok(server.post("/api/puzzles/own", a_bid, headers=server.owner))
    ok(server.post("/api/puzzles/saved", {"saved": puzzle["saved"]}))
    ok(server.get("/api/puzzles/themes"))
    ok(server.post("/api/history/habits", {"name": "Gil"}, headers=server.owner))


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
    """All but opening the home network, which would listen beyond this computer."""
    for path in ("/", "/healthz", "/api/qr.svg?text=hello"):
        ok(server.get(path))
    device, claim = new_device(server), {"token": server.owner_link.rpartition("/")[2]}
    assert server.post("/api/server/lan", headers=cookie(device)).status_code == 403
    ok(server.post("/api/server/owner", claim, headers=cookie(device)))
    ok(server.post("/api/server/limits", {"guesses": 1}, headers=cookie(device)))
    guesses = [server.post("/api/watch", {"code": "AAAAAA"}) for _ in range(2)]
    assert guesses[-1].status_code == 429 and guesses[-1].headers["Retry-After"]
