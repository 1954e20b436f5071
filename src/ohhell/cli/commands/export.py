from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.cli.commands.history import name_damaged
from ohhell.cli.common import BotsOption, RulesOption, open_services
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files


def run(
    output: Annotated[Path, Option("-o", "--output", help="A .csv, .xlsx, .json or .pdf file.")],
    game: Annotated[str | None, Option(metavar="ID", help="One game, rather than all.")] = None,
    bots: BotsOption = True,
    blank: Annotated[
        str | None,
        Option(metavar="NAMES|N", help="A blank sheet for these players: Ann,Ben,Cy or 4."),
    ] = None,
    rules: RulesOption = "family",
    decks: Annotated[int, Option(min=1, max=2, help="For a blank sheet.")] = 1,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
) -> None:
    """Write games to a file, or print a score sheet. The file's ending sets the format."""
    from ohhell.sheets import EXPORT_TYPES, write_games

    file_type = fields.one_of(output.suffix[1:], "The file's ending", (*EXPORT_TYPES, "pdf"))
    paper = fields.one_of(paper, "--paper", ("a4", "letter"))
    if (file_type == "pdf" and not (game or blank)) or (blank and (game or file_type != "pdf")):
        raise OhHellError(
            "A PDF is of one game (--game ID) or else of a blank sheet (--blank NAMES)."
        )
    if blank:
        from ohhell.reports.prints.score_sheet import blank_sheet_pdf

        seats = fields.numeral(blank)
        names = (
            [""] * fields.whole(seats, "--blank", 2, 20)
            if isinstance(seats, int)
            else blank.split(",")
        )
        data = blank_sheet_pdf(Rules.load(rules), [name.strip() for name in names], decks, paper)
    else:
        with closing(open_services()) as services:
            if not game:
                data, damaged = services.history.export(file_type, bots=bots)
                name_damaged(damaged)
            elif file_type != "pdf":
                data = write_games([services.history.record(game)], file_type, single=True)
            else:
                from ohhell.reports.prints.score_sheet import finished_sheet_pdf

                data = finished_sheet_pdf(services.history.record(game), paper=paper)
    files.write_bytes(output, data)
    print(f"Wrote {output}.")
