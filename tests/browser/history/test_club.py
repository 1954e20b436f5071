import pytest
from playwright.sync_api import expect

from tests.support.history import won_by_the_first

OTHER = "<i>John</i> B"


@pytest.mark.parametrize("transport", ["pocket"], indirect=True)
def test_the_owner_tells_two_johns_apart_and_crowns_one(history, server):
    page = history(settings={"name": "John"})
    server.add(*(won_by_the_first(game_id, "John", "Ann") for game_id in "abc"))

    def tap(name, role="button"):
        page.get_by_role(role, name=name).first.click()

    tap("People", "link")
    tap("John 3 games", "link")
    for box in (0, 1):
        page.locator(".their-games li input").nth(box).check()
    tap("2 games were somebody else's")
    page.get_by_label("What shall we call them?").fill(OTHER)
    tap("Put it right")
    expect(page.locator(".their-games li")).to_have_count(1)
    page.goto(f"{server.url}/#/you")
    expect(page.get_by_role("button", name=f"I am {OTHER}")).to_be_visible()
    page.go_back()
    other = page.get_by_role("group", name="Who is “John” in a new game?").get_by_role(
        "button", name=OTHER
    )
    other.click()
    expect(other).to_have_attribute("aria-pressed", "true")

    page.goto(f"{server.url}/#/seasons")
    tap("New season")
    page.get_by_label("First day").fill("2024-01-01")
    page.get_by_label("Last day").fill("2024-12-31")
    page.get_by_label("Games needed").fill("2")
    tap("Save the season")
    expect(page.locator(".champion")).to_have_text(f"{OTHER} is the champion!")
    tap("Games", "link")
    page.get_by_label("Person").select_option(label=OTHER)
    expect(page.locator(".links li")).to_have_count(2)
    tap("won", "link")
    expect(page.locator(".who-played")).to_contain_text(f"“John” is {OTHER}")
