from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ohhell import Rules
from ohhell.core.record import Record
from ohhell.core.sheet import Sheet
from tests.support.browser import check_page
from tests.support.history import OwnServer
from tests.support.pocket import on_both

LONG_NAME = "<b>Wilhelmina</b>" + "W" * 23


def won_by_the_first(id, *names, bots=()):
    """Both bid 1 twice, and the first player takes both tricks."""
    sheet = Sheet.blank(Rules().replace(schedule=[1, 1]), names, 0)
    while not sheet.is_over:
        sheet = sheet.with_line(replace(sheet.next_line(), bids=(1, 1), tricks=(1, 0)))
    return Record(sheet, id=id, date=f"2024-03-0{id}", bots=bots)


@pytest.fixture(scope="module")
def http_server(tmp_path_factory, quick_program):
    """A server of its own, so that the history holds these games alone."""
    with OwnServer(tmp_path_factory.mktemp("stats"), program=quick_program) as running:
        yield running


@pytest.mark.parametrize("scheme", ["light", "dark"])
@on_both
def test_the_owner_reads_the_statistics(visit, server, scheme):
    games = [won_by_the_first(id, "Ann", LONG_NAME) for id in "123"]
    games.append(won_by_the_first("4", "Ann", "Ed", bots=(None, "steady")))
    server.add(*(game.to_dict() for game in games))
    page = visit(server.owner_link, color_scheme=scheme)
    page.wait_for_url(lambda url: "/owner/" not in url)
    page.goto(f"{server.url}/#/stats")
    standings = page.get_by_role("region", name="Who is best?")
    expect(standings.locator("tbody tr").first.locator("td").nth(2)).to_have_text("4")
    expect(standings).to_contain_text("steady bot")
    expect(page.locator(".chart polyline")).to_have_count(3)
    record = page.get_by_role("link", name="22 Highest score")
    expect(record).to_have_attribute("href", "#/game/1")

    page.get_by_label("Look closer at").select_option(label=LONG_NAME)
    habit = page.get_by_role("region", name="Too high or too low?")
    expect(habit).to_contain_text(f"{LONG_NAME} tends to bid too high")
    expect(habit).to_contain_text("6 of 6")
    check_page(page)

    page.get_by_label("Show games against bots").uncheck()
    expect(page.get_by_role("status")).to_have_text("3 games, 6 rounds")
    expect(standings).not_to_contain_text("steady bot")


def test_a_guest_is_told_why_not(visit, server):
    reason = server.get("/api/history/stats").json()["detail"]
    expect(visit("/#/stats").get_by_role("alert")).to_have_text(reason)
    visit.expect_errors("401", "403")
