import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ohhell.cli.options import JsonOption, PaperOption, paper_size
from ohhell.cli.output import console, print_json, say_written
from ohhell.core.errors import OhHellError
from ohhell.core.rules.explain import explain
from ohhell.core.rules.options import SCORING
from ohhell.formats import files
from ohhell.formats.presets import all_presets
from ohhell.formats.rules import load_rules, rules_json
from ohhell.formats.rules_toml import rules_toml
from ohhell.text.message import Counted, Message


def run(
    name: Annotated[
        str | None, Argument(metavar="[NAME|FILE]", help="A preset's name, or a TOML file.")
    ] = None,
    players: Annotated[int | None, Option(metavar="N", help="How many play.  [default: 4]")] = None,
    toml: Annotated[bool, Option("--toml", help="Print every key, ready to edit.")] = False,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE.pdf", help="Write them on one page.")
    ] = None,
    paper: PaperOption = "a4",
    as_json: JsonOption = False,
    named: Annotated[str | None, Option("--rules", hidden=True)] = None,
) -> None:
    """List the presets, or explain one set of rules in plain words."""
    if toml and as_json:
        raise OhHellError(Message("toml_or_json", "Choose one of --toml and --json."))
    name = name or named
    if name is None and not toml and not output:
        _list_presets(as_json)
        return
    rules = load_rules(name or "family")
    if players is None:
        players = max(rules.min_players, min(4, rules.max_players))
    schedule = rules.hand_sizes(players)
    if output:
        if output.suffix.lower() != ".pdf" or toml or as_json:
            raise OhHellError(
                Message(
                    "rules_page_is_pdf",
                    "-o writes a page to print, so give it FILE.pdf, and no other format.",
                )
            )
        from ohhell.reports.prints.rules_sheet import rules_sheet_pdf

        files.write_bytes(output, rules_sheet_pdf(rules, players, paper_size(paper)))
        say_written(output)
    elif toml:
        # TOML is UTF-8 whatever the console is.
        sys.stdout.buffer.write(rules_toml(rules).encode())
    elif as_json:
        about = {"name": rules.preset_name, "players": players, "schedule": schedule}
        words = {str(heading): each for heading, each in explain(rules, players).items()}
        print_json({**about, "rules": rules_json(rules), "words": words})
    else:
        out = console()
        title = Counted(
            "game_for_players",
            "{game} for {count} player",
            "{game} for {count} players",
            count=players,
            game=rules.game_name,
        )
        out.print(str(title), style="bold")
        for heading, paragraph in explain(rules, players).items():
            out.print(f"\n{heading}", style="bold")
            out.print(str(paragraph))


def _list_presets(as_json: bool) -> None:
    if as_json:
        print_json([{"name": each.name, "also_called": each.also_called} for each in all_presets()])
        return
    from ohhell.cli.terminal.plain_table import plain_table

    headings = (
        Message("preset_column", "Preset"),
        Message("also_called_column", "Also called"),
        Message("rounds_for_four_column", "Rounds for four"),
        SCORING,
    )
    its_own = Message("preset_own_scoring", "its own")
    rows = (
        (name, ", ".join(also_called), len(rules.hand_sizes(4)), rules.scoring.name or its_own)
        for name, _, also_called, rules in all_presets()
    )
    how = Message("how_to_read_a_preset", "To read one: ohhell rules NAME")
    console().print(plain_table(headings, rows, words=(0, 1, 3)), f"\n{how}")
