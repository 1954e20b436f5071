import json
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import count

import pytest

from ohhell import OhHellError
from ohhell.engine.network.weights import SHIPPED
from ohhell.same_cards.daily import daily_game, read_day
from ohhell.same_cards.set_game import BOTS_VERSION, set_bot
from ohhell.services.container import Services
from ohhell.services.daily import result_job
from ohhell.table import commands
from tests.support import SAMPLES, ohhell, refusal
from tests.support.history import games_of
from tests.support.server import Player

DAY = date(2026, 12, 31)
FIXED = json.loads((SAMPLES / "daily-deals.json").read_text())
PHONE, OTHER_PHONE = "a" * 43, "b" * 43
_ids = map(str, count())


def spelt(deal):
    return " | ".join([deal.turned, *map(" ".join, deal.hands)])


def played(services, table, choose=lambda position: position.legal[0], device=PHONE, rounds=4):
    while not table.is_over and len(table.game.finished) < rounds:
        if not services.tables.move_bot(table.id):
            move = choose(table.game.position(0))
            command = commands.MakeMove(id=next(_ids), turn=table.turn(0), move=move)
            services.tables.obey(table.id, device, command)
        table = services.tables.get(table.id)
    return table


@pytest.mark.parametrize("day", FIXED)
def test_the_deals_are_fixed_whatever_the_bots_and_the_play(services, day):
    game = daily_game(read_day(day))
    assert " ".join(card for _, card in game.cut) == FIXED[day]["cut"]
    at_a_table = played(services, services.daily.play(read_day(day), "Ann", PHONE, level="random"))
    for deals in (game.deals, [each.deal for each in at_a_table.game.finished]):
        assert list(map(spelt, deals)) == FIXED[day]["deals"]


def test_over_3000_days_the_cards_and_the_deal_are_evenly_spread():
    games = [daily_game(DAY + timedelta(days)) for days in range(3000)]

    def excess(counts, cells):
        """Of chi-squared over its mean, in standard deviations."""
        assert len(counts) == cells
        usual = counts.total() / cells
        squared = sum((each - usual) ** 2 / usual for each in counts.values())
        return (squared - cells + 1) / (2 * cells) ** 0.5

    for at in range(4):
        deals = [game.deals[at] for game in games]
        held = Counter(
            (seat, card) for deal in deals for seat in range(4) for card in deal.hands[seat]
        )
        assert abs(excess(held, 4 * 52)) < 4
        assert abs(excess(Counter(deal.turned for deal in deals), 52)) < 4
    assert (
        excess(Counter(max(game.cut, key=lambda play: play.card.rank).seat for game in games), 4)
        < 4
    )
    assert len({game.deals[0] for game in games}) == 3000


def test_the_first_try_counts_and_the_calendar_shows_the_run(services):
    daily = services.daily
    first = daily.play(DAY, "Ann", PHONE)
    assert daily.play(DAY, "Annie", PHONE).id == first.id != daily.play(DAY, "Bo", OTHER_PHONE).id
    with pytest.raises(OhHellError, match="cannot be ended"):
        services.tables.obey(first.id, PHONE, commands.End(id="1"))
    for days_ago in (1, 2, 4):
        played(services, daily.play(DAY - timedelta(days_ago), "Ann", PHONE))
    assert daily.calendar(PHONE, DAY).run == 2

    played(services, first)
    again = daily.play(DAY, "Ann", PHONE)
    assert again.id == daily.play(DAY, "Ann", PHONE).id != first.id
    assert (first.occasion.counts, again.occasion.counts) == (True, False)
    for level in ("novice", "expert"):  # A look at the cards spends the first try.
        assert not daily.play(DAY - timedelta(3), "Ann", PHONE, level=level).occasion.counts
    calendar = daily.calendar(PHONE, DAY)
    assert (calendar.run, len(calendar.days), calendar.days[-1].table) == (3, 4, first.id)
    assert [each.value for each in services.history.choices().kind] == ["daily"]
    assert daily.calendar(OTHER_PHONE, DAY).run == daily.calendar(None, date.min).run == 0


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_the_history_names_practice_and_counts_it_only_when_asked(request, database, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if database == "postgres" else None
    with closing(Services(tmp_path, url)) as services:
        first, again = (played(services, services.daily.play(DAY, "Ann", PHONE)) for _ in "12")
        assert {each.id: str(each.occasion) for each in services.history.page().games} == {
            first.id: "The daily deal",
            again.id: "The daily deal, for practice",
        }
        assert games_of(services)["Ann"] == games_of(services, kind="practice")["Ann"] == 1
        assert [each.id for each in services.history.progress(["Ann"], PHONE).games] == [first.id]


def test_there_is_no_help_and_no_onlooker(services):
    tables = services.tables
    table = played(services, services.daily.play(DAY, "Ann", PHONE), rounds=1)
    assert not table.allows_hints and not table.can_take_back(table.roster.host)
    for ask in (
        lambda: tables.position_for_hint(table.id, PHONE),
        lambda: tables.join(table.code, None),
        lambda: tables.join(table.code, "Bo"),
        lambda: tables.obey(table.id, PHONE, commands.TakeBack(id="1")),
        lambda: tables.obey(table.id, PHONE, commands.Configure(id="2", timer=10)),
        lambda: tables.obey(table.id, PHONE, commands.Reschedule(id="3", to_come=[1] * 9)),
    ):
        with pytest.raises(OhHellError, match="same for everyone"):
            ask()
    with pytest.raises(OhHellError, match="is over"):
        result_job(table)


def test_the_result_says_where_one_parted_from_master_and_the_lines_spoil_nothing(services):
    master, strayed = set_bot("master"), {}

    def astray_twice(position):
        move = master(position)
        others = [each for each in position.legal if each != move]
        is_due = (position.cards, position.phase) in {(3, "bidding"), (9, "playing")}
        if others and is_due and position.cards not in strayed:
            strayed[position.cards] = move, others[0], len(position.plays) // 4 + 1
            return others[0]
        return move

    table = played(services, services.daily.play(DAY, "Ann", PHONE), astray_twice)
    result = result_job(table)()
    partings = [str(each.parting) for each in result.rounds]
    assert partings[0] == "You bid {1}, and Master bid {0}.".format(*strayed[3])
    assert partings[1:3] == ["You made the same choices as Master."] * 2
    assert all(each.own == each.other for each in result.rounds[1:3])
    assert partings[3].startswith(f"In trick {strayed[9][2]} you played the ")
    assert result.points == sum(each.own.points for each in result.rounds)
    marks = "".join("🟢" if each.own.bid == each.own.tricks else "❌" for each in result.rounds)
    assert list(map(str, result.to_paste)) == [
        "Oh Hell, the daily deal of 2026-12-31",
        f"{marks} {result.points} points. Master had {result.others_points} in my seat.",
        f"First try, against Expert bots (version {BOTS_VERSION})",
    ]
    long_ago = replace(table, occasion=type(table.occasion)(str(DAY), True, "expert", 0))
    assert result.about_the_bots is None and "version 0" in str(
        result_job(long_ago)().about_the_bots
    )


def test_on_a_server_the_cookie_finds_the_same_table_and_its_result(server):
    path, cookie = f"/api/daily/{DAY}", {"Cookie": f"ohhell_device={PHONE}"}
    first, second = (server.post(path, {"name": "Ann"}, headers=cookie).json() for _ in "12")
    ann = Player(server, first["id"], "", PHONE)
    assert first == second and ann.get("/daily").status_code == 409
    assert ann.view()["occasion"] == {"kind": "daily", "of": str(DAY), "counts": True}
    assert ann.finish()["scores"][0] == ann.get("/daily").json()["points"]
    assert (server.get(path, headers=cookie).json()["run"], server.get(path).json()["run"]) == (
        1,
        0,
    )
    assert server.get("/api/daily/20261231").json()["code"] == "not_a_day"


def test_other_weights_are_another_version_of_the_bots():
    assert (BOTS_VERSION, sha256(SHIPPED.read_bytes()).hexdigest()[:12]) == (1, "fa769b95672e")


def test_the_terminal_deals_the_same_cards():
    record = json.loads(
        ohhell("play", "--daily", DAY, "--auto", "--bots", "novice", "--json").stdout
    )
    turned = [each.split()[0] for each in FIXED[str(DAY)]["deals"]]
    assert [each["turned"] for each in record["rounds"]] == turned
    shown = ohhell("play", "--daily", DAY, "--bots", "steady", typed="hint\nquit\n").stdout
    assert "same for everyone" in shown
    assert "for practice" in shown
    # On these days the person bids first, so no bot has to think.
    first_try, ahead = (
        ohhell("play", "--daily", day, typed="quit\n").stdout
        for day in ("2026-01-11", "2999-01-11")
    )
    assert "The daily deal of 2026-01-11\n" in first_try
    assert "The daily deal of 2999-01-11, for practice" in ahead
    assert "must be a date" in refusal("play", "--daily", "2026-02-30")
    assert "takes no --players" in refusal("play", "--daily", "--players", 3)
