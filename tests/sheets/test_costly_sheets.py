from random import Random

import pytest

from ohhell.sheets import read_games
from ohhell.sheets.inference import roles


def test_no_scoring_is_sought_for_tricks_that_add_up(monkeypatch):
    monkeypatch.setattr(roles, "best_of", lambda *_: pytest.fail("tricks were tried as scores"))
    sheet = b"Cards,Ann,Ben,Cy\n3,1/2,1/0,0/1\n2,0/0,2/1,1/1\n1,1/1,1/0,0/0\n"
    (found,) = read_games(sheet, "a.csv")
    assert [line.tricks for line in found.record.sheet.lines] == [(2, 0, 1), (0, 1, 1), (1, 0, 0)]


def test_a_file_gets_only_so_many_searches_for_a_scoring(monkeypatch):
    tried = []
    monkeypatch.setattr(roles, "house_scoring", lambda tally, _: tried.append(tally.bids))
    rng = Random(0)
    heads = [f"{name} {role}" for name in ("Ann", "Ben", "Cy") for role in ("bid", "won", "points")]
    rows = [f"{cards},0,0,{{}},1,1,{{}},0,{cards - 1},{{}}" for cards in (4, 3, 2)]
    game = "\n".join([",".join(["Cards", *heads]), *rows, "", ""])
    sheet = "".join(game.format(*rng.sample(range(100, 999), 9)) for _ in range(110))
    found = read_games(sheet.encode(), "a.csv")
    assert len(found) == 110
    assert len(tried) == 14 * len(("points", "running totals"))
    assert any("none was worked out for 96 of them" in str(each) for each in found[0].warnings)
