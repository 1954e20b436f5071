"""One sentence for each move, put together from what is true of the position."""

from collections.abc import Sequence

from ohhell.coach import facts
from ohhell.coach.card_reasons import CardReasons, named, rank_of, tricks
from ohhell.coach.estimates import Estimate
from ohhell.core.cards import SUIT_NAMES, Card
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.words import count, listing

KING = 11
MUCH_LESS_LIKELY = 0.1


def reason(position: Position, move: Estimate, best: Estimate, names: Sequence[str] = ()) -> str:
    """`names` are by seat."""
    worse = bool(best.lead_over(move, "points")) and move.make < best.make - MUCH_LESS_LIKELY
    if position.phase == "bidding":
        words = (
            _on_one_card(position, move) if position.cards == 1 else _on_bid(position, move, worse)
        )
    elif position.phase == "naming":
        words = _on_naming(position, move)
    else:
        cards = CardReasons(position, names or [f"seat {at}" for at in range(position.players)])
        words = cards.against(Card(move.move), move.make) if worse else cards.of(Card(move.move))
    return f"{words[0].upper()}{words[1:]}."


def _on_one_card(position: Position, bid: Estimate) -> str:
    card = named(position, *position.hand) if position.hand else "hidden card"
    chance = f"your {card} takes the trick {percent(bid.tricks[1])} of the time"
    if (forbidden := position.forbidden_bid) is not None:
        return f"the hook forbids {forbidden}, so you must bid {bid.move}, and {chance}"
    return chance if bid.move else f"{chance}, so 0 is right {percent(bid.make)} of the time"


def _on_bid(position: Position, estimate: Estimate, worse: bool) -> str:
    bid, forbidden, sure = int(estimate.move), position.forbidden_bid, facts.sure_winners(position)
    hook = f"the hook forbids {forbidden}, and " if forbidden in (bid - 1, bid + 1) else ""
    certain = sure and f"your {named(position, *sure)} will take {tricks(len(sure))}"
    if bid < len(sure):
        return f"{certain}, so a bid of {bid} cannot be made"
    if hook and sure and len(sure) in (bid - 1, bid):
        more = "one more" if bid > len(sure) else "no more"
        return f"{hook}{certain}, so with a bid of {bid} you need {more}"
    over, under = sum(estimate.tricks[bid + 1 :]), sum(estimate.tricks[:bid])
    if worse and over > 0.5:
        outcome = f"you will usually take {f'more than {bid}' if bid else 'a trick'}"
    elif worse and under > 0.5:
        outcome = f"you will usually take {f'fewer than {bid}' if bid > 1 else 'no trick'}"
    elif 0.05 < estimate.make < 0.95:
        outcome = f"you make {bid} about {percent(estimate.make)} of the time"
    else:
        outcome = f"you {'nearly always' if estimate.make > 0.5 else 'hardly ever'} make {bid}"
    return f"{hook}with {_strength(position)}{'' if hook else _bids_heard(position)}, {outcome}"


def _strength(position: Position) -> str:
    trumps = [card for card in position.hand if card.suit == position.trump]
    others = [card for card in position.hand if card.suit != position.trump]
    high = [card for card in others if card.rank >= KING]
    parts = []
    if len(trumps) > 2:
        parts.append(f"{len(trumps)} trumps up to the {rank_of(trumps[0])}")
    elif position.trump in SUIT_NAMES:
        parts.append(f"the {named(position, *trumps)}" if trumps else "no trumps")
    elsewhere = " in the other suits" if trumps else ""
    if len(high) > 2:
        parts.append(f"{len(high)} aces or kings{elsewhere}")
    elif others:
        parts += [f"the {card.name}" for card in high] or [f"no ace or king{elsewhere}"]
    return listing(parts)


def _bids_heard(position: Position) -> str:
    """Only where they say something: far more, or far fewer, than the bidders' share."""
    bids = [bid for bid in position.bids if bid is not None]
    if abs(sum(bids) - len(bids) * position.cards / position.players) < 1.5:
        return ""
    return f", and {count(sum(bids), 'trick') if sum(bids) else 'nothing'} bid so far"


def _on_naming(position: Position, estimate: Estimate) -> str:
    suit = SUIT_NAMES[str(estimate.move)]
    if not position.hand:
        return f"with {suit} as trumps, your card wins {percent(estimate.tricks[1])} of the time"
    if held := [card for card in position.hand if card.suit == estimate.move]:
        return f"you would have {count(len(held), 'trump')}, up to the {held[0].name}"
    return f"you hold no {suit}, so you would have no trumps"
