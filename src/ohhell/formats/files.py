"""Text, JSON and TOML as people's editors save them."""

import codecs
import json
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from ohhell.core.errors import OhHellError

MEGABYTE = 1_000_000
_STRAIGHTENED = str.maketrans("“”„‘’\u00a0", '"""\'\' ')

_MOST_TOML_SIGNS = 30_000
"""Apart from text, comments and space. The longest rules need a fraction of this."""
_TEXT_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_DEEP_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){8}")
_LONG_WORD = re.compile(r"\w{200}")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise OhHellError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most:
        raise OhHellError(f"{path} is too large: the limit is {most / MEGABYTE:g} MB.")
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, so that a failure leaves the old one as it was."""
    draft = path.parent / f".{path.name[:100]}.{os.getpid()}.part"
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OhHellError(f"Cannot write {path}: {error.strerror}.") from None


def read_text(path: Path, most: int = MEGABYTE) -> str:
    return decode(read_bytes(path, most))


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 or Windows-1252 as Windows programs write them, with plain line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise OhHellError("The file is not text. Save it as UTF-8.")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise OhHellError("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise OhHellError(f"This is not JSON: {error}.") from None


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return _parsed_toml(text)
    except OhHellError:
        # Word processors curl quotation marks as people type them.
        if (straightened := text.translate(_STRAIGHTENED)) == text:
            raise
    return _parsed_toml(straightened)


def _parsed_toml(text: str) -> dict[str, Any]:
    _check_cost(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise OhHellError("The TOML is nested too deeply.") from None
    except ValueError as error:
        raise OhHellError(
            f'This is not TOML: {error}. Write each line as key = "words", key = 7 or key = true.'
        ) from None


def _check_cost(toml: str) -> None:
    """tomllib needs memory by the square of a key's parts, and a kilobyte for each table."""
    bare = _TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else "text", toml)
    if _DEEP_KEY.search(bare):
        raise OhHellError("The TOML is nested too deeply: a key may have 8 parts at most.")
    if len("".join(bare.split())) > _MOST_TOML_SIGNS:
        raise OhHellError("The TOML has far too many keys and values.")
    if _LONG_WORD.search(bare):
        raise OhHellError("The TOML has a key or a number that is far too long.")
