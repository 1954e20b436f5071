"""The coach as `import ohhell` offers it, with every message put into English."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ohhell.coach.advice import advice_on
from ohhell.coach.review import review_of
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.record import Record
from ohhell.text.message import Message


class AdvisedMove(NamedTuple):
    """One legal move, and what the coach makes of it."""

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


class Advice(NamedTuple):
    """What `advise` answers."""

    moves: tuple[AdvisedMove, ...]
    """Best first, by your own points."""
    notes: tuple[str, ...]
    """Where winning the game, or harming the others, calls for another move."""

    def to_dict(self) -> dict[str, Any]:
        return {"moves": [move._asdict() for move in self.moves], "notes": list(self.notes)}


def advise(position: Position, seed: int = 0, names: Sequence[str] = ()) -> Advice:
    """Advice from what this seat can see. `names`, by seat, are used in the reasons."""
    advice = advice_on(position, names, seed)
    moves = tuple(AdvisedMove(**_worded(each)) for each in advice.moves)
    return Advice(moves, tuple(map(str, advice.notes)))


def review(record: Record, seed: int = 0) -> dict[str, Any]:
    """Errors and luck in a finished game that the program dealt, as `ohhell review` gives them."""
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
