"""Jokers, twins, blind rounds and streaks, at the table and on the pad."""

import pytest
from playwright.sync_api import expect

from ohhell import Record, Rules
from tests.browser.support.tables import COVERED, OVERLAPS, table_where
from tests.support import SAMPLES
from tests.support.browser import LAPTOP, PHONE, check_page, take_turn
from tests.support.pads import Keeper, button, key, until_sent
from tests.support.pocket import on_both
from tests.support.server import until

EVERY_LATER_KEY = Rules.load(SAMPLES / "rules-format-1-later-keys.toml")
SMALL_PACK = {"decks": 2, "deck_size": 24, "high_jokers": 4, "low_jokers": 4}


@on_both
def test_a_game_with_every_later_rule_is_played_to_its_end(visit, server):
    ann = server.create(rules=EVERY_LATER_KEY.to_dict(), bots=["steady"] * 3, start=True)
    page = visit.seat(ann)
    while not page.locator(".standings").count():
        until(lambda: take_turn(page) or page.locator(".standings").count())
    record = Record.from_dict(ann.get("/record").json())
    totals = page.locator(".sheet tbody tr").last.locator(".total").all_inner_texts()
    assert totals == [str(total) for total in record.sheet.totals]
    expect(page.get_by_text("Round 3: Points ×2")).to_be_visible()


def test_a_blind_bid_is_made_and_hinted_with_no_hand(visit, server):
    ann = server.create(rules={"schedule": [3], "blind_rounds": [1]}, chairs=3, start=True)
    page = visit.seat(ann)
    expect(page.get_by_text("This round is blind")).to_be_visible()
    expect(page.locator(".hand button")).to_have_count(0)
    page.get_by_role("button", name="Hint").tap()
    page.get_by_role("button", name="Why?").tap(timeout=120_000)
    expect(page.get_by_text("Nobody has seen their cards").first).to_be_visible()
    button(page, "Close").tap()
    check_page(page)
    until(lambda: take_turn(page))
    expect(page.locator(".hand button")).to_have_count(3)


def test_of_two_twins_in_hand_only_the_one_that_is_tapped_is_lifted_and_played(visit, server):
    def holds_twins(view):
        legal = view["position"]["legal"]
        return any(view["hand"].count(card) == 2 for card in legal)

    ann, view = table_where(server, holds_twins, rules=SMALL_PACK | {"schedule": [9]}, chairs=3)
    twin = next(card for card in view["position"]["legal"] if view["hand"].count(card) == 2)
    page = visit.seat(ann, settings={"oneTap": "never"})
    twins = page.locator(f'.hand [data-move="{twin}"]')
    twins.last.dispatch_event("click")
    expect(twins.last).to_have_attribute("aria-pressed", "true")
    expect(twins.first).to_have_attribute("aria-pressed", "false")
    page.get_by_role("button", name="Play the").tap()
    expect(twins).to_have_count(1)


def test_the_dealer_who_turns_up_a_high_joker_names_trump(visit, server):
    rules = {"schedule": [1] * 40, "deck": 2, "high_jokers": 4}
    ann, _ = table_where(server, lambda view: view["phase"] == "naming", rules=rules, chairs=2)
    page = visit.seat(ann)
    expect(page.locator(".prompt")).to_have_text("You turned up a high joker. Name trump.")
    check_page(page)
    button(page, "Hearts").tap()
    expect(page.locator(".trump-now")).to_contain_text("Hearts")


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_table_of_twelve_fits(visit, server, device):
    table = {"rules": {"schedule": [8], "decks": 2}, "chairs": 12}
    for wanted in (lambda view: True, lambda view: len(view["plays"]) % 12 > 7):
        page = visit.seat(table_where(server, wanted, **table)[0], device=device)
        page.wait_for_selector(".legal")
        assert (page.evaluate(OVERLAPS), page.evaluate(COVERED)) == ([], 0)


@pytest.mark.parametrize(("direction", "side"), [("clockwise", -1), ("anticlockwise", 1)])
def test_the_next_to_play_sits_on_the_side_that_play_goes_to(visit, server, direction, side):
    page = visit.seat(server.create(rules={"direction": direction}, chairs=4, start=True))
    expect(page.locator(".plate")).to_have_count(4)
    own, after = (page.locator(".plate").nth(seat).bounding_box()["x"] for seat in (0, 1))
    assert side * (after - own) > 50


def test_the_pad_counts_a_streak_offline_and_again_after_a_correction(visit, server):
    rules = {"schedule": [2] * 3, "hook": False, "multipliers": {"2": 2}}
    pad = Keeper(
        server,
        players=["Ann", "Ben"],
        dealer=1,
        rules=rules | {"streak": {"length": 2, "made": 30}},
    )
    pad.enter(0, bids=[2, 1], tricks=[2, 0])
    page = visit(pad.link)
    expect(page.locator(".pad-round .run")).to_have_text(["1 made in a row"])
    page.context.set_offline(True)
    for number in (1, 1, 1):
        key(page, number)
    notes = page.get_by_role("region", name="Every round")
    expect(notes).to_contain_text("+30 for 2 made in a row.")
    expect(notes.locator("tbody tr").nth(1).locator(".total")).to_have_text(["64", "22"])
    page.context.set_offline(False)
    until_sent(page)
    assert pad.view()["scores"] == [64, 22]
    check_page(page)
    pad.enter(0, bids=[0, None], overwrite=True)
    expect(notes.locator("tbody tr").nth(1).locator(".total")).to_have_text(["24", "22"])
    expect(notes).not_to_contain_text("for 2 made in a row")
    visit.expect_errors("net::ERR_", "WebSocket")


@on_both
def test_a_family_finds_its_rules_by_name_and_questions_and_sends_them_as_a_link(visit):
    page = visit("/#/new")
    button(page, "Find our rules").tap()
    finder = page.get_by_role("dialog")
    finder.get_by_label("What do you call the game?").fill("  KACHÚ")
    expect(finder.locator(".chips button")).to_have_text(["Kachuful"])
    finder.get_by_label("What do you call the game?").fill("kachuful")
    expect(button(finder, "Kachuful")).to_have_attribute("aria-pressed", "true")
    check_page(page)
    button(finder, "Next").press("Enter")
    finder.get_by_label("How many high jokers").select_option("2")
    for _ in range(2):
        button(finder, "Next").press("Enter")
    for question, answer in (("bid 2 and take 2", "+7"), ("bid 1 and take 3", "−2")):
        button(finder.get_by_role("group", name=question), answer).press("Enter")
        expect(button(finder.get_by_role("group", name=question), answer)).to_have_attribute(
            "aria-pressed", "true"
        )
    finder.get_by_label("Points for a run").check()
    button(finder, "Next").press("Enter")
    expect(finder.locator("tbody b")).to_have_text(["+7", "+5", "−1", "−2"])
    check_page(page)
    button(finder, "These are ours").press("Enter")

    page.get_by_text("Save or open house rules").tap()
    link = page.get_by_label("A link to these rules").input_value()
    page = visit(link)
    expect(page.get_by_text("Making 5 bids in a row scores an extra 10.")).to_be_visible()
    button(page, "Play by them").tap()
    expect(button(page, "Deal")).to_be_visible()
    streak = {"length": 5, "made": 10, "missed": -10, "from_cards": 2}
    wanted = Rules.preset("judgement").replace(high_jokers=2, scoring="five-plus", streak=streak)
    assert Rules.from_dict(page.evaluate("JSON.parse(localStorage['ohhell.rules'])")) == wanted


def test_a_link_that_was_sent_still_opens_and_one_that_was_cut_says_so(visit):
    path = (SAMPLES / "rules-link-1.txt").read_text().strip()
    page = visit(path)
    button(page, "Keep score by them").tap()
    kept = page.evaluate("JSON.parse(localStorage['ohhell.rules'])")
    assert Rules.from_dict(kept) == Rules.preset("pocha").replace(game_name="Póker de la abuela")
    cut = visit(path[:-20])
    expect(cut.get_by_role("alert")).to_contain_text("is not whole")


def test_more_than_ten_seats_bring_in_the_second_deck(visit):
    page = visit("/#/new")
    page.get_by_label("Players").first.select_option("12")
    button(page, "Deal").tap()
    expect(page.locator(".plate")).to_have_count(12)


def test_the_last_trick_shows_which_twins_cancelled(visit, server):
    def twins_met(view):
        return view["round"]["last_trick"] and view["round"]["last_trick"]["cancelled"]

    rules = SMALL_PACK | {"schedule": [6], "twins": "cancel"}
    ann, view = table_where(server, twins_met, rules=rules, chairs=6)
    page = visit.seat(ann)
    button(page, "Last trick").tap()
    cancelled = page.get_by_role("dialog").get_by_text("cancelled by its twin")
    expect(cancelled).to_have_count(len(twins_met(view)))
