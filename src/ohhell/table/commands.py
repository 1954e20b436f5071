"""What may be asked of a table, by whom, and the events that follow."""

from collections.abc import Callable, Mapping
from random import Random, SystemRandom
from typing import Any

from ohhell.bots import DEFAULT_LEVEL
from ohhell.core import fields
from ohhell.core.play.deal import cut_for_deal
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.services.tables.bot_seats import bot_move
from ohhell.table import seating, talk
from ohhell.table.seating import Change, require_host, require_player, require_under_way
from ohhell.table.state import Table

Command = Mapping[str, Any]

LATE_MOVES_FOR_A_STAND_IN = 3


def start(change: Change, caller: int) -> None:
    require_host(change, caller)
    if change.state.game:
        raise Conflict("The game has already started.")
    while len(change.state.names) < change.state.chairs:
        seating.seat(change, None, DEFAULT_LEVEL)
    rules, players = change.state.rules, len(change.state.names)
    rules.check_players(players)
    change.add("started", cuts=cut_for_deal(players, _rng(change)))
    _deal_if_due(change)


def _move(change: Change, caller: int, turn: object, move: object) -> None:
    table = change.state
    require_under_way(change)
    if table.paused:
        raise Conflict("The game is paused.")
    if table.roster[caller].stand_in:
        raise Conflict("A bot is playing for you. Take your seat back first.")
    if (due := table.people_to_move.get(caller)) is None:
        raise Conflict("It is not your turn.")
    if turn != due:
        raise Conflict("The game has moved on since you chose that.")
    make_move(change, table.seat_of(caller), move)


def make_move(change: Change, seat: int | None, move: object, **how: bool) -> None:
    change.add("moved", seat=seat, move=move, **how)
    _deal_if_due(change)


def _deal_if_due(change: Change) -> None:
    game = change.state.started
    if game.round is None and not game.is_over:
        change.add("dealt", **game.shuffled(_rng(change))._asdict())


def _rng(change: Change) -> Random:
    seed = change.state.seed
    return SystemRandom() if seed is None else Random(f"{seed} {change.state.version}")


def time_out(change: Change, member: int, turn: str) -> None:
    """A bot makes this move, and takes over from one who misses several in a row.

    With nobody else to keep waiting, the game pauses instead.
    """
    table, seat = change.state, change.state.seat_of(member)
    if table.people_to_move.get(member) != turn:
        return
    if all(each.id == member for each in table.roster.playing_for_themselves):
        change.add("paused")
    elif table.late_moves.count(member) + 1 >= LATE_MOVES_FOR_A_STAND_IN:
        change.add("stood_in", member=member)
    else:
        move = bot_move(DEFAULT_LEVEL, table.started.position(seat), table.seed)
        change.add("timed_out", member=member)
        make_move(change, seat, move, late=True)


def _take_back(change: Change, caller: int) -> None:
    if not change.state.can_take_back(caller):
        raise Conflict("You have no move that can still be taken back.")
    change.add("taken_back", member=caller)


def _pause(change: Change, caller: int) -> None:
    require_player(change, caller)
    require_under_way(change)
    if change.state.paused:
        raise Conflict("The game is paused already.")
    change.add("paused")


def _resume(change: Change, caller: int) -> None:
    require_player(change, caller)
    if not change.state.paused:
        raise Conflict("The game is not paused.")
    if change.state.roster.playing_for_themselves:
        change.add("resumed")
    else:
        seating.take_seat(change, caller)


def _schedule(change: Change, caller: int, to_come: list[int]) -> None:
    require_host(change, caller)
    require_under_way(change)
    if not change.state.started.sheet.to_come:
        raise Conflict("No rounds can be added after a tie-break.")
    change.add("rescheduled", to_come=to_come)


def _end(change: Change, caller: int) -> None:
    require_host(change, caller)
    require_under_way(change)
    change.add("ended")


def _configure(change: Change, caller: int, **manners: object) -> None:
    require_host(change, caller)
    change.add("configured", manners={k: v for k, v in manners.items() if v is not None})


def _say(change: Change, caller: int, text: str) -> None:
    _require_talk(change, caller)
    change.add("said", member=caller, text=fields.text(text, "A message", talk.LONGEST_REMARK))


def _react(change: Change, caller: int, reaction: str) -> None:
    _require_talk(change, caller)
    text = fields.one_of(reaction, "A reaction", talk.REACTIONS)
    change.add("reacted", member=caller, text=text)


def _require_talk(change: Change, caller: int) -> None:
    if not change.state.manners.talk:
        raise NotAllowed("The host has turned table talk off.")
    if change.state.roster.is_kept_out(caller):
        raise NotAllowed("You can talk once the host has let you in.")


_COMMANDS: dict[str, Callable[..., None]] = {
    "start": start,
    "move": _move,
    "take_back": _take_back,
    "pause": _pause,
    "resume": _resume,
    "schedule": _schedule,
    "end": _end,
    "configure": _configure,
    "say": _say,
    "react": _react,
    "add_bot": seating.add_bot,
    "chairs": seating.set_chairs,
    "admit": seating.admit,
    "remove": seating.remove,
    "leave": seating.leave,
    "reorder": seating.reorder,
    "stand_in": seating.stand_in,
    "take_seat": seating.take_seat,
    "make_host": seating.make_host,
}


def carry_out(change: Change, members: list[int], command: Command) -> None:
    """`members` are those whom the caller's token stands for: several, on a shared device."""
    details = {key: value for key, value in command.items() if key not in ("id", "type", "by")}
    _COMMANDS[command["type"]](change, _caller(change.state, members, command), **details)


def _caller(table: Table, members: list[int], command: Command) -> int:
    if (by := command.get("by")) is not None:
        if by not in members:
            raise NotAllowed("That seat is not yours.")
        return int(by)

    def fits(member: int) -> bool:
        match command["type"]:
            case "move":
                return bool(table.people_to_move.get(member) == command["turn"])
            case "take_seat":
                return table.roster[member].stand_in
            case "pause" | "resume" | "say" | "react" if table.roster.host not in members:
                return table.roster[member] in table.roster.people
        return member == table.roster.host

    if command["type"] == "take_back":
        return table.who_takes_back(members) or members[0]
    return max(members, key=fits)
