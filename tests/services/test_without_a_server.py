"""A game is played and a pad is scored through the use cases, as in a browser they must be."""

import subprocess
import sys
from pathlib import Path

BLOCKED = ("sqlalchemy", "fastapi", "pydantic", "numba", "openskill")
NOON = 1773489600.0


def test_a_table_and_a_pad_need_none_of_the_servers_libraries():
    block = f"import sys; sys.modules.update(dict.fromkeys({BLOCKED}))"
    run = f"import runpy; runpy.run_path({__file__!r}, run_name='__main__')"
    command = [sys.executable, "-c", f"{block}; {run}"]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert said.splitlines() == [
        "table 2026-03-14T12:00:00.000+00:00 over 3 rounds",
        "pad 2026-03-14T12:00:00.000+00:00 (11, 10, 0) won by (0,)",
        "Made 1 of 1 bid, with 0 too high and 0 too low.",
    ]


def play(log, access):
    from ohhell import Rules
    from ohhell.services.tables.service import Tables
    from ohhell.table.commands import MakeMove, Start
    from ohhell.table.seat_keys import members_of
    from ohhell.table.views import table_view

    tables = Tables(log, access, lambda: NOON)
    table, ann = tables.create("Ann", Rules().replace(schedule=[3, 2, 1]), ["steady"])
    ben = tables.join(table.code, "Ben").token
    tables.obey(table.id, ann, Start(id="start"))
    while not tables.get(table.id).is_over:
        tables.move_bot(table.id)
        for token in (ann, ben):
            snapshot = tables.journal.snapshot(table.id)
            view = table_view(snapshot.state, members_of(snapshot, token))
            if view.turn:
                move = MakeMove(id=view.turn, turn=view.turn, move=view.position["legal"][0])
                tables.obey(table.id, token, move)
    replayed = Tables(log, access, lambda: 0).get(table.id)
    assert replayed == tables.get(table.id)
    assert replayed.record() == log.records[table.id]
    view = table_view(replayed, [])
    print("table", replayed.date, view.phase, len(view.sheet.lines), "rounds")


def score(log, access):
    from ohhell import Rules
    from ohhell.pad.commands import CellEntry, Enter
    from ohhell.services.coach.review_views import bidding_review
    from ohhell.services.pads import KEEPER, Pads

    pads = Pads(log, access, lambda: NOON)
    pad = pads.create(["Ann", "Ben", "Cy"], Rules().replace(schedule=[1]), dealer=2)
    for column, numbers in (("bids", (1, 0, 1)), ("tricks", (1, 0, 0))):
        cells = [CellEntry(player=at, column=column, value=n) for at, n in enumerate(numbers)]
        pads.obey(pad.id, KEEPER, Enter(id=column, round=0, cards=1, cells=cells))
    replayed = Pads(log, access, lambda: 0).journal.get(pad.id)
    view = pads.showing(replayed, KEEPER).view()
    print("pad", replayed.date, tuple(view.scores), "won by", tuple(view.winners))
    print(bidding_review(replayed.for_history()).players[0].words)


if __name__ == "__main__":
    from ohhell.services.access import Access
    from tests.support.memory import MemoryLog, NoOwner

    for use_cases in (play, score):
        use_cases(MemoryLog(), Access(NoOwner(), lambda: NOON))
