"""A round of `core`, as the environments show it to one seat."""

import numpy as np

from ohhell.core.play.round import Round
from ohhell.engine.kernels import play, stepping
from ohhell.engine.kernels.state import HANDS
from ohhell.engine.kernels.translate import history, mask_of, opening


def observation_of(round_: Round, seat: int) -> stepping.Bytes:
    state = opening(round_, round_.deal.hands)
    for move in history(round_):
        play.make_move(state, move)
    state[HANDS + seat] = mask_of(round_.hand_seen_by(seat))
    seen = np.zeros((stepping.KINDS_OF_SEEN, round_.players), np.int64)
    seen[stepping.SHOWN] = [mask_of(cards) for cards in round_.shown_to(seat)]
    for each in round_.plays:
        kind = stepping.THIS_TRICK if each in round_.trick.plays else stepping.EARLIER
        seen[kind, each.seat] |= mask_of([each.card])
    row = np.empty(stepping.observation_size(round_.players), np.int8)
    stepping.observe(state, seen, seat, row)
    return row
