"""The `ohhell` command. Each subcommand is the module of its name in `commands`."""

import glob
import io
import os
import sys
from importlib import import_module
from keyword import iskeyword
from typing import Annotated

import typer

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

COMMANDS = (
    "serve",
    "play",
    "replay",
    "rules",
    "odds",
    "chart",
    "postcard",
    "advise",
    "review",
    "import",
    "export",
    "history",
    "stats",
    "backup",
    "restore",
    "bot",
    "arena",
    "train",
)
BAD_INPUT = 2
_READ_FILES = ("import", "replay", "review", "restore")
_OWN_OPTIONS = ("--help", "--version", "--install-completion", "--show-completion")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a suit's sign or a name's script must not end the game.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        arguments = _without_data_option([_with_home_folder(each) for each in sys.argv[1:]])
        first = arguments[0] if arguments else "--"
        completing = "_OHHELL_COMPLETE" in os.environ
        if first.startswith("-") and first not in _OWN_OPTIONS and not completing:
            arguments.insert(0, first := "serve")
        if first in _READ_FILES:
            arguments = [name for each in arguments for name in _files_matching(each)]
        # Loading only the command that was asked for keeps the start quick.
        application((first,) if first in COMMANDS else COMMANDS)(arguments, prog_name="ohhell")
    except OhHellError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)


def application(commands: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        rich_markup_mode=None, pretty_exceptions_enable=False, add_completion=commands == COMMANDS
    )
    app.callback()(_ohhell)
    for name in commands:
        app.command(name)(import_module(f"{__name__}.commands.{name}{'_' * iskeyword(name)}").run)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ohhell {version('ohhell')}")
        raise typer.Exit


def _ohhell(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """The card game Oh Hell, under your own house rules.

    With no command, it opens the game in your browser. Games are kept in your user data folder;
    --data DIR, with any command, or OHHELL_DATA moves it.
    """


def _without_data_option(arguments: list[str]) -> list[str]:
    """`--data` may stand anywhere, and is another way to set OHHELL_DATA."""
    rest, remaining = [], iter(arguments)
    for argument in remaining:
        option, equals, folder = argument.partition("=")
        if option != "--data":
            rest.append(argument)
        elif folder := folder if equals else next(remaining, ""):
            os.environ["OHHELL_DATA"] = folder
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
    return sorted(glob.glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207
