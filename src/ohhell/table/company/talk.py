"""Table talk: what people say, and the notices of what they did."""

from dataclasses import dataclass
from typing import Literal, assert_never

from ohhell.table import events
from ohhell.table.roster import Roster
from ohhell.text.message import Counted, Message, sentences

REACTIONS = ("clap", "laugh", "devil", "shock", "think", "cry")
LONGEST_REMARK = 200
KEPT = 20


@dataclass(frozen=True)
class Remark:
    number: int
    kind: Literal["said", "reacted", "notice"]
    member: int | None
    name: str | None
    text: str | Message


def remark_on(
    event: events.TableEvent, number: int, before: Roster, after: Roster
) -> Remark | None:
    match event:
        case events.Said(who, text):
            return Remark(number, "said", who, after[who].name, text)
        case events.Reacted(who, text):
            return Remark(number, "reacted", who, after[who].name, text)
    notice = _notice(event, after)
    if before.host not in (None, after.host) and after.host is not None:
        new_host = Message("new_host", "{name} is the host now.", name=after[after.host].name)
        notice = sentences(notice, new_host)
    return Remark(number, "notice", None, None, notice) if notice else None


def _notice(event: events.TableEvent, roster: Roster) -> Message | None:
    match event:
        case (
            events.Moved() | events.Dealt() | events.Started() | events.Ended()
            | events.Paused() | events.Resumed() | events.Configured() | events.ChairsSet()
            | events.Invited() | events.Rematched() | events.Said() | events.Reacted()
            | events.Keyed() | events.Linked() | events.Unseated() | events.TurnedAway()
            | events.Reordered() | events.WentAway() | events.CameBack() | events.Hosted()
            | events.LookChosen() | events.Unsealed() | events.NamePut()
        ):  # fmt: skip
            return None
        case events.Seated(who, _, bot):
            if bot or roster[who] not in roster.arrivals:
                return None
            return Message("would_join", "{name} would like to join.", name=roster[who].name)
        case events.Admitted(who):
            return Message(
                "dealt_in", "{name} is dealt in from the next round.", name=roster[who].name
            )
        case events.Left(who):
            return Message("has_left", "{name} has left the game.", name=roster[who].name)
        case events.Removed(who):
            return Message("was_removed", "The host has removed {name}.", name=roster[who].name)
        case events.StoodIn(who):
            return Message("bot_stands_in", "A bot is playing for {name}.", name=roster[who].name)
        case events.TimedOut(who):
            return Message(
                "time_is_up",
                "Time is up for {name}, so a bot made that move.",
                name=roster[who].name,
            )
        case events.SatBack(who):
            return Message("is_back", "{name} is back.", name=roster[who].name)
        case events.Relinked(who):
            return Message(
                "new_link", "The host made a new link for {name}'s seat.", name=roster[who].name
            )
        case events.TakenBack(who):
            return Message("took_back", "{name} took back a move.", name=roster[who].name)
        case events.Hinted(who):
            return Message("asked_for_hint", "{name} asked for a hint.", name=roster[who].name)
        case events.Rescheduled():
            return Message("rounds_changed", "The host has changed the rounds to come.")
        case events.HandsLowered(most):
            return Counted(
                "hands_lowered",
                "To fit everyone, no hand to come has more than {count} card.",
                "To fit everyone, no hand to come has more than {count} cards.",
                count=most,
            )
    assert_never(event)
