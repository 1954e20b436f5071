"""The nastiest surprises of a game, for its last screen."""

from collections.abc import Iterator, Sequence

from ohhell.core.cards import RANKS
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.play.trick import Play, Trick

TOLD = 3
HIGHEST = len(RANKS) - 1


def surprises(game: Game) -> list[str]:
    """The worst one of each of the worst few rounds, in the order in which they happened."""
    worst = []
    for number, (round_, line) in enumerate(zip(game.finished, game.sheet.lines, strict=True), 1):
        names = [game.sheet.players[player] for player in line.seats]
        if found := max(_busts(round_, names), default=None):
            worst.append((found[0], number, f"Round {number}: {found[1]}"))
    told = sorted(worst, reverse=True)[:TOLD]
    return [words for _, _, words in sorted(told, key=lambda each: each[1])]


def _busts(round_: Round, names: Sequence[str]) -> Iterator[tuple[float, str]]:
    """Each missed bid, and how nasty: late in a big hand, and by an unlikely card."""
    for seat, bid in enumerate(round_.bids):
        taken = 0
        for number, trick in enumerate(round_.tricks, 1):
            taken += trick.winner == seat
            if bid is not None and not 0 <= bid - taken <= round_.cards - number:
                which = "the last trick" if number == round_.cards else f"trick {number}"
                shock, words = (_over if taken > bid else _under)(trick, seat, names, which)
                yield shock * (1 + number / 4), f"{names[seat]} bid {bid}, and {words}."
                break


def _over(trick: Trick, seat: int, names: Sequence[str], which: str) -> tuple[float, str]:
    card = trick.best.card
    shock = (HIGHEST - card.rank) * (0.3 if card.suit == trick.trump else 1)
    return shock, f"took one too many when the {card.name} won {which}"


def _under(trick: Trick, seat: int, names: Sequence[str], which: str) -> tuple[float, str]:
    card, (winner, best) = dict(trick.plays)[seat], trick.best
    if card.suit not in (trick.led, trick.trump):
        return 0, f"fell short on {which}, with no card of the suit led"
    so_far = trick.plays[: trick.plays.index(Play(seat, card)) + 1]
    if (ahead := Trick(so_far, trick.trump).best.card) != card:
        return 0, f"fell short on {which}, when the {card.name} could not beat the {ahead.name}"
    verb = "beat" if best.suit == card.suit else "trumped"
    shock = card.rank + (card.suit == trick.trump) + 2 * (verb == "trumped")
    return shock, f"fell short when {names[winner]} {verb} the {card.name} with the {best.name}"
