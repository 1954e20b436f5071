"""A finished game, gone through: who erred, who was lucky, and who was winning when."""

from collections.abc import Sequence

from ohhell.coach.findings import Decision, PlacedMove, Review, ReviewedPlayer, placed
from ohhell.coach.review_parts import Part, ReviewedPart, parts_of
from ohhell.core.errors import InvalidRecord
from ohhell.core.record import Record
from ohhell.text.message import Message


def check_reviewable(record: Record) -> None:
    if not record.sheet.is_over:
        raise InvalidRecord(
            Message(
                "review_of_unfinished_game",
                "This game is still being played, so it cannot be reviewed yet.",
            )
        )


def review_of(record: Record, seed: int = 0) -> Review:
    check_reviewable(record)
    if not record.rounds:
        raise InvalidRecord(
            Message(
                "review_of_real_cards",
                "This game was played with real cards, so it has no hands to review.",
            )
        )
    return put_together(record, [review_part(part) for part in parts_of(record, seed)])


def review_part(part: Part) -> ReviewedPart:
    from ohhell.coach.judging import judge_round  # Only a worker need load the engine.

    return judge_round(part)


def put_together(record: Record, parts: Sequence[ReviewedPart]) -> Review:
    sheet = record.sheet
    everyone = range(len(sheet.players))
    luck, win = [0.0 for _ in everyone], []
    for line, part in zip(sheet.lines, parts, strict=True):
        for player, points in zip(line.seats, part.luck, strict=True):
            luck[player] += points
        shares = dict(zip(line.seats, part.win, strict=True))
        win.append([shares.get(player) for player in everyone])
    win.append([(player in sheet.winners) / len(sheet.winners) for player in everyone])
    stood_in = _stand_in_moves(record)
    decisions = [
        each
        for part in parts
        for each in part.decisions
        if (each.round - 1, each.step) not in record.stand_in_moves
    ]
    players = [_player(record, each, luck[each], decisions, stood_in) for each in everyone]
    return Review(players=players, decisions=decisions, win=win, stand_in_moves=stood_in)


def _player(
    record: Record,
    player: int,
    luck: float,
    decisions: Sequence[Decision],
    stood_in: Sequence[PlacedMove],
) -> ReviewedPlayer:
    own = [each for each in decisions if each.player == player]
    marks = [each.mark for each in own]
    return ReviewedPlayer(
        name=record.sheet.players[player],
        bot=record.bots[player] if record.bots else None,
        score=record.sheet.totals[player],
        luck=round(luck, 1),
        lost=round(sum(each.cost for each in own), 1),
        inaccuracies=marks.count("inaccuracy"),
        mistakes=marks.count("mistake"),
        blunders=marks.count("blunder"),
        stand_in_moves=sum(each.player == player for each in stood_in),
    )


def _stand_in_moves(record: Record) -> list[PlacedMove]:
    """They are nobody's errors, and nobody's luck."""
    return [
        placed(index + 1, record.sheet.lines[index].seats, step, before.position(), move)
        for index in sorted({index for index, _ in record.stand_in_moves})
        for step, (before, move) in enumerate(record.rounds[index].steps())
        if (index, step) in record.stand_in_moves
    ]
