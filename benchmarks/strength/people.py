"""Simple players with people's habits, to measure the bots against.

ohhell arena master benchmarks/strength/people.py:counter

`grabber` and `timid` may be used in tuning. `counter` and `hoarder` are held out, for reports.
"""

from ohhell import Card, Position

ACE, KING, QUEEN, JACK, TEN = 12, 11, 10, 9, 8


def counter(position: Position):
    """Counts high cards. Wins as cheaply as it can until it has its bid, and then ducks."""
    if position.phase != "playing":
        plain = {ACE: 0.8, KING: 0.5, QUEEN: 0.2}
        return _call(position, lambda c: 0.3 + 0.055 * c.rank, lambda c: plain.get(c.rank, 0))
    cards, winners, losers = _choices(position)
    if _need(position) > 0:
        return cards[-1] if not position.trick.plays else (winners or cards)[0]
    return losers[-1] if losers else cards[0]


def hoarder(position: Position):
    """Bids hopefully, cashes its aces, and keeps its trumps until it cannot do without them."""
    if position.phase != "playing":
        return _call(
            position,
            lambda c: 0.6 + 0.4 * (c.rank >= TEN),
            lambda c: 0.9 * (c.rank == ACE) + 0.4 * (c.rank == KING),
        )
    cards, winners, losers = _choices(position)
    plain = [card for card in cards if card.suit != position.trump]
    if _need(position) <= 0:
        return max(losers, key=lambda card: card.rank) if losers else cards[0]
    pressed = 2 * _need(position) >= position.tricks_left
    if not position.trick.plays:
        if pressed or not plain:
            return cards[-1]
        return plain[-1] if plain[-1].rank >= KING else plain[0]
    affordable = winners if pressed else [card for card in winners if card in plain]
    return affordable[-1] if affordable else cards[0]


def grabber(position: Position):
    """Takes its tricks at once, with its biggest cards, and cannot stop once it is over."""
    if position.phase != "playing":
        return _call(
            position, lambda c: 0.5 + 0.5 * (c.rank >= JACK), lambda c: 0.7 * (c.rank >= KING)
        )
    cards, winners, losers = _choices(position)
    if _need(position):
        return winners[-1] if winners else cards[0]
    return losers[-1] if losers else cards[0]


def timid(position: Position):
    """Bids only what looks certain, and plays low whenever it wants no trick."""
    if position.phase != "playing":
        return _call(
            position, lambda c: 0.25 + 0.65 * (c.rank >= JACK), lambda c: 0.45 * (c.rank == ACE)
        )
    cards, winners, losers = _choices(position)
    if _need(position) <= 0:
        return max(losers, key=lambda card: card.rank) if losers else cards[0]
    if not position.trick.plays:
        return max(cards, key=lambda card: card.rank)
    return (winners or cards)[0]


def _call(position: Position, as_trump, as_plain):
    """The bid nearest to the hand's count, or the longest suit for trump."""
    if position.phase == "naming":
        return max(position.legal, key=[card.suit for card in position.hand].count)
    count = sum((as_trump if c.suit == position.trump else as_plain)(c) for c in position.hand)
    return min(position.legal, key=lambda bid: abs(bid - count))


def _need(position: Position) -> int:
    return position.bids[position.seat] - position.taken[position.seat]


def _choices(position: Position) -> tuple[list[Card], list[Card], list[Card]]:
    """The legal cards, those that would now be winning, and the rest: each weakest first."""
    cards = sorted(position.legal, key=lambda card: (card.suit == position.trump, card.rank))
    if not position.trick.plays:
        return cards, cards, []
    best = position.trick.best.card
    winners = [
        card
        for card in cards
        if (card.rank > best.rank if card.suit == best.suit else card.suit == position.trump)
    ]
    return cards, winners, [card for card in cards if card not in winners]
