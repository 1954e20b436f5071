"""At the pad a tap counts once, and none is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.network import Fate, Network
from tests.support.browser import check_page, double_tap
from tests.support.pads import LOST_REQUESTS, Keeper, button, key, number_key, until_sent
from tests.support.server import until

SLOW = Fate(there=0.2, back=0.2)


@pytest.fixture
def network(visit, server):
    with Network(server) as running:
        yield running
        visit.close()
    visit.expect_errors(*LOST_REQUESTS)


@pytest.fixture
def keep(visit, server, network):
    """Begins a pad, and opens its page through the network."""

    def opened(**options):
        pad = Keeper(server, **options)
        page = visit(network.url + pad.link)
        page.wait_for_selector(".keypad")
        return pad, page

    return opened


def tap_in(page, *numbers):
    for number in numbers:
        key(page, number)


def bids(pad, index=0):
    return pad.view()["rounds"][index]["bids"]


def test_a_double_tap_on_the_keypad_is_for_one_player(keep):
    pad, page = keep(players=["Ann", "Ben", "Cy", "Di"], dealer=3)
    double_tap(number_key(page, 0))
    expect(page.locator(".keypad")).to_contain_text("Ben bids")
    tap_in(page, 0, 0, 0)
    double_tap(button(page, "Made it (0)"))
    until_sent(page)
    assert pad.view()["rounds"][0]["tricks"] == [0, None, None, None]


def test_a_double_tap_on_a_forbidden_bid_does_not_answer_the_warning(keep):
    pad, page = keep()
    tap_in(page, 0, 0)
    double_tap(number_key(page, 1))
    expect(button(page, "Keep it anyway")).to_be_visible()
    double_tap(button(page, "Keep it anyway"))
    until_sent(page)
    assert (bids(pad), pad.view()["rounds"][0]["tricks"]) == ([0, 0, 1], [None] * 3)


@pytest.mark.parametrize("fate", [Fate(), SLOW], ids=["quick", "slow"])
def test_a_double_tap_on_any_change_makes_one(keep, network, fate):
    pad, page = keep(players=["Ann", "Ben", "Cy", "Di"], dealer=3)
    tap_in(page, 0, 0)
    until_sent(page)
    network.fate = lambda request: fate

    def makes_one_change(name):
        before = pad.view()["edition"]
        double_tap(button(page, name).first)
        until(lambda: pad.view()["edition"] > before)
        network.settle()
        assert (name, pad.view()["edition"] - before) == (name, 1)
        assert page.locator(".problem").all_inner_texts() == []

    button(page, "Penalty").tap()
    for name in ("Write it in", "Write it in", "Remove"):
        makes_one_change(name)
    button(page, "Close").tap()
    button(page, "Players").tap()
    page.get_by_label("Someone joins").fill("Ed")
    for name in ("Add them", "Sits out: Ben", "Ben is back", "Move Di up"):
        makes_one_change(name)
    button(page, "Close").tap()
    button(page, "Rounds").tap()
    for name in ("Skip a round", "Add a round", "Misdeal: deal this round again"):
        makes_one_change(name)
    button(page, "Close").tap()
    for name in ("Undo", "Redo"):
        makes_one_change(name)


def test_a_double_tap_starts_one_pad(visit, network):
    page = visit(f"{network.url}/#/score")
    page.get_by_label("Names, with commas").fill("Ann, Ben")
    page.get_by_text("19 rounds", exact=True).first.wait_for()
    made = []
    network.fate = lambda request: made.append(request.startswith(b"POST /api/pads ")) or SLOW
    double_tap(button(page, "Start scoring"))
    page.wait_for_selector(".keypad")
    assert sum(made) == 1


def test_a_change_made_before_the_last_has_shown_does_not_take_it_back(keep, network):
    pad, page = keep(players=["Ann", "Ben", "Cy", "Di"])
    button(page, "Players").tap()
    with network.holding():
        button(page, "Sits out: Ben").tap()
        button(page, "Sits out: Di").tap()
    expect(button(page, "Ben is back")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("That was not done")
    assert pad.view()["seated"] == [0, 2, 3]


def test_undo_takes_back_an_entry_that_is_on_its_way(keep, network):
    pad, page = keep()
    key(page, 0)
    until_sent(page)
    with network.holding() as held:
        key(page, 1)
        assert held.wait(30)
        button(page, "Undo").tap()
        expect(page.locator(".keypad")).to_contain_text("Ben bids")
    until_sent(page)
    network.settle()
    assert bids(pad) == [0, None, None]
    button(page, "Redo").tap()
    until(lambda: bids(pad) == [0, 1, None])


def test_rounds_scored_offline_wait_on_the_home_page_and_are_sent_from_there(keep, network):
    pad, page = keep()
    network.go_down()
    tap_in(page, 1, 0, 1, 1, 0, 2)
    page.get_by_role("link", name="Home").tap()
    waiting = page.locator(".unsent")
    expect(waiting).to_contain_text("Ann, Ben and Cy")
    expect(waiting).to_contain_text("6 taps in 2 rounds")
    check_page(page)
    page.reload()
    expect(waiting).to_contain_text("6 taps in 2 rounds")
    network.come_up()
    expect(waiting).to_have_count(0, timeout=30_000)
    assert (pad.view()["scores"], bids(pad, 1)) == ([11, 10, 0], [None, 2, None])


def test_the_list_that_an_earlier_release_kept_is_sent_from_any_page(visit, server):
    pad = Keeper(server)
    entries = [
        {"id": f"old{player}", "type": "enter", "round": 0, "cards": 1, "cells": [cell]}
        for player in range(3)
        for cell in [{"player": player, "column": "bids", "value": 0, "was": None}]
    ]
    page = visit(pad.link)
    page.wait_for_selector(".keypad")
    page.get_by_role("link", name="Home").tap()
    page.evaluate(f"(list) => localStorage['ohhell.outbox.{pad.id}'] = list", json.dumps(entries))
    page.reload()
    until(lambda: bids(pad) == [0, 0, 0], 20)
    until_sent(page)


def test_two_tabs_send_the_same_taps_once(keep, network):
    pad, page = keep()
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(".keypad")
    network.go_down()
    key(page, 1)
    expect(other.locator(".keypad")).to_contain_text("Ben bids")
    key(other, 0)
    expect(page.locator(".keypad")).to_contain_text("Cy bids")
    button(page, "Undo").tap()
    network.come_up()
    until_sent(page)
    network.settle()
    assert (bids(pad), pad.view()["edition"]) == ([1, None, None], 4)
    expect(other.locator(".keypad")).to_contain_text("Ben bids")


def test_a_sign_in_page_is_not_taken_for_the_server(keep):
    pad, page = keep()
    page.route("**/commands", lambda route: route.fulfill(body="Welcome to our wifi"), times=1)
    key(page, 1)
    until_sent(page)
    assert bids(pad) == [1, None, None]


@pytest.mark.parametrize(("choice", "bid"), [("Keep mine", 1), ("Drop mine", 0)])
def test_a_refused_tap_waits_for_the_scorekeeper(keep, network, visit, choice, bid):
    pad, page = keep()
    network.go_down()
    tap_in(page, 1, 1)
    page.get_by_role("link", name="Home").tap()
    pad.enter(0, [0])
    network.come_up()
    page.get_by_role("link", name="Someone else has put 0 for Ann's bid").tap()
    button(page, choice).tap()
    until_sent(page)
    assert bids(pad) == [bid, 1, None]
    visit.expect_errors("409")


def test_offline_the_game_stops_at_its_target(keep, network):
    pad, page = keep(rules={"target": 11})
    network.go_down()
    tap_in(page, 1, 0, 1, 1, 0)
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_visible()
    assert not page.locator(".calls").count()
    network.come_up()
    until_sent(page)
    assert pad.view()["winners"] == [0]


def test_a_change_that_waits_behind_a_tap_does_not_undo_someone_elses(keep, network, visit):
    pad, page = keep()
    with network.holding() as held:
        key(page, 1)
        assert held.wait(30)
        button(page, "Players").tap()
        button(page, "Sits out: Cy").tap()
        pad.enter(0, [1])
        pad.send("join", name="Di")
    expect(page.get_by_role("alert")).to_contain_text("Someone else has just changed the sheet")
    assert pad.view()["seated"] == [0, 1, 2, 3]
    button(page, "Sits out: Cy").tap()
    expect(button(page, "Cy is back")).to_be_visible()
    assert pad.view()["seated"] == [0, 1, 3]
    visit.expect_errors("409")


def test_the_print_page_says_which_taps_it_lacks_and_then_takes_them_in(keep, network):
    _, page = keep(rules={"schedule": [1]})
    with network.holding():
        tap_in(page, 1, 1, 1, 1, 0)
        page.get_by_role("link", name="Print or export").tap()
        expect(page.get_by_role("heading", name="An unfinished game")).to_be_visible(timeout=30_000)
        expect(page.get_by_text("lack 5 taps")).to_be_in_viewport()
        check_page(page)
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_visible(timeout=30_000)
    expect(page.get_by_text("lack")).to_have_count(0)
