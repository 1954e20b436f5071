"""A player who bids as the printed guide says."""


def tenths(guide, position):
    trumps = position.trump is not None
    (row,) = (
        row
        for row in guide.rows
        if (row.players, row.cards, row.trumps) == (position.players, position.cards, trumps)
    )
    return sum(
        (value or 0) * _count(term, position)
        for term, value in zip(guide.terms, row.values, strict=True)
    )


def guided_bid(guide, position):
    """The nearest that the hook allows. A half rounds up."""
    total = tenths(guide, position)
    return min(position.legal, key=lambda bid: (abs(10 * bid - total), -bid))


def _count(term, position):
    if term.kind in ("start", "lead"):
        return term.kind == "start" or position.seat == position.first_leader
    return sum(
        card[0] in term.ranks and (card.suit == position.trump) == (term.kind == "trump")
        for card in position.hand
    )
