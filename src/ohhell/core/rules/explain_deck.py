"""Two decks and jokers, in plain words."""

from collections.abc import Iterator

from ohhell.core.rules.rule_set import Rules
from ohhell.text.message import Counted, Message

_TWINS = {
    "first": Message("rule_first_twin", "Of two equal cards in a trick, the first ranks higher."),
    "last": Message("rule_last_twin", "Of two equal cards in a trick, the last ranks higher."),
    "cancel": Message(
        "rule_twins_cancel",
        "Two equal cards in a trick both drop out. "
        "If no trump and no card of the suit led is left, the leader takes it.",
    ),
}


def explain_deck(rules: Rules) -> Iterator[Message]:
    if rules.decks > 1:
        yield Message("rule_two_decks", "Two decks are shuffled together.")
        yield _TWINS[rules.twins]
    if rules.high_jokers:
        yield Counted(
            "rule_high_jokers",
            "There is {count} high joker, which takes any trick. "
            "If it is led, the others may play anything.",
            "There are {count} high jokers. The first in a trick takes it. "
            "If one is led, the others may play anything.",
            count=rules.high_jokers,
        )
    if rules.low_jokers:
        yield Counted(
            "rule_low_jokers",
            "There is {count} low joker, which loses to everything. "
            "If it is led, the next card sets the suit.",
            "There are {count} low jokers, which lose to everything: the first takes a trick of "
            "nothing else. If one is led, the next other card sets the suit.",
            count=rules.low_jokers,
        )
    if rules.has_jokers:
        yield Message("rule_jokers_are_free", "You may always play a joker, and never have to.")


def explain_turned_jokers(rules: Rules) -> Iterator[Message]:
    if rules.high_jokers:
        yield Message(
            "rule_high_joker_turned",
            "If a high joker is turned up, the dealer names a suit before the bids.",
        )
    if rules.low_jokers:
        yield Message("rule_low_joker_turned", "If a low joker is turned up, there is no trump.")
