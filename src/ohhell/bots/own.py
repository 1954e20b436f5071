"""A programmer's own bot: a function in a Python file, named on the command line."""

import sys
import traceback
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from ohhell.bots import Bot
from ohhell.core.errors import OhHellError
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.text.message import Message


def is_own(name: str) -> bool:
    """Whether this is `FILE.py` or `FILE.py:FUNCTION`."""
    return not name.startswith("exec:") and ".py" in (name[-3:], name.rpartition(":")[0][-3:])


def short_name(name: str) -> str:
    """For a score sheet, where the folders have no place."""
    return Path(name).name[-40:]


@cache
def own_bot(name: str) -> Bot:
    """The function that `name` names, which is `choose` unless it says otherwise."""
    file, _, function = (name, "", "choose") if name.endswith(".py") else name.rpartition(":")
    try:
        spec = spec_from_file_location(f"ohhell_own_{Path(file).stem}", file)
        assert spec and spec.loader
        sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
    except OSError as error:
        raise OhHellError(
            Message("cannot_read_bot", "Cannot read {file}: {why}.", file=file, why=error.strerror)
        ) from None
    except Exception as error:
        raise _failure(file, error) from None
    if not callable(choose := getattr(module, function, None)):
        raise OhHellError(
            Message(
                "bot_has_no_function",
                "{file} has no function {function}(position).",
                file=file,
                function=function,
            )
        )

    def move(position: Position) -> Move:
        try:
            return position.checked(choose(position), position.hand)
        except Exception as error:
            raise _failure(file, error) from None

    return move


def _failure(file: str, error: Exception) -> OhHellError:
    everywhere = traceback.extract_tb(error.__traceback__)
    frames = [each for each in everywhere if Path(each.filename).name == Path(file).name]
    values = {"file": file, "kind": type(error).__name__, "error": str(error)}
    if not frames:
        return OhHellError(Message("bot_failed", "{file} failed. {kind}: {error}", **values))
    line = frames[-1].lineno
    return OhHellError(
        Message(
            "bot_failed_at_line",
            "{file} failed at line {line}. {kind}: {error}",
            line=line,
            **values,
        )
    )
