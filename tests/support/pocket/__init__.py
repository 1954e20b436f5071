"""The pocket app in Chromium, which stands in for both a `Server` and its `Visitors`."""

import base64
import json
import re
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support import chromium
from tests.support.browser import PHONE, SETTINGS, Visitors
from tests.support.history import OwnersCalls
from tests.support.server import Server

on_both = pytest.mark.parametrize("transport", ["http", "pocket"], indirect=True)
"""For a browser test that needs no second phone, and does not tamper with the network."""

WHOLE = "The app now works with no network."
FORGET = """() => new Promise((resolve) => {
  localStorage.clear();
  indexedDB.deleteDatabase(`ohhell ${new URL(".", location).pathname}`).onsuccess = resolve;
}).then(() => null)"""


class Pocket(Server, OwnersCalls, Visitors):
    """One phone, whose browser keeps its data in `profile`. It has a page on the site."""

    def __init__(self, engine, profile, site_url):
        self.engine, self.profile, self.errors = engine, profile, []
        self.url = site_url.rstrip("/")
        self.owner, self.owner_link = {}, site_url

    def start(self, **options):
        self.context = self.engine.launch_persistent_context(
            self.profile,
            executable_path=chromium.find(self.engine),
            **{"reduced_motion": "reduce", **PHONE, **options},
        )
        self.context.set_default_timeout(60_000)
        settings = json.dumps(json.dumps(SETTINGS))
        first = f"try {{ localStorage['ohhell.settings'] ??= {settings} }} catch {{}}"
        self.context.add_init_script(first)
        self.context.add_init_script(path=Path(__file__).with_name("keeper.js"))
        self.context.on(
            "weberror", lambda each: self.errors.append(each.error.stack or str(each.error))
        )
        self.context.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        (self.page,) = self.context.pages
        return self

    __enter__ = start

    def __exit__(self, *_):
        self.context.close()

    def processes(self):
        """This browser's own."""
        flag, ours = f"--user-data-dir={self.profile}", psutil.Process().children(recursive=True)
        first = next(each for each in ours if flag in each.as_dict(["cmdline"], ())["cmdline"])
        return [first, *first.children(recursive=True)]

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def downloaded(self):
        self.open().page.get_by_text(WHOLE).wait_for()
        return self

    def empty(self, then="/#/join"):
        self.open("/manifest.json").page.evaluate(FORGET)
        return self.open(then)

    def request(self, method, path, headers=None, **options):
        request = httpx.Request(method, path.removeprefix("/api"), **options)
        call = [method, str(request.url), base64.b64encode(request.read()).decode()]
        status, content = self.page.evaluate("(call) => callKeeper(call)", call)
        return httpx.Response(status, content=base64.b64decode(content))

    def __call__(self, path="/", device=PHONE, token=None, settings=None, color_scheme=None):
        """The same page again, since another would start another Python."""
        path = re.sub(r"follow/(\w+)\.\w+", r"pad/\1", path.removeprefix(self.url))
        self.page.set_viewport_size(device["viewport"])
        self.page.emulate_media(color_scheme=color_scheme)
        if settings:
            kept = json.dumps(SETTINGS | settings)
            self.page.evaluate("(kept) => { localStorage['ohhell.settings'] = kept }", kept)
            self.page.reload()
        self.open(path)
        self.get("/api/server")
        return self.page

    def close(self):
        self.open("/#/join")
