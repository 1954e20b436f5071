import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, confirm

from ohhell.cli.common import JsonOption, RulesOption, console, open_services, print_json
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats.files import read_bytes
from ohhell.formats.records import LARGEST_FILE
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted

if TYPE_CHECKING:
    from rich.console import Console

    from ohhell.storage.imports import ImportOutcome

MOST_DRAWN = 3


def run(
    files: Annotated[list[Path], Argument(help="CSV, TSV, XLSX, ODS or JSON.")],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what is understood, and save nothing.")
    ] = False,
    rules: RulesOption = "family",
    scoring: Annotated[str | None, Option(metavar="NAME", help="Correct the scoring.")] = None,
    rename: Annotated[list[str] | None, Option(metavar="OLD=NEW", help="Correct a name.")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Delete the history's other versions of these games.")
    ] = False,
    yes: Annotated[bool, Option("--yes", help="Save without asking.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Read score sheets and records into the history."""
    from ohhell.cli.terminal.drawing import print_sheet
    from ohhell.services.history.importing import read_files

    read = read_files(
        ((str(file), read_bytes(file, LARGEST_FILE)) for file in files),
        rules=Rules.load(rules),
        scoring=scoring,
        corrections=_corrections(rename or []),
    )
    records, warnings = read.records, [*read.warnings, *map(_not_corrected, read.strangers)]

    out = console(stderr=as_json)
    for understood in list(dict.fromkeys(map(str, read.understood)))[:MOST_DRAWN]:
        out.print(understood)
    if not as_json:
        for record in records[:MOST_DRAWN]:
            print_sheet(out, record.sheet)
        for warning in warnings:
            out.print(str(warning), style="yellow")
    if not dry_run and (yes or as_json or _agrees_to_save(len(records))):
        with closing(open_services()) as services:
            outcome = services.history.add(records, replacing=replace)
        records = outcome.records
        _print_outcome(out, outcome)
    else:
        unsaved = Counted(
            "read_and_not_saved",
            "Read {count} game, and saved nothing.",
            "Read {count} games, and saved nothing.",
            count=len(records),
        )
        out.print(str(unsaved))
    if as_json:
        print_json({"games": [record.to_dict() for record in records], "warnings": warnings})


def _corrections(pairs: list[str]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise OhHellError(
            Message("rename_needs_pair", "Write --rename as OLD=NEW, such as --rename Bjorn=Björn.")
        )
    return dict(pair.split("=", 1) for pair in pairs)


def _not_corrected(name: str) -> Message:
    return Message(
        "nobody_to_rename",
        "Nobody in these games is called {name}, so that name is not corrected.",
        name=quoted(name),
    )


def _agrees_to_save(games: int) -> bool:
    question = Counted("save_games", "Save {count} game?", "Save {count} games?", count=games)
    return not sys.stdin.isatty() or confirm(str(question), default=True)


def _print_outcome(out: "Console", outcome: "ImportOutcome") -> None:
    added = Counted(
        "read_and_added",
        "Read {count} game, and added {added} to the history.",
        "Read {count} games, and added {added} to the history.",
        count=len(outcome.records),
        added=outcome.added,
    )
    out.print(str(added))
    if outcome.replaced:
        replaced = Counted(
            "earlier_version_replaced",
            "That replaced the earlier version of {count} game, which is kept. "
            "See: ohhell history --deleted",
            "That replaced the earlier version of {count} games, which is kept. "
            "See: ohhell history --deleted",
            count=outcome.replaced,
        )
        out.print(str(replaced))
    if outcome.different:
        kept = Counted(
            "other_version_kept",
            "The history has another version of {count} game, and keeps it. "
            "To have this one instead, import it again with --replace.",
            "The history has another version of {count} games, and keeps it. "
            "To have this one instead, import it again with --replace.",
            count=outcome.different,
        )
        out.print(str(kept), style="yellow")
