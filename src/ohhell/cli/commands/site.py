import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.cli.extras import needs_extra
from ohhell.text.message import Message


def run(
    output: Annotated[
        Path, Option("-o", "--output", metavar="DIR", help="An earlier build there is replaced.")
    ] = Path("pocket"),
) -> None:
    """Write the pocket app, which runs on a phone with no server."""
    with needs_extra("site", "deno"):
        from ohhell.site.writing import write_site

    print(
        Message("building_site", "Building. The first time takes a few minutes."), file=sys.stderr
    )
    size = write_site(output)
    print(
        Message(
            "site_written",
            "Wrote {megabytes:.0f} MB to {folder}. Put it on any https host.",
            megabytes=size / 1e6,
            folder=output,
        )
    )
