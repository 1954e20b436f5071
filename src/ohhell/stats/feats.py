"""What is worth marking in one player's game."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from ohhell.formats.shapes import RecordJson
from ohhell.text.message import Message

FeatKind = Literal["perfect", "long_run", "comeback", "all_the_way", "slam", "beat_master"]

FULL_GAME = 7
"""Rounds. In fewer, a feat is too easily had."""
LONG_RUN = 10
CARDS_FOR_A_SLAM = 4

TITLES: dict[FeatKind, Message] = {
    "perfect": Message("feat_perfect", "A perfect game: every bid made"),
    "beat_master": Message("feat_beat_master", "A win against a table of master bots"),
    "comeback": Message("feat_comeback", "A comeback: last at halfway, first at the end"),
    "all_the_way": Message("feat_all_the_way", "In the lead from start to finish"),
    "long_run": Message("feat_long_run", "Ten bids made in a row"),
    "slam": Message("feat_slam", "A slam: every trick bid and taken"),
}


def bids_made(game: RecordJson, player: int) -> list[bool]:
    """For each round in which this player's bid and tricks are known."""
    return [bid == took for _, bid, took in _results(game, player)]


def feats_in(game: RecordJson, player: int) -> Iterator[FeatKind]:
    made, rounds = bids_made(game, player), game["rounds"]
    if any(CARDS_FOR_A_SLAM <= cards == bid == took for cards, bid, took in _results(game, player)):
        yield "slam"
    if len(made) < max(FULL_GAME, len(rounds)):
        return
    if all(made):
        yield "perfect"
    elif any(was_made and len(list(run)) >= LONG_RUN for was_made, run in groupby(made)):
        yield "long_run"
    if game["winners"] != [player]:
        return
    rivals = [level for other, level in enumerate(game["bots"]) if other != player]
    if len(rivals) > 1 and set(rivals) == {"master"}:
        yield "beat_master"
    # Each round's starting totals are the standings after the one before.
    standings = [
        (each["starting_totals"][each["seats"].index(player)], each["starting_totals"])
        for each in rounds
    ]
    own, totals = standings[len(rounds) // 2]
    if len(totals) > 2 and own == min(totals) < max(totals):
        yield "comeback"
    if all(own == max(totals) for own, totals in standings):
        yield "all_the_way"


def _results(game: RecordJson, player: int) -> Iterator[tuple[int, int, int]]:
    """The cards, the bid and the tricks."""
    for each in game["rounds"]:
        for who, bid, took in zip(each["seats"], each["bids"], each["tricks"], strict=True):
            if who == player and bid is not None and took is not None:
                yield each["cards"], bid, took
