import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ohhell.cli.data import has_database, open_services
from ohhell.cli.options import JsonOption, old_and_new
from ohhell.cli.output import console, print_json
from ohhell.cli.terminal.asking import agrees
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.refusals import NotFound
from ohhell.core.rules import Rules
from ohhell.formats.files import read_bytes
from ohhell.formats.records import LARGEST_FILE
from ohhell.text.message import Counted, Message

if TYPE_CHECKING:
    from ohhell.formats.import_choices import ImportChoices

STANDARD_INPUT = Path("-")


def run(
    files: Annotated[
        list[Path] | None,
        Argument(
            metavar="[FILE]...",
            help="CSV, TSV, XLSX, XLS, ODS or JSON, or - for cells that are pasted or piped.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what is understood, and save nothing.")
    ] = False,
    rules: Annotated[
        str, Option(metavar="NAME|FILE", help="The rules to assume, where the sheet does not say.")
    ] = "family",
    scoring: Annotated[str | None, Option(metavar="NAME", help="Correct the scoring.")] = None,
    rename: Annotated[list[str] | None, Option(metavar="OLD=NEW", help="Correct a name.")] = None,
    column: Annotated[
        list[str] | None,
        Option(
            metavar="HEADING=ROLE",
            help="Say what a column holds: player, round, cards, bid, tricks, points, total, "
            "dealer, trump, date, game, penalty or ignore. Its letter will do for its heading.",
        ),
    ] = None,
    dates: Annotated[str | None, Option(metavar="ORDER", help="day-first or month-first.")] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="Of a text file, such as windows-1250.")
    ] = None,
    hidden_tabs: Annotated[bool, Option("--hidden-tabs", help="Read hidden tabs too.")] = False,
    as_written: Annotated[
        bool, Option("--as-written", help="Keep scores that do not follow from bids and tricks.")
    ] = False,
    replacing: Annotated[
        bool, Option("--replace", help="Delete the history's other versions of these games.")
    ] = False,
    undo: Annotated[bool, Option("--undo", help="Take back the latest import.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Save without asking.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Read score sheets and records into the history."""
    from ohhell.cli.terminal import importing as terminal
    from ohhell.services.history.importing import GamesRead, remember

    if bool(files) == undo:
        raise OhHellError(Message("files_or_undo", "Name a file to import, or give --undo alone."))
    if undo:
        _undo(dry_run=dry_run, as_json=as_json)
        return
    told = replace(_choices(column or [], dates), encoding=encoding, hidden_tabs=hidden_tabs)
    names = dict(old_and_new(pair, "--rename") for pair in rename or ())
    corrections = replace(told, scoring=scoring or None, names=names, as_written=as_written)
    out, asking = console(stderr=as_json), not (yes or as_json) and sys.stdin.isatty()
    memory, house = {}, Rules.load(rules)
    if has_database():
        with closing(open_services()) as services:
            memory = services.history.import_choices()
    each_file = [
        terminal.read_file(str(path), _content(path), corrections, memory, house, ask=asking)
        for path in files or ()
    ]
    read = GamesRead.of([game for each in each_file for game in each.games], corrections)
    records, standings = [game.record for game in read.games], ["new"] * len(read.games)
    warnings = terminal.warnings_about(read, each_file)
    terminal.print_games(out, read, warnings, with_sheets=not as_json)
    if has_database() and (dry_run or not as_json):
        with closing(open_services()) as services:
            terminal.print_look_alikes(out, read, services.history.latest_people())
            if dry_run or asking:
                standings = [*read.add_to(services.history, save=False).standings]
                terminal.print_standings(out, standings)
    if not dry_run and (not asking or _agrees_to_save(len(records))):
        name = ", ".join(path.name for path in files or ())
        with closing(open_services()) as services:
            outcome = read.add_to(services.history, name=name, replacing=replacing)
            for each in (each for each in each_file if each.is_news):
                remember(services.history, each.file, each.choices)
        records, standings = outcome.records, [*outcome.standings]
        terminal.print_outcome(out, outcome)
    else:
        terminal.print_unsaved(out, len(records))
    if as_json:
        games = [record.to_dict() for record in records]
        print_json({"games": games, "standings": standings, "warnings": warnings})


def _content(path: Path) -> bytes:
    if path != STANDARD_INPUT:
        return read_bytes(path, LARGEST_FILE)
    if sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        how = Message(
            "paste_cells_here", "Paste the cells. On a new line, press {keys}.", keys=keys
        )
        print(how, file=sys.stderr)
    return sys.stdin.buffer.read(LARGEST_FILE + 1)


def _choices(columns: list[str], dates: str | None) -> "ImportChoices":
    from ohhell.formats.import_choices import ROLES, read_choices

    if not all(pair.rpartition("=")[0].strip() for pair in columns):
        raise OhHellError(
            Message(
                "column_needs_pair", "Write --column as HEADING=ROLE, such as --column Guess=bid."
            )
        )
    a_role = Message("a_columns_role", "A column's role")
    pairs = (pair.rpartition("=") for pair in columns)
    headings = {heading: fields.one_of(role, a_role, ROLES) for heading, _, role in pairs}
    order = dates and fields.one_of(dates, "--dates", ("day-first", "month-first"))
    return read_choices({"headings": headings, "dates": order or None})


def _agrees_to_save(games: int) -> bool:
    question = Counted("save_games", "Save {count} game?", "Save {count} games?", count=games)
    try:
        return agrees(question, default=True)
    except EOFError:
        return False


def _undo(*, dry_run: bool, as_json: bool) -> None:
    from ohhell.cli.terminal.importing import print_undone

    with closing(open_services()) as services:
        if not (latest := services.history.latest_import()):
            raise NotFound(Message("no_import_to_undo", "There is no import to undo."))
        if not dry_run:
            services.history.undo_import(latest.id)
    print_undone(console(stderr=as_json), latest, done=not dry_run)
    if as_json:
        print_json({"undone": None if dry_run else latest})
