"""Our own records, one or a list of them."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import Scoring
from ohhell.formats.parsing import parse_json
from ohhell.sheets.content_id import content_id
from ohhell.sheets.inference.checks import rescoring
from ohhell.sheets.inference.lines import changed_rules
from ohhell.sheets.inference.summary import summary_of_own
from ohhell.sheets.parsed_game import ParsedGame
from ohhell.text.message import Message

_SPACE = re.compile(r"\s*")


def are_records(text: str) -> bool:
    """Whether this JSON begins as a record of ours would, or is too broken to be anything else."""
    first = next(_entries(text), {"format": 1}) if text.startswith("[") else parse_json(text)
    if not isinstance(first, dict):
        return False
    keys = first.keys() & {"format", "rules", "schedule", "ended_early"}
    return len(keys) > 2 or (
        "format" in keys and (len(first) == 1 or (type(first["format"]) is int and len(keys) > 1))
    )


def read_records(text: str, chosen: Scoring | None) -> Iterator[ParsedGame]:
    layout = Message("layout_record", "A record.")
    if not text.startswith("["):
        yield own_game(replayed(parse_json(text)), layout, chosen)
        return
    for place, keys in enumerate(_entries(text), 1):
        where = Message("game_in_file", "Game {number}", number=place)
        with fields.reported_as(InvalidRecord, where):
            record = replayed(keys)
        yield own_game(record, layout, chosen)


def _entries(text: str) -> Iterator[object]:
    """A list's entries one at a time: parsed all at once, they take many times the file's size."""
    decoder, at = json.JSONDecoder(), 0
    while re.compile(r"\[\s*(?=[^\s\]])" if at == 0 else r"\s*,\s*").match(text, at):
        at = _past_space(text, _past_space(text, at) + 1)
        try:
            entry, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError):
            break
        yield entry
        if text[at : at + 100].strip() == "]" and not text[at + 100 :].strip():
            return
    parse_json(text)  # It says what is wrong, and where.


def _past_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def replayed(keys: object) -> Record:
    record = Record.from_dict(keys)
    sheet = replace(record.sheet, rules=_shared(record.sheet.rules))
    if record.rounds:  # The plays give the tricks, so no points need stand in for them.
        sheet = replace(sheet, lines=tuple(replace(line, written=()) for line in sheet.lines))
    return replace(record, sheet=sheet)


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    return rules


def own_game(
    record: Record, layout: Message, chosen: Scoring | None, warnings: tuple[Message, ...] = ()
) -> ParsedGame:
    """A game that states its own rules, under the scoring that the user chose, if any."""
    if record.id is None:
        record = replace(record, id=content_id(record.sheet, record.date))
    rules = record.sheet.rules
    if chosen is None or chosen == rules.scoring:
        return ParsedGame(record, summary_of_own(layout, rules, chosen=False), warnings)
    sheet = replace(record.sheet, rules=changed_rules(rules, scoring=chosen))
    warnings += (*rescoring(sheet, rules.scoring),)
    try:
        record = replayed(replace(record, sheet=sheet).to_dict())
    except InvalidRecord:
        record = replace(record, sheet=sheet, rounds=())
        warnings += (
            Message(
                "rescored_game_ends_elsewhere",
                "The game would have ended elsewhere, so its cards are left out.",
            ),
        )
    return ParsedGame(record, summary_of_own(layout, sheet.rules, chosen=True), warnings)
