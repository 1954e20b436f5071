import pytest

from ohhell.core.errors import OhHellError
from tests.support.history import games_of, play, tables, two_johns


def test_a_renamed_person_keeps_their_id_their_games_and_their_old_name(services):
    play(services, "a", "Ann", "Ben")
    ann = services.people.called("Ann")
    for _ in range(2):
        services.people.rename(ann, "Annie")
    play(services, "b", "ann", "Ben")
    play(services, "c", "Annie", "Ben")
    best = services.history.statistics().players[0]
    assert (best.person, best.name, best.wins) == (ann, "Annie", 3)
    assert services.history.record("a").sheet.players == ("Ann", "Ben")


def test_a_name_given_by_mistake_catches_nobody_later(services):
    play(services, "a", "Ann", "Ben")
    for name in ("Cy", "Ann"):
        services.people.rename(
            services.people.now_called("Ann") or services.people.called("Cy"), name
        )
    play(services, "b", "Cy", "Ben")
    assert games_of(services) == {"Ann": 1, "Ben": 2, "Cy": 1}


def test_a_newcomer_can_have_the_name_that_another_gave_up(services):
    play(services, "a", "Ann", "Ben")
    services.people.rename(old := services.people.called("Ann"), "Annie")
    play(services, "b", "Ann", "Ben")
    services.people.hand_over(old, ["b"], name="Ann")
    play(services, "c", "Ann", "Ben")
    assert games_of(services) == {"Annie": 1, "Ann": 2, "Ben": 3}


def test_both_names_of_one_person_at_one_table_are_two_people(services):
    play(services, "a", "Ann", "Ben")
    services.people.rename(services.people.called("Ann"), "Annie")
    play(services, "b", "Ann", "Annie")
    assert tables(services)["b"] == ["Ann 2", "Annie"]


def test_a_merge_is_undone_even_after_a_renaming(services):
    play(services, "a", "Bjorn", "Ann")
    play(services, "b", "Björn", "Ann")
    one, other = map(services.people.called, ("Bjorn", "Björn"))
    for _ in range(2):
        services.people.merge(one, other)
    services.people.rename(other, "Bear")
    slip = services.people.hand_over(other, ["a"], name="Cy")
    services.people.hand_over(slip.id, ["a"], to=other)
    assert games_of(services) == {"Bear": 2, "Ann": 2}
    assert [who.id for who in services.people.everyone().people[1].merged] == [one]
    for _ in range(2):
        services.people.part(one)
    assert games_of(services) == {"Bjorn": 1, "Bear": 1, "Ann": 2}


def test_two_johns_are_told_apart_and_put_together_again(services):
    john, other = two_johns(services)
    assert services.people.hand_over(john, ["b"], name="John B").id == other
    assert games_of(services) == {"John": 2, "John B": 1, "Ann": 3}
    game = services.history.game("b")
    assert (game.players[0], game.people[0].name) == ("John", "John B")
    for _ in range(2):
        services.people.hand_over(other, ["b"], to=john)
    assert [each.name for each in services.people.everyone().people] == ["Ann", "John"]


def test_choosing_the_john_of_new_games_changes_no_old_one_even_a_deleted_one(services):
    john, other = two_johns(services)
    play(services, "d", "John", "Ann")
    services.history.set_deleted("c", True)
    services.people.take_for("john", other)
    services.history.set_deleted("c", False)
    play(services, "e", "John", "Ann")
    play(services, "f", "John", "John B")
    assert (list(tables(services, person=john)), list(tables(services, person=other))) == (
        ["a", "c", "d", "f"],
        ["b", "e", "f"],
    )
    (name,) = services.people.everyone().people[1].names
    assert (name.taken_for.id, {who.id for who in name.shared_by}) == (other, {john, other})


def test_your_results_are_your_own_and_name_the_other_john(services):
    two_johns(services)
    first, second = (services.history.progress([name]) for name in ("John", "John B"))
    assert ([game.id for game in first.games], first.namesakes) == (["a", "c"], ["John B"])
    assert ([game.id for game in second.games], second.namesakes) == (["b"], [])


def test_what_cannot_be_is_refused_whole(services):
    john, other = two_johns(services)
    people, ann = services.people, services.people.called("Ann")
    play(services, "d", "Cy", "Di")
    before = people.directory().identities
    for code, action, *arguments in (
        ("person_name_taken", people.rename, john, "ANN"),
        ("wrong_text_length", people.rename, john, "\u200e"),
        ("no_such_person", people.rename, "nobody", "Jo"),
        ("same_person_already", people.merge, john, john),
        ("merging_two_at_one_table", people.merge, john, ann),
        ("no_games_chosen", people.hand_over, john, [], other),
        ("say_who_it_was", people.hand_over, john, ["a"]),
        ("list_too_long", people.hand_over, john, ["a"] * 501, other),
        ("game_not_in_history", people.hand_over, john, ["a", "z"], other),
        ("not_in_that_game", people.hand_over, john, ["a", "d"], None, "Jack"),
        ("in_that_game_already", people.hand_over, john, ["a"], ann),
        ("person_name_taken", people.hand_over, john, ["a"], None, "john b"),
    ):
        with pytest.raises(OhHellError) as refusal:
            action(*arguments)
        assert (refusal.value.code, people.directory().identities) == (code, before)
