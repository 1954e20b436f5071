import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, double_tap, slow_network
from tests.support.history import EVENING_IN_DENVER, PAPER, won_by_the_first
from tests.support.pocket import on_both
from tests.support.server import until


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def correct_cy(page):
    page.get_by_label("Bring in an old score sheet").set_input_files(PAPER)
    expect(page.get_by_role("columnheader", name="Cy", exact=True)).to_be_visible()
    page.get_by_text("Correct a name").click()
    page.get_by_label("Cy", exact=True).fill("Cyrus")


@on_both
def test_a_deleted_game_is_brought_back_after_a_reload(history, server):
    server.add(won_by_the_first("1", "Ann", "Ben"))
    page = history()
    page.get_by_role("link", name="Ann won").click()
    button(page, "Delete").click()
    expect(button(page, "Undo")).to_be_visible()
    page.get_by_role("link", name="History").click()
    page.reload()
    expect(page.get_by_text("No games here yet")).to_be_visible()
    button(page, "Deleted games").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ann 22, Ben 0")
    check_page(page)
    button(page, "Bring it back").click()
    button(page, "Close").click()
    expect(page.get_by_role("link", name="Ann won")).to_be_visible()


def test_one_tap_saves_a_sheet_with_the_name_that_was_just_typed(history):
    page = history()
    correct_cy(page)
    slow_network(page)
    button(page, "Save to the history").tap()
    expect(page.get_by_role("link", name="Cyrus")).to_be_visible(timeout=15_000)


def test_a_preview_is_dropped_while_its_correction_is_on_its_way(history, visit):
    page, held = history(), []
    correct_cy(page)
    page.route("**/history/import/preview?*", lambda route: held.append(route))
    page.keyboard.press("Tab")
    expect(page.get_by_text("Reading it…")).to_be_visible()
    expect(page.get_by_role("group", name="Score sheet")).to_have_count(0)
    expect(button(page, "Save to the history")).to_be_disabled()
    expect(page.get_by_label("Ann", exact=True)).to_be_visible()
    until(lambda: page.evaluate("1") and held)[0].fulfill(status=503, json={"detail": "Busy."})
    page.unroute("**/history/import/preview?*")
    button(page, "Ask again").click()
    button(page, "Save to the history").click()
    expect(page.get_by_role("link", name="Cyrus 45")).to_be_visible()
    visit.expect_errors("503")


@on_both
def test_a_correction_replaces_a_game_only_when_asked(history, server):
    server.bring_in(PAPER.read_bytes())
    page = history()
    correct_cy(page)
    expect(page.get_by_role("dialog")).to_contain_text("1 is already in the history")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text("another version")
    expect(button(page, "Save to the history")).to_be_disabled()
    check_page(page)
    button(page, "Replace it").click()
    expect(page.get_by_role("link", name="Cyrus 45")).to_be_visible()
    expect(page.get_by_text("Saved 1 game. What was replaced is under")).to_be_visible()
    assert server.names("/deleted") == [["Ann", "Björn", "Cy"]]


def test_a_damaged_game_is_named_on_each_page_and_deleted(history, server, visit):
    server.add(won_by_the_first("good", "Ann", "Ben"), won_by_the_first("bad", "Cy", "Di"))
    server.store("bad", "{")
    page = history()
    expect(page.get_by_role("link", name="Ann won")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON").click()
    assert len(json.loads(download.value.path().read_bytes())) == 1
    expect(page.get_by_text("is left out of the file")).to_contain_text("Game bad")
    check_page(page)
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("region", name="Who is best?")).to_contain_text("Ann")
    check_page(page)
    page.get_by_role("link", name="Game bad").click()
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    button(page, "Delete").click()
    expect(button(page, "Undo")).to_be_visible()
    assert server.read()["damaged"] == []
    visit.expect_errors("422")


def test_dates_are_the_browsers_days(history, server):
    server.add(won_by_the_first("1", "Ann", "Ben", date=EVENING_IN_DENVER))
    page = history(timezone_id="America/Denver", locale="en-US")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text("utf-8").split(",")[4] == "2026-03-14"
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("link", name="Highest score")).to_contain_text("Mar 14, 2026")


def test_any_date_that_a_record_may_hold_is_shown(history, server):
    server.add(
        won_by_the_first("1", "Ann", "Ben", date="2026-03-14 20:30-0600"),
        won_by_the_first("2", "Cy", "Di", date="20260314"),
    )
    page = history(timezone_id="America/Denver", locale="en-US")
    expect(page.get_by_role("link", name="Ann won")).to_contain_text("Mar 14, 2026, 8:30")
    expect(page.get_by_role("link", name="Cy won")).to_contain_text("20260314")


def test_a_double_tap_asks_once_and_lands_on_nothing_else(history, server):
    server.add(won_by_the_first("1", "Di", "Ed"), won_by_the_first("2", "Flo", "Gus"))
    server.owners("DELETE", "/games/2")
    page, sent = history(), []
    page.on("request", lambda request: request.method != "GET" and sent.append(request.url))
    page.get_by_label("Bring in an old score sheet").set_input_files(PAPER)
    expect(button(page, "Save to the history")).to_be_enabled()
    slow_network(page)
    double_tap(button(page, "Save to the history"))
    expect(page.get_by_text("Added 1 game.")).to_be_visible()
    button(page, "Deleted games").click()
    double_tap(button(page, "Bring it back"))
    expect(button(page, "It is back")).to_be_visible()
    button(page, "Close").click()
    expect(page.get_by_role("link", name="Flo won")).to_be_visible()
    page.get_by_role("link", name="Di won").click()
    double_tap(button(page, "Delete"))
    expect(button(page, "Undo")).to_be_visible()
    assert (len(sent), server.names("/deleted")) == (4, [["Di", "Ed"]])


@pytest.mark.parametrize(("route", "shown"), [("history", "Ann won"), ("stats", "Who is best?")])
def test_the_old_games_are_dropped_while_others_are_asked_for(history, server, visit, route, shown):
    server.add(won_by_the_first("1", "Ann", "Ben"))
    page, held = history(), []
    page.goto(f"{server.url}/#/{route}")
    expect(page.get_by_text(shown)).to_be_visible()
    page.route("**/*bots=false*", lambda request: held.append(request))
    page.get_by_label("Show games against bots").uncheck()
    expect(page.get_by_text(shown)).to_have_count(0)
    until(lambda: page.evaluate("1") and held)[0].fulfill(status=503, json={"detail": "Busy."})
    page.unroute("**/*bots=false*")
    button(page, "Ask again").click()
    expect(page.get_by_text(shown)).to_be_visible()
    visit.expect_errors("503")


def test_a_game_that_is_not_there_cannot_be_deleted(history, server, visit):
    page = history()
    with page.expect_response("**/api/server"):
        page.goto(f"{server.url}/#/game/none")
    expect(page.get_by_role("alert")).to_contain_text("no such game")
    expect(button(page, "Delete")).to_have_count(0)
    visit.expect_errors("404")
