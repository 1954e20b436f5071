"""Tables that between them take every command."""

from tests.release.clients import Table, cookie, new_device, ok
from tests.support.server import until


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


def game_against_bots(server):
    table = Table.opened(server, "Player", bots=["novice"], chairs=3, start=True)
    table.play()
    table.send("Player", "put_name", name="Ann")
    return table


def table_with_links(server):
    table = Table.opened(server, "Ann", "Ben", schedule=(2, 1), chairs=4)
    table.send("Ann", "chairs", chairs=2)
    table.send("Ann", "start")
    table.send("Ann", "configure", timer=1)
    version = table.view()["version"]
    until(lambda: table.view()["version"] > version)
    table.send("Ann", "configure", timer=0)
    table.play(in_mid_trick)
    table.tokens["Ann's link, not followed"] = table.link("Ann", "Ann")
    table.tokens["Ben's link, spent"] = link = table.link("Ben", "Ben")
    table.tokens["Ben's tablet"] = table.follow(link)
    return table


def table_that_people_left(server):
    table = Table.opened(server, "Ann", "Ben", "Cy", schedule=(1, 1, 17))
    table.send("Ann", "start")
    for name in ("Di", "Ed"):
        table.join(name)
    table.send("Ann", "admit", member=table.member("Di"), start="average")
    table.send("Ann", "remove", member=table.member("Ed"))
    table.send("Ann", "schedule", to_come=[1])
    table.send("Cy", "leave")
    table.play()
    return table


def awaited_rematch_of(table):
    path = f"/api/tables/{table.send('Ann', 'play_again')['rematch']}"
    return Table(table.server, path, {who: table.tokens[who] for who in ("Ann", "Ben")})


def table_with_later_rules(server):
    rules = {"base": "wizard", "schedule": [2, 2, 1], "blind_rounds": [2], "decks": 2}
    table = Table.opened(server, "Ann", "Ben", "Cy", rules=rules)
    table.send("Ann", "start")
    table.play(lambda view: view["previous"] and in_mid_trick(view))
    return table
