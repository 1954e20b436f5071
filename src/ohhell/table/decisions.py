"""Who may ask what of a table, and the events that follow."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import assert_never

from ohhell.bots import DEFAULT_LEVEL
from ohhell.core import fields
from ohhell.core.play.deal import cut_for_deal
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.table import commands, events, seating
from ohhell.table.company import talk
from ohhell.table.seating import require_host, require_player, require_under_way
from ohhell.table.state import Change, Table
from ohhell.text.message import Message

LATE_MOVES_FOR_A_STAND_IN = 3
NOT_YOUR_TURN = Message("not_your_turn", "It is not your turn.")
SAME_FOR_EVERYONE = Message(
    "same_for_everyone", "This game is the same for everyone: no help, no changes and no onlookers."
)
_WITH_SET_CARDS = (
    commands.MakeMove,
    commands.Pause,
    commands.Resume,
    commands.End,
    commands.Say,
    commands.React,
    commands.ChooseLook,
    commands.PutName,
)


def carry_out(change: Change, members: list[int], command: commands.AtThisTable) -> None:
    """`members` are those whom the caller's token stands for: several, on a shared device."""
    caller = _caller(change.state, members, command)
    if change.state.set_cards and not _goes_with_set_cards(change.state, command):
        raise Conflict(SAME_FOR_EVERYONE)
    match command:
        case commands.MakeMove():
            _move(change, caller, command.turn, command.move)
        case commands.Start():
            start(change, caller)
        case commands.TakeBack():
            _take_back(change, caller)
        case commands.Pause():
            _pause(change, caller)
        case commands.Resume():
            _resume(change, caller)
        case commands.Reschedule():
            _reschedule(change, caller, command.to_come)
        case commands.End():
            _end(change, caller)
        case commands.Configure():
            _configure(change, caller, command)
        case commands.Say():
            _say(change, caller, command.text)
        case commands.React():
            _react(change, caller, command.reaction)
        case commands.AddBot():
            seating.add_bot(change, caller, command.level, command.start)
        case commands.SetChairs():
            seating.set_chairs(change, caller, command.chairs)
        case commands.Admit():
            seating.admit(change, caller, command.member, command.start)
        case commands.Remove():
            seating.remove(change, caller, command.member)
        case commands.Leave():
            seating.leave(change, caller)
        case commands.Reorder():
            seating.reorder(change, caller, command.members)
        case commands.StandIn():
            seating.stand_in(change, caller, command.member)
        case commands.TakeSeat():
            seating.take_seat(change, caller)
        case commands.ChooseLook():
            seating.choose_look(change, caller, command.face, command.colour)
        case commands.PutName():
            seating.put_name(change, caller, command.name)
        case commands.MakeHost():
            seating.make_host(change, caller, command.member)
        case _:
            assert_never(command)


def _goes_with_set_cards(table: Table, command: commands.AtThisTable) -> bool:
    if isinstance(command, commands.StandIn | commands.TakeSeat):  # Or one flat phone stops all.
        return not table.roster.has_one_person
    return isinstance(command, _WITH_SET_CARDS)


def _caller(table: Table, members: list[int], command: commands.AtThisTable) -> int:
    if command.by is not None:
        if command.by not in members:
            raise NotAllowed(Message("not_your_seat", "That seat is not yours."))
        return command.by

    def fits(member: int) -> bool:
        match command:
            case commands.MakeMove():
                return bool(table.people_to_move.get(member) == command.turn)
            case commands.TakeSeat():
                return table.roster[member].stand_in
            case commands.Pause() | commands.Resume() | commands.Say() | commands.React():
                if table.roster.host not in members:
                    return table.roster[member] in table.roster.people
        return member == table.roster.host

    if isinstance(command, commands.TakeBack):
        return table.who_takes_back(members) or members[0]
    return max(members, key=fits)


def start(change: Change, caller: int) -> None:
    require_host(change, caller)
    seating.require_not_started(change)
    while len(change.state.names) < change.state.chairs:
        seating.seat(change, None, DEFAULT_LEVEL)
    rules, players = change.state.rules, len(change.state.names)
    rules.check_players(players)
    set_cards = change.state.set_cards
    change.add(
        events.Started([set_cards.cut] if set_cards else cut_for_deal(players, _rng(change)))
    )
    _deal_if_due(change)


def _move(change: Change, caller: int, turn: object, move: object) -> None:
    table = change.state
    require_under_way(change)
    if table.paused:
        raise Conflict(Message("paused", "The game is paused."))
    if table.roster[caller].stand_in:
        raise Conflict(
            Message("stand_in_playing", "A bot is playing for you. Take your seat back first.")
        )
    if (due := table.people_to_move.get(caller)) is None:
        raise Conflict(NOT_YOUR_TURN)
    if turn != due:
        raise Conflict(Message("stale_turn", "The game has moved on since you chose that."))
    make_move(change, table.seat(caller), move)


def make_move(change: Change, seat: int, move: object, *, late: bool = False) -> None:
    change.add(events.Moved(seat, move, late))
    _deal_if_due(change)


def _deal_if_due(change: Change) -> None:
    game, set_cards = change.state.started, change.state.set_cards
    if game.round or game.is_over:
        return
    if set_cards:
        change.add(set_cards.deals[len(game.finished)])
    else:
        change.add(events.Dealt(*game.shuffled(_rng(change))))


def _rng(change: Change) -> Random:
    seed = change.state.seed
    return SystemRandom() if seed is None else Random(f"{seed} {change.state.version}")


def time_out(change: Change, member: int, turn: str, bot: Callable[[Position], Move]) -> None:
    """A bot makes this move, and takes over from one who misses several in a row.

    With nobody else to keep waiting, the game pauses instead.
    """
    table = change.state
    if table.people_to_move.get(member) != turn:
        return
    if all(each.id == member for each in table.roster.playing_for_themselves):
        change.add(events.Paused())
    elif table.late_moves.count(member) + 1 >= LATE_MOVES_FOR_A_STAND_IN:
        change.add(events.StoodIn(member))
    else:
        seat = table.seat(member)
        change.add(events.TimedOut(member))
        make_move(change, seat, bot(table.started.position(seat)), late=True)


def _take_back(change: Change, caller: int) -> None:
    if not change.state.can_take_back(caller):
        raise Conflict(
            Message("nothing_to_take_back", "You have no move that can still be taken back.")
        )
    change.add(events.TakenBack(caller))


def _pause(change: Change, caller: int) -> None:
    require_player(change, caller)
    require_under_way(change)
    if change.state.paused:
        raise Conflict(Message("paused_already", "The game is paused already."))
    change.add(events.Paused())


def _resume(change: Change, caller: int) -> None:
    require_player(change, caller)
    if not change.state.paused:
        raise Conflict(Message("not_paused", "The game is not paused."))
    if change.state.roster.playing_for_themselves:
        change.add(events.Resumed())
    else:
        seating.take_seat(change, caller)


def _reschedule(change: Change, caller: int, to_come: list[int]) -> None:
    require_host(change, caller)
    require_under_way(change)
    if not change.state.started.sheet.to_come:
        raise Conflict(
            Message("rounds_after_tie_break", "No rounds can be added after a tie-break.")
        )
    change.add(events.Rescheduled(to_come))


def _end(change: Change, caller: int) -> None:
    require_host(change, caller)
    require_under_way(change)
    if isinstance(occasion := change.state.occasion, events.AtNight):
        raise Conflict(Message("give_up_at_night", "To stop, give up on the night's own page."))
    if isinstance(occasion, events.Daily) and occasion.counts:
        raise Conflict(
            Message("first_try_waits", "A first try cannot be ended. It waits in the calendar.")
        )
    change.add(events.Ended())


def _configure(change: Change, caller: int, wanted: commands.Configure) -> None:
    require_host(change, caller)
    change.add(events.Configured(events.OptionChanges(wanted.timer, wanted.talk, wanted.hints)))


def _say(change: Change, caller: int, text: str) -> None:
    _require_talk(change, caller)
    text = fields.text(text, Message("a_message", "A message"), talk.LONGEST_REMARK)
    change.add(events.Said(caller, text))


def _react(change: Change, caller: int, reaction: str) -> None:
    _require_talk(change, caller)
    text = fields.one_of(reaction, Message("a_reaction", "A reaction"), talk.REACTIONS)
    change.add(events.Reacted(caller, text))


def _require_talk(change: Change, caller: int) -> None:
    if not change.state.options.talk:
        raise NotAllowed(Message("talk_is_off", "The host has turned table talk off."))
    if change.state.roster.is_kept_out(caller):
        raise NotAllowed(
            Message("not_let_in_to_talk", "You can talk once the host has let you in.")
        )
