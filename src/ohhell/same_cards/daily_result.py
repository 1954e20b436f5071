"""A daily deal that has been played, beside what `master` does in the same seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from ohhell.bots import BOT_NAMES, bot
from ohhell.core.cards import Card, card_name
from ohhell.core.play.game import Game
from ohhell.same_cards.comparing import RoundCompared, SeatResult, compared
from ohhell.same_cards.daily import HAND_SIZES, PLAYERS, daily_game
from ohhell.same_cards.set_game import BOTS_SEED, BOTS_VERSION, OWN_SEAT
from ohhell.text import quantities
from ohhell.text.message import Message

MADE, MISSED, NOT_PLAYED = "🟢", "❌", "➖"


@dataclass(frozen=True)
class DailyRound:
    cards: int
    own: SeatResult
    master: SeatResult
    parting: Message


@dataclass(frozen=True)
class DailyResult:
    points: int
    masters_points: int
    """In the rounds that were played."""
    rounds: Sequence[DailyRound]
    about_the_bots: Message | None
    to_paste: Sequence[Message]
    """Lines for a chat, which give away no card and no bid."""


def daily_result(day: date, game: Game, level: str, version: int, *, counts: bool) -> DailyResult:
    """`level` and `version` are those of the bots that were played."""
    rounds = list(compared(game, _masters_game(day, level)))
    own, masters = game.sheet.totals[OWN_SEAT], sum(each.other.points for each in rounds)
    marks = "".join(MADE if each.own.bid == each.own.tricks else MISSED for each in rounds)
    to_paste = [
        Message("daily_paste_title", "Oh Hell, the daily deal of {day}", day=day.isoformat()),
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
            level=level,
            version=version,
        )
        if counts
        else Message(
            "daily_paste_later",
            "Practice, against {level} bots (version {version})",
            level=level,
            version=version,
        ),
    ]
    older = Message(
        "daily_other_bots",
        "You played bots of version {version}, and Master played today's, of version {newest}.",
        version=version,
        newest=BOTS_VERSION,
    )
    shown = [DailyRound(each.cards, each.own, each.other, _in_words(each)) for each in rounds]
    return DailyResult(own, masters, shown, older if version != BOTS_VERSION else None, to_paste)


@lru_cache(maxsize=32)
def _masters_game(day: date, level: str) -> Game:
    bots = [bot("master", BOTS_SEED), *[bot(level, BOTS_SEED)] * (PLAYERS - 1)]
    return daily_game(day).played_by(BOT_NAMES[:PLAYERS], bots)


def _in_words(round_: RoundCompared) -> Message:
    if (parting := round_.parting) is None:
        return Message("parting_none", "You made the same choices as Master.")
    if parting.phase == "bidding":
        return Message(
            "parting_bid",
            "You bid {own}, and Master bid {other}.",
            own=parting.own,
            other=parting.other,
        )
    return Message(
        "parting_card",
        "In trick {trick} you played the {own}, and Master the {other}.",
        trick=parting.trick,
        own=card_name(Card(parting.own)),
        other=card_name(Card(parting.other)),
    )
