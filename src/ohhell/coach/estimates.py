"""What each move is worth, and how sure that is. Nothing here loads the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import hypot, sqrt
from typing import Literal, NamedTuple

from ohhell.bots import steady
from ohhell.bots.counting import Count, Prospect
from ohhell.core.cards import SUITS, Card, without
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import UNNAMED, Move
from ohhell.odds import odds_in

Measure = Literal["points", "margin", "win"]
"""Your own points; those less the others' average; your share of winning the game."""

CLEAR = 2.0
"""A gap is clear of the noise when it is this many standard errors."""


class Fate(NamedTuple):
    """The chance of each end that a card in hand can come to."""

    wins: float = 0.0
    """As the highest of the suit led."""
    ruffs: float = 0.0
    trumped: float = 0.0
    ducks: float = 0.0
    """It is played to another's lead, and a higher card of its suit wins."""
    exits: float = 0.0
    """It is led, and a higher card of its suit wins."""
    thrown: float = 0.0
    """It is played to another suit, which it cannot beat."""

    @property
    def takes(self) -> float:
        return min(1.0, self.wins + self.ruffs)


@dataclass(frozen=True, kw_only=True)
class Estimate:
    move: Move
    make: float
    tricks: Sequence[float] = ()
    """The chance of ending on each number of tricks."""
    fates: Mapping[Card, Fate] = field(default_factory=dict)
    """Of each card in hand. Without a search, only `takes` means anything."""
    twins: Sequence[tuple[Card, float]] = ()
    """Each further copy in hand, and its chance of a trick. `fates` has the one that is played."""
    takers: Sequence[float] = ()
    """By seat, the chance of taking the trick under way, or else the next."""
    means: Mapping[Measure, float]
    by_seat: Sequence[float] = ()
    """Everyone's expected points."""
    samples: Mapping[Measure, Sequence[float]] = field(default_factory=dict)
    """By deal. A measure that has none is exact."""
    weights: Sequence[float] = ()
    """Of the deals, adding up to 1. Moves that were tried on the same deals share this list."""

    @property
    def points(self) -> float:
        return self.means["points"]

    def takes(self, card: Card) -> float:
        return self.fates[card].takes

    def tricks_from(self, card: Card) -> float:
        """From all its copies."""
        return self.takes(card) + sum(chance for twin, chance in self.twins if twin == card)

    def likeliest(self, count: int, but: Move | None = None) -> list[Card]:
        """The cards that are likeliest to take a trick, likeliest first."""
        copies = [*((card, self.takes(card)) for card in self.fates if card != but), *self.twins]
        copies.sort(key=lambda copy: (-round(copy[1], 6), -copy[0].rank))
        return [card for card, _ in copies[:count]]

    def error(self, measure: Measure) -> float:
        return _error(self.samples.get(measure, ()), self.weights)

    def gap_over(self, other: "Estimate", measure: Measure) -> tuple[float, float]:
        """How much better this move seems, and the standard error of that."""
        gap = self.means[measure] - other.means[measure]
        if self.weights is other.weights and measure in self.samples:
            pairs = zip(self.samples[measure], other.samples[measure], strict=True)
            return gap, _error([mine - theirs for mine, theirs in pairs], self.weights)
        return gap, hypot(self.error(measure), other.error(measure))

    def lead_over(self, other: "Estimate", measure: Measure) -> float:
        """How much better this move is, or 0 where that is not clear of the noise."""
        if measure not in self.means or measure not in other.means:
            return 0.0
        if self.means[measure] <= other.means[measure]:
            return 0.0
        gap, error = self.gap_over(other, measure)
        return gap if gap > CLEAR * error + 1e-9 else 0.0


def _error(samples: Sequence[float], weights: Sequence[float]) -> float:
    if not samples:
        return 0.0
    pairs = list(zip(samples, weights, strict=True))
    mean = sum(sample * weight for sample, weight in pairs)
    variance = sum((weight * (sample - mean)) ** 2 for sample, weight in pairs)
    # A few heavy deals can agree by chance, so one that went the other way is allowed for.
    one_deal = max(map(abs, samples)) * sum(weight**2 for weight in weights)
    return hypot(sqrt(variance), one_deal)


def best_by(estimates: Sequence[Estimate], measure: Measure) -> Estimate:
    return max(estimates, key=lambda each: each.means.get(measure, each.points))


def counted(position: Position, searched: Sequence[Estimate] = ()) -> list[Estimate]:
    """The moves of a one-card round by exact counting, keeping what else a search found."""
    last = position.to_come == () and position.scores is not None
    if position.on_forehead and position.trump == UNNAMED:
        return [_named_blind(position, move) for move in position.legal]
    odds, found = odds_in(position, to_win=last, thorough=True), {e.move: e for e in searched}
    estimates = []
    for bid in map(int, position.legal):
        chance = float(odds.chances[bid])
        exact: dict[Measure, float] = {"points": float(odds.points[bid])}
        if odds.win:
            exact["win"] = float(odds.win[bid])
        rough = found.get(bid) or Estimate(move=bid, make=0, means={})
        estimates.append(
            replace(
                rough,
                make=chance if bid else 1 - chance,
                tricks=(1 - chance, chance),
                fates={card: Fate(wins=chance) for card in position.hand},
                means={**rough.means, **exact},
                samples={key: each for key, each in rough.samples.items() if key not in exact},
            )
        )
    return estimates


def _named_blind(position: Position, move: Move) -> Estimate:
    """On the forehead with trump still to be named, only the cards are gone by."""
    suits = SUITS if isinstance(move, int) else move
    chance = sum(steady.forehead_chance(position, suit) for suit in suits) / len(suits)
    bid = move if isinstance(move, int) else position.bids[position.seat]
    bid = round(chance) if bid is None else bid
    lost, won = position.points_for(position.seat)[bid]
    return Estimate(
        move=move,
        make=chance if bid else 1 - chance,
        tricks=(1 - chance, chance),
        means={"points": chance * won + (1 - chance) * lost},
    )


def by_rule_of_thumb(position: Position, card: Card) -> Estimate:
    """For a card that has to be played, where nobody should wait for a search.

    The other cards follow, best first, and each tries to win for as long as tricks are needed.
    """
    count, bid = Count(position, position.trump), position.bids[position.seat] or 0
    now, rest = count.wins_now(card), without(position.hand, [card])
    later = zip(rest, steady.after_listening(count.prospects(rest), position, now), strict=True)
    tricks = [float(n == position.taken[position.seat]) for n in range(position.cards + 1)]
    fates, twins = dict[Card, Fate](), []
    for each, prospect in [(card, Prospect(now, now)), *sorted(later, key=lambda p: -p[1].can)]:
        loath, keen = steady.with_slips(prospect)
        wins = [chance * (keen if n < bid else loath) for n, chance in enumerate(tricks)]
        tricks = [was - up + came for was, up, came in zip(tricks, wins, [0, *wins], strict=False)]
        if each in fates:
            twins.append((each, sum(wins)))
        fates.setdefault(each, Fate(wins=sum(wins)))
    payoffs = position.points_for(position.seat)[bid]
    points = sum(chance * paid for chance, paid in zip(tricks, payoffs, strict=True))
    return Estimate(
        move=card,
        make=tricks[bid],
        tricks=tricks,
        fates=fates,
        twins=twins,
        means={"points": points},
    )
