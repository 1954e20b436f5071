import pytest
from playwright.sync_api import expect

from ohhell import Record, Rules
from tests.browser.support.tables import COVERED, OVERLAPS, table_where
from tests.support.browser import LAPTOP, PHONE, check_page, take_turn, tap_corner
from tests.support.pocket import on_both
from tests.support.server import until

ODD_NAME = "<b>Ян</b> 李"


def test_two_people_and_two_bots_play_a_whole_game_by_tapping(visit, server):
    ann = visit(server.owner_link)
    ann.get_by_role("link", name="Play with friends").tap()
    ann.get_by_label("Your name").fill("Ann")
    expect(ann.get_by_text("19 rounds", exact=True)).to_be_visible()
    for fold in ("Change the rules", "Change the rounds"):
        ann.get_by_text(fold).tap()
    ann.get_by_label("How many cards are in the biggest hand?").select_option("4")
    ann.get_by_role("button", name="Invite friends").tap()
    expect(ann.get_by_role("button", name="Let phones on my wifi join")).to_be_visible()
    ben = visit(ann.locator(".share .link").inner_text())
    ben.get_by_label("Your name").fill(ODD_NAME)
    check_page(ben)
    ben.get_by_role("button", name="Take a seat").tap()
    expect(ann.locator(".people")).to_contain_text(ODD_NAME)
    check_page(ann)
    ann.get_by_role("button", name="Start the game").tap()

    reloaded = False
    while not all(page.locator(".standings").count() for page in (ann, ben)):
        until(lambda: take_turn(ann) or take_turn(ben) or ann.locator(".standings").count())
        mid_trick = ben.locator(".hand .legal").count() > 0 and ben.locator(".played").count()
        if mid_trick and not reloaded:
            before = ben.locator(".felt").aria_snapshot(), ben.locator(".hand").aria_snapshot()
            ben.reload()
            ben.wait_for_selector(".legal")
            assert (
                ben.locator(".felt").aria_snapshot(),
                ben.locator(".hand").aria_snapshot(),
            ) == before
            check_page(ben)
            reloaded = True

    assert reloaded
    check_page(ann)
    record = Record.from_dict(
        ann.request.get(ann.url.replace("/#/table", "/api/tables") + "/record").json()
    )
    assert (len(record.rounds), record.sheet.players[:2]) == (7, ("Ann", ODD_NAME))
    last_line = ben.locator(".sheet tbody tr").last.locator(".total").all_inner_texts()
    assert last_line == [str(total) for total in record.sheet.totals]
    for page in (ann, ben):
        page.get_by_role("button", name="Play again").tap()
    expect(ann.get_by_text("Round 1 of 7")).to_be_visible()


@on_both
def test_one_tap_deals_a_game_that_can_be_resumed(visit):
    page = visit()
    page.get_by_role("button", name="Deal me in").tap()
    page.wait_for_selector(".legal")
    page.goto(page.url.partition("#")[0])
    page.wait_for_selector(".links")
    check_page(page)
    page.get_by_role("link", name="You, Robin, Wren and Finch").tap()
    expect(page.locator(".plate")).to_have_count(4)


@pytest.mark.parametrize(
    ("phase", "reason"), [("bidding", "may not bid"), ("playing", "must follow suit")]
)
def test_tapping_an_illegal_move_says_why(visit, server, phase, reason):
    player, view = table_where(
        server, lambda view: view["phase"] == phase and view["barred"], chairs=3
    )
    page = visit.seat(player, color_scheme="dark")
    tap_corner(page, page.locator(".illegal").first)
    expect(page.get_by_role("alert")).to_contain_text(reason)
    assert player.view() == view
    check_page(page)
    for name in ("Last trick", "Scores", "Menu"):
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        check_page(page)
        page.get_by_role("button", name="Close").tap()


def test_a_busted_bid_gets_its_moment_under_the_familys_name(visit, server):
    # With the hook, somebody must miss.
    player = server.create(
        rules={"schedule": [1], "game_name": "Oh Pshaw", "forehead": True}, chairs=3, start=True
    )
    page = visit.seat(player, settings={"pace": "slow"})
    until(lambda: take_turn(page))
    expect(page.locator("p.bust")).to_contain_text("Oh Pshaw!", timeout=20_000)
    expect(page.locator(".played.winning")).to_have_count(1)
    page.wait_for_selector(".summary")
    check_page(page)


@on_both
def test_a_game_is_played_by_keyboard_and_told_to_a_screen_reader(visit, server):
    rules = {"schedule": [3], "trump": "named"}
    page = visit.seat(
        server.create(rules=rules, chairs=3, start=True),
        device=LAPTOP,
        settings={"oneTap": "never"},
    )
    page.keyboard.press("Shift")
    page.wait_for_selector(".legal")
    while not page.locator(".legal:focus").count():
        page.keyboard.press("Tab")
    expect(page.get_by_role("log")).to_contain_text("Round 1, 3 cards.")
    while page.wait_for_selector(".legal:focus, .standings").get_attribute("data-move"):
        page.keyboard.press("Enter")
        page.wait_for_selector('[aria-pressed="true"]')
        page.keyboard.press("Enter")
        page.wait_for_selector('[aria-pressed="true"]', state="detached")
    expect(page.get_by_role("heading", level=1)).to_contain_text("win")


@on_both
def test_a_forced_card_can_play_itself(visit, server):
    player, _ = table_where(
        server, lambda view: view["phase"] == "playing", rules={"schedule": [1]}, chairs=3
    )
    expect(
        visit.seat(player, settings={"forcedCards": "alone"}).locator(".standings")
    ).to_be_visible(timeout=20_000)


def test_the_forced_card_setting_of_the_first_release_still_holds(visit, server):
    ann = server.create(rules={"schedule": [1], "hook": False})
    server.join(ann, "Ben")
    ann.send("start")
    page = visit.seat(ann)
    page.evaluate("localStorage['ohhell.settings'] = JSON.stringify({autoPlay: true})")
    page.reload()
    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_label("Play my card for me")).to_have_value("always")


@pytest.mark.parametrize(
    ("device", "players"),
    [*((PHONE, each) for each in range(2, 11)), *((LAPTOP, each) for each in (2, 4, 7, 10))],
)
def test_nothing_overlaps_and_every_card_can_be_tapped(visit, server, device, players):
    table = {"rules": {"schedule": [Rules().most_cards(players)]}, "chairs": players}
    for wanted in (lambda view: True, lambda view: len(view["plays"]) == players - 1):
        page = visit.seat(table_where(server, wanted, **table)[0], device=device)
        page.wait_for_selector(".legal")
        assert (page.evaluate(OVERLAPS), page.evaluate(COVERED)) == ([], 0)
        if players == 4:
            expect(page.locator(".felt.round, .felt.roomy")).to_be_visible()
