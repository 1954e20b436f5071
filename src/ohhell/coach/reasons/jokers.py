"""Why a joker should be played now, or kept."""

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.contrasts import Contrast, Pair
from ohhell.core.cards import HIGH_JOKER, LOW_JOKER
from ohhell.text.message import Message


def about_a_joker(pair: Pair) -> Contrast:
    """One of the two cards is a joker."""
    if pair.card == HIGH_JOKER:
        return pair.said(*_play_high(pair))
    if pair.other == HIGH_JOKER:
        return pair.said(*_keep_high(pair))
    return pair.said(*(_play_low(pair) if pair.card == LOW_JOKER else _keep_low(pair)))


def _play_high(pair: Pair) -> tuple[Message, Message]:
    if pair.cannot_win:
        return (
            Message(
                "shed_high_joker",
                "A high joker has this trick already, so it is a rare chance to get rid of yours.",
            ),
            Message("shed_high_joker_con", "This keeps the high joker, to win a trick too many."),
        )
    if pair.avoids_too_many():
        return (
            Message(
                "high_joker_now",
                "The high joker will win sometime. Win with it now, and lose the {other} later.",
            ),
            Message(
                "high_joker_now_con",
                "The high joker would still be left to win, and that may be a trick too many.",
            ),
        )
    return (
        Message(
            "high_joker_for_lead", "You need {more}. The high joker wins this one, and the lead."
        ),
        Message(
            "high_joker_for_lead_con", "You need {more}, and the high joker makes sure of this one."
        ),
    )


def _keep_high(pair: Pair) -> tuple[Message, Message]:
    if not facts.goes_on_top(pair.position, pair.other):
        return (
            Message(
                "high_joker_too_late",
                "Only the first high joker wins, so keep yours and play the {card}.",
            ),
            Message(
                "high_joker_too_late_con", "Only the first high joker wins, so this wastes yours."
            ),
        )
    if pair.now > 0.5:
        return (
            Message(
                "high_joker_waits",
                "The {card} should win this one, and the high joker can win any time.",
            ),
            Message(
                "high_joker_waits_con",
                "The high joker can win any time, and this is a chance for the {card}.",
            ),
        )
    return (
        Message(
            "high_joker_later",
            "The high joker can win any time, so lose this one with the {card} first.",
        ),
        Message(
            "high_joker_later_con",
            "The high joker can win any time, and this is a chance to lose the {card}.",
        ),
    )


def _play_low(pair: Pair) -> tuple[Message, Message]:
    if pair.avoids_too_many():
        return (
            Message(
                "low_joker_ducks",
                "Duck with the low joker: the {other} could win a trick too many.",
            ),
            Message(
                "low_joker_ducks_con",
                "The {other} could win a trick too many, which the low joker ducks.",
            ),
        )
    return (
        Message(
            "low_joker_saves",
            "You need {more}. Play the low joker, and save the {other} for a better chance.",
        ),
        Message(
            "low_joker_saves_con", "The low joker would let the {other} wait for a better chance."
        ),
    )


def _keep_low(pair: Pair) -> tuple[Message, Message]:
    if pair.need > 0 and not pair.cannot_win and (pair.now > 0.5 or not pair.avoids_too_many()):
        return (
            Message(
                "low_joker_not_now",
                "You need {more}, so try for this one with the {card}: the low joker gives it up.",
            ),
            Message(
                "low_joker_not_now_con",
                "You need {more}, and this passes up a chance for the {card}.",
            ),
        )
    return (
        Message(
            "low_joker_waits",
            "Play the {card}, and keep the low joker, which can duck any later trick.",
        ),
        Message(
            "low_joker_waits_con", "The low joker can duck any later trick, and the {card} cannot."
        ),
    )
