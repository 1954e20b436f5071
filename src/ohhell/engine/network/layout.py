"""Where each group of the network's inputs and outputs lies.

A weights file lists its groups by name, and a group that it lacks counts for nothing. So a new rule
gets new groups, and training carries on from the old weights. A group never changes its meaning.
"""


class Groups(dict[str, int]):
    """The size of each group, in order."""

    def add(self, name: str, size: int) -> int:
        """Gives where the group starts."""
        self[name] = size
        return self.size - size

    @property
    def size(self) -> int:
        return sum(self.values())


MOST_BIDS = 27
NEEDS = 9
SIDES = 4
"""Where a rival sits: next, next but one, further round, or just before the mover."""
MANNERS = 8
PLACES = 10
"""At a bigger table, the furthest seats share one."""

INPUTS = Groups()
FROM_TOP = INPUTS.add("from_top", 52)
FROM_BOTTOM = INPUTS.add("from_bottom", 104)
TAKES_OVER = INPUTS.add("takes_over", 52)
LENGTH = INPUTS.add("length", 32)
OUTSTANDING = INPUTS.add("outstanding", 56)
ROLE = INPUTS.add("role", 16)
VOID = INPUTS.add("void", 4 * PLACES)
VOID_BEHIND = INPUTS.add("void_behind", 8)
BID = INPUTS.add("bid", 9 * (PLACES + 1))
NEED = INPUTS.add("need", NEEDS * (PLACES + 1))
THREAT = INPUTS.add("threat", PLACES)
OWN_NEED = INPUTS.add("own_need", 16)
SLACK = INPUTS.add("slack", 10)
WINNER_NEED = INPUTS.add("winner_need", NEEDS)
WINNER = INPUTS.add("winner", PLACES)
KEEN_BEHIND = INPUTS.add("keen_behind", 4)
LOATH_BEHIND = INPUTS.add("loath_behind", 4)
TABLE = INPUTS.add("table", 3 * 9)
DEALT = INPUTS.add("dealt", 26)
LEFT = INPUTS.add("left", 26)
PLACE = INPUTS.add("place", 2 * PLACES)
LEAD = INPUTS.add("lead", PLACES + 1)
BALANCE = INPUTS.add("balance", 2 * 13)
CLAIMED = INPUTS.add("claimed", 27)
TOP_BID = INPUTS.add("top_bid", 14)
DENSITY = INPUTS.add("density", 9)
OPTION = INPUTS.add("option", 9)
STAKE = INPUTS.add("stake", 24)
FIRST_INPUTS = Groups(INPUTS)
"""Those of version 1, whose files do not list them."""
SPITE = INPUTS.add("spite", 1)
SIMPLE = INPUTS.add("simple", SIDES)
TRUMPS_SPENT = INPUTS.add("trumps_spent", SIDES * 4 * 5)
CLUE = INPUTS.add("clue", SIDES * 4 * MANNERS * 3)
BIG_TABLE = INPUTS.add("big_table", 2)
BLIND = INPUTS.add("blind", 3)
PRIZE = INPUTS.add("prize", 2)
TWO_DECKS = INPUTS.add("two_decks", 2 * 3)
TWIN_OUT = INPUTS.add("twin_out", 52)
TWIN_HELD = INPUTS.add("twin_held", 52)
SPARES_OUT = INPUTS.add("spares_out", 4 * 7)
LONG_SUIT = INPUTS.add("long_suit", 4)
TWIN_OF_BEST = INPUTS.add("twin_of_best", 3 * 2)
JOKERS_HELD = INPUTS.add("jokers_held", 2 * 2 * 5)
JOKERS_OUT = INPUTS.add("jokers_out", 2 * 2 * 5)
JOKER_TRICK = INPUTS.add("joker_trick", 3)

OUTPUTS = Groups()
# A move's logit is the sum of several outputs, which it shares with the moves that are like it.
CARD = OUTPUTS.add("card", 52)
BID_OF = OUTPUTS.add("bid", MOST_BIDS)
NAMING_OF = OUTPUTS.add("naming", 4)
OWN_SCORE = OUTPUTS.add("own_score", 1)
FIRST_OUTPUTS = Groups(OUTPUTS)
CARD_IN_HAND = OUTPUTS.add("card_in_hand", 4 * 4 * 4)
CARDS_ABOVE = OUTPUTS.add("cards_above", 6 * 9)
CARDS_BELOW = OUTPUTS.add("cards_below", 6 * 9)
CARD_GUARDS = OUTPUTS.add("card_guards", 2 * 4 * 3 * 5)
SUIT_SHAPE = OUTPUTS.add("suit_shape", 2 * 4 * 6)
SUIT_VOIDS = OUTPUTS.add("suit_voids", 6 * 9)
SUIT_REST = OUTPUTS.add("suit_rest", 2 * 6 * 6)
BID_BALANCE = OUTPUTS.add("bid_balance", 9)
CARD_TWIN = OUTPUTS.add("card_twin", 3 * 4 * 2)
JOKER_CHOICE = OUTPUTS.add("joker_choice", 2 * 4 * 4)
JOKER_SUPPLY = OUTPUTS.add("joker_supply", 2 * 4 * 5)
# Only training reads the rest.
MARGIN = OUTPUTS.add("margin", 2)
RIVALS_CARD = OUTPUTS.add("rivals_card", SIDES * 2 * 4 * 14)
RIVALS_SCORE = OUTPUTS.add("rivals_score", SIDES)
RIVALS_JOKERS = OUTPUTS.add("rivals_jokers", SIDES * 2 * 2)
