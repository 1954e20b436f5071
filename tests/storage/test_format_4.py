"""Format 4 has people and seasons, in place of the setting that held merged spellings."""

import json
from contextlib import closing

import pytest
import sqlalchemy as sa

from ohhell.formats.encoding import plain
from ohhell.services.container import Services
from ohhell.storage.backup import back_up
from ohhell.storage.restore import restore
from tests.release.lists import differences, read
from tests.release.stored import unpacked
from tests.support import SAMPLES
from tests.support.history import games_of, play, tables, two_johns

SHOWN = read(SAMPLES / "database-format-4.json")


def shown_by(services):
    seasons = services.seasons.all().seasons
    standings = [services.history.standings(each.id).standings for each in seasons]
    people = services.people.everyone().people
    return plain(
        {"tables": tables(services), "people": people, "seasons": seasons, "standings": standings}
    )


def as_format_3(services, spellings):
    with services.database.writing() as connection:
        for table in ("people", "names", "seats", "seasons"):
            connection.exec_driver_sql(f"DROP TABLE {table}")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0003'")
        connection.execute(
            sa.text("INSERT INTO settings VALUES ('spellings', :v)"), {"v": spellings}
        )


def test_a_released_database_has_its_statistics_and_then_two_people_of_one_name(data_folder):
    release = SAMPLES / "0.1.0"
    with closing(Services(unpacked(release / "database.sql", data_folder))) as services:
        before = games_of(services)
        released = read(release / "shown.json")["statistics"]
        assert [before[name] for name in ("Ann", "Cy")] == [
            released[name]["games"] for name in ("Ann", "Cy")
        ]
        ann = services.people.called("Ann")
        game = next(g for g in services.history.listing().games if "Ann" in g.players and g.winners)
        services.people.hand_over(ann, [game.id], name="Ann B")
        assert games_of(services) == before | {"Ann": before["Ann"] - 1, "Ann B": 1}


@pytest.mark.parametrize(
    ("stored", "games"),
    [
        ('{"ann": "Annie"}', {"Annie": 2}),
        ('{"ann": "Annie", "annie": "Anne"}', {"Anne": 2}),
        ('{"ann": "Annie", "annie": "Ann"}', {"Annie": 2}),
        ('{"Ann": "ANN"}', {"ANN": 1, "Annie": 1}),
        ('{"Ann": "Ben"}', {"Ann": 1, "Annie": 1}),
        ('{"Ann": ', {"Ann": 1, "Annie": 1}),
    ],
)
def test_merges_that_were_stored_letter_for_letter_count(services, data_folder, stored, games):
    play(services, "1", "Ann", "Ben")
    play(services, "2", "Annie", "Ben")
    as_format_3(services, stored)
    with closing(Services(data_folder)) as migrated:
        assert games_of(migrated) == games | {"Ben": 2}


def test_the_sample_opens_and_goes_through_postgresql_and_back(postgres, services, tmp_path):
    folder, url = (
        unpacked(SAMPLES / "database-format-4.sql", tmp_path / "old"),
        postgres.new_database(),
    )
    with closing(Services(tmp_path, url)) as club:
        as_format_3(club, json.dumps({"Edward": "Ed"}))
    with closing(Services(folder)) as sample, closing(Services(tmp_path, url)) as club:
        assert club.people.spellings() == {"Edward": "Ed"}
        club.people.merge_spelling("Edward", None)
        for source, target in ((sample, club), (club, services)):
            assert list(differences(SHOWN, shown_by(source))) == []
            back_up(source.database, tmp_path / "backup")
            restore(target.database, tmp_path / "backup")
        assert list(differences(SHOWN, shown_by(services))) == []
        club.people.rename(club.people.called("John B"), "Jack")
        club.seasons.save({"name": "Then"}, season := club.seasons.all().seasons[0].id)
        assert "Jack" in games_of(club, season=season, kind="import", rules="family")


@pytest.mark.parametrize("into_the_club", [True, False])
def test_a_restore_gives_no_game_to_another_john(services, tmp_path, into_the_club):
    services.people.take_for("John", two_johns(services)[1])
    play(services, "d", "John", "Ann")
    with closing(Services(tmp_path / "phone")) as phone:
        play(phone, "e", "John", "Ann")
        source, target = (phone, services) if into_the_club else (services, phone)
        back_up(source.database, tmp_path / "backup")
        for _ in range(2):
            restore(target.database, tmp_path / "backup")
        assert games_of(target) == {"John": 3, "John B": 2, "Ann": 5}
