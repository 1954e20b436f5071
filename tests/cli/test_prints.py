import csv
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support import ohhell, refusal
from tests.support.lob import LIVE_KEY, TEST_KEY, MockLob

ANN = 'name = "Ann"\nline1 = "1 Elm St"\ncity = "Boston"\nstate = "MA"\nzip = "02134"\n'
SEND = ("postcard", "-o", "card.pdf", "--message", "Hello", "--to", "ann.toml", "--send")


@pytest.fixture(autouse=True)
def lob(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ann.toml").write_text(ANN)
    (tmp_path / "half.toml").write_text('name = "Ben"')
    with MockLob() as mock:
        monkeypatch.setenv("LOB_BASE_URL", mock.url)
        monkeypatch.setenv("LOB_API_KEY", LIVE_KEY)
        yield mock


@pytest.mark.parametrize(
    ("name", "options", "start"),
    [
        ("chart.PNG", ("--players", "3-4", "--rules", "blackout"), b"\x89PNG"),
        ("chart.svg", ("--players", "4", "--bids-heard", "--turned", "8h"), b"<?xml"),
    ],
)
def test_the_files_ending_picks_the_format(tmp_path, name, options, start):
    assert ohhell("chart", "-o", name, *options).returncode == 0
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_two_card_chart_is_shown_with_a_progress_bar_and_its_figures_are_written():
    Path("small.toml").write_text("deck = 4")
    options = "chart", "--cards", 2, "--players", 2, "--rules", "small.toml"
    shown = ohhell(*options, TTY_COMPATIBLE="1", FORCE_COLOR="1", TERM="xterm")
    assert "Playing out deals" in shown.stderr and "One trump" in shown.stdout
    chart = json.loads(ohhell(*options, "--json", "-o", "two.csv").stdout)
    rows = list(csv.DictReader(Path("two.csv").read_text().splitlines()))
    cells = [cell for panel in chart["panels"] for row in panel["cells"] for cell in row if cell]
    assert [float(row["chance"]) for row in rows] == [cell["chance"] for cell in cells]
    assert chart["exact"] is False and 0 < chart["error"] <= 0.02


def test_the_guide_is_shown():
    assert "Trump J–Q" in ohhell("chart", "--guide", "--players", 10).stdout


def test_a_card_with_another_chart_is_another_card(lob):
    assert "psc_1" in ohhell(*SEND, "--yes").stdout
    assert "psc_2" in ohhell(*SEND, "--yes", "--cards", 2, "--players", 2, "--trump", "none").stdout
    assert "the two-card round" in PdfReader("card.pdf").pages[0].extract_text()


def test_a_card_for_home_carries_the_address_and_is_not_sent(lob):
    assert ohhell(*SEND[:-1]).returncode == 0
    assert "Boston MA 02134" in PdfReader("card.pdf").pages[1].extract_text()
    assert not lob.keys


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (("chart", "-o", "card.jpg"), {}, ".png, .svg or .pdf"),
        (("chart", "-o", "card.pdf", "--bids-heard"), {}, "--players 4"),
        (("chart", "--cards", "3"), {}, "Larger hands have the guide"),
        (("chart", "--guide", "--seat", "1", "-o", "card.pdf"), {}, "every hand and seat"),
        (("postcard", "-o", "card.pdf", "--cards", "2"), {}, "Say how many play"),
        (("postcard", "-o", "card.png"), {}, "must end in .pdf"),
        (SEND, {"LOB_API_KEY": ""}, "set LOB_API_KEY"),
        ((*SEND, "--to", "half.toml"), {}, "half.toml: The address is incomplete"),
        ((*SEND, "--to", "Ann, Boston"), {}, "--to must name a TOML file"),
        ((*SEND, "--yes", "--message", "word " * 500), {}, "too long"),
    ],
)
def test_bad_input_writes_and_sends_nothing(lob, tmp_path, arguments, environment, cause):
    assert cause in refusal(*arguments, **environment)
    assert not lob.keys and not list(tmp_path.glob("*card*"))


@pytest.mark.parametrize(("typed", "status"), [("\n", 0), ("", 2)])
def test_sending_shows_the_card_and_the_cost_and_waits_for_a_yes(lob, typed, status):
    result = ohhell(*SEND, typed=typed)
    assert result.returncode == status and "costs money" in result.stdout
    assert len(PdfReader("card.pdf").pages) == 2 and not lob.keys


def test_a_card_is_mailed_once_unless_another_is_asked_for(lob):
    lob.mishaps = ["lose"]
    first = ohhell(*SEND, typed="y\n")
    assert "psc_1" in first.stdout and LIVE_KEY not in first.stdout + first.stderr
    lob.remembered.clear()
    assert "--again" in ohhell(*SEND, "--yes").stdout and len(lob.cards) == 1
    assert "psc_2" in ohhell(*SEND, "--yes", "--again").stdout
    assert lob.cards[0] == lob.cards[1]


def test_a_test_key_says_that_it_mails_nothing():
    said = ohhell(*SEND, "--yes", LOB_API_KEY=TEST_KEY).stdout
    assert "Nothing will be mailed" in said and "costs money" not in said
