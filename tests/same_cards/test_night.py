import io
from contextlib import closing
from dataclasses import replace

import pytest
from pypdf import PdfReader

from ohhell import OhHellError
from ohhell.core.refusals import StorageError
from ohhell.services.challenges import challenge_from
from ohhell.services.container import Services
from ohhell.services.prints import night_result
from ohhell.storage.backup import back_up
from ohhell.storage.restore import restore
from ohhell.table import commands
from tests.support.nights import Evening, counted_by_hand


def points(table, name):
    return [each.points[table.names.index(name)] for each in table.game.finished]


def scores(view):
    return {each.name: each.matchpoints for each in view.standings}


def test_a_late_arrival_misses_what_was_on_show_and_a_leaver_has_no_place(services):
    night = Evening(services, "Ann Ben Cy", schedule=(2, 1, 3))
    for name, rounds in (("Ann", 3), ("Ben", 2), ("Cy", 1)):
        night.play(name, rounds)
    assert [night.view(name).counted for name in ("Ann", "Ben", "Cy", None, "host")] == [
        3,
        2,
        1,
        1,
        1,
    ]
    night.join("Di")
    assert (night.table("Di").rounds_played, night.view().counted) == (1, 1)
    cys = night.table("Cy")
    night.leave("Cy")
    night.leave("Cy")
    assert services.tables.get(cys.id).is_over and night.view("Cy").table is None
    tables = {name: night.play(name) for name in ("Ann", "Ben", "Di")}
    assert len({each.game.finished[1].deal for each in tables.values()}) == 1
    made = {name: points(table, name) for name, table in tables.items()}
    made["Di"][0], made["Cy"] = None, [*points(cys, "Cy"), None, None]

    view = night.view()
    assert (view.phase, view.counted) == ("over", 3)
    assert scores(view) == pytest.approx(counted_by_hand(made, field=4))
    assert [(each.name, each.place) for each in view.standings][-1] == ("Cy", None)
    assert {each.name: each.points for each in view.standings} == {
        name: sum(filter(None, each)) for name, each in made.items()
    }
    with pytest.raises(OhHellError, match="night is over"):
        night.join("Ed")


def test_tables_of_people_are_compared_seat_by_seat(services):
    names = "Ann Ben Cy Di Ed Flo Robin"
    night = Evening(services, names, together=True, schedule=(2, 3))
    tables = {name: night.table(name) for name in names.split()}
    assert sorted(
        len(each.roster.people) for each in {t.id: t for t in tables.values()}.values()
    ) == [2, 2, 3]
    tables = {name: night.play(name) for name in tables}
    every_table = {each.id: each for each in tables.values()}.values()
    for name, table in tables.items():
        seat = table.names.index(name)
        holders = [each for each in every_table if not each.member_in(seat).bot]
        holders = holders if len(holders) > 1 else every_table
        made = {each.id: points(each, each.names[seat]) for each in holders}
        assert scores(night.view())[name] == pytest.approx(counted_by_hand(made, 3)[table.id])


def test_a_table_goes_on_without_one_who_gives_up_and_they_cannot_come_back(services):
    night = Evening(services, "Ann Ben Cy Di Ed Flo", together=True, schedule=(2, 2, 2))
    table = night.play("Ann", rounds=1)
    leaver, other = (each for each in table.names if each != "Ann")
    with pytest.raises(OhHellError, match="Only the host"):
        night.leave(leaver, by="Ann")
    with pytest.raises(OhHellError, match="same for everyone"):
        services.tables.link(table.id, night.tokens[other], night.members("Ann", table)[0], None)
    night.leave(leaver, by="host")
    with pytest.raises(OhHellError, match="no seat"):
        services.tables.obey(table.id, night.tokens[leaver], commands.TakeSeat(id="1"))
    night.join(leaver)
    assert night.view(leaver).table is None
    assert [each.players for each in night.play("Ann").game.finished] == [3, 3, 3]


def test_its_games_reach_the_history_only_when_nobody_can_still_play_them(services):
    night = Evening(services, "Ann Ben", schedule=(1, 2))
    anns, _ = night.play("Ann"), night.play("Ben", rounds=1)
    assert services.history.page(0).games == [] == services.history.damaged()
    for ask, cause in (
        (lambda: services.history.record(anns.id), "no such|not in"),
        (lambda: challenge_from(anns), "finished game against bots"),
        (lambda: services.tables.join(anns.code, None), "same for everyone"),
        (lambda: night.close(by="Ann"), "Only the host"),
        (lambda: night.leave("Ann", by="host"), "has finished"),
    ):
        with pytest.raises(OhHellError, match=cause):
            ask()
    night.close()
    assert sorted(each.rounds for each in services.history.page(0).games) == [1, 2]
    assert [each.value for each in services.history.choices().kind] == ["night"]
    assert challenge_from(night.table("Ann")) and night.view().counted == 2


@pytest.mark.parametrize("together, players", [(False, 3), (False, 2), (True, 3), (True, 2)])
def test_one_who_gives_up_wins_no_game_in_the_history(services, together, players):
    # Everybody scores nothing, and so all who can win do.
    scoring = {case: {"points": 0} for case in ("made", "over", "under")}
    night = Evening(services, "Ann Ben Cy Di", together, players, schedule=(1, 1), scoring=scoring)
    table = night.play("Ann", rounds=1)
    night.leave("Ann")
    for name in ("Ben", "Cy", "Di"):
        night.play(name)
    assert night.view().phase == "over"
    wins = {each.name: each.wins for each in services.history.statistics().players}
    if players == 2:
        assert "Ann" not in wins
    else:
        sheet = services.history.record(table.id).sheet
        assert (wins["Ann"], wins["Ben"], sheet.withdrawn) == (0, 1, (table.names.index("Ann"),))


def test_the_door(services):
    night = Evening(services, "Ann", start=False, schedule=(1,))
    for ask, cause in (
        (night.start, "two players"),
        (lambda: night.join("ANN"), "Two players are called"),
        (lambda: night.start(by="Ann"), "Only the host"),
        (lambda: services.nights.view(night.id, "stranger"), "not in this night"),
        (lambda: Evening(services, "", schedule=[1] * 61), "60 rounds at most"),
    ):
        with pytest.raises(OhHellError, match=cause):
            ask()
    services.nights.join(night.id, "Ann's double", device=f"{night.id} of Ann")
    for number in range(39):
        night.join(f"Guest {number}")
    with pytest.raises(OhHellError, match="full"):
        night.join("One too many")
    night.leave("Ann")
    night.start()
    night.start()
    assert len({night.view(f"Guest {number}").table for number in range(39)}) == 39
    assert len(night.view().standings) == 39


def test_what_a_crash_left_undone_is_done_by_the_next_call(services, monkeypatch, tmp_path):
    night = Evening(services, "Ann Ben", start=False, schedule=(1, 1))

    def crash(*_):
        raise StorageError("killed")

    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(services.tables, "create_set", crash)
        night.start()
    night.play("Ann")
    back_up(services.database, tmp_path / "backup")
    with closing(Services(tmp_path / "elsewhere")) as restored:
        restore(restored.database, tmp_path / "backup")
        assert restored.nights.view(night.id, night.tokens["Ann"]) == night.view("Ann")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_printed_result_of_forty_takes_two_pages_and_marks_a_late_arrival(services, paper):
    night = Evening(services, "Ann Ben", schedule=(1, 1))
    for name in ("Ann", "Ben"):
        night.play(name, rounds=1)
    night.join("Cy")
    view = night.view()
    late = next(each for each in view.standings if each.name == "Cy")
    pages = PdfReader(io.BytesIO(night_result(replace(view, standings=[late] * 40), paper, None)))
    assert len(pages.pages) == 2 and "Cy · Came in round 2" in pages.pages[0].extract_text()


def test_the_printed_result_has_everyone_and_every_round(services):
    night = Evening(services, "Ann Ben Zoë", schedule=(1,) * 11)
    night.leave("Ben")
    for name in ("Ann", "Zoë"):
        night.play(name)
    view = night.view()
    text = PdfReader(io.BytesIO(night_result(view, "a4", None))).pages[0].extract_text()
    best = view.standings[0]
    for words in (
        view.headline,
        f"1. {best.name}",
        f"{best.share:.1%}",
        "Ben (gave up)",
        "Round 11",
    ):
        assert str(words) in text
