import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.support.asking import SLOW, fail_once, hold
from tests.support.browser import (
    check_page,
    double_tap,
    make_move,
    slow_network,
    take_turn,
    tap_corner,
)
from tests.support.pocket import on_both

KEEP_ADVICE = """() => {
  window.advice = null;
  const keep = (answer) => ((window.advice ??= answer?.advice), answer);
  const [parse, json] = [JSON.parse, Response.prototype.json];
  JSON.parse = (text) => keep(parse(text));
  Response.prototype.json = function () { return json.call(this).then(keep); };
}"""


@on_both
def test_the_guided_game_is_played_through_with_a_slip_on_the_way(visit):
    page = visit()
    page.get_by_role("link", name="Learn to play").tap()
    page.get_by_role("link", name="Start the first lesson").tap()
    make_move(page, "3H")
    expect(page.locator(".guide")).to_contain_text("with the king.")
    page.get_by_role("button", name="Try again").tap()
    lessons = ["KH", "TC", "2S", "1 AS 2D", "QH 3H", "2 * * *", "2 AC * * *"]
    for number, moves in enumerate(lessons, 1):
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"{number} of 7")
        if number == 2:
            tap_corner(page, page.locator('[data-move="AS"]'))
            expect(page.get_by_role("alert")).to_contain_text("must follow suit")
            check_page(page)
        if number == 3:
            expect(page.locator(".guide").get_by_role("img", name="8 of spades")).to_be_visible()
        for move in moves.split():
            page.wait_for_selector(".legal")
            take_turn(page) if move == "*" else make_move(page, move)
        page.get_by_role("link", name="Next").tap()
    page.get_by_label("Your name").fill("Mia")
    page.get_by_role("button", name="Deal me in").tap()
    expect(page.get_by_text("Round 1 of 7")).to_be_visible()
    page.get_by_role("button", name="Scores").tap()
    expect(page.get_by_role("dialog").get_by_role("columnheader", name="Mia")).to_be_visible()


@on_both
def test_the_lessons_keep_their_place_and_can_be_skipped(visit):
    page = visit("/#/learn/1")
    make_move(page, "KH")
    page.get_by_role("link", name="Next").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("2 of 7")
    page.get_by_role("link", name="Skip").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("3 of 7")
    page.get_by_role("link", name="Lessons").tap()
    page.reload()
    expect(page.locator(".lessons li", has_text="Done")).to_have_text(re.compile("1. Tricks"))
    page.get_by_role("link", name="Carry on with lesson 2").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("2 of 7")


def finish_the_last_lesson(visit):
    page = visit("/#/learn/done")
    page.wait_for_load_state("networkidle")
    return page, page.get_by_role("button", name="Deal me in")


def test_a_double_tap_after_the_lessons_deals_one_game(visit):
    page, real_game = finish_the_last_lesson(visit)
    asked = []
    page.on("request", lambda each: asked.append(each.url.rpartition("/api")[2]))
    slow_network(page)
    double_tap(real_game)
    expect(page.get_by_text("Round 1 of 7")).to_be_visible(**SLOW)
    assert asked.count("/tables") == 1


def test_a_game_that_cannot_be_dealt_after_the_lessons_says_why(visit):
    page, real_game = finish_the_last_lesson(visit)
    fail_once(page, "**/api/tables")
    real_game.tap()
    expect(page.get_by_role("alert")).to_have_text("Busy.")
    real_game.tap()
    expect(page.get_by_text("Round 1 of 7")).to_be_visible()
    visit.expect_errors("503")


@pytest.mark.parametrize(
    ("address", "route", "ready"),
    [
        ("learn/1", "lessons/1", ".legal"),
        ("puzzles/bidding", "puzzles", ".legal"),
        ("review/{}", "history/games/*/review", ".open-hands"),
        ("again/{}.1.0", "history/games/*/again", ".legal"),
        ("advice", "rules", "select"),
        ("odds", "rules", "select"),
    ],
)
def test_a_page_says_that_it_is_waiting_and_offers_to_ask_again(
    visit, server, address, route, ready
):
    ann = server.create(rules={"schedule": [2]}, chairs=3, start=True)
    ann.finish()
    page = visit.seat(ann)
    release = hold(page, f"**/api/{route}")
    fail_once(page, f"**/api/{route}")
    page.goto(f"{server.url}/#/{address.format(ann.id)}")
    expect(page.get_by_role("alert")).to_have_text("Busy.")
    page.get_by_role("button", name="Ask again").tap(timeout=5000)
    expect(page.get_by_role("status")).to_contain_text(re.compile("One moment|thinking"))
    release()
    expect(page.locator(ready).first).to_be_visible(**SLOW)
    visit.expect_errors("503")


def test_a_review_shows_which_moves_were_a_stand_ins(visit, server):
    ann = server.create(rules={"schedule": [2], "min_players": 2})
    ben = server.join(ann, "Ben")
    ann.send("start")
    ben.send("stand_in", member=ben.member)
    ann.finish()
    page = visit(f"/#/review/{ann.id}", token=ann.token)
    expect(page.get_by_text("Not judged: 3 moves by Ben's stand-in.")).to_be_visible(**SLOW)
    expect(page.locator(".open-hands li", has_text="by a stand-in")).to_contain_text("Ben")


@on_both
def test_a_hint_at_the_table_and_advice_for_real_cards(visit, server):
    page = visit.seat(server.create(rules={"schedule": [5]}, chairs=4, start=True))
    page.get_by_role("button", name="Hint").tap()
    page.get_by_role("button", name="Why?").tap(**SLOW)
    expect(page.locator(".advice .best").first).to_contain_text("makes the bid", **SLOW)
    check_page(page)

    page.goto(f"{server.url}/#/advice")
    for card in ("ace of spades", "king of spades"):
        page.get_by_role("button", name=card).tap()
    page.get_by_role("button", name="Ask the coach").tap()
    expect(page.locator(".advice .best")).to_contain_text(
        "Count on the ace and king of trumps", **SLOW
    )
    expect(page.locator(".best .tricks-chart .aim")).to_contain_text("100%")
    check_page(page)


def played_badly(server):
    """She makes the worst move that she can, and the first is a sure mistake."""

    def hint(player):
        return server.post(f"{player.path}/hint", headers=player.headers).json()["moves"]

    while True:
        ann = server.create(rules={"schedule": [3, 3]}, chairs=3, start=True)
        ann.my_turn()
        if (moves := hint(ann))[0]["points"] - moves[-1]["points"] > 8:
            break
    while (view := ann.my_turn())["turn"]:
        ann.move(view, move=hint(ann)[-1]["move"])
    return ann


def test_a_review_keeps_its_place_and_goes_back_to_an_error(visit, server):
    ann = played_badly(server)
    page = visit(f"/#/review/{ann.id}", token=ann.token)
    error, place = page.locator(".errors button").first, page.locator(".stepper b")
    error.tap(**SLOW)
    at_the_error = place.inner_text()
    tap_next = page.get_by_role("button", name="Next trick").tap
    tap_next()
    expect(place).not_to_have_text(at_the_error)
    error.tap()
    expect(place).to_have_text(at_the_error)

    page.get_by_label("Trick by trick").select_option("2")
    tap_next()
    page.reload()
    expect(place).to_have_text("Trick 1 of 3")
    expect(page.get_by_label("Trick by trick")).to_have_value("2")


def puzzle_rules(page, server):
    with page.expect_request("**/api/puzzles") as asked:
        page.goto(f"{server.url}/#/puzzles/bidding")
    return asked.value.post_data_json["rules"]


def test_puzzles_start_from_the_saved_rules(visit, server):
    saved = {"name": "Ours", "rules": {"trump": "hearts"}}
    assert server.post("/api/rules/saved", saved, headers=server.owner).is_success
    assert puzzle_rules(visit(), server)["trump"] == "hearts"


def test_puzzles_pass_over_rules_that_cannot_be_dealt(visit, server):
    page = visit()
    page.evaluate("localStorage['ohhell.rules'] = JSON.stringify({min_players: 12})")
    assert puzzle_rules(page, server)["min_players"] == 2


@on_both
def test_a_review_another_try_and_puzzles(visit, server):
    ann = played_badly(server)
    page = visit.seat(ann, settings={"name": "Ann"})
    page.get_by_role("link", name="The coach's review").tap()
    page.locator(".errors button").first.tap(**SLOW)
    expect(page.locator(".open-hands")).to_contain_text("Better was")
    check_page(page)
    page.get_by_role("link", name="Try again").first.tap()
    while page.wait_for_selector(".legal, .summary", **SLOW).get_attribute("data-move"):
        take_turn(page)
    page.get_by_role("link", name="Review").tap()
    page.get_by_role("button", name="Next trick").tap()
    expect(page.locator(".laid")).to_have_count(3)

    for kind in ("own", "playing"):
        page.evaluate(KEEP_ADVICE)
        page.goto(f"{server.url}/#/puzzles/{kind}")
        advice = page.wait_for_function("() => window.advice", **SLOW).json_value()
        make_move(page, advice["moves"][0]["move"])
        expect(page.get_by_role("dialog", name="Right!")).to_be_visible()
        check_page(page)
    page.get_by_role("button", name="Next puzzle").tap()
    expect(page.locator(".guide")).to_contain_text("Solved: 1 of 1.", **SLOW)


@on_both
def test_the_familys_own_rules_are_read_and_printed_on_one_page(visit):
    page = visit("/#/rules")
    page.get_by_label("Rules").select_option(index=1)
    check_page(page)
    with page.expect_download(**SLOW) as download:
        page.get_by_role("button", name="Print").tap()
    (sheet,) = PdfReader(download.value.path()).pages
    assert page.locator("dd").last.inner_text()[:20] in sheet.extract_text()
