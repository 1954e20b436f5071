"""What a player is trying to do, said together with each fate that their card can have.

Every pairing is written out, since other languages join and order the two halves differently.
"""

from ohhell.coach.reasons.fates import Fate
from ohhell.text.message import Message


def want_none(fate: Fate) -> Message:
    values = fate.values
    if fate.kind == "higher" and fate.likely_beaten:
        return Message(
            "want_none_many_higher",
            "You want no more tricks, and {higher} are still out to beat the {card}.",
            **values,
        )
    return {
        "loses": Message(
            "want_none_loses",
            "You want no more tricks, and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "want_none_wins",
            "You want no more tricks, but the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "want_none_rival_void",
            "You want no more tricks, and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "want_none_one_threat",
            "You want no more tricks, but only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "want_none_overtrump",
            "You want no more tricks, but only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "want_none_higher",
            "You want no more tricks, but {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "want_none_higher_or_trump",
            "You want no more tricks, but only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "want_none_trump",
            "You want no more tricks, but only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def have_enough(fate: Fate, winners: Message, tricks: Message) -> Message:
    values = fate.values | {"winners": winners, "tricks": tricks}
    if fate.kind == "higher" and fate.likely_beaten:
        return Message(
            "have_enough_many_higher",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "and {higher} are still out to beat the {card}.",
            **values,
        )
    return {
        "loses": Message(
            "have_enough_loses",
            "Your {winners} will take the {tricks} you need, "
            "and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "have_enough_wins",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "have_enough_rival_void",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "have_enough_one_threat",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "have_enough_overtrump",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "have_enough_higher",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "have_enough_higher_or_trump",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "have_enough_trump",
            "Your {winners} will take the {tricks} you need, so you want to lose this one, "
            "but only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def need_more(fate: Fate, more_tricks: Message) -> Message:
    values = fate.values | {"more_tricks": more_tricks}
    if fate.kind == "higher" and fate.likely_beaten:
        return Message(
            "need_more_many_higher",
            "You need {more_tricks}, but {higher} are still out to beat the {card}.",
            **values,
        )
    return {
        "loses": Message(
            "need_more_loses",
            "You need {more_tricks}, but the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "need_more_wins",
            "You need {more_tricks}, and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "need_more_rival_void",
            "You need {more_tricks}, but {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "need_more_one_threat",
            "You need {more_tricks}, and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "need_more_overtrump",
            "You need {more_tricks}, and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "need_more_higher",
            "You need {more_tricks}, and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "need_more_higher_or_trump",
            "You need {more_tricks}, and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "need_more_trump",
            "You need {more_tricks}, and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def need_all(fate: Fate) -> Message:
    values = fate.values
    if fate.kind == "higher" and fate.likely_beaten:
        return Message(
            "need_all_many_higher",
            "You need every trick, but {higher} are still out to beat the {card}.",
            **values,
        )
    return {
        "loses": Message(
            "need_all_loses",
            "You need every trick, but the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "need_all_wins",
            "You need every trick, and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "need_all_rival_void",
            "You need every trick, but {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "need_all_one_threat",
            "You need every trick, and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "need_all_overtrump",
            "You need every trick, and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "need_all_higher",
            "You need every trick, and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "need_all_higher_or_trump",
            "You need every trick, and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "need_all_trump",
            "You need every trick, and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def going_over(fate: Fate, winners: Message) -> Message:
    values = fate.values | {"winners": winners}
    return {
        "loses": Message(
            "going_over_loses",
            "Your {winners} will take you over your bid anyway, "
            "and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "going_over_wins",
            "Your {winners} will take you over your bid anyway, "
            "and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "going_over_rival_void",
            "Your {winners} will take you over your bid anyway, "
            "and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "going_over_one_threat",
            "Your {winners} will take you over your bid anyway, "
            "and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "going_over_overtrump",
            "Your {winners} will take you over your bid anyway, "
            "and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "going_over_higher",
            "Your {winners} will take you over your bid anyway, "
            "and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "going_over_higher_or_trump",
            "Your {winners} will take you over your bid anyway, "
            "and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "going_over_trump",
            "Your {winners} will take you over your bid anyway, "
            "and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def only_spoiling(fate: Fate) -> Message:
    values = fate.values
    return {
        "loses": Message(
            "only_spoiling_loses",
            "Your bid is lost, so only the others' bids are at stake, "
            "and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "only_spoiling_wins",
            "Your bid is lost, so only the others' bids are at stake, "
            "and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "only_spoiling_rival_void",
            "Your bid is lost, so only the others' bids are at stake, "
            "and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "only_spoiling_one_threat",
            "Your bid is lost, so only the others' bids are at stake, "
            "and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "only_spoiling_overtrump",
            "Your bid is lost, so only the others' bids are at stake, "
            "and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "only_spoiling_higher",
            "Your bid is lost, so only the others' bids are at stake, "
            "and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "only_spoiling_higher_or_trump",
            "Your bid is lost, so only the others' bids are at stake, "
            "and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "only_spoiling_trump",
            "Your bid is lost, so only the others' bids are at stake, "
            "and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def tricks_score(fate: Fate) -> Message:
    values = fate.values
    return {
        "loses": Message(
            "tricks_score_loses",
            "Your bid is lost, but each trick still scores, and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "tricks_score_wins",
            "Your bid is lost, but each trick still scores, "
            "and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "tricks_score_rival_void",
            "Your bid is lost, but each trick still scores, "
            "and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "tricks_score_one_threat",
            "Your bid is lost, but each trick still scores, "
            "and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "tricks_score_overtrump",
            "Your bid is lost, but each trick still scores, "
            "and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "tricks_score_higher",
            "Your bid is lost, but each trick still scores, "
            "and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "tricks_score_higher_or_trump",
            "Your bid is lost, but each trick still scores, "
            "and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "tricks_score_trump",
            "Your bid is lost, but each trick still scores, and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def tricks_cost(fate: Fate) -> Message:
    values = fate.values
    return {
        "loses": Message(
            "tricks_cost_loses",
            "Your bid is lost, but each trick still costs points, "
            "and the {card} cannot take this trick.",
            **values,
        ),
        "wins": Message(
            "tricks_cost_wins",
            "Your bid is lost, but each trick still costs points, "
            "and the {card} is sure to take this trick.",
            **values,
        ),
        "rival_void": Message(
            "tricks_cost_rival_void",
            "Your bid is lost, but each trick still costs points, "
            "and {rival} has no {led} left and may trump the {card}.",
            **values,
        ),
        "one_threat": Message(
            "tricks_cost_one_threat",
            "Your bid is lost, but each trick still costs points, "
            "and only the {threat} can beat the {card}.",
            **values,
        ),
        "overtrump": Message(
            "tricks_cost_overtrump",
            "Your bid is lost, but each trick still costs points, "
            "and only someone with no {led} left can beat the {card}.",
            **values,
        ),
        "higher": Message(
            "tricks_cost_higher",
            "Your bid is lost, but each trick still costs points, "
            "and {higher} are still out to beat the {card}.",
            **values,
        ),
        "higher_or_trump": Message(
            "tricks_cost_higher_or_trump",
            "Your bid is lost, but each trick still costs points, "
            "and only the {threat} or a trump can beat the {card}.",
            **values,
        ),
        "trump": Message(
            "tricks_cost_trump",
            "Your bid is lost, but each trick still costs points, "
            "and only a trump can beat the {card}.",
            **values,
        ),
    }[fate.kind]


def seldom_made(fate: Fate, chance: str) -> Message:
    values = fate.values | {"chance": chance}
    return {
        "loses": Message(
            "seldom_made_loses",
            "The {card} cannot take this trick, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "wins": Message(
            "seldom_made_wins",
            "The {card} is sure to take this trick, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "rival_void": Message(
            "seldom_made_rival_void",
            "{rival} has no {led} left and may trump the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "one_threat": Message(
            "seldom_made_one_threat",
            "Only the {threat} can beat the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "overtrump": Message(
            "seldom_made_overtrump",
            "Only someone with no {led} left can beat the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "higher": Message(
            "seldom_made_higher",
            "{higher} are still out to beat the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "higher_or_trump": Message(
            "seldom_made_higher_or_trump",
            "Only the {threat} or a trump can beat the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
        "trump": Message(
            "seldom_made_trump",
            "Only a trump can beat the {card}, "
            "and after it you make your bid only {chance} of the time.",
            **values,
        ),
    }[fate.kind]


def hardly_made(fate: Fate) -> Message:
    values = fate.values
    return {
        "loses": Message(
            "hardly_made_loses",
            "The {card} cannot take this trick, and after it you make your bid hardly ever.",
            **values,
        ),
        "wins": Message(
            "hardly_made_wins",
            "The {card} is sure to take this trick, and after it you make your bid hardly ever.",
            **values,
        ),
        "rival_void": Message(
            "hardly_made_rival_void",
            "{rival} has no {led} left and may trump the {card}, "
            "and after it you make your bid hardly ever.",
            **values,
        ),
        "one_threat": Message(
            "hardly_made_one_threat",
            "Only the {threat} can beat the {card}, and after it you make your bid hardly ever.",
            **values,
        ),
        "overtrump": Message(
            "hardly_made_overtrump",
            "Only someone with no {led} left can beat the {card}, "
            "and after it you make your bid hardly ever.",
            **values,
        ),
        "higher": Message(
            "hardly_made_higher",
            "{higher} are still out to beat the {card}, "
            "and after it you make your bid hardly ever.",
            **values,
        ),
        "higher_or_trump": Message(
            "hardly_made_higher_or_trump",
            "Only the {threat} or a trump can beat the {card}, "
            "and after it you make your bid hardly ever.",
            **values,
        ),
        "trump": Message(
            "hardly_made_trump",
            "Only a trump can beat the {card}, and after it you make your bid hardly ever.",
            **values,
        ),
    }[fate.kind]
