"""Every key of a rules file: the question that it answers, and the answers that it takes.

The file reader, the set-up page and the comments in a written file all come from this list.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ohhell.core import fields
from ohhell.core.cards import MOST_JOKERS, SUIT_NAMES, find_suit
from ohhell.core.errors import OhHellError
from ohhell.core.rules.scoring import Scoring
from ohhell.core.rules.streak import Streak
from ohhell.text.message import Message, listed
from ohhell.text.words import suggestion

MOST_CARDS = 26
MOST_ROUNDS = 200
LONGEST_GAME = 5 * MOST_ROUNDS
"""In rounds, with those that the players add as they go."""
SEATS_BY_DECKS = {1: 10, 2: 12}
"""In a dealt game."""
MOST_DEALT_PLAYERS = SEATS_BY_DECKS[2]
MOST_PLAYERS = 20
LARGEST_MULTIPLIER = 100

A_HAND_SIZE = Message("a_hand_size", "A hand size")
TRUMPS = {
    "turned": Message("choice_turned", "The next card is turned up"),
    "spades": Message("choice_spades", "Spades"),
    "hearts": Message("choice_hearts", "Hearts"),
    "diamonds": Message("choice_diamonds", "Diamonds"),
    "clubs": Message("choice_clubs", "Clubs"),
    "none": Message("choice_no_trump", "No trump"),
    "named": Message("choice_named", "The highest bidder names it"),
}
_SYNONYMS = {
    "once": 1,
    "twice": 2,
    **dict.fromkeys(("no-trump", "no-trumps", "nt"), "none"),
    **dict.fromkeys(("anti-clockwise", "counterclockwise", "counter-clockwise"), "anticlockwise"),
}
_A_ROUND = Message("a_round_number", "A round's number")
_A_MULTIPLIER = Message("a_multiplier", "A multiplier")

Kind = Literal[
    "text", "flag", "choice", "schedule", "trumps", "round_trumps", "multipliers", "rounds",
    "scoring", "streak",
]  # fmt: skip

_OTHER_ANSWERS: dict[Kind, list[Message | str]] = {
    "text": [Message("takes_text", "any text")],
    "flag": ["true", "false"],
    "schedule": [Message("takes_sizes", "a list of hand sizes")],
    "trumps": [Message("takes_trumps", "a list of them to take in turn")],
    "round_trumps": [
        Message(
            "takes_round_trumps",
            "a table by round number such as {example}",
            example='{ 9 = "none" }',
        )
    ],
    "multipliers": [
        Message("takes_factors", "factors by round number, such as {example}", example="{ 19 = 2 }")
    ],
    "rounds": [Message("takes_rounds", "a list of round numbers")],
    "streak": [
        Message(
            "takes_streak",
            "{keys}: so many bids made in a row, or missed, bring those points. "
            "A length of 0 is off, and rounds of fewer cards are left out",
            keys="length, made, missed, from_cards",
        )
    ],
    "scoring": [
        Message("takes_scoring_name", "a scoring's name"),
        Message("takes_cases", "a table of cases"),
    ],
}


@dataclass(frozen=True)
class Option:
    key: str
    group: Message
    question: Message
    kind: Kind = "choice"
    words: Mapping[str, Message] = field(default_factory=dict)
    """Each word that is an answer, and what it means."""
    numbers: tuple[int, int] | None = None
    """The lowest and highest number that is an answer, if any is."""
    step: int = 1
    """Between those that a menu offers."""

    def read(self, value: object) -> object:
        """The one spelling of an answer, or an error that says what would do."""
        match self.kind:
            case "text":
                return fields.text(value, self.key)
            case "flag":
                return fields.flag(value, self.key)
            case "scoring":
                return Scoring.read(value)
            case "schedule" if isinstance(value, list | tuple):
                sizes = self._some(value)
                return tuple(fields.whole(size, A_HAND_SIZE, 1, MOST_CARDS) for size in sizes)
            case "trumps" if isinstance(value, list | tuple):
                trumps = tuple(self._trump(each, TRUMPS) for each in self._some(value))
                return trumps if len(trumps) > 1 else trumps[0]
            case "trumps":
                return self._trump(value, self.words)
            case "round_trumps":
                rounds = fields.numbered(value, self.key, 1, MOST_ROUNDS)
                return tuple((number, self._trump(each, TRUMPS)) for number, each in rounds)
            case "multipliers":
                factors = (
                    (at, fields.whole(fields.numeral(each), _A_MULTIPLIER, 1, LARGEST_MULTIPLIER))
                    for at, each in fields.numbered(value, self.key, 1, MOST_ROUNDS)
                )
                return tuple((number, factor) for number, factor in factors if factor > 1)
            case "rounds":
                typed = map(fields.numeral, fields.items(value, self.key, most=MOST_ROUNDS))
                return tuple(sorted({fields.whole(at, _A_ROUND, 1, MOST_ROUNDS) for at in typed}))
            case "streak":
                return Streak.read(value)
            case _:
                return self._choice(value, self.words)

    @property
    def answers(self) -> Message:
        """What the key takes, for a person who is typing it."""
        answers: list[Message | str] = [f'"{word}"' for word in self.words]
        if self.numbers:
            low, high = self.numbers
            answers.append(
                Message("takes_number", "a number from {low} to {high}", low=low, high=high)
            )
        return listed([*answers, *_OTHER_ANSWERS.get(self.kind, ())], "or")

    def _some(self, values: object) -> list[object]:
        if not values:
            raise OhHellError(Message("empty_list", "{key} cannot be an empty list.", key=self.key))
        return fields.items(values, self.key, most=MOST_ROUNDS)

    def _trump(self, value: object, words: Mapping[str, Message]) -> object:
        suit = find_suit(value)
        return SUIT_NAMES[suit] if suit else self._choice(value, words)

    def _choice(self, value: object, words: Mapping[str, Message]) -> object:
        answer = fields.numeral(value)
        if isinstance(answer, str):
            answer = fields.slug(answer.replace("'", "")).replace("-and-", "-")
            answer = _SYNONYMS.get(answer, answer)
        if isinstance(answer, str) and answer in words:
            return answer
        if self.numbers and not isinstance(answer, str):
            return fields.whole(answer, self.key, *self.numbers)
        if isinstance(answer, str) and not self.numbers:
            remedy = suggestion(answer, words)
        else:
            remedy = Message("option_takes", "It takes {answers}.", answers=self.answers)
        raise OhHellError(fields.not_a_choice(value, self.key, remedy))


ROUNDS = Message("rules_of_rounds", "Rounds")
TRUMP = Message("rules_of_trump", "Trump")
BIDDING = Message("rules_of_bidding", "Bidding")
PLAY = Message("rules_of_play", "Play")
CARDS = Message("rules_of_the_cards", "The cards")
SCORING = Message("rules_of_scoring", "Scoring")
THE_GAME = Message("rules_of_the_game", "The game")

_PER_PLAYER = {"per-player": Message("choice_per_player", "Once for each player")}
_SCHEDULES = {
    "up-down": Message("choice_up_down", "Up and back down"),
    "down-up": Message("choice_down_up", "Down and back up"),
    "up": Message("choice_up", "Up only"),
    "down": Message("choice_down", "Down only"),
}
NO_CARD_LEFT = {
    "cut": Message("choice_cut", "A suit is cut at random"),
    "none": TRUMPS["none"],
    "dealers-card": Message("choice_dealers_card", "The dealer's last card, shown to all"),
}
_BIDDING = {
    "left-of-dealer": Message("choice_bid_after_dealer", "In turn, with the dealer last"),
    "dealer": Message("choice_bid_from_dealer", "In turn, from the dealer"),
    "at-once": Message("choice_bid_at_once", "All at once, in secret"),
}
_LEADERS = {
    "left-of-dealer": Message("choice_next_leads", "The player after the dealer"),
    "dealer": Message("choice_dealer_leads", "The dealer"),
    "highest-bidder": Message("choice_highest_leads", "The highest bidder"),
}
_DIRECTIONS = {
    "clockwise": Message("choice_clockwise", "To the left, clockwise"),
    "anticlockwise": Message("choice_anticlockwise", "To the right, anticlockwise"),
}
_TWINS = {
    "first": Message("choice_first_twin", "The first ranks higher"),
    "last": Message("choice_last_twin", "The last ranks higher"),
    "cancel": Message("choice_twins_cancel", "They cancel each other"),
}
_TIES = {
    "shared": Message("choice_shared", "They share the win"),
    "most-made": Message("choice_most_made", "Whoever made the most bids wins"),
    "play-off": Message("choice_play_off", "Extra one-card rounds, ten at most"),
}

# fmt: off
OPTIONS = {option.key: option for option in (
    Option("schedule", ROUNDS, Message("ask_schedule", "How do the hand sizes run?"),
           "schedule", _SCHEDULES),
    Option("top", ROUNDS, Message("ask_top", "How many cards are in the biggest hand?"),
           words={"most": Message("choice_most", "As many as the deck allows")},
           numbers=(1, MOST_CARDS)),
    Option("top_rounds", ROUNDS,
           Message("ask_top_rounds", "How many times in a row is the biggest hand played?"),
           words=_PER_PLAYER, numbers=(1, 10)),
    Option("one_card_rounds", ROUNDS,
           Message("ask_one_card_rounds", "How many times in a row is the one-card hand played?"),
           words=_PER_PLAYER, numbers=(1, 10)),
    Option("step", ROUNDS,
           Message("ask_step", "By how many cards does the hand change each round?"),
           numbers=(1, 5)),
    Option("target", ROUNDS, Message("ask_target", "Do you play on until someone reaches a score?"),
           words={"none": Message("choice_no_target", "No, play each round once")},
           numbers=(1, 100_000)),
    Option("max_rounds", ROUNDS,
           Message("ask_max_rounds", "With a score to reach, how many rounds at most?"),
           numbers=(1, MOST_ROUNDS)),

    Option("trump", TRUMP, Message("ask_trump", "What is trump?"), "trumps", TRUMPS),
    Option("top_trump", TRUMP, Message("ask_top_trump", "What is trump with the biggest hand?"),
           "trumps", {"same": Message("choice_same_trump", "As in the other rounds"), **TRUMPS}),
    Option("round_trumps", TRUMP,
           Message("ask_round_trumps", "Does any one round have a trump of its own?"),
           "round_trumps"),
    Option("no_card_left", TRUMP,
           Message("ask_no_card_left", "What if no card is left to turn up?"), words=NO_CARD_LEFT),

    Option("bidding", BIDDING, Message("ask_bidding", "How are the bids made?"), words=_BIDDING),
    Option("hook", BIDDING,
           Message("ask_hook", "The hook: the last bid may not make the bids add up to the tricks"),
           "flag"),
    Option("hook_from", BIDDING,
           Message("ask_hook_from", "From how many cards up does the hook apply?"),
           numbers=(1, MOST_CARDS)),
    Option("blind_rounds", BIDDING,
           Message("ask_blind_rounds", "In which rounds do you bid before you see your cards?"),
           "rounds"),

    Option("direction", PLAY, Message("ask_direction", "Which way does play go?"),
           words=_DIRECTIONS),
    Option("first_lead", PLAY, Message("ask_first_lead", "Who leads to the first trick?"),
           words=_LEADERS),
    Option("break_trump", PLAY,
           Message("ask_break_trump", "Trump may not be led until someone has played one"), "flag"),
    Option("must_trump", PLAY,
           Message("ask_must_trump", "If you cannot follow suit, you must play a trump"), "flag"),
    Option("must_beat", PLAY,
           Message("ask_must_beat", "You must beat the cards in the trick if you can"), "flag"),
    Option("forehead", PLAY,
           Message("ask_forehead", "In one-card rounds you see every card but your own"), "flag"),

    Option("decks", CARDS, Message("ask_decks", "How many decks are shuffled together?"),
           numbers=(1, 2)),
    Option("twins", CARDS,
           Message("ask_twins", "With two decks, what if equal cards meet in a trick?"),
           words=_TWINS),
    Option("high_jokers", CARDS,
           Message("ask_high_jokers", "How many high jokers, which beat everything?"),
           numbers=(0, MOST_JOKERS)),
    Option("low_jokers", CARDS,
           Message("ask_low_jokers", "How many low jokers, which lose to everything?"),
           numbers=(0, MOST_JOKERS)),
    Option("deck_size", CARDS,
           Message("ask_deck_size", "How many cards are in each deck, jokers aside?"),
           numbers=(24, 52), step=4),
    Option("deck", CARDS, Message("ask_deck", "How many cards per player stay in the deck?"),
           words={"full": Message("choice_full_deck", "The full deck")}, numbers=(2, MOST_CARDS)),

    Option("scoring", SCORING, Message("ask_scoring", "How is a round scored?"), "scoring"),
    Option("multipliers", SCORING,
           Message("ask_multipliers", "Does any round count double, or more?"), "multipliers"),
    Option("streak", SCORING,
           Message("ask_streak", "Are there points for a run of made or missed bids?"), "streak"),
    Option("ties", SCORING, Message("ask_ties", "What if the leaders end level?"), words=_TIES),

    Option("game_name", THE_GAME, Message("ask_game_name", "What do you call the game?"), "text"),
    Option("min_players", THE_GAME, Message("ask_min_players", "How few can play?"),
           numbers=(2, MOST_PLAYERS)),
    Option("max_players", THE_GAME,
           Message("ask_most_players",
                   "How many can play? A dealt game seats 10, or 12 with two decks."),
           numbers=(2, MOST_PLAYERS)),
)}
# fmt: on
