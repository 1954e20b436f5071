"""Games whose cards were set beforehand."""

from tests.release.clients import Night, Table, cookie, new_device, ok

DAY = "2026-01-01"


def under_way(server):
    """Ann's phone has a daily deal, a challenge and a night, each in mid-play."""
    phone = new_device(server)

    def begun(path, **body):
        made = ok(server.post(path, {"name": "Ann", **body}, headers=cookie(phone)))
        table = Table(server, f"/api/tables/{made['id']}", {"Ann": phone})
        table.play(lambda view: view["sheet"]["lines"])
        return table

    sent = Table.opened(server, "Ben", bots=["novice"] * 2, start=True, schedule=(1, 2))
    sent.send("Ben", "look", face="frog", colour="teal")
    sent.play()
    link = ok(server.get(f"{sent.path}/challenge", headers=sent.headers()))["link"]
    games = {"sent": sent, "daily": begun(f"/api/daily/{DAY}")}
    return games | {"challenge": begun("/api/challenges", link=link)} | _night(server, phone)


def _night(server, phone):
    """Cy gave up after the first round, and Di came then."""
    plan = {"title": "Club", "rules": {"schedule": [1, 2]}, "players": 3, "level": "novice"}
    made = ok(server.post("/api/nights", plan, headers=cookie(phone)))
    night = Night(server, f"/api/nights/{made['id']}", {"Ann": phone})
    night.join("Ann", headers=cookie(phone))
    night.tokens["Ann"] = phone
    for name in ("Ben", "Cy"):
        night.join(name)
    night.send("Ann", "start")
    for name in night.tokens:
        night.table(name).play(lambda view: view["sheet"]["lines"])
    night.send("Cy", "leave", member=night.view("Cy")["you"])
    night.join("Di")
    tables = {f"{name} at the night": night.table(name) for name in ("Ann", "Ben", "Di")}
    for table in tables.values():
        table.next_turn()
    return {"night": night, **tables}
