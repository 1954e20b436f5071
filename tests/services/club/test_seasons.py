from datetime import datetime

import pytest

from ohhell.core.errors import OhHellError
from ohhell.services.club.seasons import Seasons
from ohhell.storage.club.seasons import StoredSeasons
from tests.support.history import EVENING_IN_DENVER, play, tables

SPRING = {"name": "Spring", "first_day": "2024-03-01", "last_day": "2024-05-31"}


def table_of(services, **keys):
    return services.history.standings(services.seasons.save(SPRING | keys).id)


@pytest.mark.parametrize(
    ("keys", "places"),
    [
        ({}, [(1, "Cy"), (2, "Ann"), (3, "Ben"), (4, "Di")]),
        ({"least_games": 2}, [(1, "Ann"), (2, "Ben"), (3, "Di"), (None, "Cy")]),
        ({"ranked_by": "wins"}, [(1, "Ann"), (2, "Cy"), (3, "Ben"), (4, "Di")]),
    ],
)
def test_the_champion_is_the_best_of_those_with_enough_games(services, keys, places):
    games = ("Ann Ben", "Ann Di", "Ben Ann", "Cy Di")
    for game_id, names in enumerate(games):
        play(services, str(game_id), *names.split())
    play(services, "late", "Di", "Ann", date="2024-06-01")
    table = table_of(services, **keys)
    assert [(each.place, each.name) for each in table.standings] == places
    assert (table.games, table.champions) == (4, [places[0][1]])


@pytest.mark.parametrize(("ranked_by", "champion"), [("win-share", "Ben"), ("beaten", "Ann")])
def test_a_win_at_a_big_table_beats_more_opponents(services, ranked_by, champion):
    """Ann wins one of three and beats 4 of 6. Ben wins two of four and beats 2 of 4."""
    for game_id, names in enumerate(("Ann C D E F", "Ben Ann", "Ben Ann", "G Ben", "H Ben")):
        play(services, str(game_id), *names.split())
    assert table_of(services, ranked_by=ranked_by, least_games=3).champions == [champion]


def test_opponents_beaten_settle_a_tie_and_true_equals_share_the_title(services):
    for game_id, names in enumerate(("Ann X Y", "Ben X Y", "Cy X", "Z Ann", "Z Ben", "Q Cy")):
        play(services, str(game_id), *names.split())
    play(services, "6", "X", "Z")
    play(services, "7", "X", "Z")
    table = table_of(services, least_games=2)
    assert [each.place for each in table.standings[:3]] == [1, 1, 3]
    assert str(table.headline) == "Ann and Ben share the title!"


@pytest.mark.parametrize(("bots", "standings"), [(False, []), (True, ["Ann"])])
def test_a_bot_is_never_champion(services, bots, standings):
    play(services, "a", "Robin", "Ann", bots=("steady", None))
    assert [each.name for each in table_of(services, bots=bots).standings] == standings


def test_a_season_keeps_its_own_days_and_has_no_champion_until_they_are_over(services):
    play(services, "a", "Ann", "Ben", date=EVENING_IN_DENVER)
    play(services, "undated", "Ben", "Ann", date=None)
    days = {"first_day": "2026-03-14", "last_day": "2026-03-14"}
    denver, london = (
        services.seasons.save({"name": zone, "zone": zone, **days})
        for zone in ("America/Denver", "Europe/London")
    )
    assert (list(tables(services, season=denver.id)), tables(services, season=london.id)) == (
        ["a"],
        {},
    )
    figures, evening = services.history.statistics(), datetime.fromisoformat(EVENING_IN_DENVER)
    seasons = Seasons(StoredSeasons(services.database), evening.timestamp)
    there, here = (seasons.standings(each, figures) for each in (denver, london))
    assert (there.phase, there.champions, here.phase) == ("under_way", [], "over")


def test_a_season_is_made_once_changed_in_part_and_deleted(services):
    seasons = services.seasons
    spring = seasons.save(SPRING)
    assert seasons.save(SPRING) == spring
    seasons.save({"least_games": 5}, spring.id)
    for code, keys, season_id in (
        ("season_name_taken", SPRING | {"name": "SPRING"}, None),
        ("season_backwards", {"last_day": "2024-02-29"}, spring.id),
        ("not_a_day", {"last_day": "2024-06-31"}, spring.id),
        ("not_a_day", {"name": "Summer"}, None),
        ("not_a_whole_number", {"least_games": 0}, spring.id),
        ("not_a_choice", {"ranked_by": "luck"}, spring.id),
        ("unknown_zone", {"zone": "Mars"}, spring.id),
        ("no_such_season", {"name": "Summer"}, "gone"),
    ):
        with pytest.raises(OhHellError) as refusal:
            seasons.save(keys, season_id)
        assert refusal.value.code == code
    assert [vars(each) for each in seasons.all().seasons] == [vars(spring) | {"least_games": 5}]
    for _ in range(2):
        seasons.delete(spring.id)
    assert seasons.all().seasons == []
