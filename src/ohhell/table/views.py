"""What a seat is told. A view is built up from what it may know, never by stripping secrets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ohhell.core.copying import changed
from ohhell.core.errors import IllegalMove
from ohhell.core.play.foregone import is_foregone
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Phase
from ohhell.formats.positions import position_json
from ohhell.formats.shapes import PositionJson
from ohhell.table import events
from ohhell.table.company.banter import Quip, last_word, quip_in
from ohhell.table.company.surprises import surprises
from ohhell.table.company.talk import Remark
from ohhell.table.roster import Gone, Roster
from ohhell.table.round_view import Plays, RoundView, onlookers_view, seats_view
from ohhell.table.sheet_view import SheetView, sheet_view
from ohhell.table.state import Table
from ohhell.table.view_cache import MOST_TABLES, remembering
from ohhell.text.message import Message


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    bot: str | None
    away: bool
    stand_in: bool
    gone: Gone | None
    start: int | str
    face: str | None
    colour: str | None


@dataclass(frozen=True)
class TableOptionsView:
    timer: int
    talk: bool
    hints: bool


@dataclass(frozen=True)
class OccasionView:
    kind: Literal["daily", "challenge", "night"]
    of: str
    """The day, the sender's name, or the night's id."""
    counts: bool
    """Such a game cannot simply be ended."""


@dataclass(frozen=True, kw_only=True)
class TableView:
    """docs/formats.md describes the fields."""

    id: str
    code: str
    version: int
    phase: Literal["lobby"] | Phase
    game_name: str
    direction: str
    players: Sequence[str]
    people: Sequence[Person]
    order: Sequence[int]
    chairs: int
    fewest_chairs: int
    awaited: Sequence[str]
    host: int | None
    paused: bool
    hints: bool
    manners: TableOptionsView
    talk: Sequence[Remark]
    quips: Sequence[Quip]
    last_word: Message | None
    rematch: str | None
    occasion: OccasionView | None
    sealed: bool
    makes_a_challenge: bool

    you: Sequence[int]
    player: int | None
    seat: int | None
    kept_out: bool
    hand: Sequence[str]
    turn: str | None
    position: PositionJson | None
    barred: Mapping[str, Message]
    foregone: bool
    can_take_back: bool

    cut: Plays | None
    to_move: int | None
    trump: str | None
    bids: Sequence[int | None]
    plays: Plays
    round: RoundView | None
    previous: RoundView | None
    scores: Sequence[int]
    sheet: SheetView | None
    surprises: Sequence[Message]


@dataclass(frozen=True, kw_only=True)
class TableToResume:
    id: str
    code: str
    date: str
    players: Sequence[str]
    round: int | None
    scores: Sequence[int]
    bots: Sequence[str | None]
    occasion: OccasionView | None


def table_view(table: Table, members: Sequence[int]) -> TableView:
    """For a spectator, `members` is empty. A shared device sees only the hand that is to move."""
    public, game, turns = _spectators_view(table), table.game, table.people_to_move
    present = [each for each in members if not table.roster[each].gone] or members
    lone = present[0] if len(present) == 1 else None
    member = next((each for each in turns if each in members), lone)
    seat, player = table.seat_of(member), table.roster.player_of(member)
    turn = None if member is None else turns.get(member)
    previous, own, position = public.previous, None, None
    if previous and player in previous.players:
        previous = changed(previous, seat=previous.players.index(player))
    if game and game.round and public.round and seat is not None:
        own = seats_view(public.round, game.round, seat)
        position = game.position(seat) if turn else None
    return changed(
        public,
        you=members,
        player=player,
        seat=seat,
        kept_out=bool(members) and all(map(table.roster.is_kept_out, members)),
        hand=own.hand if own else (),
        turn=turn,
        position=position_json(position) if position else None,
        barred=_barred_moves(position) if position else {},
        foregone=position is not None and is_foregone(position),
        can_take_back=any(map(table.can_take_back, members)),
        to_move=seat if position else public.to_move,
        bids=(own or public).bids,
        round=own or public.round,
        previous=previous,
    )


def to_resume(table: Table) -> TableToResume:
    number = len(table.game.finished) + 1 if table.game else None
    return TableToResume(
        id=table.id,
        code=table.code,
        date=table.date,
        players=table.names,
        round=number,
        scores=table.game.sheet.totals if table.game else (),
        bots=[each.bot for each in table.roster.players],
        occasion=_occasion(table),
    )


def _occasion(table: Table) -> OccasionView | None:
    match table.occasion:
        case events.Daily(day, counts):
            return OccasionView("daily", day, counts)
        case events.AtNight(night):
            return OccasionView("night", night, counts=True)
    return table.challenge and OccasionView("challenge", table.challenge.sender, counts=False)


@remembering(100)
def _spectators_view(table: Table) -> TableView:
    game, roster = table.game, table.roster
    round_, seen = game.round if game else None, None
    if game and round_:
        seen = onlookers_view(round_, len(game.finished) + 1, game.sheet.seated)
    return TableView(
        id=table.id,
        code=table.code,
        version=table.version,
        phase=round_.phase if round_ else "over" if game else "lobby",
        game_name=table.rules.game_name,
        direction=table.rules.direction,
        players=table.names,
        people=_people(roster),
        order=roster.staying,
        chairs=table.chairs,
        fewest_chairs=table.rules.min_players,
        awaited=table.awaited,
        host=roster.host,
        paused=table.paused,
        hints=table.allows_hints,
        manners=TableOptionsView(*table.options),
        talk=table.talk,
        quips=_quips(table),
        last_word=_last_word(table),
        rematch=table.rematch,
        occasion=_occasion(table),
        sealed=table.is_sealed,
        makes_a_challenge=table.makes_a_challenge,
        you=(),
        player=None,
        seat=None,
        kept_out=False,
        hand=(),
        turn=None,
        position=None,
        barred={},
        foregone=False,
        can_take_back=False,
        cut=table.cuts[-1] if table.cuts and game and not game.finished else None,
        to_move=round_.to_move if round_ else None,
        trump=round_.trump if round_ else None,
        bids=seen.bids if seen else [None] * len(roster.players),
        plays=round_.plays if round_ else (),
        round=seen,
        previous=_previous_round(game.finished[-1], game) if game and game.finished else None,
        scores=game.sheet.totals if game else [0] * len(roster.players),
        sheet=sheet_view(game.sheet) if game else None,
        surprises=surprises(game) if game and game.is_over else (),
    )


def _quips(table: Table) -> list[Quip]:
    """From the round in hand, and from the one before, which a page may still be showing."""
    game, players = table.game, table.roster.players
    if not (game and table.options.talk and any(each.bot for each in players)):
        return []
    sheet, done = game.sheet, len(game.finished)
    rounds = [(game.finished[-1], done, sheet.line(-1).seats)] if done else []
    rounds += [(game.round, done + 1, sheet.seated)] if game.round else []
    quips = []
    for round_, number, seats in rounds:
        totals = [sheet.running_totals[number - 1][each] for each in seats]
        bot_names = tuple(players[each].name if players[each].bot else None for each in seats)
        quips.append(quip_in(round_, number, totals, bot_names, table.id))
    return [each for each in quips if each]


def _last_word(table: Table) -> Message | None:
    if not (table.is_over and table.options.talk):
        return None
    winners = [table.roster.players[each] for each in table.started.sheet.winners]
    return last_word([each.name if each.bot else "" for each in winners])


@remembering(MOST_TABLES)
def _people(roster: Roster) -> list[Person]:
    return [Person(*each) for each in roster.everyone]


@remembering(MOST_TABLES)
def _previous_round(round_: Round, game: Game) -> RoundView:
    return onlookers_view(round_, len(game.finished), game.sheet.line(-1).seats)


def _barred_moves(position: Position) -> dict[str, Message]:
    """The reason against each bid or card that the player might tap, but may not choose."""
    reasons = {}
    tempting = {"bidding": range(position.cards + 1), "playing": position.hand}
    for move in tempting.get(position.phase, ()):
        try:
            if move not in position.legal:
                position.checked(move, position.hand)
        except IllegalMove as reason:
            reasons[str(move)] = reason.message
    return reasons
