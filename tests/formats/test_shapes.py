import json
from dataclasses import fields, replace

from hypothesis import given, settings
from pydantic import ConfigDict, TypeAdapter

from ohhell import Record, Rules
from ohhell.core.line import Adjustment
from ohhell.core.rules.options import OPTIONS
from ohhell.core.rules.scoring import Formula
from ohhell.formats.positions import position_json
from ohhell.formats.records import record_json
from ohhell.formats.shapes import FormulaJson, PositionJson, RecordJson, RulesJson
from tests.support.games import any_rules, players, random_game, seeds, states

EXACT = ConfigDict(strict=True, extra="forbid")
RECORDS = TypeAdapter(list[RecordJson], config=EXACT)
POSITIONS = TypeAdapter(list[PositionJson], config=EXACT)


def test_the_rules_their_options_and_their_shape_have_the_same_keys():
    assert [each.name for each in fields(Rules)] == list(OPTIONS) == list(RulesJson.__annotations__)
    assert [each.name for each in fields(Formula)] == list(FormulaJson.__annotations__)


@settings(max_examples=20)
@given(any_rules(), players, seeds)
def test_what_is_written_has_its_shape(rules, seats, seed):
    *playing, finished = states(rules, seats, seed)
    POSITIONS.validate_json(json.dumps([position_json(game.position()) for game in playing[::7]]))
    RECORDS.validate_json(json.dumps([record_json(Record.of(finished))]))


def test_the_keys_that_come_and_go_have_their_shape():
    game = random_game(Rules(schedule=(2,), deck=2, no_card_left="dealers-card"), 4, seed=1)
    line = replace(game.sheet.line(0), adjustments=(Adjustment(0, -5, "Revoked"),))
    sheet = game.sheet.corrected(0, line).reseated([0, 1, 2]).withdrawing([3])
    record = Record(sheet, game.finished, date="2026-03-14", stand_in_moves=frozenset({(0, 1)}))
    (read,) = RECORDS.validate_json(json.dumps([record_json(record)]))
    assert {"date", "withdrawn"} <= read.keys()
    assert {"dealers_card", "stand_in_moves"} <= read["rounds"][0].keys()
