"""What is said beside the moves, as when winning the game calls for another than the best."""

from collections.abc import Iterator, Sequence

from ohhell.coach.estimates import Estimate, best_by
from ohhell.core.cards import Card, card_name, suit_name
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.odds.words import percent
from ohhell.text.message import Message

WORTH_A_NOTE = 0.02
"""The least gain in the chance of winning the game."""


def notes_on(position: Position, ranked: Sequence[Estimate]) -> Iterator[Message]:
    best = ranked[0]
    if len(ranked) == 1:
        yield _no_choice(position, best.move)
    elif (winner := best_by(ranked, "win")).lead_over(best, "win") > WORTH_A_NOTE:
        yield _to_win(position, winner, best)
    elif (spoiler := best_by(ranked, "margin")).lead_over(best, "margin"):
        yield _bot_would(position, spoiler.move)
    if len(ranked) > 1:
        yield from _at_stake(position)
    if position.to_come and position.scores is None:
        yield Message(
            "to_come_without_totals",
            "The rounds to come count only with the totals, which were not given.",
        )


def _at_stake(position: Position) -> Iterator[Message]:
    if position.multiplier > 1:
        yield Message(
            "note_multiplied",
            "This round's points count {factor} times.",
            factor=position.multiplier,
        )
    if position.busted(position.seat):
        return
    missed, made = position.streak_points(position.seat)
    if made:
        yield Message(
            "note_streak_made", "Making this bid completes your run, for {points:+}.", points=made
        )
    if missed:
        yield Message(
            "note_streak_missed",
            "Missing this bid completes a run of misses, for {points:+}.",
            points=missed,
        )


def coach_would(position: Position, move: Move) -> Message:
    name = _name(position, move)
    return {
        "bidding": Message("coach_would_bid", "The coach would bid {move}.", move=name),
        "naming": Message("coach_would_name", "The coach would name {move}.", move=name),
        "playing": Message("coach_would_play", "The coach would play the {move}.", move=name),
    }[position.phase]


def _name(position: Position, move: Move) -> Message | int:
    if isinstance(move, int):
        return move
    return card_name(Card(move)) if position.phase == "playing" else suit_name(move)


def _no_choice(position: Position, move: Move) -> Message:
    name = _name(position, move)
    return {
        "bidding": Message("no_choice_but_bid", "You have no choice: bid {move}.", move=name),
        "naming": Message("no_choice_but_name", "You have no choice: name {move}.", move=name),
        "playing": Message("no_choice_but_play", "You have no choice: play the {move}.", move=name),
    }[position.phase]


def _to_win(position: Position, winner: Estimate, best: Estimate) -> Message:
    values = {
        "move": _name(position, winner.move),
        "chance": percent(winner.means["win"]),
        "other": percent(best.means["win"]),
    }
    if best.lead_over(winner, "points"):
        return {
            "bidding": Message(
                "to_win_instead_bid",
                "To win the game, bid {move} instead: it wins {chance} against {other}.",
                **values,
            ),
            "naming": Message(
                "to_win_instead_name",
                "To win the game, name {move} instead: it wins {chance} against {other}.",
                **values,
            ),
            "playing": Message(
                "to_win_instead_play",
                "To win the game, play the {move} instead: it wins {chance} against {other}.",
                **values,
            ),
        }[position.phase]
    return {
        "bidding": Message(
            "to_win_bid", "To win the game, bid {move}: it wins {chance} against {other}.", **values
        ),
        "naming": Message(
            "to_win_name",
            "To win the game, name {move}: it wins {chance} against {other}.",
            **values,
        ),
        "playing": Message(
            "to_win_play",
            "To win the game, play the {move}: it wins {chance} against {other}.",
            **values,
        ),
    }[position.phase]


def _bot_would(position: Position, move: Move) -> Message:
    name = _name(position, move)
    if position.cards == 1 and position.rules.hooked(1) and position.bids.count(None) > 1:
        return Message(
            "bot_would_bid_for_hook",
            "A bot would bid {move}: that costs the others more than it costs you, "
            "since the hook may force the last bid.",
            move=name,
        )
    return {
        "bidding": Message(
            "bot_would_bid",
            "A bot would bid {move}: that costs the others more than it costs you.",
            move=name,
        ),
        "naming": Message(
            "bot_would_name",
            "A bot would name {move}: that costs the others more than it costs you.",
            move=name,
        ),
        "playing": Message(
            "bot_would_play",
            "A bot would play the {move}: that costs the others more than it costs you.",
            move=name,
        ),
    }[position.phase]
