import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ohhell.bots import LEVELS, NEED_THE_ENGINE
from ohhell.bots.own import is_own, own_bot
from ohhell.cli.extras import needs_extra
from ohhell.cli.options import FixedSeedOption, JsonOption, PlayersOption, RulesOption
from ohhell.cli.output import print_json, progress_bar
from ohhell.cli.pools import SchedulerOption, pool
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.text.message import Counted, Message, figure

if TYPE_CHECKING:
    from ohhell.arena.match import Entrant
    from ohhell.arena.verdict import MatchReport

_VERDICTS = {
    "better": Message("verdict_better", "The sequential test says: better."),
    "no better": Message("verdict_no_better", "The sequential test says: no better."),
    "undecided": Message("verdict_undecided", "The sequential test says: undecided."),
}
_BOT = "A level, expert:FILE.npz, master:FILE.npz, FILE.py, ismcts or exec:COMMAND."


def run(
    a: Annotated[str, Argument(metavar="A", help=f"The challenger. {_BOT}")],
    b: Annotated[str, Argument(metavar="B", help=f"In every other seat. {_BOT}")],
    players: PlayersOption = 4,
    games: Annotated[
        int,
        Option(metavar="N", min=1, max=100_000, help="Sets of deals, each played once per seat."),
    ] = 20,
    rules: RulesOption = "family",
    seed: FixedSeedOption = 0,
    to_win: Annotated[bool, Option("--to-win", help="Tell the bots the scores.")] = False,
    sequential: Annotated[
        float | None,
        Option(
            metavar="GAIN",
            min=0.01,
            help="Stop once A is shown better by GAIN points a game, or no better.",
        ),
    ] = None,
    workers: Annotated[int, Option(metavar="N", min=1, max=256, help="Processes.")] = os.cpu_count()
    or 1,
    scheduler: SchedulerOption = None,
    simulations: Annotated[int, Option(metavar="N", min=10, help="For each move of ismcts.")] = 300,
    timeout: Annotated[
        float, Option(metavar="SECONDS", min=0.1, max=86_400, help="For an outside bot's move.")
    ] = 30,
    as_json: JsonOption = False,
) -> None:
    """Play a duplicate match between two bots."""
    from ohhell.arena.match import Match
    from ohhell.arena.verdict import sequential_verdict, summary
    from ohhell.bots.warm_up import compile_engine

    house_rules = Rules.load(rules)
    house_rules.check_players(players)
    entrants = [_entrant(name, simulations, timeout) for name in (a, b)]
    match = Match(entrants[0], entrants[1], house_rules, players, seed, to_win)
    results, margins, verdict = [], [], None
    with progress_bar(Message("playing_a_match", "Playing"), games) as advance:
        if not scheduler and any(
            each.name.partition(":")[0] in NEED_THE_ENGINE for each in entrants
        ):
            compile_engine()  # Once here, rather than in every worker.
        with pool(min(workers, games), scheduler) as executor:
            for result in match.results(games, executor):
                results.append(result)
                margins.append(result.margin)
                margin = sum(margins) / len(margins)
                advance(Message("margin_so_far", "{margin:+.1f} a game", margin=margin))
                if sequential and (verdict := sequential_verdict(margins, sequential)):
                    break
    report, verdict = summary(results), verdict or "undecided"
    if as_json:
        print_json({**report, "verdict": verdict} if sequential else report)
    else:
        _print_report(a, b, report)
        if sequential:
            print(_VERDICTS[verdict])


def _entrant(name: str, simulations: int, timeout: float) -> "Entrant":
    from ohhell.arena.match import Entrant, level_bot, reweighted_bot
    from ohhell.arena.outside import outside_bot

    if name.startswith("exec:"):
        if not name.removeprefix("exec:").strip():
            raise OhHellError(
                Message(
                    "exec_needs_a_command", 'exec: needs a command, as in "exec:python my_bot.py".'
                )
            )
        return Entrant(name, partial(outside_bot, name.removeprefix("exec:"), timeout))
    if is_own(name):
        own_bot(name)
        return Entrant(name, partial(level_bot, name))
    level, _, file = name.partition(":")
    if file and (level := level.lower()) in NEED_THE_ENGINE:
        from ohhell.bots.expert import network

        network(weights := Path(file).expanduser().absolute())
        return Entrant(f"{level}:{file}", partial(reweighted_bot, level, weights))
    choices = [*LEVELS, "expert:FILE.npz", "master:FILE.npz", "ismcts", "FILE.py", "exec:COMMAND"]
    name = fields.one_of(name, Message("a_bot", "A bot"), choices)
    if name != "ismcts":
        return Entrant(name, partial(level_bot, name))
    with needs_extra("openspiel", "pyspiel"):
        from ohhell.adapters.ismcts import ismcts_bot
    return Entrant(name, partial(ismcts_bot, simulations))


def _print_report(a: str, b: str, report: "MatchReport") -> None:
    margin, error = f"{report['margin']:+.1f}", report["error"]
    headline = Counted(
        "match_result",
        "{a} against {b}: {margin} points a game, over {count} set of deals.",
        "{a} against {b}: {margin} points a game, over {count} sets of deals.",
        count=report["sets"],
        a=a,
        b=b,
        margin=figure(margin if error is None else f"{margin} ± {error:.1f} (95%)"),
    )
    print(headline)
    for name, side in ((a, report), (b, report["opponent"])):
        account = Message(
            "match_side",
            "{bot}: won {wins:.0%} of games and made {made:.1%} of bids; "
            "{median:.1f} ms a move, {slowest:.0f} ms at most.",
            bot=name,
            wins=side["wins"],
            made=side["made"],
            median=side["seconds_per_move"]["median"] * 1000,
            slowest=side["seconds_per_move"]["slowest"] * 1000,
        )
        print(f"  {account}")
