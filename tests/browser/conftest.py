import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.joined_pages import program_with_joined_pages
from tests.support import chromium, missing, ohhell
from tests.support.browser import Visitors, launch
from tests.support.pocket import Pocket
from tests.support.server import Server, until
from tests.support.static_host import StaticHost

expect.set_options(timeout=20_000)  # On a busy machine, the pocket takes over 5 s to start again.


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright.chromium):
            missing("Chromium")
        yield launch(playwright)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The pocket app's folder. One of pytest's processes builds it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    outcome = folder.with_suffix(".outcome")
    try:
        folder.mkdir()
    except FileExistsError:
        until(lambda: outcome.exists() and outcome.read_text(), 400)
    else:
        built = ohhell("site", "-o", folder)
        outcome.write_text(built.stdout or built.stderr)
    assert outcome.read_text().startswith("Wrote"), outcome.read_text()
    return folder


@pytest.fixture(scope="session")
def site_host(site):
    with StaticHost(site) as host:
        yield host


@pytest.fixture
def pocket(browser, site_host, tmp_path_factory):
    """A phone that has the app, and no games."""
    profile = tmp_path_factory.getbasetemp() / "phone"
    is_new = not profile.exists()
    with Pocket(browser.browser_type, profile, site_host.url) as phone:
        yield (phone.downloaded() if is_new else phone).empty()
    assert phone.errors == []


@pytest.fixture
def transport(request):
    return getattr(request, "param", "http")


@pytest.fixture(scope="session")
def quick_program(tmp_path_factory):
    return program_with_joined_pages(tmp_path_factory.mktemp("joined"))


@pytest.fixture(scope="session")
def http_server(tmp_path_factory, quick_program):
    with Server(tmp_path_factory.mktemp("server"), program=quick_program) as running:
        running.lift_limits()
        yield running


@pytest.fixture
def server(request, transport):
    return request.getfixturevalue("pocket" if transport == "pocket" else "http_server")


@pytest.fixture
def visit(browser, server):
    """Opens a page as another person. Any error in its console fails the test."""
    if isinstance(server, Pocket):
        yield server
        return
    # Saved rules are what every page starts from, so those of an earlier test must go.
    for saved in server.get("/api/rules").json()["saved"]:
        name = {"name": saved["name"]}
        server.request("DELETE", "/api/rules/saved", params=name, headers=server.owner)
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
    assert visitors.errors == []
