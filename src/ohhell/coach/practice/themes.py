"""The kinds of error. A person's habits and the themes of puzzles go by the same names."""

from dataclasses import dataclass
from typing import Literal, cast

from ohhell.bots.counting import Count
from ohhell.core import fields
from ohhell.core.cards import RANKS, Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move, Phase
from ohhell.text.message import Message

ThemeName = Literal[
    "bids-too-high",
    "bids-too-low",
    "wrong-trump",
    "wrong-lead",
    "takes-a-trick",
    "lets-a-trick-go",
    "keeps-a-danger",
    "wastes-a-winner",
    "wrong-card",
]

CLEARLY_LIKELIER = 0.2
"""The gap between two cards' chances of this trick at which the choice is about this trick."""
COULD_WIN = 0.25
"""The least chance of a later trick that makes a card below the jack a winner, or a danger."""


@dataclass(frozen=True)
class Theme:
    name: ThemeName
    phase: Phase
    title: Message
    tip: Message


_EACH = (
    Theme(
        "bids-too-high",
        "bidding",
        Message("theme_bids_too_high", "Bidding too high"),
        Message(
            "tip_bids_too_high",
            "Count only the cards that should win. A high card can be beaten, or trumped.",
        ),
    ),
    Theme(
        "bids-too-low",
        "bidding",
        Message("theme_bids_too_low", "Bidding too low"),
        Message("tip_bids_too_low", "Count the cards that will win even if you try to lose them."),
    ),
    Theme(
        "wrong-trump",
        "naming",
        Message("theme_wrong_trump", "Naming the wrong trump"),
        Message("tip_wrong_trump", "Name the suit that gives you just the tricks that you bid."),
    ),
    Theme(
        "wrong-lead",
        "playing",
        Message("theme_wrong_lead", "Leading the wrong card"),
        Message(
            "tip_wrong_lead",
            "Before you lead, decide whether you want this trick, and which cards you need later.",
        ),
    ),
    Theme(
        "takes-a-trick",
        "playing",
        Message("theme_takes_a_trick", "Taking a trick that you should duck"),
        Message(
            "tip_takes_a_trick",
            "Before you go for a trick, count the tricks that your other cards will take.",
        ),
    ),
    Theme(
        "lets-a-trick-go",
        "playing",
        Message("theme_lets_a_trick_go", "Letting a trick get away"),
        Message(
            "tip_lets_a_trick_go",
            "When you need a trick, ask whether a better chance will really come.",
        ),
    ),
    Theme(
        "keeps-a-danger",
        "playing",
        Message("theme_keeps_a_danger", "Holding on to a danger"),
        Message(
            "tip_keeps_a_danger",
            "If a card could win a trick that you do not want, get rid of it while you can.",
        ),
    ),
    Theme(
        "wastes-a-winner",
        "playing",
        Message("theme_wastes_a_winner", "Wasting a winner"),
        Message(
            "tip_wastes_a_winner",
            "While you need tricks, save a strong card if a weaker one does the job.",
        ),
    ),
    Theme(
        "wrong-card",
        "playing",
        Message("theme_wrong_card", "Keeping the wrong cards"),
        Message(
            "tip_wrong_card",
            "Look at what you will have left. A low card, or an empty suit, can save you later.",
        ),
    ),
)
THEMES: dict[ThemeName, Theme] = {theme.name: theme for theme in _EACH}


def theme_called(name: object) -> Theme:
    return THEMES[cast("ThemeName", fields.one_of(name, Message("a_theme", "A theme"), THEMES))]


def theme_of(position: Position, move: Move, better: Move) -> Theme:
    """What kind of error it is to make `move` in place of `better`."""
    if position.phase == "bidding":
        return THEMES["bids-too-high" if int(move) > int(better) else "bids-too-low"]
    if position.phase == "naming":
        return THEMES["wrong-trump"]
    if not position.trick.plays:
        return THEMES["wrong-lead"]
    return THEMES[_in_following(position, Card(move), Card(better))]


def _in_following(position: Position, card: Card, better: Card) -> ThemeName:
    count = Count(position, position.trump)
    needs_tricks = (position.bids[position.seat] or 0) > position.taken[position.seat]
    likelier = count.wins_now(card) - count.wins_now(better)
    if likelier >= CLEARLY_LIKELIER:
        return "takes-a-trick"
    if likelier <= -CLEARLY_LIKELIER and needs_tricks:
        return "lets-a-trick-go"
    later = dict(zip(position.hand, count.prospects(position.hand), strict=True))
    in_one_suit = card.suit == better.suit
    stronger = max(card, better, key=lambda each: each.rank if in_one_suit else later[each].can)
    could_win = later[stronger].can >= COULD_WIN or stronger.rank >= RANKS.index("J")
    if stronger == better and (could_win or in_one_suit):
        return "keeps-a-danger"
    return "wastes-a-winner" if stronger == card and could_win and needs_tricks else "wrong-card"
