"""The pocket's memory through a whole game against three `master`s in Chromium.

python -m benchmarks.pocket.memory SITE

Playwright is kept out of the game, since it has the browser keep a copy of every download.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.support import chromium
from tests.support.pocket import Pocket
from tests.support.server import until
from tests.support.static_host import StaticHost

SETTINGS = {"pace": "instant", "level": "master", "sound": False}
PLAY = "window.taps ??= setInterval(() => document.querySelector('.big, .legal')?.click(), 100)"
IS_OVER = "Boolean(document.querySelector('.standings'))"


def evaluate(page, expression):
    command = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": expression}}
    page.send(json.dumps(command))
    return json.loads(page.recv())["result"]["result"].get("value")


def play(browser, profile):
    """Gives the largest process's share of memory, and the whole browser's, second by second."""
    note = Path(profile, "DevToolsActivePort")
    port = until(lambda: note.exists() and note.read_text()).split()[0]
    tabs = until(lambda: httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json())
    address = next(each for each in tabs if each["type"] == "page")["webSocketDebuggerUrl"]
    with connect(address, proxy=None) as page:
        while not evaluate(page, f"{PLAY}, {IS_OVER}"):
            time.sleep(1)
            processes = browser, *browser.children(recursive=True)
            sizes = [each.memory_full_info().pss / 1e6 for each in processes]
            yield max(sizes), sum(sizes)


def main(site: str) -> None:
    with StaticHost(Path(site)) as host, tempfile.TemporaryDirectory() as profile:
        with (
            sync_playwright() as playwright,
            Pocket(playwright.chromium, profile, host.url) as phone,
        ):
            program = chromium.find(playwright.chromium)
            phone.downloaded().get("/api/rules")
            phone.page.evaluate(f"localStorage['ohhell.settings'] = '{json.dumps(SETTINGS)}'")
        options = "--headless", "--no-sandbox", "--remote-debugging-port=0", "--window-size=360,640"
        browser = psutil.Popen([program, *options, f"--user-data-dir={profile}", host.url])
        try:
            page, whole = map(max, zip(*play(browser, profile), strict=True))
        finally:
            processes = [*browser.children(recursive=True), browser]
            for process in processes:
                process.kill()
            psutil.wait_procs(processes, 5)
    print(f"At most {page:.0f} MB for the page and its workers, and {whole:.0f} MB for the browser")


if __name__ == "__main__":
    main(*sys.argv[1:])
