"""The odds, in sentences."""

from collections.abc import Sequence
from fractions import Fraction

from ohhell.core.rules.scoring import PointsTable
from ohhell.odds.setting import Setting
from ohhell.text.words import count

NAMED_TRUMP = "The highest bidder is taken to name the suit of their own card."
HOOK_MAY_FORBID = "You bid last, so the hook may forbid it. Give the earlier bids to be sure."
_PLACES = "first second third fourth fifth sixth seventh eighth ninth".split()


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Only certainty prints as 0% or 100%."""
    text, least = f"{float(chance):.{places}%}", 10**-places
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    if float(text[:-1]) == 0:
        return f"<{least:g}%"
    return f">{100 - least:g}%" if float(text[:-1]) == 100 else text


def _gains(points: PointsTable) -> tuple[int, int]:
    """What bidding 1 gains over bidding 0, when the trick is lost and when it is won."""
    return points[1][0] - points[0][0], points[1][1] - points[0][1]


def threshold(points: PointsTable) -> Fraction | None:
    lost, won = _gains(points)
    return Fraction(lost, lost - won) if (lost > 0) != (won > 0) else None


def when_one_pays(points: PointsTable) -> str:
    level, (_, won) = threshold(points), _gains(points)
    if level is None:
        return f"bidding 1 {'always' if won > 0 else 'never'} pays under this scoring"
    share = percent(level, 1).replace(".0", "")
    return f"bidding 1 pays {'above' if won > 0 else 'below'} {level} ({share})"


def reason(
    setting: Setting,
    bid: int,
    for_points: int,
    chances: Sequence[Fraction],
    win: Sequence[Fraction | float] | None,
    *,
    forced: bool,
) -> str:
    takes = f"your card takes the trick {percent(chances[bid], 1)} of the time"
    if forced:
        return f"Bid {bid}: the hook leaves you no choice, and {takes}."
    if chances[0] != chances[1]:
        scores = [f"{float(setting.worth(each, chances[each])):.1f}" for each in (bid, 1 - bid)]
        by_points = (
            f"the bid can decide who leads; {takes}, for {scores[0]} points against {scores[1]}"
        )
    else:
        by_points = f"{takes}, and {when_one_pays(setting.points)}"
    if win is None:
        return f"Bid {bid}: {by_points}."
    if bid == for_points and win[bid] <= win[1 - bid]:
        return f"Bid {bid}: the game is won about as often with either bid, but {by_points}."
    wins = (
        f"it wins the game {percent(win[bid], 1)} of the time, against {percent(win[1 - bid], 1)}"
    )
    though = "" if bid == for_points else f", though bidding {for_points} would score more"
    return f"Bid {bid}: {wins} for a bid of {1 - bid}{though}."


def unexpected(seat: int, bid: int) -> str:
    return f"The {_PLACES[seat]} player's bid of {bid} was unexpected, so it says nothing."


def heeded(bids: int) -> str:
    return f"Everyone is taken to learn from the first {count(bids, 'bid')} only."


def estimated(error: float, deals: int) -> str:
    return (
        f"The chances of winning the game are estimates from {deals:,} deals, "
        f"good to ±{error:.2%} with 95% confidence."
    )
