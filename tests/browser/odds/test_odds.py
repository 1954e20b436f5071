from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.support.asking import SLOW, choose, choose_rules, fail_once, hold
from tests.support.browser import check_page, under_more
from tests.support.pocket import on_both


@on_both
def test_the_odds_page_gives_an_answer_and_a_postcard(visit):
    page = visit()
    under_more(page, "One-card odds").tap()
    choose(page, "Your card: suit", "Spades")
    choose(page, "Your card: rank", "5")
    choose(page, "Players", "3")
    expect(page.locator(".verdict")).to_contain_text("Bid 1", **SLOW)
    expect(page.locator(".marked")).to_contain_text("68")
    for heading in page.locator("summary").all():
        heading.tap()
    page.get_by_label("The trump that is turned up").select_option("A")
    choose(page, "You bid", "3rd")
    choose(page, "The 1st bid", "0")
    choose(page, "The 2nd bid", "1")
    expect(page.locator(".verdict")).to_contain_text(
        "no choice, and your card takes the trick 27.3%"
    )
    choose(page, "You bid", "2nd")
    for label in ("1st player's", "Your total", "3rd player's"):
        page.get_by_label(label).fill("100")
    expect(page.locator(".verdict")).to_contain_text("It wins the game")
    check_page(page)

    page.get_by_label("Message").fill("Привет, Γιαγιά!")
    for side in ("front", "back"):
        picture = page.get_by_alt_text(f"The {side} of the card")
        expect(picture).to_have_js_property("complete", True, **SLOW)
        assert picture.evaluate("(each) => each.naturalWidth") > 0
    with page.expect_download(**SLOW) as download:
        page.get_by_role("button", name="Download the postcard").tap()
    front, back = PdfReader(download.value.path()).pages
    assert "turned" in front.extract_text()
    assert "Привет, Γιαγιά!" in back.extract_text()


def holding(visit, suit, rank):
    page = visit("/#/odds")
    choose(page, "Your card: suit", suit)
    choose(page, "Your card: rank", rank)
    expect(page.locator(".verdict")).to_contain_text("Bid", **SLOW)
    return page, page.locator(".verdict")


def test_an_old_answer_goes_when_the_question_changes(visit):
    page, verdict = holding(visit, "Spades", "A")
    expect(verdict).to_contain_text("100%")
    release = hold(page, "**/api/odds")
    choose(page, "Your card: suit", "Diamonds")
    choose(page, "Your card: rank", "2")
    expect(verdict).to_have_text("One moment…")
    release()
    expect(verdict).to_contain_text("Bid 0")


def test_an_old_chart_goes_when_the_rules_change(visit):
    page, _ = holding(visit, "Spades", "A")
    release = hold(page, "**/api/odds/cells")
    choose(page, "Trump", "None")
    expect(page.get_by_text("Spades are trump")).to_have_count(0)
    release()
    expect(page.get_by_text("There is no trump")).to_be_visible()


def test_a_failed_question_can_be_asked_again(visit):
    page, verdict = holding(visit, "Spades", "A")
    fail_once(page, "**/api/odds")
    choose(page, "Your card: rank", "K")
    expect(verdict).to_contain_text("Busy.")
    check_page(page)
    page.get_by_role("button", name="Ask again").tap()
    expect(verdict).to_contain_text("Bid 1")
    visit.expect_errors("503")


def test_trump_outlasts_a_change_of_rules_unless_they_fix_it(visit):
    page, verdict = holding(visit, "Hearts", "A")
    choose(page, "Trump", "Hearts")
    chosen = page.get_by_role("group", name="Trump").get_by_role("button", pressed=True)
    choose_rules(page, "Plump")
    expect(chosen).to_have_accessible_name("None")
    choose_rules(page, "Romanian")
    expect(chosen).to_have_accessible_name("Hearts")
    expect(verdict).to_contain_text("100%")


def test_forehead_rules_ask_for_the_cards_that_you_see(visit):
    page = visit("/#/odds")
    choose(page, "Players", "3")
    choose_rules(page, "Blackout")
    expect(page.get_by_role("group", name="Your card")).to_have_count(0)
    for seat, rank in (("2nd", "2"), ("3rd", "3")):
        expect(page.locator(".verdict")).to_contain_text(seat)
        choose(page, f"{seat} player's card: suit", "Clubs")
        choose(page, f"{seat} player's card: rank", rank)
    expect(page.locator(".verdict")).to_contain_text("Bid 1", **SLOW)


def test_half_the_bids_get_no_answer(visit):
    page, verdict = holding(visit, "Spades", "5")
    choose(page, "You bid", "3rd")
    choose(page, "The 2nd bid", "1")
    expect(verdict).to_have_text("Tap the 1st bid too.")
    choose(page, "The 1st bid", "0")
    expect(verdict).to_contain_text("20.2%")
    choose(page, "The 1st bid", "0")
    choose(page, "The 2nd bid", "1")
    expect(verdict).to_contain_text("The earlier bids may change this.")


def test_half_the_scores_get_no_answer(visit):
    page, verdict = holding(visit, "Spades", "5")
    choose(page, "Players", "3")
    page.get_by_text("The scores, to play").tap()
    page.get_by_label("Your total").fill("107")
    page.get_by_label("2nd player's").fill("-5")
    expect(verdict).to_have_text("To play for the win, type the 3rd player's total too.")
    for unreadable in ("9.5", "-"):
        page.get_by_label("3rd player's").clear()
        page.get_by_label("3rd player's").press_sequentially(unreadable)
        expect(verdict).to_have_text("Type one whole number for the 3rd player's total.")
    page.get_by_label("3rd player's").fill("9" * 25)
    expect(verdict).to_have_text("Type one whole number for the 3rd player's total.")


def test_the_chart_follows_when_an_earlier_bid_has_taken_the_lead(visit):
    page, verdict = holding(visit, "Hearts", "9")
    choose_rules(page, "Plump")
    choose(page, "You bid", "2nd")
    choose(page, "The 1st bid", "1")
    expect(verdict).to_contain_text("Bid 0")
    expect(page.locator("caption")).to_contain_text("following")
    expect(page.locator(".marked")).to_contain_text("bid 0")
    choose(page, "The 1st bid", "0")
    expect(page.locator("caption")).to_contain_text("leading")


def test_a_reload_keeps_the_question_and_the_postcard_but_a_new_visit_does_not(visit):
    page, verdict = holding(visit, "Spades", "5")
    choose(page, "Players", "3")
    page.get_by_text("Make a postcard").tap()
    page.get_by_label("Message").fill("Dear Gran")
    page.reload()
    expect(page.locator(".marked")).to_contain_text("68")
    expect(page.get_by_label("Message")).to_have_value("Dear Gran")
    page.get_by_role("link", name="Home").tap()
    under_more(page, "One-card odds").tap()
    expect(verdict).to_have_text("Tap your card's suit and rank.")
