"""The nastiest surprises of a game, for its last screen."""

from collections.abc import Iterator, Sequence

from ohhell.core.cards import NO_SUIT, RANKS, card_name
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.play.trick import Play, Trick
from ohhell.table.company.moods import busts
from ohhell.text.message import Message

TOLD = 3
HIGHEST = len(RANKS) - 1


def surprises(game: Game) -> list[Message]:
    """The worst one of each of the worst few rounds, in the order in which they happened."""
    worst = []
    for number, (round_, line) in enumerate(zip(game.finished, game.sheet.lines, strict=True), 1):
        names = [game.sheet.players[player] for player in line.seats]
        if found := max(_stories(round_, names), default=None):
            shock, _, story = found
            words = Message("in_round", "Round {number}: {story}", number=number, story=story)
            worst.append((shock, number, words))
    told = sorted(worst, reverse=True)[:TOLD]
    return [words for _, _, words in sorted(told, key=lambda each: each[1])]


def _stories(round_: Round, names: Sequence[str]) -> Iterator[tuple[float, str, Message]]:
    """Each missed bid, and how nasty: late in a big hand, and by an unlikely card."""
    for seat, number in busts(round_).items():
        trick = round_.tricks[number - 1]
        which = Message("trick_by_number", "trick {number}", number=number)
        if number == round_.cards:
            which = Message("the_last_trick", "the last trick")
        card = card_name(dict(trick.plays)[seat])
        about: dict[str, object] = {
            "name": names[seat],
            "bid": round_.bids[seat],
            "trick": which,
            "card": card,
        }
        is_over = trick.winner == seat
        shock, story = _over(trick, about) if is_over else _under(trick, seat, names, about)
        yield shock * (1 + number / 4), names[seat], story


def _over(trick: Trick, about: dict[str, object]) -> tuple[float, Message]:
    card = trick.best.card
    shock = max(0, HIGHEST - card.rank) * (0.3 if card.suit == trick.trump else 1)
    return shock, Message(
        "bust_over", "{name} bid {bid}, and took one too many when the {card} won {trick}.", **about
    )


def _under(
    trick: Trick, seat: int, names: Sequence[str], about: dict[str, object]
) -> tuple[float, Message]:
    card, (winner, best) = dict(trick.plays)[seat], trick.best
    if Play(seat, card) in trick.cancelled:
        return card.rank + 2, Message(
            "bust_cancelled",
            "{name} bid {bid}, and fell short when the {card} met its twin.",
            **about,
        )
    if trick.led and card.suit and card.suit not in (trick.led, trick.trump):
        return 0, Message(
            "bust_void",
            "{name} bid {bid}, and fell short on {trick}, with no card of the suit led.",
            **about,
        )
    so_far = trick.plays[: trick.plays.index(Play(seat, card)) + 1]
    if (ahead := trick._replace(plays=so_far).best).seat != seat:
        return 0, Message(
            "bust_outranked",
            "{name} bid {bid}, and fell short on {trick}, "
            "when the {card} could not beat the {best}.",
            best=card_name(ahead.card),
            **about,
        )
    shock = card.rank + (card.suit == trick.trump)
    about = about | {"winner": names[winner], "best": card_name(best)}
    if best.suit != trick.trump or card.suit in (best.suit, NO_SUIT):
        return shock, Message(
            "bust_beaten",
            "{name} bid {bid}, and fell short when {winner} beat the {card} with the {best}.",
            **about,
        )
    return shock + 2, Message(
        "bust_trumped",
        "{name} bid {bid}, and fell short when {winner} trumped the {card} with the {best}.",
        **about,
    )
