"""A pad that is offline does its own sums. They must be the server's, whatever the rules."""

import json
from contextlib import suppress
from random import Random

import pytest

from ohhell import InvalidSheet, Record, Rules, Sheet
from ohhell.core.refusals import Conflict
from ohhell.formats.encoding import plain
from ohhell.pad.events import FORMAT
from ohhell.pad.state import PADS
from ohhell.pad.view import Showing
from ohhell.services.pads import KEEPER
from ohhell.table.sheet_view import sheet_view

GAMES = 100
SCORINGS = ("basic", "oh-heck", "zero-five-plus", "five-plus", "negative", "triangular", "blackout")
SHEET_KEYS = ("totals", "made", "finished", "winners", "withdrawn", "target", "runs", "streak")
LINE_KEYS = ("cards", "trump", "dealer", "multiplier", "blind", "cells", "warnings", "adjustments")
IN_THE_PAGE = """async (text) => {
  const { withEntries, sheetOf, currentRound } = await import("/pages/pad/arithmetic.js");
  return JSON.stringify(JSON.parse(text).map(([view, entries]) => {
    const pad = withEntries(view, entries);
    const round = pad.rounds[currentRound(pad)] ?? null;
    return { ...sheetOf(pad), round };
  }));
}"""


def random_rules(rng):
    bidding = rng.choice(["left-of-dealer", "dealer", "at-once"])
    return Rules().replace(
        schedule=[rng.randint(1, 3) for _ in range(rng.randint(1, 4))],
        scoring={"base": rng.choice(SCORINGS), "all_tricks": rng.choice([0, 25])},
        multipliers={rng.randint(1, 6): rng.randint(1, 3)},
        blind_rounds=[rng.randint(1, 6)],
        streak={
            "length": rng.randint(0, 3),
            "made": 7,
            "missed": -4,
            "from_cards": rng.randint(1, 2),
        },
        ties=rng.choice(["shared", "most-made", "play-off"]),
        target=rng.choice(["none", 10, 25]),
        max_rounds=5,
        trump=rng.choice(["turned", "none", ["spades", "hearts"]]),
        bidding=bidding,
        hook=bidding != "at-once" and rng.random() < 0.7,
        hook_from=rng.randint(1, 2),
    )


def random_change(rng, sheet):
    everyone = range(len(sheet.players))
    player = rng.choice(everyone)
    start = rng.choice([7, "lowest", "average", "average"])
    penalty = {"player": player, "points": rng.choice([-5, 3]), "note": "", "remove": False}
    return rng.choice(
        [
            {"type": "join", "name": f"Joiner {len(everyone)}", "start": start},
            {"type": "seat", "players": rng.sample(everyone, rng.randint(2, len(everyone)))},
            {"type": "adjust", "round": len(sheet.lines) - 1, **penalty},
            {"type": "may_win", "player": player, "allowed": True},
            {"type": "schedule", "to_come": [1] * rng.randint(0, 2)},
            {"type": rng.choice(["misdeal", "misdeal", "undo", "end", "play_off"])},
        ]
    )


def view_of(pad):
    return plain(Showing.of(pad, {"watch": "token", "keep": "token"}).view())


def after(pad, event):
    return pad.after(*PADS.events([event | {"format": FORMAT}]))


def round_in_hand(view, sheet):
    index = len(sheet.lines) - sheet.mid_round
    return index, (None if sheet.is_over else view["rounds"][index])


def random_entry(rng, view, sheet):
    """The next empty cell, or now and then a correction."""
    index, round_ = round_in_hand(view, sheet)
    if corrects := round_ is None or (index > 0 and rng.random() < 0.1):
        index = rng.randrange(len(sheet.lines))
        round_ = view["rounds"][index]
    cells = [(column, player) for column in ("bids", "tricks") for player in round_["order"]]
    empty = [(column, player) for column, player in cells if round_[column][player] is None]
    column, player = rng.choice(cells) if corrects else empty[0]
    cell = {"player": player, "column": column, "was": round_[column][player]}
    return {
        "type": "enter",
        "round": index,
        "cards": round_["cards"],
        "cells": [cell | {"value": rng.choice([0, 1, round_["cards"]])}],
        "overrule": True,
        "overwrite": False,
    }


def offline_moments(seed):
    """After each tap: the view that the page last had, the taps since, and the server's sheet."""
    rng = Random(seed)
    blank = Sheet.blank(random_rules(rng), ["Ann", "Ben", "Cy"][: rng.randint(2, 3)], dealer=0)
    pad = PADS.opened({"id": "pad", "date": "", "record": Record(blank).to_dict()})
    seen, waiting, standing = view_of(pad), [], []
    for number in range(60):
        sheet, luck = pad.sheet, rng.random()
        if sheet.is_over and luck < 0.3:
            return
        if luck > 0.9 or (sheet.is_over and not sheet.lines):
            with suppress(Conflict, InvalidSheet):
                pad = after(pad, random_change(rng, sheet))
            seen, waiting, standing = view_of(pad), [], []
            continue
        if luck > 0.75 and standing:
            entry = standing.pop()
            entry = entry | {"type": "retract", "entry": entry["id"], "id": str(number)}
        else:
            entry = random_entry(rng, view_of(pad), sheet) | {"id": str(number)}
            standing.append(entry)
        pad = after(pad, entry | {"command": (KEEPER, entry["id"])})
        view, waiting = view_of(pad), [*waiting, entry]
        if len(view["rounds"][: view["begun"]]) > len(seen["rounds"]) or _differs(seen, view):
            seen, waiting = view, []  # That round was not sent ahead, so the page waited for it.
        elif len(waiting) == 1 and rng.random() < 0.4:
            # The socket may bring the new view before the answer comes.
            seen, waiting = view, waiting[: rng.randint(0, 1)]
        yield seen, waiting, pad.sheet, view


def _differs(seen, view):
    begun = view["rounds"][: view["begun"]]
    return any(
        a["tie_break"] != b["tie_break"] for a, b in zip(seen["rounds"], begun, strict=False)
    )


def as_compared(sheet, round_):
    lines = [{key: line[key] for key in LINE_KEYS} for line in sheet["lines"]]
    compared = {key: sheet[key] for key in SHEET_KEYS} | {"lines": lines, "round": round_}
    return json.loads(json.dumps(compared))


@pytest.fixture(scope="module")
def moments():
    return [moment for seed in range(GAMES) for moment in offline_moments(seed)]


def test_the_page_and_the_server_agree_after_every_tap(visit, moments):
    asked = json.dumps([moment[:2] for moment in moments])
    answers = json.loads(visit("/#/learn").evaluate(IN_THE_PAGE, asked))
    for (seen, waiting, sheet, view), shown in zip(moments, answers, strict=True):
        index, round_ = round_in_hand(view, sheet)
        ahead = [each["tie_break"] for each in seen["rounds"][index:][:1]]
        if round_ and ahead != [round_["tie_break"]]:
            round_ = None
        elif seen["rounds"][seen["begun"] :]:
            assert shown["to_come"] == list(sheet.to_come), (seen, waiting)
        expected = as_compared(plain(sheet_view(sheet)), round_)
        assert as_compared(shown, shown["round"]) == expected, (seen, waiting)


def test_those_games_reach_every_kind_of_ending(moments):
    offline = [(seen, sheet) for seen, waiting, sheet, _ in moments if waiting]
    over = [sheet for _, sheet in offline if sheet.is_over]
    assert any(len(sheet.lines) < len(sheet.schedule) and not sheet.ended for sheet in over)
    assert any(len(sheet.winners) < len(sheet.leaders) for sheet in over)
    assert any(sheet.lines and sheet.lines[-1].tie_break for sheet in over)
    assert any(max(sheet.totals) > sheet.totals[sheet.leaders[0]] for sheet in over)
    assert any(seen["starts"] != sheet.starts for seen, sheet in offline)
