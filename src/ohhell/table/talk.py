"""Table talk: what people say, and the notices of what they did."""

from typing import NamedTuple

from ohhell.storage.games import Event
from ohhell.table.roster import Roster

REACTIONS = ("clap", "laugh", "devil", "shock", "think", "cry")
LONGEST_REMARK = 200
KEPT = 20

_NOTICES = {
    "admitted": "{} is dealt in from the next round.",
    "left": "{} has left the game.",
    "removed": "The host has removed {}.",
    "stood_in": "A bot is playing for {}.",
    "timed_out": "Time is up for {}, so a bot made that move.",
    "sat_back": "{} is back.",
    "relinked": "The host made a new link for {}'s seat.",
    "taken_back": "{} took back a move.",
    "hinted": "{} asked for a hint.",
    "rescheduled": "The host has changed the rounds to come.",
}


class Remark(NamedTuple):
    number: int
    kind: str
    """`said`, `reacted` or `notice`."""
    member: int | None
    name: str | None
    text: str


def remarks_on(event: Event, number: int, before: Roster, after: Roster) -> list[Remark]:
    kind, member = event["type"], after.find(event.get("member"))
    if member and kind in ("said", "reacted"):
        return [Remark(number, kind, member.id, member.name, event["text"])]
    notices = [_NOTICES[kind].format(member and member.name)] if kind in _NOTICES else []
    if kind == "hands_lowered":
        notices.append(f"To fit everyone, no hand to come has more than {event['most']} cards.")
    if member and kind == "seated" and member in after.arrivals and not member.bot:
        notices.append(f"{member.name} would like to join.")
    if before.host not in (None, after.host) and after.host is not None:
        notices.append(f"{after[after.host].name} is the host now.")
    return [Remark(number, "notice", None, None, " ".join(notices))] if notices else []
