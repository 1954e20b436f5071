"""Pydantic's complaints about a request, in words that can be shown to a person."""

from collections.abc import Mapping, Sequence
from typing import Any

from ohhell.text.message import Message
from ohhell.text.words import quoted

# By the start of the complaint's type. Its context fills any other places.
_NOT_A_NUMBER = Message("request_needs_number", "{what} must be a number, not {given}.")
_NOT_A_TABLE = Message(
    "request_needs_table", "{what} must be a table of keys and values, not {given}."
)
_COMPLAINTS = {
    "int_": Message("request_needs_whole_number", "{what} must be a whole number, not {given}."),
    "float_": _NOT_A_NUMBER,
    "finite_number": _NOT_A_NUMBER,
    "bool_": Message("request_needs_flag", "{what} must be true or false, not {given}."),
    "string_too_short": Message(
        "request_text_too_short", "{what} must have {min_length} or more characters, not {given}."
    ),
    "string_too_long": Message(
        "request_text_too_long", "{what} must have {max_length} characters at most, not {given}."
    ),
    "string_": Message("request_needs_text", "{what} must be text, not {given}."),
    "list_": Message("request_needs_list", "{what} must be a list, not {given}."),
    "dict_": _NOT_A_TABLE,
    "model_": _NOT_A_TABLE,
    "dataclass_": _NOT_A_TABLE,
    "too_short": Message(
        "request_list_too_short", "{what} must have {min_length} or more entries, not {given}."
    ),
    "too_long": Message(
        "request_list_too_long", "{what} must have {max_length} entries at most, not {given}."
    ),
    "greater_than_equal": Message(
        "request_number_too_low", "{what} must be {ge:,} or more, not {given}."
    ),
    "less_than_equal": Message(
        "request_number_too_high", "{what} must be {le:,} at most, not {given}."
    ),
    "literal_error": Message("request_needs_choice", "{what} must be {expected}, not {given}."),
    "": Message("request_malformed", "{what} cannot be {given}."),
}
_BRANCHES = ("int", "str", "bool", "float")


def in_plain_words(complaint: Mapping[str, Any]) -> Message:
    kind, context = complaint["type"], complaint.get("ctx", {})
    what = _place(complaint["loc"][1:])
    match kind:
        case "json_invalid":
            return Message("body_not_json", "The body is not JSON.")
        case "missing":
            return Message("request_incomplete", "{what} is missing.", what=what)
        case "union_tag_not_found":
            return Message("command_untyped", "The command has no type.")
        case "union_tag_invalid":
            tag = quoted(context["tag"])
            return Message("unknown_command", "There is no command of the type {type}.", type=tag)
    sent = complaint.get("input")
    given = Message("left_empty", "left empty") if sent in (None, "") else quoted(sent)
    blank = next(message for start, message in _COMPLAINTS.items() if kind.startswith(start))
    return blank.filled(**context, what=what, given=given)


def _place(path: Sequence[int | str]) -> Message | str:
    """`Entry 4 of “scores”`. A path also names the command, and the branch of a union."""
    steps = [step for step in path if step not in _BRANCHES and "[" not in str(step)]
    keys = [step for step in steps if isinstance(step, str)]
    if not keys:
        return Message("the_request", "The request")
    key = keys[-1][:40].replace("_", " ")
    if isinstance(steps[-1], int):
        return Message("entry_of_key", "Entry {number} of “{key}”", number=steps[-1] + 1, key=key)
    return f"“{key.capitalize()}”"
