from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ohhell.cli.data import open_services
from ohhell.cli.options import DatabaseOption
from ohhell.core.errors import OhHellError
from ohhell.text.message import Counted, Message


def run(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="The backup to write.")] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="The same as FILE.")
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Copy every game and setting to one file. The server can keep running."""
    from ohhell.storage.backup import back_up

    if not (path := file or output):
        raise OhHellError(
            Message(
                "backup_needs_file", "Name the file to write, as in: ohhell backup games.backup"
            )
        )
    with closing(open_services(database)) as services:
        games = back_up(services.database, path)
    print(
        Counted(
            "backed_up",
            "Backed up {count} game to {path}.",
            "Backed up {count} games to {path}.",
            count=games,
            path=path,
        )
    )
