"""How one card keeps a hand from taking too many tricks, where another would not."""

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.contrasts import MUCH, SOME, TRACE, Contrast, Pair
from ohhell.core.cards import Card, suit_name
from ohhell.text.message import Message


def for_fewer(pair: Pair) -> Contrast | None:
    danger = min(pair.suited, key=pair.gain)
    if pair.need and pair.now > 0.6 and (pair.is_stronger or pair.now > pair.other_now + MUCH):
        return _win_now(pair)
    if pair.gain(danger) > -TRACE:
        return None
    is_lower = not pair.is_stronger and (not pair.need or pair.cannot_win)
    if is_lower and pair.card.rank < facts.HIGH and pair.other_now > pair.now + SOME:
        return _duck(pair, danger)
    is_riddance = pair.is_stronger or pair.gain(pair.card) < -MUCH / 2
    if danger == pair.card or (pair.cannot_win and is_riddance):
        return _shed(pair)
    if pair.other_now > pair.now + (MUCH if danger != pair.other else 0):
        return _duck(pair, danger)
    return None if danger == pair.other else _protect(pair, danger)


def _win_now(pair: Pair) -> Contrast:
    con = Message(
        "win_now_con",
        "This leaves the {card} in your hand, where it may win a trick too many.",
    )
    is_low = pair.other.rank < facts.HIGH or pair.other.suit == pair.card.suit
    if pair.is_stronger and is_low and pair.better.takes(pair.other) < 0.5:
        pro = Message(
            "win_high",
            "You need {more}. Win this one with the {card}, and keep the {other} to duck with.",
        )
        return pair.said(pro, con)
    if pair.card in facts.sure_winners(pair.position):
        pro = Message(
            "win_now_sure",
            "You need {more}. The {card} cannot be ducked, so win with it now, "
            "while you still want a trick.",
        )
        return pair.said(pro, con)
    pro = Message(
        "win_now",
        "You need {more}. The {card} is likely to win sometime, so win with it now, "
        "while you still want a trick.",
    )
    return pair.said(pro, con, pair.why_it_wins())


def _shed(pair: Pair) -> Contrast:
    con = Message(
        "shed_con", "This keeps the {card}, a danger that may win a trick too many later."
    )
    if pair.cannot_win and not pair.need:
        pro = Message(
            "shed_want_none",
            "You want no more tricks, so get rid of the {card}, a danger, while it cannot win.",
        )
    elif pair.cannot_win and pair.has_enough():
        pro = Message(
            "shed_have_enough",
            "Keep {winners} for what you need, "
            "and get rid of the {card}, a danger, while it cannot win.",
        )
        return pair.said(pro, con, winners=pair.winners())
    elif pair.cannot_win:
        pro = Message(
            "shed_spare",
            "You need only {more}, so get rid of the {card}, a danger, while it cannot win.",
        )
    elif pair.leads and pair.now < 0.5 and facts.higher_out(pair.position, pair.card):
        pro = Message(
            "shed_by_leading",
            "Lead the {card} while a higher card is out to beat it. Kept, it may win one too many.",
        )
        return pair.said(pro, con)
    elif not pair.need:
        pro = Message(
            "shed_risky_want_none",
            "You want no more tricks, and the {card} is a danger that is safer to play now "
            "than later.",
        )
    else:
        pro = Message(
            "shed_risky",
            "The {card} is a danger, so play it now, while you still need {more}.",
        )
    return pair.said(pro, con, pair.why_it_loses(pair.better))


def _duck(pair: Pair, danger: Card) -> Contrast:
    why = pair.why_it_loses(pair.better) if pair.now > MUCH or pair.is_stronger else None
    if not pair.need:
        con = Message(
            "duck_want_none_con",
            "You want no more tricks, and the {other} is likelier to win this one than the {card}.",
        )
        if pair.leads:
            why = why or _more_to_beat_it(pair)
            pro = Message(
                "exit_want_none",
                "You want no more tricks, so get out with the {card}: "
                "it is likelier to lose than the {other}.",
            )
        else:
            pro = Message(
                "duck_want_none",
                "You want no more tricks, so duck with the {card}: the {other} could win this one.",
            )
        return pair.said(pro, con, why)
    is_spare = pair.other not in pair.better.likeliest(pair.need, but=pair.card)
    if danger not in (pair.card, pair.other) and not (is_spare and pair.has_enough()):
        pro = Message(
            "duck_for_now",
            "Duck with the {card} for now. If the {other} won this trick, "
            "the {key} could win one too many.",
        )
        con = Message(
            "duck_for_now_con",
            "It is too soon to win: after this, the {key} could win a trick too many.",
        )
        return pair.said(pro, con, key=danger)
    pro = Message(
        "duck_have_enough",
        "Keep {winners} for what you need, and lose this trick with the {card}.",
    )
    con = Message(
        "duck_have_enough_con",
        "You need only {more}, and this one could turn out to be one too many.",
    )
    if danger != pair.other:
        con = Message(
            "duck_on_lead_con", "Win this one and you must lead, with the {key} still to lose."
        )
    return pair.said(pro, con, why, danger, winners=pair.winners())


def _more_to_beat_it(pair: Pair) -> Message | None:
    position = pair.position
    above, above_other = (len(facts.higher_out(position, c)) for c in (pair.card, pair.other))
    voids = (position.voids[seat] for seat in facts.seats_behind(position))
    if any(pair.other.suit in each and pair.card.suit not in each for each in voids):
        return Message(
            "exit_not_into_void",
            "Someone is void in {void}, so fewer players could follow with a higher one.",
            void=suit_name(pair.other.suit),
        )
    if above > above_other and pair.card.suit != pair.other.suit:
        return Message("exit_more_higher", "More cards of its suit are out to beat it.")
    return None


def _is_exit(pair: Pair) -> bool:
    """Whether the worse card is the one that is most often led to lose the lead."""
    fates = pair.better.fates
    exit_ = max((card for card in fates if card != pair.card), key=lambda card: fates[card].exits)
    is_low = exit_.rank < facts.HIGH and exit_.suit != pair.position.trump
    return exit_ == pair.other and is_low and fates[exit_].exits > SOME


def _protect(pair: Pair, danger: Card) -> Contrast:
    if pair.guards(danger):
        pro = Message(
            "keep_guard",
            "Play the {card}, so that the {key} stays guarded, with the {other} to duck with.",
        )
        con = Message(
            "keep_guard_con",
            "This uses up a guard that you need to duck with, so the {key} may have to win.",
        )
    elif pair.empties() and pair.gain(danger, "thrown") > SOME / 2:
        pro = Message(
            "void_to_throw",
            "The {card} makes you void in {suit}, so you can throw the {key}, a danger, on them.",
        )
        con = Message(
            "void_to_throw_con",
            "This misses the chance to be void in {suit}, and throw the {key} away on them.",
        )
    elif _is_exit(pair):
        pro = Message(
            "keep_exit",
            "Play the {card}, and keep the {other} as an exit: a low card to lose the lead with.",
        )
        con = Message(
            "keep_exit_con",
            "This uses up an exit: a low card that you may need to lose the lead with.",
        )
    elif low := pair.keeps_low():
        return low
    elif danger.suit == pair.card.suit:
        pro = Message(
            "duck_danger_later",
            "Play the {card} first: the {key} is your danger, and is then easier to duck with.",
        )
        con = Message("duck_danger_later_con", "After this, the {key} is harder to duck with.")
    else:
        pro = Message(
            "lose_danger_later",
            "The {key} is your danger, and it is easier to lose after the {card} "
            "than after the {other}.",
        )
        con = Message(
            "lose_danger_later_con", "The {key} is your danger, and this makes it harder to lose."
        )
    return pair.said(pro, con, key=danger)
