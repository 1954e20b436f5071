"""On a phone that is passed round, a hand shows only to one who has just asked for it."""

from playwright.sync_api import expect

from tests.support.browser import take_turn, tap_corner
from tests.support.pocket import on_both

TWO = {"schedule": [2, 2], "hook": False}


def shared_phone(visit, server, rules=TWO, **table):
    ann = server.create(rules=rules, **table)
    cookie = {"Cookie": f"ohhell_device={ann.token}"}
    server.post("/api/join", {"code": ann.code, "name": "Ben"}, headers=cookie)
    ann.send("configure", hints=True)
    ann.send("start")
    return visit.seat(ann), ann


def lift_cover(page):
    """Gives the name of whoever has the phone."""
    name = page.locator(".cover p").inner_text().split()[-1].strip(".\u2068\u2069")
    page.locator(".cover button").tap()
    page.wait_for_selector(".legal")
    return name


def expect_cover(page, name=""):
    expect(page.locator(".cover")).to_contain_text(name)
    expect(page.locator(".hand [data-move]")).to_have_count(0)


@on_both
def test_taking_back_from_the_cover_does_not_show_the_last_players_hand(visit, server):
    page, _ = shared_phone(visit, server)
    first = lift_cover(page)
    take_turn(page)
    expect_cover(page, "Ben" if first == "Ann" else "Ann")
    page.get_by_role("button", name="Take back my move").tap()
    expect_cover(page, first)


def test_every_turn_begins_covered_even_when_one_person_has_two_in_a_row(visit, server):
    # With two players and one card, whoever plays last is the first to bid in the next round.
    page, ann = shared_phone(visit, server, TWO | {"schedule": [1, 1, 1, 1]})
    while ann.view()["phase"] != "over":
        expect_cover(page)
        lift_cover(page)
        version = ann.view()["version"]
        take_turn(page)
        while ann.view()["version"] == version:
            page.wait_for_timeout(20)


def test_the_cover_ignores_a_tap_that_comes_too_soon_to_be_meant(visit, server):
    page, _ = shared_phone(visit, server)
    lift_cover(page)
    page.evaluate("""() => new MutationObserver((_, watch) => {
      const button = document.querySelector(".cover button");
      if (button) { button.click(); watch.disconnect(); window.tapped = true; }
    }).observe(document, { childList: true, subtree: true })""")
    bid = page.locator(".legal").first
    for _ in "12":
        tap_corner(page, bid)
    page.wait_for_function("() => window.tapped")
    expect_cover(page)


def test_a_hand_is_covered_when_the_screen_wakes(visit, server):
    page, _ = shared_phone(visit, server)
    holder = lift_cover(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_cover(page, holder)


@on_both
def test_a_hint_closes_with_its_turn(visit, server):
    page, ann = shared_phone(visit, server)
    lift_cover(page)
    page.get_by_role("button", name="Hint").tap()
    page.get_by_role("button", name="Why?").tap(timeout=200_000)
    expect(page.get_by_role("dialog", name="Hint")).to_be_visible()
    ann.send("configure", timer=1)
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=60_000)
    assert not page.locator(".coach, .hinted").count()


@on_both
def test_once_the_other_has_left_one_more_lift_lasts_for_good(visit, server):
    page, ann = shared_phone(visit, server, {"schedule": [3]}, bots=["random"])
    page.wait_for_selector(".cover")
    ann.send("leave", by=ann.view()["you"][1])
    expect_cover(page, "Ann")
    assert not page.locator(".banner").count()
    lift_cover(page)
    take_turn(page)
    page.wait_for_selector(".hand .legal")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Players").tap()
    expect(page.get_by_role("button", name="is back")).to_contain_text("Ben")


def test_a_sealed_bid_that_is_taken_back_is_not_left_lifted(visit, server):
    page, _ = shared_phone(visit, server, TWO | {"bidding": "at-once"})
    first = lift_cover(page)
    take_turn(page)
    page.get_by_role("button", name="Take back my move").tap()
    expect_cover(page, first)
    lift_cover(page)
    expect(page.locator('[aria-pressed="true"]')).to_have_count(0)


def test_no_cover_can_be_lifted_while_a_move_is_on_its_way(visit, server):
    page, _ = shared_phone(visit, server)
    first, held = lift_cover(page), []
    page.route("**/commands", lambda route: held.append(route))
    take_turn(page)
    page.wait_for_timeout(900)
    assert (len(held), page.locator(".cover, .hand [data-move]").count()) == (1, 0)
    held[0].continue_()
    expect_cover(page, "Ben" if first == "Ann" else "Ann")
