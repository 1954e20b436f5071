"""On a slow network a double tap counts once, whatever its second half lands on."""

from playwright.sync_api import expect

from tests.support.browser import double_tap, slow_network


def button(page, name):
    return page.get_by_role("button", name=name)


def games_of(page, server):
    return page.request.get(f"{server.url}/api/tables").json()


def test_dealing_makes_one_game(visit, server):
    for path, name in (("/", "Deal me in"), ("/#/new", "Deal")):
        page = visit(path)
        expect(button(page, name)).to_be_enabled()
        slow_network(page)
        double_tap(button(page, name))
        page.wait_for_selector(".plate")
        assert len(games_of(page, server)) == 1


def test_the_host_adds_one_bot_and_takes_away_one_chair(visit, server):
    ann = server.create(chairs=6)
    page = visit.seat(ann)
    page.get_by_text("Add someone").tap()
    slow_network(page)
    double_tap(button(page, "Add the bot"))
    expect(page.locator(".people")).to_contain_text("Robin")
    double_tap(button(page, "Take this chair away").first)
    expect(button(page, "Take this chair away")).to_have_count(3)
    assert (ann.view()["players"], ann.view()["chairs"]) == (["Ann", "Robin"], 5)


def test_a_double_tap_is_not_an_answer_to_are_you_sure(visit, server):
    ann = server.create()
    server.join(ann, "Ben")
    page = visit.seat(ann)
    button(page, "More about Ben").tap()
    double_tap(button(page, "Remove"))
    expect(button(page, "Sure? Remove")).to_be_visible()
    assert ann.view()["players"] == ["Ann", "Ben"]


def test_one_move_is_taken_back(visit, server):
    ann = server.create(rules={"schedule": [9]}, chairs=3, start=True)
    ann.move()
    while len(ann.my_turn()["position"]["legal"]) < 2:
        ann.move()
    before = ann.view()["position"]
    ann.move()
    ann.my_turn()
    page = visit.seat(ann)
    page.wait_for_selector(".legal")
    slow_network(page)
    double_tap(button(page, "Take back my move"))
    expect(page.locator(".hand button")).to_have_count(len(before["hand"]))
    page.wait_for_load_state("networkidle")
    assert ann.view()["position"] == before
