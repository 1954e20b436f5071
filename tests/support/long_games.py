"""Games of any length, and each job whose cost grows with that length."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from random import Random

from ohhell import Game, Record, Rules, Sheet
from ohhell.pad.state import PADS
from ohhell.pad.view import Showing
from ohhell.sheets import read_games, write_games
from ohhell.table.sheet_view import sheet_view
from ohhell.table.state import TABLES
from tests.sheets.made_up.files import as_csv
from tests.support.games import NAMES

RULES = Rules().replace(top=2, target=9999, max_rounds=2, top_trump=["hearts", "none"])
PLAYERS = NAMES[:4]


def _schedule(rounds):
    return [1, 2] * (rounds // 2)


@cache
def table_log(rounds):
    """The events of a game of random moves."""
    rng = Random(rounds)
    opened = {"id": "t", "code": "CODE", "date": "2026-03-14", "chairs": 4, "seed": None}
    events = [
        opened | {"rules": RULES.to_dict()},
        *({"type": "seated", "member": at, "name": n, "bot": None} for at, n in enumerate(PLAYERS)),
        {"type": "started", "cuts": [[[0, "AS"], [1, "2S"], [2, "3S"], [3, "4S"]]]},
        {"type": "rescheduled", "to_come": _schedule(rounds)[1:]},
    ]
    game: Game = TABLES.replayed(events).game
    while not game.is_over:
        if game.round:
            seat = game.round.to_move
            move = rng.choice(game.round.position(seat).legal)
            events.append({"type": "moved", "seat": seat, "move": move})
            game = game.move(move)
        else:
            deal = game.shuffled(rng)
            events.append({"type": "dealt", **deal._asdict()})
            game = game.dealt(deal)
    return events


def pad_log(rounds):
    """The events of a game tapped in cell by cell."""
    blank = Sheet.blank(RULES, PLAYERS, dealer=0).rescheduled(_schedule(rounds))
    events = [{"id": "p", "date": "2026-03-14", "record": Record(blank).to_dict()}]
    for index, line in enumerate(TABLES.replayed(table_log(rounds)).game.sheet.lines):
        entry = {"type": "enter", "round": index, "cards": line.cards}
        entry |= {"overrule": False, "overwrite": False, "format": 2}
        events += [
            entry | {"cells": [{"player": player, "column": column, "value": value, "was": None}]}
            for column in ("bids", "tricks")
            for player, value in enumerate(getattr(line, column))
        ]
    return events


def files_of(record):
    """A game in each of our own files, and in the two commonest layouts of other people's."""
    keys = ("round", "player", "cards", "bid", "tricks", "points")
    long = [keys, *([row[key] for key in keys] for row in record.sheet.rows())]
    wide = [["cards", *(f"{name} {each}" for each in ("bid", "total") for name in PLAYERS)]]
    totals = record.sheet.running_totals[1:]
    wide += (
        [line.cards, *line.bids, *sums]
        for line, sums in zip(record.sheet.lines, totals, strict=True)
    )
    own = {f"our own {kind}": write_games([record], kind) for kind in ("json", "csv", "xlsx")}
    return own | {"a long csv": as_csv(long), "a wide csv": as_csv(wide)}


def jobs(rounds) -> dict[str, Callable[[], object]]:
    dealt, taps = TABLES.replayed(table_log(rounds)).record(), pad_log(rounds)
    begun, finished = PADS.replayed(taps[:2]), PADS.replayed(taps)
    all_but_a_tap, (tap,) = PADS.replayed(taps[:-1]), PADS.events(taps[-1:])

    return {
        "replay a dealt record": partial(Record.from_dict, dealt.to_dict()),
        "replay a pad's record": partial(Record.from_dict, finished.for_history().to_dict()),
        "replay a table's log": partial(TABLES.replayed, table_log(rounds)),
        "replay a pad's log": partial(PADS.replayed, taps),
        "write a record": lambda: replace(dealt, sheet=replace(dealt.sheet)).to_dict(),
        "store a tap": lambda: json.dumps(all_but_a_tap.after(tap).for_history().to_dict()),
        "show a sheet": lambda: sheet_view(replace(dealt.sheet)),
        "show a pad just begun": Showing.of(begun, {}).view,
        "show a finished pad": Showing.of(finished, {}).view,
        **{
            f"import {name}": partial(read_games, data, "game")
            for name, data in files_of(dealt).items()
        },
    }
