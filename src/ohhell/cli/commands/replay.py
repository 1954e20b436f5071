from pathlib import Path
from typing import Annotated

from typer import Argument

from ohhell.cli.options import JsonOption
from ohhell.cli.output import console, print_json
from ohhell.formats.records import record_json
from ohhell.formats.replay import load_record


def run(
    file: Annotated[Path, Argument(metavar="FILE", help="A record, as JSON.")],
    as_json: JsonOption = False,
) -> None:
    """Check every move of a record, and print its score sheet."""
    record = load_record(file)
    if as_json:
        print_json(record_json(record))
    else:
        from ohhell.cli.terminal.drawing import print_sheet

        print_sheet(console(), record.sheet)
