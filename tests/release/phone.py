"""A phone that is used until its browser keeps something of every kind."""

import re

from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch, make_move, under_more

SHORT_GAME = {"name": "ours.toml", "mimeType": "text/plain", "buffer": b"schedule = [1, 2, 1]"}
SENT = "() => !Object.keys(localStorage).some((key) => key.startsWith('ohhell.outbox.'))"


def used(server):
    """Its cookies and storage, and what they should come to."""
    with sync_playwright() as playwright:
        phone = launch(playwright).new_context(**PHONE)
        phone.set_default_timeout(60_000)
        page = phone.new_page()
        _change_settings(page, server.url)
        _learn_and_ask(page, server.url)
        return _score_and_lose_the_network(page, server.url) | {
            "cookies": {each["name"]: each["value"] for each in phone.cookies()},
            "storage": page.evaluate("({...localStorage})"),
        }


def _tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def _change_settings(page, url):
    page.goto(url)
    under_more(page, "Settings").tap()
    page.get_by_label("Your name").fill("Di")
    page.get_by_label("Pace").select_option(label="Quick")
    for heading in ("Cards", "Taps"):
        page.get_by_text(heading, exact=True).tap()
    page.get_by_label("Four-colour deck").check()
    page.get_by_label("by tapping names").uncheck()
    with page.expect_event("load"):
        page.get_by_label("Language").select_option("en")


def _learn_and_ask(page, url):
    page.goto(f"{url}/#/you")
    _tap(page, "Frog")
    page.goto(f"{url}/#/learn/1")
    make_move(page, "KH")
    page.get_by_role("link", name="Next").wait_for()
    page.goto(f"{url}/#/advice")
    _tap(page, "ace of spades")


def _score_and_lose_the_network(page, url):
    for names in ("Ed, Flo", "Ann, Ben, Cy"):
        page.goto(f"{url}/#/score")
        page.get_by_label("Names, with commas").wait_for()
        while (leave := page.get_by_role("button", name="Remove")).count():
            leave.first.tap()
        page.get_by_label("Names, with commas").fill(names)
        for heading in ("Change the rules", "Save or open house rules"):
            page.get_by_text(heading, exact=True).tap()
        page.get_by_label("Open a rules file").set_input_files(SHORT_GAME)
        expect(page.get_by_text("3 rounds", exact=True)).to_be_visible()
        _tap(page, "Start scoring")
        page.wait_for_url(re.compile("#/pad/"))
    pad_id = page.url.rpartition("/")[2]
    _tap(page, "1", "0", "1", "Made it (1)", "Made it (0)")
    page.wait_for_function(SENT)
    page.context.set_offline(True)
    _tap(page, "2", "0", "1", "Made it (2)", "Made it (0)")
    expect(page.get_by_role("heading", name="Round 3 of")).to_be_visible()
    totals = page.locator(".sheet .total").all_inner_texts()[-3:]
    _tap(page, "What are the odds?")
    return {"pad": pad_id, "totals": [int(total) for total in totals]}
