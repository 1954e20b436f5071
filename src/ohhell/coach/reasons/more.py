"""How one card brings a hand the tricks that it needs, where another would not."""

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.contrasts import MUCH, SOME, TRACE, Contrast, Pair
from ohhell.core.cards import Card, suit_name
from ohhell.text.message import Message


def for_more(pair: Pair) -> Contrast | None:
    position, winner = pair.position, max(pair.suited, key=pair.gain)
    if pair.gain(winner) < TRACE:
        return None
    leads_trump = pair.leads and pair.card.suit == position.trump
    is_safer = winner.suit == position.trump or pair.gain(winner, "trumped") < -SOME / 2
    draws = pair.other.suit != position.trump or pair.is_stronger
    if (
        leads_trump
        and draws
        and winner != pair.card
        and is_safer
        and facts.trumps_are_out(position)
    ):
        return _draw_trumps(pair, winner)
    if pair.now > 0.6 and pair.other_now > 0.6 and not pair.is_stronger and not pair.leads:
        return _save(pair)
    if winner == pair.card or pair.now > pair.other_now + MUCH:
        return None if pair.cannot_win else _take(pair)
    if winner != pair.other:
        return _prepare(pair, winner)
    return None if pair.is_stronger and pair.card.suit == pair.other.suit else _save(pair)


def _draw_trumps(pair: Pair, winner: Card) -> Contrast:
    pro = Message(
        "draw_trumps",
        "You need {more}. Lead the {card} to draw out the other trumps, so that the {key} can win.",
    )
    con = Message(
        "draw_trumps_con",
        "Draw out the other trumps with the {card} first, or they may beat the {key}.",
    )
    return pair.said(pro, con, key=winner)


def _take(pair: Pair) -> Contrast:
    position, why = pair.position, pair.why_it_wins()
    other_can = facts.goes_on_top(position, pair.other)
    ruffs = not pair.leads and pair.card.suit != position.trick.led
    if ruffs and not other_can:
        pro = Message(
            "ruff",
            "You need {more}, and you are void in {led}, so take this one with the {card}.",
        )
        con = Message("ruff_con", "You need {more}, and this wastes a chance to trump.")
        return pair.said(pro, con, why, led=suit_name(position.trick.led))
    if other_can and pair.card.suit == pair.other.suit and pair.is_stronger:
        pro = Message(
            "play_high",
            "You need {more}, so play high: the {card} is likelier to win this one "
            "than the {other}.",
        )
        con = Message(
            "play_high_con", "You need {more}, and the {other} may be too low to win this one."
        )
        why = pair.why_it_loses(pair.worse) or why
    elif pair.leads and pair.gain(pair.card, "trumped") < -SOME and not _is_void_shown(pair):
        pro = Message(
            "cash",
            "You need {more}. Lead the {card} now: later, someone may be void and trump it.",
        )
        con = Message("cash_con", "If the {card} waits, someone may be void by then and trump it.")
    elif pair.leads and pair.gain(pair.card, "thrown") < -SOME:
        pro = Message(
            "lead_while_you_can",
            "You need {more}. Lead the {card} while you can: {suit} might never be led again.",
        )
        con = Message(
            "lead_while_you_can_con",
            "If you give up the lead, {suit} may never be led for the {card} to win.",
        )
    else:
        pro = Message(
            "take_now", "You need {more}, and this is the best chance for the {card} to win one."
        )
        con = Message(
            "take_now_con", "You need {more}, and this passes up the best chance for the {card}."
        )
    return pair.said(pro, con, why)


def _is_void_shown(pair: Pair) -> bool:
    return any(pair.card.suit in voids for voids in pair.position.voids)


def _save(pair: Pair) -> Contrast:
    if not facts.goes_on_top(pair.position, pair.other):
        pro = Message(
            "save_loser",
            "You need {more}, and the {other} cannot win this one, so save it and play the {card}.",
        )
        con = Message(
            "save_loser_con", "The {other} cannot win this trick, and you may need it for another."
        )
        return pair.said(pro, con)
    if pair.now > 0.6 and not pair.is_stronger:
        pro = Message(
            "win_cheaply",
            "You need {more}. Win cheaply with the {card}, and save the {other} for later.",
        )
        con = Message(
            "win_cheaply_con",
            "The {card} should be enough for this trick, so this wastes the {other}.",
        )
        return pair.said(pro, con, pair.why_it_wins())
    pro = Message(
        "save_winner",
        "You need {more}. Duck with the {card}, and save the {other} for a better chance.",
    )
    con = Message("save_winner_con", "The {other} has a better chance of winning if it waits.")
    return pair.said(pro, con, pair.why_it_loses(pair.worse))


def _prepare(pair: Pair, winner: Card) -> Contrast:
    position = pair.position
    ruffs_more = pair.gain(winner, "ruffs") > SOME / 2 and pair.card.suit != pair.other.suit
    if ruffs_more and pair.empties():
        pro = Message(
            "void_to_ruff",
            "You need {more}. The {card} makes you void in {suit}, so the {key} can trump them.",
        )
        con = Message(
            "void_to_ruff_con", "This misses the chance to be void in {suit}, and trump them."
        )
    elif ruffs_more and pair.card.suit != position.trump:
        pro = Message(
            "short_to_ruff",
            "You need {more}. The {card} makes your {suit} shorter, "
            "so the {key} can trump them sooner.",
        )
        con = Message(
            "short_to_ruff_con", "This leaves your {suit} too long for the {key} to trump them."
        )
    elif pair.guards(winner):
        pro = Message(
            "guard_winner",
            "You need {more}. Play the {card}, so that the {key} stays guarded by the {other}.",
        )
        con = Message(
            "guard_winner_con", "This uses up a guard, so the {key} may fall under a higher card."
        )
    elif pair.leads and winner.suit == pair.card.suit and facts.higher_out(position, winner):
        pro = Message(
            "drive_out",
            "You need {more}. Lead the {card} to drive out higher cards, "
            "so that the {key} can win.",
        )
        con = Message(
            "drive_out_con", "This leaves in play the higher cards that can beat the {key}."
        )
    elif pair.cannot_win and (low := pair.keeps_low()):
        return low
    elif pair.now > 0.6:
        pro = Message(
            "win_the_lead",
            "You need {more}. Win with the {card}, and you have the lead for the {key}.",
        )
        con = Message("win_the_lead_con", "After this, the {key} may not get its chance to win.")
    else:
        pro = Message(
            "help_winner",
            "You need {more}, and the {key} is likelier to win after the {card} "
            "than after the {other}.",
        )
        con = Message(
            "help_winner_con", "You need {more}, and this makes the {key} less likely to win."
        )
    return pair.said(pro, con, key=winner)
