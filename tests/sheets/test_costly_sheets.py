import pytest

from ohhell.sheets import meaning, read_games


def test_no_scoring_is_sought_for_tricks_that_add_up(monkeypatch):
    monkeypatch.setattr(meaning, "best_of", lambda *_: pytest.fail("tricks were tried as scores"))
    sheet = b"Cards,Ann,Ben,Cy\n3,1/2,1/0,0/1\n2,0/0,2/1,1/1\n1,1/1,1/0,0/0\n"
    (found,) = read_games(sheet, "a.csv")
    assert [line.tricks for line in found.record.sheet.lines] == [(2, 0, 1), (0, 1, 1), (1, 0, 0)]
