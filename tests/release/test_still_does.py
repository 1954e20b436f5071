"""Released requests do what they did, even where a page now asks first or waits for others."""

import pytest

from tests.release.clients import Pad, Table, cookie, new_device, ok
from tests.support.server import Server, bearer


def you(table, token):
    return ok(table.server.get(table.path, headers=bearer(token)))["you"]


def test_a_seat_link_that_is_never_followed_is_a_token_like_any_other(server):
    table = Table.opened(server, "Ann", "Ben")
    table.tokens = {name: table.link(name, name) for name in table.tokens}
    table.send("Ann", "start")
    with table.live("Ben") as socket:
        assert socket.recv(60)
    assert table.play()["phase"] == "over"


@pytest.mark.parametrize("who", ["Ann", "Ben", "spectator"])
def test_a_token_from_opening_or_joining_is_not_spent_by_following_it(server, who):
    table = Table.opened(server, "Ann", "Ben")
    table.watch()
    token, members = table.tokens[who], table.view(who)["you"]
    devices = [table.follow(token), table.follow(token)]
    assert [you(table, each) for each in (*devices, token)] == [members] * 3


@pytest.mark.parametrize("role", ["keep", "watch"])
def test_a_pads_link_lets_in_every_phone_that_follows_it(server, role):
    pad = Pad.opened(server, "Ann", "Ben")
    link = pad.view()["links"][role]
    pad.tokens = {"first": pad.follow(link), "second": pad.follow(link), "link": link}
    assert [pad.view(who)["keeper"] for who in pad.tokens] == [role == "keep"] * 3


def test_a_cookie_opens_each_seat_that_its_browser_took(server):
    table, phone = Table.opened(server, "Ann"), cookie(new_device(server))
    for name in ("Ben", "Cy"):
        table.join(name, headers=phone)
    assert ok(server.get(table.path, headers=phone))["you"] == [*map(table.member, ("Ben", "Cy"))]


def four_requests(server, table, key, address):
    """The server believes a proxy on its own computer about who is asking."""
    headers = table.headers() | {"Idempotency-Key": key, "X-Forwarded-For": address}
    requests = {
        "/api/tables": {"name": "Ann"},
        "/api/pads": {"players": ["Ann", "Ben"]},
        "/api/join": {"code": table.view()["code"], "name": "Ben"},
        f"{table.path}/links": {"member": table.member("Ann")},
    }
    return [ok(server.post(path, body, headers=headers)) for path, body in requests.items()]


def test_a_long_idempotency_key_counts_from_any_address_and_after_a_restart(data_folder):
    key = "6f1c9d52-8a3e-4b70-9c14-e25d07b8a6f3"
    with Server(data_folder) as server:
        table = Table.opened(server, "Ann")
        first = four_requests(server, table, key, "192.0.2.1")
        server.kill()
        assert four_requests(server.start(), table, key, "192.0.2.2") == first


def test_a_short_idempotency_key_counts_for_a_prompt_retry(server):
    table = Table.opened(server, "Ann")
    first, retry = (four_requests(server, table, "7", "192.0.2.3") for _ in range(2))
    assert retry == first


def test_a_command_with_a_repeated_id_changes_nothing(server):
    table, pad = Table.opened(server, "Ann"), Pad.opened(server, "Ann", "Ben")
    for _ in range(2):
        assert len(table.send("Ann", "add_bot", id="1", level="novice")["players"]) == 2
        assert len(pad.send("join", id="1", name="Cy")["players"]) == 3


def test_a_rematch_is_dealt_at_once_to_everyone(server):
    table = Table.opened(server, "Ann", "Ben", schedule=[1], bots=["novice"])
    table.send("Ann", "start")
    players = table.play()["players"]
    again = Table(server, f"/api/tables/{table.send('Ben', 'rematch')['rematch']}", table.tokens)
    for view in (again.view("Ann"), again.view("Ben")):
        assert (view["phase"], view["players"], len(view["hand"])) == ("bidding", players, 1)


def test_starting_fills_the_empty_chairs_with_bots(server):
    view = Table.opened(server, "Ann", "Ben", chairs=4).send("Ann", "start")
    assert [bool(each["bot"]) for each in view["people"]] == [False, False, True, True]


def test_a_table_without_rules_has_the_familys_whatever_is_saved(data_folder):
    with Server(data_folder) as server:
        ok(server.post("/api/rules/saved", {"name": "Ours", "rules": {"top": 2}}))
        made = ok(server.post("/api/tables", {"name": "Ann", "chairs": 4, "start": True}))
        view = Table(server, f"/api/tables/{made['id']}", {"Ann": made["token"]}).view()
        assert len(view["sheet"]["to_come"]) == 19


def test_the_owners_save_replaces_rules_of_that_name_and_a_guests_does_not(server):
    def save(top, headers):
        body = {"name": "Replaced", "rules": {"top": top}}
        return server.post("/api/rules/saved", body, headers=headers).status_code

    assert [save(5, {}), save(6, server.owner), save(7, {})] == [204, 204, 409]
    saved = {each["name"]: each["rules"] for each in ok(server.get("/api/rules"))["saved"]}
    assert saved["Replaced"]["top"] == 6
    ok(server.request("DELETE", "/api/rules/saved?name=Replaced", headers=server.owner))


def test_an_empty_schedule_ends_a_pad_without_asking(server):
    pad = Pad.opened(server, "Ann", "Ben")
    pad.enter(0, bids=[1, 1], tricks=[1, 0])
    assert pad.send("schedule", to_come=[])["winners"] == [0]


def test_a_joiner_is_let_in_though_the_hands_must_be_lowered(server):
    pad = Pad.opened(server, "Ann", "Ben", schedule=[1, 25])
    pad.enter(0, bids=[1, 1], tricks=[1, 0])
    view = pad.send("join", name="Cy", start="average")
    assert (view["starts"], view["rounds"][1]["cards"]) == ([0, 0, 6], 17)


def test_someone_who_left_can_still_export_the_game(server):
    table = Table.opened(server, "Ann", "Ben", "Cy", schedule=[1, 1])
    table.send("Ann", "start")
    table.send("Cy", "leave")
    table.play()
    path = f"/api/history/games/{table.id}/export.json"
    assert ok(server.get(path, headers=table.headers("Cy")))["players"] == ["Ann", "Ben", "Cy"]
