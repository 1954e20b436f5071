"""When a bot speaks: once in a round at most, and of nothing but what lies face up.

Each line belongs to one round of the game, which the table's id picks, and is said then or never.
So no line is repeated, and nothing has to be remembered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from ohhell.core.play.tabletop import Tabletop
from ohhell.table.company.characters import CHARACTERS, Cue
from ohhell.table.company.moods import busts
from ohhell.table.view_cache import MOST_TABLES
from ohhell.text.message import Message

ROUNDS_WITH_LINES = 18
FIRST_ROUND_TO_RALLY = 4
BID_TO_CROW_OVER = 2

BotNames = tuple[str | None, ...]
"""By seat, the name of each bot."""


@dataclass(frozen=True)
class Quip:
    round: int
    tricks: int
    """How many had been played when it was said."""
    seat: int
    text: Message


def quip_in(
    round_: Tabletop, number: int, totals: Sequence[int], bot_names: BotNames, table_id: str
) -> Quip | None:
    """`totals` are by seat, from before the round."""
    ready = _lines_for_round(table_id, bot_names, number)
    for tricks, seat, cue in _cues(round_, number, totals) if ready else ():
        if line := ready.get((seat, cue)):
            return Quip(number, tricks, seat, line)
    return None


def last_word(winners: Sequence[str]) -> Message | None:
    """From a bot that has won the game alone."""
    is_alone = len(winners) == 1 and winners[0] in CHARACTERS
    return CHARACTERS[winners[0]].on_winning if is_alone else None


@lru_cache(MOST_TABLES)
def _lines_for_round(
    table_id: str, bot_names: BotNames, number: int
) -> dict[tuple[int, Cue], Message]:
    ready = {}
    for seat, name in enumerate(bot_names):
        for cue, lines in CHARACTERS[name].lines.items() if name in CHARACTERS else ():
            apart = ROUNDS_WITH_LINES // len(lines)
            first, due = divmod(crc32(f"{table_id} {name} {cue}".encode()), apart)
            turn, since = divmod(number - 1, apart)
            if since == due and turn < len(lines):
                ready[seat, cue] = lines[(first + turn) % len(lines)]
    return ready


def _cues(round_: Tabletop, number: int, totals: Sequence[int]) -> Iterator[tuple[int, int, Cue]]:
    """Each chance that a seat has had to speak, in order, with the tricks played by then."""
    seats, missed = range(round_.players), busts(round_)
    if number >= FIRST_ROUND_TO_RALLY and totals.count(max(totals)) == 1:
        yield from ((0, seat, "rally") for seat in seats if totals[seat] < max(totals))
    for trick in sorted(set(missed.values())):
        yield from ((trick, seat, "groan") for seat in seats if missed.get(seat) == trick)
        yield from ((trick, seat, "gloat") for seat in seats if missed.get(seat, 99) > trick)
    for seat in seats if round_.phase == "over" else ():
        if seat not in missed and round_.taken[seat] >= BID_TO_CROW_OVER:
            yield round_.cards, seat, "crow"
