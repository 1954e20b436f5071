"""The main paths again, in Safari's engine and with real pointer events."""

from contextlib import ExitStack

import pytest

from ohhell import Record, Rules
from tests.browser.support import webkit
from tests.browser.support.tables import COVERED, OVERLAPS, table_where
from tests.support import SAMPLES, missing, ohhell
from tests.support.pads import Keeper
from tests.support.server import Server, until


@pytest.fixture
def browse(tmp_path):
    """Gives another person a browser. Any error on their pages fails the test."""
    if not webkit.find():
        missing("WebKit")
    with ExitStack() as stack:
        pages = []

        def browse(server, path="/", token=None, size=webkit.PHONE):
            page = stack.enter_context(webkit.WebKit(tmp_path / f"webkit{len(pages)}", size))
            pages.append(page)
            page.open(server, path, token)
            return page

        yield browse
        assert [error for page in pages for error in page.errors()] == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_two_people_set_up_a_game_and_play_it(browse, server):
    ann = browse(server)
    ann.tap("Play with friends")
    ann.type("Your name", "Ann")
    ann.tap("Invite friends")
    assert "/#/join/" in ann.see(".share .link")[0]

    host = server.create(rules={"schedule": [3, 1]}, chairs=3)
    ann.open(server, f"/#/table/{host.id}", host.token)
    ben = browse(server, f"/#/join/{host.code}", size=webkit.LAPTOP)
    ben.type("Your name", "Zoe")
    ben.tap("Take a seat")
    ann.see(".people", "Zoe")
    ann.tap("Start the game")
    until(lambda: ann.take_turn() or ben.take_turn())
    hand = ann.see(".hand [data-move]")
    ann.reload()
    assert ann.see(".hand [data-move]") == hand
    ann.tap("Scores")
    ann.tap("Close")
    while not all(page.texts(".standings") for page in (ann, ben)):
        until(lambda: ann.take_turn() or ben.take_turn() or ben.texts(".standings"))
    totals = Record.from_dict(host.get("/record").json()).sheet.totals
    shown = ben.see(".sheet tbody tr:last-child .total")
    assert (shown, fits(ann)) == ([str(total) for total in totals], True)


def test_a_shared_phone_covers_each_hand(browse, server):
    ann = server.create(rules={"schedule": [1, 1]})
    cookie = {"Cookie": f"ohhell_device={ann.token}"}
    server.post("/api/join", {"code": ann.code, "name": "Ben"}, headers=cookie)
    ann.send("start")
    page = browse(server, f"/#/table/{ann.id}", ann.token)
    for _ in range(8):
        page.see(".cover")
        assert page.texts(".hand [data-move]") == []
        page.tap(css=".cover button")
        until(page.take_turn)
    page.see(".standings")


@pytest.mark.parametrize("size", [webkit.PHONE, webkit.LAPTOP], ids=["phone", "laptop"])
def test_nothing_overlaps_and_every_card_can_be_tapped(browse, server, size):
    page = browse(server, size=size)
    for players in (2, 4, 10):
        table = {"rules": {"schedule": [Rules().most_cards(players)]}, "chairs": players}
        player, _ = table_where(server, lambda view: len(view["plays"]) >= 1, **table)
        page.open(server, f"/#/table/{player.id}", player.token)
        page.see(".legal")
        # On a busy machine, the first frames come before the table has been measured.
        until(lambda: not page.evaluate(f"({OVERLAPS})()"), seconds=10)
        assert [page.evaluate(f"({check})()") for check in (OVERLAPS, COVERED)] == [[], 0]


def test_a_pad_is_begun_and_a_round_is_scored(browse, server):
    page = browse(server)
    page.tap("Keep score")
    page.type("Names, with commas", "Ann, Ben, Cy, Di")
    page.tap("Start scoring")
    for key in ("1", "0", "0", "1", "Made it (1)", "Made it (0)", "Made it (0)"):
        page.tap(key, ".keypad button")
    page.see("h1, h2", "Round 2 of 19")
    assert (page.texts(".sheet .total"), fits(page)) == (["0", "11", "10", "10"], True)
    for dialog in ("Players", "Rounds", "Penalty", "Share"):
        page.tap(dialog)
        page.tap("Close")


def test_bids_tapped_while_the_server_is_away_reach_it_later(browse, tmp_path):
    with Server(tmp_path / "own") as server:
        pad = Keeper(server)
        page = browse(server, pad.link)
        page.see(".keypad")
        server.kill()
        for name, bid in (("Ann", "1"), ("Ben", "1"), ("Cy", "0")):
            page.see(".keypad", name)
            page.tap(bid, ".keypad button")
        page.see("p", "No connection")
        server.start()
        until(lambda: pad.view()["rounds"][0]["bids"] == [1, 1, 0])


def test_the_odds_and_the_first_lesson(browse, server):
    page = browse(server)
    page.tap("More")
    page.tap("One-card odds")
    page.tap("Spades")
    page.tap("A")
    page.see('[role="status"]', "Bid 1")
    assert fits(page)
    page.open(server, "/#/learn/1")
    page.tap(css='[data-move="KH"]')
    page.tap("Next")
    page.see("h1", "2 of 7")


def test_the_history_and_its_statistics_and_every_other_screen(browse, tmp_path):
    ohhell("import", SAMPLES / "sheets" / "paper.csv", "--data", tmp_path / "own")
    with Server(tmp_path / "own") as server:
        page = browse(server, token=server.owner_link.rpartition("/")[2])
        page.tap("More")
        page.tap("History")
        page.tap("Ann", 'a[href^="#/game/"]')
        page.see(".sheet")
        for screen in ("stats", "new", "rules", "advice", "puzzles", "join"):
            page.open(server, f"/#/{screen}")
            page.see("h1")
            until(lambda: not page.texts(".pending"))
            assert fits(page), screen


def test_an_error_on_a_page_is_noticed(browse, server):
    page = browse(server)
    page.evaluate("document.body.append(Object.assign(new Image(), { src: '/pages/lost.png' }))")
    assert "lost.png" in until(page.errors)[0]
    page.evaluate("sessionStorage.clear()")
