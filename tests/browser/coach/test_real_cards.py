import pytest
from playwright.sync_api import expect

from tests.browser.support.asking import SLOW, choose, choose_rules, fail_once, hold
from tests.support.browser import check_page, double_tap
from tests.support.pocket import on_both


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def holding(visit, *cards):
    page = visit("/#/advice")
    for card in cards:
        choose(page, "pick a suit", card.split()[-1].capitalize())
        tap(page, card)
    return page


def answer(page, question, *taps):
    for each in taps:
        choose(page, question, each)


def last_of_three(visit):
    page = holding(visit, "ace of spades", "king of hearts", "2 of clubs")
    choose(page, "Players", "3")
    choose(page, "You bid", "3rd")
    choose(page, "The 1st bid", "1")
    choose(page, "The 2nd bid", "1")
    tap(page, "Ask the coach")
    return page


@on_both
def test_a_whole_round_is_followed_with_advice_slips_and_a_reload(visit):
    page = last_of_three(visit)
    expect(page.locator(".advised")).to_have_text("2", **SLOW)
    answer(page, "What do you bid?", "1")
    expect(page.get_by_role("alert")).to_contain_text("may not bid 1")
    check_page(page)
    answer(page, "What do you bid?", "2")
    answer(page, "What did the 1st player lead?", "Hearts", "5 of hearts")
    answer(page, "What did the 2nd player play?", "7 of hearts")
    tap(page, "↶ Take back")
    answer(page, "What did the 2nd player play?", "6 of hearts")
    answer(page, "What do you play?", "ace of spades")
    expect(page.get_by_role("alert")).to_contain_text("must follow suit")
    answer(page, "What do you play?", "king of hearts")

    page.reload()
    expect(page.get_by_text("You took trick 1.")).to_be_visible()
    expect(page.locator(".advice > li")).to_have_count(2, **SLOW)
    check_page(page)
    answer(page, "What do you lead?", "2 of clubs")
    answer(page, "What did the 1st player play?", "9 of clubs")

    page.get_by_text("Correct an earlier bid or card").tap()
    tap(page, "The 2nd player played the 6 of hearts")
    answer(page, "What did the 2nd player play?", "ace of hearts")
    expect(page.get_by_role("alert")).to_contain_text("The two of clubs is in your own hand")
    page.get_by_text("Correct an earlier bid or card").tap()
    check_page(page)
    tap(page, "The 2nd player played the ace of hearts")
    answer(page, "What did the 2nd player play?", "4 of hearts")

    answer(page, "What did the 2nd player play?", "Diamonds", "3 of diamonds")
    answer(page, "What did the 1st player lead?", "Diamonds", "4 of diamonds")
    answer(page, "What did the 2nd player play?", "8 of diamonds")
    answer(page, "What do you play?", "ace of spades")
    expect(page.get_by_text("You bid 2 and took 2: 12 points.")).to_be_visible()
    tap(page, "New hand")
    expect(page.get_by_text("Tap your cards.")).to_be_visible()


def test_a_double_tap_enters_one_bid_and_a_new_hand_asks_first(visit):
    page = holding(visit, "2 of clubs", "3 of clubs")
    tap(page, "Ask the coach")
    answer(page, "What do you bid?", "0")
    double_tap(page.get_by_role("group", name="2nd player bid?").get_by_role("button", name="0"))
    tap(page, "New hand")
    expect(page.locator(".real-seats small")).to_have_text(["bid 0", "bid 0", "to bid", "to bid"])
    tap(page, "Change my hand", "3 of spades", "Carry on")
    expect(page.get_by_text("3 cards. Trump is spades.")).to_be_visible()
    expect(page.get_by_text("What did the 3rd player bid?")).to_be_visible()


def test_sealed_bids_come_after_your_own(visit):
    page = holding(visit, "ace of spades")
    choose_rules(page, "Oh Heck")
    choose(page, "Players", "3")
    choose(page, "You play", "2nd")
    tap(page, "Ask the coach")
    answer(page, "What do you bid?", "1")
    answer(page, "What did the 1st player bid?", "0")
    expect(page.locator(".real-seats small")).to_have_text(["bid 0", "bid 1", "to bid"])


def test_advice_takes_the_trump_that_the_rules_fix(visit):
    page = holding(visit, *(f"{rank} of spades" for rank in "2345"), "6 of hearts")
    choose(page, "Trump", "Spades")
    choose_rules(page, "Plump")
    tap(page, "Ask the coach")
    expect(page.locator(".advice .best .move-face")).to_have_text("Bid0", **SLOW)


def test_a_round_keeps_its_rules_when_others_are_played_meanwhile(visit):
    page = last_of_three(visit)
    expect(page.locator(".advised")).to_have_text("2", **SLOW)
    page.evaluate("localStorage.setItem('ohhell.rules', JSON.stringify({hook: false}))")
    page.reload()
    answer(page, "What do you bid?", "1")
    expect(page.get_by_role("alert")).to_contain_text("may not bid 1")


def test_advice_for_one_trump_is_never_shown_for_another(visit):
    page = holding(visit, "ace of spades", "king of spades")
    release = hold(page, "**/api/advice")
    tap(page, "Ask the coach")
    expect(page.get_by_text("The coach is thinking")).to_be_visible()
    choose(page, "Trump", "Hearts")
    release()
    page.wait_for_timeout(2000)
    expect(page.locator(".advice")).to_have_count(0)
    fail_once(page, "**/api/advice")
    tap(page, "Ask the coach", "Ask again")
    expect(page.locator(".advice .best").first).not_to_contain_text("of trumps", **SLOW)
    visit.expect_errors("503")


def test_a_bid_that_was_not_entered_is_not_taken_for_nothing(visit):
    page = holding(visit, "5 of spades")
    choose(page, "You bid", "3rd")
    choose(page, "The 2nd bid", "1")
    expect(page.get_by_role("button", name="Ask the coach")).to_be_disabled()
    expect(page.get_by_text("Tap the 1st bid.")).to_be_visible()
    choose(page, "You bid", "2nd")
    choose(page, "The 1st bid", "0")
    tap(page, "Ask the coach")
    expect(page.get_by_text("What do you bid?")).to_be_visible()


def with_totals(visit, totals):
    page = holding(visit, "5 of spades")
    choose(page, "Players", "3")
    page.locator("summary").tap()
    page.get_by_label("The totals").fill(totals)
    return page


def test_dashes_between_totals_are_no_minus_signs(visit):
    page = with_totals(visit, "107-107-97")
    with page.expect_request("**/api/advice") as asked:
        tap(page, "Ask the coach")
    assert asked.value.post_data_json["scores"] == [107, 107, 97]


@pytest.mark.parametrize(
    ("totals", "cause"), [("107, 97", "give all 3 totals, not 2"), ("lots", "not 'lots'")]
)
def test_totals_that_cannot_be_used_are_not_dropped(visit, totals, cause):
    page = with_totals(visit, totals)
    tap(page, "Ask the coach")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    visit.expect_errors("422")


def test_advice_says_when_it_takes_the_round_to_be_the_last(visit):
    page = with_totals(visit, "107, 107, 97")
    tap(page, "Ask the coach")
    expect(page.get_by_text("taken to be the last round")).to_be_visible(**SLOW)
    page.get_by_label("each round after this one").fill("2")
    tap(page, "Ask the coach")
    expect(page.locator(".advice")).to_be_visible(**SLOW)
    expect(page.get_by_text("taken to be the last round")).to_have_count(0)


def test_a_new_hand_asks_again_which_of_the_rules_trumps_it_is(visit):
    page = holding(visit, "ace of spades")
    choose_rules(page, "Judgement")
    expect(page.get_by_text("These rules say spades or clubs.")).to_be_visible()
    choose(page, "Trump", "Clubs")
    tap(page, "New hand", "2 of spades", "3 of spades", "4 of spades")
    expect(page.get_by_text("These rules say clubs or spades.")).to_be_visible()
    expect(page.get_by_text("Tap the trump.")).to_be_visible()


def test_a_forehead_round_goes_to_the_odds_with_its_table(visit):
    page = holding(visit)
    choose_rules(page, "Blackout")
    choose(page, "Trump", "Hearts")
    choose(page, "Players", "3")
    choose(page, "You bid", "2nd")
    page.get_by_role("link", name="one-card odds").tap()
    expect(page.locator(".verdict")).to_contain_text("you see on the 1st and 3rd players")
    chosen = page.get_by_role("group", name="Trump").get_by_role("button", pressed=True)
    expect(chosen).to_have_accessible_name("Hearts")
