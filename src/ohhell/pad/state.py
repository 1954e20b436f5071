"""The state of a score pad, as its log of events builds it up."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import msgspec

from ohhell.core.pile import Pile
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.core.sheet import Sheet
from ohhell.eventlog.events import Kind
from ohhell.pad import events
from ohhell.pad.edits import Page
from ohhell.text.message import Message

MOST_UNDONE = 501


@dataclass(frozen=True, kw_only=True)
class Pad:
    id: str
    date: str | None
    page: Page
    version: int = 1
    edition: int = 1
    """Counts the changes to the sheet, where `version` counts new onlookers too."""
    earlier: Pile[Page] = field(default_factory=Pile)
    undone: tuple[Page, ...] = ()

    @classmethod
    def opened(cls, event: events.Opened) -> Pad:
        record = Record.from_dict(event.record)
        return cls(id=event.id, date=record.date, page=Page.of(record.sheet))

    def after(self, event: events.PadEvent) -> Pad:
        """The pad once this has happened. An event that cannot happen raises the reason."""
        match event:
            case events.Keyed():
                return replace(self, version=self.version + 1)
            case events.Retracted(entry) if entry != self.page.command:
                raise Conflict(
                    Message(
                        "undo_overtaken",
                        "Someone else has changed the sheet since, so your undo was not made. "
                        "Tap the number to correct it.",
                    )
                )
            case events.Undone() | events.Retracted():
                if not self.earlier.size:
                    raise Conflict(Message("nothing_to_undo", "There is nothing to undo."))
                return self._at(
                    self.earlier[-1], self.earlier.without_last(), (*self.undone, self.page)
                )
            case events.Redone():
                if not self.undone:
                    raise Conflict(Message("nothing_to_redo", "There is nothing to redo."))
                return self._at(self.undone[-1], self._with_this_page(), self.undone[:-1])
        return self._at(self.page.after(event), self._with_this_page(), ())

    def _with_this_page(self) -> Pile[Page]:
        return self.earlier.plus(self.page, MOST_UNDONE)

    def _at(self, page: Page, earlier: Pile[Page], undone: tuple[Page, ...]) -> Pad:
        version, edition = self.version + 1, self.edition + 1
        return replace(
            self, page=page, earlier=earlier, undone=undone, version=version, edition=edition
        )

    @property
    def sheet(self) -> Sheet:
        return self.page.sheet

    @property
    def is_over(self) -> bool:
        return self.sheet.is_over

    def for_history(self) -> Record:
        return Record(self.sheet, id=self.id, date=self.date)


PADS = Kind[Pad, events.PadEvent](
    "pad",
    lambda first: Pad.opened(msgspec.convert(first, events.Opened)),
    lambda others: msgspec.convert(others, list[events.PadEvent]),
)
