import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from ohhell.services.coach import stored_review
from ohhell.services.container import Services
from tests.browser.support.asking import SLOW, choose_rules, fail_once, hold
from tests.support import SAMPLES
from tests.support.browser import (
    check_page,
    double_tap,
    make_move,
    slow_network,
    take_turn,
    tap_corner,
)
from tests.support.pocket import on_both
from tests.support.reviews import RECORD, STORED

FIGURES = "tricks", "bids", "points"
OPEN = "(error) => error.ariaExpanded === 'true' || error.click()"
AS_IF_TWO_MORE_WERE_ANSWERED = """() => {
  const kept = JSON.parse(localStorage["ohhell.puzzles"]);
  localStorage["ohhell.puzzles"] = JSON.stringify({ ...kept, answers: kept.answers + 2 });
}"""
KEEP_PUZZLE = """() => {
  window.puzzle = null;
  const keep = (answer) => (answer?.advice && (window.puzzle = answer), answer);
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
    expect(page.locator(".advice > li > .card-chances li")).to_have_count(5)
    page.get_by_text("More about").first.tap()
    expect(page.locator(".advice details[open] .tricks-chart")).to_be_visible()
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


def test_a_review_opens_on_whoever_reads_it_and_keeps_its_place(visit, server):
    server.post("/api/history/import?name=a.json&save=true", RECORD, headers=server.owner)
    with closing(Services(server.folder)) as services:
        services.reviews.keep(RECORD["id"], stored_review.read(STORED))
    owner = server.owner_link.rpartition("/")[2]
    page = visit(f"/#/review/{RECORD['id']}", token=owner)
    heading, errors = page.locator(".errors-top h2"), page.locator(".errors > li > button")
    expect(heading).to_have_text("Everyone's errors", **SLOW)
    expect(errors).to_have_count(4)
    page.get_by_label("Whose errors").select_option(label="Cy")
    expect(heading).to_have_text("Cy's errors")

    page = visit(f"/#/review/{RECORD['id']}", token=owner, settings={"name": "ann"})
    expect(page.locator(".errors-top h2")).to_have_text("Your errors")
    errors, cards = page.locator(".errors > li > button"), page.locator(".scene .card")
    expect(errors).to_contain_text(["Blunder", "Inaccuracy"])
    expect(page.locator(".errors")).to_contain_text("was a bid of 1. Better was a bid of 0.")
    expect(cards).to_have_count(3)
    page.get_by_role("button", name="Show all hands").tap()
    expect(cards).to_have_count(9)
    errors.last.tap()
    page.get_by_label("Trick by trick").select_option("2")
    page.get_by_role("button", name="Next trick").tap()
    page.reload()
    expect(errors.last).to_have_attribute("aria-expanded", "true")
    for go_back in (page.go_back, page.get_by_role("link", name="Back").tap):
        page.locator(".tricks").get_by_role("link", name="Try again").tap()
        page.wait_for_selector(".hand .legal", **SLOW)
        go_back()
        expect(page.locator(".stepper b")).to_have_text("Trick 1 of 2")
        expect(page.locator(".stepper")).to_be_in_viewport()
    page.go_back()
    assert "again" not in page.url


def test_a_shared_phone_reads_a_review_by_name(visit, server):
    ann = server.create(rules={"schedule": [1], "min_players": 2})
    cookie = {"Cookie": f"ohhell_device={ann.token}"}
    server.post("/api/join", {"code": ann.code, "name": "Ben"}, headers=cookie)
    ann.send("start")
    ann.finish()
    page = visit(f"/#/review/{ann.id}", token=ann.token, settings={"name": "Ben"})
    expect(page.locator(".errors-top h2")).to_have_text("Ben's errors", **SLOW)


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


def answer(page, *, rightly):
    """The puzzle that it was."""
    puzzle = page.wait_for_function("() => window.puzzle", **SLOW).json_value()
    page.evaluate("window.puzzle = null")
    make_move(page, puzzle["advice"]["moves"][0 if rightly else -1]["move"])
    expect(page.locator(".answer h2")).to_have_text("Right!" if rightly else "Not the best")
    return puzzle


@on_both
def test_a_review_another_try_and_a_puzzle_of_ones_own(visit, server):
    ann = played_badly(server)
    page = visit.seat(ann, settings={"name": "Annie"})
    page.get_by_role("link", name="The coach's review").tap()
    expect(page.locator(".errors-top h2")).to_have_text("Your errors", **SLOW)
    page.locator(".errors + button").evaluate_all("(more) => more[0]?.click()")
    page.locator(".errors > li > button", has_text="Round 1, the bid").evaluate(OPEN)
    expect(page.locator(".errors")).to_contain_text("Better was a bid")
    check_page(page)
    page.locator(".errors").get_by_role("link", name="Try again").tap()
    while page.wait_for_selector(".legal, .summary", **SLOW).get_attribute("data-move"):
        take_turn(page)
    played = ann.get("/record").json()["rounds"][0]
    tricks, bid, points = (played[key][played["seats"].index(0)] for key in FIGURES)
    now = int(page.locator(".summary li", has_text="You").locator(".points").inner_text())
    expect(page.locator(".comparison")).to_contain_text(f"game: {tricks} of {bid}, +{points}")
    change = f"{abs(now - points)} point" if now != points else "The same"
    expect(page.locator(".comparison > b")).to_contain_text(change)
    page.reload()
    expect(page.locator(".comparison > b")).to_contain_text(change, **SLOW)
    page.get_by_role("link", name="Back").tap()
    opened = page.locator('.errors [aria-expanded="true"]')
    expect(opened).to_contain_text("Round 1, the bid")
    expect(opened).to_be_in_viewport()

    page.get_by_role("link", name="Habits and puzzles").tap()
    page.evaluate("""localStorage['ohhell.settings'] = '{"name": "Ann", "pace": "instant"}'""")
    page.reload()
    expect(page.get_by_text("Have 2 more games reviewed")).to_be_visible(**SLOW)
    page.evaluate(KEEP_PUZZLE)
    page.get_by_role("link", name="Your own mistakes").tap()
    solved = answer(page, rightly=True)
    page.get_by_role("button", name="Next puzzle").tap()
    page.wait_for_selector(".legal, .problem", **SLOW)
    assert page.evaluate("window.puzzle?.id") != solved["id"]
    visit.errors[:] = [
        each for each in visit.errors if "404" not in each
    ]  # If it was her only one.


@on_both
def test_a_puzzle_keeps_its_place_and_one_that_was_missed_comes_back(visit):
    page = visit("/#/puzzles")
    kept = json.loads((SAMPLES / "puzzles-version-1.json").read_text())
    page.evaluate("(kept) => { localStorage['ohhell.puzzles'] = JSON.stringify(kept) }", kept)
    page.evaluate(KEEP_PUZZLE)
    page.get_by_role("link", name="Which card?").tap()
    expect(page.locator(".guide")).to_contain_text("You missed this one before.", **SLOW)
    missed = answer(page, rightly=False)
    assert missed["id"] == kept["missed"][1]["id"]
    check_page(page)
    page.get_by_role("button", name="Close").tap()
    page.reload()
    expect(page.locator(".guide")).to_contain_text("Solved: 0 of 1.", **SLOW)
    expect(page.locator(".hand > button")).to_have_count(len(missed["views"][0]["hand"]))
    expect(page.locator(".legal, .answer")).to_have_count(0)
    page.get_by_role("button", name="The answer").tap()
    expect(page.locator(".answer")).to_contain_text("It will come back later")

    page.evaluate(KEEP_PUZZLE)
    for is_due in (False, True):
        page.get_by_role("button", name="Next puzzle").tap()
        assert (answer(page, rightly=True)["id"] == missed["id"]) == is_due
        page.evaluate(AS_IF_TWO_MORE_WERE_ANSWERED)
    left = page.evaluate("JSON.parse(localStorage['ohhell.puzzles']).missed")
    assert left == kept["missed"][:1]


@on_both
def test_the_familys_own_rules_are_read_and_printed_on_one_page(visit):
    page = visit("/#/rules")
    choose_rules(page, "Oh Heck")
    check_page(page)
    with page.expect_download(**SLOW) as download:
        page.get_by_role("button", name="Print").tap()
    (sheet,) = PdfReader(download.value.path()).pages
    assert page.locator("dd").last.inner_text()[:20] in sheet.extract_text()
