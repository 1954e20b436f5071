from playwright.sync_api import expect

from ohhell.text.languages import language_of
from ohhell.text.message import Message
from tests.support.browser import take_turn
from tests.support.pocket import WHOLE

CHANGED = Message("rounds_changed", "The host has changed the rounds to come.")
TRUMP = {"fr": "Atout", "es": "Triunfo", "sv": "Trumf"}


def test_three_people_at_one_table_play_in_three_languages(visit, server):
    ann = server.create(rules={"schedule": [2, 1]})
    players = dict(zip(TRUMP, (ann, server.join(ann, "Ben"), server.join(ann, "Cy")), strict=True))
    pages = {
        "fr": visit.seat(ann, locale="fr-CA", settings={"sound": True}),
        "es": visit.seat(players["es"], locale="es-ES"),
        "sv": visit.seat(players["sv"]),
    }
    ann.send("start")
    pages["sv"].get_by_role("button", name="Menu").tap()
    pages["sv"].get_by_label("Language").select_option("sv")
    ann.send("schedule", to_come=[])
    for code, page in pages.items():
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator(".game")).to_contain_text(TRUMP[code], ignore_case=True)
    while ann.view()["phase"] != "over":
        for page in pages.values():
            take_turn(page)
    for code, page in pages.items():
        expect(page.get_by_text(CHANGED.worded(language_of(code)))).to_be_visible()
    assert len({page.locator("h1").inner_text() for page in pages.values()}) == 3


def test_the_pocket_fetches_only_its_language_and_keeps_it(pocket):
    kept = """async () => {
      const list = await (await fetch("service-worker.js")).text();
      const files = JSON.parse(list.match(/= (.*);/)[1]).filter((each) => each.language);
      const found = await Promise.all(files.map(({ sha256 }) => caches.match(`kept/${sha256}`)));
      return files.filter((_, at) => found[at]).map((each) => each.language);
    }"""
    page = pocket("/")
    expect(page.get_by_text(WHOLE)).to_be_visible()
    assert page.evaluate(kept) == []
    page.evaluate("localStorage['ohhell.language'] = '\"ro\"'")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ro")
    pocket.get("/api/server")
    assert page.evaluate(kept) == ["ro", "ro"]

    pocket.context.set_offline(True)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ro")
    ann = pocket.create(rules={"schedule": [3]}, bots=["novice"] * 2, start=True)
    ann.send("schedule", to_come=[])
    assert ann.my_turn()["talk"][-1]["text"] == CHANGED.worded(language_of("ro"))
    hint = pocket.post(f"{ann.path}/hint").json()["moves"][0]
    words = f"{hint['reason']} {hint['detail']}".lower()
    assert set(words) & set("ăâîșț") and not {"the", "you", "of"} & set(words.split())
    assert pocket.post("/api/rules/sheet.pdf", {}).content.startswith(b"%PDF")
    pocket.context.set_offline(False)
