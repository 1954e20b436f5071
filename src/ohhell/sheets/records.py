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
from ohhell.sheets.found import Found, content_id
from ohhell.sheets.inference.building import changed, scoring_in_words
from ohhell.sheets.inference.checks import rescoring

_SPACE = re.compile(r"\s*")


def read_records(text: str) -> Iterator[Found]:
    if not text.startswith("["):
        yield found_record(replayed(parse_json(text)), "A record")
        return
    for place, keys in enumerate(_entries(text), 1):
        with fields.reported_as(InvalidRecord, f"Game {place}"):
            record = replayed(keys)
        yield found_record(record, "A record")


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


def found_record(record: Record, layout: str, warnings: tuple[str, ...] = ()) -> Found:
    if record.id is None:
        record = replace(record, id=content_id(record.sheet, record.date))
    return Found(record, _understood(layout, record.sheet.rules, "as it states"), warnings)


def rescored(found: Found, scoring: Scoring | None) -> Found:
    """One of our own games under the scoring that the user chose."""
    record, before = found.record, found.record.sheet.rules.scoring
    if scoring is None or scoring == before:
        return found
    sheet = replace(record.sheet, rules=changed(record.sheet.rules, scoring=scoring))
    warnings = (*found.warnings, *rescoring(sheet, before))
    try:
        record = replayed(replace(record, sheet=sheet).to_dict())
    except InvalidRecord:
        record = replace(record, sheet=sheet, rounds=())
        warnings += ("The game would have ended elsewhere, so its cards are left out.",)
    layout = found.understood.partition(".")[0]
    return Found(record, _understood(layout, sheet.rules, "as you chose"), warnings)


@lru_cache(maxsize=256)
def _understood(layout: str, rules: Rules, how: str) -> str:
    hook = "The hook applies." if rules.hook else "No hook."
    return f"{layout}. {scoring_in_words(rules.scoring, how)} {hook}"
