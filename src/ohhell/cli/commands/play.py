import secrets
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from ohhell.bots import BOT_NAMES, DEFAULT_LEVEL, LEVELS, bot, check_level, play_out
from ohhell.bots.own import is_own, own_bot, short_name
from ohhell.cli import INTERRUPTED
from ohhell.cli.data import open_services
from ohhell.cli.options import JsonOption, PlayersOption, RulesOption, SeedOption
from ohhell.cli.output import console, print_json, thinking
from ohhell.core.errors import OhHellError
from ohhell.core.play.game import Game
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.same_cards.daily import LEVEL, PLAYERS, daily_game, read_day
from ohhell.same_cards.set_game import set_bot
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.container import Services
    from ohhell.table.state import Table

_UNNAMED = Message("unnamed_player", "Player")


def run(
    context: Context,
    day: Annotated[
        str | None, Argument(metavar="[DATE]", help="With --daily, as YYYY-MM-DD.")
    ] = None,
    players: PlayersOption = 4,
    bots: Annotated[
        str, Option(metavar="LEVEL", help=f"{', '.join(LEVELS)}, or FILE.py. --daily has {LEVEL}.")
    ] = DEFAULT_LEVEL,
    rules: RulesOption = "family",
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="Yours, on the score sheet.  [default: Player]"),
    ] = None,
    seed: SeedOption = None,
    daily: Annotated[
        bool, Option("--daily", help="The same cards as everyone, today or on DATE.")
    ] = False,
    auto: Annotated[bool, Option("--auto", help="Seat only bots.")] = False,
    resume: Annotated[bool, Option("--resume", help="Carry on with the game you left.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play a game in the terminal."""
    from ohhell.cli.terminal.drawing import print_sheet

    if daily and (source := context.get_parameter_source("bots")) and source.name == "DEFAULT":
        bots = LEVEL
    house_rules, level = Rules.load(rules), bots if is_own(bots) else check_level(bots)
    house_rules.check_players(players)
    if auto and resume:
        raise OhHellError(
            Message(
                "auto_cannot_resume", "A game among bots is not saved, so --auto cannot --resume."
            )
        )
    when = _daily_day(daily, day, is_usual=(players, rules, seed) == (PLAYERS, "family", None))
    own_name = str(_UNNAMED) if name is None else name

    def open_table(services: "Services", device: str) -> "Table":
        if when:
            is_ahead = when > date.today()
            return services.daily.play(when, own_name, device, level=level, practice=is_ahead)
        if resume:
            return _left(services, device)
        levels, own = [level] * (players - 1), is_own(level)
        return services.tables.create(
            own_name,
            house_rules,
            [] if own else levels,
            own_bots=levels if own else [],
            start=True,
            seed=seed,
            device=device,
        ).table

    table = None if auto else _with_a_person(open_table, as_json)
    with thinking():
        record = table.record() if table else _among_bots(house_rules, players, level, seed, when)
    if seed is not None:
        record = record.named_by_seed(seed)
    if as_json:
        print_json(record.to_dict())
    else:
        print_sheet(console(), record.sheet)
    if table and table.occasion:
        from ohhell.cli.terminal.game.daily import print_daily_result
        from ohhell.services.daily import result_job

        with thinking():
            result = result_job(table)()
        print_daily_result(console(stderr=as_json), result)


def _daily_day(daily: bool, day: str | None, *, is_usual: bool) -> date | None:
    if not daily:
        if day is not None:
            raise OhHellError(Message("date_needs_daily", "A date goes after --daily."))
        return None
    if not is_usual:
        raise OhHellError(
            Message(
                "daily_is_fixed",
                "The daily deal is the same for everyone, so it takes no --players, --rules or "
                "--seed.",
            )
        )
    return date.today() if day is None else read_day(day)


def _among_bots(
    rules: Rules, players: int, level: str, seed: int | None, day: date | None
) -> Record:
    rng, names = SystemRandom() if seed is None else Random(str(seed)), BOT_NAMES[:players]
    bots = [
        own_bot(level) if is_own(level) else set_bot(level) if day else bot(level, seed)
    ] * players
    if day:
        game = daily_game(day).played_by(names, bots)
    else:
        game = play_out(Game.start(rules, names, rng), bots, rng)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Record.of(game, id=secrets.token_hex(8), date=now, bots=(short_name(level),) * players)


def _left(services: "Services", device: str) -> "Table":
    if left := services.tables.unfinished(device):
        return left[0]
    raise OhHellError(
        Message("nothing_to_resume", "There is no game to resume. Start one with: ohhell play")
    )


def _with_a_person(open_table: Callable[["Services", str], "Table"], as_json: bool) -> "Table":
    from ohhell.cli.terminal.game.table import Quit, TerminalTable

    out = console(stderr=as_json)
    with closing(open_services()) as services:
        terminal = services.access.derived_token("terminal")
        table = open_table(services, terminal)
        try:
            return TerminalTable(services.tables, table, terminal, out).play()
        except (KeyboardInterrupt, EOFError, Quit) as how:
            saved = Message("game_saved", "The game is saved. Carry on with: ohhell play --resume")
            out.print(f"\n{saved}")
            raise Exit(0 if isinstance(how, Quit) else INTERRUPTED) from None
