from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.cli.data import open_services
from ohhell.cli.options import BotsOption, PaperOption, RulesOption, paper_size
from ohhell.cli.output import name_damaged, say_written
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.text.message import Message


def run(
    output: Annotated[
        Path, Option("-o", "--output", metavar="FILE", help="Ends in .csv, .xlsx, .json or .pdf.")
    ],
    game: Annotated[str | None, Option(metavar="ID", help="One game, rather than all.")] = None,
    bots: BotsOption = True,
    blank: Annotated[
        str | None,
        Option(metavar="NAMES|N", help="A blank sheet for these players: Ann,Ben,Cy or 4."),
    ] = None,
    rules: RulesOption = "family",
    decks: Annotated[int, Option(metavar="N", min=1, max=2, help="For a blank sheet.")] = 1,
    paper: PaperOption = "a4",
) -> None:
    """Write games to a file, or print a score sheet. The file's ending sets the format."""
    from ohhell.sheets import EXPORT_TYPES

    ending = Message("file_ending", "The file's ending")
    file_type = fields.one_of(output.suffix[1:], ending, (*EXPORT_TYPES, "pdf"))
    paper = paper_size(paper)
    if (file_type == "pdf" and not (game or blank)) or (blank and (game or file_type != "pdf")):
        raise OhHellError(
            Message(
                "pdf_of_game_or_blank",
                "A PDF is of one game (--game ID) or else of a blank sheet (--blank NAMES).",
            )
        )
    if blank:
        from ohhell.reports.prints.score_sheet import blank_sheet_pdf

        names = _names(blank)
        data = blank_sheet_pdf(Rules.load(rules), names, decks, paper)
    else:
        with closing(open_services()) as services:
            if game:
                data = services.history.export_game(game, file_type, paper=paper)
            else:
                data, damaged = services.history.export(file_type, bots=bots)
                name_damaged(damaged)
    files.write_bytes(output, data)
    say_written(output)


def _names(blank: str) -> list[str]:
    if isinstance(seats := fields.numeral(blank), int):
        return [""] * fields.whole(seats, "--blank", 2, 20)
    return [name.strip() for name in blank.split(",")]
