"""Commands about who sits where, and the events that follow from each."""

from itertools import chain, count

from ohhell.bots import BOT_NAMES, check_level
from ohhell.core.errors import InvalidSheet, OhHellError
from ohhell.core.names import checked_names
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.services.journal import Draft
from ohhell.table.roster import Member
from ohhell.table.state import Table
from ohhell.text.words import quoted

Change = Draft[Table]

MOST_ARRIVALS = 10


def require_host(change: Change, caller: int) -> None:
    if caller != change.state.roster.host:
        raise NotAllowed("Only the host can do that.")


def require_player(change: Change, caller: int) -> None:
    if caller not in (member.id for member in change.state.roster.people):
        raise NotAllowed("Only someone who is playing can do that.")


def require_under_way(change: Change) -> None:
    if change.state.game is None:
        raise Conflict("The game has not started.")
    _require_not_over(change)


def _require_not_over(change: Change) -> None:
    if change.state.is_over:
        raise Conflict("The game is over.")


def _require_room(change: Change) -> None:
    most = change.state.rules.most_players()
    if len(change.state.roster.staying) >= most:
        raise Conflict(f"That table is full: it seats {most}.")


def named(change: Change, member: int) -> Member:
    found = change.state.roster.find(member)
    if found is None or found.gone == "removed":
        raise Conflict("That player is no longer at the table.")
    return found


def seat(change: Change, name: str | None, bot: str | None = None) -> int:
    """Add a person or a bot, and give their member id. During a game they wait to be admitted."""
    table = change.state
    _require_not_over(change)
    _require_room(change)
    if len(table.roster.arrivals) >= MOST_ARRIVALS:
        raise Conflict("Too many are waiting to be dealt in already.")
    name = _bot_name(table) if name is None else name
    (name,) = checked_names([name])
    if namesake := table.roster.called(name):
        lost = "" if namesake.bot else " If that one is you, ask the host for a link to your seat."
        raise InvalidSheet(f"Two players are called {quoted(name)}. Add an initial to one.{lost}")
    change.add("seated", member=table.version, name=name, bot=bot)
    return table.version


def _bot_name(table: Table) -> str:
    names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if not table.roster.called(name))


def add_bot(change: Change, caller: int, level: str, start: int | str = 0) -> None:
    require_host(change, caller)
    member = seat(change, None, check_level(level))
    if change.state.game:
        admit(change, caller, member, start)


def set_chairs(change: Change, caller: int, chairs: int) -> None:
    require_host(change, caller)
    if change.state.game:
        raise Conflict("The game has already started.")
    change.state.rules.check_players(chairs)
    change.add("chairs_set", chairs=chairs)


def admit(change: Change, caller: int, member: int, start: int | str = 0) -> None:
    require_host(change, caller)
    require_under_way(change)
    table, joiner = change.state, named(change, member)
    if joiner not in table.roster.arrivals:
        raise Conflict(f"{joiner.name} is in the game already.")
    if len(table.started.sheet.to_come) < 2:
        raise Conflict("This is the last round, so there is none left to join.")
    if member not in table.roster.order:
        _require_room(change)
    total = table.started.sheet.with_player(joiner.name, start).starts[-1]
    if isinstance(target := table.rules.target, int) and total >= target:
        raise OhHellError(f"The starting total must be under the target of {target}.")
    change.add("admitted", member=member, start=start)
    _warn_of_lower_hands(change)


def _warn_of_lower_hands(change: Change) -> None:
    table = change.state
    most = table.rules.most_cards(max(len(table.roster.staying), table.rules.min_players))
    if any(cards > most for cards in table.started.sheet.to_come[1:]):
        change.add("hands_lowered", most=most)


def remove(change: Change, caller: int, member: int) -> None:
    require_host(change, caller)
    if member == caller:
        raise Conflict("The host cannot be removed, but can leave.")
    _depart(change, named(change, member), "removed", "turned_away")
    change.shut_out(member)


def leave(change: Change, caller: int) -> None:
    member = change.state.roster[caller]
    if member.gone:
        raise Conflict("You have left already.")
    if change.state.game and change.state.roster.people == [member]:
        raise Conflict("Only bots would be left. End the game instead.")
    _depart(change, member, "left", "unseated")


def _depart(change: Change, member: Member, from_the_sheet: str, otherwise: str) -> None:
    """A name that is on the sheet stays there, and a bot finishes its round."""
    _require_not_over(change)
    if change.state.game and member in change.state.roster.players:
        change.add(from_the_sheet, member=member.id, withdraws=True)
    else:
        change.add(otherwise, member=member.id)
    _pause_if_only_bots_play(change)


def _pause_if_only_bots_play(change: Change) -> None:
    """By themselves, they would finish the game in a moment."""
    table = change.state
    if table.game and not (table.paused or table.roster.playing_for_themselves):
        change.add("paused")


def reorder(change: Change, caller: int, members: list[int]) -> None:
    require_host(change, caller)
    _require_not_over(change)
    roster = change.state.roster
    if sorted(members) != sorted(roster.staying):
        raise Conflict("Someone has just come or gone. Look, and try again.")
    change.add("reordered", members=[*members, *(m for m in roster.order if m not in members)])


def stand_in(change: Change, caller: int, member: int) -> None:
    if member != caller:
        require_host(change, caller)
    require_under_way(change)
    absent = named(change, member)
    if absent.played_by or absent not in change.state.roster.players:
        raise Conflict(f"{absent.name} needs no stand-in.")
    change.add("stood_in", member=member)
    _pause_if_only_bots_play(change)


def take_seat(change: Change, caller: int) -> None:
    require_under_way(change)
    member = change.state.roster[caller]
    if not member.stand_in:
        raise Conflict("No bot is playing for you.")
    if member.gone:
        _require_room(change)
    if change.state.paused and not change.state.roster.playing_for_themselves:
        change.add("resumed")
    change.add("sat_back", member=caller)
    if member.gone:
        _warn_of_lower_hands(change)


def make_host(change: Change, caller: int, member: int) -> None:
    require_host(change, caller)
    if member == caller or named(change, member) not in change.state.roster.people:
        raise Conflict("The new host must be another person who is playing.")
    change.add("hosted", member=member)
