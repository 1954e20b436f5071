"""Games that nobody wins, and players who left and cannot."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from ohhell import Record, Rules, Sheet
from ohhell.core.sheet import Adjustment
from ohhell.sheets import EXPORT_TYPES, read_games, write_games
from tests.support import ohhell


def blank():
    return Sheet.blank(Rules().replace(schedule=[3, 1], hook=False), ["Ann", "Ben", "Cy"], 0)


def ended_with_only_a_penalty():
    line = replace(blank().next_line(), adjustments=(Adjustment(1, -5, "Reneged"),))
    return Record(replace(blank().with_line(line), ended=True), id="ended")


def leader_went_home():
    sheet = blank().with_line(replace(blank().next_line(), bids=(3, 1, 1), tricks=(3, 0, 0)))
    sheet = sheet.reseated([1, 2]).withdrawing([0])
    return Record(
        sheet.with_line(replace(sheet.next_line(), bids=(1, 1), tricks=(1, 0))), id="left"
    )


def printed(server, game_id):
    file = server.owners("GET", f"/games/{game_id}/export.pdf").content
    return PdfReader(io.BytesIO(file)).pages[0].extract_text()


@pytest.mark.parametrize("file_type", EXPORT_TYPES)
def test_an_export_keeps_who_won(file_type):
    stored_with_winners = Record(replace(blank(), ended=True).as_in_format_1(), id="old")
    records = [ended_with_only_a_penalty(), leader_went_home(), stored_with_winners]
    found = [each.record for each in read_games(write_games(records, file_type), f"a.{file_type}")]
    assert found == records
    assert [record.sheet.winners for record in found] == [(), (1,), (0, 1, 2)]


def test_a_game_with_no_winner_is_listed_and_printed_and_rates_nobody(server):
    server.add(ended_with_only_a_penalty().to_dict())
    assert "(no winner)" in ohhell("history").stdout
    assert "Nobody wins" in printed(server, "ended")
    assert "level" not in printed(server, "ended")
    assert server.read("/stats")["players"] == []


def test_a_lead_is_over_those_who_stayed(server):
    server.add(leader_went_home().to_dict())
    records = {each["kind"]: each for each in server.read("/stats")["records"]}
    assert (records["biggest_win"]["name"], records["biggest_win"]["value"]) == ("Ben", 11)
    assert "Ann 13 (left), Ben 11*" in ohhell("history").stdout
    assert server.read()["games"][0]["withdrawn"] == [0]
    assert "Ann left" in printed(server, "left")
