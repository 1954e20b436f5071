"""Rules in plain words."""

from collections.abc import Iterator, Sequence
from functools import reduce

from ohhell.core.cards import parse_suit, rank_name, suit_name
from ohhell.core.rules.explain_deck import explain_deck, explain_turned_jokers
from ohhell.core.rules.explain_scoring import explain_points
from ohhell.core.rules.options import BIDDING, CARDS, PLAY, ROUNDS, SCORING, TRUMP
from ohhell.core.rules.rule_set import Rules
from ohhell.text import quantities
from ohhell.text.message import Counted, Joined, Message, listed, sentences, verbatim

_TRUMPS = {
    "turned": Message("rule_trump_turned", "the suit of the next card, which is turned up"),
    "none": Message("rule_trump_none", "no suit at all"),
    "named": Message("rule_trump_named", "named by the highest bidder, after the bids"),
}
_TRUMPS_IN_A_LIST = {
    "turned": Message("listed_trump_turned", "turned up"),
    "none": Message("listed_trump_none", "no trump"),
    "named": Message("listed_trump_named", "named by the highest bidder"),
}
_NO_CARD_LEFT = {
    "cut": Message("rule_no_card_cut", "When no card is left to turn: a suit is cut at random."),
    "none": Message("rule_no_card_none", "When no card is left to turn: no trump."),
    "dealers-card": Message(
        "rule_no_card_dealers",
        "When no card is left to turn: the dealer's last card, shown to all.",
    ),
}
_BIDDING = {
    "left-of-dealer": Message(
        "rule_bid_from_left",
        "Bid exactly how many tricks you will take: in turn, from the dealer's left.",
    ),
    "dealer": Message(
        "rule_bid_from_dealer",
        "Bid exactly how many tricks you will take: in turn, from the dealer.",
    ),
    "at-once": Message(
        "rule_bid_at_once", "Bid exactly how many tricks you will take: all at once, in secret."
    ),
}
_FIRST_LEAD = {
    "left-of-dealer": Message("rule_left_leads", "The player on the dealer's left leads first."),
    "dealer": Message("rule_dealer_leads", "The dealer leads first."),
    "highest-bidder": Message("rule_highest_leads", "The highest bidder leads first."),
}
_TO_THE_RIGHT = {
    "rule_deal": Message(
        "rule_deal_to_the_right",
        "The highest cut deals first. The deal, the bids and the play all pass to the right.",
    ),
    "rule_bid_from_left": Message(
        "rule_bid_from_right",
        "Bid exactly how many tricks you will take: in turn, from the dealer's right.",
    ),
    "rule_left_leads": Message("rule_right_leads", "The player on the dealer's right leads first."),
}
"""By the code of the sentence for play to the left."""
_EXTRAS = {
    "break_trump": Message(
        "rule_break_trump", "Trump may not be led until someone has played one."
    ),
    "must_trump": Message("rule_must_trump", "If you cannot follow suit, you must play a trump."),
    "must_beat": Message("rule_must_beat", "You must beat the cards in the trick if you can."),
    "forehead": Message("rule_forehead", "In one-card rounds you see every card but your own."),
}
_TIES = {
    "shared": Message("rule_ties_shared", "If the leaders end level: they share the win."),
    "most-made": Message(
        "rule_ties_most_made", "If the leaders end level: whoever made the most bids wins."
    ),
    "play-off": Message(
        "rule_ties_play_off", "If the leaders end level: extra one-card rounds, ten at most."
    ),
}


def explain(rules: Rules, players: int, decks: int = 1) -> dict[Message, Message]:
    """The rules for a table of this size, as a short paragraph under each heading."""
    rules = rules.with_decks(decks)
    cards = list(explain_deck(rules))
    return {
        **({CARDS: sentences(*cards)} if cards else {}),
        ROUNDS: sentences(*_rounds(rules, players)),
        TRUMP: sentences(*_trump(rules, players)),
        BIDDING: sentences(*_bidding(rules)),
        PLAY: sentences(*_play(rules, players)),
        SCORING: explain_points(rules),
        Message("rules_of_winning", "Winning"): sentences(
            Message("rule_highest_wins", "The highest total wins."), _TIES[rules.ties]
        ),
    }


def _facing(rules: Rules, to_the_left: Message) -> Message:
    is_reversed = rules.direction == "anticlockwise"
    return _TO_THE_RIGHT.get(to_the_left.code, to_the_left) if is_reversed else to_the_left


def _rounds(rules: Rules, players: int) -> Iterator[Message]:
    sizes = rules.replace(target="none").hand_sizes(players)
    yield Counted(
        "rule_rounds",
        "{count} round. Cards in hand: {sizes}.",
        "{count} rounds. Cards in hand: {sizes}.",
        count=len(sizes),
        sizes=_in_order(list(_runs(sizes))),
    )
    if isinstance(rules.target, int):
        yield Message(
            "rule_target",
            "They repeat until someone reaches {points}, for {rounds} at most.",
            points=quantities.points(rules.target),
            rounds=quantities.rounds(rules.max_rounds),
        )
    deal = Message("rule_deal", "The highest cut deals first, and the deal passes to the left.")
    yield _facing(rules, deal)


def _runs(sizes: Sequence[int]) -> Iterator[Message]:
    """`1 up to 10`, `9 down to 1`, or each size alone where there is no run."""
    start = 0
    while start < len(sizes):
        end = start + 1
        step = sizes[end] - sizes[start] if end < len(sizes) else None
        while end < len(sizes) and sizes[end] - sizes[end - 1] == step:
            end += 1
        first, last = sizes[start], sizes[end - 1]
        if end - start < 3 or step not in (-1, 0, 1):
            yield verbatim(first)
            end = start + 1
        elif step == 0:
            rounds = quantities.rounds(end - start)
            yield Message("sizes_level", "{size} for {rounds}", size=first, rounds=rounds)
        elif step == 1:
            yield Message("sizes_up", "{first} up to {last}", first=first, last=last)
        else:
            yield Message("sizes_down", "{first} down to {last}", first=first, last=last)
        start = end


def _in_order(runs: list[Message]) -> Message:
    if len(runs) >= 4:
        return Joined("list", ", ", runs)
    return reduce(
        lambda first, last: Message("sizes_then", "{first}, then {last}", first=first, last=last),
        runs,
    )


def _trump(rules: Rules, players: int) -> Iterator[Message]:
    if rules.trump == "none":
        yield Message("rule_no_trump", "There is no trump.")
    else:
        yield Message("rule_trump", "Trump is {trump}.", trump=_trump_name(rules.trump))
    if rules.top_trump != "same":
        trump = _trump_name(rules.top_trump)
        yield Message("rule_top_trump", "With the biggest hand it is {trump}.", trump=trump)
    for number, choice in rules.round_trumps:
        trump = _trump_name(choice)
        yield Message(
            "rule_round_trump", "In round {number} it is {trump}.", number=number, trump=trump
        )
    at_the_top = rules.trump if rules.top_trump == "same" else rules.top_trump
    if "turned" in at_the_top and rules.deals_whole_deck(players, rules.top_cards(players)):
        yield _NO_CARD_LEFT[rules.no_card_left]
    choices = (rules.trump, rules.top_trump, *(choice for _, choice in rules.round_trumps))
    if any("turned" in choice for choice in choices):
        yield from explain_turned_jokers(rules)


def _trump_name(choice: str | tuple[str, ...]) -> Message:
    if isinstance(choice, str):
        return _TRUMPS.get(choice) or suit_name(parse_suit(choice))
    names = (_TRUMPS_IN_A_LIST.get(each) or suit_name(parse_suit(each)) for each in choice)
    return Message("trumps_in_turn", "{trumps}, in turn", trumps=listed(names))


def _bidding(rules: Rules) -> Iterator[Message]:
    yield _facing(rules, _BIDDING[rules.bidding])
    if rules.hook:
        yield _hook(rules)
    if rules.blind_rounds:
        yield explain_blind_rounds(rules)


def explain_blind_rounds(rules: Rules) -> Message:
    return Counted(
        "rule_blind",
        "In round {rounds}, everyone bids before seeing their cards.",
        "In rounds {rounds}, everyone bids before seeing their cards.",
        count=len(rules.blind_rounds),
        rounds=listed(rules.blind_rounds),
    )


def _hook(rules: Rules) -> Message:
    dealer_is_last = rules.bidding != "dealer"
    if rules.hook_from == 1 and dealer_is_last:
        return Message(
            "rule_dealer_hooked", "The hook: the dealer may not make the bids add up to the tricks."
        )
    if rules.hook_from == 1:
        return Message(
            "rule_last_hooked",
            "The hook: the last bidder may not make the bids add up to the tricks.",
        )
    if dealer_is_last:
        return Message(
            "rule_dealer_hooked_from",
            "The hook: the dealer may not make the bids add up to the tricks, from {cards} up.",
            cards=quantities.cards(rules.hook_from),
        )
    return Message(
        "rule_last_hooked_from",
        "The hook: the last bidder may not make the bids add up to the tricks, from {cards} up.",
        cards=quantities.cards(rules.hook_from),
    )


def _play(rules: Rules, players: int) -> Iterator[Message]:
    yield _facing(rules, _FIRST_LEAD[rules.first_lead])
    yield Message(
        "rule_tricks",
        "Follow suit if you can. "
        "The highest trump takes the trick, or else the highest card of the suit led. "
        "Aces are high, and the winner leads next.",
    )
    yield from (rule for key, rule in _EXTRAS.items() if getattr(rules, key))
    if lowest := rules.lowest_rank(players):
        yield Message(
            "rule_stripped_deck",
            "Every card below the {rank} is taken out of the deck.",
            rank=rank_name(lowest),
        )
