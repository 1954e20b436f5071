"""A sheet's bytes as text. Its names are all that an encoding can spoil."""

import codecs
import re
from collections.abc import Iterable

from ohhell.core.errors import OhHellError
from ohhell.formats import files
from ohhell.text.message import Message
from ohhell.text.words import quoted

WESTERN = "cp1252"
# Given every code page to choose from, chardet takes a Théo for a Greek: a sheet has too few words.
# So others are offered only for bytes that no Western name has in Windows-1252.
_SIGNS_OF_OTHERS = {
    rb"[\xc0-\xff]{3}": ("cp1251", "cp1253"),
    rb"[a-z]{2}[\xb3\xb9\xba\xfe]|[\xa3\xaa][a-z]{2}|\xe3[b-df-np-z]": ("cp1250",),
    rb"[\x81\x8d\x8f\x90\x9d]|[a-z][\x82-\x84\x86-\x8c\x8e\x9f][a-z]": (
        "mac-roman",
        "cp850",
        "cp1250",
    ),
}
_SELDOM_WESTERN = re.compile("[ãõþðý]")
"""Common letters of Romanian, Hungarian and Turkish, as Windows-1252 shows them."""
_FOR_TEXT = re.compile(r"utf-(8|16|32)|ascii|cp\d|iso8859|koi8|mac-|gb|big5|euc|shift|tis")


def decoded(data: bytes, chosen: str | None) -> tuple[str, str]:
    """The text, and Python's name for its encoding."""
    if chosen is None:
        shown = (pages for sign, pages in _SIGNS_OF_OTHERS.items() if re.search(sign, data))
        others = next(shown, (WESTERN,))
        encoding = codecs.lookup(files.likeliest_encoding(data, files.UNICODE + others)).name
        return files.decode_as(data, encoding), encoding
    encoding = _known(chosen)
    try:
        return files.decode_as(data, encoding).removeprefix("\ufeff"), encoding
    except OhHellError:
        raise OhHellError(
            Message("not_in_encoding", "The file is not in {encoding}.", encoding=chosen)
        ) from None


def _known(name: str) -> str:
    try:
        if _FOR_TEXT.match(encoding := codecs.lookup(name).name):
            return encoding
    except (LookupError, ValueError):
        pass
    raise OhHellError(
        Message(
            "no_such_encoding",
            "There is no encoding called {name}. Try utf-8, windows-1252 or windows-1251.",
            name=quoted(name),
        )
    )


def is_code_page(encoding: str | None) -> bool:
    return encoding is not None and not encoding.startswith(("utf", "ascii"))


def doubts(encoding: str | None, names: Iterable[str]) -> list[Message]:
    """About a guessed encoding, if the names could be other than they seem."""
    names = (name for name in names if not name.isascii())
    name = next((each for each in names if encoding != WESTERN or _SELDOM_WESTERN.search(each)), "")
    if not (name and is_code_page(encoding)):
        return []
    return [
        Message(
            "encoding_guessed",
            "The encoding is taken to be {encoding}. If {name} is misspelt, choose another.",
            encoding=str(encoding).replace("cp125", "windows-125"),
            name=quoted(name),
        )
    ]
