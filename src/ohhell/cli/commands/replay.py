from pathlib import Path
from typing import Annotated

from typer import Argument

from ohhell.cli.common import JsonOption, console, print_json
from ohhell.core.record import Record


def run(
    file: Annotated[Path, Argument(help="A record, as JSON.")], as_json: JsonOption = False
) -> None:
    """Check every move of a record, and print its score sheet."""
    record = Record.load(file)
    if as_json:
        print_json(record.to_dict())
    else:
        from ohhell.cli.terminal.drawing import print_sheet

        print_sheet(console(), record.sheet)
