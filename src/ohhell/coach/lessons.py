"""The guided first game: one idea at a time, each learned by playing a card."""

from typing import NamedTuple

from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.rules import Rules
from ohhell.text.message import Message, sentences


class Lesson(NamedTuple):
    """The learner is in seat 0."""

    title: Message
    hands: tuple[str, str, str]
    turned: str | None
    dealer: int
    opening: tuple[Move, ...]
    """The moves that are made before the learner's first."""
    steps: tuple[Message, ...]
    """What to say before each of the learner's moves."""
    well_done: Message
    try_again: Message | None = None
    """For a wrong card, or a wrong bid if there is one to make. None where none can be wrong."""
    bid: int | None = None
    """The one that the lesson expects, and that its later steps speak of."""
    about_bids: bool = True
    """If so the aim is to make the bid, and otherwise to take the trick."""

    def round(self) -> Round:
        trump = self.turned and self.turned[1]
        round_ = Round.dealt(
            Rules(), self.hands, dealer=self.dealer, turned=self.turned, trump=trump
        )
        for move in self.opening:
            round_ = round_.move(move)
        return round_

    def passed(self, round_: Round) -> bool:
        return round_.taken[0] == (round_.bids[0] if self.about_bids else 1)

    def words(self, round_: Round, moves: int) -> Message:
        """What to say of the round as it stands, after this many of the learner's moves."""
        bid, taken = round_.bids[0], round_.taken[0]
        is_as_taught = self.bid is None or bid in (None, self.bid)
        if moves < len(self.steps):
            if self.about_bids and round_.busted(0):
                return Message("lesson_bust", "You cannot make your bid now. Play on to the end.")
            if is_as_taught:
                return self.steps[moves]
            return Message(
                "lesson_own_bid", "You bid {bid}. Let's see if that comes true.", bid=bid
            )
        if self.passed(round_) or not self.try_again:
            return self.well_done
        if self.bid is None:
            return self.try_again
        result = Message("lesson_missed", "You bid {bid} and took {taken}.", bid=bid, taken=taken)
        return sentences(result, _ANOTHER_ORDER if is_as_taught else self.try_again)


_ANOTHER_ORDER = Message(
    "lesson_another_order", "That was a good bid. Try your cards in another order."
)
_KEEP_GOING = Message("lesson_keep_going", "Keep going.")
_LAST_CARD = Message("lesson_last_card", "Play your last card.")

LESSONS = (
    Lesson(
        title=Message("lesson_tricks", "Tricks"),
        hands=("KH 3H", "5H 4D", "9H 7D"),
        turned=None,
        dealer=0,
        opening=(0, 0, 1, "5H", "9H"),
        steps=(
            Message(
                "lesson_tricks_1",
                "Everyone plays one card. That is a trick, and the highest card takes it. "
                "Tap a card that beats the 9.",
            ),
        ),
        well_done=Message(
            "lesson_tricks_passed",
            "You took the trick! Aces are highest, then kings, queens and jacks.",
        ),
        try_again=Message(
            "lesson_tricks_failed", "The 9 was higher than your 3. Try again, with the king."
        ),
        about_bids=False,
    ),
    Lesson(
        title=Message("lesson_following", "Following suit"),
        hands=("AS TC AD", "7C 4D 2S", "8C 7D 3S"),
        turned=None,
        dealer=0,
        opening=(0, 0, 1, "7C", "8C"),
        steps=(
            Message(
                "lesson_following_1",
                "The first card was a club. If you have a club, you must play one. "
                "That is called following suit. Tap an ace to see!",
            ),
        ),
        well_done=Message(
            "lesson_following_passed",
            "You followed suit, and your club was the highest. "
            "Whoever takes a trick starts the next.",
        ),
        about_bids=False,
    ),
    Lesson(
        title=Message("lesson_trumps", "Trumps"),
        hands=("2S KD", "AH 4D", "9H 7D"),
        turned="8S",
        dealer=0,
        opening=(0, 0, 1, "AH", "9H"),
        steps=(
            Message(
                "lesson_trumps_1",
                "This spade was turned up, so spades are trumps: they beat every other suit. "
                "You have no hearts, so you may play anything. Can you beat the ace?",
            ),
        ),
        well_done=Message("lesson_trumps_passed", "Even the smallest trump beats an ace!"),
        try_again=Message(
            "lesson_trumps_failed",
            "A diamond cannot take a trick of hearts. Try again, with your gold card, the trump.",
        ),
        about_bids=False,
    ),
    Lesson(
        title=Message("lesson_bidding", "Bidding"),
        hands=("AS 2D", "KD 9D", "QD 5D"),
        turned="8S",
        dealer=2,
        opening=(),
        steps=(
            Message(
                "lesson_bidding_1",
                "Before playing, you say how many tricks you will take. That is your bid. "
                "Your ace of trumps will win and your 2 will lose. So, how many?",
            ),
            Message("lesson_bidding_2", "Now take just as many as you said. You go first."),
            _LAST_CARD,
        ),
        well_done=Message(
            "lesson_bidding_passed", "You made your bid! That is the whole aim of the game."
        ),
        try_again=Message("lesson_bidding_failed", "Your ace takes one trick, so bid 1."),
        bid=1,
    ),
    Lesson(
        title=Message("lesson_losing", "Losing on purpose"),
        hands=("QH 3H", "KH 8H", "6H 5H"),
        turned="8S",
        dealer=0,
        opening=(1, 0, 0, "KH", "6H"),
        steps=(
            Message(
                "lesson_losing_1",
                "This time you bid 0, so you want no tricks at all. "
                "Which card should you get rid of, while the king is on top?",
            ),
            _LAST_CARD,
        ),
        well_done=Message(
            "lesson_losing_passed",
            "Clever! Your queen hid under the king, and 0 is a bid like any other.",
        ),
        try_again=Message(
            "lesson_losing_failed",
            "Oh no, your queen took a trick. Hide her under the king next time.",
        ),
    ),
    Lesson(
        title=Message("lesson_hook", "The hook"),
        hands=("AS KS 4D", "9H 8D 7C", "6H 5D 3C"),
        turned="8S",
        dealer=0,
        opening=(1, 1),
        steps=(
            Message(
                "lesson_hook_1",
                "You dealt, so you bid last. "
                "The bids must not add up to the tricks, so someone always misses. "
                "That is the hook. Your two trumps are sure to win. What do you bid?",
            ),
            Message("lesson_hook_2", "Take two tricks with your trumps, and lose one with the 4."),
            _KEEP_GOING,
            _LAST_CARD,
        ),
        well_done=Message("lesson_hook_passed", "You made it, and the hook caught someone else."),
        try_again=Message(
            "lesson_hook_failed",
            "Your ace and king of trumps are sure of two tricks, so bid 2.",
        ),
        bid=2,
    ),
    Lesson(
        title=Message("lesson_score", "The score"),
        hands=("AH AC 3D 2S", "KC 9D 6S 5C", "QD 8S 7C 4H"),
        turned="9H",
        dealer=2,
        opening=(),
        steps=(
            Message(
                "lesson_score_1",
                "Each trick scores 1 point, and making your bid scores 10 more. "
                "Hearts are trumps now. Count the cards that should win, and bid.",
            ),
            Message("lesson_score_2", "You go first. Aces are good for taking tricks."),
            Message("lesson_score_3", "The line under the table says what you still need."),
            _KEEP_GOING,
            _LAST_CARD,
        ),
        well_done=Message(
            "lesson_score_passed",
            "That is the game! It has many rounds like this one, and the highest total wins.",
        ),
        try_again=Message(
            "lesson_score_failed",
            "Your two aces should each take a trick, so try a bid of 2.",
        ),
        bid=2,
    ),
)
