import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ohhell.cli.common import JsonOption, console, print_json
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.formats import files
from ohhell.formats.presets import all_presets
from ohhell.formats.rules_toml import rules_toml


def run(
    name: Annotated[str | None, Argument(help="A preset's name, or a TOML file.")] = None,
    players: Annotated[int | None, Option(help="How many play.  [default: 4]")] = None,
    toml: Annotated[bool, Option("--toml", help="Print every key, ready to edit.")] = False,
    output: Annotated[
        Path | None, Option("-o", "--output", help="Write them on one page, as a PDF.")
    ] = None,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
    as_json: JsonOption = False,
    named: Annotated[str | None, Option("--rules", hidden=True)] = None,
) -> None:
    """List the presets, or explain one set of rules in plain words."""
    if toml and as_json:
        raise OhHellError("Choose one of --toml and --json.")
    name = name or named
    if name is None and not toml and not output:
        _list_presets(as_json)
        return
    rules = Rules.load(name or "family")
    if players is None:
        players = max(rules.min_players, min(4, rules.max_players))
    schedule = rules.hand_sizes(players)
    if output:
        if output.suffix.lower() != ".pdf" or toml or as_json:
            raise OhHellError(
                "-o writes a page to print, so give it FILE.pdf, and no other format."
            )
        from ohhell.reports.prints.rules_sheet import rules_sheet_pdf

        files.write_bytes(output, rules_sheet_pdf(rules, players, paper))
        print(f"Wrote {output}.")
    elif toml:
        # TOML is UTF-8 whatever the console is.
        sys.stdout.buffer.write(rules_toml(rules).encode())
    elif as_json:
        about = {"name": rules.preset_name, "players": players, "schedule": schedule}
        print_json({**about, "rules": rules.to_dict(), "words": explain(rules, players)})
    else:
        out = console()
        out.print(f"{rules.game_name} for {players} players", style="bold")
        for heading, paragraph in explain(rules, players).items():
            out.print(f"\n{heading}", style="bold")
            out.print(paragraph)


def _list_presets(as_json: bool) -> None:
    if as_json:
        print_json([{"name": each.name, "also_called": each.also_called} for each in all_presets()])
        return
    from rich.table import Table

    table = Table("Preset", "Also called", "Rounds for four", "Scoring", box=None)
    for preset in all_presets():
        rules = Rules.preset(preset.name)
        rounds = str(len(rules.hand_sizes(4)))
        table.add_row(
            preset.name, ", ".join(preset.also_called), rounds, rules.scoring.name or "its own"
        )
    console().print(table, "\nTo read one: ohhell rules NAME")
