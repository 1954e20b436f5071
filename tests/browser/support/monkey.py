"""Taps at random through some pages, and checks them after every tap."""

import time
from collections import deque
from pathlib import Path

from tests.support.browser import slow_network

WATCH_HANDS = Path(__file__).with_name("watch_hands.js")
PATIENCE = 90
"""Seconds for which no page may offer a way on: bots think, and a cover waits to be passed."""

ONWARD = ", ".join(
    [
        ".legal",
        ".cover button",
        ".prompt button",
        ".bottom-bar .primary",
        ".bottom-bar button:last-child",
        ".keypad .calls button:not(.illegal)",
        ".keypad .names button",
    ]
)
TYPED = ["", " ", "0", "2", "-3", "1.5", "1, 2", "2 1 1", "two", "Zed", "Flo", "ann", "<b>x</b>"]

# Gives the place of one of the controls that a finger could reach, chosen by `share`.
AIM = """([selector, share, orClose]) => {
  const within = document.querySelector("dialog[open]");
  const wanted = within && orClose ? ".dialog-top button" : selector;
  const controls = [...(within ?? document).querySelectorAll(wanted)].filter((each) =>
    !each.disabled && each.checkVisibility() && each.type !== "file");
  const control = (window.aimedAt = controls[Math.floor(share * controls.length)]);
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const isCard = control.matches(".hand [data-move]");
  return {
    x: left + (isCard ? 14 : width / 2),
    y: top + (isCard ? 24 : height / 2),
    kind: control.matches("input:not([type=checkbox])") ? "field" : control.localName,
    options: control.options?.length,
    words: (control.ariaLabel ?? control.textContent).trim().slice(0, 40),
  };
}"""
LOOK = """(onward) => ({
  wrong: window.shownWrongly,
  seats: window.seatsSeen,
  blank: !document.querySelector("main"),
  done: Boolean(document.querySelector("[aria-label='The result']")),
  leadsOn: [...document.querySelectorAll(onward)].some((each) => !each.disabled),
  title: document.querySelector("h1")?.textContent,
  strayed: !/^#.(table|pad)/.test(location.hash),
})"""
CHOOSE = """(index) => {
  aimedAt.selectedIndex = index;
  aimedAt.dispatchEvent(new Event("change", { bubbles: true }));
}"""


class Monkey:
    def __init__(self, rng, errors):
        self.rng, self.errors = rng, errors
        self.taps = self.double_taps = 0
        self.lately = deque(maxlen=25)

    def sit_at(self, pages, others):
        """`others` gives, for each page, the names whose cards it must never be sent."""
        self.pages, self.others = pages, others
        self.last_way_on = time.monotonic()
        for page in pages:
            page.context.add_init_script(path=WATCH_HANDS)
            page.reload()
            page.wait_for_selector(ONWARD + ", .people, .plate")

    def fool_about(self, taps):
        last = self.taps + taps
        while self.taps < last:
            page, roll = self.rng.choice(self.pages), self.rng.random()
            if roll < 0.01:
                self.note(page, "reload")
                page.reload()
                page.wait_for_selector("main")
            elif roll < 0.04:
                self.delay(page, self.rng.choice([0, 0, 60, 400]))
            elif roll < 0.10:
                size = page.viewport_size
                x, y = (self.rng.random() * size[side] for side in ("width", "height"))
                page.evaluate("aimedAt = WHEREVER_IT_LANDS")
                self.tap(page, {"x": x, "y": y, "words": f"{x:.0f}, {y:.0f}"})
            elif roll < 0.55:
                # Not the language, since the checks read English.
                self.use(page, "button, summary, input, select:not(.language *)")
            else:
                self.use(page, ONWARD, or_close=self.rng.random() < 0.3)
            self.check()

    def finish(self):
        """Whatever was done, the buttons that lead on reach the end of the game."""
        for page in self.pages:
            self.delay(page, 0)
        first = self.taps
        while not any(seen["done"] for seen in self.check()):
            assert self.taps - first < 5000, f"It goes round in circles. {self.story()}"
            page = self.rng.choice(self.pages)
            self.use(page, ONWARD, or_close=True)

    def use(self, page, selector, or_close=False):
        control = page.evaluate(AIM, [selector, self.rng.random(), or_close])
        if control is None:
            page.wait_for_timeout(15)
        elif control["kind"] == "select":
            self.note(page, "a menu")
            self.taps += 1
            page.evaluate(CHOOSE, self.rng.randrange(control["options"]))
        elif control["kind"] == "field":
            page.evaluate("aimedAt.focus(), aimedAt.select()")
            self.note(page, f"typed {(text := self.rng.choice(TYPED))!r}")
            self.taps += 1
            page.keyboard.insert_text(text)
            page.keyboard.press(self.rng.choice(["Enter", "Tab"]))
        else:
            self.tap(page, control)

    def tap(self, page, place):
        twice = self.rng.random() < 0.35
        self.note(page, place["words"] + " (twice)" * twice)
        page.touchscreen.tap(place["x"], place["y"])
        self.taps += 1
        if twice:
            # The second is meant only if it lands on the control that was aimed at.
            page.wait_for_timeout(self.rng.choice([0, 40, 120]))
            page.touchscreen.tap(place["x"], place["y"])
            self.taps, self.double_taps = self.taps + 1, self.double_taps + 1

    def delay(self, page, milliseconds):
        self.note(page, f"{milliseconds} ms of delay")
        slow_network(page, milliseconds)

    def check(self):
        looks = [page.evaluate(LOOK, ONWARD) for page in self.pages]
        for page, seen, others in zip(self.pages, looks, self.others, strict=True):
            assert not seen["wrong"], f"{seen['wrong'][0]}. {self.story()}"
            assert not set(seen["seats"]) & set(others), self.story()
            assert not seen["blank"], self.story()
            if seen["strayed"]:
                self.note(page, f"back from {seen['title']}")
                page.go_back()
        # The browser itself logs each request that is refused.
        errors = [each for each in self.errors if not _is_a_refusal(each)]
        assert not errors, f"{errors[0]} {self.story()}"
        if any(seen["leadsOn"] or seen["done"] for seen in looks):
            self.last_way_on = time.monotonic()
        is_stuck = time.monotonic() - self.last_way_on > PATIENCE
        assert not is_stuck, f"No way on from {[seen['title'] for seen in looks]}. {self.story()}"
        return looks

    def note(self, page, what):
        self.lately.append(f"{self.pages.index(page)}: {what}")

    def story(self):
        return f"After {self.taps} taps, lately: " + " | ".join(self.lately)


def _is_a_refusal(error):
    return "the server responded with a status of 4" in error or "response code: 403" in error
