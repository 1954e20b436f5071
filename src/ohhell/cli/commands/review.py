import os
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ohhell.cli.data import open_services
from ohhell.cli.options import FixedSeedOption, JsonOption
from ohhell.cli.output import console, print_json, progress_bar
from ohhell.coach.findings import Review
from ohhell.coach.practice.errors import errors_in
from ohhell.coach.review import check_reviewable
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.core.refusals import NotFound
from ohhell.services.coach.review_views import bidding_review
from ohhell.text.message import Message, listed
from ohhell.text.words import quoted

if TYPE_CHECKING:
    from ohhell.services.coach.reviews import Reviews
    from ohhell.services.container import Services


def run(
    game: Annotated[
        str, Argument(metavar="FILE|ID", help="A record, or a game's id from ohhell history.")
    ],
    player: Annotated[
        str | None, Option(metavar="NAME", help="Whose errors and habits to show.")
    ] = None,
    hands: Annotated[bool, Option("--hands", help="Show every hand at each error.")] = False,
    seed: FixedSeedOption = 0,
    everything: Annotated[bool, Option("--all", help="List the inaccuracies too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Mistakes and luck in a finished game."""
    from ohhell.cli.terminal import review as drawn

    with ExitStack() as stack:
        is_a_file = Path(game).exists() or Path(game).suffix
        services = None if is_a_file else stack.enter_context(closing(open_services()))
        record = _from_history(services, game) if services else Record.load(game)
        check_reviewable(record)
        readers, out = _readers(record, player), console()
        if not record.rounds:
            bidding = bidding_review(record)
            return print_json(bidding) if as_json else drawn.print_bidding(out, bidding)
        # Only the usual review is kept, so that a seed still repeats.
        review = _review(record, seed, services.reviews if services and not seed else None)
        if as_json:
            return print_json(review)
        for reader in readers:
            errors = errors_in(record, (d for d in review["decisions"] if d.player == reader))
            name = record.sheet.players[reader]
            drawn.print_errors(out, name, list(errors), everything=everything, hands=hands)
        drawn.print_players(out, review)
        if services and len(readers) == 1 and not review["players"][readers[0]]["bot"]:
            from ohhell.services.coach.own_errors import Learner

            drawn.print_habits(out, name, services.own_errors.habits(Learner([name])))
    return None


def _readers(record: Record, name: str | None) -> list[int]:
    """The player of that name, or else the people, or in a game among bots, all."""
    players = record.sheet.players
    if name is None:
        everyone = list(range(len(players)))
        return [each for each in everyone if not (record.bots and record.bots[each])] or everyone
    if named := [at for at, each in enumerate(players) if name_key(each) == name_key(name)]:
        return named
    raise OhHellError(
        Message(
            "not_in_this_game",
            "Nobody called {name} played in that game. Choose {names}.",
            name=quoted(name),
            names=listed(players, "or"),
        )
    )


def _from_history(services: "Services", game: str) -> Record:
    from ohhell.services.coach.jobs import record_to_review

    try:
        return record_to_review(services, game)
    except NotFound:
        raise OhHellError(
            Message(
                "no_file_or_game", "{game} is no file, nor a game in: ohhell history", game=game
            )
        ) from None


def _review(record: Record, seed: int, kept_in: "Reviews | None") -> Review:
    from ohhell.services.coach.reviews import work_out
    from ohhell.services.runtime.workers import Workers

    if kept_in and (kept := kept_in.kept(record.id or "")):
        return kept
    title, remark = Message("reviewing", "Reviewing"), Message("round_by_round", "round by round")
    workers = Workers(os.cpu_count() or 1)
    with closing(workers), progress_bar(title, len(record.rounds)) as advance:
        return work_out(record, workers, seed, lambda: advance(remark), kept_in)
