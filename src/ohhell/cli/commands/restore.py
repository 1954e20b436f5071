from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument

from ohhell.cli.data import open_services
from ohhell.cli.options import DatabaseOption
from ohhell.text.message import Counted


def run(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A backup, or the database of another folder.")
    ],
    database: DatabaseOption = None,
) -> None:
    """Bring back whatever a backup has that is missing. The server can keep running."""
    from ohhell.storage.restore import restore

    with closing(open_services(database)) as services:
        restored, kept = restore(services.database, file)
    print(
        Counted(
            "restored_games",
            "Restored {count} game; {kept} needed nothing.",
            "Restored {count} games; {kept} needed nothing.",
            count=restored,
            kept=kept,
        )
    )
