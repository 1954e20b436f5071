"""A name for a round as it stands. It is stored, so the way that it is made must not change."""

from hashlib import sha256

from ohhell.core.play.round import Round


def fingerprint(round_: Round) -> str:
    """It follows from the cards and the moves alone, since rules gain keys between releases."""
    hands = ["".join(sorted(hand)) for hand in round_.deal.hands]
    cards = [card for _, card in round_.plays]
    facts = (*hands, round_.dealer, round_.trump, round_.turned, *round_.bids, *cards)
    return sha256(" ".join(map(str, facts)).encode()).hexdigest()[:16]
