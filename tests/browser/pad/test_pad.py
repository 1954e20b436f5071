import re
from random import Random

from playwright.sync_api import expect

from ohhell import Rules
from tests.support import SAMPLES
from tests.support.browser import LAPTOP, check_page, under_more
from tests.support.pads import Keeper, button, key, until_sent
from tests.support.pocket import on_both
from tests.support.server import Server


def begin(page, names):
    page.get_by_label("Names, with commas").fill(names)
    button(page, "Start scoring").tap()
    page.wait_for_selector(".keypad")


def score_round(page, cards, rng):
    """Enter a random round, and give each player's bid and tricks."""
    names = page.locator(".pad-round tbody th").all_inner_texts()
    winners = rng.choices(names, k=cards)
    bids = {name: rng.randint(0, min(cards, 2)) for name in names}
    if sum(bids.values()) == cards:
        bids[names[-1]] = int(bids[names[-1]] == 0)
    for name in names:
        expect(page.locator(".keypad")).to_contain_text(f"{name} bids")
        key(page, bids[name])
    for name in names[:-1]:
        expect(page.locator(".keypad")).to_contain_text(f"{name} took")
        key(page, winners.count(name))
    return {name: (bids[name], winners.count(name)) for name in names}


def change(page, dialog, action):
    until_sent(page)
    button(page, dialog).tap()
    action()
    check_page(page)
    button(page, "Close").tap()


def test_an_eventful_evening_for_five_while_another_phone_watches(visit, tmp_path):
    rng, rounds = Random(5), []
    with Server(tmp_path / "own") as server:
        page = visit(f"{server.url}/#/score")
        begin(page, "Ann, Ben, Cy, Di, Ed")
        button(page, "Share").tap()
        watcher = visit(page.locator(".share .link").inner_text())
        button(page, "Close").tap()

        def join():
            page.get_by_label("Someone joins").fill("Flo")
            button(page, "Add them").tap()
            expect(page.get_by_role("dialog").locator(".people li")).to_have_count(6)

        def leave():
            button(page, "Sits out: Ben").tap()
            expect(button(page, "Ben is back")).to_be_visible()

        for number, cards in enumerate(Rules().hand_sizes(5), 1):
            if number == 3:
                button(page, "The round before").tap()
                page.get_by_role("button", name="Cy's bid").tap()
                bid, took = rounds[1]["Cy"]
                bid = next(
                    new
                    for new in range(3)
                    if new != bid
                    and not page.locator(".calls button").nth(new).get_attribute("aria-label")
                )
                key(page, bid)
                rounds[1]["Cy"] = (bid, took)
                button(page, "Back to round 3").tap()
            elif number == 5:
                change(page, "Players", join)
            elif number == 8:
                server.kill()
            elif number == 10:
                expect(page.get_by_text("No connection. Carry on")).to_be_visible()
                address, context = page.url, page.context
                page.close()
                server.start()
                page = context.new_page()
                page.goto(address)
            elif number == 14:
                change(page, "Players", leave)
            elif number == 19:
                button(page, "What are the odds?").tap()
                page.get_by_text("The scores, to play for the win").tap()
                expect(page.get_by_label("Your total")).to_have_value(re.compile(r"\d+"))
                page.get_by_role("link", name="‹ Score pad").tap()
            expect(page.get_by_role("heading", name=f"Round {number} of 19")).to_be_visible()
            rounds.append(score_round(page, min(cards, 8), rng))

        totals = {}
        for name, (bid, took) in (result for each in rounds for result in each.items()):
            totals[name] = totals.get(name, 0) + took + 10 * (bid == took)
        for each in (page, watcher):
            expect(each.locator(".standings li")).to_have_count(6, timeout=30_000)
            names, shown = (
                each.locator(f".standings {part}").all_inner_texts() for part in ("bdi", "b")
            )
            assert dict(zip(names, map(int, shown), strict=True)) == totals
            check_page(each)
        assert not watcher.locator(".tools, .keypad .calls, .pad-round button").count()
        watcher.close()
        page.close()
    visit.expect_errors("ERR_CONNECTION", "WebSocket", "ERR_EMPTY_RESPONSE")


@on_both
def test_a_round_for_four_takes_seven_taps_and_the_hook_can_be_overruled(visit):
    page = visit("/#/score")
    check_page(page)
    begin(page, "Ann, Ben, Cy, Di")
    for tap in ("1", "0", "0", "1", "Made it (1)", "Made it (0)", "Made it (0)"):
        button(page, tap).tap()
    expect(page.get_by_role("heading", name="Round 2 of 19")).to_be_visible()
    assert page.locator(".sheet .total").all_inner_texts() == ["0", "11", "10", "10"]
    for tap in ("1", "0", "0", "1, which the hook forbids"):
        button(page, tap).tap()
    check_page(page)
    button(page, "Keep it anyway").tap()
    expect(page.locator(".sheet .marked")).to_have_count(1)
    for dialog in ("Rounds", "Penalty", "Share"):
        change(page, dialog, lambda: None)


@on_both
def test_an_old_sheet_is_previewed_saved_deleted_restored_and_finished(visit, server):
    page = visit(server.owner_link, device=LAPTOP)
    under_more(page, "History").click()
    page.get_by_label("Bring in an old score sheet").set_input_files(
        SAMPLES / "sheets/unfinished.csv"
    )
    expect(page.get_by_role("dialog")).to_contain_text("1 game.")
    page.get_by_text("Correct a name").click()
    page.get_by_label("Cy", exact=True).fill("Cyrus")
    page.keyboard.press("Tab")
    expect(page.get_by_role("columnheader", name="Cyrus")).to_be_visible()
    check_page(page)
    button(page, "Save to the history").click()
    expect(page.get_by_text("Added 1 game")).to_be_visible()
    check_page(page)
    page.get_by_role("link", name="Ann 44, Björn 33, Cyrus 13").click()
    button(page, "Delete").click()
    button(page, "Undo").click()
    page.wait_for_selector(".standings")
    check_page(page)
    button(page, "Finish it on the pad").click()
    expect(page.get_by_role("heading", name="Round 5 of 7")).to_be_visible()
    expect(page.locator(".keypad")).to_contain_text("took")


@on_both
def test_a_trick_is_moved_from_one_player_to_another(visit):
    page = visit("/#/score")
    begin(page, "Ann, Ben, Cy")
    bids = [(f"{name} bids", 0) for name in ("Ben", "Cy", "Ann")]
    for asked, number in [*bids, ("Ben took", 1), ("Cy took", 0)]:
        expect(page.locator(".keypad")).to_contain_text(asked)
        key(page, number)
    button(page, "The round before").tap()

    button(page, "Ben's tricks: 1").tap()
    key(page, 0)
    check_page(page)
    page.get_by_role("group", name="Who took one more?").get_by_text("Ann").tap()
    expect(button(page, "Ann's tricks: 1")).to_be_visible()

    button(page, "Cy's tricks: 0").tap()
    key(page, 1)
    fewer = page.get_by_role("group", name="Who took one fewer?").get_by_role("button")
    expect(fewer).to_have_text(["Ann"])
    fewer.tap()
    until_sent(page)
    page.reload()
    button(page, "The round before").tap()
    for cell in ("Ann's tricks: 0", "Ben's tricks: 0", "Cy's tricks: 1"):
        expect(button(page, cell)).to_be_visible()


@on_both
def test_a_one_card_round_for_twelve_takes_at_most_fourteen_taps(visit, server):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    pad = Keeper(server, players=names, rules={"schedule": [1, 1, 2]}, dealer=11)
    page = visit(pad.link, settings={"oneCardByName": True})
    longest = [*names[:11], "The rest bid 0", names[3]]
    for number, taps in enumerate([longest, ["Nobody: all bid 0", names[0]]], 2):
        for tap in taps:
            page.locator(".keypad").get_by_role("button", name=tap).tap()
        expect(page.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible()
    until_sent(page)
    first, second, _ = pad.view()["rounds"]
    assert (len(longest), first["bids"], first["tricks"].index(1)) == (13, [1] * 11 + [0], 3)
    assert (second["bids"], second["tricks"]) == ([0] * 12, [1] + [0] * 11)

    key(page, 2)
    expect(page.locator(".keypad .balance")).to_have_text("Bid so far: 2")
    button(page, "Big figures").tap()
    expect(page.locator(".board li", has_text="Player A").locator("b")).to_have_text("1")
    expect(page.locator(".board li", has_text="Bid 2")).to_have_count(1)
