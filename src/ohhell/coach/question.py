"""A position from what someone holding real cards can say of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ohhell.core import fields
from ohhell.core.cards import HIGH_JOKER, Card, parse_cards
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import UNNAMED, Tabletop, with_move
from ohhell.core.rules import Rules
from ohhell.odds.setting import trump_for
from ohhell.text.message import Message


def opening_table(
    rules: Rules, players: int, cards: int, trump: str | None, turned: str | None
) -> Tabletop:
    """Before any bid, with the deal so placed that seat 0 bids first."""
    face_up = None if turned is None else Card(turned)
    trump = UNNAMED if trump is None and face_up == HIGH_JOKER else trump
    return Tabletop(
        rules=rules.replace(forehead=False),
        dealer=-rules.bidding_order(players, 0)[0] % players,
        cards=cards,
        trump=trump_for(rules, players, cards, trump, face_up),
        turned=face_up,
        bids=(None,) * players,
    )


def position_from(
    hand: str | Sequence[str],
    *,
    rules: Rules,
    players: int,
    trump: str | None = None,
    turned: str | None = None,
    bids: Sequence[int] = (),
    seat: int | None = None,
    played: str | Sequence[str] = (),
    scores: Sequence[int] | None = None,
    to_come: Sequence[int] | None = None,
    round: int | None = None,
    runs: Sequence[int] | None = None,
) -> Position:
    """Seats, `bids`, `scores` and `runs` count from 0 in bidding order.

    `played` is in the order played. For a blind bid, `hand` is empty and `round` gives its size.
    """
    with fields.reported_as(InvalidPosition):
        players = fields.whole(players, Message("asked_players", "The number of players"), 0, 99)
    rules.check_players(players)
    with fields.reported_as(InvalidPosition):
        seat = fields.whole_or_none(seat, Message("asked_seat_number", "The seat"), 0, players - 1)
        held, cards = (
            parse_cards(hand),
            parse_cards(played, Message("asked_cards_played", "The cards played")),
        )
        heard = fields.items(bids, Message("asked_bids", "The bids"), most=players)
        unseen = 0 if held or cards else _blind_hand(rules, players, round)
        if not (held or unseen):
            raise InvalidPosition(Message("no_hand_given", "Give the cards in your hand."))
        table = opening_table(
            rules, players, unseen or len(held) + len(cards) // players, trump, turned
        )
        table = replace(table, bids=(*heard, *[None] * (players - len(heard))))
        if cards and table.phase != "playing":
            raise InvalidPosition(
                Message(
                    "played_before_all_bids", "Once cards are played, give every bid and the trump."
                )
            )
        for card in cards:
            table = with_move(table, table.waiting_for[0], card)
        seat = table.waiting_for[0] if seat is None else seat
        if table.phase == "bidding" and seat not in table.waiting_for:
            raise InvalidPosition(
                Message(
                    "bids_do_not_reach_seat",
                    "Seat {seat} bids after {seat} others. Give their bids, no more.",
                    seat=seat,
                )
            )
    keys: dict[str, Any] = {
        "rules": table.rules.to_dict(),
        "players": players,
        "seat": seat,
        "dealer": table.dealer,
        "cards": unseen or len(held) + sum(play.seat == seat for play in table.plays),
        "trump": table.trump,
        "turned": table.turned,
        "hand": held,
        "bids": table.bids,
        "plays": table.plays,
        "scores": scores,
        "to_come": to_come if scores is None else to_come or (),
        "round": round,
        "runs": runs,
    }
    return Position.from_dict(keys)


def _blind_hand(rules: Rules, players: int, number: int | None) -> int:
    """How many cards are dealt, if this is a blind round."""
    sizes = dict(enumerate(rules.hand_sizes(players), 1))
    return sizes.get(number, 0) if number is not None and number in rules.blind_rounds else 0
