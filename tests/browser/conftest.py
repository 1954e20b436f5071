import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium, missing
from tests.support.browser import Visitors, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            missing("Chromium")
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Opens a page as another person. Any error in its console fails the test."""
    # Saved rules are what every page starts from, so those of an earlier test must go.
    for saved in server.get("/api/rules").json()["saved"]:
        name = {"name": saved["name"]}
        server.request("DELETE", "/api/rules/saved", params=name, headers=server.owner)
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
    assert visitors.errors == []
