"""Against bots, a move is one tap or a flick, and what needs no choice needs no tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.asking import SLOW
from tests.browser.support.tables import table_where
from tests.support.browser import LAPTOP, LIFTED, check_page, make_move, tap_corner
from tests.support.pocket import on_both
from tests.support.server import until

COUNT_TAPS = """() => {
  window.taps = 0;
  addEventListener("pointerdown", () => (window.taps += 1), true);
}"""
NEXT_CHOICE = """() => {
  const legal = document.querySelectorAll(".legal");
  const isChoice = legal.length > 1 || legal[0]?.matches(".calls *");
  return isChoice ? legal[0].dataset.move : Boolean(document.querySelector(".standings"));
}"""
HAND = "[...document.querySelectorAll('.hand [data-move]')].map((each) => each.dataset.move)"


def with_a_choice_of_cards(server, cards=5):
    def wanted(view):
        return view["phase"] == "playing" and len(view["position"]["legal"]) == cards

    return table_where(server, wanted, rules={"schedule": [cards]}, chairs=3)


def drag(page, card, across, down):
    box = page.locator(f'[data-move="{card}"]').bounding_box()
    page.mouse.move(x := box["x"] + 14, y := box["y"] + 30)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.mouse.up()


def test_a_family_game_takes_at_most_110_taps_and_ends_with_a_name_and_a_picture(visit):
    page = visit()
    # The pauses end by themselves, so taking them out saves time and no tap.
    page.evaluate("localStorage['ohhell.settings'] = JSON.stringify({pace: 'instant'})")
    page.reload()
    page.evaluate(COUNT_TAPS)
    page.get_by_role("button", name="Deal me in").tap()
    while (move := page.wait_for_function(NEXT_CHOICE).json_value()) is not True:
        make_move(page, move)
    expect(page.locator(".sheet tbody tr")).to_have_count(19)
    print(taps := page.evaluate("taps"), "taps")
    assert 19 < taps <= 110

    with page.expect_download() as download:
        page.get_by_role("button", name="Share a picture").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.get_by_label("Your name").fill("Mia")
    page.get_by_role("button", name="Fox").tap()
    expect(page.locator(".standings")).to_contain_text("Mia")
    check_page(page)
    kept = page.url.replace("/#/table", "/api/history/games")
    until(lambda: page.request.get(kept).json()["players"][0] == "Mia")
    page.get_by_role("link", name="Your results").tap()
    expect(page.get_by_text("You have made")).to_contain_text("of 19", **SLOW)
    page.go_back()
    page.get_by_role("button", name="Play again").tap()
    expect(page.get_by_text("Round 1 of 19")).to_be_visible()
    table = page.url.replace("/#/table", "/api/tables")
    until(lambda: page.request.get(table).json()["people"][0]["face"] == "fox")
    assert page.request.get(table).json()["players"] == ["Mia", "Robin", "Wren", "Finch"]


def test_a_name_that_is_typed_and_left_at_once_reaches_the_history(visit, server):
    nameless = server.create("Player", rules={"schedule": [1]}, chairs=3, start=True)
    nameless.finish()
    page = visit.seat(nameless)
    page.get_by_label("Your name").fill("Zoe")
    page.get_by_role("link", name="Your results").tap()
    until(lambda: nameless.get("/record").json()["players"][0] == "Zoe")


def test_results_follow_a_change_of_name_unless_it_is_someone_else(visit, server):
    ann = server.create(rules={"schedule": [1]}, chairs=3, start=True)
    ann.finish()
    page = visit.seat(ann, settings={"name": "Ann"})
    page.get_by_role("link", name="Your results").tap()
    page.get_by_label("Your name").fill("Annie")
    page.reload()
    expect(page.get_by_text("You have made")).to_contain_text("of 1,", **SLOW)
    page.get_by_role("button", name="That is someone else").tap()
    expect(page.get_by_text("No finished game here has Annie")).to_be_visible()


def test_a_scored_round_is_reopened_only_on_a_second_tap(visit, server):
    ann, _ = table_where(
        server,
        lambda view: view["round"]["number"] == 2,
        rules={"schedule": [1, 2], "hook": False},
        chairs=3,
    )
    page = visit.seat(ann)
    page.get_by_role("button", name="Take back my move").tap()
    question = page.get_by_role("button", name="Go back into the last round?")
    expect(question).to_be_visible()
    assert ann.view()["round"]["number"] == 2
    question.tap()
    expect(page.get_by_text("Round 1 of 2")).to_be_visible()


def test_a_shaky_tap_counts_and_a_careful_players_flick_only_lifts(visit, server):
    ann, view = with_a_choice_of_cards(server)
    page = visit.seat(ann, device=LAPTOP, settings={"oneTap": "never"})
    page.wait_for_selector(".legal")
    for card, pull in zip(view["hand"], [(20, 5), (0, -90)], strict=False):
        drag(page, card, *pull)
        expect(page.locator(LIFTED)).to_have_attribute("data-move", card)
    assert ann.view()["hand"] == view["hand"]


def test_the_name_is_asked_for_once(visit, server):
    ann = server.create("Player", rules={"schedule": [1]}, chairs=3, start=True)
    ann.finish()
    page = visit.seat(ann)
    expect(page.get_by_label("Your name")).to_be_visible()
    page.reload()
    page.wait_for_selector(".standings")
    assert not page.get_by_label("Your name").count()


def test_in_company_a_tap_only_lifts(visit, server):
    ann = server.create(rules={"schedule": [3]})
    ben = server.join(ann, "Ben")
    ann.send("start")
    first = ann if ann.view()["turn"] else ben
    page = visit.seat(first)
    tap_corner(page, page.locator(".legal").first)
    expect(page.locator(LIFTED)).to_have_count(1)
    assert first.view()["turn"]


def test_a_card_is_dragged_along_the_hand_and_played_by_a_flick(visit, server):
    ann, view = with_a_choice_of_cards(server)
    page = visit.seat(ann, device=LAPTOP)
    page.wait_for_selector(".legal")
    first, *others = page.evaluate(HAND)
    assert [first, *others] == view["hand"]
    drag(page, first, 700, 0)
    assert (page.evaluate(HAND), page.locator(LIFTED).count()) == ([*others, first], 0)
    drag(page, first, 5, -80)
    until(lambda: first not in ann.view()["hand"])


@pytest.mark.parametrize("order", ["trumps-right", "by-rank"])
def test_the_hand_is_sorted_as_asked(visit, server, order):
    def has_trumps(view):
        return any(card[1] == view["trump"] for card in view["hand"])

    ann, view = table_where(server, has_trumps, rules={"schedule": [10]}, chairs=3)
    page = visit.seat(ann, settings={"suitOrder": order, "lowCardsFirst": True})
    page.wait_for_selector(".hand [data-move]")
    ranks = ["23456789TJQKA".index(card[0]) for card in page.evaluate(HAND)]
    best_trump = view["hand"][0]
    assert ranks == sorted(ranks) if order == "by-rank" else page.evaluate(HAND)[-1] == best_trump


def test_a_tap_on_the_table_hurries_it_and_makes_no_move(visit, server):
    ann, view = with_a_choice_of_cards(server)
    page = visit.seat(ann, settings={"pace": "slow"})
    page.clock.install()
    make_move(page, view["hand"][0])
    ann.my_turn()
    page.wait_for_load_state("networkidle")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 0.5"))
    for _ in range(30):  # With the clock stopped, only the taps move things on.
        page.locator(".felt").tap(position={"x": 40, "y": 90}, force=True)
        if page.locator(".legal").count():
            break
    expect(page.locator(".legal").first).to_be_visible()
    assert len(ann.view()["hand"]) == 4


@on_both
def test_a_foregone_round_is_played_out_on_request(visit, server):
    def wanted(view):
        return view["foregone"] and len(view["position"]["legal"]) > 1

    ann, _ = table_where(server, wanted, rules={"schedule": [7], "min_players": 2}, chairs=2)
    page = visit.seat(ann)
    page.get_by_role("button", name="Play the rest for me").tap()
    expect(page.locator(".standings")).to_be_visible(timeout=30_000)


def with_a_costly_bid(server):
    while True:
        ann = server.create(rules={"schedule": [4]}, chairs=3, start=True)
        ann.my_turn()
        if (hint := server.post(f"{ann.path}/hint", headers=ann.headers).json())["costly"]:
            return ann, hint


def test_a_hint_marks_the_move_itself(visit, server):
    ann, hint = with_a_costly_bid(server)
    page = visit.seat(ann)
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".hinted")).to_have_text(str(hint["moves"][0]["move"]), **SLOW)
    assert not page.get_by_role("dialog").count()
    for card, chance in hint["moves"][0]["cards"].items():
        shown = page.locator(f'.hand [data-move="{card}"] .chance').inner_text()
        assert int(shown.strip("<>%")) == pytest.approx(100 * chance, abs=1)


def test_the_coach_speaks_up_once_before_a_bad_move(visit, server):
    ann, hint = with_a_costly_bid(server)
    page = visit.seat(ann, settings={"warnings": True})
    bad = page.locator(f'.legal[data-move="{hint["costly"][0]}"]')
    bad.wait_for()
    page.wait_for_load_state("networkidle")
    tap_corner(page, bad)
    expect(page.locator(".coach")).to_contain_text("Wait!")
    assert ann.view()["bids"][0] is None
    tap_corner(page, bad)
    until(lambda: ann.view()["bids"][0] == hint["costly"][0])


def test_the_screen_is_kept_awake_at_the_table_and_no_longer(visit, server):
    page = visit.seat(server.create(chairs=3, start=True))
    page.add_init_script("""navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    }""")
    page.reload()
    page.wait_for_function("() => window.isAwake")
    page.evaluate("location.hash = '#/'")
    page.wait_for_function("() => window.isAwake === false")


@on_both
def test_easy_and_short_are_remembered_and_a_game_can_be_ended_from_home(visit):
    page = visit("/#/new")
    page.get_by_role("button", name="Easy").tap()
    page.get_by_role("button", name="Short").tap()
    page.get_by_role("button", name="Deal").tap()
    expect(page.get_by_text("Round 1 of 7")).to_be_visible()
    page.evaluate("location.hash = '#/'")
    expect(page.get_by_role("button", name="Deal me in")).to_contain_text(
        "Easy · 3 bots · 7 rounds"
    )
    for label in ("End", "Sure? End"):
        page.get_by_role("button", name=label, exact=True).tap()
    expect(page.get_by_text("Resume a game")).to_have_count(0)


def test_a_table_that_nobody_came_to_can_be_ended_from_home(visit, server):
    page = visit(token=server.create(chairs=4).token)
    for label in ("End", "Sure? End"):
        page.get_by_role("button", name=label, exact=True).tap()
    expect(page.get_by_text("Resume a game")).to_have_count(0)
