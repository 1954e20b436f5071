import inspect
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from ohhell.cli.application import application
from ohhell.cli.commands import odds
from ohhell.cli.plain_odds import plain_options
from ohhell.cli.terminal.odds_answer import show_odds


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "5D --players 4 --lead",
        "--players 3 --follow --json 10♦ --players 4",
        "KH --players 3 --seat 02 --seed 7 --bids 0,1 --scores 100,-5,80 --rules oh-heck",
        "--sees 5D,KS --turned 8S --trump none",
    ],
)
def test_a_plain_question_is_read_as_typer_reads_it(typed, monkeypatch):
    read = {}
    monkeypatch.setattr(odds, "show_odds", read.update)
    assert CliRunner().invoke(application(["odds"]), ["odds", *typed.split()]).exit_code == 0
    plainly = inspect.signature(show_odds).bind(**plain_options(typed.split()))
    plainly.apply_defaults()
    assert plainly.arguments == read


@pytest.mark.parametrize(
    "typed",
    [
        "--help",
        "--table",
        "--table --players 4",
        "5D 6D",
        "5D 6D 7D",
        "5D --players",
        "5D --players=4",
        "5D --seat two",
        "5D --scores -5,3",
        "5D -o odds.csv",
        "-- 5D",
    ],
)
def test_anything_else_is_left_to_typer(typed):
    assert plain_options(typed.split()) is None


def test_a_plain_question_loads_nothing_slow():
    code = (
        "import sys; before = set(sys.modules); from ohhell.cli import main; main();"
        "print(*set(sys.modules) - before, file=sys.stderr)"
    )
    question = [sys.executable, "-c", code, "odds", "5D", "--players", "4", "--lead"]
    loaded = set(
        subprocess.run(question, capture_output=True, text=True, check=True).stderr.split()
    )
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"ohhell"}
    assert not loaded & {"html", "json", "pathlib", "tomllib", "ohhell.core.sheet"}
