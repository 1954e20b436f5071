"""A question about a one-card round, as a person puts it, checked and answered."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core import fields
from ohhell.core.cards import Card, card_name, parse_cards
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.deal import check_cards
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules import Rules
from ohhell.odds.answer import Answer, Odds, work_out
from ohhell.odds.setting import Bids, Setting, trump_for
from ohhell.text.message import Counted, Message


def one_card_odds(
    card: str | None = None,
    *,
    players: int,
    rules: Rules | None = None,
    lead: bool | None = None,
    seat: int | None = None,
    bids: Sequence[int] | None = None,
    scores: Sequence[int] | None = None,
    turned: str | None = None,
    trump: str | None = None,
    sees: str | Sequence[str] | None = None,
    seed: int = 0,
) -> Odds:
    """The chance of the trick, and what to bid, with one card each.

    Say where you sit with `lead`, `seat` or the earlier `bids`. Seats, bids and `scores` count from
    0 in bidding order. On the forehead, give the cards that you see, in that order, in place of
    `card`. `trump` may be a suit or `"none"`.

    >>> one_card_odds("5D", players=4, lead=True).chance
    Fraction(522, 2975)
    """
    asked = Question(card, players, rules or Rules(), lead, seat, bids, scores, turned, trump, sees)
    found = answer(asked, seed)._asdict()
    found.update(reason=str(found["reason"]), notes=tuple(map(str, found["notes"])))
    return Odds(**found)


class Question(NamedTuple):
    """As the arguments of `one_card_odds`."""

    card: str | None
    players: int
    rules: Rules
    lead: bool | None
    seat: int | None
    bids: Sequence[int] | None
    scores: Sequence[int] | None
    turned: str | None
    trump: str | None
    sees: str | Sequence[str] | None


def answer(asked: Question, seed: int = 0) -> Answer[Message]:
    rules, players = asked.rules, asked.players
    rules.check_players(players)
    own, turned = (None if each is None else Card(each) for each in (asked.card, asked.turned))
    with fields.reported_as(InvalidPosition):
        seen = _seen(own, asked.sees, players)
        if turned and turned in (own, *seen) and rules.has_plain_deck:
            raise InvalidPosition(
                Message(
                    "odds_turned_card_in_hand",
                    "The {card} cannot be both turned up and in a hand.",
                    card=card_name(turned),
                )
            )
        check_cards([own, turned, *seen], rules, players)
        suit = trump_for(rules, players, 1, asked.trump, turned)
        setting = Setting.of(rules, players, suit, turned)
        heard = _heard(setting, asked.bids)
        if asked.lead is not None and setting.leader is None:
            setting = setting._replace(leader=0)
        scores = _scores(asked)
        seat = _seat(setting, asked.lead, asked.seat, None if asked.bids is None else len(heard))
        named = suit == UNNAMED
        return work_out(setting, seat, own or seen, heard, scores, seed, named=named, turned=turned)


def _seen(own: Card | None, sees: str | Sequence[str] | None, players: int) -> tuple[Card, ...]:
    if (own is None) == (sees is None):
        raise InvalidPosition(
            Message(
                "card_or_cards_seen",
                "Give either your card or, on the forehead, the cards that you see.",
            )
        )
    what = Message("the_cards_seen", "The cards that you see")
    seen = () if sees is None else parse_cards(sees, what)
    if own is None and len(seen) != players - 1:
        raise InvalidPosition(
            Counted(
                "wrong_number_seen",
                "With {players} players you see {count} card, not {given}.",
                "With {players} players you see {count} cards, not {given}.",
                count=players - 1,
                players=players,
                given=len(seen),
            )
        )
    return seen


def _heard(setting: Setting, bids: Sequence[int] | None) -> Bids:
    what = Message("a_one_card_bid", "With one card, a bid")
    heard = tuple(fields.whole(bid, what, 0, 1) for bid in bids or ())
    if len(heard) >= setting.players:
        raise InvalidPosition(
            Counted(
                "too_many_bids_heard",
                "With {players} players you can have heard {count} bid at most, not {given}.",
                "With {players} players you can have heard {count} bids at most, not {given}.",
                count=setting.players - 1,
                players=setting.players,
                given=len(heard),
            )
        )
    if heard and setting.sealed:
        raise InvalidPosition(
            Message(
                "sealed_bids_heard",
                "These rules make the bids at once, so none is heard. Give your seat.",
            )
        )
    return heard


def _scores(asked: Question) -> list[int] | None:
    if asked.scores is None:
        return None
    if asked.lead is False and asked.players != 2:
        raise InvalidPosition(
            Message("scores_need_a_seat", "To use the scores, give your seat or the earlier bids.")
        )
    if len(asked.scores) != asked.players:
        raise InvalidPosition(
            Message(
                "odds_need_every_score",
                "{players} players need {players} scores, not {given}.",
                players=asked.players,
                given=len(asked.scores),
            )
        )
    return [fields.whole(score, Message("a_score", "A score")) for score in asked.scores]


def _seat(setting: Setting, lead: bool | None, seat: int | None, after_bids: int | None) -> int:
    if seat is None:
        seat = after_bids
    elif after_bids not in (None, seat):
        raise InvalidPosition(
            Counted(
                "seat_hears_other_bids",
                "Seat {count} hears {count} bid first, not {given}.",
                "Seat {count} hears {count} bids first, not {given}.",
                count=seat,
                given=after_bids,
            )
        )
    if seat is None:
        if lead is None:
            raise InvalidPosition(
                Message(
                    "odds_need_a_seat",
                    "Say whether you lead or follow, or give your seat or the bids heard.",
                )
            )
        return next(at for at in range(setting.players) if (at == setting.leader) == lead)
    seat = fields.whole(seat, Message("your_seat", "Your seat"), 0, setting.players - 1)
    if lead is None or lead == (seat == setting.leader):
        return seat
    raise InvalidPosition(
        Message("seat_does_not_lead", "Seat {seat} does not lead under these rules.", seat=seat)
        if lead
        else Message("seat_leads", "Seat {seat} leads under these rules.", seat=seat)
    )
