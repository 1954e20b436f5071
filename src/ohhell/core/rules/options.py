"""Every key of a rules file: the question that it answers, and the answers that it takes.

The file reader, the set-up page and the comments in a written file all come from this list.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ohhell.core import fields
from ohhell.core.cards import SUIT_NAMES, parse_suit
from ohhell.core.errors import InvalidCard, OhHellError
from ohhell.core.rules.scoring import Scoring
from ohhell.text.words import listing, quoted, suggestion

MOST_CARDS = 26
MOST_ROUNDS = 200
MOST_DEALT_PLAYERS = 10
MOST_PLAYERS = 20

TRUMPS = {
    "turned": "The next card is turned up",
    **{name: name.capitalize() for name in reversed(SUIT_NAMES.values())},
    "none": "No trump",
    "named": "The highest bidder names it",
}
_SYNONYMS = {"once": 1, "twice": 2, "no-trump": "none", "no-trumps": "none", "nt": "none"}

Kind = Literal["text", "flag", "choice", "schedule", "trumps", "round_trumps", "scoring"]


@dataclass(frozen=True)
class Option:
    key: str
    group: str
    question: str
    kind: Kind = "choice"
    words: Mapping[str, str] = field(default_factory=dict)
    """Each word that is an answer, and what it means."""
    numbers: tuple[int, int] | None = None
    """The lowest and highest number that is an answer, if any is."""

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
                return tuple(fields.whole(size, "A hand size", 1, MOST_CARDS) for size in sizes)
            case "trumps" if isinstance(value, list | tuple):
                trumps = tuple(self._trump(each, TRUMPS) for each in self._some(value))
                return trumps if len(trumps) > 1 else trumps[0]
            case "trumps":
                return self._trump(value, self.words)
            case "round_trumps":
                rounds = fields.numbered(value, self.key, 1, MOST_ROUNDS)
                return tuple((number, self._trump(each, TRUMPS)) for number, each in rounds)
            case _:
                return self._choice(value, self.words)

    @property
    def answers(self) -> str:
        """What the key takes, for a person who is typing it."""
        answers = [f'"{word}"' for word in self.words]
        if self.numbers:
            answers.append("a number from {} to {}".format(*self.numbers))
        answers += {
            "text": ["any text"],
            "flag": ["true", "false"],
            "schedule": ["a list of hand sizes"],
            "trumps": ["a list of them to take in turn"],
            "round_trumps": ['a table by round number such as { 9 = "none" }'],
            "scoring": ["a scoring's name", "a table of cases"],
        }.get(self.kind, [])
        return listing(answers, "or")

    def _some(self, values: object) -> list[object]:
        if not values:
            raise OhHellError(f"{self.key} cannot be an empty list.")
        return fields.items(values, self.key, most=MOST_ROUNDS)

    def _trump(self, value: object, words: Mapping[str, str]) -> object:
        try:
            return SUIT_NAMES[parse_suit(value)]
        except InvalidCard:
            return self._choice(value, words)

    def _choice(self, value: object, words: Mapping[str, str]) -> object:
        answer = fields.numeral(value)
        if isinstance(answer, str):
            answer = fields.slug(answer.replace("'", "")).replace("-and-", "-")
            answer = _SYNONYMS.get(answer, answer)
        if isinstance(answer, str) and answer in words:
            return answer
        if self.numbers and not isinstance(answer, str):
            return fields.whole(answer, self.key, *self.numbers)
        typo = isinstance(answer, str) and not self.numbers
        remedy = suggestion(str(answer), words) if typo else f"It takes {self.answers}."
        raise OhHellError(f"{self.key} cannot be {quoted(value)}. {remedy}")


_PER_PLAYER = {"per-player": "Once for each player"}
_SCHEDULES = {
    "up-down": "Up and back down",
    "down-up": "Down and back up",
    "up": "Up only",
    "down": "Down only",
}
_NO_CARD_LEFT = {
    "cut": "A suit is cut at random",
    "none": "No trump",
    "dealers-card": "The dealer's last card, shown to all",
}
_BIDDING = {
    "left-of-dealer": "In turn, from the dealer's left",
    "dealer": "In turn, from the dealer",
    "at-once": "All at once, in secret",
}
_LEADERS = {
    "left-of-dealer": "The player on the dealer's left",
    "dealer": "The dealer",
    "highest-bidder": "The highest bidder",
}
_TIES = {
    "shared": "They share the win",
    "most-made": "Whoever made the most bids wins",
    "play-off": "Extra one-card rounds, ten at most",
}

# fmt: off
OPTIONS = {option.key: option for option in (
    Option("schedule", "Rounds", "How do the hand sizes run?", "schedule", _SCHEDULES),
    Option("top", "Rounds", "How many cards are in the biggest hand?",
           words={"most": "As many as the deck allows"}, numbers=(1, MOST_CARDS)),
    Option("top_rounds", "Rounds", "How many times in a row is the biggest hand played?",
           words=_PER_PLAYER, numbers=(1, 10)),
    Option("one_card_rounds", "Rounds", "How many times in a row is the one-card hand played?",
           words=_PER_PLAYER, numbers=(1, 10)),
    Option("step", "Rounds", "By how many cards does the hand change each round?", numbers=(1, 5)),
    Option("target", "Rounds", "Do you play on until someone reaches a score?",
           words={"none": "No, play each round once"}, numbers=(1, 100_000)),
    Option("max_rounds", "Rounds", "With a score to reach, how many rounds at most?",
           numbers=(1, MOST_ROUNDS)),
    Option("trump", "Trump", "What is trump?", "trumps", TRUMPS),
    Option("top_trump", "Trump", "What is trump with the biggest hand?", "trumps",
           {"same": "As in the other rounds", **TRUMPS}),
    Option("round_trumps", "Trump", "Does any one round have a trump of its own?", "round_trumps"),
    Option("no_card_left", "Trump", "What if no card is left to turn up?", words=_NO_CARD_LEFT),
    Option("bidding", "Bidding", "How are the bids made?", words=_BIDDING),
    Option("hook", "Bidding", "The hook: the last bid may not make the bids add up to the tricks",
           "flag"),
    Option("hook_from", "Bidding", "From how many cards up does the hook apply?",
           numbers=(1, MOST_CARDS)),
    Option("first_lead", "Play", "Who leads to the first trick?", words=_LEADERS),
    Option("break_trump", "Play", "Trump may not be led until someone has played one", "flag"),
    Option("must_trump", "Play", "If you cannot follow suit, you must play a trump", "flag"),
    Option("must_beat", "Play", "You must beat the cards in the trick if you can", "flag"),
    Option("forehead", "Play", "In one-card rounds you see every card but your own", "flag"),
    Option("deck", "Play", "How many cards per player stay in the deck?",
           words={"full": "The full deck"}, numbers=(2, MOST_CARDS)),
    Option("scoring", "Scoring", "How is a round scored?", "scoring"),
    Option("ties", "Scoring", "What if the leaders end level?", words=_TIES),
    Option("game_name", "The game", "What do you call the game?", "text"),
    Option("min_players", "The game", "How few can play?", numbers=(2, MOST_PLAYERS)),
    Option("max_players", "The game", "How many can play? Only the score pad seats more than 10.",
           numbers=(2, MOST_PLAYERS)),
)}
# fmt: on
