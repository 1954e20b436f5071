import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from ohhell.cli.common import JsonOption, RulesOption, console, open_services, print_json
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import Scoring
from ohhell.formats.files import read_bytes
from ohhell.text.words import count, quoted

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
    from ohhell.services.history.service import names_in, renamed
    from ohhell.sheets import LARGEST_FILE, read_games

    base, correction = Rules.load(rules), Scoring.read(scoring) if scoring else None
    if not all("=" in pair for pair in rename or ()):
        raise OhHellError("Write --rename as OLD=NEW, such as --rename Bjorn=Björn.")
    names = dict(pair.split("=", 1) for pair in rename or ())
    found = []
    for file in files:
        data = read_bytes(file, LARGEST_FILE)
        found += read_games(data, str(file), rules=base, scoring=correction)
    records = [renamed(each.record, names) for each in found]
    warnings = [str(warning) for each in found for warning in each.warnings]
    met = names_in(each.record for each in found)
    warnings += [
        f"Nobody in these games is called {quoted(old)}, so that name is not corrected."
        for old in names
        if name_key(old) not in met
    ]

    out = console(stderr=as_json)
    for understood in list(dict.fromkeys(str(each.understood) for each in found))[:MOST_DRAWN]:
        out.print(understood)
    if not as_json:
        for record in records[:MOST_DRAWN]:
            print_sheet(out, record.sheet)
        for warning in warnings:
            out.print(warning, style="yellow")
    games = count(len(records), "game")
    if dry_run or not (
        yes or as_json or not sys.stdin.isatty() or confirm(f"Save {games}?", default=True)
    ):
        out.print(f"Read {games}, and saved nothing.")
    else:
        with closing(open_services()) as services:
            imported = services.history.add(records, replacing=replace)
        records = [imported.as_stored(record) for record in records]
        out.print(f"Read {games}, and added {imported.added} to the history.")
        if imported.replaced:
            out.print(
                f"That replaced the earlier version of {count(imported.replaced, 'game')}, "
                "which is kept. See: ohhell history --deleted"
            )
        if imported.different:
            out.print(
                f"The history has another version of {count(imported.different, 'game')}, and "
                "keeps it. To have this one instead, import it again with --replace.",
                style="yellow",
            )
    if as_json:
        print_json({"games": [record.to_dict() for record in records], "warnings": warnings})
