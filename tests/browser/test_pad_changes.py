"""What the pad's pages do with names, comings and goings, and slips of the finger."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page
from tests.support.pads import Keeper, button
from tests.support.server import until


def opened(visit, pad, dialog):
    page = visit(pad.link)
    button(page, dialog).tap()
    return page


def test_a_name_given_twice_is_refused(visit):
    page = visit("/#/score")
    for names in ("Ann, Ben, Ann", "Ann, Ben, ann", "Zo\u00eb, Ben, Zoe\u0308"):
        page.get_by_label("Names, with commas").fill(names)
        expect(page.get_by_role("alert")).to_contain_text("Two players are called")
        expect(button(page, "Start scoring")).to_be_disabled()
        page.get_by_label("Names, with commas").fill("Ann, Ben")
        expect(button(page, "Start scoring")).to_be_enabled()


def test_a_word_among_the_rounds_to_come_changes_nothing(visit, server):
    pad = Keeper(server)
    page = opened(visit, pad, "Rounds")
    field = page.get_by_label("The cards in each round still to come")
    for text, said in [
        ("five", "“five” is not a number"),
        ("3, two, 1", "“two” is not a number"),
        ("2.5", "“2.5” is not a number"),
        ("-3", "“-3” is not a number"),
        (" ", "Give the cards in each round"),
    ]:
        field.fill(text)
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(said)
    assert pad.view()["edition"] == 1
    field.fill("3 2,1")
    field.press("Enter")
    until(lambda: [each["cards"] for each in pad.view()["rounds"]] == [3, 2, 1])


def test_one_who_is_back_has_their_old_seat(visit, server):
    pad = Keeper(server, players=["Ann", "Ben", "Cy", "Di"])
    pad.send("seat", players=[0, 2, 3])
    pad.send("seat", players=[2, 3])
    page = opened(visit, pad, "Players")
    seats = page.locator("ol.people bdi")
    button(page, "Ben is back").tap()
    expect(seats).to_have_text(["Ben", "Cy", "Di"])
    button(page, "Ann is back").tap()
    expect(seats).to_have_text(["Ann", "Ben", "Cy", "Di"])


def test_hands_that_are_lowered_for_a_joiner_are_announced(visit, server):
    pad = Keeper(server, players=["Ann", "Ben", "Cy", "Di", "Ed"])
    pad.enter(0, [0] * 5, [1, 0, 0, 0, 0])
    page = opened(visit, pad, "Players")
    page.get_by_label("Someone joins").fill("Flo")
    button(page, "Add them").tap()
    expect(page.get_by_role("alert")).to_contain_text("lowered from 10 to 8 cards")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    check_page(page)


def test_the_scorekeeper_can_let_one_who_left_win(visit, server):
    pad = Keeper(server)
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    pad.send("seat", players=[1, 2])
    page = opened(visit, pad, "Rounds")
    button(page, "End the game now").tap()
    button(page, "Close").tap()
    expect(page.get_by_role("heading", name="Ben wins!")).to_be_visible()
    check_page(page)
    button(page, "Let Ann win, though they left").tap()
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_visible()


def test_a_game_ended_at_once_has_no_winner(visit, server):
    page = opened(visit, Keeper(server), "Rounds")
    button(page, "End the game now").tap()
    button(page, "Close").tap()
    expect(page.get_by_role("heading", name="The game ended with no winner")).to_be_visible()
    check_page(page)


@pytest.mark.parametrize("points", ["1e30", "2.5", ""])
def test_points_that_are_no_whole_number_are_stopped_at_their_field(visit, server, points):
    pad = Keeper(server)
    pad.enter(0, [1])
    page = opened(visit, pad, "Penalty")
    page.get_by_label("Points").fill(points)
    button(page, "Write it in").tap()
    expect(page.locator("input:invalid")).to_be_focused()
    button(page, "Close").tap()
    button(page, "Players").tap()
    page.get_by_label("Someone joins").fill("Di")
    page.get_by_label("They start at").select_option("number")
    page.get_by_label("Their total").fill(points)
    button(page, "Add them").tap()
    expect(page.locator("input:invalid")).to_be_focused()
