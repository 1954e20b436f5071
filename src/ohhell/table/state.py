"""The state of a table, as its log of events builds it up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import msgspec

from ohhell.core.copying import changed
from ohhell.core.names import name_key
from ohhell.core.play.deal import won_the_cut
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.play.trick import Play
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.eventlog.draft import Draft
from ohhell.eventlog.events import Kind
from ohhell.formats.positions import parse_plays
from ohhell.same_cards.challenge import Challenge, unpacked
from ohhell.table import events
from ohhell.table.company import talk
from ohhell.table.roster import Member, Roster
from ohhell.text.message import Message

MOST_TAKEN_BACK = 12


class TableOptions(NamedTuple):
    """What the host has chosen for this table."""

    timer: int = 0
    """The seconds that a turn may take, or 0 for no limit."""
    talk: bool = True
    hints: bool = False
    """Someone alone among bots can always have them."""

    def after(self, changes: events.OptionChanges) -> TableOptions:
        return TableOptions(
            self.timer if changes.timer is None else changes.timer,
            self.talk if changes.talk is None else changes.talk,
            self.hints if changes.hints is None else changes.hints,
        )


@dataclass(frozen=True, kw_only=True)
class Table:
    id: str
    code: str
    date: str
    rules: Rules
    chairs: int
    """Bots take whichever of these are still empty at the start."""
    seed: int | None
    """For a game that is to be repeated."""
    occasion: events.Occasion | None = None
    set_cards: events.SetCards | None = None
    """With these there is no help, and nobody else is let in."""
    challenge: Challenge | None = None
    is_sealed: bool = False
    """Others have yet to play these cards, so it is kept out of the history."""
    version: int = 1
    """The number of events so far."""
    roster: Roster = field(default_factory=Roster)
    options: TableOptions = field(default_factory=TableOptions)
    talk: tuple[talk.Remark, ...] = ()
    cuts: tuple[tuple[Play, ...], ...] = ()
    game: Game | None = None
    paused: bool = False
    earlier: tuple[tuple[int, Game], ...] = ()
    """The game before each move that can be taken back, with the member who made it."""
    rewinds: int = 0
    late_moves: tuple[int, ...] = ()
    """A member's id for each move that they have missed, since the last that they made."""
    stood_in: tuple[frozenset[int], ...] = ()
    """By round, the steps that stand-ins took. It ends with the last round that had one."""
    links: Mapping[str, str | None] = field(default_factory=dict)
    """By its digest, each link to a seat, and the digest of the device that has spent it."""
    invited: tuple[str, ...] = ()
    """In a rematch, the names of the game before, in the order of play."""
    rematch: str | None = None

    @classmethod
    def opened(cls, event: events.Opened) -> Table:
        occasion = event.occasion
        return cls(
            id=event.id,
            code=event.code,
            date=event.date,
            rules=Rules.from_dict(event.rules),
            chairs=event.chairs,
            seed=event.seed,
            occasion=occasion,
            set_cards=event.set_cards,
            challenge=unpacked(occasion.link) if isinstance(occasion, events.Challenged) else None,
            is_sealed=isinstance(occasion, events.AtNight),
        )

    def after(self, event: events.TableEvent) -> Table:
        """The table once this has happened. An event that cannot happen raises the reason."""
        table, version = self._changed_by(event), self.version + 1
        if remark := talk.remark_on(event, version, self.roster, table.roster):
            return changed(table, version=version, talk=(*self.talk, remark)[-talk.KEPT :])
        return changed(table, version=version)

    def _changed_by(self, event: events.TableEvent) -> Table:
        match event:
            case events.Moved(seat, move, late):
                return self._credited(seat, late)._moved(seat, move, late)
            case events.TimedOut(member):
                return changed(self, late_moves=(*self.late_moves, member))
            case events.Dealt():
                return changed(self, game=self.started.dealt(event.deal))
            case events.Started() if self.set_cards:
                cards = self.set_cards.under(self.rules)
                return changed(self, cuts=(cards.cut,), game=cards.begun(self.names))
            case events.Started():
                cuts = tuple(parse_plays(cut, len(self.names)) for cut in event.cuts)
                sheet = Sheet.blank(self.rules, self.names, won_the_cut(cuts))
                return changed(self, cuts=cuts, game=Game(sheet))
            case events.TakenBack(member):
                return self._taken_back(member)
            case events.Rescheduled(to_come):
                sheet = self.started.sheet
                sheet = sheet.rescheduled([*sheet.to_come[:1], *to_come])
                return changed(self, game=changed(self.started, sheet=sheet), earlier=())
            case events.Ended():
                game = Game(replace(self.started.sheet, ended=True), self.started.finished)
                return changed(self, game=game, earlier=(), paused=False)
            case events.Unsealed():
                return changed(self, is_sealed=False)
            case events.Paused():
                return changed(self, paused=True)
            case events.Resumed():
                return changed(self, paused=False)
            case events.Configured(changes):
                return changed(self, options=self.options.after(changes))
            case events.ChairsSet(chairs):
                return changed(self, chairs=chairs)
            case events.Linked(link, device):
                return changed(self, links={**self.links, link: device})
            case events.Invited(names):
                return changed(self, invited=tuple(names))
            case events.Unseated(member) | events.TurnedAway(member) if self.game is None:
                name = name_key(self.roster[member].name)
                invited = tuple(each for each in self.invited if name_key(each) != name)
                return changed(
                    self, invited=invited, roster=self.roster.after(event, started=False)
                )
            case events.NamePut(member, name):
                roster = self.roster.renamed(member, name)
                sheet = replace(self.started.sheet, players=tuple(it.name for it in roster.players))
                return changed(self, roster=roster, game=changed(self.started, sheet=sheet))
            case events.Rematched(table):
                return changed(self, rematch=table)
            case events.Said() | events.Reacted() | events.Hinted() | events.HandsLowered():
                return self
            case events.Keyed() | events.Relinked():
                return self
        return changed(self, roster=self.roster.after(event, started=self.game is not None))

    def _moved(self, seat: int, move: object, late: bool) -> Table:
        before, member = self.started, self.member_in(seat)
        game, roster = before.move(move, seat), self.roster
        if game.is_over:
            return changed(self, game=game, earlier=())
        if game.round is None and not self.set_cards:  # Set hands need every seat.
            roster, sheet = roster.between_rounds(game.sheet)
            game = changed(game, sheet=sheet)

        # With nobody else to see, any move can be taken back. In company only the latest can,
        # and not once it has turned up a new deal, the sealed bids or the hands of a blind round.
        alone = roster.has_one_person and roster is self.roster
        earlier = self.earlier[1 - MOST_TAKEN_BACK :] if alone else ()
        was = before.in_hand()
        is_sealed = (was.phase, self.rules.bidding) == ("bidding", "at-once")
        shows_more = (
            not game.round or is_sealed or was.hands_are_hidden > game.round.hands_are_hidden
        )
        if not (member.played_by or late or self.set_cards) and (alone or not shows_more):
            had_a_choice = len(was.moves_for(was.hand(seat))) > 1
            earlier += ((member.id, before),) * had_a_choice
        return changed(self, game=game, roster=roster, earlier=earlier)

    def _credited(self, seat: int, late: bool) -> Table:
        """Whose move this is: the person's own, or their stand-in's."""
        game, member = self.started, self.member_in(seat)
        by_stand_in = late or (member.stand_in and not member.bot)
        if not (by_stand_in or self.stood_in):
            return self
        rounds, index, step = self.stood_in, len(game.finished), _step(game.in_hand(), seat)
        steps = rounds[index] if index < len(rounds) else frozenset()
        # A move that was taken back is made again, and perhaps by the other of the two.
        if by_stand_in != (step in steps):
            gap = (frozenset[int](),) * (index - len(rounds))
            rounds = (*rounds[:index], *gap, steps ^ {step}, *rounds[index + 1 :])
        missed = tuple(each for each in self.late_moves if late or each != member.id)
        return changed(self, stood_in=rounds, late_moves=missed)

    def _taken_back(self, member_id: int) -> Table:
        if self.earlier and self.earlier[-1][0] == member_id:
            game = self.earlier[-1][1]
            return changed(self, game=game, earlier=self.earlier[:-1], rewinds=self.rewinds + 1)
        round_, seat = self.started.in_hand(), self.seat_of(member_id)
        bids = tuple(None if at == seat else bid for at, bid in enumerate(round_.bids))
        return changed(self, game=changed(self.started, round=changed(round_, bids=bids)))

    def can_take_back(self, member_id: int) -> bool:
        if self.paused or not self.game or not self.game.round or self.roster[member_id].stand_in:
            return False
        round_, seat = self.game.round, self.seat_of(member_id)
        sealed = round_.phase == "bidding" and self.rules.bidding == "at-once"
        if sealed and seat is not None and round_.bids[seat] is not None:
            return True
        return bool(self.earlier) and self.earlier[-1][0] == member_id

    def who_takes_back(self, members: Sequence[int]) -> int | None:
        """Of the people at one device, several may have a sealed bid. The latest to bid does."""
        able = [each for each in members if self.can_take_back(each)]
        order = self.started.in_hand().bidding_order if able else ()
        return max(able, key=lambda each: order.index(self.seat(each)), default=None)

    @property
    def awaited(self) -> list[str]:
        """Those who are invited to this rematch, and have yet to accept."""
        return [] if self.game else [name for name in self.invited if not self.roster.called(name)]

    @property
    def size(self) -> int:
        """How many will play the next round."""
        return max(
            len(self.roster.staying), self.rules.min_players, 0 if self.game else self.chairs
        )

    @property
    def allows_hints(self) -> bool:
        return not self.set_cards and (self.options.hints or self.roster.has_one_person)

    @property
    def started(self) -> Game:
        assert self.game is not None
        return self.game

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.roster.players]

    @property
    def is_over(self) -> bool:
        return self.game is not None and self.game.is_over

    @property
    def rounds_played(self) -> int:
        return len(self.game.finished) if self.game else 0

    @property
    def makes_a_challenge(self) -> bool:
        """A daily deal does not, since it would be a way round the first try."""
        is_free = not (self.is_sealed or isinstance(self.occasion, events.Daily))
        return self.is_over and self.rounds_played > 0 and self.roster.has_one_person and is_free

    def seat_of(self, member_id: int | None) -> int | None:
        player = self.roster.player_of(member_id)
        if self.game is None or player is None:
            return player
        seated = self.game.sheet.seated
        return seated.index(player) if player in seated else None

    def seat(self, member_id: int) -> int:
        """For a member who is known to have one."""
        seat = self.seat_of(member_id)
        assert seat is not None
        return seat

    def member_in(self, seat: int) -> Member:
        return self.roster.players[self.started.sheet.seated[seat]]

    @property
    def waiting_for(self) -> tuple[int, ...]:
        if self.paused or not self.game or not self.game.round:
            return ()
        return self.game.round.waiting_for

    @property
    def waiting_bot(self) -> tuple[int, str] | None:
        """The seat and level of a bot whose turn it is."""
        levels = ((seat, self.member_in(seat).played_by) for seat in self.waiting_for)
        return next(((seat, level) for seat, level in levels if level), None)

    @cached_property
    def people_to_move(self) -> dict[int, str]:
        """Each person who is to move, by member id, and the name of their turn."""
        members = ((seat, self.member_in(seat)) for seat in self.waiting_for)
        return {member.id: self.turn(seat) for seat, member in members if not member.played_by}

    def turn(self, seat: int) -> str:
        """A name for the decision that this seat faces. Nobody else's sealed bid changes it."""
        round_, number = self.started.in_hand(), len(self.started.finished) + 1
        return f"{number}-{round_.phase}-{len(round_.plays)}-{seat}-{self.rewinds}"

    def record(self) -> Record:
        if self.game is None:
            raise Conflict(
                Message("no_record_yet", "The game has not started, so it has no record yet.")
            )
        bots = tuple(member.bot for member in self.roster.players)
        rounds = enumerate(self.stood_in[: len(self.game.finished)])
        moves = frozenset((index, step) for index, steps in rounds for step in steps)
        game = self._without_those_who_gave_up() if self.set_cards and self.is_over else self.game
        return Record.of(game, id=self.id, date=self.date, bots=bots, stand_in_moves=moves)

    def _without_those_who_gave_up(self) -> Game:
        """Set hands need every seat, so these players withdraw only once the game is over."""
        sheet = self.started.sheet
        gone = [player for player, member in enumerate(self.roster.players) if member.gone]
        gone.sort(key=lambda player: -sheet.totals[player])
        del gone[len(sheet.seated) - self.rules.min_players :]
        seated = [player for player in sheet.seated if player not in gone]
        return changed(self.started, sheet=sheet.reseated(seated).withdrawing(gone))

    def for_history(self) -> Record | None:
        if not (self.is_over and self.rounds_played) or self.is_sealed:
            return None
        record, players = self.record(), self.roster.players
        # At the smallest table that the rules allow, a sheet cannot show that somebody has left.
        gave_up_and_won = self.set_cards and any(players[at].gone for at in record.sheet.winners)
        return None if gave_up_and_won else record


TABLES = Kind[Table, events.TableEvent](
    "table",
    lambda first: Table.opened(msgspec.convert(first, events.Opened)),
    lambda others: msgspec.convert(others, list[events.TableEvent]),
)
Change = Draft[Table, events.TableEvent]


def _step(round_: Round, seat: int) -> int:
    """The place that this seat's move will have among the round's `steps`."""
    named = round_.trump != round_.deal.trump
    if round_.phase == "bidding":
        return named + round_.bidding_order.index(seat)
    return sum(bid is not None for bid in round_.bids) + named + len(round_.plays)
