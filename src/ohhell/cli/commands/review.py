import os
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ohhell.cli.common import JsonOption, console, open_services, print_json, progress_bar
from ohhell.coach.findings import Decision, Mark, Review
from ohhell.coach.review import check_reviewable
from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.core.refusals import NotFound
from ohhell.services.coach.review_views import BiddingReview, bidding_review
from ohhell.text.message import Counted, Message

if TYPE_CHECKING:
    from ohhell.services.container import Services

MARKS: dict[Mark | None, Message] = {
    "inaccuracy": Message("mark_inaccuracy", "inaccuracy"),
    "mistake": Message("mark_mistake", "mistake"),
    "blunder": Message("mark_blunder", "blunder"),
}
HEADINGS = (
    Message("review_score", "Score"),
    Message("review_luck", "Luck"),
    Message("review_lost", "Lost"),
    Message("review_inaccuracies", "Inaccuracies"),
    Message("review_mistakes", "Mistakes"),
    Message("review_blunders", "Blunders"),
)


def run(
    game: Annotated[
        str, Argument(metavar="FILE|ID", help="A record, or a game's id from ohhell history.")
    ],
    seed: Annotated[int, Option(help="The same seed gives the same review.")] = 0,
    everything: Annotated[bool, Option("--all", help="List the inaccuracies too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Mistakes and luck in a finished game."""
    if Path(game).exists() or Path(game).suffix:
        review = _work_out(Record.load(game), seed)
    else:
        with closing(open_services()) as services:
            review = _from_history(services, game, seed)
    if as_json:
        print_json(review)
    elif isinstance(review, BiddingReview):
        _print_bidding(review)
    else:
        _print_errors(review, everything)
        _print_players(review)


def _from_history(services: "Services", game: str, seed: int) -> Review | BiddingReview:
    from ohhell.services.coach.jobs import record_to_review

    try:
        record = record_to_review(services, game)
    except NotFound:
        raise OhHellError(
            Message(
                "no_file_or_game", "{game} is no file, nor a game in: ohhell history", game=game
            )
        ) from None
    if seed:  # Only the usual review is kept, so that a seed still repeats.
        return _work_out(record, seed)
    if kept := services.reviews.kept(game):
        return kept
    review = _work_out(record, seed)
    if not isinstance(review, BiddingReview):  # A pad's sheet can still be corrected.
        services.reviews.keep(game, review)
    return review


def _work_out(record: Record, seed: int) -> Review | BiddingReview:
    from ohhell.services.coach.reviews import work_out
    from ohhell.services.runtime.workers import Workers

    check_reviewable(record)
    if not record.rounds:
        return bidding_review(record)
    title, remark = Message("reviewing", "Reviewing"), Message("round_by_round", "round by round")
    workers = Workers(os.cpu_count() or 1)
    with closing(workers), progress_bar(str(title), len(record.rounds)) as advance:
        return work_out(record, workers, seed, lambda: advance(str(remark)))


def _print_bidding(review: BiddingReview) -> None:
    out = console()
    only_bids = Message(
        "only_bids_judged", "This game was played with real cards, so only the bids can be judged."
    )
    out.print(f"{only_bids}\n")
    for each in review.players:
        out.print(f"{each.name}: {each.words}")


def _print_errors(review: Review, everything: bool) -> None:
    out, marks = console(), ("blunder", "mistake", *["inaccuracy"] * everything)
    for each in review["decisions"]:
        if each.mark in marks:
            out.print(str(_error(each, review["players"][each.player]["name"])), style="bold")
            out.print(f"  {each.reason}")


def _error(decision: Decision, name: str) -> Message:
    when = {
        "bidding": Message("review_in_bidding", "bidding"),
        "naming": Message("review_in_naming", "naming"),
        "playing": Message("review_in_trick", "trick {number}", number=decision.trick + 1),
    }[decision.phase]
    return Message(
        "review_error",
        "Round {round}, {when}: {name}'s {mark}, {move} instead of {better}, cost {cost:.1f}.",
        round=decision.round,
        when=when,
        name=name,
        mark=MARKS[decision.mark],
        move=decision.move,
        better=decision.better,
        cost=decision.cost,
    )


def _print_players(review: Review) -> None:
    from rich.table import Table

    out, table = console(), Table(str(Message("review_player", "Player")), box=None, pad_edge=False)
    for heading in HEADINGS:
        table.add_column(str(heading), justify="right")
    for each in review["players"]:
        counts = map(str, (each["inaccuracies"], each["mistakes"], each["blunders"]))
        figures = str(each["score"]), f"{each['luck']:+z.1f}", f"{each['lost']:.1f}"
        table.add_row(each["name"], *figures, *counts)
    out.print("", table, sep="\n")
    for each in review["players"]:
        if moves := each.get("stand_in_moves"):
            not_judged = Counted(
                "stand_in_not_judged",
                "Not judged: {count} move by {name}'s stand-in.",
                "Not judged: {count} moves by {name}'s stand-in.",
                count=moves,
                name=each["name"],
            )
            out.print(str(not_judged))
    key = Message(
        "review_key", "Luck is what no decision explains. Lost is what clear errors cost."
    )
    out.print(str(key), style="dim")
