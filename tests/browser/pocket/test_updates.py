"""A new version comes whole or not at all, and waits to be asked for."""

import hashlib
import shutil
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect

from tests.support.browser import check_page, take_turn
from tests.support.pads import button
from tests.support.pocket import WHOLE, Pocket
from tests.support.server import until
from tests.support.static_host import StaticHost

LOOK_FOR_ONE = """async () => {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  const worker = installing ?? waiting;
  while (worker.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
  return worker.state;
}"""


def next_version(site, folder):
    """With another motto, and so another folder and other checksums."""
    (build,) = shutil.copytree(site, folder).glob("app-*")
    changes = {build.name.encode(): b"app-0123456789ab"}
    for file in (build / "pages/shared/all.js", folder / "manifest.json", folder / "index.html"):
        old = file.read_bytes()
        new = old.replace(b"Bid your tricks", b"Bid anew").replace(*next(iter(changes.items())))
        file.write_bytes(new)
        changes |= [tuple(hashlib.sha256(each).hexdigest().encode() for each in (old, new))]
    script = (folder / "service-worker.js").read_bytes()
    for old, new in changes.items():
        script = script.replace(old, new)
    (folder / "service-worker.js").write_bytes(script)
    build.rename(folder / "app-0123456789ab")
    return folder


def has_updated(page):
    """A closed tab may be counted for a moment more, and then it takes another tap."""
    with suppress(TimeoutError):
        button(page, "Use the new version").tap(timeout=1000)
    with suppress(TimeoutError):
        page.get_by_text("Bid anew").wait_for(timeout=3000)
        return True


def test_an_update_keeps_a_game_in_hand_and_a_broken_one_changes_nothing(browser, site, tmp_path):
    host = StaticHost(site)
    host.altered = {"engine.pack": None}
    with host, Pocket(browser.browser_type, tmp_path / "phone", host.url) as phone:
        page = phone.open().page
        expect(page.locator(".keeping")).to_contain_text("not on this phone yet", timeout=120_000)
        check_page(page)
        ann = phone.create(rules={"schedule": [5]}, bots=["master"] * 2, start=True)
        assert "not on this phone yet" in phone.post("/api/puzzles", {"phase": "bidding"}).text
        ann.move()  # So `steady` is standing in.
        host.altered = {}
        button(page, "Try again").tap()
        page.get_by_text(WHOLE).wait_for()
        phone.expect_errors("404")

        hand = ann.my_turn()["hand"]
        phone.seat(ann).evaluate("window.isTheSamePage = true")
        host.folder, host.asked = next_version(site, tmp_path / "next"), []
        for broken in (None, b"Sign in to the wifi"):
            host.altered = {"all.js": broken}
            assert page.evaluate(LOOK_FOR_ONE) == "redundant"
        host.altered = {}
        assert page.evaluate(LOOK_FOR_ONE) == "installed"
        assert not [path for path in host.asked if path.endswith((".pack", ".wasm"))]
        host.stop()

        assert page.evaluate("isTheSamePage")
        page.reload()
        until(lambda: take_turn(page))
        hand = ann.my_turn()["hand"]
        other = phone.context.new_page()
        other.goto(f"{host.url}manifest.json")
        expect(phone("/#/").locator(".motto")).to_contain_text("Bid your tricks")
        button(page, "Use the new version").tap()
        expect(page.get_by_role("alert")).to_contain_text("other tabs")
        other.close()
        until(lambda: has_updated(page), 60)
        assert (ann.my_turn()["hand"], len(hand)) == (hand, 4)
        host.start()
        phone.expect_errors("ERR_CONNECTION", "fetching the script", "404")
        assert phone.errors == []
