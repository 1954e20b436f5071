from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument

from ohhell.cli.common import DatabaseOption, open_services
from ohhell.text.words import count


def run(
    file: Annotated[Path, Argument(help="A backup, or the database of another folder.")],
    database: DatabaseOption = None,
) -> None:
    """Bring back whatever a backup has that is missing. The server can keep running."""
    from ohhell.storage.backup import restore

    with closing(open_services(database)) as services:
        done = restore(services.database, file)
    print(f"Restored {count(done['restored'], 'game')}; {done['kept']} needed nothing.")
