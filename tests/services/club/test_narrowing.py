import pytest

from ohhell import Record, Rules
from ohhell.core.errors import OhHellError
from ohhell.services.club.narrowing import Narrowing
from tests.support.history import games_of, play, sql, tables, won_by_the_first
from tests.support.tables import Party


def test_rules_go_by_their_name_however_long_the_game_was(services):
    cabin = Rules(must_trump=True)
    services.house_rules.save("Cabin", cabin, replace=False)
    for game_id, rules in zip("abc", (Rules(), cabin, Rules(break_trump=True)), strict=True):
        play(services, game_id, "Ann", "Ben", rules=rules)
    offered = [each.value for each in services.history.choices().rules]
    found = {name: list(tables(services, rules=name)) for name in offered}
    assert found == {"family": ["a"], "Cabin": ["b"], "other": ["c"]}


def test_kinds_combine_with_people_and_a_guest_is_offered_only_their_own(services):
    party = Party(services, schedule=[1])
    party.play()
    for game_id in ("paper", "pad"):
        play(services, game_id, "Ann", "Zed")
    services.pads.take_up(services.history.record("pad"), "a device")
    found = {
        each.value: list(tables(services, kind=each.value))
        for each in services.history.choices().kind
    }
    assert found == {"table": [party.id], "pad": ["pad"], "import": ["paper"]}
    zed, token = services.people.called("Zed"), party.tokens["Ben"]
    assert games_of(services, kind="pad", person=zed) == {"Ann": 1, "Zed": 1}
    assert games_of(services, kind="table", person=zed) == {}
    assert [str(each.title) for each in services.history.choices(token).person] == [
        "Ann",
        "Ben",
        "Cy",
    ]
    anns = services.history.page(token=token, only=Narrowing(person=services.people.called("Ann")))
    assert [game.id for game in anns.games] == [party.id]


def test_pages_of_one_persons_games_miss_none_and_name_a_damaged_one(services, data_folder):
    games = [won_by_the_first(f"{n:02}", "Ann", "Ben" if n % 9 else "Cy") for n in range(50)]
    services.history.add(map(Record.from_dict, games))
    sql(data_folder, "UPDATE games SET record = '{' WHERE id = '01'")
    only = Narrowing(person=services.people.called("Ben"))
    first = services.history.page(only=only)
    second = services.history.page(first.next, only=only)
    assert [int(game.id) for game in first.games + second.games] == [
        n for n in range(49, 1, -1) if n % 9
    ]
    assert (second.damaged, second.next) == (["01"], None)


@pytest.mark.parametrize("way", ["season", "person", "rules", "kind"])
def test_an_unknown_choice_is_refused_and_not_read_as_no_games(services, way):
    with pytest.raises(OhHellError):
        tables(services, **{way: "unheard of"})
