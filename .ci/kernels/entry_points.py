"""The kernels that Python itself calls, and with what, found by a game, its review and a chart."""

import sys
from random import Random
from typing import NamedTuple

import numba
import simd
from numba.core.dispatcher import Dispatcher

from ohhell import Game, Record, Rules, bot, review
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.bidding.two_card_simulation import simulate_chart
from ohhell.bots import play_out
from ohhell.engine.kernels import lanes
from ohhell.engine.kernels.prebuilt import export_name

FORMATS = {"none": "", "int64": "q", "float64": "d", "UniTuple(int64 x 2)": "qq"}


class EntryPoint(NamedTuple):
    symbol: str
    llvm: str


def entry_points() -> dict[str, EntryPoint]:
    """By the name to export."""
    lanes.sum_of_rows = simd.sum_of_rows
    _use_the_engine()
    calls = {}

    def noted(kernel):
        def call(*arguments):
            calls[export_name(kernel.py_func, arguments)] = kernel, arguments
            return kernel(*arguments)

        return call

    # They are compiled by now, so their calls to each other do not go through these.
    for module in [each for name, each in sys.modules.items() if name.startswith("ohhell.")]:
        for name, kernel in vars(module).items():
            if isinstance(kernel, Dispatcher):
                vars(module)[name] = noted(kernel)
    _use_the_engine(seed=1)

    found = {}
    for name, (kernel, arguments) in sorted(calls.items()):
        compiled = kernel.overloads[tuple(map(numba.typeof, arguments))]
        result = FORMATS[str(compiled.signature.return_type)]
        llvm = compiled.library.get_llvm_str()
        found[f"{name}->{result}"] = EntryPoint(compiled.fndesc.mangled_name, llvm)
    return found


def _use_the_engine(seed: int = 0) -> None:
    rng = Random(seed)
    game = Game.start(Rules(schedule=(2, 3)), ["A", "B", "C"], rng)
    review(Record.of(play_out(game, [bot("master", seed)] * 3, rng)))
    simulate_chart(TwoCardQuestion.of(Rules(deck=3), [2]), seed=seed)
