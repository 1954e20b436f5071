"""Score pads for games with real cards: who may keep one, who may watch, and what they are told."""

import hmac
from collections.abc import Sequence

from ohhell.core import fields
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict, NotAllowed, Unproven
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.pad.edits import EVENT_FORMAT
from ohhell.pad.state import Pad
from ohhell.pad.view import sheet_on_pad
from ohhell.services.access import Access, digest, game_id_for
from ohhell.services.journal import Draft, Journal, now
from ohhell.storage.games import GameLog
from ohhell.table.commands import Command
from ohhell.table.view_cache import View

KIND = "pad"
KEEPER, WATCHER = ROLES = (0, 1)


class Pads:
    def __init__(self, log: GameLog, access: Access) -> None:
        self._log = log
        self._access = access
        self.journal = Journal(log, KIND, Pad.opened)

    def create(
        self,
        players: Sequence[str],
        rules: Rules,
        *,
        dealer: int = 0,
        decks: int = 1,
        device: str | None = None,
        retry_key: str | None = None,
    ) -> Pad:
        sheet = Sheet.blank(rules, players, decks=fields.whole(decks, "decks", 1, 2)).dealt_by(
            dealer
        )
        pad_id = game_id_for(
            self._access.token_for(retry_key, "pad", players, rules, dealer, decks)
        )
        return self.take_up(Record(sheet, id=pad_id, date=now()), device)

    def take_up(self, record: Record, device: str | None) -> Pad:
        """The pad for this record, which may be an old sheet to finish or correct."""
        if record.rounds or record.id is None:
            raise Conflict("The program dealt that game, so it cannot go on the pad.")
        opening = {"date": now(), "record": record.to_dict()}
        return self.journal.create(
            record.id, lambda: opening, lambda draft: draft.admit(KEEPER, device)
        )

    def token(self, pad_id: str, role: int) -> str:
        """What the link for another scorekeeper, or for those who watch, carries."""
        return self._access.derived_token(KIND, pad_id, role)[:32]

    def role(self, pad_id: str, token: str | None) -> int:
        if not token:
            raise Unproven("Ask the scorekeeper for the link to this game.")
        roles = self.journal.snapshot(pad_id).members(token)
        roles += [
            role
            for role in ROLES
            if hmac.compare_digest(digest(token), digest(self.token(pad_id, role)))
        ]
        if KEEPER in roles or self._access.is_owner(token):
            return KEEPER
        if not roles:
            raise NotAllowed("Ask the scorekeeper for the link to this game.")
        return WATCHER

    def admit(self, pad_id: str, token: str, device: str) -> None:
        """Let a browser do whatever the token of its link may."""
        role = self.role(pad_id, token)

        def decide(draft: Draft[Pad]) -> None:
            if role not in draft.before.members(device):
                draft.add("admit")
                draft.admit(role, device)

        self.journal.change(pad_id, decide)

    def obey(self, pad_id: str, role: int, command: Command) -> Pad:
        if role != KEEPER:
            raise NotAllowed("Only a scorekeeper can change the sheet.")
        details = {
            key: value for key, value in command.items() if key not in ("id", "type", "edition")
        }

        def decide(draft: Draft[Pad]) -> None:
            if not draft.is_new(KEEPER, command["id"]):
                return
            # An entry says cell by cell what it replaces. Anything else needs the whole sheet seen.
            if command.get("edition", draft.state.edition) != draft.state.edition:
                raise Conflict("Someone else has just changed the sheet. Look, and try again.")
            draft.add(command["type"], **details, format=EVENT_FORMAT)

        return self.journal.change(pad_id, decide).state

    def unfinished(self, token: str) -> list[Pad]:
        return [self.journal.get(pad_id) for pad_id in self._log.unfinished(KIND, digest(token))]

    def view(self, pad: Pad, role: int) -> View:
        return self.heading(pad, role) | sheet_on_pad(pad.sheet)

    def heading(self, pad: Pad, role: int) -> View:
        """The part of the view that does not grow with the game."""
        return {
            "id": pad.id,
            "version": pad.version,
            "edition": pad.edition,
            "keeper": role == KEEPER,
            "links": {"watch": self.token(pad.id, WATCHER)}
            | ({"keep": self.token(pad.id, KEEPER)} if role == KEEPER else {}),
            "places": pad.page.places,
            "joiners": [joiner._asdict() for joiner in pad.page.joiners],
            "can_undo": pad.earlier.size > 0,
            "can_redo": bool(pad.undone),
        }
