"""What the pad's pages do with names, comings and goings, and slips of the finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, double_tap, slow_network
from tests.support.pads import LOST_REQUESTS, Keeper, button, key, number_key, until_sent
from tests.support.pocket import on_both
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
    until(lambda: hand_sizes(pad) == [3, 2, 1])


def hand_sizes(pad):
    return [each["cards"] for each in pad.view()["rounds"]]


@pytest.mark.parametrize(("name", "sizes"), [("Add a round", [3, 2, 1]), ("Skip a round", [2])])
@on_both
def test_a_button_builds_on_the_rounds_that_were_just_typed(visit, server, name, sizes):
    pad = Keeper(server)
    page = opened(visit, pad, "Rounds")
    slow_network(page)
    field = page.get_by_label("The cards in each round still to come")
    field.fill("3, 2")
    button(page, name).tap()
    expect(field).to_have_value(", ".join(map(str, sizes)))
    assert hand_sizes(pad) == sizes
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(("text", "said"), [("3, two", "“two” is not"), ("30", "not 30")])
def test_a_button_does_not_pass_over_rounds_that_were_mistyped(visit, server, text, said):
    pad = Keeper(server)
    page = opened(visit, pad, "Rounds")
    field = page.get_by_label("The cards in each round still to come")
    field.fill(text)
    button(page, "Add a round").tap()
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    expect(field).to_have_value(text)
    assert pad.view()["edition"] == 1
    visit.expect_errors("422")


def test_a_change_that_could_not_be_sent_says_that_it_was_not_done(visit, server):
    pad = Keeper(server)
    page = visit(pad.link)
    number_key(page, 0).wait_for()
    page.route("**/commands", lambda request: request.abort())
    key(page, 1)
    button(page, "Penalty").tap()
    button(page, "Write it in").tap()
    expect(page.get_by_role("alert")).to_contain_text("That was not done", timeout=30_000)
    page.unroute("**/commands")
    until_sent(page)
    assert pad.view()["rounds"][0]["adjustments"] == []
    visit.expect_errors(*LOST_REQUESTS)


def test_a_key_tapped_again_too_soon_says_so_past_the_next_tap(visit, server):
    page = visit(Keeper(server, players=["Ann", "Ben", "Cy", "Di"], dealer=3).link)
    said = page.get_by_text("Too quick")
    number_key(page, 0).tap()
    expect(button(page, "Ann's bid: 0")).to_be_visible()
    expect(said).to_have_count(0)
    double_tap(number_key(page, 0))
    key(page, 1)
    expect(button(page, "Cy's bid: 1")).to_be_visible()
    expect(said).to_be_in_viewport()
    expect(said).to_have_count(0, timeout=20_000)


def test_the_result_comes_into_view_after_the_last_tap(visit, server):
    pad = Keeper(server, players=[f"Player {number}" for number in range(12)], dealer=11)
    pad.send("schedule", to_come=[1])
    pad.enter(0, [0] * 12, [0] * 10)
    page = visit(pad.link)
    number_key(page, 1).tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Player 0")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_a_scorekeeper_who_goes_to_print_has_a_way_back_to_the_pad(visit, server):
    pad = Keeper(server)
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    pad.send("end")
    page = visit(pad.link)
    page.get_by_role("link", name="Print or export").tap()
    expect(page.get_by_role("link", name="PDF")).to_be_visible()
    check_page(page)
    page.get_by_role("link", name="‹ Score pad").tap()
    expect(button(page, "Ann's bid: 1")).to_be_visible()


def test_a_short_game_is_played_again_and_leaves_the_house_rules_whole(visit):
    page = visit("/#/score")
    page.get_by_label("Names, with commas").fill("Ann, Ben")
    for name in ("Short", "Start scoring", "0", "1, which the hook forbids"):
        button(page, name).tap()
    expect(page.get_by_role("alert")).to_contain_text("Ann bids last, so may not bid 1")
    for name in ("Go back", "Rounds", "End the game now", "Play again", "Start scoring"):
        button(page, name).tap()
    expect(page.get_by_role("heading", name="Round 1 of 7")).to_be_visible()
    expect(page.locator(".pad-round tbody th")).to_have_text(["Ben", "Ann"])
    assert page.evaluate("JSON.parse(localStorage['ohhell.rules']).top") == 10
    page.go_back()
    expect(button(page, "Play again")).to_be_visible()


def test_a_target_is_named_and_so_is_the_reason_that_no_round_follows_it(visit, server):
    pad = Keeper(server, rules={"target": 11})
    page = visit(pad.link)
    expect(page.get_by_role("heading", name="Round 1, playing to 11")).to_be_visible()
    check_page(page)
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_visible()
    button(page, "Rounds").tap()
    button(page, "Add a round").tap()
    expect(page.get_by_role("alert")).to_contain_text("the target of 11 has been reached")


@on_both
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


@on_both
def test_hands_that_are_lowered_for_a_joiner_are_announced(visit, server):
    pad = Keeper(server, players=["Ann", "Ben", "Cy", "Di", "Ed"])
    pad.enter(0, [0] * 5, [1, 0, 0, 0, 0])
    page = opened(visit, pad, "Players")
    page.get_by_label("Someone joins").fill("Flo")
    button(page, "Add them").tap()
    expect(page.get_by_role("alert")).to_contain_text("lowered from 10 to 8 cards")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    check_page(page)


@on_both
def test_the_scorekeeper_can_let_one_who_left_win(visit, server):
    pad = Keeper(server)
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    pad.send("seat", players=[1, 2])
    page = opened(visit, pad, "Rounds")
    button(page, "End the game now").tap()
    expect(page.get_by_role("heading", name="Ben wins!")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    check_page(page)
    button(page, "Let Ann win, though they left").tap()
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_visible()


@on_both
def test_a_game_ended_at_once_has_no_winner(visit, server):
    page = opened(visit, Keeper(server), "Rounds")
    button(page, "End the game now").tap()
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


@on_both
def test_a_penalty_is_seen_to_go_in_below_a_long_list(visit, server):
    pad = Keeper(server)
    pad.enter(0, [1])
    for _ in range(6):
        pad.send("adjust", round=0, player=1, points=-1)
    page = opened(visit, pad, "Penalty")
    button(page, "Write it in").tap()
    expect(page.get_by_role("dialog").get_by_text(re.compile("Ann.? −5")).first).to_be_in_viewport()


def test_one_who_joins_with_no_round_left_is_told_so(visit, server):
    pad = Keeper(server, rules={"schedule": [1]})
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    page = opened(visit, pad, "Players")
    page.get_by_label("Someone joins").fill("Di")
    button(page, "Add them").tap()
    expect(page.get_by_role("alert")).to_contain_text("no round is left")


@on_both
def test_a_name_that_was_not_corrected_does_not_stay_in_its_field(visit, server):
    pad = Keeper(server)
    page = opened(visit, pad, "Players")
    page.get_by_text("Correct a name").tap()
    page.get_by_label("Player 1").fill("Ben")
    page.get_by_label("Player 2").focus()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    expect(page.get_by_label("Player 1")).to_have_value("Ann")
    expect(page.get_by_label("Player 2")).to_be_focused()
    visit.expect_errors("422")


def test_a_short_pad_is_by_the_same_rules_and_is_played_again_at_either_length(visit):
    page = visit("/#/score")
    page.get_by_label("Names, with commas").fill("Ann, Ben")
    button(page, "Short").tap()
    expect(page.get_by_text("7 rounds", exact=True)).to_be_visible()
    expect(page.get_by_role("combobox", name="Rules").locator(":checked")).to_contain_text("Family")
    button(page, "Start scoring").tap()
    page.wait_for_url("**/#/pad/*")
    pad = page.url.replace("/#/pad", "/api/pads")
    ending = {"id": "1", "type": "end", "edition": page.request.get(pad).json()["edition"]}
    assert page.request.post(f"{pad}/commands", data=ending).ok
    button(page, "Play again").tap()
    expect(page.get_by_text("7 rounds", exact=True)).to_be_visible()
    button(page, "Full").tap()
    expect(page.get_by_text("19 rounds", exact=True)).to_be_visible()
