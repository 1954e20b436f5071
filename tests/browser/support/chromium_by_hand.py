"""Chromium with the methods of `WebKit`, so that one test can run in both."""

from tests.browser.support.webkit import WebKit
from tests.support.pocket import Pocket


class Chromium(WebKit):
    def __init__(self, engine, folder, site_url):
        self._phone = Pocket(engine, folder, site_url)

    def __enter__(self):
        self._page = self._phone.start().page
        return self

    def __exit__(self, *_):
        self._phone.__exit__()

    def _run(self, script, *arguments):
        return self._page.evaluate(f"(all) => (function () {{ {script} }})(...all)", arguments)

    def _press(self, x, y):
        self._page.touchscreen.tap(x, y)

    def go(self, url):
        self._page.goto(url)

    def reload(self):
        self._page.reload()

    def type(self, label, text):
        self._page.get_by_label(label).press_sequentially(text)

    def errors(self):
        return self._phone.errors
