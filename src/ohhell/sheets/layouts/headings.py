"""The words that head a column. They are hints: the arithmetic works without them."""

import re
from functools import lru_cache

from ohhell.sheets.values import folded

PER_PLAYER = ("bid", "tricks", "points", "total")

_WORDS = {
    "bid": "bid bids bidded call calls called bet bets guess guessed predicted prediction estimate "
    "contract declared wanted ansage angesagt gebot bod bud annonce pari apuesta",
    "tricks": "tricks trick won took taken take got made make actual result wins books stiche "
    "slagen gehaald stick stik plis levées bazas",
    "points": "points point pts pt score scores scored punkte punten poäng puntos",
    "total": "total totals running cumulative cum sum subtotal final summe gesamt totaal summa",
    "cards": "cards card dealt size karten kaarten kort cartes cartas",
    "round": "round rounds rnd rd hand hands deal # no nr runde ronde runda ronda manche",
    "player": "player players name names who person spieler speler spelare joueur jugador",
    "seat": "seat position order",
    "dealer": "dealer deals geber deler donneur",
    "trump": "trump trumps suit trumpf troef atout",
    "date": "date day played when datum fecha timestamp",
    "game": "game match session spiel partie",
    "notes": "notes note comment comments remarks check diff difference over under winner",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_INITIALS = {"b": "bid", "t": "tricks", "w": "tricks", "s": "points", "p": "points"}
_FILLERS = {"of", "the", "number", "num", "id", "in", "per", "this", "so", "far", "each", "by"}
_PHRASES = {
    "dealt by": "dealer",
    "total tricks": "notes",
    "total bid": "notes",
    "total bids": "notes",
    "bid total": "notes",
    "sum of bids": "notes",
}
# Of several words, the first here decides: "tricks bid" is a bid, and "round score" is points.
_STRONGEST = "bid total points tricks cards dealer trump date seat player game notes round".split()
_WORD = re.compile(r"[^\W_]+|#")
_MARKS = " _-:.,/()[]"


@lru_cache(maxsize=4096)
def role(text: str) -> str | None:
    """What a heading with no name in it stands for."""
    words = _WORD.findall(folded(text))
    if phrase := _PHRASES.get(" ".join(words)):
        return phrase
    roles = {_ROLES.get(word) for word in words if word not in _FILLERS}
    return None if None in roles else next((each for each in _STRONGEST if each in roles), None)


def label(text: str) -> str | None:
    """A role where no name could stand, so that an initial will do."""
    return role(text) or _INITIALS.get(folded(text))


@lru_cache(maxsize=4096)
def name_and_role(text: str) -> tuple[str, str | None]:
    """`Ann's bid` and `Bid (Ann)` are Ann and a bid. `Ann` has no role, and `Bid` no name."""
    if len(text) > 100:
        return text, None
    if whole := role(text):
        return "", whole
    cuts = [match.start() for match in re.finditer(r"[ _\-:.(/]|(?<=[a-z])(?=[A-Z])", text)]
    splits = [(text[:cut], text[cut:]) for cut in cuts]
    for name, rest in (*splits, *((name, rest) for rest, name in reversed(splits))):
        if role(rest) in PER_PLAYER:
            name = name.strip(_MARKS) if text.endswith(name) else name.rstrip(" _-:,")
            if name := re.sub(r"['’][sS]$", "", name):
                return name, role(rest)
    return text, None
