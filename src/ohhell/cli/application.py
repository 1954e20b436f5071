"""The commands, given to Typer to parse and to describe."""

from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any

import typer

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

_UsageError: Any = typer.BadParameter.__base__
"""Typer exports only this one kind of it."""
_WITH_ANY_COMMAND = (
    "Every command also takes --language CODE, which is en, fr, es, de, nl, sv or ro, and --data "
    "DIR, to keep the games somewhere other than your user data folder, as does OHHELL_DATA."
)


def run_command(commands: Sequence[str], arguments: list[str]) -> int | None:
    """Gives the exit status. What Typer cannot parse is refused as any other bad input is."""
    try:
        status: int | None = application(commands)(
            arguments, prog_name="ohhell", standalone_mode=False
        )
    except _UsageError as error:
        fault = error.format_message()
        raise OhHellError(
            Message(
                "bad_usage",
                "{fault} See: {command} --help",
                fault=fault if fault.endswith((".", "?")) else f"{fault}.",
                command=f"ohhell {commands[0]}" if len(commands) == 1 else "ohhell",
            )
        ) from None
    return status


def application(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=len(commands) > 1,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_WITH_ANY_COMMAND)(_ohhell)
    for name in commands:
        module = import_module(f"ohhell.cli.commands.{name}{'_' * iskeyword(name)}")
        app.command(name, epilog=_WITH_ANY_COMMAND)(module.run)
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

    With no command, it opens the table and the score pad in your browser. For a game in this
    terminal: ohhell play
    """
