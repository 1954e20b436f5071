"""What a seat's play gives away: the last card that it played in each suit, and in what manner.

One who wants no trick and ducks with the five has nothing between that and the card to beat.
"""

from ohhell.engine.kernels.bits import suit_mask
from ohhell.engine.kernels.compiled import Ints, inlined
from ohhell.engine.kernels.piles import JOKERS
from ohhell.engine.kernels.play import make_move
from ohhell.engine.kernels.state import (
    BEATING,
    CLUES,
    EVERY_CARD,
    LED,
    PHASE,
    PLAYING,
    TO_MOVE,
)
from ohhell.engine.network.viewpoint import is_loath

LEADS, TAKES_OVER, FOLLOWS_LOW, DISCARDS = range(4)
# A seat's clues have 16 bits for each suit: the rank, the manner, and how many cards it has played.
_MANNER, _COUNT = 4, 8


@inlined
def advance(state: Ints, move: int) -> None:
    """Make a move, and keep its clue."""
    if state[PHASE] == PLAYING and not JOKERS >> move & 1:
        seat, suit = state[TO_MOVE], move >> 4
        losing = FOLLOWS_LOW if suit_mask(suit) == state[LED] else DISCARDS
        following = TAKES_OVER if state[BEATING] >> move & 1 else losing
        manner = 2 * (LEADS if state[BEATING] == EVERY_CARD else following) + is_loath(state, seat)
        clue = 1 << _COUNT | manner << _MANNER | move & 15
        state[CLUES + seat] = (state[CLUES + seat] & ~(255 << 16 * suit)) + (clue << 16 * suit)
    make_move(state, move)


@inlined
def clue_to(state: Ints, seat: int, suit: int) -> tuple[int, int, int]:
    """How many cards of the suit the seat has played, the last of them, and its manner."""
    clue = state[CLUES + seat] >> 16 * suit
    return clue >> _COUNT & 31, 16 * suit + (clue & 15), clue >> _MANNER & 15
