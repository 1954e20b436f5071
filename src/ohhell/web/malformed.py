"""Pydantic's complaints about a request, in words that can be shown to a person."""

from collections.abc import Mapping, Sequence
from typing import Any

from ohhell.text.words import quoted

# By the start of the complaint's type. The braces take its context.
_WANTED = {
    "int_": "be a whole number",
    "float_": "be a number",
    "finite_number": "be a number",
    "bool_": "be true or false",
    "string_too_short": "have {min_length} or more characters",
    "string_too_long": "have {max_length} characters at most",
    "string_": "be text",
    "list_": "be a list",
    "dict_": "be a table of keys and values",
    "model_": "be a table of keys and values",
    "too_short": "have {min_length} or more entries",
    "too_long": "have {max_length} entries at most",
    "greater_than_equal": "be {ge:,} or more",
    "less_than_equal": "be {le:,} at most",
    "literal_error": "be {expected}",
}
_BRANCHES = ("int", "str", "bool", "float")


def in_plain_words(complaint: Mapping[str, Any]) -> str:
    kind, context = complaint["type"], complaint.get("ctx", {})
    what = _place(complaint["loc"][1:])
    match kind:
        case "json_invalid":
            return "The body is not JSON."
        case "missing":
            return f"{what} is missing."
        case "union_tag_not_found":
            return "The command has no type."
        case "union_tag_invalid":
            return f"There is no command of the type {quoted(context['tag'])}."
    given = complaint.get("input")
    shown = "left empty" if given in (None, "") else quoted(given)
    for start, wanted in _WANTED.items():
        if kind.startswith(start):
            return f"{what} must {wanted.format_map(context)}, not {shown}."
    return f"{what} cannot be {shown}."


def _place(path: Sequence[int | str]) -> str:
    """`Entry 4 of the scores`. A path also names the command, and the branch of a union."""
    steps = [step for step in path if step not in _BRANCHES and "[" not in str(step)]
    names = [step for step in steps if isinstance(step, str)]
    if not names:
        return "The request"
    name = names[-1][:40].replace("_", " ")
    return (
        f"Entry {steps[-1] + 1} of “{name}”"
        if isinstance(steps[-1], int)
        else f"“{name.capitalize()}”"
    )
