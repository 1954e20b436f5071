"""Puzzles: positions from real play in which one move is clearly the best."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from ohhell.bots import BOT_NAMES, bot
from ohhell.coach.appraisal import appraise, scale
from ohhell.coach.practice.difficulty import difficulty_of, finders, usual_moves
from ohhell.coach.practice.order import Order
from ohhell.coach.practice.saved_puzzle import Problem
from ohhell.coach.practice.themes import Theme, theme_of
from ohhell.core.errors import OhHellError
from ohhell.core.play.deal import shuffle_and_deal
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.rules import Rules
from ohhell.text.message import Message

LEAST_LEAD = 1.5
"""Of the best move over the next, in points under `basic` scoring."""
FIRST_PASS, STUDY = 4_000, 20_000
MOST_ROUNDS, MOST_SEARCHED = 1000, 800
MOST_FROM_A_ROUND = 5
MOST_CARDS = 7


def find_puzzle(rules: Rules, order: Order, seed: int) -> Problem:
    """From a round among `expert` bots."""
    rng = Random(seed)
    for round_ in islice(_candidates(rules, order, seed, rng), MOST_SEARCHED):
        if theme := _searched(round_.position(), order, rng):
            return Problem(round_, BOT_NAMES[: round_.players], theme)
    if order.theme or order.difficulty:
        raise OhHellError(
            Message(
                "no_such_puzzle_found",
                "The coach found no puzzle of that kind under these rules. Try another kind.",
            )
        )
    raise OhHellError(
        Message("no_puzzle_in_rules", "These rules leave too few choices to make a puzzle of.")
    )


def _candidates(rules: Rules, order: Order, seed: int, rng: Random) -> Iterator[Round]:
    expert = bot("expert", seed)
    players = max(rules.min_players, min(4, rules.most_players()))
    rules.check_players(players)
    most = min(MOST_CARDS, rules.most_cards(players))
    for _ in range(MOST_ROUNDS):
        cards, dealer = rng.randint(min(3, most), most), rng.randrange(players)
        choice = rules.trump_choice([], cards, rules.top_cards(players))
        choice = "named" if order.phase == "naming" else choice
        deal = shuffle_and_deal(rules, players, cards, dealer, choice, rng)
        round_, steps = Round.from_deal(rules, deal, dealer), list[tuple[Round, Move]]()
        while round_.phase != "over" and (not steps or order.phase in (None, round_.phase)):
            move = expert(round_.position())
            if order.phase in (None, round_.phase):
                steps.append((round_, move))
            round_ = round_.move(move)
        rng.shuffle(steps)
        likely = (before for before, move in steps if _is_likely(before.position(), move, order))
        yield from islice(likely, MOST_FROM_A_ROUND)


def _is_likely(position: Position, experts_move: Move, order: Order) -> bool:
    """A search costs far more than this, which takes `expert`'s move for the answer."""
    groups = position.equal_moves
    if len(groups) < 2 or position.busted(position.seat):
        return False
    usual = usual_moves(position)
    rankings = ([experts_move, group[0]] for group in groups if experts_move not in group)
    return any(_theme_if_wanted(position, each, usual, order) for each in rankings)


def _searched(position: Position, order: Order, rng: Random) -> Theme | None:
    """Its theme, if two separate searches both find it to be such a puzzle as is wanted."""
    usual, theme = usual_moves(position), None
    for budget in (FIRST_PASS, STUDY):
        ranked = _with_one_answer(position, budget, rng)
        if not ranked or not (theme := _theme_if_wanted(position, ranked, usual, order)):
            return None
    return theme


def _theme_if_wanted(
    position: Position, ranked: Sequence[Move], usual: Mapping[str, Move], order: Order
) -> Theme | None:
    """It is that of the weakest bot's error or, if none errs, of the next best move."""
    answers = _equal_to(ranked[0], position)
    tempting = next(move for move in (*usual.values(), *ranked) if move not in answers)
    theme = theme_of(position, tempting, ranked[0])
    difficulty = difficulty_of(finders(usual, answers))
    is_wanted = order.theme in (None, theme) and order.difficulty in (None, difficulty)
    return theme if is_wanted else None


def _with_one_answer(position: Position, budget: int, rng: Random) -> list[Move]:
    """The moves, best first, or none unless the best is clear of the rest."""
    best, *others = estimates = appraise(position, budget, rng)
    rivals = [each for each in others if each.move not in _equal_to(best.move, position)]
    least = LEAST_LEAD * scale(position)
    is_clear = all(
        best.lead_over(each, "points") >= least and not each.lead_over(best, "margin")
        for each in rivals
    )
    return [each.move for each in estimates] if is_clear else []


def _equal_to(move: Move, position: Position) -> list[Move]:
    return next(group for group in position.equal_moves if move in group)
