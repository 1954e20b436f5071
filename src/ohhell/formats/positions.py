"""A position as JSON, for the bot protocol and for advice."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, cast

from ohhell.core import fields
from ohhell.core.cards import LARGEST_DECK, Card, in_hand_order, parse_cards
from ohhell.core.errors import InvalidPosition, OhHellError
from ohhell.core.play.deal import trump_shown
from ohhell.core.play.position import Position, parse_trump
from ohhell.core.play.reachable import check_reachable
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.core.rules.options import LONGEST_GAME, MOST_CARDS
from ohhell.core.rules.scoring import PointsTable
from ohhell.formats.rules import name_or_keys, read_rules
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.formats.shapes import PositionJson

_THE_POSITION = Message("the_position", "The position")
_A_BID = Message("a_bid", "A bid")
_A_PLAY = Message("a_play", "A play")
_A_SEAT = Message("a_seat", "A seat")
_A_ROW = Message("a_row_of_points", "A row of points")
_POINTS = Message("points_in_a_row", "Points")


def position_json(position: Position) -> PositionJson:
    keys: PositionJson = {
        "rules": name_or_keys(position.rules),
        "players": position.players,
        "seat": position.seat,
        "dealer": position.dealer,
        "cards": position.cards,
        "trump": position.trump,
        "turned": position.turned,
        "hand": list(position.hand),
        "bids": list(position.bids),
        "plays": plays_json(position.plays),
        "legal": list(position.legal),
        "points": list(map(list, position.points)),
    }
    if any(position.shown):
        keys["shown"] = [list(cards) for cards in position.shown]
    if position.scores is not None:
        keys["scores"] = list(position.scores)
    if position.to_come is not None:
        keys["to_come"] = list(position.to_come)
    if position.number is not None:
        keys["round"] = position.number
    if position.runs is not None:
        keys["runs"] = list(position.runs)
    return keys


def plays_json(plays: Iterable[Play]) -> list[tuple[int, str]]:
    """Each is a list, as it is when JSON is read back. Only a tuple's type can say it is a pair."""
    return cast("list[tuple[int, str]]", list(map(list, plays)))


def read_position(data: object) -> Position:
    """Read a position, and refuse one that no game could reach."""
    with fields.reported_as(InvalidPosition):
        required = ("players", "seat", "dealer", "cards", "hand", "bids")
        keys = fields.table(data, _THE_POSITION, required)
        position = _read(keys)
        check_reachable(position)
        if keys.get("legal") is not None:
            _check_legal(position, keys["legal"])
    return position


def parse_plays(value: object, players: int) -> tuple[Play, ...]:
    pairs = (
        fields.items(play, _A_PLAY, 2) for play in fields.items(value, "plays", most=LARGEST_DECK)
    )
    return tuple(Play(fields.whole(seat, _A_SEAT, 0, players - 1), Card(c)) for seat, c in pairs)


def _read(keys: Mapping[str, Any]) -> Position:
    def numbers(key: str, length: int | None, *bounds: int) -> tuple[int, ...] | None:
        if keys.get(key) is None:
            return None
        entries, each = fields.items(keys[key], key, length), fields.each_of(key)
        return tuple(fields.whole(entry, each, *bounds) for entry in entries)

    rules = read_rules(keys.get("rules", "family"))
    players = fields.whole(keys["players"], "players")
    rules.check_players(players)
    most = min(MOST_CARDS, len(rules.cards_in_deck(players)) // players)
    cards = fields.whole(keys["cards"], "cards", 1, most)
    turned = None if keys.get("turned") is None else Card(keys["turned"])
    if "trump" not in keys and not turned:
        raise InvalidPosition(
            Message(
                "position_lacks_trump",
                "The position has no 'trump'. Give a suit, or null for none.",
            )
        )
    trump = parse_trump(keys.get("trump", turned and trump_shown(turned)))
    shown = fields.items(keys.get("shown") or [None] * players, "shown", players)
    bids = fields.items(keys["bids"], "bids", players)
    hand = in_hand_order(parse_cards(keys["hand"], "hand"), trump)
    number = _number(keys.get("round"), rules, is_blind=not hand and not rules.on_forehead(cards))
    by_the_rules = rules.scoring.table(cards, rules.multiplier(number))
    longest_run = max(0, rules.streak.length - 1)
    return Position(
        rules=rules,
        dealer=fields.whole(keys["dealer"], "dealer", 0, players - 1),
        cards=cards,
        trump=trump,
        turned=turned,
        bids=tuple(fields.whole_or_none(bid, _A_BID, 0, cards) for bid in bids),
        plays=parse_plays(keys.get("plays") or [], players),
        seat=fields.whole(keys["seat"], "seat", 0, players - 1),
        number=number,
        hand=hand,
        shown=tuple(parse_cards(exposed or [], "shown") for exposed in shown),
        points=_points(keys["points"], cards) if keys.get("points") else by_the_rules,
        scores=numbers("scores", players),
        to_come=numbers("to_come", None, 1, MOST_CARDS),
        runs=numbers("runs", players, -longest_run, longest_run) if rules.streak.length else None,
    )


def _number(given: object, rules: Rules, *, is_blind: bool) -> int | None:
    """A blind bid need not say which of the blind rounds it is for."""
    if given is None:
        return next(iter(rules.blind_rounds), None) if is_blind else None
    number = fields.whole(given, "round", 1, LONGEST_GAME)
    return number if rules.blind_rounds or rules.multipliers else None


def _points(value: object, cards: int) -> PointsTable:
    rows = (
        fields.items(row, _A_ROW, cards + 1) for row in fields.items(value, "points", cards + 1)
    )
    return tuple(tuple(fields.whole(points, _POINTS) for points in row) for row in rows)


def _check_legal(position: Position, legal: object) -> None:
    try:
        listed = {position.checked(move, position.hand) for move in fields.items(legal, "legal")}
    except OhHellError as error:
        raise InvalidPosition(
            Message(
                "illegal_move_listed",
                "legal lists a move that is not: {cause}",
                cause=error.message,
            )
        ) from None
    if missing := [move for move in position.legal if move not in listed]:
        raise InvalidPosition(
            Message(
                "legal_move_left_out",
                "legal leaves out {move}, which the rules allow.",
                move=missing[0],
            )
        )
