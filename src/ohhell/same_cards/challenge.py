"""A game against bots, packed into a link for a friend to play. docs/formats.md has its shape."""

import base64
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import msgspec

from ohhell.bots import BOT_NAMES, DEFAULT_LEVEL, LEVELS, check_level
from ohhell.core.cards import in_hand_order, parse_cards
from ohhell.core.errors import OhHellError
from ohhell.core.names import checked_names
from ohhell.core.play.deal import Deal
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.formats.positions import parse_plays
from ohhell.formats.rules import written_rules
from ohhell.same_cards.set_game import BOTS_VERSION, SetGame, parse_deal, without_an_open_end
from ohhell.text.message import Counted, Message

LINK_FORMAT = 1
LONGEST_LINK, LONGEST_UNPACKED = 8_000, 30_000
_IN_A_MESSAGE = re.compile(r"(?:^|/challenge/)(\d{1,4})\.([\w-]*)([\w\s>-]*)", re.ASCII)
_DAMAGED = Message(
    "challenge_damaged",
    "That challenge has been cut short or changed on its way. Ask for the whole link again.",
)


class Challenge(NamedTuple):
    sender: str
    levels: tuple[str, ...]
    """Of the bots, from the sender's left."""
    version: int
    cards: SetGame
    played: Game
    """With the sender in the first seat."""


class _Round(msgspec.Struct, array_like=True):
    hands: list[str]
    """Each in the order in which it was played."""
    bids: list[int]
    trump: str | None
    """As dealt."""
    named: str | None
    turned: str | None
    dealers_card: str | None


class _Link(msgspec.Struct):
    sender: str
    levels: list[str]
    version: int
    rules: dict[str, Any]
    cut: list[tuple[int, str]]
    rounds: list[_Round]


def packed(
    game: Game, cut: Sequence[Play], bots: Sequence[str | None], sender: str | None = None
) -> str:
    """For a game with one person in it. It stops short of a tie-break, or of a change of seats."""
    seats, rounds = game.sheet.line(0).seats, []
    (own,) = (seat for seat, player in enumerate(seats) if not bots[player])
    order = [(own + step) % len(seats) for step in range(len(seats))]
    for line, round_ in zip(game.sheet.lines, game.finished, strict=True):
        if line.seats != seats or line.tie_break:
            break
        rounds.append(_written(round_, order))
    rules, usual = written_rules(without_an_open_end(game.sheet.rules)), written_rules(Rules())
    levels = (bots[seats[seat]] for seat in order[1:])
    link = _Link(
        sender=sender or game.sheet.players[seats[own]],
        levels=[each if each in LEVELS else DEFAULT_LEVEL for each in levels],
        version=BOTS_VERSION,
        rules={key: value for key, value in rules.items() if value != usual.get(key)},
        cut=[(order.index(seat), str(card)) for seat, card in cut],
        rounds=rounds,
    )
    json = msgspec.json.encode(link, enc_hook=str.__str__)
    text = base64.urlsafe_b64encode(zlib.compress(json, 9)).decode().rstrip("=")
    if len(text) > LONGEST_LINK or len(json) > LONGEST_UNPACKED:
        raise OhHellError(Message("too_long_for_a_link", "That game is too long for a link."))
    return f"{LINK_FORMAT}.{text}"


def _written(round_: Round, order: Sequence[int]) -> _Round:
    hands = [" ".join(card for by, card in round_.plays if by == seat) for seat in order]
    _, trump, turned, dealers_card = round_.deal
    named = round_.trump if round_.trump != trump else None
    return _Round(hands, [round_.bids[s] or 0 for s in order], trump, named, turned, dealers_card)


def link_in(message: str) -> str:
    """What `packed` gave, out of an address or a whole message that has one."""
    found = _IN_A_MESSAGE.search(message.strip())
    if found is None:
        raise OhHellError(
            Message("not_a_challenge", "There is no challenge in that. Paste the whole link.")
        )
    if int(found[1]) > LINK_FORMAT:
        raise OhHellError(
            Message("challenge_newer", "That challenge is from a newer Oh Hell. Upgrade this one.")
        )
    if len(found[2]) > LONGEST_LINK:
        raise OhHellError(
            Counted(
                "challenge_too_long",
                "A challenge has {count:,} character at most.",
                "A challenge has {count:,} characters at most.",
                count=LONGEST_LINK,
            )
        )
    # Mail breaks a long line, and quotes it with ">".
    text = found[2] + re.sub(r"[\s>]", "", found[3])
    _, length = _inflated(text[:LONGEST_LINK])
    return f"{found[1]}.{text[:length]}"


def _inflated(text: str) -> tuple[bytes, int]:
    """The JSON, and the length of the text that held it, without any words that came after."""
    with suppress(ValueError, zlib.error):
        data = base64.urlsafe_b64decode(f"{text[:-1] if len(text) % 4 == 1 else text}==")
        json = (unpacker := zlib.decompressobj()).decompress(data, LONGEST_UNPACKED)
        if unpacker.eof:  # Only then has the checksum been seen.
            return json, ceil((len(data) - len(unpacker.unused_data)) * 4 / 3)
    raise OhHellError(_DAMAGED)


@lru_cache(maxsize=16)
def unpacked(link: str) -> Challenge:
    """Every move is checked against the rules, but not that the bots really made it."""
    json, _ = _inflated(link.partition(".")[2])
    try:
        return _replayed(msgspec.json.decode(json, type=_Link))
    except (ValueError, IndexError, RecursionError, msgspec.MsgspecError, OhHellError):
        raise OhHellError(_DAMAGED) from None


def _replayed(link: _Link) -> Challenge:
    players, rules = 1 + len(link.levels), Rules.from_dict(link.rules)
    rules.check_players(players)
    deals = tuple(map(_deal, link.rounds))
    cards = SetGame(without_an_open_end(rules), parse_plays(link.cut, players), deals)
    game = cards.begun(BOT_NAMES[:players])
    for deal, written in zip(deals, link.rounds, strict=True):
        game, hands = game.dealt(deal), [hand.split()[::-1] for hand in written.hands]
        while round_ := game.round:
            seat, calls = round_.waiting_for[0], round_.phase != "playing"
            call = written.named if round_.phase == "naming" else written.bids[seat]
            game = game.move(call if calls else hands[seat].pop())
    if not game.finished:
        raise OhHellError(_DAMAGED)
    (sender,) = checked_names([link.sender])
    return Challenge(sender, tuple(map(check_level, link.levels)), link.version, cards, game)


def _deal(written: _Round) -> Deal:
    """Sorted, so that nothing shows how the sender played it."""
    hands = (in_hand_order(parse_cards(hand), None) for hand in written.hands)
    return parse_deal(hands, written.trump, written.turned, written.dealers_card)
