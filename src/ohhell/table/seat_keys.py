"""Which seats a token opens, and letting another device in."""

from collections.abc import Iterable

from ohhell.core.record import Record
from ohhell.core.refusals import Conflict, NotAllowed, Unproven
from ohhell.eventlog.draft import Snapshot
from ohhell.eventlog.keys import SPECTATOR, Key, digest
from ohhell.table import decisions, events, seating
from ohhell.table.commands import Leave, TableCommand
from ohhell.table.state import Change, Table
from ohhell.text.message import Message

MOST_KEYS = 500
"""For each seat, and for all the spectators together, so that nobody can use up another's."""


def members_of(snapshot: Snapshot[Table], token: str | None) -> list[int]:
    """The members whom a token stands for: none for a spectator, and a refusal for a stranger."""
    keyed, roster = snapshot.members(token), snapshot.state.roster
    members = [each.id for each in roster.everyone if each.id in keyed and each.gone != "removed"]
    if not members and SPECTATOR not in keyed:
        raise (NotAllowed if token else Unproven)(
            Message("no_seat", "You have no seat at this table. Join it with its code.")
        )
    return members


def players_of(snapshot: Snapshot[Table], token: str | None) -> list[int]:
    if members := members_of(snapshot, token):
        return members
    raise NotAllowed(
        Message("only_watching", "You are only watching. Join with the code to take part.")
    )


def members_after(snapshot: Snapshot[Table], token: str | None, command: TableCommand) -> list[int]:
    """One who has just left is shown the table a last time, as a spectator would be."""
    try:
        return members_of(snapshot, token)
    except NotAllowed:
        if isinstance(command, Leave):
            return []
        raise


def record_for(table: Table, members: list[int]) -> Record:
    """It shows every finished hand, so it is not for those whom the host has kept out."""
    roster = table.roster
    never_let_in = [each.id for each in roster.at_the_door if table.is_over]
    if members and all(roster.is_kept_out(each) or each in never_let_in for each in members):
        raise NotAllowed(Message("not_let_in", "The host has not let you in to this game."))
    return table.record()


def add_keys(change: Change, member: int, *tokens: str | None) -> None:
    require_room_for_a_key(change.keys, member)
    change.add(events.Keyed())
    change.admit(member, *tokens)


def require_room_for_a_key(keys: Iterable[Key], member: int) -> None:
    if sum(key.member == member for key in keys) >= MOST_KEYS:
        raise Conflict(
            Message("too_many_devices", "Too many devices have been let in to this table.")
        )


def issue_link(change: Change, *, token: str | None, member: int, link: str) -> None:
    """For one's own seat, or from the host, for a lost one.

    The host's shuts out the seat's old keys and is announced, so it is no way to peek.
    """
    mine = players_of(change.before, token)
    if digest(link) in change.state.links or change.before.members(link):
        return
    if member not in mine:
        if change.state.set_cards:
            raise NotAllowed(decisions.SAME_FOR_EVERYONE)
        if change.state.roster.host not in mine:
            raise NotAllowed(
                Message("link_for_another_seat", "Only the host can make a link for another seat.")
            )
        if seating.named(change, member).bot:
            raise Conflict(Message("seat_of_a_bot", "That seat is a bot's."))
        change.shut_out(member)
        change.add(events.Relinked(member))
    add_keys(change, member, link)
    change.add(events.Linked(digest(link), device=None))


def follow_link(change: Change, *, link: str, device: str) -> None:
    """A link is spent by this. Any other token stays as it is."""
    links, used = change.state.links, digest(link)
    if links.get(used) == digest(device):
        return
    if links.get(used):
        raise NotAllowed(
            Message("link_used", "That link has been used already. Ask the host for a new one.")
        )
    members = members_of(change.before, link) or [SPECTATOR]
    if used in links:
        change.keys = [key for key in change.keys if key.digest != used]
        change.add(events.Linked(used, digest(device)))
        _move_off_shared_devices(change, members)
    for member in members:
        if (digest(device), member) not in change.keys:
            add_keys(change, member, device)


def _move_off_shared_devices(change: Change, members: list[int]) -> None:
    """Or those who still use such a device could go on seeing these hands."""
    others = {key.digest for key in change.keys if key.member not in (*members, SPECTATOR)}
    change.keys = [
        key for key in change.keys if key.member not in members or key.digest not in others
    ]
