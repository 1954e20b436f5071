"""JSON and TOML as people type them, with a refusal for what is malformed or too costly."""

import json
import re
import tomllib
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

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


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise OhHellError(Message("json_too_deep", "The JSON is nested too deeply.")) from None
    except ValueError as error:
        raise OhHellError(
            Message("not_json", "This is not JSON: {fault}.", fault=str(error))
        ) from None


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
        raise OhHellError(Message("toml_too_deep", "The TOML is nested too deeply.")) from None
    except ValueError as error:
        raise OhHellError(
            Message(
                "not_toml",
                "This is not TOML: {fault}. "
                'Write each line as key = "words", key = 7 or key = true.',
                fault=str(error),
            )
        ) from None


def _check_cost(toml: str) -> None:
    """tomllib needs memory by the square of a key's parts, and a kilobyte for each table."""
    bare = _TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else "text", toml)
    if _DEEP_KEY.search(bare):
        raise OhHellError(
            Message(
                "toml_key_too_deep",
                "The TOML is nested too deeply: a key may have 8 parts at most.",
            )
        )
    if len("".join(bare.split())) > _MOST_TOML_SIGNS:
        raise OhHellError(Message("toml_too_large", "The TOML has far too many keys and values."))
    if _LONG_WORD.search(bare):
        raise OhHellError(
            Message("toml_word_too_long", "The TOML has a key or a number that is far too long.")
        )
