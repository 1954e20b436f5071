"""The `ohhell` command. Each subcommand is the module of its name in `commands`."""

import io
import os
import sys

from ohhell.cli.plain_odds import answered_plainly
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.text.languages import codes, language_of, reader
from ohhell.text.message import Message
from ohhell.text.words import quoted, suggestion

COMMANDS = (
    "serve",
    "play",
    "rules",
    "odds",
    "chart",
    "postcard",
    "advise",
    "review",
    "history",
    "stats",
    "import",
    "export",
    "replay",
    "backup",
    "restore",
    "site",
    "bot",
    "arena",
    "train",
)
"""As `--help` lists them, with what a family needs first."""
BAD_INPUT, INTERRUPTED = 2, 130
_READ_FILES = ("import", "replay", "review", "restore")
_OWN_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a suit's sign or a name's script must not end the game.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run(_without_shared_options([_with_home_folder(each) for each in sys.argv[1:]]))
    except OhHellError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _run(arguments: list[str]) -> None:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    first = arguments[0] if arguments else "--"
    completing = "_OHHELL_COMPLETE" in os.environ
    if first.startswith("-") and first not in _OWN_OPTIONS and not completing:
        arguments.insert(0, first := "serve")
    if first in _READ_FILES:
        arguments = [name for each in arguments for name in _files_matching(each)]
    # Loading only what the command needs keeps the start quick.
    if first == "odds" and answered_plainly(arguments[1:]):
        return
    if first not in COMMANDS and not first.startswith("-"):
        raise OhHellError(
            Message(
                "no_such_command",
                "There is no command {name}. {suggestion} See: ohhell --help",
                name=quoted(first),
                suggestion=suggestion(first, COMMANDS),
            )
        )
    from ohhell.cli.application import run_command

    sys.exit(run_command((first,) if first in COMMANDS else COMMANDS, arguments))


def _without_shared_options(arguments: list[str]) -> list[str]:
    """These may stand anywhere. `--data` is another way to set OHHELL_DATA."""
    rest, remaining = [], iter(arguments)
    for argument in remaining:
        option, equals, value = argument.partition("=")
        if option not in ("--data", "--language"):
            rest.append(argument)
            continue
        value = value if equals else next(remaining, "")
        if option == "--language":
            code = fields.one_of(value.replace("_", "-").partition("-")[0], option, codes())
            reader.set(language_of(code))
        elif value:
            os.environ["OHHELL_DATA"] = value
        else:
            raise OhHellError(
                Message("data_needs_a_folder", "--data needs a folder, as in --data ~/games.")
            )
    return rest


def _with_home_folder(argument: str) -> str:
    """The shells of Windows leave `~` to the program."""
    is_path = argument.startswith(("~/", f"~{os.sep}"))
    return os.path.expanduser(argument) if is_path else argument  # noqa: PTH111


def _files_matching(argument: str) -> list[str]:
    """The shells of Windows leave `*.csv` to the program. Brackets are plain letters to them."""
    if not {"*", "?"} & set(argument) or os.path.exists(argument):  # noqa: PTH110
        return [argument]
    import glob

    return sorted(glob.glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207
