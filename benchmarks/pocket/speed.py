"""The pocket beside native code: its start, the kernels, `master`'s move, a hint and a review.

python -m benchmarks.pocket.speed SITE [chromium|webkit ...]
"""

import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support.chromium_by_hand import Chromium
from tests.browser.support.webkit import WebKit
from tests.support.pocket import WHOLE
from tests.support.pocket.thinker import in_both_pythons
from tests.support.static_host import StaticHost

UNTIL_DEALT = """new Promise((resolve) => {
  document.querySelector(".big").click();
  setInterval(() => document.querySelector(".hand .card") && resolve(performance.now()), 20);
})"""
WORK = """
import sys
from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from ohhell import Game, Record, Rules, bot
from ohhell.bots.outcomes import Search
from ohhell.bots.pace import to_a_time
from ohhell.coach.advice import advice_on
from ohhell.coach.review import review_of

def timed(job, *arguments):
    began, job = perf_counter(), partial(job, *arguments)
    answer = to_a_time(job) if sys.platform == "emscripten" else job()
    return perf_counter() - began, answer

rng, choices = Random(1), []
game = Game.start(Rules(), list("ABCD"), rng)
while not game.is_over:
    game = game if game.round else game.deal(rng)
    choices += [game.position()] * (len(game.position().legal) > 1)
    game = game.move(bot("expert", 1)(game.position()))
searches = [Search(each, rng) for each in choices if each.tricks_left > 4][::12]
bot("master", 1)(searches[0].position)
moves = [timed(bot("master"), each)[0] for each in choices]
result = {
    "kernels": sum(timed(each.outcomes, each.position.legal[:3], 30_000)[0] for each in searches),
    "master's median move": median(moves),
    "master's slowest move": max(moves),
    "the median hint": median(timed(advice_on, each)[0] for each in choices[::20]),
    "a review": timed(review_of, Record.of(game))[0],
}
"""


def measure(start_browser, url):
    with start_browser() as page:
        page.go(url)
        page.see(".keeping", WHOLE)
    returns = []
    for _ in range(5):
        with start_browser() as page:
            page.go(url)
            returns.append(page.evaluate(UNTIL_DEALT) / 1000)
    print(f"  From opening to a dealt hand: {json.dumps([round(each, 1) for each in returns])} s")
    with start_browser() as page:
        page.go(url)
        native, pocket = in_both_pythons(page.evaluate, WORK)
    for what, seconds in pocket.items():
        print(f"  {what}: {seconds:.3f} s, {seconds / native[what]:.2f} times {native[what]:.3f} s")


def main(site: str, *names: str) -> None:
    with sync_playwright() as playwright, StaticHost(Path(site)) as host:
        for name in names or ("chromium", "webkit"):
            with tempfile.TemporaryDirectory() as folder:
                browsers = {
                    "chromium": lambda: Chromium(playwright.chromium, Path(folder), host.url),
                    "webkit": lambda: WebKit(Path(folder), keeps_data=True),
                }
                print(name, flush=True)
                measure(browsers[name], host.url)


if __name__ == "__main__":
    main(*sys.argv[1:])
