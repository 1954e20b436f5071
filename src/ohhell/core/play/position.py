"""All that one seat knows when it is asked for a move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ohhell.core import fields
from ohhell.core.cards import SUIT_NAMES, Card, in_hand_order, parse_cards, parse_suit
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.deal import check_cards
from ohhell.core.play.tabletop import UNNAMED, Move, Tabletop
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.core.rules.scoring import PointsTable
from ohhell.text.words import count


@dataclass(frozen=True, kw_only=True)
class Position(Tabletop):
    """What a bot or a hint is given: one seat's knowledge, and no hidden card."""

    seat: int
    hand: tuple[Card, ...]
    shown: tuple[tuple[Card, ...], ...]
    """By seat, the unplayed cards that the rules expose."""
    points: PointsTable
    """This round's scoring table, `points[bid][tricks]`."""
    scores: tuple[int, ...] | None = None
    """The totals before this round, where the aim is to win the game."""
    to_come: tuple[int, ...] | None = None
    """The hand sizes after this round."""

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        return self.moves_for(self.hand)

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that may be in another hand or in the stock."""
        seen = {*self.hand, self.turned, *(card for _, card in self.plays)}.union(*self.shown)
        return tuple(card for card in self.rules.cards_in_deck(self.players) if card not in seen)

    @cached_property
    def cards_out(self) -> tuple[Card, ...]:
        """The cards that another player may yet play."""
        shown = (cards for holder, cards in enumerate(self.shown) if holder != self.seat)
        return sum(shown, self.unseen)

    @property
    def equal_moves(self) -> list[list[Move]]:
        """The legal moves in groups: cards with no live card between them come to the same."""
        if self.phase != "playing":
            return [[move] for move in self.legal]
        live = [*self.cards_out, *(card for _, card in self.trick.plays)]
        runs: dict[tuple[str, int], list[Move]] = {}
        for card in map(Card, self.legal):
            above = sum(other.suit == card.suit and other.rank > card.rank for other in live)
            runs.setdefault((card.suit, above), []).append(card)
        return list(runs.values())

    def cards_held(self, seat: int) -> int:
        """How many cards a seat has left."""
        return self.tricks_left - any(play.seat == seat for play in self.trick.plays)

    def to_dict(self) -> dict[str, Any]:
        """The position as JSON, for the bot protocol."""
        data: dict[str, Any] = {
            "rules": self.rules.preset_name or self.rules.to_dict(),
            "players": self.players,
            "seat": self.seat,
            "dealer": self.dealer,
            "cards": self.cards,
            "trump": self.trump,
            "turned": self.turned,
            "hand": list(self.hand),
            "bids": list(self.bids),
            "plays": [list(play) for play in self.plays],
            "legal": list(self.legal),
            "points": [list(row) for row in self.points],
        }
        if any(self.shown):
            data["shown"] = [list(cards) for cards in self.shown]
        for key, numbers in (("scores", self.scores), ("to_come", self.to_come)):
            if numbers is not None:
                data[key] = list(numbers)
        return data

    @classmethod
    def from_dict(cls, data: object) -> Position:
        """Read a position, and refuse one that no game could reach."""
        with fields.reported_as(InvalidPosition):
            required = ("players", "seat", "dealer", "cards", "hand", "bids")
            keys = fields.table(data, "The position", required)
            position = _read(keys)
            _check_cards(position)
            _check_bids(position)
            _check_plays(position)
            _check_turn(position, keys.get("legal"))
        return position


def parse_trump(value: object) -> str | None:
    return None if value is None else UNNAMED if value == UNNAMED else parse_suit(value)


def parse_plays(value: object, players: int) -> tuple[Play, ...]:
    pairs = (fields.items(play, "A play", 2) for play in fields.items(value, "plays", most=52))
    return tuple(Play(fields.whole(seat, "A seat", 0, players - 1), Card(c)) for seat, c in pairs)


def _read(keys: Mapping[str, Any]) -> Position:
    def numbers(key: str, length: int | None, *bounds: int) -> tuple[int, ...] | None:
        if keys.get(key) is None:
            return None
        entries = fields.items(keys[key], key, length)
        return tuple(fields.whole(entry, f"Each of {key}", *bounds) for entry in entries)

    rules = Rules.from_dict(keys.get("rules", "family"))
    players = fields.whole(keys["players"], "players")
    rules.check_players(players)
    cards = fields.whole(keys["cards"], "cards", 1, len(rules.cards_in_deck(players)) // players)
    turned = None if keys.get("turned") is None else Card(keys["turned"])
    if "trump" not in keys and not turned:
        raise InvalidPosition("The position has no 'trump'. Give a suit, or null for none.")
    trump = parse_trump(keys.get("trump", turned and turned.suit))
    shown = fields.items(keys.get("shown") or [None] * players, "shown", players)
    bids = fields.items(keys["bids"], "bids", players)
    return Position(
        rules=rules,
        dealer=fields.whole(keys["dealer"], "dealer", 0, players - 1),
        cards=cards,
        trump=trump,
        turned=turned,
        bids=tuple(fields.whole_or_none(bid, "A bid", 0, cards) for bid in bids),
        plays=parse_plays(keys.get("plays") or [], players),
        seat=fields.whole(keys["seat"], "seat", 0, players - 1),
        hand=in_hand_order(parse_cards(keys["hand"], "hand"), trump),
        shown=tuple(parse_cards(exposed or [], "shown") for exposed in shown),
        points=_points(keys["points"], cards) if keys.get("points") else rules.scoring.table(cards),
        scores=numbers("scores", players),
        to_come=numbers("to_come", None, 1, MOST_CARDS),
    )


def _points(value: object, cards: int) -> PointsTable:
    rows = (
        fields.items(row, "A row of points", cards + 1)
        for row in fields.items(value, "points", cards + 1)
    )
    return tuple(tuple(fields.whole(points, "Points") for points in row) for row in rows)


def _check_cards(position: Position) -> None:
    seat, turned, shown = position.seat, position.turned, position.shown
    others = [card for holder, cards in enumerate(shown) if holder != seat for card in cards]
    played = [card for _, card in position.plays]
    check_cards([turned, *position.hand, *others, *played], position.rules, position.players)
    if turned and turned.suit != position.trump:
        raise InvalidPosition(f"The {turned.name} is turned up, so its suit must be trump.")
    dealt = position.cards * position.players
    if turned and dealt == len(position.rules.cards_in_deck(position.players)):
        raise InvalidPosition("The whole deck is dealt, so no card is left to turn up.")
    if position.on_forehead:
        if position.hand or any(len(each) != (holder != seat) for holder, each in enumerate(shown)):
            raise InvalidPosition(
                "On the forehead, hand is empty and shown has one card for each of the others."
            )
        return
    held = position.cards - sum(play.seat == seat for play in position.plays)
    if len(position.hand) != held:
        raise InvalidPosition(
            f"The hand should have {count(held, 'card')} left, not {len(position.hand)}."
        )
    if not set(shown[seat]) <= set(position.hand):
        raise InvalidPosition("A card is shown in your own hand that you do not hold.")
    for holder, cards in enumerate(shown):
        if len(cards) > position.cards_held(holder):
            raise InvalidPosition(f"Seat {holder} shows more cards than it holds.")


def _check_bids(position: Position) -> None:
    made = [position.bids[seat] is not None for seat in position.bidding_order]
    if position.rules.bidding == "at-once" and any(made) and not all(made):
        raise InvalidPosition("Bids are sealed until the last is in, so all must be null.")
    if made != sorted(made, reverse=True):
        skipped = position.bidding_order[made.index(False)]
        raise InvalidPosition(f"Seat {skipped} has not bid yet, but a later seat has.")
    hooked = all(made) and position.rules.hooked(position.cards)
    if hooked and sum(bid or 0 for bid in position.bids) == position.cards:
        raise InvalidPosition("The bids add up to the tricks, which the hook forbids.")
    if position.plays and position.phase in ("bidding", "naming"):
        raise InvalidPosition("No card is played until the bids are in and trump is known.")


def _check_plays(position: Position) -> None:
    hand = [*position.hand, *(card for seat, card in position.plays if seat == position.seat)]
    out_of: set[tuple[int, str]] = set()
    for number, (seat, card) in enumerate(position.plays):
        before = replace(position, plays=position.plays[:number])
        if seat not in before.waiting_for:
            raise InvalidPosition(f"Seat {seat} played the {card.name} out of turn.")
        if seat == position.seat:
            with fields.reported_as(InvalidPosition, f"Your {card.name} was not a legal play"):
                before.checked(card, hand)
            hand.remove(card)
        elif (seat, card.suit) in out_of:
            raise InvalidPosition(
                f"Seat {seat} played the {card.name} after showing no {SUIT_NAMES[card.suit]}."
            )
        elif before.trick.plays and card.suit != before.trick.led:
            out_of.add((seat, before.trick.led))


def _check_turn(position: Position, legal: object) -> None:
    if position.phase == "over":
        raise InvalidPosition("The round is over, so there is no move to make.")
    if position.seat not in position.waiting_for:
        raise InvalidPosition(
            f"It is the turn of seat {position.waiting_for[0]}, not of seat {position.seat}."
        )
    if position.on_forehead and position.phase == "playing":
        raise InvalidPosition("On the forehead the cards play themselves.")
    if legal is not None:
        with fields.reported_as(InvalidPosition, "legal lists a move that is not"):
            listed = {
                position.checked(move, position.hand) for move in fields.items(legal, "legal")
            }
        if missing := [move for move in position.legal if move not in listed]:
            raise InvalidPosition(f"legal leaves out {missing[0]}, which the rules allow.")
