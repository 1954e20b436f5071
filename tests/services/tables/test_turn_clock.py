"""A turn's clock does not count the time for which a page is still showing what came before."""

import re
from importlib.resources import files

import pytest

from ohhell.services.tables import viewing_time
from ohhell.services.tables.viewing_time import ViewingTime
from tests.support.tables import Party


def test_the_allowances_cover_the_pages_slowest_pace():
    script = files("ohhell.web").joinpath("pages/table/pacing.js").read_text()
    number = {name: float(value) for name, value in re.findall(r"(\w+): ([\d.]+),", script)}

    def seconds(*stages):
        return sum(number[stage] for stage in stages) * number["slow"] / 1000

    assert seconds("move") <= viewing_time.MOVE_SECONDS
    assert seconds("trick", "bust", "sweep", "sweep") <= viewing_time.TRICK_SECONDS
    assert max(seconds("summary", "deal"), seconds("cut")) <= viewing_time.DEAL_SECONDS


def test_the_clock_waits_for_the_last_trick_and_the_summary_and_then_no_longer(services):
    party = Party(services, "Ann Ben", schedule=[1, 1], hook=False)
    viewing, now = ViewingTime(party.table), 0
    while not party.table.game.finished:
        party.move()
        viewing.follow(party.table, now := now + 100)
    (member,) = party.table.people_to_move
    allowed = viewing_time.TRICK_SECONDS + viewing_time.DEAL_SECONDS
    assert viewing.left(member, now) == pytest.approx(allowed)
    assert viewing.left(member, now + 60) == 0
