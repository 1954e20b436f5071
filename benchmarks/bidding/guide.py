"""What it costs to bid by the guide alone, while playing the cards as `expert` does.

python -m benchmarks.bidding.guide [SETS [PLAYERS [RULES]]]

The game is the rules' own, less its rounds of one card and two, for which there are charts.
"""

import sys
from contextlib import nullcontext
from functools import partial

from ohhell import Rules, bot
from ohhell.arena.match import Entrant, Match, level_bot
from ohhell.arena.verdict import summary
from ohhell.bidding.guide_fitting import fit_guide
from ohhell.bidding.guide_question import HAND_SIZES, GuideQuestion
from tests.bidding.guided import guided_bid

SEED = 9002
"""The guide is fitted on the engine's own deals, and a match shuffles through `core`."""


def bidding_by(guide, seed):
    expert = bot("expert", seed)
    return nullcontext(lambda at: guided_bid(guide, at) if at.phase == "bidding" else expert(at))


def main(sets: str = "150", players: str = "4", rules: str = "family") -> None:
    whole, seats = Rules.load(rules), int(players)
    guide = fit_guide(GuideQuestion.of(whole, [seats]))
    sizes = [size for size in whole.hand_sizes(seats) if size in HAND_SIZES]
    entrants = (
        Entrant("guide", partial(bidding_by, guide)),
        Entrant("expert", partial(level_bot, "expert")),
    )
    match = Match(*entrants, whole.replace(schedule=sizes), seats, SEED)
    found = summary(results := list(match.results(int(sets), None)))
    usual = sum(each.b.points for each in results) / sum(each.b.seats for each in results)
    print(
        f"{found['margin']:+.1f} ± {found['error']:.1f} points in {len(sizes)} rounds, "
        f"where expert scores {usual:.0f}. "
        f"Bids made: {found['made']:.1%} against {found['opponent']['made']:.1%}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
