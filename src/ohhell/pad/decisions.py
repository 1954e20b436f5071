"""The event that follows from each of a scorekeeper's commands."""

from typing import assert_never

from msgspec import structs

from ohhell.core.refusals import Conflict
from ohhell.eventlog.draft import Draft
from ohhell.pad import commands, events
from ohhell.pad.state import Pad
from ohhell.text.message import Message

Change = Draft[Pad, events.PadEvent]


def carry_out(change: Change, command: commands.PadCommand) -> None:
    if isinstance(command, commands.Edit) and command.edition != change.state.edition:
        raise Conflict(
            Message(
                "stale_edition", "Someone else has just changed the sheet. Look, and try again."
            )
        )
    change.add(structs.replace(_event_for(command), format=events.FORMAT))


def _event_for(command: commands.PadCommand) -> events.ChangeEvent:
    match command:
        case commands.Enter():
            cells = [events.Cell(c.player, c.column, c.value, c.was) for c in command.cells]
            return events.Entered(
                command.round, command.cards, cells, command.overrule, command.overwrite
            )
        case commands.Adjust():
            return events.Adjusted(
                command.round, command.player, command.points, command.note, command.remove
            )
        case commands.AddPlayer():
            return events.Joined(command.name, command.start)
        case commands.Reseat():
            return events.Reseated(command.players)
        case commands.SetDealer():
            return events.DealerSet(command.player)
        case commands.MayWin():
            return events.MayWinSet(command.player, command.allowed)
        case commands.Rename():
            return events.Renamed(command.names)
        case commands.SetSchedule():
            return events.Rescheduled(command.to_come)
        case commands.Misdeal():
            return events.Misdealt()
        case commands.EndEarly():
            return events.Ended()
        case commands.PlayOff():
            return events.PlayOffBegun()
        case commands.Undo():
            return events.Undone()
        case commands.Redo():
            return events.Redone()
        case commands.Retract():
            return events.Retracted(command.entry)
    assert_never(command)
