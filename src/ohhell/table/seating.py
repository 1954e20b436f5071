"""Commands about who sits where, and the events that follow from each."""

from collections.abc import Container, Iterable
from itertools import chain, count

from ohhell.bots import BOT_NAMES, check_level
from ohhell.core.errors import InvalidSheet, OhHellError
from ohhell.core.names import checked_names, name_key
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.table import events
from ohhell.table.roster import Member
from ohhell.table.state import Change, Table
from ohhell.text.message import Message
from ohhell.text.words import quoted

MOST_ARRIVALS = 10
HOST_ONLY = Message("host_only", "Only the host can do that.")


def require_host(change: Change, caller: int) -> None:
    if caller != change.state.roster.host:
        raise NotAllowed(HOST_ONLY)


def require_player(change: Change, caller: int) -> None:
    if caller not in (member.id for member in change.state.roster.people):
        raise NotAllowed(Message("players_only", "Only someone who is playing can do that."))


def require_not_started(change: Change) -> None:
    if change.state.game:
        raise Conflict(Message("already_started", "The game has already started."))


def require_under_way(change: Change) -> None:
    if change.state.game is None:
        raise Conflict(Message("not_started", "The game has not started."))
    _require_not_over(change)


def _require_not_over(change: Change) -> None:
    if change.state.is_over:
        raise Conflict(Message("game_over", "The game is over."))


def _require_room(change: Change) -> None:
    most = change.state.rules.most_players()
    if len(change.state.roster.staying) >= most:
        raise Conflict(Message("table_full", "That table is full: it seats {most}.", most=most))


def named(change: Change, member: int) -> Member:
    found = change.state.roster.find(member)
    if found is None or found.gone == "removed":
        raise Conflict(Message("player_gone", "That player is no longer at the table."))
    return found


def seat(change: Change, name: str | None, bot: str | None = None) -> int:
    """Add a person or a bot, and give their member id. During a game they wait to be admitted."""
    table = change.state
    _require_not_over(change)
    _require_room(change)
    if len(table.roster.arrivals) >= MOST_ARRIVALS:
        raise Conflict(Message("too_many_arrivals", "Too many are waiting to be dealt in already."))
    name = _free_name(table, bot_name(table) if name is None else name)
    change.add(events.Seated(table.version, name, bot))
    return table.version


def _free_name(table: Table, name: str, but: Member | None = None) -> str:
    (name,) = checked_names([name])
    if (namesake := table.roster.called(name)) and namesake != but:
        cause = Message(
            "name_taken", "Two players are called {name}. Add an initial to one.", name=quoted(name)
        )
        lost = Message("seat_lost", "If that one is you, ask the host for a link to your seat.")
        reason = (
            cause
            if namesake.bot
            else Message("with_advice", "{cause} {advice}", cause=cause, advice=lost)
        )
        raise InvalidSheet(reason)
    return name


def seat_with_bots(change: Change, name: str, levels: Iterable[str], *tokens: str | None) -> int:
    """The first at a table, whose seat these tokens open."""
    change.admit(person := seat(change, name), *tokens)
    for level in levels:
        seat(change, None, check_level(level))
    return person


def bot_name(table: Table, spoken_for: Container[str] = ()) -> str:
    """`spoken_for` holds the keys of names that have yet to sit down."""
    names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
    free = (name for name in names if name_key(name) not in spoken_for)
    return next(name for name in free if not table.roster.called(name))


def add_bot(change: Change, caller: int, level: str, start: int | str = 0) -> None:
    require_host(change, caller)
    member = seat(change, None, check_level(level))
    if change.state.game:
        admit(change, caller, member, start)


def set_chairs(change: Change, caller: int, chairs: int) -> None:
    require_host(change, caller)
    require_not_started(change)
    change.state.rules.check_players(chairs)
    change.add(events.ChairsSet(chairs))


def admit(change: Change, caller: int, member: int, start: int | str = 0) -> None:
    require_host(change, caller)
    require_under_way(change)
    table, joiner = change.state, named(change, member)
    if joiner not in table.roster.arrivals:
        raise Conflict(
            Message("in_the_game_already", "{name} is in the game already.", name=joiner.name)
        )
    if len(table.started.sheet.to_come) < 2:
        raise Conflict(
            Message("no_round_to_join", "This is the last round, so there is none left to join.")
        )
    if member not in table.roster.order:
        _require_room(change)
    total = table.started.sheet.with_player(joiner.name, start).starts[-1]
    if isinstance(target := table.rules.target, int) and total >= target:
        raise OhHellError(
            Message(
                "start_past_target",
                "The starting total must be under the target of {target}.",
                target=target,
            )
        )
    change.add(events.Admitted(member, start))
    _warn_of_lower_hands(change)


def _warn_of_lower_hands(change: Change) -> None:
    table = change.state
    most = table.rules.most_cards(table.size)
    if any(cards > most for cards in table.started.sheet.to_come[1:]):
        change.add(events.HandsLowered(most))


def remove(change: Change, caller: int, member: int) -> None:
    require_host(change, caller)
    if member == caller:
        raise Conflict(Message("host_not_removable", "The host cannot be removed, but can leave."))
    _depart(change, named(change, member), events.Removed, events.TurnedAway)
    change.shut_out(member)


def leave(change: Change, caller: int) -> None:
    member = change.state.roster[caller]
    if member.gone:
        raise Conflict(Message("already_left", "You have left already."))
    if change.state.game and change.state.roster.people == [member]:
        raise Conflict(Message("only_bots_left", "Only bots would be left. End the game instead."))
    _depart(change, member, events.Left, events.Unseated)


def _depart(
    change: Change,
    member: Member,
    from_the_sheet: type[events.Left | events.Removed],
    otherwise: type[events.Unseated | events.TurnedAway],
) -> None:
    """A name that is on the sheet stays there, and a bot finishes its round."""
    _require_not_over(change)
    if change.state.game and member in change.state.roster.players:
        change.add(from_the_sheet(member.id, withdraws=True))
    else:
        change.add(otherwise(member.id))
    pause_if_only_bots_play(change)


def pause_if_only_bots_play(change: Change) -> None:
    """By themselves, they would finish the game in a moment."""
    table = change.state
    if table.game and not (table.paused or table.roster.playing_for_themselves):
        change.add(events.Paused())


def reorder(change: Change, caller: int, members: list[int]) -> None:
    require_host(change, caller)
    _require_not_over(change)
    roster = change.state.roster
    if sorted(members) != sorted(roster.staying):
        raise Conflict(
            Message("company_changed", "Someone has just come or gone. Look, and try again.")
        )
    change.add(events.Reordered([*members, *(m for m in roster.order if m not in members)]))


def stand_in(change: Change, caller: int, member: int) -> None:
    if member != caller:
        require_host(change, caller)
    require_under_way(change)
    absent = named(change, member)
    if absent.played_by or absent not in change.state.roster.players:
        raise Conflict(Message("stand_in_needless", "{name} needs no stand-in.", name=absent.name))
    change.add(events.StoodIn(member))
    pause_if_only_bots_play(change)


def take_seat(change: Change, caller: int) -> None:
    require_under_way(change)
    member = change.state.roster[caller]
    if not member.stand_in:
        raise Conflict(Message("no_stand_in", "No bot is playing for you."))
    if member.gone:
        _require_room(change)
    if change.state.paused and not change.state.roster.playing_for_themselves:
        change.add(events.Resumed())
    change.add(events.SatBack(caller))
    if member.gone:
        _warn_of_lower_hands(change)


def make_host(change: Change, caller: int, member: int) -> None:
    require_host(change, caller)
    if member == caller or named(change, member) not in change.state.roster.people:
        raise Conflict(Message("unfit_host", "The new host must be another person who is playing."))
    change.add(events.Hosted(member))


def choose_look(change: Change, caller: int, face: str, colour: str) -> None:
    member = change.state.roster[caller]
    if (member.face, member.colour) != (face, colour):
        change.add(events.LookChosen(caller, face, colour))


def put_name(change: Change, caller: int, name: str) -> None:
    """A game against bots asks for no name until it is over. A night or a rematch holds its own."""
    table, member = change.state, change.state.roster[caller]
    is_alone = [each for each in table.roster.everyone if not each.bot] == [member]
    if name == member.name:
        return
    if (
        not (table.is_over and is_alone)
        or table.rematch
        or isinstance(table.occasion, events.AtNight)
    ):
        raise Conflict(Message("name_is_fixed", "The names in this game cannot be changed."))
    change.add(events.NamePut(caller, _free_name(table, name, but=member)))
