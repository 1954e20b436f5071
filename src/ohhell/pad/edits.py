"""What each of the scorekeeper's changes does to the sheet. Nothing here does any I/O."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.core.line import Adjustment, Line
from ohhell.core.names import checked_names, stored_names
from ohhell.core.refusals import Conflict
from ohhell.core.sheet import Sheet
from ohhell.storage.games import Event
from ohhell.text.words import count

EVENT_FORMAT = 2
"""An event with no `format` is in format 1, and is replayed as it was first obeyed."""
MOST_ADJUSTMENTS = 100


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
    """Everyone, clockwise. Those who sit out keep their chairs."""
    joiners: tuple[Joiner, ...] = ()
    command: str | None = None
    """The id of the command that made it."""

    @classmethod
    def of(cls, sheet: Sheet) -> Page:
        return cls(sheet, _places((), sheet))

    def after(self, event: Event) -> Page:
        before, joiners = self.sheet, self.joiners
        is_format_1 = "format" not in event
        sheet = (_edited_in_format_1 if is_format_1 else _edited)(before, event)
        if event["type"] == "join" and isinstance(event["start"], str) and not is_format_1:
            joiner = Joiner(len(before.players), event["start"], before.seated, before.rounds_begun)
            joiners += (joiner,) * before.mid_round
        for player, start, among, _ in [each for each in joiners if _has_yet_to_start(each, sheet)]:
            starts = list(sheet.starts)
            starts[player] = sheet.starting_total(start, among)
            sheet = sheet.replace(starts=tuple(starts))
        if is_format_1 or sheet.won_unscored:
            sheet = sheet.as_in_format_1()
        places = self.places if sheet.seated == before.seated else _places(self.places, sheet)
        return Page(sheet, places, joiners, event["command"][1] if "command" in event else None)


def _places(places: Sequence[int], sheet: Sheet) -> tuple[int, ...]:
    chairs = (*places, *range(len(places), len(sheet.players)))
    seated = iter(sheet.seated)
    return tuple(next(seated) if player in sheet.seated else player for player in chairs)


def _has_yet_to_start(joiner: Joiner, sheet: Sheet) -> bool:
    dealt_in = sheet.rounds_begun > 0 and joiner.player in sheet.line(-1).seats
    return sheet.rounds_begun <= joiner.round and (not dealt_in or sheet.line(-1).is_blank)


def _edited(sheet: Sheet, event: Event) -> Sheet:
    match event["type"]:
        case "enter":
            return _entered(sheet, event)
        case "adjust":
            return _adjusted(sheet, event)
        case "join":
            return _before_the_deal(sheet, lambda each: each.joined(event["name"], event["start"]))
        case "seat":
            return _before_the_deal(sheet, lambda each: _seated(each, event["players"]))
        case "dealer":
            return _before_the_deal(sheet, lambda each: each.dealt_by(event["player"]))
        case "may_win":
            return sheet.withdrawing([event["player"]], withdrawn=not event["allowed"])
        case "rename":
            return sheet.replace(players=checked_names(_new_names(sheet, event)))
        case "schedule":
            return sheet.replace(ended=False).rescheduled(event["to_come"])
        case "misdeal":
            return _keeping(_without_round_in_hand(sheet), sheet.line(-1).adjustments)
        case "end":
            return _ended(sheet)
        case "play_off":
            if len(sheet.winners) < 2:
                raise Conflict("There is no tie to play off.")
            rules = sheet.rules.replace(ties="play-off")
            return sheet.replace(ended=False, rules=rules).rescheduled([])
    raise AssertionError(f"Unknown event: {event['type']}")


def _edited_in_format_1(sheet: Sheet, event: Event) -> Sheet:
    match event["type"]:
        case "join":
            return sheet.joined(stored_names([*sheet.players, event["name"]])[-1], event["start"])
        case "seat":
            return sheet.reseated(event["players"])
        case "dealer":
            return sheet.dealt_by(event["player"])
        case "rename":
            return sheet.replace(players=stored_names(_new_names(sheet, event)))
        case "misdeal":
            return _without_round_in_hand(sheet)
        case "end":
            return (_without_round_in_hand(sheet) if sheet.mid_round else sheet).replace(ended=True)
    return _edited(sheet, event)


def _new_names(sheet: Sheet, event: Event) -> list[Any]:
    return fields.items(event["names"], "The names", len(sheet.players))


def _seated(sheet: Sheet, players: Sequence[int]) -> Sheet:
    """To get up during the last round, or after it, is not to leave the game."""
    nothing_to_miss = sheet.is_over or (sheet.mid_round and not sheet.to_come)
    leaving = () if nothing_to_miss else set(sheet.seated) - set(players)
    return sheet.reseated(players).withdrawing(leaving)


def _without_round_in_hand(sheet: Sheet) -> Sheet:
    if not sheet.mid_round:
        raise Conflict("No round is under way. Just deal the cards again.")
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
        both = fields.items(last.adjustments + adjustments, "A round's penalties")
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


def _entered(sheet: Sheet, event: Event) -> Sheet:
    """Each cell says what the scorekeeper saw in it, so that none is overwritten unawares."""
    index = event["round"]
    if index == sheet.rounds_begun and not sheet.mid_round and not sheet.is_over:
        sheet = sheet.with_line(sheet.next_line())
    if index >= sheet.rounds_begun:
        raise Conflict(f"Round {index + 1} cannot be scored: the game is not at that round.")
    line = before = sheet.line(index)
    if line.cards != event["cards"]:
        raise Conflict(f"Round {index + 1} now has {count(line.cards, 'card')}.")
    for cell in event["cells"]:
        line = _with_cell(sheet, line, index, cell, event["overwrite"])
    sheet = sheet.corrected(index, line)
    for kind, warning in line.warnings(sheet.rules).items():
        if kind not in before.warnings(sheet.rules) and not event["overrule"]:
            raise InvalidSheet(f"Round {index + 1}: {warning}")
    return sheet


def _with_cell(sheet: Sheet, line: Line, index: int, cell: dict[str, Any], overwrite: bool) -> Line:
    if cell["player"] not in line.seats:
        raise Conflict(f"That player does not sit in round {index + 1}.")
    seat, column = line.seats.index(cell["player"]), cell["column"]
    numbers = list(getattr(line, column))
    if numbers[seat] not in (cell["was"], cell["value"]) and not overwrite:
        whose = f"{sheet.players[cell['player']]}'s {'bid' if column == 'bids' else 'tricks'}"
        raise Conflict(
            f"Someone else has put {'nothing' if numbers[seat] is None else numbers[seat]} for "
            f"{whose} in round {index + 1}, and you put {cell['value']}."
        )
    numbers[seat] = cell["value"]
    if column == "bids":
        return replace(line, bids=tuple(numbers))
    return replace(line, tricks=tuple(numbers))


def _adjusted(sheet: Sheet, event: Event) -> Sheet:
    """A penalty or a bonus is written in, or with `remove`, rubbed out."""
    if not 0 <= event["round"] < sheet.rounds_begun:
        raise Conflict("A penalty or bonus belongs to a round that has begun.")
    line = sheet.line(event["round"])
    note = fields.text(event["note"], "A note", 200) if event["note"].strip() else ""
    adjustment = Adjustment(
        event["player"], fields.whole(event["points"], "The points", -10_000, 10_000), note
    )
    adjustments = list(line.adjustments)
    if not event["remove"]:
        adjustments = fields.items(
            [*adjustments, adjustment], "A round's penalties", most=MOST_ADJUSTMENTS
        )
    elif adjustment in adjustments:
        adjustments.remove(adjustment)
    return sheet.corrected(event["round"], replace(line, adjustments=tuple(adjustments)))
