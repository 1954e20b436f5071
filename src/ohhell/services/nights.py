"""Duplicate nights. A night's log says what its tables should be, and every call sees to that.

So a server that is killed between two writes leaves nothing that the next call does not mend.
"""

from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from ohhell.bots import DEFAULT_LEVEL, check_level
from ohhell.core import fields
from ohhell.core.refusals import NotAllowed, NotFound, Unproven
from ohhell.core.rules import Rules
from ohhell.eventlog.draft import Snapshot
from ohhell.eventlog.keys import SPECTATOR, digest
from ohhell.formats.rules import written_rules
from ohhell.night import commands, decisions, events
from ohhell.night.standings import rounds_played
from ohhell.night.state import HOST, NIGHTS, Change, Night
from ohhell.night.tables import follow_the_night, set_table
from ohhell.night.view import NightInBrief, NightView, in_brief, night_view
from ohhell.same_cards.set_game import BOTS_VERSION, set_bot
from ohhell.services.access import Access, as_code, game_id_for, new_code
from ohhell.services.clock import Clock, now
from ohhell.services.journal import Journal
from ohhell.services.tables.service import Tables
from ohhell.storage.games import GameLog
from ohhell.table.events import AtNight, SetCards
from ohhell.table.seat_keys import require_room_for_a_key
from ohhell.table.state import Table
from ohhell.text.message import Message


class NightPlan(NamedTuple):
    title: str
    rules: Rules
    players: int
    """At each table."""
    together: bool
    level: str


class Nights:
    def __init__(self, tables: Tables, log: GameLog, access: Access, clock: Clock) -> None:
        self._tables, self._log, self._access, self._clock = tables, log, access, clock
        self.journal = Journal(log, NIGHTS)

    def create(
        self, plan: NightPlan, device: str | None = None, retry_key: str | None = None
    ) -> tuple[Night, str]:
        """With the host's token."""
        token = self._access.token_for(retry_key, "night", plan)
        title = fields.text(plan.title, Message("nights_name", "The night's name"))
        night_id, level = game_id_for(token), check_level(plan.level)

        def opening() -> events.Opened:
            cards = decisions.dealt(plan.rules, plan.players, SystemRandom())
            about = night_id, new_code(), now(self._clock), title, written_rules(cards.rules)
            return events.Opened(*about, SetCards.of(cards), plan.together, level, BOTS_VERSION)

        night = self.journal.create(night_id, opening, lambda new: new.admit(HOST, token, device))
        return night, token

    def with_code(self, code: str) -> Night | None:
        with suppress(NotFound):
            return self.journal.get(self._log.with_code(as_code(code)) or "")
        return None

    def join(
        self, night_id: str, name: str | None, device: str | None, retry_key: str | None = None
    ) -> str:
        """Enter or, with no name, watch. A device enters once, or it could learn the cards."""
        token = self._access.token_for(retry_key, "enter", night_id, name)

        def let_in(change: Change) -> None:
            keyed = change.before.members(device)
            if change.before.members(token):
                return
            if name is None or change.state.entrant(*keyed):
                require_room_for_a_key(change.keys, SPECTATOR)
                change.add(events.Keyed())
                change.admit(SPECTATOR, token, device)
            else:
                tables = self._tables_of(change.before)
                change.admit(decisions.enter(change, name, tables), token, device)

        self._tables_of(self.journal.change(night_id, let_in))
        return token

    def obey(self, night_id: str, token: str | None, command: commands.NightCommand) -> NightView:
        def decide(change: Change) -> None:
            members = _members(change.before, token)
            match command:
                case commands.StartNight():
                    decisions.start(change, members, SystemRandom())
                case commands.LeaveNight(member=member):
                    decisions.leave(change, members, member, self._tables_of(change.before))
                case commands.CloseNight():
                    decisions.require_host(members)
                    decisions.close(change)

        self.journal.change(night_id, decide)
        return self.view(night_id, token)

    def view(self, night_id: str, token: str | None, *, for_all: bool = False) -> NightView:
        """`for_all` leaves out what only the caller may know. The last to finish closes it."""
        snapshot = self.journal.snapshot(night_id)
        members, tables = _members(snapshot, token), self._tables_of(snapshot)
        night = snapshot.state
        if self.journal.get(night_id).version != night.version:  # Somebody may just have come.
            return self.view(night_id, token, for_all=for_all)
        all_done = all(rounds_played(each, tables) == night.rounds for each in night.staying)
        if tables and all_done and not night.is_over:
            self.journal.change(night_id, decisions.close)
            return self.view(night_id, token, for_all=for_all)
        return night_view(night, tables, () if for_all else members)

    def latest(self, token: str) -> list[NightInBrief]:
        nights = self._log.latest(NIGHTS.name, digest(token))
        return [in_brief(self.journal.get(each)) for each in nights]

    def _tables_of(self, night: Snapshot[Night]) -> list[Table]:
        return [self._table(night, index) for index in range(len(night.state.tables))]

    def _table(self, snapshot: Snapshot[Night], index: int) -> Table:
        night, journal = snapshot.state, self._tables.journal
        secret, follow = f"{night.id} {index}", partial(follow_the_night, night=night, index=index)
        with suppress(NotFound):
            return journal.change(game_id_for(secret), follow).state
        fill = partial(set_table, night=snapshot, index=index, stand_in=set_bot(DEFAULT_LEVEL))
        table = self._tables.create_set(secret, night.cards, AtNight(night.id), fill)
        return journal.change(table.id, follow).state


def _members(snapshot: Snapshot[Night], token: str | None) -> list[int]:
    if members := snapshot.members(token):
        return members
    raise (NotAllowed if token else Unproven)(
        Message("not_at_night", "You are not in this night. Join it with its code.")
    )
