"""A daily deal that has been played, beside what `master` does in the same seat."""

from datetime import date
from functools import lru_cache

from ohhell.bots import BOT_NAMES, LEVEL_NAMES
from ohhell.core.play.game import Game
from ohhell.same_cards.comparing import Comparison, compared, totals
from ohhell.same_cards.daily import HAND_SIZES, PLAYERS, daily_game
from ohhell.same_cards.set_game import BOTS_VERSION, set_bot
from ohhell.text import quantities
from ohhell.text.message import Message, dated

MADE, MISSED, NOT_PLAYED = "🟢", "❌", "➖"


def daily_result(day: date, game: Game, level: str, version: int, *, counts: bool) -> Comparison:
    """`level` and `version` are those of the bots that were played."""
    masters_game = _masters_game(day, level)
    rounds = compared(game, masters_game, LEVEL_NAMES["master"])
    own, masters = totals(game, masters_game)
    marks = "".join(MADE if each.own.bid == each.own.tricks else MISSED for each in rounds)
    to_paste = [
        Message(
            "daily_paste_title", "Oh Hell, the daily deal of {day}", day=dated(day.isoformat())
        ),
        Message(
            "daily_paste_score",
            "{marks} {points}. Master had {masters} in my seat.",
            marks=marks.ljust(len(HAND_SIZES), NOT_PLAYED),
            points=quantities.points(own),
            masters=masters,
        ),
        Message(
            "daily_paste_first",
            "First try, against {level} bots (version {version})",
            level=LEVEL_NAMES[level],
            version=version,
        )
        if counts
        else Message(
            "daily_paste_later",
            "Practice, against {level} bots (version {version})",
            level=LEVEL_NAMES[level],
            version=version,
        ),
    ]
    older = Message(
        "daily_other_bots",
        "You played bots of version {version}, and Master played today's, of version {newest}.",
        version=version,
        newest=BOTS_VERSION,
    )
    return Comparison(own, masters, rounds, older if version != BOTS_VERSION else None, to_paste)


@lru_cache(maxsize=32)
def _masters_game(day: date, level: str) -> Game:
    bots = [set_bot("master"), *[set_bot(level)] * (PLAYERS - 1)]
    return daily_game(day).played_by(BOT_NAMES[:PLAYERS], bots)
