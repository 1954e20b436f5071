"""Every table on the server: opening one, getting in, and playing at it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import call
from typing import NamedTuple

from ohhell.bots import DEFAULT_LEVEL, Bot
from ohhell.bots.own import own_bot, short_name
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.refusals import Conflict, NotAllowed, NotFound
from ohhell.core.rules import Rules
from ohhell.eventlog.draft import Snapshot
from ohhell.eventlog.keys import SPECTATOR, digest
from ohhell.eventlog.log import Log
from ohhell.formats.rules import written_rules
from ohhell.same_cards.set_game import BOTS_SEED, SetGame
from ohhell.services.access import Access, as_code, game_id_for, new_code, new_token
from ohhell.services.clock import Clock, now
from ohhell.services.journal import Journal
from ohhell.services.tables.bot_seats import Thinker, Thought, bot_move
from ohhell.table import decisions, events, rematch, seating
from ohhell.table.commands import PlayAgain, Rematch, TableCommand
from ohhell.table.seat_keys import add_keys, follow_link, issue_link, players_of
from ohhell.table.state import TABLES, Change, Table
from ohhell.text.message import Message


class Seating(NamedTuple):
    table: Table
    token: str


class Tables:
    def __init__(self, log: Log, access: Access, clock: Clock) -> None:
        self._log, self._access, self._clock = log, access, clock
        self._own_bots: dict[str, Bot] = {}
        self.journal = Journal(log, TABLES)

    def create(
        self,
        name: str,
        rules: Rules,
        bots: Sequence[str],
        *,
        own_bots: Sequence[str] = (),
        chairs: int = 0,
        start: bool = False,
        seed: int | None = None,
        device: str | None = None,
        retry_key: str | None = None,
    ) -> Seating:
        """Open a table with its host in the first seat.

        `own_bots` name Python files to run, so only the command line may give them.
        """
        token = self._access.token_for(retry_key, "create", name, rules, bots, chairs, start)
        rules.check_players(max(1 + len(bots) + len(own_bots), chairs, rules.min_players))

        def seat_everyone(change: Change) -> None:
            host = seating.seat_with_bots(change, name, bots, token, device)
            self._seat_own(change, own_bots)
            if start:
                decisions.start(change, host)

        return Seating(self._create(token, rules, chairs, seed, seat_everyone), token)

    def create_for_own_bots(self, own_bots: Sequence[str], rules: Rules) -> Table:
        """A table with nobody else at it yet. The first person to join is its host."""
        rules.check_players(max(1 + len(own_bots), rules.min_players))
        seat = partial(self._seat_own, own_bots=own_bots)
        return self._create(new_token(), rules, rules.min_players, None, seat)

    def create_set(
        self, secret: str, game: SetGame, occasion: events.Occasion, fill: Callable[[Change], None]
    ) -> Table:
        """The same secret finds the same table."""
        return self._create(secret, game.rules, 0, BOTS_SEED, fill, occasion, game)

    def _seat_own(self, change: Change, own_bots: Sequence[str]) -> None:
        for name in own_bots:
            self._own_bots[short_name(name)] = own_bot(name)
            seating.seat(change, None, short_name(name))

    def join(
        self, code: str, name: str | None, device: str | None = None, retry_key: str | None = None
    ) -> Seating:
        """Take a seat, or with no name, watch."""
        token = self._access.token_for(retry_key, "join", as_code(code), name)
        table_id = self._log.with_code(as_code(code))
        if table_id is None:
            raise NotFound(
                Message("unknown_code", "No table has that code. Check it with the host.")
            )

        def let_in(change: Change) -> None:
            if change.before.members(token):
                return
            if change.state.set_cards:
                raise Conflict(decisions.SAME_FOR_EVERYONE)
            if name is None:
                add_keys(change, SPECTATOR, token, device)
            elif change.state.rematch:
                rematch.require_open_door(change.state)
            elif change.state.id != table_id and (own := _own_seat(change.before, device, name)):
                add_keys(change, own, token)
            else:
                change.admit(seating.seat(change, name), token, device)

        # The code of a game that is over leads on to its rematch.
        first = snapshot = self.journal.change(table_id, let_in)
        while snapshot.state.rematch and (name is None or not snapshot.members(token)):
            snapshot = self.journal.change(snapshot.state.rematch, let_in)
        return Seating((first if name is None else snapshot).state, token)

    def link(self, table_id: str, token: str | None, member: int, retry_key: str | None) -> str:
        """Another token for a seat."""
        link = self._access.token_for(retry_key, "link", table_id, token, member)
        self.journal.change(table_id, partial(issue_link, token=token, member=member, link=link))
        return link

    def admit(self, table_id: str, link: str, device: str) -> None:
        """Let a browser into the seats that the token of a link opens."""
        follow = partial(follow_link, link=link, device=device)
        if digest(link) in self.journal.change(table_id, follow).state.links:
            for rematch_id in self._log.opened_by(digest(link)):
                self.journal.change(rematch_id, follow)

    def obey(self, table_id: str, token: str | None, command: TableCommand) -> Snapshot[Table]:
        """Carry out a command, unless one with its id already has been."""
        return self.journal.change(table_id, partial(self._decide, token, command))

    async def obey_on_loop(
        self, table_id: str, token: str | None, command: TableCommand
    ) -> Snapshot[Table]:
        if isinstance(command, PlayAgain | Rematch):  # It waits for the new table to be stored.
            return await asyncio.to_thread(self.obey, table_id, token, command)
        return await self.journal.change_on_loop(table_id, partial(self._decide, token, command))

    def _decide(self, token: str | None, command: TableCommand, change: Change) -> None:
        # The keys, not the roster, name the sender: one who has left can still repeat `leave`.
        keyed = [each for each in change.before.members(token) if each != SPECTATOR]
        if keyed and not change.is_new(keyed[0], command.id):
            return
        members = players_of(change.before, token)
        if isinstance(command, PlayAgain | Rematch):
            self._rematch(change, members, unasked=isinstance(command, Rematch))
        else:
            decisions.carry_out(change, members, command)

    def position_for_hint(self, table_id: str, token: str | None) -> tuple[Position, list[str]]:
        """The caller's position, and the names by seat. Any company is told that they asked."""

        def asker(snapshot: Snapshot[Table]) -> int:
            members = players_of(snapshot, token)
            if snapshot.state.set_cards:
                raise NotAllowed(decisions.SAME_FOR_EVERYONE)
            if not snapshot.state.allows_hints:
                raise NotAllowed(
                    Message("hints_are_off", "The host has not turned hints on at this table.")
                )
            for member in (each for each in snapshot.state.people_to_move if each in members):
                return member
            raise Conflict(decisions.NOT_YOUR_TURN)

        def tell(change: Change) -> None:
            member, table = asker(change.before), change.state
            in_company = not table.roster.has_one_person
            # One notice a turn. No command is filed under a spectator, so none can forestall it.
            if in_company and change.is_new(SPECTATOR, table.people_to_move[member]):
                change.add(events.Hinted(member))

        snapshot = self.journal.change(table_id, tell)
        table = snapshot.state
        position = table.started.position(table.seat_of(asker(snapshot)))
        return position, [table.member_in(seat).name for seat in range(position.players)]

    def move_bot(self, table_id: str, think: Thinker = call) -> bool:
        """Let a bot whose turn it is make its move, and say whether there was one."""
        table = self.get(table_id)
        if table.waiting_bot is None:
            return False
        seat, level = table.waiting_bot
        own, thought = self._own_bots.get(level), Thought.at(table, seat, level)
        move = bot_move(thought, (lambda each: own(each.position)) if own else think)
        self.make_bots_move(table, move)
        return True

    def make_bots_move(self, table: Table, move: Move) -> None:
        """For the bot whose turn it was at `table`, unless the game has moved on since."""

        def unless_overtaken(change: Change) -> None:
            latest, bot = change.state, table.waiting_bot
            if bot and latest.waiting_bot == bot and latest.turn(bot[0]) == table.turn(bot[0]):
                decisions.make_move(change, bot[0], move)

        self.journal.change(table.id, unless_overtaken)

    def time_out(self, table_id: str, member: int, turn: str) -> None:
        def decide(change: Change) -> None:
            seed = change.state.seed
            decisions.time_out(
                change,
                member,
                turn,
                lambda position: bot_move(Thought(DEFAULT_LEVEL, position, seed)),
            )

        self.journal.change(table_id, decide)

    def get(self, table_id: str) -> Table:
        return self.journal.get(table_id)

    def unfinished(self, token: str) -> list[Table]:
        """The games that this token can resume, newest first."""
        found = []
        for table_id in self._log.unfinished(TABLES.name, digest(token)):
            snapshot = self.journal.snapshot(table_id)
            with suppress(NotAllowed):
                players_of(snapshot, token)
                found.append(snapshot.state)
        return found

    def _rematch(self, change: Change, members: list[int], *, unasked: bool) -> None:
        snapshot, old = change.before, change.state
        rematch.require_over(old)
        who = rematch.the_whole_company if unasked else rematch.those_at_the_device
        people = who(old, members)
        self._open_rematch(change)
        new = self.get(change.state.rematch or "")
        # One who has sat a game out is led on to the newest table.
        while new.is_over and not unasked:
            rematch.require_open_door(new)
            new = self.get(self.journal.change(new.id, self._open_rematch).state.rematch or "")

        def take_seats(at_new: Change) -> None:
            if not (unasked and at_new.state.game):
                rematch.accept(at_new, snapshot, people, deal=unasked)

        self.journal.change(new.id, take_seats)
        if new.id != change.state.rematch:
            change.add(events.Rematched(new.id))

    def _open_rematch(self, change: Change) -> None:
        old = change.state
        if old.rematch is None:
            secret = self._access.derived_token("rematch", old.id)
            set_table = partial(rematch.set_table, old=change.before)
            new = self._create(secret, old.rules, old.rules.min_players, None, set_table)
            change.add(events.Rematched(new.id))

    def _create(
        self,
        secret: str,
        rules: Rules,
        chairs: int,
        seed: int | None,
        fill: Callable[[Change], None],
        occasion: events.Occasion | None = None,
        game: SetGame | None = None,
    ) -> Table:
        table_id = game_id_for(secret)

        def opening() -> events.Opened:
            date, written = now(self._clock), written_rules(rules)
            cards = events.SetCards.of(game) if game else None
            return events.Opened(table_id, new_code(), date, written, chairs, seed, occasion, cards)

        return self.journal.create(table_id, opening, fill)


def _own_seat(snapshot: Snapshot[Table], device: str | None, name: str) -> int | None:
    namesake = snapshot.state.roster.called(name)
    return namesake.id if namesake and namesake.id in snapshot.members(device) else None
