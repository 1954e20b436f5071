"""A puzzle written down. It has the cards, since a seed finds another once the weights change."""

from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from ohhell.coach.practice.themes import Theme, theme_called
from ohhell.core import fields
from ohhell.core.cards import Card, parse_cards
from ohhell.core.errors import InvalidPosition
from ohhell.core.names import stored_names
from ohhell.core.play.deal import Deal
from ohhell.core.play.position import parse_trump
from ohhell.core.play.round import Round
from ohhell.core.rules.options import MOST_DEALT_PLAYERS
from ohhell.formats.rules import name_or_keys, read_rules
from ohhell.formats.shapes import RulesJson
from ohhell.text.message import Message

FORMAT = 1
_THE_PUZZLE = Message("the_puzzle", "The puzzle")


class Problem(NamedTuple):
    """A round that is stopped where its player to move has a puzzle."""

    round: Round
    names: list[str]
    """By seat."""
    theme: Theme


class SavedPuzzle(TypedDict):
    """All that it takes to set a puzzle again. Its lists go by seat, but for `moves`."""

    format: int
    theme: str
    rules: str | RulesJson
    names: list[str]
    dealer: int
    hands: list[list[str]]
    trump: str | None
    turned: str | None
    dealers_card: str | None
    moves: list[int | str]
    round: NotRequired[int]
    """Its number, where the rules make some rounds blind or multiply them."""


def written(problem: Problem) -> SavedPuzzle:
    round_, deal = problem.round, problem.round.deal
    saved = SavedPuzzle(
        format=FORMAT,
        theme=problem.theme.name,
        rules=name_or_keys(round_.rules),
        names=problem.names,
        dealer=round_.dealer,
        hands=[list(hand) for hand in deal.hands],
        trump=deal.trump,
        turned=deal.turned,
        dealers_card=deal.dealers_card,
        moves=[move for _, move in round_.steps()],
    )
    if round_.number:
        saved["round"] = round_.number
    return saved


def read(data: object) -> Problem:
    """It is dealt and played again, so one that no game could reach is refused."""
    with fields.reported_as(InvalidPosition):
        stated = fields.table(data, _THE_PUZZLE, ["format"])["format"]
        if fields.whole(stated, "format", 1) > FORMAT:
            raise InvalidPosition(
                Message(
                    "puzzle_from_later_release",
                    "That puzzle was saved by a later release of ohhell. Upgrade to try it.",
                )
            )
        keys = fields.table(
            data, _THE_PUZZLE, [key for key in SavedPuzzle.__annotations__ if key != "round"]
        )
        hands = tuple(
            map(parse_cards, fields.items(keys["hands"], "hands", most=MOST_DEALT_PLAYERS))
        )
        turned, dealers_card = (
            None if keys[key] is None else Card(keys[key]) for key in ("turned", "dealers_card")
        )
        deal = Deal(hands, parse_trump(keys["trump"]), turned, dealers_card)
        dealer = fields.whole(keys["dealer"], "dealer")
        number = fields.whole_or_none(keys.get("round"), "round", 1)
        round_ = Round.from_deal(read_rules(keys["rules"]), deal, dealer, number)
        for move in fields.items(keys["moves"], "moves"):
            round_ = round_.move(move)
        if len(round_.legal_moves) < 2:
            raise InvalidPosition(
                Message("puzzle_without_choice", "That puzzle leaves no move to choose.")
            )
        names = stored_names(fields.items(keys["names"], "names", len(hands)))
        return Problem(round_, list(names), theme_called(keys["theme"]))
