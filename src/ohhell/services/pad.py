"""The state of a score pad, as its log of events builds it up. Nothing here does any I/O."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.core.names import checked_names
from ohhell.core.record import Record
from ohhell.core.sheet import Adjustment, Line, Sheet
from ohhell.core.words import count
from ohhell.services.refusals import Conflict
from ohhell.storage.games import Event

MOST_UNDONE = 500
MOST_ADJUSTMENTS = 100


@dataclass(frozen=True, kw_only=True)
class Pad:
    id: str
    date: str | None
    sheet: Sheet
    version: int = 1
    edition: int = 1
    """Counts the changes to the sheet, where `version` counts new onlookers too."""
    earlier: tuple[Sheet, ...] = ()
    undone: tuple[Sheet, ...] = ()

    @classmethod
    def opened(cls, event: Event) -> Pad:
        record = Record.from_dict(event["record"])
        return cls(id=event["id"], date=record.date, sheet=record.sheet)

    def after(self, event: Event) -> Pad:
        """The pad once this has happened. An event that cannot happen raises the reason."""
        pad = replace(self, version=self.version + 1, edition=self.edition + 1)
        match event["type"]:
            case "admit":
                return replace(pad, edition=self.edition)
            case "undo" if self.earlier:
                return replace(
                    pad,
                    sheet=self.earlier[-1],
                    earlier=self.earlier[:-1],
                    undone=(*self.undone, self.sheet),
                )
            case "redo" if self.undone:
                return replace(
                    pad,
                    sheet=self.undone[-1],
                    earlier=(*self.earlier, self.sheet),
                    undone=self.undone[:-1],
                )
            case "undo" | "redo":
                raise Conflict(f"There is nothing to {event['type']}.")
        earlier = (*self.earlier[-MOST_UNDONE:], self.sheet)
        return replace(pad, sheet=_edited(self.sheet, event), earlier=earlier, undone=())

    @property
    def is_over(self) -> bool:
        return self.sheet.is_over

    def for_history(self) -> Record:
        return Record(self.sheet, id=self.id, date=self.date)


def _edited(sheet: Sheet, event: Event) -> Sheet:
    match event["type"]:
        case "enter":
            return _entered(sheet, event)
        case "adjust":
            return _adjusted(sheet, event)
        case "join":
            return sheet.joined(event["name"], event["start"])
        case "seat":
            return sheet.reseated(event["players"])
        case "dealer":
            return sheet.dealt_by(event["player"])
        case "rename":
            return replace(
                sheet,
                players=checked_names(fields.items(event["names"], "names", len(sheet.players))),
            )
        case "schedule":
            return sheet.replace(ended=False).rescheduled(event["to_come"])
        case "misdeal":
            return _dealt_again(sheet)
        case "end":
            return replace(_dealt_again(sheet) if sheet.mid_round else sheet, ended=True)
        case "play_off":
            if len(sheet.winners) < 2:
                raise Conflict("There is no tie to play off.")
            return replace(
                sheet, ended=False, rules=sheet.rules.replace(ties="play-off")
            ).rescheduled([])
    raise AssertionError(f"Unknown event: {event['type']}")


def _dealt_again(sheet: Sheet) -> Sheet:
    if not sheet.mid_round:
        raise Conflict("No round is under way. Just deal the cards again.")
    line = sheet.lines[-1]
    earlier = sheet.without_last_line()
    dealer = None if line.dealer is None else line.seats[line.dealer]
    # Seating the same players again lowers the hand if someone joined during the spoilt round.
    return (earlier.dealt_by(dealer) if dealer in sheet.seated else earlier).reseated(sheet.seated)


def _entered(sheet: Sheet, event: Event) -> Sheet:
    """Each cell says what the scorekeeper saw in it, so that none is overwritten unawares."""
    index = event["round"]
    if index == len(sheet.lines) and not sheet.mid_round and not sheet.is_over:
        sheet = sheet.with_line(sheet.next_line())
    if index >= len(sheet.lines):
        raise Conflict(f"Round {index + 1} cannot be scored: the game is not at that round.")
    line = before = sheet.lines[index]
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
    if not 0 <= event["round"] < len(sheet.lines):
        raise Conflict("A penalty or bonus belongs to a round that has begun.")
    line = sheet.lines[event["round"]]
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
