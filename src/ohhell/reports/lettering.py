"""The fonts, and which of somebody's letters they can set."""

import re
import sys
import unicodedata
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

# Matplotlib's own DejaVu Sans is the same everywhere, and has Latin, Greek and Cyrillic.
# The pocket has those two files, and nothing else of matplotlib.
_MATPLOTLIB = find_spec("matplotlib")
assert _MATPLOTLIB and _MATPLOTLIB.submodule_search_locations
_FOLDER = Path(*_MATPLOTLIB.submodule_search_locations, "mpl-data", "fonts", "ttf")
REGULAR, BOLD = _FOLDER / "DejaVuSans.ttf", _FOLDER / "DejaVuSans-Bold.ttf"
STAND_IN = "□"
_NON_JOINER = "\u200c"  # Persian is spelt with it.
# Phones and word processors add these unseen: emoji selectors, soft hyphens, direction marks.
_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u00ad\u200b\u200e\u200f"))


@cache
def _letters_in(file: Path) -> frozenset[str]:
    with TTFont(file) as font:
        return frozenset(map(chr, font.getBestCmap()))


@cache
def _installed() -> dict[int, Path]:
    """For each letter, an installed font that has it, since fpdf2 does not look for fonts."""
    if sys.platform == "emscripten":
        return {}
    from matplotlib.font_manager import fontManager
    from matplotlib.ft2font import FT2Font

    entries = sorted(
        fontManager.ttflist,
        key=lambda each: (each.style != "normal", each.weight != 400, "Sans" not in each.name),
    )
    letters: dict[int, Path] = {}
    for file in dict.fromkeys(Path(each.fname) for each in entries):
        # Only TrueType embeds well. Matplotlib's other fonts hold mathematics and placeholders.
        if file.suffix.lower() != ".ttf" or file.parent == _FOLDER:
            continue
        with suppress(OSError, RuntimeError):
            font = FT2Font(str(file))
            plain = font.scalable and not font.num_fixed_sizes and "Emoji" not in font.family_name
            if plain and font.get_sfnt_table("OS/2"):  # fpdf2 fails on a font without that table.
                letters = dict.fromkeys(font.get_charmap(), file) | letters
    return letters


def font_with(letter: str) -> Path | None:
    return REGULAR if letter in _letters_in(REGULAR) else _installed().get(ord(letter))


def reads_from_right(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL", "RLE", "RLO")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_UNSEEN))


def printable(text: str, what: Message, bold: bool = False) -> str:
    """Somebody's own words as they will be set, or the reason why they cannot be."""
    lines = _composed(text).strip().splitlines()
    lines = [re.sub("[ \t]+", " ", line).strip(" ") for line in lines]
    for letter in dict.fromkeys("".join(lines)):
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        values = {"what": what, "letter": repr(letter), "name": name}
        if letter not in _letters_in(BOLD if bold else REGULAR):
            raise OhHellError(
                Message(
                    "letter_not_in_font",
                    "{what} has {letter} ({name}), which the font lacks. "
                    "Use Latin, Greek or Cyrillic text.",
                    **values,
                )
            )
        if reads_from_right(letter):
            raise OhHellError(
                Message(
                    "letter_right_to_left",
                    "{what} has {letter} ({name}), which is written from right to left. "
                    "Use Latin, Greek or Cyrillic text.",
                    **values,
                )
            )
    return "\n".join(lines)


def legible(words: Message | str) -> str:
    """One line that is never refused: a letter that no font here can set becomes `STAND_IN`."""
    line = " ".join(_composed(str(words)).split())
    return "".join(each if _can_be_set(each) else STAND_IN for each in line)


def _can_be_set(letter: str) -> bool:
    return (letter.isprintable() or letter == _NON_JOINER) and font_with(letter) is not None
