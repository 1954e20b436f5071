"""No table comes to a dead end, and none runs away from its people."""

from ohhell import Record
from tests.support.server import Player, until


def ended_game(server, leaves=False):
    ann = server.create(rules={"schedule": [1, 1]}, bots=["random"])
    ben, cy = server.join(ann, "Ben"), server.join(ann, "Cy")
    ann.send("start")
    if leaves:
        cy.send("leave")
    ann.send("end")
    return ann, ben, cy


def play_again(player):
    """The same person, at the rematch."""
    rematch = player.send("play_again").json()["rematch"]
    view = player.server.get(f"/api/tables/{rematch}", headers=player.headers).json()
    return Player(player.server, rematch, view["code"], player.token)


def play_together(*players, until_round=None):
    def is_done():
        for player in players:
            view = player.view()
            if view["phase"] == "over" or view["round"]["number"] == until_round:
                return view
            if view["turn"]:
                player.move(view)
        return None

    return until(is_done)


def test_a_rematch_is_dealt_once_each_person_has_accepted(server):
    ann, ben, cy = ended_game(server)
    first = play_again(ben)
    assert (first.view()["phase"], first.view()["awaited"]) == ("lobby", ["Ann", "Cy"])
    assert play_again(ben).view() == first.view()
    play_again(cy)
    view = play_again(ann).view()
    assert (view["phase"], view["players"]) == ("bidding", ann.view()["players"])
    assert view["you"] == [view["host"]]


def test_one_who_left_deals_nothing_for_the_others_and_gets_a_seat(server):
    ann, _, cy = ended_game(server, leaves=True)
    assert cy.send("rematch").status_code == 403
    assert ann.view()["rematch"] is None
    view = play_again(cy).view()
    assert (view["phase"], view["awaited"], len(view["you"])) == ("lobby", ["Ann", "Ben"], 1)


def test_the_host_need_not_wait_and_can_let_a_latecomer_in(server):
    ann, ben, cy = ended_game(server)
    host = play_again(ann)
    play_again(ben)
    host.send("start")
    late = play_again(cy)
    assert late.view()["hand"] == []
    assert host.send("admit", member=late.member).status_code == 200


def test_the_old_code_leads_a_newcomer_to_the_rematch(server):
    ann, _, _ = ended_game(server)
    host = play_again(ann)
    assert server.join(ann, "Di").id == host.id
    assert "Di" in host.view()["players"]


def test_the_old_code_leads_a_device_back_to_the_seat_that_it_has_taken(server):
    ann, ben, _ = ended_game(server)
    seated, device = play_again(ben), {"Cookie": f"ohhell_device={ben.token}"}
    answer = server.post("/api/join", {"code": ann.code, "name": "Ben"}, headers=device)
    assert (answer.json()["id"], seated.view()["players"].count("Ben")) == (seated.id, 1)


def test_one_who_sits_a_game_out_is_led_to_the_newest_table(server):
    ann, _, cy = ended_game(server)
    second = play_again(ann)
    second.send("start")
    second.send("end")
    assert play_again(cy).id == play_again(second).id != second.id


def test_a_rematch_does_not_wait_for_one_whom_the_host_has_removed(server):
    ann, ben, cy = ended_game(server)
    host = play_again(ann)
    host.send("remove", member=next(each["id"] for each in host.view()["people"] if each["bot"]))
    play_again(ben)
    assert play_again(cy).view()["phase"] == "bidding"


def test_after_a_removal_the_old_code_says_to_ask_for_the_new_one(server):
    ann = server.create(chairs=3)
    ann.send("remove", member=server.join(ann, "Dan").member)
    for command in ("start", "end", "play_again"):
        ann.send(command)
    answer = server.post("/api/join", {"code": ann.code, "name": "Dan"})
    assert "Ask the host for the code" in answer.json()["detail"]


def test_three_friends_play_without_a_bot_once_the_empty_chair_is_gone(server):
    ann = server.create(chairs=4)
    ben, _ = server.join(ann, "Ben"), server.join(ann, "Cy")
    assert ben.send("chairs", chairs=3).status_code == 403
    assert ann.send("chairs", chairs=1).status_code == 422
    assert ann.send("chairs", chairs=3).status_code == 200
    assert ann.send("start").json()["players"] == ["Ann", "Ben", "Cy"]
    assert ann.send("chairs", chairs=4).status_code == 409


def test_alone_among_bots_a_stand_in_pauses_the_game(server):
    ann = server.create(rules={"schedule": [3]}, chairs=3, start=True)
    before = ann.my_turn()
    assert ann.send("stand_in", member=ann.member).json()["paused"]
    after = ann.send("resume").json()
    assert (after["paused"], after["position"]) == (False, before["position"])


def test_the_game_pauses_when_the_last_who_plays_for_themselves_leaves(server):
    ann = server.create(rules={"schedule": [9]}, chairs=3)
    ben = server.join(ann, "Ben")
    ann.send("start")
    ben.send("stand_in", member=ben.member)
    assert ann.send("leave").json()["paused"]
    assert not ben.send("take_seat").json()["paused"]


def test_a_slow_move_costs_that_move_and_the_record_says_whose_it_was(server):
    ann = server.create(rules={"schedule": [2]})
    ben = server.join(ann, "Ben")
    ann.send("start")
    slow, other = (ann, ben) if ann.view()["turn"] else (ben, ann)
    ann.send("configure", timer=1)
    view = until(lambda: (view := other.view())["turn"] and view)
    ann.send("configure", timer=0)
    assert not any(each["stand_in"] for each in view["people"])
    play_together(slow, other)
    assert (0, 0) in Record.from_dict(ann.get("/record").json()).stand_in_moves


def test_one_who_went_home_keeps_their_total_but_does_not_win(server):
    ann = server.create(rules={"schedule": [1, 1, 1]})
    ben, _ = server.join(ann, "Ben"), ann.send("start")
    cy = server.join(ann, "Cy")
    ann.send("admit", member=cy.member, start=500)
    play_together(ann, ben, until_round=2)
    cy.send("leave")
    sheet = play_together(ann, ben)["sheet"]
    assert sheet["totals"][2] >= 500
    assert sheet["winners"] and 2 not in sheet["winners"]
    assert Record.from_dict(ann.get("/record").json()).sheet.winners == tuple(sheet["winners"])


def test_everyone_is_told_when_hands_are_lowered_to_fit_a_joiner(server):
    ann = server.create(rules={"schedule": [1, 17]}, chairs=3, start=True)
    talk = ann.send("admit", member=server.join(ann, "Di").member).json()["talk"]
    assert talk[-1]["text"] == "To fit everyone, no hand to come has more than 13 cards."


def test_nobody_wins_a_game_that_ends_before_a_round_is_scored(server):
    assert ended_game(server)[0].view()["sheet"]["winners"] == []
