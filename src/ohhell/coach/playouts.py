"""What a search's playouts show: how each card in hand fares, and what each rival holds."""

import numpy as np
from numpy.typing import NDArray

from ohhell.coach.estimates import Fate
from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, Card, without
from ohhell.core.play.position import Position, touching
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Doubles, Shorts
from ohhell.engine.kernels.translate import CODE
from ohhell.engine.search.playouts import Playouts

_CODES, _ENDS = 64, len(Fate._fields)


def fates_in(
    position: Position, found: Playouts, at: int, move: Move
) -> tuple[dict[Card, Fate], list[tuple[Card, float]]]:
    """The `fates` and `twins` of an estimate of `move`, whose place among those tried is `at`."""
    cards, leaders, winners = _tricks_to_come(position, found, at)
    mine, won = cards[..., position.seat], winners == position.seat
    led = _suits_led(cards, leaders)
    winning = np.take_along_axis(cards, winners[..., None], -1)[..., 0]
    follows = (mine >> 4 == led) | _is_joker(mine)
    ends = {
        "wins": won & follows,
        "ruffs": won,
        "thrown": ~follows,
        "trumped": (winning >> 4 != led) & ~_is_joker(winning),
        "exits": leaders == position.seat,
    }
    end = np.select(
        list(ends.values()), [*map(Fate._fields.index, ends)], Fate._fields.index("ducks")
    )
    outcomes, is_card = mine * _ENDS + end, position.phase == "playing"
    now, later = (
        _tally(tricks, found.weights, _CODES * _ENDS).reshape(_CODES, _ENDS)
        for tricks in np.split(outcomes, [int(is_card)], axis=1)
    )
    copies = [(Card(move), now[CODE[Card(move)]])] if is_card else []
    # Which of two touching cards goes first is a whim, so they share their chances.
    for run in touching(position, without(position.hand, [card for card, _ in copies])):
        shared = later[list({CODE[card] for card in run})].sum(0) / len(run)
        copies += [(card, shared) for card in run]
    fates, twins = dict[Card, Fate](), []
    for card, chances in copies:
        fate = Fate(*chances.round(12).tolist())
        if card in fates:
            twins.append((card, fate.takes))
        fates.setdefault(card, fate)
    return {card: fates[card] for card in position.hand}, twins


def _is_joker(cards: Shorts) -> NDArray[np.bool_]:
    return np.isin(cards, (CODE[HIGH_JOKER], CODE[LOW_JOKER]))


def _suits_led(cards: Shorts, leaders: Shorts) -> Shorts:
    """Where a high joker leaves none, a number that is no suit."""
    seats = (leaders[..., None] + np.arange(cards.shape[-1])) % cards.shape[-1]
    in_turn = np.take_along_axis(cards, seats, -1)
    first = (in_turn != CODE[LOW_JOKER]).argmax(-1)
    setting = np.take_along_axis(in_turn, first[..., None], -1)[..., 0]
    return np.where(_is_joker(setting), -1, setting >> 4)


def takers_in(position: Position, found: Playouts, at: int) -> list[float]:
    winners = found.winners[:, at, len(position.tricks)]
    chances: list[float] = _tally(winners, found.weights, position.players).tolist()
    return chances


def holdings_in(position: Position, found: Playouts, seat: int) -> dict[Card, float]:
    """How many copies this seat can be expected to hold, of each card that is still out."""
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
