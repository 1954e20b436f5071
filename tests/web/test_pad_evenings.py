"""Misdeals, comings and goings, and who wins after them."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from ohhell import Game, InvalidRecord, Record, Rules, Sheet
from ohhell.eventlog.draft import Draft
from ohhell.pad.state import PADS
from ohhell.services.container import Services
from tests.support.pads import Keeper

ZOE, ZOE_COMBINED = "Zo\u00eb", "Zoe\u0308"
RENEGE = {"player": 1, "points": -5, "note": "renege"}


@pytest.fixture
def pad(server):
    """Ann has 11, Ben 10 and Cy 0."""
    keeper = Keeper(server)
    keeper.enter(0, [1, 0, 1], [1, 0, 0])
    return keeper


def test_a_misdeal_keeps_the_penalties_of_its_round(pad):
    before = pad.view()["rounds"][1]
    pad.enter(1, [2, 1])
    pad.send("adjust", round=1, **RENEGE)
    view = pad.send("misdeal").json()
    assert (view["scores"], view["rounds"][1]) == ([11, 5, 0], before | {"adjustments": [RENEGE]})
    assert pad.enter(1, [2, 1, 0], [2, 0, 0]).json()["scores"] == [23, 5, 10]


def test_seats_and_dealer_can_still_change_before_that_new_deal(pad):
    pad.enter(1, [2])
    pad.send("adjust", round=1, **RENEGE)
    pad.send("misdeal")
    pad.send("seat", players=[0, 2])
    view = pad.send("dealer", player=2).json()
    assert (view["rounds"][1]["order"], view["scores"]) == ([0, 2], [11, 5, 0])


def test_ending_the_game_keeps_the_penalties_of_the_round_that_it_drops(pad):
    pad.enter(1, [2, 1])
    pad.send("adjust", round=1, **RENEGE | {"player": 0})
    view = pad.send("end").json()
    assert (view["scores"], view["winners"], view["begun"]) == ([6, 10, 0], [1], 1)
    assert pad.record().sheet.totals == (6, 10, 0)


@pytest.mark.parametrize("penalty", [0, -5])
def test_a_game_ended_before_any_round_is_scored_has_no_winner(server, penalty):
    pad = Keeper(server)
    pad.enter(0, [1])
    if penalty:
        pad.send("adjust", round=0, **RENEGE)
    view = pad.send("end").json()
    assert (view["winners"], view["scores"]) == ([], [0, penalty, 0])
    sheet = pad.record().sheet
    assert (sheet.is_over, sheet.winners) == (True, ())
    assert pad.send("play_off").status_code == 409


def test_one_who_has_left_keeps_their_total_and_wins_only_if_the_scorekeeper_says_so(pad):
    pad.send("seat", players=[1, 2])
    pad.enter(1, [None, 1, 0], [None, 0, 2])
    view = pad.send("end").json()
    assert (view["scores"], view["winners"]) == ([11, 10, 2], [1])
    assert pad.record().sheet.winners == (1,)
    assert pad.send("may_win", player=0).json()["winners"] == [0]
    assert pad.record().sheet.winners == (0,)
    assert pad.send("may_win", player=0, allowed=False).json()["winners"] == [1]
    assert pad.send("may_win", player=1, allowed=False).status_code == 422


def test_one_who_comes_back_can_win_again(pad):
    pad.send("seat", players=[1, 2])
    pad.send("seat", players=[0, 1, 2])
    assert pad.send("end").json()["winners"] == [0]


@pytest.mark.parametrize("tricks_first", [True, False])
def test_to_get_up_in_the_last_round_or_after_it_costs_nobody_the_win(server, tricks_first):
    pad = Keeper(server, rules={"schedule": [1]})
    pad.enter(0, [1, 0, 1], [1, 0, 0] * tricks_first)
    pad.send("seat", players=[1, 2])
    assert pad.enter(0, [], [1, 0, 0]).json()["winners"] == [0]


def test_one_who_has_left_neither_reaches_the_target_nor_forces_a_play_off(server):
    pad = Keeper(server, rules={"target": 20, "ties": "play-off"})
    pad.enter(0, [1, 0, 1], [1, 0, 0])
    pad.send("seat", players=[1, 2])
    assert pad.send("adjust", round=0, player=0, points=9).json()["winners"] == []
    view = pad.enter(1, [None, 0, 1], [None, 0, 2]).json()
    assert (view["scores"], view["winners"]) == ([20, 20, 2], [1])


def test_a_dealt_play_off_for_second_place_survives_its_record():
    rules = Rules().replace(schedule=[1], ties="play-off", scoring={"made": 0, "over": 0})
    rng, game = Random(1), Game(Sheet.blank(rules, ["Ann", "Ben"], 0).joined("Cy", 50))
    game = Game(game.sheet.reseated([0, 1]).withdrawing([2]))
    while not game.is_over:
        game = game.move(game.position().legal[0]) if game.round else game.deal(rng)
    assert game.sheet.lines[1].tie_break
    assert Record.from_dict(Record.of(game).to_dict()) == Record.of(game)


def test_a_record_cannot_withdraw_someone_who_is_seated(pad):
    with pytest.raises(InvalidRecord, match="Only someone who has left"):
        Record.from_dict(pad.record().to_dict() | {"withdrawn": [0]})


@pytest.mark.parametrize(("start", "total"), [("average", 14), ("lowest", 10)])
def test_a_joiner_in_mid_round_starts_from_the_totals_after_that_round(pad, start, total):
    pad.enter(1, [2, 1, 0])
    pad.send("join", name="Di", start=start)
    assert pad.enter(1, [], [2, 0, 0]).json()["scores"] == [23, 10, 10, total]
    pad.enter(2, [0, 0, 0, 0], [0, 1, 1, 1])
    assert pad.record().sheet.starts == (0, 0, 0, total)


def test_two_spellings_of_one_name_are_refused(server):
    pad = Keeper(server, players=["Ann", "Ben", ZOE])
    for answer in (
        server.post("/api/pads", {"players": [ZOE, ZOE_COMBINED]}),
        pad.send("join", name=ZOE_COMBINED),
        pad.send("rename", names=[ZOE_COMBINED, "Ben", ZOE]),
    ):
        assert answer.status_code == 422
        assert "Two players are called" in answer.json()["detail"]


def test_a_retraction_takes_back_its_own_entry_and_no_other(pad):
    pad.enter(1, [2], id="mine")
    pad.enter(1, [None, 1], id="theirs")
    assert pad.send("retract", entry="mine").status_code == 409
    pad.send("retract", entry="theirs")
    assert pad.send("retract", entry="mine").json()["begun"] == 1
    assert pad.send("redo").json()["rounds"][1]["bids"] == [2, None, None]


def entry(round_, cards, **columns):
    cells = [
        {"player": player, "column": column, "value": value, "was": None}
        for column, values in columns.items()
        for player, value in enumerate(values)
    ]
    flags = {"overrule": False, "overwrite": False}
    return {"type": "enter", "round": round_, "cards": cards, "cells": cells, **flags}


FIRST_ROUND = entry(0, 1, bids=[1, 0, 1], tricks=[1, 0, 0])
SPOILT = [
    FIRST_ROUND,
    entry(1, 2, bids=[2]),
    {"type": "adjust", "round": 1, "remove": False} | RENEGE,
]
END = {"type": "end"}
JOIN = {"type": "join", "name": "Di", "start": "average"}


@pytest.mark.parametrize(
    ("events", "scores", "winners"),
    [
        ([END], [0, 0, 0], [0, 1, 2]),
        ([END, {"type": "play_off"}, FIRST_ROUND], [11, 10, 0], [0]),
        ([FIRST_ROUND, {"type": "seat", "players": [1, 2]}, END], [11, 10, 0], [0]),
        ([*SPOILT, END], [11, 10, 0], [0]),
        ([*SPOILT, {"type": "misdeal"}], [11, 10, 0], []),
        ([entry(0, 1, bids=[1]), JOIN, FIRST_ROUND], [11, 10, 0, 0], []),
        ([JOIN | {"name": ZOE_COMBINED}], [0, 0, 0, 0], []),
        ([{"type": "rename", "names": [ZOE_COMBINED, "Ben", ZOE]}], [0, 0, 0], []),
    ],
)
def test_events_in_format_1_keep_their_results(data_folder, events, scores, winners):
    with closing(Services(data_folder)) as services:
        pad_id = services.pads.create(["Ann", "Ben", ZOE], Rules(), dealer=2).id
        for event in PADS.events(events):
            services.pads.journal.change(pad_id, partial(Draft.add, event=event))
    with closing(Services(data_folder)) as services:
        for record in (
            services.pads.journal.get(pad_id).for_history(),
            services.history.record(pad_id),
        ):
            written = record.to_dict()
            assert (written["scores"], written["winners"]) == (scores, winners)


def test_a_record_with_two_spellings_of_one_name_opens_with_both():
    sheet = replace(Sheet.blank(Rules(), ["Ann", "Ben"]), players=(ZOE, ZOE_COMBINED))
    assert Record.from_dict(Record(sheet).to_dict()).sheet.players == (ZOE, f"{ZOE_COMBINED} 2")
