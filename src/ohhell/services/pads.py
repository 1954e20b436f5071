"""Score pads for games with real cards: who may keep one, who may watch, and what they are told."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from random import SystemRandom

from ohhell.core import fields
from ohhell.core.play.deal import cut_for_deal, won_the_cut
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict, NotAllowed, Unproven
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.eventlog.keys import digest
from ohhell.eventlog.log import Log
from ohhell.formats.records import record_json
from ohhell.pad import decisions, events
from ohhell.pad.commands import PadCommand
from ohhell.pad.decisions import Change
from ohhell.pad.state import PADS, Pad
from ohhell.pad.view import Showing
from ohhell.services.access import Access, game_id_for
from ohhell.services.clock import Clock, now
from ohhell.services.journal import Journal
from ohhell.table.round_view import Plays
from ohhell.text.message import Message

KEEPER, WATCHER = ROLES = (0, 1)
_NEEDS_A_LINK = Message("needs_a_link", "Ask the scorekeeper for the link to this game.")


@dataclass(frozen=True)
class CutResult:
    cuts: Sequence[Plays]
    dealer: int


def cut_cards(players: int) -> CutResult:
    cuts = cut_for_deal(players, SystemRandom())
    return CutResult(cuts, won_the_cut(cuts))


class Pads:
    def __init__(self, log: Log, access: Access, clock: Clock) -> None:
        self._log, self._access, self._clock = log, access, clock
        self.journal = Journal(log, PADS)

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
        sheet = Sheet.blank(rules, players, decks=fields.whole(decks, "decks", 1, 2))
        token = self._access.token_for(retry_key, "pad", players, rules, dealer, decks)
        record = Record(sheet.dealt_by(dealer), id=game_id_for(token), date=now(self._clock))
        return self.take_up(record, device)

    def take_up(self, record: Record, device: str | None) -> Pad:
        """The pad for this record, which may be an old sheet to finish or correct."""
        if record.rounds or record.id is None:
            raise Conflict(
                Message(
                    "dealt_game_on_pad", "The program dealt that game, so it cannot go on the pad."
                )
            )
        opening = events.Opened(record.id, now(self._clock), record_json(record))
        return self.journal.create(
            record.id, lambda: opening, lambda draft: draft.admit(KEEPER, device)
        )

    def token(self, pad_id: str, role: int) -> str:
        """What the link for another scorekeeper, or for those who watch, carries."""
        return self._access.derived_token(PADS.name, pad_id, role)[:32]

    def role(self, pad_id: str, token: str | None) -> int:
        if not token:
            raise Unproven(_NEEDS_A_LINK)
        roles = self.journal.snapshot(pad_id).members(token)
        roles += [
            role
            for role in ROLES
            if hmac.compare_digest(digest(token), digest(self.token(pad_id, role)))
        ]
        if KEEPER in roles or self._access.is_owner(token):
            return KEEPER
        if not roles:
            raise NotAllowed(_NEEDS_A_LINK)
        return WATCHER

    def admit(self, pad_id: str, token: str, device: str) -> None:
        """Let a browser do whatever the token of its link may."""
        role = self.role(pad_id, token)

        def decide(draft: Change) -> None:
            if role not in draft.before.members(device):
                draft.add(events.Keyed())
                draft.admit(role, device)

        self.journal.change(pad_id, decide)

    def obey(self, pad_id: str, role: int, command: PadCommand) -> Pad:
        if role != KEEPER:
            raise NotAllowed(
                Message("scorekeepers_only", "Only a scorekeeper can change the sheet.")
            )

        def decide(draft: Change) -> None:
            if draft.is_new(KEEPER, command.id):
                decisions.carry_out(draft, command)

        return self.journal.change(pad_id, decide).state

    def unfinished(self, token: str) -> list[Pad]:
        return [
            self.journal.get(pad_id) for pad_id in self._log.unfinished(PADS.name, digest(token))
        ]

    def showing(self, pad: Pad, role: int) -> Showing:
        watch = self.token(pad.id, WATCHER)
        if role == KEEPER:
            return Showing.of(pad, {"watch": watch, "keep": self.token(pad.id, KEEPER)})
        return Showing.of(pad, {"watch": watch})
