from dataclasses import replace
from random import Random

from ohhell import Round, Rules
from ohhell.bots import BOT_NAMES
from ohhell.formats.encoding import encoded
from ohhell.table.company.characters import CHARACTERS
from ohhell.table.company.moods import moods
from ohhell.table.roster import Member, Roster
from ohhell.table.state import Table, TableOptions
from ohhell.table.views import table_view
from tests.support.games import reshuffled, states


def tables(table_id, rules, **more):
    """Ann and three bots, after each move of a game."""
    birds = (Member(seat, name, "random") for seat, name in enumerate(BOT_NAMES[:3], 1))
    roster = Roster((Member(0, "Ann"), *birds))
    table = Table(id=table_id, code="", date="", rules=rules, chairs=0, seed=None, roster=roster)
    return [replace(table, game=game, **more) for game in states(rules, 4, 1)]


def quips_in(table_id, rules, **more):
    views = (table_view(each, [0]) for each in tables(table_id, rules, **more))
    return list(dict.fromkeys(quip for view in views for quip in view.quips))


def test_every_bot_is_a_character_with_lines_of_its_own():
    lines = [
        str(line) for each in CHARACTERS.values() for said in each.lines.values() for line in said
    ]
    assert (list(CHARACTERS), len(set(lines))) == (BOT_NAMES, len(lines))


def test_bots_speak_once_a_round_at_most_and_never_twice_the_same():
    long_game = Rules(schedule=(3,) * 40)
    games = [quips_in(table_id, long_game) for table_id in "abc"]
    for quips in games:
        assert 5 <= len(quips) == len({each.round for each in quips})
        assert len(quips) == len({each.text for each in quips})
        assert all(each.seat != 0 for each in quips)
    assert games[0] != games[1]


def test_a_bot_groans_at_its_own_bust_and_gloats_only_while_its_bid_stands():
    heard = set()
    for table in tables("a", Rules(schedule=(4,) * 18)):
        view = table_view(table, [0])
        for quip in view.quips:
            seen = next(
                each for each in (view.round, view.previous) if each and each.number == quip.round
            )
            if sum(seen.taken) == quip.tricks and not seen.trick:
                heard.add((quip.text.code.split("_")[1], seen.moods[quip.seat]))
    assert {mood for occasion, mood in heard if occasion == "groan"} == {"shocked"}
    assert {mood for occasion, mood in heard if occasion == "gloat"} <= {"sly", "glad"}


def test_with_table_talk_off_the_bots_are_silent():
    assert quips_in("a", Rules(schedule=(3,) * 18), options=TableOptions(talk=False)) == []


def test_no_mood_or_remark_depends_on_a_hidden_card():
    rng, remarks, faces = Random(1), set(), set()
    for table in tables("a", Rules(schedule=(4,) * 12))[:-1]:
        if table.game.round:
            twin = replace(table.game, round=reshuffled(table.game.round, 0, rng))
            view = table_view(table, [0])
            assert encoded(view) == encoded(table_view(replace(table, game=twin), [0]))
            remarks, faces = remarks | set(view.quips), faces | set(view.round.moods)
    assert len(remarks) >= 3
    assert faces >= {"calm", "sly", "shocked", "glum"}


def test_the_moods_of_a_round():
    round_ = Round.dealt(Rules(), ["AH 2D", "KH AD", "3H 3D"], dealer=2, turned="8S")
    seen = []
    for move in (0, 1, 0, "AH", "KH", "3H", "2D", "AD", "3D"):
        seen.append(" ".join(moods(round_ := round_.move(move))))
    assert seen[4:7] == ["calm calm calm", "shocked sly sly", "glum sly sly"]
    assert seen[-1] == "glum glad glad"
