"""Stripped decks, direction, multipliers, blind rounds, streaks, and the presets that need them."""

from dataclasses import replace
from random import Random

import pytest

from ohhell import (
    Game,
    InvalidPosition,
    InvalidRecord,
    InvalidRules,
    Position,
    Record,
    Round,
    Rules,
    Sheet,
)
from ohhell.core.extras import extras
from ohhell.core.line import Adjustment
from ohhell.core.rules.explain import explain
from ohhell.core.rules.streak import ROMANIAN
from ohhell.formats.rules_toml import rules_toml
from tests.support import SAMPLES
from tests.support.games import random_game


def words(rules, players=4):
    return " ".join(map(str, explain(rules, players).values()))


def scored(results, cards=2, **keys):
    """For Ann, `y` is a bid of 0 made and `n` one missed, for nothing. `-` is a round sat out."""
    sizes = [cards] * len(results) if isinstance(cards, int) else cards
    rules = Rules().replace(**{"schedule": sizes, "hook": False, "scoring": "blackout"} | keys)
    sheet = Sheet.blank(rules, ["Ann", "Ben", "Cy"], dealer=1)
    for result in results:
        sheet = sheet.reseated([1, 2] if result == "-" else [0, 1, 2])
        sheet = sheet.with_line(with_result(sheet.next_line(), result))
    return sheet


def with_result(line, result):
    took = int(result == "n")
    tricks = (took, line.cards - took, 0)[-len(line.seats) :]
    return replace(line, bids=(0,) * len(tricks), tricks=tricks)


def for_runs(sheet):
    return [sheet.runs_after(at + 1).won.get(0, 0) for at in range(sheet.rounds_begun)]


STREAK = {"length": 3, "made": 10, "missed": -7}


def test_a_streak_pays_and_the_count_starts_again():
    sheet = scored("yyyyyyy", streak=STREAK)
    assert (for_runs(sheet), sheet.totals[0]) == ([0, 0, 10, 0, 0, 10, 0], 90)
    assert str(next(extras(sheet, 3, sheet.players))) == "Ann +10 for 3 made in a row."


def test_a_run_of_misses_costs_and_each_kind_of_run_breaks_the_other():
    assert for_runs(scored("yynnnnyyy", streak=STREAK)) == [0, 0, 0, 0, -7, 0, 0, 0, 10]


def test_small_hands_and_rounds_sat_out_neither_count_nor_break_a_run():
    sheet = scored("yny-yy", [2, 1, 2, 2, 1, 2], streak=STREAK | {"from_cards": 2})
    assert for_runs(sheet) == [0, 0, 0, 0, 0, 10]


def test_a_tie_break_is_no_part_of_a_streak_and_is_never_multiplied():
    sheet = scored("yy", streak=STREAK, ties="play-off", multipliers={3: 5})
    sheet = sheet.with_line(with_result(sheet.next_line(), "y"))
    assert (sheet.lines[2].tie_break, sheet.totals[0]) == (True, 30)


@pytest.mark.parametrize("index", range(5))
def test_a_correction_works_the_streaks_out_again(index):
    sheet, results = scored("yyyyy", streak=STREAK), "yyyy"[:index] + "n" + "yyyy"[index:]
    corrected = sheet.corrected(index, with_result(sheet.line(index), "n"))
    assert corrected.running_totals == scored(results, streak=STREAK).running_totals
    assert corrected.totals == corrected.running_totals[-1]
    assert corrected.without_last_line().totals == corrected.running_totals[-2]


def test_streak_points_are_in_a_records_scores_and_not_in_a_rounds_points():
    record = Record(scored("yyy", streak=STREAK, multipliers={3: 2})).to_dict()
    assert [each["points"][0] for each in record["rounds"]] == [10, 10, 20]
    assert (record["scores"][0], record["rounds"][2]["streaks"][0]) == (50, 10)
    record["rounds"][2]["streaks"][0] = 20
    with pytest.raises(InvalidRecord, match="Round 3: streaks is written as"):
        Record.from_dict(record)


def test_a_position_says_what_a_run_has_at_stake():
    rules = Rules().replace(schedule=[2, 2], streak={"length": 2, "made": 9, "missed": -5})
    game = random_game(rules.replace(schedule=[2]), 3, 0)
    game = replace(game, sheet=game.sheet.rescheduled([2])).deal(Random(0))
    position, made = game.position(), list(map(game.sheet.lines[0].made, range(3)))
    assert [position.streak_points(at) for at in range(3)] == [
        (0, 9) if it else (-5, 0) for it in made
    ]
    assert Position.from_dict(position.to_dict()) == position


def test_a_multiplier_scales_gains_losses_and_all_tricks_and_leaves_penalties_alone():
    rules = Rules().replace(
        multipliers={2: 3}, scoring={"base": "wizard", "all_tricks": 5}, hook=False
    )
    round_ = Round.dealt(rules, ["AS KS", "2H 3H"], turned="2S", dealer=1, number=2)
    assert round_.position().points[2] == (-60, -30, 135)
    sheet = scored("yy", multipliers={2: 3})
    fined = sheet.corrected(1, replace(sheet.line(1), adjustments=(Adjustment(0, -4),)))
    assert (sheet.totals[0], fined.totals[0]) == (40, 36)


def test_all_tricks_is_for_bidding_and_taking_them_all_with_two_cards_or_more():
    points = Rules().replace(scoring={"all_tricks": 25}).scoring.points
    assert [points(2, 2, 2), points(2, 1, 2), points(1, 1, 1)] == [37, 2, 11]


def test_in_a_blind_round_nobody_has_a_hand_until_the_bids_are_in():
    rules = Rules(blind_rounds=(2,), high_jokers=1)
    round_ = Round.dealt(rules, ["AS KS", "2H 3H"], turned="HI", dealer=1, number=2)
    for move in ("S", 1, 0):
        position = round_.position()
        assert position.hand == () and Position.from_dict(position.to_dict()) == position
        round_ = round_.move(move)
    assert round_.position().hand == ("AS", "KS")
    with pytest.raises(InvalidPosition, match="blind round, hand is empty until the bids are in"):
        Position.from_dict(position.to_dict() | {"hand": ["2H", "3H"]})


def test_a_game_is_blind_in_the_rounds_that_are_listed():
    game = random_game(Rules(schedule=(2, 2, 2), blind_rounds=(1, 3)), 3, 0)
    assert [each.as_dealt.position().hand == () for each in game.finished] == [True, False, True]


def test_deck_size_strips_whole_ranks_whatever_the_table():
    rules = Rules(deck_size=32, decks=2, low_jokers=1)
    assert {len(rules.cards_in_deck(players)) for players in (2, 7)} == {65}
    assert "Every card below the seven is taken out" in words(rules)


def test_direction_changes_the_words_and_not_the_game():
    to_the_right = Rules().replace(direction="Counter-clockwise")
    assert "dealer's right" in words(to_the_right) and "left" not in words(to_the_right)
    games = [random_game(rules.replace(top=2), 3, 1) for rules in (Rules(), to_the_right)]
    assert games[0].sheet.lines == games[1].sheet.lines


def test_pocha_has_28_rounds_for_four():
    rules = Rules.preset("pocha")
    assert rules.hand_sizes(4) == (*[1] * 4, *range(2, 10), *[10] * 4, *range(9, 1, -1), *[1] * 4)
    assert rules.scoring.table(3)[2] == (-10, -5, 20, -5)
    assert random_game(rules, 4, 0).finished[12].deal.dealers_card


def test_wizard_deals_all_sixty_cards_and_then_has_no_trump():
    rules = Rules.preset("wizard")
    assert [rules.hand_sizes(players)[-1] for players in range(3, 7)] == [20, 15, 12, 10]
    assert random_game(rules, 6, 0).finished[-1].trump is None


@pytest.mark.parametrize(
    ("keys", "players", "both_sides"),
    [
        ({"deck_size": 40, "deck": 8}, 4, r"40 cards \(deck_size\) .* 8 for each player \(deck\)"),
        ({"deck_size": 42}, 4, "multiple of 4"),
        (
            {},
            11,
            r"2 to 10 players, not 11. With two decks \(decks = 2\) it seats 12",
        ),
        ({"decks": 2}, 13, "seats 2 to 12 players, not 13"),
        ({"base": "wizard"}, 7, "seats 3 to 6 players, not 7"),
        ({"high_jokers": 5}, 4, "high_jokers must be a whole number from 0 to 4"),
        ({"multipliers": {"3": 0}}, 4, "multiplier must be a whole number from 1 to 100"),
        ({"blind_rounds": ["last"]}, 4, "round's number must be a whole number"),
        ({"streak": {"lenght": 5}}, 4, "streak has no key 'lenght'. Did you mean"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(keys, players, both_sides):
    with pytest.raises(InvalidRules, match=both_sides):
        Game.start(Rules.from_dict(keys), list("ABCDEFGHIJKLM"[:players]), Random(0))


def test_the_pads_switch_is_the_same_rule_as_decks():
    names = list("ABCDEFGHI")
    assert Sheet.blank(Rules(), names, decks=2) == Sheet.blank(Rules(decks=2), names)


def test_a_file_with_every_later_key_keeps_its_meaning():
    rules = Rules.load(SAMPLES / "rules-format-1-later-keys.toml")
    assert (rules.streak, rules.multipliers, rules.twins) == (ROMANIAN, ((3, 2),), "cancel")
    assert Rules.from_toml(rules_toml(rules)) == Rules.from_dict(rules.to_dict()) == rules
    record = Record.load(SAMPLES / "record-format-1-later-keys.json")
    assert record.sheet.rules == rules


def test_a_game_under_older_rules_is_written_without_the_later_keys():
    written = Record.of(random_game(Rules(top=1), 3, 0)).to_dict()["rules"]
    assert not {"decks", "streak"} & written.keys() and "all_tricks" not in written["scoring"]
