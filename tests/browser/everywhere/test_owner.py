from playwright.sync_api import expect

from tests.support.browser import check_page, under_more
from tests.support.laptop import AT_HOME, VIRTUALBOX, Laptop


def test_the_owner_lets_phones_in_picks_an_address_and_shuts_them_out(visit, tmp_path):
    with Laptop(tmp_path, VIRTUALBOX, AT_HOME) as laptop:
        page = visit(laptop.owner_link)
        page.get_by_role("link", name="Play with friends").tap()
        page.get_by_label("Your name").fill("Ann")
        page.get_by_role("button", name="Invite friends").tap()
        page.get_by_role("button", name="Let phones on my wifi join").tap()
        expect(page.locator(".share .link")).to_contain_text(laptop.url_on(AT_HOME))
        page.get_by_label("try another address").select_option(VIRTUALBOX[1])
        expect(page.locator(".share .link")).to_contain_text(laptop.url_on(VIRTUALBOX))
        assert VIRTUALBOX[1] in page.locator(".share img").get_attribute("src")
        check_page(page)

        page.goto(f"{laptop.url}/#/")
        under_more(page, "Settings").tap()
        page.get_by_role("button", name="Stop letting phones join").tap()
        expect(page.get_by_text("Only this computer can open your games.")).to_be_visible()
        check_page(page)
        assert laptop.get("/api/server").json()["lan"] == []
        page.close()


def test_a_limit_that_is_not_a_number_is_refused_and_not_read_as_0(visit, server):
    page, sent = visit(server.owner_link), []
    under_more(page, "Settings").tap()
    page.get_by_text("The server's limits").tap()
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    field = page.get_by_label("Wrong join codes")
    field.fill("")
    field.blur()
    expect(page.get_by_role("alert")).to_be_visible()
    assert sent == []
    expect(page.get_by_role("alert")).to_contain_text("needs a whole number")
