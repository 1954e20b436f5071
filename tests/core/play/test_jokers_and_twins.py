from random import Random

import pytest

from ohhell import Card, Game, IllegalMove, InvalidDeal, InvalidPosition, Position, Round, Rules
from ohhell.core.cards import parse_cards
from ohhell.core.play.deal import Deal
from ohhell.core.play.trick import TRICKS, Play

PACK = {"decks": 2, "high_jokers": 4, "low_jokers": 4, "hook": False}


def trick(cards, trump="S", twins="first"):
    return TRICKS[twins](tuple(Play(*play) for play in enumerate(parse_cards(cards))), trump)


def dealt(*hands, turned="2S", **options):
    """The last seat deals."""
    return Round.dealt(Rules(**PACK | options), hands, turned=turned, dealer=len(hands) - 1)


def after(cards, *hands, **options):
    round_ = dealt(*hands, **options)
    for move in (*[0] * len(hands), *cards.split()):
        round_ = round_.move(move)
    return round_


def test_the_jokers_are_spelt_hi_and_lo_and_have_no_suit():
    assert [(each, each.suit, each.name) for each in map(Card, ("hi", " Lo"))] == [
        ("HI", "", "high joker"),
        ("LO", "", "low joker"),
    ]


def test_the_first_high_joker_takes_the_trick():
    assert trick("AH AS HI HI").winner == trick("AH AS HI HI", twins="last").winner == 2


def test_a_low_joker_loses_to_everything():
    assert trick("LO 2H LO 3D", trump=None).winner == 1


@pytest.mark.parametrize("twins", TRICKS)
def test_the_first_of_a_trick_of_low_jokers_takes_it(twins):
    assert trick("LO LO LO", twins=twins).winner == 0


def test_after_a_low_joker_the_next_card_sets_the_suit():
    hands = "LO 2C", "5H 3C", "9H AD"
    assert after("LO", *hands).legal_cards == ("5H", "3C")
    assert after("LO 5H", *hands).legal_cards == ("9H",)


@pytest.mark.parametrize("lead", ["HI 4C", "LO HI"])
def test_a_high_joker_led_sets_no_suit_and_binds_nobody(lead):
    first, second = lead.split()
    round_ = after(lead, f"{first} 2C", f"{second} 3S", "9C 4S", must_trump=True, must_beat=True)
    assert round_.legal_cards == ("4S", "9C")
    assert not any(round_.play("4S").voids)


def test_a_joker_is_always_legal_and_shows_no_void():
    round_ = after("5H", "5H 2C 3C", "HI LO 9H", "4D 5D 6D")
    assert round_.legal_cards == ("HI", "9H", "LO")
    assert not any(round_.play("LO").voids)


def test_a_joker_is_never_compulsory():
    assert after("KH", "KH 2C 3C", "HI 9H 2H", must_beat=True).legal_cards == ("HI", "9H", "2H")
    assert after("KH", "KH 2C 3C", "HI 9D 2D", must_trump=True).legal_cards == ("HI", "9D", "2D")
    assert after("", "LO AS", "2C 3C", break_trump=True).legal_cards == ("AS", "LO")


def test_once_a_high_joker_is_in_the_trick_must_beat_binds_nobody_but_the_suit_is_followed():
    round_ = after("9H HI", "9H 2C 3C", "HI 4C 5C", "AH 2H 3S", must_beat=True)
    assert round_.legal_cards == ("AH", "2H")


def test_break_trump_binds_only_the_first_card_of_a_trick():
    assert after("LO", "LO 2C", "AS 3C", break_trump=True).legal_cards == ("AS", "3C")


def test_a_low_joker_turned_up_means_no_trump():
    assert dealt("AS", "KH", turned="LO").trump is None
    with pytest.raises(InvalidDeal, match="low joker is turned up, so there is no trump"):
        Round.dealt(Rules(**PACK), ["AS", "KH"], turned="LO", trump="S", dealer=0)


def test_with_a_high_joker_turned_up_the_dealer_looks_and_names_a_suit_before_the_bids():
    round_ = dealt("AS", "KH", "2D", turned="HI")
    assert (round_.phase, round_.to_move, round_.position().hand) == ("naming", 2, ("2D",))
    named = round_.name_trump("D")
    assert (named.phase, named.to_move, named.trump) == ("bidding", 0, "D")
    assert [move for _, move in named.bid(0).steps()] == ["D", 0]
    with pytest.raises(IllegalMove, match="time to name trump"):
        round_.bid(0)


def test_on_the_forehead_the_dealer_names_it_without_looking():
    position = dealt("AS", "KH", turned="HI", forehead=True).position()
    assert (position.phase, position.hand, position.shown) == ("naming", (), (("AS",), ()))


@pytest.mark.parametrize(
    ("last", "phase", "trump"), [("HI", "naming", "?"), ("LO", "bidding", None)]
)
def test_a_joker_as_the_dealers_last_card_counts_as_turned_up(last, phase, trump):
    rules = Rules(deck=2, high_jokers=1, low_jokers=1, no_card_left="dealers-card")
    deal = Deal(tuple(map(parse_cards, ["AS AH", f"AD {last}"])), trump, None, Card(last))
    position = Round.from_deal(rules, deal, 1).position()
    assert (position.phase, position.trump) == (phase, trump)
    assert Position.from_dict(position.to_dict()) == position


def test_of_two_twins_the_first_or_the_last_ranks_higher():
    assert [trick("AH KH AH", twins=way).winner for way in ("first", "last")] == [0, 2]


def test_twins_that_cancel_both_drop_out():
    cancelled = trick("AH 3H AH 2H", twins="cancel")
    assert (cancelled.winner, [seat for seat, _ in cancelled.cancelled]) == (1, [0, 2])


def test_a_cancelled_lead_still_sets_the_suit():
    assert trick("AH AH KD 2H", twins="cancel").winner == 3


@pytest.mark.parametrize("cards", ["AH AH KD", "3H 5S 3H 5S", "LO AH AH KD"])
def test_with_no_trump_and_none_of_the_suit_left_the_leader_takes_the_trick(cards):
    assert trick(cards, twins="cancel").winner == 0


def test_jokers_are_never_twins():
    assert trick("AS HI HI", twins="cancel").winner == 1


@pytest.mark.parametrize(
    ("twins", "legal"), [("first", ("KH", "2H")), ("last", ("KH",)), ("cancel", ("KH", "2H"))]
)
def test_under_must_beat_a_twin_beats_only_if_it_would_take_the_trick(twins, legal):
    assert after("KH", "KH 2C", "KH 2H", must_beat=True, twins=twins).legal_cards == legal


def test_under_must_beat_any_card_of_the_suit_beats_a_trick_that_has_cancelled():
    round_ = after("KH KH", "KH 2C", "KH 3C", "2H LO", must_beat=True, twins="cancel")
    assert round_.legal_cards == ("2H", "LO")


def test_a_hand_may_hold_both_twins_and_plays_one_at_a_time():
    round_ = after("", "AS AS", "2C 3C")
    assert (round_.legal_cards, round_.play("AS").hand(0)) == (("AS",), ("AS",))


def test_the_dealers_card_is_shown_no_more_once_played_though_its_twin_is_held():
    rules = Rules(decks=2, deck=4, hook=False, no_card_left="dealers-card", first_lead="dealer")
    hands = tuple(map(parse_cards, ["AC AC AD AD", "AH AH AS AS"]))
    round_ = Round.from_deal(rules, Deal(hands, "S", None, Card("AS")), 1).bid(0).bid(0)
    assert [each.shown_to(0)[1] for each in (round_, round_.play("AS"))] == [("AS",), ()]


@pytest.mark.parametrize(
    ("hand", "rules", "cause"),
    [
        ("AS AS AS", {"decks": 2}, "ace of spades is there 3 times, and the deck has 2"),
        ("AS KS HI", {}, "no high joker under these rules"),
        ("AS LO LO", {"low_jokers": 1}, "low joker is there twice"),
        ("AS KS 4D", {"deck_size": 40}, "four of diamonds is stripped"),
    ],
)
def test_a_card_that_the_deck_lacks_is_refused(hand, rules, cause):
    keys = {"players": 2, "seat": 0, "dealer": 1, "cards": 3, "trump": "S", "bids": [None] * 2}
    with pytest.raises(InvalidPosition, match=cause):
        Position.from_dict(keys | {"hand": hand, "rules": rules})


def test_two_decks_give_nine_ten_cards_each_and_seat_twelve():
    rules = Rules(decks=2)
    assert (max(rules.hand_sizes(9)), max(rules.hand_sizes(12))) == (10, 8)
    game = Game.start(rules.replace(schedule=[8]), list("ABCDEFGHIJKL"), Random(1)).deal(Random(1))
    assert list(map(len, game.round.deal.hands)) == [8] * 12
