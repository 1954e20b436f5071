"""The guided first game: one idea at a time, each learned by playing a card."""

from typing import NamedTuple

from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.rules import Rules


class Lesson(NamedTuple):
    """The learner is in seat 0."""

    title: str
    hands: tuple[str, str, str]
    turned: str | None
    dealer: int
    opening: tuple[Move, ...]
    """The moves that are made before the learner's first."""
    steps: tuple[str, ...]
    """What to say before each of the learner's moves."""
    well_done: str
    try_again: str = ""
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


LESSONS = (
    Lesson(
        "Tricks",
        ("KH 3H", "5H 4D", "9H 7D"),
        None,
        0,
        (0, 0, 1, "5H", "9H"),
        (
            "Everyone plays one card. That is a trick, and the highest card takes it. "
            "Tap a card that beats the 9, then tap it again.",
        ),
        "You took the trick! Aces are highest, then kings, queens and jacks.",
        "The 9 was higher than your 3. Try the king.",
        about_bids=False,
    ),
    Lesson(
        "Following suit",
        ("AS TC AD", "7C 4D 2S", "8C 7D 3S"),
        None,
        0,
        (0, 0, 1, "7C", "8C"),
        (
            "The first card was a club. If you have a club, you must play one. "
            "That is called following suit. Tap an ace to see!",
        ),
        "You followed suit, and your club was the highest. Whoever takes a trick starts the next.",
        about_bids=False,
    ),
    Lesson(
        "Trumps",
        ("2S KD", "AH 4D", "9H 7D"),
        "8S",
        0,
        (0, 0, 1, "AH", "9H"),
        (
            "A spade was turned up, so spades are trumps: they beat every other suit. "
            "You have no hearts, so you may play anything. Can you beat the ace?",
        ),
        "Even the smallest trump beats an ace!",
        "A diamond cannot take a trick of hearts. Try your gold card, the trump.",
        about_bids=False,
    ),
    Lesson(
        "Bidding",
        ("AS 2D", "KD 9D", "QD 5D"),
        "8S",
        2,
        (),
        (
            "Before playing, you say how many tricks you will take. That is your bid. "
            "Your ace of trumps will win and your 2 will lose. So, how many?",
            "Now take just as many as you said. You go first.",
            "Play your last card.",
        ),
        "You made your bid! That is the whole aim of the game.",
        "You took one trick, so 1 was the bid to make.",
    ),
    Lesson(
        "Losing on purpose",
        ("QH 3H", "KH 8H", "6H 5H"),
        "8S",
        0,
        (1, 0, 0, "KH", "6H"),
        (
            "This time you bid 0, so you want no tricks at all. "
            "Which card should you get rid of, while the king is on top?",
            "Play your last card.",
        ),
        "Clever! Your queen hid under the king, and 0 is a bid like any other.",
        "Oh no, your queen took a trick. Hide her under the king next time.",
    ),
    Lesson(
        "The hook",
        ("AS KS 4D", "9H 8D 7C", "6H 5D 3C"),
        "8S",
        0,
        (1, 1),
        (
            "You dealt, so you bid last. The bids may not add up to the tricks, so someone always "
            "misses. That is the hook. Your two trumps are sure to win. What do you bid?",
            "Take two tricks with your trumps, and lose one with the 4.",
            "Keep going.",
            "Play your last card.",
        ),
        "You made it, and the hook caught someone else.",
        "Your ace and king of trumps take two tricks, and your 4 takes none. Bid 2.",
    ),
    Lesson(
        "The score",
        ("AH AC 3D 2S", "KC 9D 6S 5C", "QD 8S 7C 4H"),
        "9H",
        2,
        (),
        (
            "Each trick scores 1 point, and making your bid scores 10 more. "
            "Hearts are trumps now. Count the cards that should win, and bid.",
            "You go first. Aces are good for taking tricks.",
            "The line under the table says what you still need.",
            "Keep going.",
            "Play your last card.",
        ),
        "That is the game! It has many rounds like this one, and the highest total wins.",
        "So close! Your two aces should each take a trick. Try a bid of 2.",
    ),
)
