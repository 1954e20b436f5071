"""The coach as `import ohhell` offers it, with every message put into English."""

from collections.abc import Mapping, Sequence
from os import PathLike
from types import MappingProxyType
from typing import Any, NamedTuple

from ohhell.coach.advice import AdvisedMoveView, advice_on
from ohhell.coach.question import position_from
from ohhell.coach.review import review_of
from ohhell.core import fields, notebook
from ohhell.core.cards import SUIT_SIGNS, Card
from ohhell.core.errors import InvalidPosition, InvalidRecord
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.formats.rules import as_rules
from ohhell.odds.words import percent
from ohhell.text.message import Message

Numbers = Sequence[int] | str


class _AdvisedMove(NamedTuple):
    move: Move
    points: float
    """Your expected points for this round."""
    error: float
    """Of `points`, at 95%."""
    make: float
    """The chance of making your bid."""
    tricks: tuple[float, ...]
    """The chance of ending on each number of tricks."""
    win: float | None
    """Late in a game whose scores are known, your share of winning it."""
    rank: int
    """From 1. Moves that are equal within the error share a rank."""
    reason: str
    """A sentence or two that name the cause."""


class AdvisedMove(_AdvisedMove):
    """One legal move, and what the coach makes of it.

    It unpacks as its first eight members, so `detail` and `cards` are had by name alone.
    """

    detail: str = ""
    """The rest of the reason."""
    cards: Mapping[Card, float] = MappingProxyType({})
    """For each card in hand, the chance that it takes a trick after this move.

    For equal cards, it is the tricks expected from all the copies.
    """


class Advice(NamedTuple):
    """What `advise` answers."""

    moves: tuple[AdvisedMove, ...]
    """Best first, by your own points."""
    notes: tuple[str, ...]
    """Where winning the game, or harming the others, calls for another move."""

    def to_dict(self) -> dict[str, Any]:
        moves = [
            {**each._asdict(), "detail": each.detail, "cards": dict(each.cards)}
            for each in self.moves
        ]
        return {"moves": moves, "notes": list(self.notes)}

    def _repr_html_(self) -> str:
        hand = list(self.moves[0].cards)
        headings = (
            Message("notebook_move", "Move"),
            Message("advice_points", "Points"),
            Message("advice_make", "Make"),
            *(notebook.card(card.face) for card in hand),
            Message("advice_why", "Why"),
        )
        rows = (
            (
                _face(each.move),
                f"{each.points:z.1f}",
                *map(percent, (each.make, *(each.cards[card] for card in hand))),
                each.reason,
            )
            for each in self.moves
        )
        return notebook.table(" ".join(self.notes), headings, rows)


def _face(move: Move) -> object:
    if isinstance(move, int):
        return move
    return notebook.card(SUIT_SIGNS.get(move) or Card(move).face)


def advise(
    position: Position | str | Sequence[str],
    seed: int = 0,
    names: Sequence[str] = (),
    *,
    players: int | None = None,
    turned: str | None = None,
    trump: str | None = None,
    bids: Numbers | None = None,
    seat: int | None = None,
    played: str | Sequence[str] | None = None,
    scores: Numbers | None = None,
    to_come: Numbers | None = None,
    rules: Rules | Mapping[str, Any] | str | PathLike[str] | None = None,
    round: int | None = None,
    runs: Numbers | None = None,
) -> Advice:
    """Advice from what one seat can see: a `Position`, or a hand such as `"AS KH"`.

    With a hand, the other arguments are the options of `ohhell advise`: seats, `bids` and `scores`
    count from 0 in bidding order, and `played` has this round's cards in order. `names`, by seat,
    are used in the reasons.
    """
    if isinstance(position, Position):
        facts = (players, turned, trump, bids, seat, played, scores, to_come, rules, round, runs)
        if any(each is not None for each in facts):
            raise InvalidPosition(
                Message(
                    "facts_with_position",
                    "A Position says it all, so give only a seed and names with it.",
                )
            )
    elif players is None:
        raise InvalidPosition(
            Message("hand_without_players", 'Say how many play, as in advise("AS KH", players=4).')
        )
    else:
        position = position_from(
            position,
            rules=as_rules(rules),
            players=players,
            trump=trump,
            turned=turned,
            bids=_numbers(bids, "bids") or (),
            seat=seat,
            played=played or (),
            scores=_numbers(scores, "scores"),
            to_come=_numbers(to_come, "to_come"),
            round=round,
            runs=_numbers(runs, "runs"),
        )
    advice = advice_on(position, names, seed)
    return Advice(tuple(map(_advised, advice.moves)), tuple(map(str, advice.notes)))


def _numbers(given: Numbers | None, what: str) -> Sequence[int] | None:
    with fields.reported_as(InvalidPosition):
        return fields.numbers(given, what) if isinstance(given, str) else given


def _advised(view: AdvisedMoveView) -> AdvisedMove:
    worded = _worded(view)
    advised = AdvisedMove(*(worded[name] for name in AdvisedMove._fields))
    advised.detail = worded["detail"]
    advised.cards = {Card(card): chance for card, chance in view.cards.items()}
    return advised


def review(record: Record, seed: int = 0) -> dict[str, Any]:
    """Errors and luck in a finished game that the program dealt, as `ohhell review` gives them."""
    if not isinstance(record, Record):
        raise InvalidRecord(
            Message("review_needs_record", "Give a Record, such as Record.load(path) reads.")
        )
    found = review_of(record, seed)
    return {
        **found,
        "decisions": [_worded(each) for each in found["decisions"]],
        "stand_in_moves": [_worded(each) for each in found["stand_in_moves"]],
    }


def _worded(result: object) -> dict[str, Any]:
    """Not by way of JSON, so that a card is still a `Card`."""
    pairs = vars(result).items()
    return {key: str(value) if isinstance(value, Message) else value for key, value in pairs}
