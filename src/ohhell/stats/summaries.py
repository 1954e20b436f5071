"""What can be said of one game played with real cards, whose hands nobody wrote down."""

from ohhell.core.record import Record
from ohhell.formats.records import record_json
from ohhell.stats.bidding import Bidding, results_in
from ohhell.text.message import Counted, Message, sentences

_LEANS = {
    "over": Message("habit_of_overbidding", "That is a habit of overbidding."),
    "under": Message("habit_of_underbidding", "That is a habit of underbidding."),
}


def bidding_summaries(record: Record) -> list[Message]:
    """By player, a few sentences on how they bid."""
    players = [Bidding() for _ in record.sheet.players]
    for player, _, bid in results_in(record_json(record)):
        if bid:
            players[player].add(bid)
    return list(map(_summary, players))


def _summary(bidding: Bidding) -> Message:
    if not (bids := bidding.in_all()).rounds:
        return Message("bids_not_shown", "The sheet does not show their bids and tricks.")
    habit, cost = bidding.habit(), bidding.dealing().cost
    made = Counted(
        "bids_made_and_missed",
        "Made {made} of {count} bid, with {over} too high and {under} too low.",
        "Made {made} of {count} bids, with {over} too high and {under} too low.",
        count=bids.rounds,
        made=bids.made,
        over=habit.overbid,
        under=habit.underbid,
    )
    leans = _LEANS[habit.leans] if habit.leans else None
    return sentences(made, leans, None if cost is None else _when_dealing(cost))


def _when_dealing(cost: float) -> Message:
    if cost > 0:
        return Message(
            "dealing_costs", "Scored {points:.1f} fewer points a round when dealing.", points=cost
        )
    return Message(
        "dealing_gains", "Scored {points:.1f} more points a round when dealing.", points=abs(cost)
    )
