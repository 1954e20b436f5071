from playwright.sync_api import expect

from ohhell import Rules
from tests.support.browser import check_page
from tests.support.pocket import on_both


@on_both
def test_house_rules_are_set_saved_and_downloaded(visit):
    page = visit("/#/new")
    page.get_by_role("combobox", name="Rules").select_option(label="Judgement / Kachuful")
    expect(page.get_by_text("15 rounds", exact=True)).to_be_visible()
    for heading in page.locator("summary").all():
        heading.tap()
    page.get_by_label("How many cards are in the biggest hand?").select_option("5")
    expect(page.get_by_text("9 rounds", exact=True)).to_be_visible()
    page.get_by_label("How is a round scored?").select_option("own")
    page.get_by_label("Special scores").fill("5 = 50")
    page.get_by_label("A name for these rules").fill("Gran's")
    page.get_by_role("button", name="Save", exact=True).tap()
    expect(page.get_by_role("combobox", name="Rules").locator("option:checked")).to_have_text(
        "Gran's"
    )
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as TOML").tap()
    wanted = Rules.preset("judgement").replace(top=5, scoring={"special": {5: 50}})
    assert Rules.load(download.value.path()) == wanted

    page.get_by_label("How are the bids made?").select_option("at-once")
    hook = page.get_by_role("checkbox", name="The hook")
    expect(hook).not_to_be_checked()
    hook.check()
    expect(page.get_by_role("alert")).to_contain_text("The hook needs a last bidder")
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_disabled()
    visit.expect_errors("422")


@on_both
def test_the_owner_deletes_saved_rules_and_can_save_them_again(visit, server):
    page = visit(server.owner_link)
    page.get_by_role("link", name="Set up a game").tap()
    page.get_by_text("Save or open house rules").tap()
    page.get_by_label("A name for these rules").fill("Tom & Sue's")
    page.get_by_role("button", name="Save", exact=True).tap()
    saved = page.get_by_role("option", name="Tom & Sue's")
    expect(saved).to_have_count(1)
    page.get_by_role("button", name="Delete Tom & Sue's").tap()
    page.get_by_role("button", name="Sure? Delete").tap()
    expect(saved).to_have_count(0)
    page.get_by_role("button", name="Save", exact=True).tap()
    expect(saved).to_have_count(1)


def saved_rules(server):
    saved = server.get("/api/rules").json()["saved"]
    return {each["name"]: Rules.from_dict(each["rules"]) for each in saved}


def naming_rules(visit, server, name):
    page = visit(server.owner_link)
    page.get_by_role("link", name="Set up a game").tap()
    page.get_by_role("combobox", name="Rules").select_option(label="Judgement / Kachuful")
    page.get_by_text("Save or open house rules").tap()
    page.get_by_label("A name for these rules").fill(name)
    return page


def test_enter_in_the_name_saves_the_rules_and_deals_no_game(visit, server):
    page = naming_rules(visit, server, "Gran's")
    expect(page.get_by_text("15 rounds", exact=True)).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved as")).to_be_visible()
    assert saved_rules(server) == {"Gran's": Rules.preset("judgement")}
    assert page.url.endswith("#/new")


def test_other_rules_of_that_name_are_replaced_only_when_the_owner_says_so(visit, server):
    server.post("/api/rules/saved", {"name": "Gran's", "rules": "plump"})
    page = naming_rules(visit, server, "Gran's")
    for answer, wanted in (("Keep the old ones", "plump"), ("Replace them", "judgement")):
        page.get_by_role("button", name="Save", exact=True).tap()
        expect(page.get_by_role("alert")).to_contain_text("Replace them with these?")
        expect(page.get_by_role("button", name=answer)).to_be_in_viewport()
        check_page(page)
        page.get_by_role("button", name=answer).tap()
        expect(page.get_by_role("alert")).to_have_count(0)
        assert saved_rules(server) == {"Gran's": Rules.preset(wanted)}


def test_deal_me_in_plays_by_the_familys_saved_rules(visit, server):
    server.post("/api/rules/saved", {"name": "Gran's", "rules": {"schedule": [4, 2]}})
    too_many = {"min_players": 12, "max_players": 14}
    assert server.post("/api/rules/saved", {"name": "Club", "rules": too_many}).status_code == 204
    page = visit()
    page.get_by_role("button", name="Deal me in").tap()
    expect(page.get_by_text("Round 1 of 2")).to_be_visible()
