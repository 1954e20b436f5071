"""The counting, held to playing every deal through `core`."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest

from ohhell import Rules, one_card_odds
from ohhell.core.cards import without
from ohhell.core.play.trick import TRICKS, Play


@cache
def winner_from_the_lead(cards, trump, twins):
    return TRICKS[twins](tuple(map(Play, range(len(cards)), cards)), trump).winner


class EveryDeal:
    """The last seat deals. `order[k]` is the seat that bids k-th."""

    def __init__(self, rules, players, trump, turned):
        self.rules, self.trump, self.turned = rules, trump, turned
        self.order = rules.bidding_order(players, players - 1)
        self.table = rules.scoring.table(1)
        deck = without(rules.cards_in_deck(players), [turned])
        self.deals = list(permutations(deck, players))
        self.wishes = cache(self.wishes)

    def winner(self, deal, leader):
        from_the_lead = (*deal[leader:], *deal[:leader])
        steps = winner_from_the_lead(from_the_lead, self.trump, self.rules.twins)
        return (leader + steps) % len(deal)

    def leader(self, bids):
        if self.rules.first_lead == "highest-bidder":
            return bids.index(max(bids))
        return self.order.index(len(self.order) - 1 if self.rules.first_lead == "dealer" else 0)

    def sight(self, deal, at):
        return deal[:at] + deal[at + 1 :] if self.rules.forehead else deal[at]

    def bids(self, deal, upto, fixed=None):
        bids = ()
        for at in range(upto):
            bid = fixed[1] if fixed and fixed[0] == at else self.wish(deal, bids)
            if bid is None:
                return (None,)
            if self.rules.forbidden_bid(1, [*bids, *[None] * (len(deal) - at)]) == bid:
                bid = 1 - bid
            bids += (bid,)
        return bids

    def wish(self, deal, earlier):
        """None after bids that no deal gives."""
        at = len(earlier)
        known = (0,) * at if self.rules.bidding == "at-once" else earlier
        return self.wishes(at).get((self.sight(deal, at), known))

    def situations(self, at):
        groups = defaultdict(list)
        for deal in self.deals:
            heard = (0,) * at if self.rules.bidding == "at-once" else self.bids(deal, at)
            groups[self.sight(deal, at), heard].append(deal)
        return groups

    def wishes(self, at):
        def points(bid, heard, deals):
            leader = self.leader((*heard, bid))
            return sum(self.table[bid][self.winner(deal, leader) == at] for deal in deals)

        return {
            (sight, heard): int(points(1, heard, deals) > points(0, heard, deals))
            for (sight, heard), deals in self.situations(at).items()
        }

    def outcome(self, at, bid, deals, totals):
        """The chance of the trick and the share of the win, or None if the model has no word."""
        tricks = wins = 0
        for deal in deals:
            bids = self.bids(deal, len(deal), fixed=(at, bid))
            if None in bids:
                return None
            winner = self.winner(deal, self.leader(bids))
            after = [total + self.table[bids[k]][k == winner] for k, total in enumerate(totals)]
            tricks += winner == at
            wins += Fraction(after[at] == max(after), after.count(max(after)))
        return Fraction(tricks, len(deals)), wins / len(deals)


@pytest.mark.parametrize(
    ("players", "keys", "turned"),
    [
        (2, {}, "8S"),
        (2, {"base": "blackout"}, None),
        (3, {}, "8S"),
        (3, {"base": "oh-heck"}, None),
        (3, {"base": "plump", "deck": 6}, None),
        (3, {"forehead": True, "deck": 5, "scoring": "zero-five"}, "KS"),
        (4, {"deck": 3, "bidding": "dealer", "scoring": "wizard"}, "QS"),
        (4, {"deck": 3, "base": "boerenbridge", "first_lead": "highest-bidder"}, "KS"),
        (4, {"deck": 3, "forehead": True, "first_lead": "dealer"}, "QS"),
        (5, {"deck": 2, "scoring": "zero-five"}, "KS"),
        (3, {"deck_size": 24}, "9S"),
        (3, {"deck": 3, "high_jokers": 2, "low_jokers": 3}, "KS"),
        (4, {"deck": 2, "high_jokers": 1, "low_jokers": 4, "scoring": "zero-five"}, "LO"),
        (3, {"deck": 2, "high_jokers": 2, "low_jokers": 2, "first_lead": "highest-bidder"}, "HI"),
        (3, {"deck": 6, "decks": 2}, "KS"),
        (3, {"deck": 5, "decks": 2, "twins": "last", "low_jokers": 2}, None),
        (3, {"deck": 6, "decks": 2, "twins": "cancel", "scoring": "zero-five"}, "KS"),
        (4, {"deck": 3, "decks": 2, "twins": "cancel", "bidding": "dealer"}, "KS"),
        (4, {"deck": 2, "decks": 2, "twins": "cancel", "high_jokers": 1, "low_jokers": 2}, "LO"),
        (3, {"deck": 3, "forehead": True, "high_jokers": 2, "low_jokers": 3}, "KS"),
        (3, {"deck": 5, "forehead": True, "decks": 2, "twins": "last"}, "KS"),
        (3, {"deck": 5, "forehead": True, "decks": 2, "twins": "cancel", "low_jokers": 2}, "AS"),
    ],
)
def test_all_three_depths_agree_with_playing_every_deal(players, keys, turned):
    rules = Rules.from_dict(keys)
    has_trump = rules.trump != "none" and turned != "LO"
    every = EveryDeal(rules, players, "S" if has_trump else None, turned)
    rng, compared = Random(players), 0
    for at in range(players):
        situations = list(every.situations(at).items())
        for (sight, heard), deals in rng.sample(situations, min(10, len(situations))):
            totals = [rng.randint(0, 12) for _ in range(players)]
            asked = {"players": players, "rules": rules, "turned": turned, "seat": at}
            asked["sees" if rules.forehead else "card"] = sight
            odds = one_card_odds(
                **asked, bids=None if rules.bidding == "at-once" else heard, scores=totals
            )
            for bid in (0, 1):
                if outcome := every.outcome(at, bid, deals, totals):
                    assert odds.win[bid] == outcome[1]
                    assert bid != odds.bid or odds.chance == outcome[0]
                    compared += 1
            if rules.first_lead != "highest-bidder":
                alike = [deal for deal in every.deals if every.sight(deal, at) == sight]
                wins = sum(every.winner(deal, every.leader(())) == at for deal in alike)
                assert one_card_odds(**asked).chance == Fraction(wins, len(alike))
    assert compared >= 10 * players
