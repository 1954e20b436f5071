"""The chance of the trick in a one-card round, and the bid that follows from it."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from ohhell.core import notebook
from ohhell.core.cards import HIGH_JOKER, Card
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import UNNAMED
from ohhell.odds import words
from ohhell.odds.forehead import OnForehead
from ohhell.odds.in_hand import InHand
from ohhell.odds.setting import Bids, Setting, threshold
from ohhell.text.message import Message

MOST_PLAYERS_EXACT = 6
MOST_DRAWS_PER_SAMPLE = 20
"""Past this, the bids leave so few kinds of deal that counting them is the quicker way."""


class Effort(NamedTuple):
    deals: int
    """To sample, for the share of the win at a large table."""
    forehead: int
    """The cases to work through in a forehead round."""


THOROUGH = Effort(deals=10_000, forehead=150_000)
QUICK = Effort(deals=600, forehead=3_000)
"""For a bot, which must move at once."""


Words = TypeVar("Words")
"""A message, or a message in words."""


class Answer(NamedTuple, Generic[Words]):
    chance: Fraction
    """Of taking the trick."""
    bid: int
    """A legal bid: for the most points or, given the scores, for the win."""
    reason: Words
    threshold: Fraction | None
    """The chance at which the scoring makes the two bids equal, if there is one."""
    forced: bool
    """Whether the hook leaves no choice."""
    points: tuple[Fraction, Fraction]
    """The expected points of bidding 0 and 1."""
    win: tuple[Fraction | float, Fraction | float] | None = None
    """Given the scores, the share of the win with each bid: fractions where it is exact."""
    error: float | None = None
    """Where `win` is an estimate, its error at 95% confidence."""
    notes: tuple[Words, ...] = ()
    chances: tuple[Fraction, ...] = ()
    """Of the trick after bidding 0 and 1, which differ only where a bid can take the lead."""

    def to_dict(self) -> dict[str, Any]:
        data = {
            "chance": float(self.chance),
            "fraction": str(self.chance),
            "bid": self.bid,
            "reason": self.reason,
            "threshold": None if self.threshold is None else float(self.threshold),
            "forced": self.forced,
            "points": [float(points) for points in self.points],
            "notes": list(self.notes),
        }
        if self.win:
            win = [float(share) for share in self.win]
            data |= {"win": win, "exact": self.error is None, "error": self.error}
        return data


class Odds(Answer[str]):
    """The answer for a one-card round."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        wins = [words.percent(share, 1) for share in self.win or ()]
        rows = ((bid, f"{float(self.points[bid]):.2f}", *wins[bid : bid + 1]) for bid in (0, 1))
        headings = [Message("odds_bid", "Bid"), Message("odds_expected", "Expected points")]
        headings += [Message("odds_share", "Share of the win")] * bool(wins)
        return notebook.table(" ".join((self.reason, *self.notes)), headings, rows)


def has_exact_odds(position: Position) -> bool:
    is_one_card_bid = position.cards == 1 and position.phase == "bidding"
    return is_one_card_bid and position.trump != UNNAMED and not position.is_blind


def odds_in(position: Position, *, to_win: bool = False, thorough: bool = False) -> Answer[Message]:
    """The odds for a seat that is to bid with one card, in a round that is not blind."""
    order = position.bidding_order
    setting = Setting.of(position.rules, position.players, position.trump, position.turned)
    streaks = tuple(map(position.streak_points, order))
    seen = tuple(card for seat in order for card in position.shown[seat])
    return work_out(
        setting._replace(points=position.points, streaks=streaks if any(map(any, streaks)) else ()),
        order.index(position.seat),
        seen if position.on_forehead else position.hand[0],
        tuple(bid for seat in order if (bid := position.bids[seat]) is not None),
        [position.scores[seat] for seat in order] if to_win and position.scores else None,
        seed=0,
        effort=THOROUGH if thorough else QUICK,
        named=position.trump == UNNAMED,
        turned=position.turned,
    )


def work_out(
    setting: Setting,
    seat: int,
    cards: Card | tuple[Card, ...],
    heard: Bids,
    scores: Sequence[int] | None,
    seed: int,
    *,
    named: bool,
    turned: Card | None,
    effort: Effort = THOROUGH,
) -> Answer[Message]:
    player: InHand | OnForehead
    notes = [words.NAMED_TRUMP] if named else []
    if turned == HIGH_JOKER:
        notes.append(words.DEALER_NAMED)
    if isinstance(cards, Card):
        player = InHand(setting, seat, cards, heard)
    elif named:
        raise InvalidPosition(
            Message(
                "no_odds_for_named_forehead",
                "There are no exact odds for a forehead round whose trump is named.",
            )
        )
    else:
        looks_ahead = scores is not None or setting.leader is None
        player = OnForehead(
            setting,
            (*cards[:seat], None, *cards[seat:]),
            heard,
            effort.forehead,
            looks_ahead=looks_ahead,
        )
        if not setting.sealed and player.heeded < (
            setting.players - 1 if looks_ahead else len(heard)
        ):
            notes.append(words.heeded(player.heeded))
    notes += [words.unexpected(at, heard[at]) for at in player.unexpected]
    if setting.hooked and len(heard) < seat == setting.players - 1:
        notes.append(words.HOOK_MAY_FORBID)

    chances, setting = (player.chance(0), player.chance(1)), setting.for_seat(seat)
    for_points = bid = setting.better_bid(chances)
    win: tuple[Fraction | float, Fraction | float] | None = None
    error = None
    if scores is not None:
        win, error = _shares_of_win(player, scores, seed, effort.deals)
        if abs(float(win[1] - win[0])) > (error or 0):
            bid = int(win[1] > win[0])
        if error is not None:
            notes.append(words.estimated(error, effort.deals))
    forced = setting.forced_bid(heard)
    bid = bid if forced is None else forced
    why = words.why(setting, bid, for_points, chances, win, forced=forced is not None)
    return Answer(
        chance=chances[bid],
        bid=bid,
        reason=words.bid_because(bid, why),
        threshold=threshold(setting.points),
        forced=forced is not None,
        points=(setting.worth(0, chances[0]), setting.worth(1, chances[1])),
        win=win,
        error=error,
        notes=tuple(notes),
        chances=chances,
    )


def _shares_of_win(
    player: InHand | OnForehead, scores: Sequence[int], seed: int, deals: int
) -> tuple[tuple[Fraction | float, Fraction | float], float | None]:
    if (
        isinstance(player, OnForehead)
        or player.setting.players <= MOST_PLAYERS_EXACT
        or player.draws_per_sample > MOST_DRAWS_PER_SAMPLE
    ):
        return (player.share_of_win(0, scores), player.share_of_win(1, scores)), None
    samples = player.sampled_shares(scores, deals, Random(seed))
    zero, one = (sum(shares) / deals for shares in samples)
    # A share's variance is at most p(1 − p), and 3/n covers a share that was never seen.
    spread = max(mean * (1 - mean) for mean in (zero, one))
    return (zero, one), max(1.96 * (spread / deals) ** 0.5, 3 / deals)
