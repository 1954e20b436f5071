"""The first release's records do not say which moves were a stand-in's, but its logs do."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.services.tables.service import KIND
from ohhell.storage.games import GameLog
from ohhell.table.state import Table

_GIVE_UP_A_SEAT = ("stood_in", "left", "removed")


def with_stand_ins(record: Record, log: GameLog) -> Record:
    if record.stand_in_moves or not record.rounds:
        return record
    # A damaged log is no reason to refuse a sound record.
    with suppress(OhHellError, ValueError, LookupError, TypeError):
        events = log.events(record.id or "", KIND)
        if any(event["type"] in _GIVE_UP_A_SEAT for event in events):
            played = reduce(Table.after, events[1:], Table.opened(events[0])).record()
            if played.rounds == record.rounds:
                return replace(record, stand_in_moves=played.stand_in_moves)
    return record
