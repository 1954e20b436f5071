"""What one card does to a rival's bid that another does not."""

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.contrasts import MUCH, Contrast, Pair
from ohhell.text.message import Message


def against_a_rival(pair: Pair) -> Contrast:
    position, better, worse = pair.position, pair.better, pair.worse
    rivals = (seat for seat in range(position.players) if seat != position.seat)
    victim = max(rivals, key=lambda seat: worse.by_seat[seat] - better.by_seat[seat])
    need, pushed = facts.need(position, victim), better.takers[victim] - worse.takers[victim]
    lowest = min(position.hand, key=lambda card: facts.strength(position, card))
    if need == 0 and pushed > MUCH / 2:
        pro = Message("force_trick", "The {card} can force a trick on {rival}, who wants none.")
        con = Message(
            "force_trick_con",
            "The {card} would do more to force a trick on {rival}, who wants none.",
        )
    elif need > 0 and pushed < -MUCH / 2:
        pro = Message("deny_trick", "The {card} can keep this trick from {rival}, who needs it.")
        con = Message(
            "deny_trick_con",
            "The {card} would do more to keep this trick from {rival}, who needs it.",
        )
    elif need > 0 and not pair.is_stronger and pair.gain(pair.other) > MUCH / 2:
        pro = Message(
            "deny_later", "The {card} saves the {other}, to take a trick that {rival} needs."
        )
        con = Message("deny_later_con", "Saved, the {other} could take a trick that {rival} needs.")
    elif pair.other == lowest and pair.other.rank < facts.HIGH and need >= 0:
        pro = Message(
            "force_later",
            "The {card} keeps a low card, the {other}, to force a trick too many on {rival}.",
        )
        con = Message(
            "force_later_con", "Saved, this low card could force a trick too many on {rival}."
        )
    else:
        pro = Message(
            "spoil", "The {card} makes the round harder for {rival} than the {other} does."
        )
        con = Message("spoil_con", "The {card} would make the round harder for {rival}.")
    return pair.said(pro, con, rival=pair.names[victim])
