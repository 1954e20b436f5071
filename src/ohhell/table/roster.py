"""Who is at a table, and who will be dealt in next."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, assert_never

from ohhell.bots import DEFAULT_LEVEL
from ohhell.core.names import name_key, stored_names
from ohhell.core.sheet import Sheet
from ohhell.table import events

Gone = Literal["left", "removed"]


class Member(NamedTuple):
    id: int
    """Stays the same as others come and go, so that keys and commands can refer to it."""
    name: str
    bot: str | None = None
    away: bool = False
    stand_in: bool = False
    gone: Gone | None = None
    start: int | str = 0
    """A late joiner's first total, as `Sheet.with_player` takes it."""
    face: str | None = None
    colour: str | None = None

    @property
    def played_by(self) -> str | None:
        """The level of the bot that makes this member's moves, if one does."""
        return self.bot or (DEFAULT_LEVEL if self.stand_in else None)


@dataclass(frozen=True)
class Roster:
    players: tuple[Member, ...] = ()
    """In the order of the score sheet."""
    arrivals: tuple[Member, ...] = ()
    """They came during the game, and are not on the sheet yet."""
    order: tuple[int, ...] = ()
    """The members with a place in the next round, in order. An arrival needs the host's word."""
    host: int | None = None
    has_removed_someone: bool = False
    withdrawing: frozenset[int] = frozenset()
    """Those who cannot win once they give up their seat. Older logs name none, and so stand."""

    @property
    def everyone(self) -> tuple[Member, ...]:
        return self.players + self.arrivals

    @property
    def people(self) -> list[Member]:
        """The players who are neither bots nor gone."""
        return [member for member in self.players if not member.bot and not member.gone]

    @property
    def playing_for_themselves(self) -> list[Member]:
        return [member for member in self.people if not member.stand_in]

    @property
    def at_the_door(self) -> list[Member]:
        return [member for member in self.arrivals if member.id not in self.order]

    def is_kept_out(self, member_id: int) -> bool:
        """Once the host has removed someone, anybody at the door may be them, by another name."""
        member = self[member_id]
        return member.gone == "removed" or (self.has_removed_someone and member in self.at_the_door)

    @property
    def has_one_person(self) -> bool:
        return sum(not member.bot for member in self.players) == 1

    @property
    def staying(self) -> list[int]:
        gone = {member.id for member in self.players if member.gone}
        return [member_id for member_id in self.order if member_id not in gone]

    def find(self, member_id: object) -> Member | None:
        return next((member for member in self.everyone if member.id == member_id), None)

    def called(self, name: str) -> Member | None:
        return next((each for each in self.everyone if name_key(each.name) == name_key(name)), None)

    def __getitem__(self, member_id: int) -> Member:
        return self._by_id[member_id]

    @cached_property
    def _by_id(self) -> dict[int, Member]:
        return {member.id: member for member in self.everyone}

    def player_of(self, member_id: int | None) -> int | None:
        return next((at for at, member in enumerate(self.players) if member.id == member_id), None)

    def after(self, event: events.RosterEvent, *, started: bool) -> Roster:
        match event:
            case events.Seated(who, name, bot):
                return self._with(Member(who, name, bot), started)
            case events.Admitted(who, start):
                return self._changed(who, start=start)._placed(who)
            case events.Unseated(who):
                return self._without(who)
            case events.TurnedAway(who):
                return self._wary_of(who)._without(who)
            case events.Left(who, withdraws):
                return self._gone(who, "left", withdraws)
            case events.Removed(who, withdraws):
                return self._wary_of(who)._gone(who, "removed", withdraws)
            case events.Reordered(order):
                players = self.players if started else tuple(self[each] for each in order)
                return replace(self, order=tuple(order), players=players)
            case events.StoodIn(who):
                return self._changed(who, stand_in=True)
            case events.SatBack(who):
                return self._changed(who, stand_in=False, gone=None, away=False)._placed(who)
            case events.WentAway(who):
                return self._changed(who, away=True)
            case events.CameBack(who):
                return self._changed(who, away=False)
            case events.Hosted(who):
                return replace(self, host=who)
            case events.LookChosen(who, face, colour):
                return self._changed(who, face=face, colour=colour)
        assert_never(event)

    def renamed(self, who: int, name: str) -> Roster:
        return self._changed(who, name=name)

    def between_rounds(self, sheet: Sheet) -> tuple[Roster, Sheet]:
        """Both, once those who come and go have. A stand-in stays if the table needs its seat."""
        order = list(self.order)
        for member in self.players:
            if member.gone and member.id in order and len(order) > sheet.rules.min_players:
                order.remove(member.id)
        # A tie-break is no time to begin.
        joining = [each for each in self.arrivals if each.id in order and sheet.to_come]
        waiting = tuple(each for each in self.arrivals if each not in joining)
        roster = replace(self, players=(*self.players, *joining), arrivals=waiting)
        seated = tuple(at for each in order if (at := roster.player_of(each)) is not None)
        if seated == sheet.seated or len(seated) < sheet.rules.min_players:
            return self, sheet
        for member in joining:
            sheet = sheet.with_player(member.name, member.start)
        gone = (at for at, each in enumerate(self.players) if each.id in self.withdrawing)
        sheet = sheet.reseated(seated).withdrawing(set(gone) - set(seated))
        return replace(roster, order=tuple(order)), sheet

    def _with(self, member: Member, started: bool) -> Roster:
        *_, name = stored_names(each.name for each in (*self.everyone, member))
        member = member._replace(name=name)
        if started:
            return replace(self, arrivals=(*self.arrivals, member))
        return replace(self, players=(*self.players, member))._placed(member.id)._with_a_host()

    def _without(self, who: int) -> Roster:
        return replace(
            self,
            players=tuple(member for member in self.players if member.id != who),
            arrivals=tuple(member for member in self.arrivals if member.id != who),
            order=tuple(each for each in self.order if each != who),
        )._with_a_host()

    def _gone(self, who: int, how: Gone, withdraws: bool) -> Roster:
        withdrawing = self.withdrawing | {who} if withdraws else self.withdrawing
        roster = self._changed(who, gone=how, stand_in=True)
        return replace(roster, withdrawing=withdrawing)._with_a_host()

    def _wary_of(self, who: int) -> Roster:
        return self if self[who].bot else replace(self, has_removed_someone=True)

    def _placed(self, who: int) -> Roster:
        return self if who in self.order else replace(self, order=(*self.order, who))

    def _changed(self, who: int, **changes: Any) -> Roster:
        def among(members: tuple[Member, ...]) -> tuple[Member, ...]:
            return tuple(each._replace(**changes) if each.id == who else each for each in members)

        return replace(self, players=among(self.players), arrivals=among(self.arrivals))

    def _with_a_host(self) -> Roster:
        if any(member.id == self.host for member in self.people):
            return self
        heir = min(self.people, key=lambda member: member.away, default=None)
        return replace(self, host=heir.id if heir else None)
