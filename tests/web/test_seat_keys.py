"""A seat, and so a hand, opens only to its owner."""

import time
import uuid

import pytest

from tests.support.server import bearer


def device():
    return {"Cookie": f"ohhell_device={uuid.uuid4().hex}{uuid.uuid4().hex}"}


def friends(server):
    ann = server.create(rules={"schedule": [2, 2]})
    ben, cy = server.join(ann, "Ben"), server.join(ann, "Cy")
    ann.send("start")
    return ann, ben, cy


def link_of(player):
    body = {"member": player.member}
    return player.server.post(f"{player.path}/links", body, headers=player.headers).json()["token"]


def follow(player, token, headers):
    return player.server.post(f"{player.path}/keys", {"token": token}, headers=headers)


def test_following_a_link_spends_it(server):
    _, ben, _ = friends(server)
    link, tablet, stranger = link_of(ben), device(), device()
    assert [follow(ben, link, tablet).status_code for _ in "12"] == [204, 204]
    assert server.get(ben.path, headers=tablet).json()["hand"] == ben.view()["hand"]
    refused = follow(ben, link, stranger)
    assert refused.status_code == 403
    assert "used already" in refused.json()["detail"]
    for headers in (stranger, bearer(link)):
        assert server.get(ben.path, headers=headers).status_code == 403


def test_a_link_that_is_never_followed_goes_on_working(server):
    _, ben, _ = friends(server)
    link = link_of(ben)
    assert [server.get(ben.path, headers=bearer(link)).status_code for _ in "12"] == [200, 200]


def test_the_tokens_of_creating_and_joining_are_not_spent(server):
    for player in friends(server):
        assert [follow(player, player.token, device()).status_code for _ in "12"] == [204, 204]
        assert player.get().status_code == 200


def test_a_follower_whose_cookie_was_lost_with_the_answer_gets_it_again(server):
    _, ben, _ = friends(server)
    link, retry = link_of(ben), {"Idempotency-Key": uuid.uuid4().hex}
    first, second = (follow(ben, link, retry) for _ in "12")
    assert first.cookies["ohhell_device"] == second.cookies["ohhell_device"]
    assert follow(ben, link, {"Idempotency-Key": uuid.uuid4().hex}).status_code == 403


def test_asking_for_a_link_again_does_not_revive_it(server):
    _, ben, _ = friends(server)
    headers = ben.headers | {"Idempotency-Key": uuid.uuid4().hex}

    def ask():
        return server.post(f"{ben.path}/links", {"member": ben.member}, headers=headers).json()

    link = ask()["token"]
    follow(ben, link, device())
    assert ask()["token"] == link
    assert server.get(ben.path, headers=bearer(link)).status_code == 403


def test_a_link_is_spent_at_the_rematch_too(server):
    ann, ben, _ = friends(server)
    link, tablet = link_of(ben), device()
    ann.send("end")
    rematch = f"/api/tables/{ann.send('rematch').json()['rematch']}"
    follow(ben, link, tablet)
    assert server.get(rematch, headers=bearer(link)).status_code == 403
    assert server.get(rematch, headers=tablet).json()["seat"] == 1


def test_a_seat_that_moves_to_its_own_phone_leaves_the_shared_one(server):
    ann = server.create()
    shared, own = {"Cookie": f"ohhell_device={ann.token}"}, device()
    server.post("/api/join", {"code": ann.code, "name": "Ben"}, headers=shared)
    ann_id, ben_id = ann.view()["you"]
    link = server.post(f"{ann.path}/links", {"member": ben_id}, headers=shared).json()["token"]
    follow(ann, link, own)
    assert [server.get(ann.path, headers=each).json()["you"] for each in (shared, own)] == [
        [ann_id],
        [ben_id],
    ]


def test_one_who_was_removed_cannot_talk_from_the_door(server):
    ann, ben, _ = friends(server)
    ann.send("remove", member=ben.member)
    again = server.join(ann, "Benjamin")
    for refused in (again.send("say", text="Me again"), again.send("react", reaction="devil")):
        assert refused.json() == {
            "detail": "You can talk once the host has let you in.",
            "code": "not_let_in_to_talk",
        }
    ann.send("admit", member=again.member)
    assert again.send("say", text="Thank you").status_code == 200


def test_a_short_retry_key_counts_only_from_the_same_address(server):
    def token(address, key):
        # A proxy on this computer is believed about who is calling.
        headers = {"Idempotency-Key": key, "X-Forwarded-For": address}
        return server.post("/api/tables", {"name": "Ann"}, headers=headers).json()["token"]

    assert token("192.0.2.1", "1") == token("192.0.2.1", "1") != token("192.0.2.2", "1")
    long = uuid.uuid4().hex
    assert token("192.0.2.1", long) == token("192.0.2.2", long)


@pytest.mark.parametrize(("minutes", "same"), [(9, True), (11, False)])
def test_a_short_retry_key_counts_for_ten_minutes(services, monkeypatch, minutes, same):
    first, later = services.access.retry_key("1", "here"), time.time() + 60 * minutes
    monkeypatch.setattr(time, "time", lambda: later)
    assert (services.access.retry_key("1", "here") == first) == same


def test_one_person_cannot_sit_down_twice_by_spelling(server):
    zoe = server.create("Zo\u00eb")
    for twin in ("Zoe\u0308", "ZO\u00cb", " zo\u00eb "):
        assert server.post("/api/join", {"code": zoe.code, "name": twin}).status_code == 422
    assert zoe.view()["players"] == ["Zo\u00eb"]
