"""What a search's playouts show: how each card in hand fares, and what each rival holds."""

import numpy as np

from ohhell.coach.estimates import Fate
from ohhell.core.cards import Card
from ohhell.core.play.position import Position, touching
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Doubles, Shorts
from ohhell.engine.kernels.translate import CODE
from ohhell.engine.search.playouts import Playouts

_CODES, _ENDS = 64, len(Fate._fields)


def fates_in(position: Position, found: Playouts, at: int, move: Move) -> dict[Card, Fate]:
    """After `move`, whose place among those tried is `at`."""
    cards, leaders, winners = _tricks_to_come(position, found, at)
    mine, won = cards[..., position.seat], winners == position.seat
    led, winning = (
        np.take_along_axis(cards, seats[..., None], -1)[..., 0] >> 4 for seats in (leaders, winners)
    )
    follows = mine >> 4 == led
    ends = {
        "wins": won & follows,
        "ruffs": won,
        "thrown": ~follows,
        "trumped": winning != led,
        "exits": leaders == position.seat,
    }
    end = np.select(
        list(ends.values()), [*map(Fate._fields.index, ends)], Fate._fields.index("ducks")
    )
    chances = _tally(mine * _ENDS + end, found.weights, _CODES * _ENDS).reshape(_CODES, _ENDS)
    fates: dict[Card, Fate] = {}
    # Which of two touching cards goes first is a whim, so they share their chances.
    kept = touching(position, (card for card in position.hand if card != move))
    for run in (*kept, *([card] for card in position.hand if card == move)):
        shared = chances[[CODE[card] for card in run]].mean(0)
        fates |= dict.fromkeys(run, Fate(*shared.round(12).tolist()))
    return {card: fates[card] for card in position.hand}


def takers_in(position: Position, found: Playouts, at: int) -> list[float]:
    winners = found.winners[:, at, len(position.tricks)]
    chances: list[float] = _tally(winners, found.weights, position.players).tolist()
    return chances


def holdings_in(position: Position, found: Playouts, seat: int) -> dict[Card, float]:
    """The chance that this seat holds each of the cards that are still out."""
    cards, _, _ = _tricks_to_come(position, found, 0)
    chances = _tally(cards[..., seat], found.weights, _CODES).round(12)
    return {card: float(chances[CODE[card]]) for card in position.cards_out}


def _tricks_to_come(position: Position, found: Playouts, at: int) -> tuple[Shorts, Shorts, Shorts]:
    """Their cards, leaders and winners, from the whole of the trick under way."""
    done = len(position.tricks)
    cards, leaders = found.cards[:, at, done:].copy(), found.leaders[:, at, done:].copy()
    for seat, card in position.trick.plays:
        cards[:, 0, seat], leaders[:, 0] = CODE[card], position.trick.plays[0].seat
    return cards, leaders, found.winners[:, at, done:]


def _tally(values: Shorts, weights: Doubles, size: int) -> Doubles:
    """The weight of each value, where `values` has a row for each deal."""
    each = np.repeat(weights, values.size // len(weights))
    return np.bincount(values.ravel().astype(np.intp), each, size).astype(float)
