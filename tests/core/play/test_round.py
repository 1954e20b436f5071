import pytest

from ohhell import IllegalMove, InvalidDeal, Round, Rules
from ohhell.core.cards import parse_cards
from ohhell.core.play.trick import Play, Trick


def trick(cards, trump):
    return Trick(tuple(Play(*play) for play in enumerate(parse_cards(cards))), trump)


def bidding(*hands, trump="S", **options):
    """A round in which the last seat deals."""
    return Round.dealt(Rules().replace(**options), hands, trump=trump, dealer=len(hands) - 1)


def playing(*hands, **options):
    round_ = bidding(*hands, **options)
    for _ in hands:
        round_ = round_.bid(0)
    return round_


def test_a_low_trump_beats_the_ace_led():
    assert trick("AH KH 2S 3H", trump="S").winner == 2


def test_a_discard_never_wins():
    assert trick("3H AD AS 4H", trump=None).winner == 3


FIVE_EACH = ("2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H")


def test_with_four_of_five_tricks_spoken_for_the_dealer_may_not_bid_one():
    round_ = bidding(*FIVE_EACH).bid(3).bid(1)
    assert round_.legal_bids == (0, 2, 3, 4, 5)
    with pytest.raises(IllegalMove, match=r"dealer may not bid 1: .* add up to the 5 tricks"):
        round_.bid(1)


def test_nothing_is_forbidden_once_the_table_is_overbid():
    assert bidding(*FIVE_EACH).bid(3).bid(3).legal_bids == (0, 1, 2, 3, 4, 5)


def test_the_hook_can_wait_for_bigger_hands():
    assert 1 in bidding(*FIVE_EACH, hook_from=6).bid(3).bid(1).legal_bids


def test_where_the_dealer_bids_first_the_hook_falls_on_the_last_bidder():
    round_ = bidding("AS", "KS", "QS", bidding="dealer").bid(1).bid(0)
    assert (round_.bids, round_.legal_bids) == ((0, None, 1), (1,))


def test_sealed_bids_come_in_any_order_and_stay_hidden_until_the_last():
    round_ = bidding("AS", "KS", "QS", bidding="at-once", hook=False).bid(1, seat=2).bid(0, seat=0)
    assert round_.position(1).bids == (None, None, None)
    assert round_.bid(0).position().bids == (0, 0, 1)
    with pytest.raises(IllegalMove, match="not your turn"):
        round_.bid(0, seat=2)


def test_the_earliest_highest_bidder_names_trump_and_leads():
    round_ = bidding(*FIVE_EACH, trump="?", first_lead="highest-bidder").bid(0).bid(2).bid(2)
    assert (round_.phase, round_.to_move) == ("naming", 1)
    assert (round_.name_trump("♦").trump, round_.name_trump("D").to_move) == ("D", 1)


def test_suit_must_be_followed():
    with pytest.raises(IllegalMove, match="must follow suit: hearts were led"):
        playing("AH 2C", "3H 4S").play("AH").play("4S")


def test_a_void_player_may_discard_unless_they_must_trump():
    assert playing("AH 2C", "3D 4S").play("AH").legal_cards == ("4S", "3D")
    assert playing("AH 2C", "3D 4S", must_trump=True).play("AH").legal_cards == ("4S",)


def test_must_beat_binds_only_those_who_can():
    assert playing("9H 2C", "3H KH", must_beat=True).play("9H").legal_cards == ("KH",)
    assert playing("AH 2C", "3H KH", must_beat=True).play("AH").legal_cards == ("KH", "3H")
    assert playing("AH 2C", "3D 2S", must_beat=True).play("AH").legal_cards == ("2S",)


def test_trump_may_not_be_led_until_broken_unless_it_is_all_that_is_left():
    round_ = playing("AS 2H 3C", "2S 3S 4D", break_trump=True)
    assert round_.legal_cards == ("2H", "3C")
    assert round_.play("2H").play("2S").legal_cards == ("3S", "4D")
    assert playing("AS KS", "2H 3H", break_trump=True).legal_cards == ("AS", "KS")


def test_on_the_forehead_you_see_every_card_but_your_own_and_they_play_themselves():
    round_ = bidding("AS", "KH", "2D", forehead=True)
    assert (round_.position().hand, round_.position().shown) == ((), ((), ("KH",), ("2D",)))
    assert round_.bid(1).bid(0).bid(1).points == (11, 10, 0)


def test_a_bid_is_busted_as_soon_as_it_is_out_of_reach():
    round_ = bidding("AH 2C", "3H 4C").bid(0).bid(1).play("AH").play("3H")
    assert (round_.busted(0), round_.busted(1)) == (True, False)
    assert bidding("AH 2C", "3H 4C").bid(1).bid(2).play("AH").play("3H").busted(1)


@pytest.mark.parametrize("move", [True, -1, 2, 0.5, "AS", None])
def test_what_is_no_bid_is_refused(move):
    with pytest.raises(IllegalMove, match="Bid a number from 0 to 1"):
        bidding("AS", "KS").move(move)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["AS", "AS"], "ace of spades is there twice"),
        (["8S", "2C"], "twice"),
        (["AS 2C", "KS"], "same number"),
    ],
)
def test_an_impossible_deal_is_refused(hands, cause):
    with pytest.raises(InvalidDeal, match=cause):
        Round.dealt(Rules(), hands, turned="8S", dealer=0)
