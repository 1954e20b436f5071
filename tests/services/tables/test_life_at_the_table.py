import time

import pytest

from ohhell import Game, OhHellError, Record, Round, Rules, Sheet
from ohhell.core.refusals import Conflict, NotAllowed, NotFound
from ohhell.formats.encoding import plain
from ohhell.services.tables import presence
from ohhell.table.company.surprises import surprises
from tests.support.tables import Party


def test_a_late_joiner_waits_for_the_host_and_then_for_the_next_round(services):
    party = Party(services, top=3)
    party.join("Di")
    assert party.play(1).players == ("Ann", "Ben", "Cy")
    with pytest.raises(NotAllowed):
        party.send("Di", "admit", member=party.member("Di"), start=1000)
    party.send("Ann", "admit", member=party.member("Di"), start="lowest")
    assert party.view("Di")["hand"] == []
    sheet = party.play(1)
    assert (sheet.totals[3], len(party.view("Di")["hand"])) == (min(sheet.totals[:3]), 3)
    assert party.play() == Record.from_dict(party.table.record().to_dict()).sheet


def test_a_bot_finishes_the_round_of_one_who_leaves_and_the_host_passes_on(services):
    party = Party(services, top=3)
    party.send("Ann", "leave")
    assert (party.table.roster.host, party.play(1).seated) == (party.member("Ben"), (1, 2))
    party.send("Ann", "take_seat")
    assert party.play(1).seated == (1, 2, 0)


def test_a_stand_in_stays_where_the_table_would_be_too_small(services):
    party = Party(services, "Ann Ben", top=2)
    party.send("Ann", "remove", member=party.member("Ben"))
    with pytest.raises(NotAllowed):
        party.view("Ben")
    with pytest.raises(Conflict, match="End the game instead"):
        party.send("Ann", "leave")
    assert [line.seats for line in party.play().lines] == [(0, 1)] * 3


def test_a_rematch_keeps_the_seats_the_host_and_the_options(services):
    party = Party(services, bots=["novice"], top=2)
    party.send("Ann", "reorder", members=[party.member(n) for n in ("Cy", "Robin", "Ann", "Ben")])
    party.send("Ann", "configure", talk=False)
    party.send("Ann", "schedule", to_come=[1])
    assert [line.seats for line in party.play().lines] == [(0, 1, 2, 3), (3, 1, 0, 2)]
    party.id = party.send("Ben", "rematch").rematch
    view = party.view("Ann")
    assert (view["players"], view["you"]) == (["Cy", "Robin", "Ann", "Ben"], [view["host"]])
    with pytest.raises(NotAllowed, match="turned table talk off"):
        party.send("Ben", "say", text="Hello")


def test_ending_drops_the_round_in_hand(services):
    party = Party(services)
    party.play(2)
    party.move()
    party.send("Ann", "end")
    assert len(services.history.record(party.id, party.tokens["Cy"]).rounds) == 2
    assert services.tables.unfinished(party.tokens["Ann"]) == []


def test_nobody_moves_during_a_pause(services):
    party = Party(services, "Ann Ben", ["steady"])
    party.send("Ben", "pause")
    assert not services.tables.move_bot(party.id)
    with pytest.raises(Conflict, match="paused"):
        party.send("Ann", "move", turn="", move=0)
    party.send("Ann", "resume")
    assert party.play(1).lines


def test_in_company_only_the_latest_move_is_taken_back(services):
    party = Party(services, schedule=[5])
    first, before, second = party.move(), party.table.game, party.move()
    with pytest.raises(Conflict):
        party.send(first, "take_back")
    assert party.send(second, "take_back").game == before
    with pytest.raises(Conflict):
        party.send(first, "take_back")


def test_a_sealed_bid_is_taken_back_until_the_bids_are_opened(services):
    party = Party(services, schedule=[5], bidding="at-once", hook=False)
    first, _ = party.move(), party.move()
    assert party.send(first, "take_back").game.round.bids.count(None) == 2
    last = [party.move(), party.move()][-1]
    with pytest.raises(Conflict):
        party.send(last, "take_back")


def test_among_bots_any_move_is_taken_back(services):
    party = Party(services, "Ann", ["steady"] * 2, schedule=[1, 1], hook=False)
    while not (turn := party.view("Ann")["turn"]):
        party.move()
    before = party.table.game
    party.play(1)
    assert party.send("Ann", "take_back").game == before
    with pytest.raises(Conflict, match="moved on"):
        party.send("Ann", "move", turn=turn, move=0)


def test_a_slow_move_costs_that_move_and_only_the_third_in_a_row_the_seat(services):
    party, stand_ins = Party(services, "Ann Ben", schedule=[9], hook=False), []
    while not party.table.paused:
        ((member, turn),) = party.table.people_to_move.items() or [(0, "")]
        if member:
            services.tables.time_out(party.id, member, turn)
            stand_ins.append(sum(each.stand_in for each in party.table.roster.players))
        else:
            party.move()
    # With nobody left to keep waiting, the last time-out pauses instead.
    assert stand_ins == [0, 0, 0, 0, 1, 1]


def test_a_host_who_stays_away_is_succeeded(services):
    party, roll = Party(services), presence.Presence()
    roll.hear(party.id, [party.member("Cy")])

    def after(seconds):
        events = roll.events_for(party.table, time.monotonic() - seconds)
        return [(each.stored()["type"], party.table.roster[each.member].name) for each in events]

    assert (after(1), after(20)) == ([], [("away", "Ann"), ("away", "Ben")])
    assert after(60)[-1] == ("hosted", "Cy")


def test_the_hosts_new_link_shuts_out_the_old_one_and_is_announced(services):
    party = Party(services)
    with pytest.raises(NotAllowed):
        services.tables.link(party.id, party.tokens["Cy"], party.member("Ben"), None)
    hand = party.view("Ben")["hand"]
    party.tokens["tablet"] = services.tables.link(
        party.id, party.tokens["Ben"], party.member("Ben"), None
    )
    assert party.view("tablet")["hand"] == party.view("Ben")["hand"] == hand
    party.tokens["new"] = services.tables.link(
        party.id, party.tokens["Ann"], party.member("Ben"), None
    )
    for old in ("Ben", "tablet"):
        with pytest.raises(NotAllowed):
            party.view(old)
    assert party.view("new")["hand"] == hand
    assert "new link for Ben" in party.view("Cy")["talk"][-1]["text"]


@pytest.mark.parametrize("type", ["pause", "end", "rematch", "leave"])
def test_a_spectator_changes_nothing_and_has_no_history(services, type):
    party = Party(services, top=1)
    party.join(None)
    with pytest.raises(NotAllowed, match="only watching"):
        party.send(None, type)
    party.play()
    with pytest.raises(NotFound):
        services.history.record(party.id, party.tokens[None])


def test_a_joiner_cannot_start_at_the_target(services):
    party = Party(services, target=50)
    party.join("Di")
    with pytest.raises(OhHellError, match="under the target"):
        party.send("Ann", "admit", member=party.member("Di"), start=50)


def test_an_idle_table_leaves_memory_and_comes_back_whole(services):
    party = Party(services)
    party.send("Ann", "say", id="once", text="Back soon")
    before, journal = party.table, services.tables.journal
    journal.forget_idle(0, but=[party.id])
    assert journal.in_memory(party.id) is before
    journal.forget_idle(0)
    assert journal.in_memory(party.id) is None
    assert party.send("Ann", "say", id="once", text="Back soon") == before


def test_the_surprises_are_told_as_they_happened():
    rules = Rules(schedule=(2,), hook=False)
    round_ = Round.dealt(rules, ["AH AD", "3H 2S"], turned="8S", dealer=1)
    game = Game(Sheet.blank(rules, ["Ann", "Ben"], 1), round=round_)
    for move in (2, 1, "AH", "3H", "AD", "2S"):
        game = game.move(move)
    assert plain(surprises(game)) == [
        "Round 1: Ann bid 2, and fell short when Ben trumped the ace of diamonds "
        "with the two of spades."
    ]


def test_a_card_that_was_never_ahead_is_not_said_to_be_trumped():
    rules = Rules(schedule=(1,), hook=False)
    round_ = Round.dealt(rules, ["9H", "5S", "6H"], turned="8S", dealer=2)
    game = Game(Sheet.blank(rules, ["Ann", "Ben", "Cy"], 2), round=round_)
    for move in (0, 1, 1, "9H", "5S", "6H"):
        game = game.move(move)
    assert plain(surprises(game)) == [
        "Round 1: Cy bid 1, and fell short on the last trick, "
        "when the six of hearts could not beat the five of spades."
    ]


def test_a_look_is_seen_by_all_stored_once_and_kept_for_the_rematch(services):
    party = Party(services, schedule=[1])
    versions = {party.send("Ben", "look", face="fox", colour="teal").version for _ in "12"}
    assert [each["face"] for each in party.view("Ann")["people"]] == [None, "fox", None]
    party.play()
    again = party.tables.get(party.send("Ben", "play_again").rematch)
    assert (len(versions), again.roster.called("Ben").colour) == (1, "teal")


def test_a_name_is_put_to_a_finished_game_against_bots_and_to_no_other(services):
    alone, company = Party(services, "Player", ["random"], schedule=[1]), Party(services, top=1)
    company.play()
    for party, who in ((alone, "Player"), (company, "Ann")):
        with pytest.raises(Conflict, match="cannot be changed"):
            party.send(who, "put_name", name="Mia")
    totals, bird = alone.play().totals, alone.table.names[1]
    for name, cause in ((bird.upper(), "Two players"), (" ", "name")):
        with pytest.raises(OhHellError, match=cause):
            alone.send("Player", "put_name", name=name)
    versions = [alone.send("Player", "put_name", name=it).version for it in ("mia", "Mia", "Mia")]
    sheet = services.history.record(alone.id).sheet
    assert (sheet.players, sheet.totals, len(set(versions))) == (("Mia", bird), totals, 2)
    assert alone.tables.get(alone.send("Player", "play_again").rematch).names == ["Mia", bird]
    with pytest.raises(Conflict, match="cannot be changed"):
        alone.send("Player", "put_name", name="Di")


def test_in_company_the_bid_that_turns_up_the_hands_of_a_blind_round_cannot_be_taken_back(services):
    party = Party(services, schedule=[3], blind_rounds=[1])
    views = [party.view(party.move()) for _ in range(3)]
    assert [(len(view["hand"]), view["can_take_back"]) for view in views] == [
        (0, True),
        (0, True),
        (3, False),
    ]


def test_two_decks_seat_twelve_and_one_seats_ten(services):
    assert len(Party(services, "Ann", ["random"] * 11, decks=2, top=1).play().players) == 12
    with pytest.raises(OhHellError, match="10"):
        Party(services, "Ann", ["random"] * 11)
