"""A phone that last saw an earlier release keeps its games, its settings and its unsent entries."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.release.clients import Pad
from tests.release.lists import RELEASES, read
from tests.release.stored import unpacked
from tests.support import chromium, missing
from tests.support.browser import PHONE, launch, under_more
from tests.support.server import Server, until

PATIENCE = 60_000


@pytest.fixture(scope="module")
def kept(release):
    return read(release / "keys.json")["browser"]


@pytest.fixture(scope="module")
def server(release, tmp_path_factory):
    with Server(unpacked(release / "database.sql", tmp_path_factory.mktemp("data"))) as running:
        yield running


@pytest.fixture(scope="module")
def visit(kept, server):
    storage = [{"name": name, "value": value} for name, value in kept["storage"].items()]
    with sync_playwright() as playwright:
        if not chromium.find(playwright.chromium):
            missing("Chromium")
        state = {"origins": [{"origin": server.url, "localStorage": storage}]}
        # The pages are then in English only if the choice of it has been kept.
        locale = "de-DE" if "ohhell.language" in kept["storage"] else "en-US"
        phone = launch(playwright).new_context(**PHONE, storage_state=state, locale=locale)
        phone.set_default_timeout(PATIENCE)
        for name, value in kept["cookies"].items():
            phone.add_cookies([{"name": name, "value": value, "url": server.url}])

        def visit(address):
            for earlier in phone.pages:
                earlier.close()
            page = phone.new_page()
            page.goto(f"{server.url}/#/{address}")
            return page

        yield visit


def test_the_entries_that_were_waiting_go_in_and_the_game_goes_on(visit, kept, server):
    pad = Pad(server, f"/api/pads/{kept['pad']}", kept["cookies"])
    assert any(f"outbox.{pad.id}" in key and json.loads(it) for key, it in kept["storage"].items())
    page = visit(f"pad/{pad.id}")
    page.get_by_text("Round 3 of 3").wait_for()
    until(lambda: pad.view()["scores"] == kept["totals"])
    assert pad.finish()["winners"]


def test_its_cookie_finds_its_games_and_its_settings_are_kept(visit):
    page = visit("")
    page.get_by_text("Flo").first.wait_for()
    under_more(page, "Settings").tap()
    expect(page.get_by_label("Your name")).to_have_value("Di", timeout=PATIENCE)
    expect(page.get_by_label("Pace").locator(":checked")).to_have_text("Quick")
    expect(page.get_by_label("Four-colour deck")).to_be_checked()


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name, indirect=True)
def test_its_face_its_lessons_and_the_hand_that_it_was_asking_about_are_kept(visit):
    expect(visit("you").get_by_role("button", name="Frog", pressed=True)).to_be_visible(
        timeout=PATIENCE
    )
    visit("learn").get_by_text("Carry on with lesson 2").wait_for()
    visit("advice").get_by_role("button", name="ace of spades", pressed=True).wait_for()


def test_a_new_pad_offers_its_players_and_its_rules(visit):
    page = visit("score")
    for text in ("Ann", "Ben", "Cy", "Ed", "Flo", "3 rounds"):
        page.get_by_text(text, exact=True).first.wait_for(state="attached")


def test_the_odds_page_has_the_totals_that_the_pad_gave_it(visit, kept):
    page = visit(f"odds/{kept['pad']}")
    mine = json.loads(kept["storage"]["ohhell.odds"])["scores"]["0"]
    expect(page.get_by_label("Your total")).to_have_value(mine, timeout=PATIENCE)
