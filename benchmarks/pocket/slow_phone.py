"""A whole game against three `master`s in Chromium, which is paused for all but a part of the time.

python -m benchmarks.pocket.slow_phone SITE [TIMES_SLOWER]
"""

import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.support.pocket import Pocket
from tests.support.static_host import StaticHost

SLICE = 0.01
LOOP = """() => {
  const began = performance.now();
  for (var n = 0; n < 5e6; n++) self.x ^= n;
  return performance.now() - began;
}"""
PLAY = """async () => {
  const [keeper, waits] = [await keeperStarted, []];
  let [since, tick, freeze] = [performance.now(), performance.now(), 0];
  const note = () => waits.push(-since + (since = performance.now()));
  let isMine = false;
  keeper.addEventListener("message", ({ data }) => {
    if (data.type !== "view") return;
    note();
    isMine = Boolean(JSON.parse(new TextDecoder().decode(data.content)).turn);
  });
  while (!document.querySelector(".standings")) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    freeze = Math.max(freeze, -tick + (tick = performance.now()));
    const lifted = document.querySelector('[data-move][aria-pressed="true"]');
    const move = lifted ?? document.querySelector(".legal");
    if (move && !move.ariaDisabled && (isMine || !waits.length)) since = performance.now();
    move?.click();
  }
  return { waits, freeze };
}"""


def hold_back(processes, times, done):
    while times > 1 and not done.is_set():
        for signal, seconds in (("suspend", (times - 1) * SLICE), ("resume", SLICE)):
            for process in processes:
                with suppress(psutil.Error):
                    getattr(process, signal)()
            time.sleep(seconds)


def main(site: str, times: str = "4") -> None:
    with (
        sync_playwright() as playwright,
        StaticHost(Path(site)) as host,
        tempfile.TemporaryDirectory() as profile,
    ):
        with Pocket(playwright.chromium, profile, host.url) as phone:
            phone.downloaded()
        with Pocket(playwright.chromium, profile, host.url) as phone:
            phone.open().get("/api/rules")
            (keeper,), done, processes = (
                phone.page.workers,
                threading.Event(),
                phone.processes(),
            )
            usual = min(keeper.evaluate(LOOP) for _ in "12")
            threading.Thread(target=hold_back, args=(processes, float(times), done)).start()
            try:
                print(f"A loop in the worker is {keeper.evaluate(LOOP) / usual:.1f} times slower")
                page = phone.seat(phone.create(bots=["master"] * 3, start=True))
                seen = page.evaluate(PLAY)
            finally:
                done.set()
            waits = seen["waits"]
            print(f"{len(waits)} moves: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms")
            print(f"The page's longest pause: {seen['freeze']:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
