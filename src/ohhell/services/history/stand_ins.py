"""The first release's records do not say which moves were a stand-in's, but its logs do."""

from contextlib import suppress
from dataclasses import replace

from ohhell.core.record import Record
from ohhell.eventlog.events import DAMAGE
from ohhell.eventlog.log import Log
from ohhell.table.events import Left, Removed, StoodIn
from ohhell.table.state import TABLES


def with_stand_ins(record: Record, log: Log) -> Record:
    if record.stand_in_moves or not record.rounds:
        return record
    # A damaged log is no reason to refuse a sound record.
    with suppress(*DAMAGE):
        stored = log.events(record.id or "", TABLES.name)
        if any(isinstance(each, StoodIn | Left | Removed) for each in TABLES.events(stored[1:])):
            played = TABLES.replayed(stored).record()
            if played.rounds == record.rounds:
                return replace(record, stand_in_moves=played.stand_in_moves)
    return record
