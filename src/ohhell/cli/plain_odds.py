"""`ohhell odds` without Typer, which takes longer to load than all the rest of an answer.

Only plainly written questions are read here. Help, mistakes and other spellings are left to Typer.
"""

import gc
from typing import Any

_FLAGS = {"--lead": "lead", "--follow": "follow", "--json": "as_json"}
_TEXTS = ("--players", "--bids", "--scores", "--turned", "--trump", "--sees", "--rules")
_NUMBERS = ("--seat", "--seed")


def plain_options(arguments: list[str]) -> dict[str, Any] | None:
    """The keyword arguments of `show_odds`, or None if anything is out of the ordinary."""
    options: dict[str, Any] = {}
    remaining = iter(arguments)
    for word in remaining:
        if word in _FLAGS:
            options[_FLAGS[word]] = True
        elif not word.startswith("-") and "card" not in options:
            options["card"] = word
        elif (value := next(remaining, "-")).startswith("-"):
            return None
        elif word in _TEXTS:
            options[word.removeprefix("--")] = value
        elif word in _NUMBERS and value.isdecimal() and len(value) < 20:
            options[word.removeprefix("--")] = int(value)
        else:
            return None
    return options


def answered_plainly(arguments: list[str]) -> bool:
    if (options := plain_options(arguments)) is None:
        return False
    # An answer leaves no garbage worth the search, which is made again at exit unless it is frozen.
    gc.disable()
    try:
        from ohhell.cli.terminal.odds_answer import show_odds

        show_odds(**options)
    except BrokenPipeError:
        return False  # Typer then meets the same pipe, and leaves quietly.
    gc.freeze()
    return True
