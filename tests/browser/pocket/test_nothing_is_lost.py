"""Kills, a second tab, and storage that is full or forbidden. OHHELL_KILLS is how many kills."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Timer

import psutil
import pytest
from playwright.sync_api import Error, expect

from ohhell import Record, Rules
from tests.support.browser import check_page, take_turn
from tests.support.games import random_game
from tests.support.pads import Keeper, button, key
from tests.support.pocket import Pocket
from tests.support.server import until

KILLS = int(os.environ.get("OHHELL_KILLS", 3))
ONE_CARD_LEFT = ".hand:not(:has([data-move] ~ [data-move]))"
KEEP_TAPPING = Path(__file__).with_name("keep_tapping.js")


def stored(phone, path):
    """As the page shows it: the round, and how far into it."""
    view = phone.get(path).json()
    if "rounds" not in view:
        return [view["round"]["number"], -len(view["hand"])], view["version"]
    done = [sum(n is not None for n in each["bids"] + each["tricks"]) for each in view["rounds"]]
    at = next(at for at, cells in enumerate(done) if cells < 6)
    return [at + 1, done[at]], view["version"]


def kill(processes):
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


@pytest.mark.timeout(420 + 30 * KILLS)
def test_a_killed_browser_loses_nothing_that_was_shown(browser, site_host, tmp_path):
    rng, phone = Random(0), Pocket(browser.browser_type, tmp_path, site_host.url).start().open()
    rules = {"schedule": [5] * 100}
    table = phone.create(rules=rules, bots=["random"] * 2, start=True)
    games = {"table": table, "pad": Keeper(phone, rules=rules)}
    for number in range(KILLS):
        screen, game = list(games.items())[number % 2]
        shown = []
        phone.page.expose_function("tell", shown.append)
        phone(f"/#/{screen}/{game.id}").wait_for_selector(".legal, .keypad")
        phone.page.evaluate(KEEP_TAPPING.read_text())
        phone.page.wait_for_timeout(300)
        Timer(rng.uniform(0.2, 1.5), kill, [phone.processes()]).start()
        with pytest.raises(Error):
            phone.page.wait_for_selector("never")
        # A round's summary has no hand on the screen, so only its number counts.
        latest = max(each if each[1] else [each[0], -5 * (screen == "table")] for each in shown)
        assert latest[0] > 0
        assert stored(phone.start().open(), game.path)[0] >= latest, f"At kill {number}"
    print("After", KILLS, "kills:", [stored(phone, game.path) for game in games.values()])
    phone.__exit__()


def test_two_tabs_share_one_sheet_and_a_tap_in_both_counts_once(pocket):
    pad = Keeper(pocket)
    first, second = pocket(pad.link), pocket.context.new_page()
    second.goto(first.url)
    key(first, 1)
    expect(second.locator(".keypad")).to_contain_text("Ben bids", timeout=60_000)
    at_noon = """(moment) => setTimeout(
      () => document.querySelector(".calls button").click(), moment - Date.now())"""
    moment = first.evaluate("Date.now() + 500")
    for page in (first, second):
        page.evaluate(at_noon, moment)
    for page in (first, second):
        expect(page.locator(".keypad")).to_contain_text("Cy bids", timeout=60_000)
    assert pad.view()["rounds"][0]["bids"] == [1, 0, None]

    ann = pocket.create(rules={"schedule": [2]}, chairs=3, start=True)
    second.goto(pocket.seat(ann).url)
    for page, legal in ((first, ".calls"), (second, ".hand"), (first, ONE_CARD_LEFT)):
        page.wait_for_selector(f"{legal} .legal")
        assert take_turn(page)
    expect(second.locator(".standings")).to_be_visible(timeout=60_000)


def test_with_the_storage_full_a_tap_is_refused_and_can_be_made_again(pocket):
    pad = Keeper(pocket)
    pocket.context.close()  # Chromium remembers for a while that there was room.
    line = pocket.start().context.new_cdp_session(pocket.page)
    origin = {"origin": pocket.url.partition("/games")[0]}
    line.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page = pocket(pad.link)
    expect(page.locator(".overhead")).to_contain_text("storage is full", timeout=60_000)
    check_page(page)
    key(page, 1)
    expect(page.locator(".keypad")).to_contain_text("That was not saved", timeout=60_000)
    assert pad.view()["rounds"][0]["bids"] == [None] * 3
    line.send("Storage.overrideQuotaForOrigin", origin)
    key(page, 0)
    expect(page.locator(".keypad")).to_contain_text("Ben bids")
    expect(page.locator(".overhead")).to_have_count(0)


def test_where_nothing_may_be_kept_it_says_so_first_and_still_plays(browser, site, site_host):
    shut = b"indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };\n"
    context = browser.new_context(service_workers="block")
    (keeper,) = site.glob("*/workers/keeper.js")
    body = shut + keeper.read_bytes()
    context.route("**/keeper.js", lambda at: at.fulfill(body=body, content_type="text/javascript"))
    (page := context.new_page()).goto(f"{site_host.url}#/score")
    expect(page.get_by_role("alert")).to_contain_text("lets nothing be saved", timeout=60_000)
    button(page, "Close").click()
    page.get_by_label("Names, with commas").fill("Ann, Ben")
    button(page, "Start scoring").click(timeout=120_000)
    button(page, "Nobody: all bid 0").click()
    expect(page.get_by_role("alert")).to_contain_text("lets nothing be saved")
    expect(page.locator(".keypad")).to_contain_text("Who took it?")
    context.close()


def test_a_review_carries_on_after_a_reload(pocket):
    pocket.add(Record.of(random_game(Rules(schedule=(4,) * 20), 3, 1), id="long").to_dict())

    def done():
        return pocket.post("/api/history/games/long/review").json()["done"]

    before = until(done, 200, pause=0.1)
    pocket.page.reload()
    assert before <= done() < 20
