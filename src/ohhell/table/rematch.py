"""Playing again: a new table for the same company, at which each person takes their own seat."""

from collections.abc import Iterable

from ohhell.core.names import name_key
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.eventlog.draft import Snapshot
from ohhell.eventlog.keys import SPECTATOR, Key
from ohhell.table import decisions, events, seating
from ohhell.table.roster import Member
from ohhell.table.state import Change, Table
from ohhell.text.message import Message


def the_whole_company(old: Table, members: list[int]) -> list[Member]:
    """For one who deals everybody in again unasked."""
    company = [old.roster[each] for each in old.roster.staying]
    if not any(each.id in members for each in company):
        raise NotAllowed(
            Message(
                "not_in_the_game",
                "Only someone who is still in the game can deal it again for everyone.",
            )
        )
    return [each for each in company if not each.bot]


def those_at_the_device(old: Table, members: list[int]) -> list[Member]:
    """For one who answers for their own device. One who has left it is not brought back by that."""
    own = [old.roster[each] for each in members if not old.roster.is_kept_out(each)]
    if not own:
        raise NotAllowed(
            Message(
                "kept_out_of_rematch",
                "The host did not let you in. Ask for the code of the next game.",
            )
        )
    return [each for each in own if not each.gone] or own


def require_over(old: Table) -> None:
    if not old.is_over:
        raise Conflict(Message("not_over", "This game is not over yet."))


def require_open_door(old: Table) -> None:
    """Once the host has removed someone, a table leads no newcomer on to the next."""
    if old.roster.has_removed_someone:
        raise Conflict(
            Message("door_closed", "That game is over. Ask the host for the code of the next one.")
        )


def set_table(new: Change, old: Snapshot[Table]) -> None:
    """The bots sit down, and all who could see the old table may look on until they do too."""
    roster = old.state.roster
    company = [roster[each] for each in roster.staying]
    latecomers = [each for each in roster.at_the_door if not roster.is_kept_out(each.id)]
    new.add(events.Invited([each.name for each in (*company, *latecomers)]))
    new.add(events.Configured(events.OptionChanges(*old.state.options)))
    for bot in (each for each in company if each.bot):
        seating.seat(new, bot.name, bot.bot)
    welcome = {SPECTATOR, *(each.id for each in roster.everyone if not roster.is_kept_out(each.id))}
    _pass_keys(new, old, welcome, SPECTATOR)


def accept(new: Change, old: Snapshot[Table], people: Iterable[Member], *, deal: bool) -> None:
    """Seat these people. Once the game has begun they wait for the host, as any latecomer does."""
    for person in people:
        digests = {key.digest for key in old.keys if key.member == person.id}
        namesake = new.state.roster.called(person.name)
        if namesake and any(Key(each, namesake.id) in new.keys for each in digests):
            continue
        member = seating.seat(new, person.name)
        _pass_keys(new, old, {person.id}, member)
        if person.face and person.colour:
            seating.choose_look(new, member, person.face, person.colour)
        if person.id == old.state.roster.host and not new.state.game:
            new.add(events.Hosted(member))
    table = new.state
    if table.game or table.roster.host is None:
        return
    if new.events:
        new.add(events.Reordered(_in_their_old_seats(table)))
    if deal or _are_all_here(table):
        decisions.start(new, table.roster.host)


def _pass_keys(new: Change, old: Snapshot[Table], members: set[int], to: int) -> None:
    for key in sorted({each.digest for each in old.keys if each.member in members}):
        if Key(key, to) not in new.keys:
            new.keys.append(Key(key, to))
        if key in old.state.links and key not in new.state.links:
            new.add(events.Linked(key, device=None))


def _in_their_old_seats(table: Table) -> list[int]:
    places = {name_key(name): place for place, name in enumerate(table.invited)}
    roster = table.roster
    return sorted(roster.order, key=lambda each: places.get(name_key(roster[each].name), 99))


def _are_all_here(table: Table) -> bool:
    """With anyone else at the table, it is for the host to say when."""
    return not table.awaited and len(table.names) == len(table.invited)
