"""A finished game, gone through: who erred, who was lucky, and who was winning when."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ohhell.core.errors import InvalidRecord
from ohhell.core.record import Record
from ohhell.core.round import Round

Json = dict[str, Any]


def check_reviewable(record: Record) -> None:
    if not record.sheet.is_over:
        raise InvalidRecord("This game is still being played, so it cannot be reviewed yet.")


def review_round(record: Record, index: int, seed: int = 0) -> Json:
    """One round's part of a review. The parts can be worked out in any order, anywhere."""
    import numpy as np

    from ohhell.bots.winning import blur, shares_of_win
    from ohhell.coach.judging import judge_round

    sheet, round_ = record.sheet, record.rounds[index]
    seats = sheet.lines[index].seats
    scores = tuple(sheet.running_totals[index][player] for player in seats)
    to_come = sheet.schedule[index + 1 :]
    names = [sheet.players[player] for player in seats]
    start = Round.from_deal(round_.rules, round_.deal, round_.dealer)
    first = replace(start.position(), scores=scores, to_come=to_come)
    win = shares_of_win(np.array(scores, float), blur(first, this_round_too=True))
    judged = judge_round(round_, names, scores, to_come, f"{seed} {index}")
    return judged | {"win": [round(share, 4) for share in win.tolist()]}


def put_together(record: Record, parts: Sequence[Json]) -> Json:
    sheet = record.sheet
    everyone = range(len(sheet.players))
    decisions, luck, win = [], [0.0 for _ in everyone], []
    for number, (line, part) in enumerate(zip(sheet.lines, parts, strict=True), 1):
        decisions += [
            {"round": number, "player": line.seats[each["seat"]], **each}
            for each in part["decisions"]
        ]
        for player, points in zip(line.seats, part["luck"], strict=True):
            luck[player] += points
        shares = dict(zip(line.seats, part["win"], strict=True))
        win.append([shares.get(player) for player in everyone])
    win.append([(player in sheet.winners) / len(sheet.winners) for player in everyone])

    def summary(player: int) -> Json:
        own = [each for each in decisions if each["player"] == player]
        marks = [each["mark"] for each in own]
        return {
            "name": sheet.players[player],
            "bot": record.bots[player] if record.bots else None,
            "score": sheet.totals[player],
            "lost": round(sum(each["cost"] for each in own), 1),
            "luck": round(luck[player], 1),
            "inaccuracies": marks.count("inaccuracy"),
            "mistakes": marks.count("mistake"),
            "blunders": marks.count("blunder"),
        }

    return {"players": [summary(player) for player in everyone], "decisions": decisions, "win": win}


def review(record: Record, seed: int = 0) -> Json:
    """Errors and luck in a finished game that the program dealt, as `ohhell review` gives them."""
    check_reviewable(record)
    if not record.rounds:
        raise InvalidRecord("This game was played with real cards, so it has no hands to review.")
    return put_together(
        record, [review_round(record, at, seed) for at in range(len(record.rounds))]
    )
