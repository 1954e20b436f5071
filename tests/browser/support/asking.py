"""A page's questions: tapped in, kept waiting, or failed."""

from contextlib import suppress

from playwright.sync_api import Error

SLOW = {"timeout": 200_000}


def choose(page, group, name):
    page.get_by_role("group", name=group).get_by_role("button", name=name, exact=True).tap()


def choose_rules(page, title):
    menu = page.get_by_role("combobox", name="Rules")
    menu.select_option(label=menu.locator("option", has_text=title).first.inner_text())


def hold(page, pattern):
    """Keeps such requests waiting, until the function that it gives is called."""
    waiting, released = [], []
    page.route(pattern, lambda route: route.fallback() if released else waiting.append(route))

    def release():
        released.append(True)
        for route in waiting:
            with suppress(Error):  # The page may have called it off.
                route.continue_()

    return release


def fail_once(page, pattern):
    page.route(pattern, lambda route: route.fulfill(status=503, json={"detail": "Busy."}), times=1)
