"""A number with its noun, for a sentence that counts more than one thing."""

from ohhell.text.message import Counted, Message


def cards(count: int) -> Message:
    return Counted("cards", "{count} card", "{count} cards", count=count)


def tricks(count: int) -> Message:
    return Counted("tricks", "{count} trick", "{count} tricks", count=count)


def points(count: int) -> Message:
    return Counted("points", "{count} point", "{count} points", count=count)


def rounds(count: int) -> Message:
    return Counted("rounds", "{count} round", "{count} rounds", count=count)


def games(count: int) -> Message:
    return Counted("games", "{count} game", "{count} games", count=count)


def players(count: int) -> Message:
    return Counted("players", "{count} player", "{count} players", count=count)
