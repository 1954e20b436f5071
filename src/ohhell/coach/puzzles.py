"""Puzzles: positions from real play in which one move is clearly the best."""

from random import Random

from ohhell.bots import bot
from ohhell.coach.appraisal import appraise, scale
from ohhell.core.errors import OhHellError
from ohhell.core.play.deal import shuffle_and_deal
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.text.message import Message

LEAST_LEAD = 1.5
"""Of the best move over the next, in points under `basic` scoring."""
FIRST_PASS, STUDY = 4_000, 20_000
MOST_ROUNDS = 40
MOST_CARDS = 7


def find_puzzle(rules: Rules, phase: str, seed: int) -> Round:
    """A round among `expert` bots, stopped where its player to move has a puzzle."""
    rng, expert = Random(seed), bot("expert", seed)
    players = max(rules.min_players, min(4, rules.most_players()))
    rules.check_players(players)
    most = min(MOST_CARDS, rules.most_cards(players))
    for _ in range(MOST_ROUNDS):
        cards, dealer = rng.randint(min(3, most), most), rng.randrange(players)
        choice = rules.trump_choice([], cards, rules.top_cards(players))
        deal = shuffle_and_deal(rules, players, cards, dealer, choice, rng)
        round_ = Round.from_deal(rules, deal, dealer)
        while round_.phase != "over":
            round_ = round_.move(expert(round_.position()))
        steps = [before for before, _ in round_.steps() if before.phase == phase]
        for before in rng.sample(steps, min(5, len(steps))):
            if all(_is_puzzle(before.position(), budget, rng) for budget in (FIRST_PASS, STUDY)):
                return before
    raise OhHellError(
        Message("no_puzzle_in_rules", "These rules leave too few choices to make a puzzle of.")
    )


def _is_puzzle(position: Position, budget: int, rng: Random) -> bool:
    if len(position.equal_moves) < 2 or position.busted(position.seat):
        return False
    best, *others = appraise(position, budget, rng)
    equals = next(group for group in position.equal_moves if best.move in group)
    rivals = [each for each in others if each.move not in equals]
    least = LEAST_LEAD * scale(position)
    return all(
        best.lead_over(each, "points") >= least and not each.lead_over(best, "margin")
        for each in rivals
    )
