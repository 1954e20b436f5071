"""What the search gains over `expert` among three strangers, with far less noise than a match.

python -m benchmarks.strength.regret STRANGER.npz [WEIGHTS.npz [GAMES]]

`expert` plays the games, under `family`. Wherever `master` would move otherwise, both moves are
played out on deals in which the stranger would have made just the moves that it made.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from ohhell import Game, Rules
from ohhell.bots import BOT_NAMES, expert, master
from ohhell.core.copying import changed
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.bits import below
from ohhell.engine.kernels.compiled import Ints, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import BIDS, OVER, PHASE, TAKEN, TO_MOVE, copy
from ohhell.engine.kernels.translate import CODE, code_of
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace, favourite, forward_pass
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.unseen import Unseen, fill_hands

PLAYERS, DEALS = 4, 300


@kernel
def _top_move(network: Network, state: Ints, aims: Aims, workspace: Workspace) -> int:
    count, _ = forward_pass(network, state, aims, workspace)
    return workspace.moves[favourite(workspace.logits, count)]  # type: ignore[no-any-return]


@kernel
def _wander(
    stranger: Network, unseen: Unseen, states: Ints, aims: Aims, workspace: Workspace, state: Ints
) -> None:
    """Swap cards, unless that changes a stranger's move. From the true deal, this has no bias."""
    cards, owners = unseen.cards, unseen.owners
    for one in range(len(cards)):
        other = below(unseen.rng, len(cards))
        cards[one], cards[other] = cards[other], cards[one]
        for turn, move in enumerate(unseen.moves):
            if states[turn, TO_MOVE] in (owners[one], owners[other]):
                copy(states[turn], state)
                fill_hands(cards, owners, state)
                forced = legal_moves(state) == 1 << move
                if not forced and _top_move(stranger, state, aims, workspace) != move:
                    cards[one], cards[other] = cards[other], cards[one]
                    break


@kernel
def _finish(
    own: Network, stranger: Network, me: int, state: Ints, aims: Aims, workspace: Workspace
) -> None:
    while state[PHASE] != OVER:
        advance(state, _top_move(own if state[TO_MOVE] == me else stranger, state, aims, workspace))


def _gain(game: Game, move: Move, instead_of: Move, own: Network, stranger: Network) -> float:
    """In the mover's points less the others' average."""
    position, round_ = game.position(), game.in_hand()
    me, unseen = position.seat, Unseen.of(position, seed=1)
    held = [card for seat in range(PLAYERS) if seat != me for card in round_.hand(seat)]
    stock = [card for card in position.unseen if card not in held]
    unseen.cards[:] = [CODE[card] for card in held + stock]
    states, aims, workspace = unseen.states(), Aims.of(position.points), Workspace.blank()
    table, gains = np.array(position.points), np.zeros(PLAYERS)
    for _ in range(DEALS):
        _wander(stranger, unseen, states, aims, workspace, states[0].copy())
        for tried, sign in (move, 1), (instead_of, -1):
            fill_hands(unseen.cards, unseen.owners, state := states[-1].copy())
            advance(state, code_of(tried))
            _finish(own, stranger, me, state, aims, workspace)
            gains += sign * table[state[BIDS:][:PLAYERS], state[TAKEN:][:PLAYERS]] / DEALS
    return float(gains[me] - np.delete(gains, me).mean())


def _gains(number: int, weights: Path, stranger: Path) -> Iterator[list[float]]:
    """For each decision of one game: with the earlier rounds, and without."""
    rng, networks = Random(number), (expert.network(weights), expert.network(stranger))
    game = Game.start(Rules.load("family"), BOT_NAMES[:PLAYERS], rng)
    while not game.is_over:
        game = game if game.round else game.deal(rng)
        position = changed(game.position(), scores=None, to_come=None)
        usual = expert.choose(position, rng, stranger if position.seat else weights)
        if position.seat == 0 and position.cards > 1 and len(position.equal_moves) > 1:
            views = position, changed(position, earlier=())
            moves = [master.choose(view, Random(number), weights) for view in views]
            gains = {move: _gain(game, move, usual, *networks) for move in set(moves) - {usual}}
            yield [gains.get(move, 0) for move in moves]
        game = game.move(usual)


def main(stranger: str, weights: str = str(SHIPPED), games: str = "40") -> None:
    paths = Path(weights), Path(stranger)
    by_game = np.array([np.sum(list(_gains(number, *paths)), 0) for number in range(int(games))])
    for name, gains in zip(("With the earlier rounds", "Without"), by_game.T, strict=True):
        interval = 2 * gains.std(ddof=1) / len(gains) ** 0.5
        print(f"{name}: {gains.mean():+.1f} ± {interval:.1f} points a game")


if __name__ == "__main__":
    main(*sys.argv[1:])
