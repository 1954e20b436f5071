"""A finished game, gone through: who erred, who was lucky, and who was winning when."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ohhell.core.errors import InvalidRecord
from ohhell.core.play.round import Round
from ohhell.core.record import Record

Json = dict[str, Any]


def check_reviewable(record: Record) -> None:
    if not record.sheet.is_over:
        raise InvalidRecord("This game is still being played, so it cannot be reviewed yet.")


class Part(NamedTuple):
    """All that the review of one round needs. Parts can be worked out in any order, anywhere."""

    round: Round
    names: Sequence[str]
    scores: tuple[int, ...]
    to_come: tuple[int, ...]
    seed: str


def parts_of(record: Record, seed: int) -> list[Part]:
    sheet = record.sheet
    return [
        Part(
            round_,
            [sheet.players[player] for player in sheet.lines[index].seats],
            tuple(sheet.running_totals[index][player] for player in sheet.lines[index].seats),
            sheet.schedule[index + 1 :],
            f"{seed} {index}",
        )
        for index, round_ in enumerate(record.rounds)
    ]


def review_part(part: Part) -> Json:
    from ohhell.coach.judging import judge_round  # Only a worker need load the engine.

    return judge_round(*part)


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
    players = [
        {
            "name": sheet.players[player],
            "bot": record.bots[player] if record.bots else None,
            "score": sheet.totals[player],
            "luck": round(luck[player], 1),
        }
        for player in everyone
    ]
    return _charged({"players": players, "decisions": decisions, "win": win}, record)


def _charged(review: Json, record: Record) -> Json:
    """The review with each player's errors added up, less any that a stand-in made."""
    stood_in = _stand_in_moves(record)
    decisions = [
        each
        for each in review["decisions"]
        if (each["round"] - 1, each["step"]) not in record.stand_in_moves
    ]

    def errors(player: int) -> Json:
        own = [each for each in decisions if each["player"] == player]
        marks = [each["mark"] for each in own]
        return {
            "lost": round(sum(each["cost"] for each in own), 1),
            "inaccuracies": marks.count("inaccuracy"),
            "mistakes": marks.count("mistake"),
            "blunders": marks.count("blunder"),
            "stand_in_moves": sum(each["player"] == player for each in stood_in),
        }

    players = [each | errors(player) for player, each in enumerate(review["players"])]
    return review | {"players": players, "decisions": decisions, "stand_in_moves": stood_in}


def _stand_in_moves(record: Record) -> list[Json]:
    """Placed as decisions are. They are nobody's errors, and nobody's luck."""
    return [
        {
            "round": index + 1,
            "player": record.sheet.lines[index].seats[seat],
            "step": step,
            "seat": seat,
            "phase": before.phase,
            "move": move,
            "trick": len(before.tricks),
        }
        for index in sorted({index for index, _ in record.stand_in_moves})
        for step, (before, move) in enumerate(record.rounds[index].steps())
        if (index, step) in record.stand_in_moves and (seat := before.to_move) is not None
    ]


def review(record: Record, seed: int = 0) -> Json:
    """Errors and luck in a finished game that the program dealt, as `ohhell review` gives them."""
    check_reviewable(record)
    if not record.rounds:
        raise InvalidRecord("This game was played with real cards, so it has no hands to review.")
    return put_together(record, [review_part(part) for part in parts_of(record, seed)])
