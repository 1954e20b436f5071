"""Several people, and no other phone."""

from playwright.sync_api import expect

from tests.support.browser import check_page
from tests.support.pads import button
from tests.support.server import Player, until


def test_friends_sit_down_by_name_and_their_clock_stops_when_the_table_is_left(pocket):
    page = pocket("/#/new/friends")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Add the players").tap()
    expect(page.get_by_label("Who will share this device?")).to_be_in_viewport()
    page.get_by_label("Who will share this device?").fill("Ben")
    button(page, "Give them a seat").tap()
    expect(page.locator(".people")).to_contain_text("Ben")
    expect(page.get_by_text("you need a server")).to_be_visible()
    check_page(page)
    button(page, "Start the game").tap()
    page.wait_for_selector(".cover")
    table = Player(pocket, page.url.rpartition("/")[2], "", "")

    expect(pocket("/#/join").get_by_text("you need a server")).to_be_visible()
    table.my_turn()
    version = table.send("configure", timer=1).json()["version"]
    page.wait_for_timeout(2500)
    assert table.view()["version"] == version
    pocket.seat(table)
    until(lambda: table.view()["version"] > version)
