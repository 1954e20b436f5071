import secrets
from contextlib import closing
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import Annotated

from typer import Exit, Option

from ohhell.bots import BOT_NAMES, DEFAULT_LEVEL, LEVELS, bot, check_level, play_out
from ohhell.bots.own import is_own, own_bot, short_name
from ohhell.cli.common import (
    JsonOption,
    PlayersOption,
    RulesOption,
    SeedOption,
    console,
    open_services,
    print_json,
)
from ohhell.core.errors import OhHellError
from ohhell.core.play.game import Game
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.text.message import Message

INTERRUPTED = 130


def run(
    players: PlayersOption = 4,
    bots: Annotated[
        str, Option(metavar="LEVEL", help=f"{', '.join(LEVELS)}, or FILE.py")
    ] = DEFAULT_LEVEL,
    rules: RulesOption = "family",
    name: Annotated[str, Option(help="Your name on the score sheet.")] = "Player",
    seed: SeedOption = None,
    auto: Annotated[bool, Option("--auto", help="Seat only bots.")] = False,
    resume: Annotated[bool, Option("--resume", help="Carry on with the game you left.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play a game in the terminal."""
    from ohhell.cli.terminal.drawing import print_sheet

    house_rules, level = Rules.load(rules), bots if is_own(bots) else check_level(bots)
    house_rules.check_players(players)
    if auto and resume:
        raise OhHellError(
            Message(
                "auto_cannot_resume", "A game among bots is not saved, so --auto cannot --resume."
            )
        )
    if auto:
        record = _among_bots(house_rules, players, level, seed)
    else:
        record = _with_a_person(house_rules, [level] * (players - 1), name, seed, resume, as_json)
    if seed is not None:
        record = record.named_by_seed(seed)
    if as_json:
        print_json(record.to_dict())
    else:
        print_sheet(console(), record.sheet)


def _among_bots(rules: Rules, players: int, level: str, seed: int | None) -> Record:
    rng = SystemRandom() if seed is None else Random(str(seed))
    choose = own_bot(level) if is_own(level) else bot(level, seed)
    game = play_out(Game.start(rules, BOT_NAMES[:players], rng), [choose] * players, rng)
    date = datetime.now(UTC).isoformat(timespec="seconds")
    return Record.of(game, id=secrets.token_hex(8), date=date, bots=(short_name(level),) * players)


def _with_a_person(
    rules: Rules, bots: list[str], name: str, seed: int | None, resume: bool, as_json: bool
) -> Record:
    from ohhell.cli.terminal.table import Quit, TerminalTable

    out = console(stderr=as_json)
    with closing(open_services()) as services:
        terminal = services.access.derived_token("terminal")
        if not resume:
            levels, own = ([], bots) if is_own(bots[0]) else (bots, [])
            table, _ = services.tables.create(
                name, rules, levels, own_bots=own, start=True, seed=seed, device=terminal
            )
        elif left := services.tables.unfinished(terminal):
            table = left[0]
        else:
            raise OhHellError(
                Message(
                    "nothing_to_resume", "There is no game to resume. Start one with: ohhell play"
                )
            )
        try:
            return TerminalTable(services.tables, table, terminal, out).play().record()
        except (KeyboardInterrupt, EOFError, Quit) as how:
            saved = Message("game_saved", "The game is saved. Carry on with: ohhell play --resume")
            out.print(f"\n{saved}")
            raise Exit(0 if isinstance(how, Quit) else INTERRUPTED) from None
