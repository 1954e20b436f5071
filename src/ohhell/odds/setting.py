"""All that everyone knows about a one-card round before the bids. Seats count in bidding order."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, Card, suit_name, without
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.deal import against_turned, fixed_trump
from ohhell.core.play.position import parse_trump
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.play.trick import TRICKS, Play
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import PointsTable, with_prizes
from ohhell.odds.counting import ABOVE, HIGH, SUIT_SETS, as_set
from ohhell.text.message import Counted, Message, listed

Bids = tuple[int, ...]


def usual_trump(rules: Rules) -> str | None:
    """The trump where nobody says: what the rules fix, or else spades."""
    fixed = isinstance(rules.trump, str) and rules.trump != "turned"
    return fixed_trump(str(rules.trump)) if fixed else "S"


def fixed_trumps(rules: Rules, players: int, cards: int) -> list[str | None]:
    """Each trump that the rules fix for some round of this size. Empty where a card may decide."""
    sizes, top = rules.hand_sizes(players), rules.top_cards(players)
    rounds = [at for at, size in enumerate(sizes) if size == cards]
    usual = [rules.trump] if isinstance(rules.trump, str) else rules.trump
    choices = [rules.trump_choice(sizes[:at], cards, top) for at in rounds] or usual
    if rules.deals_whole_deck(players, cards) and rules.no_card_left == "none":
        choices = ["none" if choice == "turned" else choice for choice in choices]
    return [] if "turned" in choices else list(dict.fromkeys(map(fixed_trump, choices)))


def check_turned(turned: Card | None, trump: str | None) -> None:
    if turned and (why_not := against_turned(turned, trump)):
        raise InvalidPosition(why_not)


def trump_under(turned: Card) -> str | None:
    """Where nobody says what the dealer named, that is taken to be spades."""
    return "S" if turned == HIGH_JOKER else turned.suit or None


def trump_for(
    rules: Rules, players: int, cards: int, said: str | None, turned: Card | None
) -> str | None:
    """What was said or turned up, or else what the rules make trump with this many cards."""
    if said is not None:
        suit = None if said.lower() == "none" else parse_trump(said)
        check_turned(turned, suit)
        return suit
    if turned:
        return trump_under(turned)
    fixed, usual = fixed_trumps(rules, players, cards), usual_trump(rules)
    if not fixed or usual in fixed:
        return usual
    if len(fixed) > 1:
        raise InvalidPosition(
            Counted(
                "say_which_trump",
                "With {count} card, trump is {trumps} under these rules. Say which.",
                "With {count} cards, trump is {trumps} under these rules. Say which.",
                count=cards,
                trumps=listed(map(_trump_name, fixed), "or"),
            )
        )
    return fixed[0]


def _trump_name(trump: str | None) -> Message:
    if trump == UNNAMED:
        return Message("trump_is_named", "named")
    return suit_name(trump) if trump else Message("trump_is_none", "none")


def gains(points: PointsTable) -> tuple[int, int]:
    """What bidding 1 gains over bidding 0, when the trick is lost and when it is won."""
    return points[1][0] - points[0][0], points[1][1] - points[0][1]


def threshold(points: PointsTable) -> Fraction | None:
    """The chance of the trick at which the two bids are equal, if there is one."""
    lost, won = gains(points)
    return Fraction(lost, lost - won) if (lost > 0) != (won > 0) else None


class Setting(NamedTuple):
    players: int
    deck: int
    trump: str | None
    leader: int | None
    """None where the highest bidder leads."""
    sealed: bool
    hooked: bool
    points: PointsTable
    twins: str
    streaks: tuple[tuple[int, int], ...] = ()
    """By seat, what a run brings for a missed bid and for a made one."""

    @classmethod
    def of(cls, rules: Rules, players: int, trump: str | None, turned: Card | None) -> "Setting":
        dealer = players - 1
        leader = rules.bidding_order(players, dealer).index(
            dealer if rules.first_lead == "dealer" else 0
        )
        # Naming the suit of your own card comes to the same as leading it with no trump.
        named = trump == UNNAMED
        return cls(
            players=players,
            deck=as_set(without(rules.cards_in_deck(players), [turned])),
            trump=None if named else trump,
            leader=None if named or rules.first_lead == "highest-bidder" else leader,
            sealed=rules.bidding == "at-once",
            hooked=rules.hooked(1),
            points=rules.scoring.table(1),
            twins=rules.twins if rules.decks > 1 else "first",
        )

    def for_seat(self, seat: int) -> "Setting":
        """With that seat's own points."""
        if not self.streaks:
            return self
        return self._replace(points=with_prizes(self.points, *self.streaks[seat]), streaks=())

    def leader_after(self, bids: Sequence[int]) -> int:
        """Who leads, if nobody still to bid takes the lead away."""
        if self.leader is not None:
            return self.leader
        return bids.index(1) if 1 in bids else 0

    def forced_bid(self, earlier: Sequence[int]) -> int | None:
        """The only bid that the hook leaves to the player after these bids, if it leaves one."""
        last = len(earlier) == self.players - 1
        return sum(earlier) if self.hooked and last and sum(earlier) < 2 else None

    def beating(self, card: Card) -> int:
        """The cards that outrank this one, which has a suit and is winning the trick."""
        ruffs = SUIT_SETS[self.trump] if self.trump and card.suit != self.trump else 0
        return ABOVE[card] | ruffs | HIGH

    def winner(self, cards: Sequence[Card], leader: int) -> int:
        seats = [(leader + step) % self.players for step in range(self.players)]
        plays = tuple(Play(seat, cards[seat]) for seat in seats)
        return TRICKS[self.twins](plays, self.trump).winner

    def worth(self, bid: int, chance: Fraction) -> Fraction:
        lost, won = self.points[bid]
        return lost + (won - lost) * chance

    def better_bid(self, chances: Sequence[Fraction]) -> int:
        """The bid for the most points, given the chance of the trick after each. 0 on a tie."""
        # `worth` in whole numbers, since a forehead round asks this a great many times.
        (wins_0, of_0), (wins_1, of_1) = (chance.as_integer_ratio() for chance in chances)
        (lost_0, won_0), (lost_1, won_1) = self.points
        zero = lost_0 * (of_0 - wins_0) + won_0 * wins_0
        one = lost_1 * (of_1 - wins_1) + won_1 * wins_1
        return int(one * of_0 > zero * of_1)

    def share_of_win(self, seat: int, totals: Sequence[int], bids: Bids, winner: int) -> Fraction:
        after = [
            totals[at] + self.for_seat(at).points[bid][at == winner] for at, bid in enumerate(bids)
        ]
        return Fraction(after[seat] == max(after), after.count(max(after)))
