import tomllib

import pytest
from hypothesis import given

from ohhell import InvalidRules, Rules
from ohhell.core.rules.explain import explain
from ohhell.core.rules.options import OPTIONS
from ohhell.formats.encoding import plain
from ohhell.formats.presets import all_presets
from ohhell.formats.rules_toml import rules_toml
from tests.support import SAMPLES
from tests.support.games import any_rules, players


def up(low, high):
    return list(range(low, high + 1))


def down(high, low):
    return up(low, high)[::-1]


@pytest.mark.parametrize(
    ("preset", "seats", "sizes"),
    [
        ("family", 4, up(1, 10) + down(9, 1)),
        ("family", 7, up(1, 7) + down(6, 1)),
        ("oh-heck", 4, down(10, 1)),
        ("nomination-whist", 4, down(10, 1) + up(2, 10)),
        ("up-and-down-the-river", 6, down(8, 1) + up(2, 8)),
        ("blackout", 4, up(1, 13)),
        ("blackout", 5, up(1, 10)),
        ("boerenbridge", 4, [*up(1, 8), 8, *down(8, 1)]),
        ("rikiki", 4, up(1, 10) + down(9, 1)),
        ("ascenseur", 2, up(1, 26) + down(25, 1)),
        ("podrida", 4, up(1, 10) + down(9, 1)),
        ("judgement", 4, up(1, 8) + down(7, 1)),
        ("plump", 3, [*down(10, 2), 1, 1, 1, *up(2, 10)]),
        ("romanian-whist", 3, [1, 1, 1, *up(2, 7), 8, 8, 8, *down(7, 2), 1, 1, 1]),
    ],
)
def test_a_preset_has_its_schedule(preset, seats, sizes):
    assert list(Rules.preset(preset).hand_sizes(seats)) == sizes


@pytest.mark.parametrize(
    ("keys", "sizes"),
    [
        ({"top": 13, "schedule": "up"}, up(1, 13)),
        ({"top": 3, "top_rounds": "twice"}, [1, 2, 3, 3, 2, 1]),
        ({"top": 7, "step": 2}, [1, 3, 5, 7, 5, 3, 1]),
        ({"top": 6, "step": 2, "schedule": "down"}, [6, 4, 2]),
        ({"schedule": [5, 20, 5]}, [5, 13, 5]),
        ({"top": 2, "schedule": "up", "target": 101, "max_rounds": 5}, [1, 2, 1, 2, 1]),
    ],
)
def test_the_schedule_follows_the_options(keys, sizes):
    assert list(Rules.from_dict(keys).hand_sizes(4)) == sizes


def trumps(rules, seats=4):
    sizes = rules.hand_sizes(seats)
    return [rules.trump_choice(sizes[:at], n, max(sizes)) for at, n in enumerate(sizes)]


def test_trump_rotates_and_has_its_exceptions():
    nommy = "spades hearts clubs diamonds none spades".split()
    assert trumps(Rules.preset("Nommy"))[:6] == nommy
    assert trumps(Rules.preset("Kachuful"))[:5] == "spades diamonds clubs hearts spades".split()
    assert trumps(Rules.preset("boerenbridge")) == ["turned"] * 8 + ["none"] + ["turned"] * 8
    assert trumps(Rules.preset("boerenbridge"), 7) == ["turned"] * 7 + ["none"] + ["turned"] * 7
    assert trumps(Rules.preset("romanian-whist")).count("none") == 4
    assert trumps(Rules().replace(top=2, round_trumps={3: "♥"})) == ["turned", "turned", "hearts"]


def test_a_deck_is_stripped_by_whole_ranks():
    assert Rules.preset("romanian-whist").cards_in_deck(3)[0] == "9C"
    assert len(Rules(deck=5).cards_in_deck(3)) == 16
    assert len(Rules(deck=8).cards_in_deck(10)) == 52


@pytest.mark.parametrize("name", ["Contract Whist", "diminishing-bridge", "ESCALIER", "La Podrida"])
def test_a_preset_answers_to_its_other_names(name):
    assert Rules.load(name).preset_name not in (None, "family")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"base": "famly"}, "no preset 'famly'. Did you mean 'family'"),
        ({"must_trumps": True}, "no key 'must_trumps'. Did you mean 'must_trump'"),
        ({"trump": "spdes"}, "Did you mean 'spades'"),
        ({"bidding": "at-once"}, "The hook needs a last bidder"),
        ({"min_players": 6, "max_players": 4}, "min_players .6. is more than"),
        ({"top": 0}, "top must be a whole number from 1 to 26"),
        ({"top": True}, "top must be a whole number"),
        ({"top": [3]}, "top must be a whole number"),
        ({"schedule": []}, "empty list"),
        ({"hook": "maybe"}, "true or false"),
        ({"scoring": {"made": "10 + t"}}, "scoring.made must be a table"),
        ({"scoring": {"made": {"per_tick": 1}}}, "Did you mean 'per_trick'"),
        ({"game_name": "Oh\x1b[2J"}, "control characters"),
        ({"format": 2}, "newer format"),
        ({"format": "1"}, "format must be a whole number"),
        ({"format": 0}, "format must be a whole number"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(keys, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.from_dict(keys)


def test_a_table_that_the_rules_do_not_seat_is_refused():
    with pytest.raises(InvalidRules, match="2 to 10 players, not 11"):
        Rules().check_players(11)
    with pytest.raises(InvalidRules, match="3 to 6 players, not 2"):
        Rules.preset("romanian-whist").hand_sizes(2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_people_save_it(tmp_path, encoding):
    text = 'Base = “Oh Heck”\r\n\r\nGame-Name = "Åh nej"\r\nTRUMP = "No Trump"\r\nforehead = "yes"'
    (tmp_path / "ours.toml").write_bytes(text.encode(encoding))
    wanted = Rules.preset("oh-heck").replace(game_name="Åh nej", trump="none", forehead=True)
    assert Rules.load(tmp_path / "ours.toml") == wanted


def test_a_rules_file_of_format_1_still_opens():
    assert Rules.load(SAMPLES / "rules-format-1.toml") == Rules.preset("plump")


@given(any_rules(), players)
def test_any_rules_can_be_written_explained_and_read_back(rules, seats):
    assert Rules.from_dict(tomllib.loads(rules_toml(rules))) == rules
    assert all(str(paragraph).endswith(".") for paragraph in explain(rules, seats).values())


def test_every_preset_knows_its_own_name():
    names = [preset.name for preset in all_presets()]
    assert [Rules.preset(name).preset_name for name in names] == names
    assert Rules(top=9).preset_name is None


def test_an_empty_file_is_not_taken_for_the_family_rules():
    with pytest.raises(InvalidRules, match="states no rules"):
        Rules.from_toml("")


@pytest.mark.parametrize("flag", [key for key, each in OPTIONS.items() if each.kind == "flag"])
def test_every_flag_changes_the_rules_in_words(flag):
    on, off = (plain(explain(Rules().replace(**{flag: value}), 4)) for value in (True, False))
    assert on != off
