"""How each seat looks. It follows from the bids and the tricks, which everyone has seen."""

from typing import Literal

from ohhell.core.play.tabletop import Tabletop

Mood = Literal["calm", "worried", "sly", "shocked", "glum", "glad"]


def busts(round_: Tabletop) -> dict[int, int]:
    """For each seat that has missed its bid, the number of the trick that did it."""
    found = {}
    for seat in filter(round_.busted, range(round_.players)):
        needed = round_.bids[seat] or 0
        for number, trick in enumerate(round_.tricks, 1):
            needed -= trick.winner == seat
            if not 0 <= needed <= round_.cards - number:
                found[seat] = number
                break
    return found


def moods(round_: Tabletop) -> list[Mood]:
    if not round_.plays:
        return ["calm"] * round_.players
    missed, now = busts(round_), len(round_.tricks)

    def mood(seat: int) -> Mood:
        if seat in missed:
            return "shocked" if missed[seat] == now and not round_.trick.plays else "glum"
        if not round_.tricks_left:
            return "glad"
        if now in missed.values():
            return "sly"
        needs_them_all = round_.bids[seat] == round_.taken[seat] + round_.tricks_left
        return "worried" if needs_them_all else "calm"

    return [mood(seat) for seat in range(round_.players)]
