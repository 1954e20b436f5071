from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.support.asking import SLOW, choose
from tests.support.pocket import on_both


@on_both
def test_the_two_card_chart_goes_on_the_postcard_and_the_guide_adds_up(visit):
    page = visit("/#/odds")
    choose(page, "Players", "2")
    choose(page, "Cards each", "2")
    choose(page, "Trump", "None")
    page.get_by_role("button", name="Work out the chart").tap()
    aces = page.get_by_role("table", name="Mixed suits").locator("tbody tr:first-child td").last
    expect(aces.locator("b")).to_have_text("2", **SLOW)
    expect(page.get_by_text("Simulated: each chance is good to ±2")).to_be_visible()

    page.get_by_text("Make a postcard").tap()
    with page.expect_download(**SLOW) as download:
        page.get_by_role("button", name="Download the postcard").tap()
    front = PdfReader(download.value.path()).pages[0].extract_text()
    assert "the two-card round" in front and "There is no trump" in front

    choose(page, "You bid", "2nd")
    expect(page.get_by_role("table")).to_have_count(0)
    choose(page, "Players", "10")
    choose(page, "Cards each", "3 or more")
    expect(page.get_by_text("With 10 players and 3 cards")).to_be_visible(**SLOW)
    with page.expect_download(**SLOW) as download:
        page.get_by_role("button", name="Guide as PDF").tap()
    assert "what each card is worth" in PdfReader(download.value.path()).pages[0].extract_text()
