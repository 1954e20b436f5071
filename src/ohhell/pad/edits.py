"""What each of the scorekeeper's changes does to the sheet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.core.line import Adjustment
from ohhell.core.names import checked_names, stored_names
from ohhell.core.refusals import Conflict
from ohhell.core.sheet import Sheet
from ohhell.pad import events
from ohhell.text.message import Counted, Message

MOST_ADJUSTMENTS = 100
_PENALTIES = Message("a_rounds_penalties", "A round's penalties")


class Joiner(NamedTuple):
    """One who came in mid-round, whose first total follows the others' until the next begins."""

    player: int
    start: str
    among: tuple[int, ...]
    round: int


class Page(NamedTuple):
    """All that an undo takes back."""

    sheet: Sheet
    places: tuple[int, ...]
    """Everyone, in the order of play. Those who sit out keep their chairs."""
    joiners: tuple[Joiner, ...] = ()
    command: str | None = None
    """The id of the command that made it."""

    @classmethod
    def of(cls, sheet: Sheet) -> Page:
        return cls(sheet, _places((), sheet))

    def after(self, event: events.SheetEvent) -> Page:
        before, joiners = self.sheet, self.joiners
        is_format_1 = event.format == 1
        sheet = (_edited_in_format_1 if is_format_1 else _edited)(before, event)
        if isinstance(event, events.Joined) and isinstance(event.start, str) and not is_format_1:
            joiner = Joiner(len(before.players), event.start, before.seated, before.rounds_begun)
            joiners += (joiner,) * before.mid_round
        for player, start, among, _ in [each for each in joiners if _has_yet_to_start(each, sheet)]:
            starts = list(sheet.starts)
            starts[player] = sheet.starting_total(start, among)
            sheet = sheet.replace(starts=tuple(starts))
        if is_format_1 or sheet.won_unscored:
            sheet = sheet.as_in_format_1()
        places = self.places if sheet.seated == before.seated else _places(self.places, sheet)
        return Page(sheet, places, joiners, event.command[1] if event.command else None)


def _places(places: Sequence[int], sheet: Sheet) -> tuple[int, ...]:
    chairs = (*places, *range(len(places), len(sheet.players)))
    seated = iter(sheet.seated)
    return tuple(next(seated) if player in sheet.seated else player for player in chairs)


def _has_yet_to_start(joiner: Joiner, sheet: Sheet) -> bool:
    dealt_in = sheet.rounds_begun > 0 and joiner.player in sheet.line(-1).seats
    return sheet.rounds_begun <= joiner.round and (not dealt_in or sheet.line(-1).is_blank)


def _edited(sheet: Sheet, event: events.SheetEvent) -> Sheet:
    match event:
        case events.Entered():
            return _entered(sheet, event)
        case events.Adjusted():
            return _adjusted(sheet, event)
        case events.Joined(name, start):
            return _before_the_deal(sheet, lambda each: each.joined(name, start))
        case events.Reseated(players):
            return _before_the_deal(sheet, lambda each: _seated(each, players))
        case events.DealerSet(player):
            return _before_the_deal(sheet, lambda each: each.dealt_by(player))
        case events.MayWinSet(player, allowed):
            return sheet.withdrawing([player], withdrawn=not allowed)
        case events.Renamed(names):
            return sheet.replace(players=checked_names(_one_each(sheet, names)))
        case events.Rescheduled(to_come):
            return sheet.replace(ended=False).rescheduled(to_come)
        case events.Misdealt():
            return _keeping(_without_round_in_hand(sheet), sheet.line(-1).adjustments)
        case events.Ended():
            return _ended(sheet)
        case events.PlayOffBegun():
            if len(sheet.winners) < 2:
                raise Conflict(Message("no_tie", "There is no tie to play off."))
            rules = sheet.rules.replace(ties="play-off")
            return sheet.replace(ended=False, rules=rules).rescheduled([])
    assert_never(event)


def _edited_in_format_1(sheet: Sheet, event: events.SheetEvent) -> Sheet:
    match event:
        case events.Joined(name, start):
            return sheet.joined(stored_names([*sheet.players, name])[-1], start)
        case events.Reseated(players):
            return sheet.reseated(players)
        case events.DealerSet(player):
            return sheet.dealt_by(player)
        case events.Renamed(names):
            return sheet.replace(players=stored_names(_one_each(sheet, names)))
        case events.Misdealt():
            return _without_round_in_hand(sheet)
        case events.Ended():
            return (_without_round_in_hand(sheet) if sheet.mid_round else sheet).replace(ended=True)
    return _edited(sheet, event)


def _one_each(sheet: Sheet, names: Sequence[str]) -> list[str]:
    return fields.items(names, Message("the_names", "The names"), len(sheet.players))


def _seated(sheet: Sheet, players: Sequence[int]) -> Sheet:
    """To get up during the last round, or after it, is not to leave the game."""
    nothing_to_miss = sheet.is_over or (sheet.mid_round and not sheet.to_come)
    leaving = () if nothing_to_miss else set(sheet.seated) - set(players)
    return sheet.reseated(players).withdrawing(leaving)


def _without_round_in_hand(sheet: Sheet) -> Sheet:
    if not sheet.mid_round:
        raise Conflict(
            Message("no_round_under_way", "No round is under way. Just deal the cards again.")
        )
    line, earlier = sheet.line(-1), sheet.without_last_line()
    dealer = None if line.dealer is None else line.seats[line.dealer]
    # Seating the same players again lowers the hand if someone joined during the spoilt round.
    return (earlier.dealt_by(dealer) if dealer in sheet.seated else earlier).reseated(sheet.seated)


def _keeping(sheet: Sheet, adjustments: tuple[Adjustment, ...]) -> Sheet:
    """The penalties of a spoilt round go on its new deal, or with none, on the round before."""
    if not adjustments:
        return sheet
    if sheet.rounds_begun and (sheet.is_over or sheet.mid_round):
        last = sheet.line(-1)
        both = fields.items(last.adjustments + adjustments, _PENALTIES)
        return sheet.corrected(sheet.rounds_begun - 1, replace(last, adjustments=tuple(both)))
    line = replace(sheet.replace(ended=False).next_line(), adjustments=adjustments)
    return sheet.with_line(line)


def _ended(sheet: Sheet) -> Sheet:
    if not sheet.mid_round:
        return sheet.replace(ended=True)
    return _keeping(_without_round_in_hand(sheet).replace(ended=True), sheet.line(-1).adjustments)


def _before_the_deal(sheet: Sheet, change: Callable[[Sheet], Sheet]) -> Sheet:
    """A round that holds nothing but penalties is still to be dealt, so a change counts in it."""
    if sheet.rounds_begun and sheet.line(-1).is_blank and sheet.line(-1).adjustments:
        return _keeping(change(_without_round_in_hand(sheet)), sheet.line(-1).adjustments)
    return change(sheet)


def _entered(sheet: Sheet, event: events.Entered) -> Sheet:
    """Each cell says what the scorekeeper saw in it, so that none is overwritten unawares."""
    index, number = event.round, event.round + 1
    if index == sheet.rounds_begun and not sheet.mid_round and not sheet.is_over:
        sheet = sheet.with_line(sheet.next_line())
    if index >= sheet.rounds_begun:
        raise Conflict(
            Message(
                "round_not_reached",
                "Round {number} cannot be scored: the game is not at that round.",
                number=number,
            )
        )
    line = before = sheet.line(index)
    if line.cards != event.cards:
        raise Conflict(
            Counted(
                "hand_size_changed",
                "Round {number} now has {count} card.",
                "Round {number} now has {count} cards.",
                number=number,
                count=line.cards,
            )
        )
    for cell in event.cells:
        if cell.player not in line.seats:
            raise Conflict(
                Message(
                    "not_in_round", "That player does not sit in round {number}.", number=number
                )
            )
        seat = line.seats.index(cell.player)
        numbers = list(line.bids if cell.column == "bids" else line.tricks)
        if numbers[seat] not in (cell.was, cell.value) and not event.overwrite:
            raise Conflict(_clash(cell, numbers[seat], sheet.players[cell.player], number))
        numbers[seat] = cell.value
        written = tuple(numbers)
        line = (
            replace(line, bids=written) if cell.column == "bids" else replace(line, tricks=written)
        )
    sheet = sheet.corrected(index, line)
    for kind, warning in line.warnings(sheet.rules).items():
        if kind not in before.warnings(sheet.rules) and not event.overrule:
            raise InvalidSheet(
                Message("fault_in_round", "Round {number}: {cause}", number=number, cause=warning)
            )
    return sheet


def _clash(cell: events.Cell, found: int | None, name: str, number: int) -> Message:
    theirs = Message("nothing_entered", "nothing") if found is None else found
    values = {"theirs": theirs, "name": name, "number": number, "yours": cell.value}
    if cell.column == "bids":
        return Message(
            "bid_clash",
            "Someone else has put {theirs} for {name}'s bid in round {number}, "
            "and you put {yours}.",
            **values,
        )
    return Message(
        "tricks_clash",
        "Someone else has put {theirs} for {name}'s tricks in round {number}, and you put {yours}.",
        **values,
    )


def _adjusted(sheet: Sheet, event: events.Adjusted) -> Sheet:
    """A penalty or a bonus is written in, or with `remove`, rubbed out."""
    if not 0 <= event.round < sheet.rounds_begun:
        raise Conflict(
            Message("round_not_begun", "A penalty or bonus belongs to a round that has begun.")
        )
    line = sheet.line(event.round)
    note = fields.text(event.note, Message("a_note", "A note"), 200) if event.note.strip() else ""
    adjustment = Adjustment(
        event.player,
        fields.whole(event.points, Message("the_points", "The points"), -10_000, 10_000),
        note,
    )
    adjustments = list(line.adjustments)
    if not event.remove:
        adjustments = fields.items([*adjustments, adjustment], _PENALTIES, most=MOST_ADJUSTMENTS)
    elif adjustment in adjustments:
        adjustments.remove(adjustment)
    return sheet.corrected(event.round, replace(line, adjustments=tuple(adjustments)))
