import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ohhell.cli.options import (
    BidsOption,
    FixedSeedOption,
    JsonOption,
    RulesOption,
    ScoresOption,
    SeatOption,
    TrumpOption,
    TurnedOption,
    numbers_in,
)
from ohhell.cli.output import console, print_json, thinking
from ohhell.coach.advice import advice_on
from ohhell.coach.question import position_from
from ohhell.core import fields
from ohhell.core.errors import InvalidPosition, OhHellError
from ohhell.core.play.position import Position
from ohhell.core.rules import Rules
from ohhell.formats import files
from ohhell.formats.parsing import parse_json
from ohhell.text.message import Message


def run(
    cards: Annotated[
        list[str],
        Argument(metavar="CARDS|FILE", help="Your hand, or a position as JSON (- for stdin)."),
    ],
    players: Annotated[int | None, Option(metavar="N", help="How many play.")] = None,
    turned: TurnedOption = None,
    trump: TrumpOption = None,
    bids: BidsOption = None,
    seat: SeatOption = None,
    played: Annotated[str, Option(metavar="5D,9D", help="This round's cards, in order.")] = "",
    scores: ScoresOption = None,
    to_come: Annotated[
        str | None, Option(metavar="2,1", help="With --scores, the hand sizes after this round.")
    ] = None,
    number: Annotated[
        int | None,
        Option(
            "--round",
            metavar="N",
            help='Its number, if some are multiplied or blind. A blind hand is "".',
        ),
    ] = None,
    runs: Annotated[
        str | None, Option(metavar="4,0,-2", help="For streaks: bids made in a row, or missed.")
    ] = None,
    rules: RulesOption = "family",
    seed: FixedSeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Every legal move, best first, with its worth and a reason."""
    is_file = len(cards) == 1 and (cards[0] == "-" or "." in cards[0] or Path(cards[0]).is_file())
    if is_file:
        facts = (players, turned, trump, bids, seat, scores, number, runs)
        if played or any(each is not None for each in facts):
            raise OhHellError(
                Message(
                    "options_with_position_file",
                    "A position file says it all, so leave the other options out.",
                )
            )
        position = _read(cards[0])
    elif players is None:
        raise OhHellError(
            Message(
                "advice_without_players",
                "Say how many play, as in: ohhell advise AS KH 2D --players 4 --turned 8S",
            )
        )
    else:
        position = position_from(
            " ".join(cards),
            rules=Rules.load(rules),
            players=players,
            trump=trump,
            turned=turned,
            bids=numbers_in(bids, "--bids") or (),
            seat=seat,
            played=played,
            scores=numbers_in(scores, "--scores"),
            to_come=numbers_in(to_come, "--to-come"),
            round=number,
            runs=numbers_in(runs, "--runs"),
        )
    with thinking():
        advice = advice_on(position, seed=seed)
    if is_file and (to_come or (rules != "family" and Rules.load(rules) != position.rules)):
        unused = Message(
            "options_not_used",
            "A position file says it all, so --rules and --to-come were not used.",
        )
        advice = replace(advice, notes=(*advice.notes, unused))
    if as_json:
        print_json(advice)
    else:
        from ohhell.cli.terminal.advice import print_advice

        print_advice(console(), position, advice)


def _read(name: str) -> Position:
    piped = name == "-"
    text = (
        files.decode(sys.stdin.buffer.read(files.MEGABYTE))
        if piped
        else files.read_text(Path(name))
    )
    with fields.reported_as(InvalidPosition, "" if piped else name):
        return Position.from_dict(parse_json(text))
