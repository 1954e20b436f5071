"""Making a night's tables what its log says that they are. Each step may be taken twice."""

from collections.abc import Callable

from ohhell.core.names import name_key
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.eventlog.draft import Snapshot
from ohhell.eventlog.keys import Key
from ohhell.night.state import Entrant, Night
from ohhell.table import decisions, events, seating
from ohhell.table.state import Change


def set_table(
    change: Change, night: Snapshot[Night], index: int, stand_in: Callable[[Position], Move]
) -> None:
    """`stand_in` plays every seat of the rounds that were missed."""
    planned = night.state.tables[index]
    people = [night.state.entrant(member) if member else None for member in planned.seats]
    taken = {name_key(each.name) for each in people if each}
    for person in people:
        if person is None:
            seating.seat(change, seating.bot_name(change.state, taken), night.state.level)
        else:
            member = seating.seat(change, person.name)
            change.keys += [
                Key(key.digest, member) for key in night.keys if key.member == person.id
            ]
    decisions.start(change, change.state.roster.people[0].id)
    while change.state.rounds_played < planned.missed:
        position = change.state.started.position()
        decisions.make_move(change, position.seat, stand_in(position), late=True)


def follow_the_night(change: Change, night: Night, index: int) -> None:
    people = [each for each in night.entrants if each.table == index]
    gone = [each for each in people if each.left_after is not None]
    if not change.state.is_over and (night.is_over or gone == people):
        change.add(events.Ended())
    if change.state.is_sealed:
        for leaver in gone:
            _see_off(change, leaver)
        if night.is_over:
            change.add(events.Unsealed())


def _see_off(change: Change, leaver: Entrant) -> None:
    member = change.state.member_in(leaver.seat)
    if member.gone:
        return
    change.add(events.Left(member.id))
    if not change.state.is_over:
        change.shut_out(member.id)
        seating.pause_if_only_bots_play(change)
