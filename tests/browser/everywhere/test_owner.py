from playwright.sync_api import expect

from tests.support.browser import check_page, under_more
from tests.support.cloudflared import HOST, LINK, StandIn
from tests.support.laptop import AT_HOME, VIRTUALBOX, Laptop
from tests.support.server import Server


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
        expect(page.get_by_text("Phones on the wifi cannot open your games.")).to_be_visible()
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


def test_the_owner_invites_a_far_away_friend_and_hears_when_the_link_drops(
    visit, tmp_path, monkeypatch
):
    stand_in = StandIn(tmp_path, monkeypatch)
    with Server(tmp_path) as server:
        page = visit(server.owner_link)
        page.get_by_role("link", name="Play with friends").tap()
        page.get_by_label("Your name").fill("Ann")
        page.get_by_role("button", name="Invite friends").tap()
        page.get_by_role("button", name="Invite far-away friends").tap()
        expect(page.get_by_text("can read all that passes")).to_be_visible()
        check_page(page)
        assert stand_in.runs == []
        page.get_by_role("button", name="Get a link").tap()
        code = page.locator(".code").inner_text()
        expect(page.locator(".share .link")).to_have_text(f"{LINK}#/join/{code}", timeout=30_000)

        friend = visit(stand_in.door.replace("127.0.0.1", HOST))
        friend.get_by_label("The table's code").fill(code)
        friend.get_by_label("Your name").fill("Bo")
        friend.get_by_role("button", name="Take a seat").tap()
        expect(friend.get_by_text("Waiting for")).to_be_visible()
        friend.close()

        page.get_by_role("button", name="Start the game").tap()
        stand_in.be("offline")
        expect(page.get_by_role("alert")).to_contain_text("is down", timeout=30_000)
        check_page(page)
        stand_in.be("connected")
        expect(page.get_by_role("alert")).to_have_count(0, timeout=30_000)
        page.close()
