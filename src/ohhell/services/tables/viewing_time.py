"""How long a page may still be showing earlier moves, which no turn's clock should count.

The server never waits, so a page can be a whole round's ending behind it. These allowances cover
the slowest pace in `pages/table/pacing.js`.
"""

from ohhell.core.play.game import Game
from ohhell.table.state import Table

MOVE_SECONDS = 1.2
TRICK_SECONDS = 6.7
DEAL_SECONDS = 10.5
"""The summary of one round and the deal of the next, or else the cut."""


class ViewingTime:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._caught_up: dict[int, float] = {}

    def follow(self, table: Table, now: float) -> None:
        """Take note of the table's next state."""
        before, self._table = self._table, table
        seconds = _seconds_between(before.game, table.game)
        for member in (each.id for each in table.roster.people) if seconds else ():
            turn = before.people_to_move.get(member)
            has_moved = turn is not None and turn != table.people_to_move.get(member)
            self._caught_up[member] = now + seconds + (0 if has_moved else self.left(member, now))

    def left(self, member: int, now: float) -> float:
        return max(0.0, self._caught_up.get(member, now) - now)


def _seconds_between(before: Game | None, after: Game | None) -> float:
    if not (after and after.round) or (before and before.round is after.round):
        return 0
    if not (before and before.round):
        return DEAL_SECONDS
    if len(after.finished) > len(before.finished):
        return TRICK_SECONDS + DEAL_SECONDS
    return TRICK_SECONDS if len(after.round.tricks) > len(before.round.tricks) else MOVE_SECONDS
