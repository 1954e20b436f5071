"""What the text of one cell says: a number, several numbers, a name or a trump."""

import re
import unicodedata
from functools import lru_cache

from ohhell.core import fields
from ohhell.core.cards import find_suit
from ohhell.core.errors import InvalidSheet
from ohhell.core.names import name_key
from ohhell.core.play.tabletop import UNNAMED
from ohhell.sheets import vocabulary
from ohhell.sheets.grid import UNSTORED, Cell, Grid
from ohhell.text.message import Message
from ohhell.text.words import quoted

_DASHES = str.maketrans("−–—", "---")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]0{1,2}|\.0{4,}|(?:\.\d{1,15})?e[+-]?\d{1,2})?")
_SEVERAL = re.compile(
    r"(\d{1,2}|-(?= ?/)) ?[-/|:,(= ] ?([+-]?\d{1,6}|-)?\)?(?: ?[/|:,(= ] ?([+-]?\d{1,6}|-)?\)?)?"
)
_DATE = re.compile(r"\d\d?([-/])\d\d?\1(19|20)\d\d")
_A_ROUND, _CARDS = ("|".join(vocabulary.HEADINGS[role].split()) for role in ("round", "cards"))
_COUNTED = re.compile(
    rf"(?:{_A_ROUND}|r)\.? ?(\d{{1,4}})|(\d{{1,2}}) ?(?:{_CARDS}|carta|karte|kaart|[↑↓♠♥♦♣])"
)
_SUITS = {word: suit for suit, words in vocabulary.SUITS.items() for word in words.split()}

# What a cell should hold.
A_BID = Message("cell_holds_bid", "a bid")
TRICKS = Message("cell_holds_tricks", "tricks")
A_NAME = Message("cell_holds_name", "a name")


def folded(text: str) -> str:
    """One spelling for wide digits, dashes, spaces and letter case. A name takes `name_key_in`."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).translate(_DASHES).casefold().split())


def unaccented(text: str) -> str:
    """As `vocabulary` spells its words."""
    letters = unicodedata.normalize("NFD", folded(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def name_key_in(text: str) -> str:
    """The key of the name in a cell."""
    return name_key(text[:200])


@lru_cache(maxsize=8192)
def number(text: str) -> int | None:
    text = folded(text).removeprefix("'")
    if negative := re.fullmatch(r"\((\d+)\)|(\d+)-", text):
        text = f"-{negative[1] or negative[2]}"
    if not _NUMBER.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() and abs(value) <= fields.MOST_POINTS // 1000 else None


@lru_cache(maxsize=8192)
def round_or_cards(text: str) -> int | None:
    """A round's number or its cards, which may come with a word: `Round 3`, `3 cards`."""
    match = _COUNTED.fullmatch(unaccented(text))
    return int(match[1] or match[2]) if match else number(text)


@lru_cache(maxsize=8192)
def parts(text: str) -> tuple[str, ...]:
    """The numbers in a cell such as `2/1=14`. Any other text is one part."""
    is_one_thing = number(text) is not None or _DATE.fullmatch(text)
    match = not is_one_thing and _SEVERAL.fullmatch(folded(text))
    return tuple(part or "" for part in match.groups()) if match else (text,)


@lru_cache(maxsize=8192)
def is_numeric(text: str) -> bool:
    return text == UNSTORED or round_or_cards(text) is not None or len(parts(text)) > 1


@lru_cache(maxsize=8192)
def is_blank(text: str) -> bool:
    return not folded(text).strip("-_.?")


def is_dash(text: str) -> bool:
    return bool(text) and not folded(text).strip("-")


@lru_cache(maxsize=8192)
def is_nil(text: str) -> bool:
    """Whether it is empty, or a sign such as a cross or a blot, as people put for nothing."""
    return (
        not any(map(str.isalnum, folded(text).strip("xo"))) and len(text) <= 3 and "?" not in text
    )


@lru_cache(maxsize=8192)
def is_mark(text: str) -> bool:
    """Whether it says yes or no, and is no number."""
    word = unaccented(text)
    return not word.isdigit() and (word in vocabulary.YES or word in vocabulary.NO)


def whole(grid: Grid, cell: Cell, what: Message, most: int | None = None) -> int | None:
    """The number in a cell, from 0 to `most` if that is given. An empty cell is None."""
    value = number(cell.text)
    if value is not None and (most is None or 0 <= value <= most):
        return value
    if is_blank(cell.text):
        return None
    if most is not None:
        what = Message("cell_holds_up_to", "{what} from 0 to {most}", what=what, most=most)
    raise unreadable(grid, cell, what)


def unreadable(grid: Grid, cell: Cell, what: Message) -> InvalidSheet:
    if cell.text == UNSTORED:
        reason = Message(
            "formula_without_value",
            "Cell {cell} is a formula with no stored value. "
            "Open the file in a spreadsheet and save it.",
            cell=grid.name(cell),
        )
    elif cell.text:
        reason = Message(
            "cell_unreadable",
            "Cell {cell} has {text}, where there should be {what}.",
            cell=grid.name(cell),
            text=quoted(cell.text),
            what=what,
        )
    else:
        reason = Message(
            "cell_empty",
            "Cell {cell} is empty, where there should be {what}.",
            cell=grid.name(cell),
            what=what,
        )
    return InvalidSheet(reason)


def person(grid: Grid, cell: Cell) -> str:
    if cell.text == UNSTORED:
        raise unreadable(grid, cell, A_NAME)
    with fields.reported_as(InvalidSheet, grid.at_cell(cell)):
        name = unicodedata.normalize("NFC", " ".join(cell.text.split()))
        name = name[1:] if re.match("'[-=+@]", name) else name
        return fields.text(name, Message("a_name", "A name"))


@lru_cache(maxsize=256)
def trump(text: str) -> str | None:
    word = fields.slug(unaccented(text).removesuffix("."))
    if word in vocabulary.NO_TRUMP:
        return None
    return find_suit(folded(text).removesuffix(".")) or _SUITS.get(word, UNNAMED)
