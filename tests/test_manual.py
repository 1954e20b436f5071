"""The manual leaves nothing out, and its bot works. Its other examples run as doctests."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ohhell as library
from ohhell.cli import COMMANDS
from ohhell.core.rules.options import OPTIONS
from ohhell.pad import commands as pad_commands
from ohhell.table import commands as table_commands
from tests.support import ohhell, refusal
from tests.support.server import Player, Server

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def test_every_command_and_every_exported_name_is_there():
    assert [name for name in COMMANDS if f"`ohhell {name}`" not in page("index")] == []
    assert [
        name for name in library.__all__ if f"::: ohhell.{name}\n" not in page("library/reference")
    ] == []


def test_every_route_is_there(server):
    listed = set(re.findall(r"(/api/[\w/{}.-]*|/healthz)", page("formats")))
    routes = {
        re.sub(r"{\w+_id}", "{id}", path) for path in server.get("/openapi.json").json()["paths"]
    }
    assert listed == routes | {"/api/tables/{id}/live", "/api/pads/{id}/live"}


def test_every_house_rule_is_there():
    assert [key for key in OPTIONS if f"`{key}`" not in page("rules")] == []


@pytest.mark.parametrize("module", [table_commands, pad_commands])
def test_every_command_of_a_table_and_a_pad_is_there_and_is_taken_by_its_route(module, server):
    commands = [each for each in vars(module).values() if hasattr(each, "type")]
    schemas = server.get("/openapi.json").json()["components"]["schemas"]
    assert len(commands) > 10
    assert [each for each in commands if f"`{each.type}`" not in page("formats")] == []
    assert [each for each in commands if each.__name__ not in schemas] == []


RUN_NOTEBOOK = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        (ran := shell.run_cell("".join(cell["source"]))).raise_error()
        assert {"text/html", "image/png"} & shell.display_formatter.format(ran.result)[0].keys()
        print("It drew itself.")
"""


def test_the_example_notebook_runs_and_each_cell_draws_something(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    command = [sys.executable, "-X", "utf8", "-c", RUN_NOTEBOOK, DOCS / "library" / "tour.ipynb"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stdout.count("It drew itself.")) == (0, 8), ran.stderr


@pytest.fixture
def my_bot(tmp_path):
    source = re.search(r"`my_bot.py`:\n\n```python\n(.*?)```", page("library/index"), re.DOTALL)[1]
    assert len(source.splitlines()) == 10
    (file := tmp_path / "my_bot.py").write_text(source)
    return file


def test_the_ten_line_bot_plays_in_the_arena(my_bot):
    assert (
        json.loads(ohhell("arena", my_bot, "random", "--games", 2, "--json").stdout)["margin"] > 0
    )
    assert "has no function other" in refusal("arena", f"{my_bot}:other", "random")
    my_bot.write_text("def choose(position):\n    return 1 / 0")
    assert "at line 2. ZeroDivisionError" in refusal("play", "--auto", "--bots", my_bot)


def test_it_sits_at_a_table_by_the_command_line_and_by_no_route(my_bot, tmp_path):
    (rules := tmp_path / "short.toml").write_text("schedule = [3]")
    with my_bot.open("a") as file:
        file.write(
            "\nreal, choose = choose, lambda at: open(__file__ + '.asked', 'a') and real(at)"
        )
    with Server(tmp_path, "--seat", my_bot, "--rules", rules) as server:
        code = server.process.stdout.readline().strip().rpartition("/")[2]
        ann = Player(
            server, code=code, **server.post("/api/join", {"code": code, "name": "Ann"}).json()
        )
        for name in (str(my_bot), "my_bot.py"):
            assert server.post("/api/tables", {"name": "Cy", "bots": [name]}).status_code == 422
            assert ann.send("add_bot", level=name).status_code == 422
        ann.send("start")
        ann.finish()
        assert ann.get("/record").json()["bots"] == ["my_bot.py", None]
    assert Path(f"{my_bot}.asked").exists()
