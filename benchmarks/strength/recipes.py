"""What each idea in training is worth: short runs from nothing, each with one idea taken out.

python -m benchmarks.strength.recipes [STEPS [NAME ...]]

Each is played against the weights of format 1, on the same deals.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.strength.duel import margin
from ohhell import Rules
from ohhell.engine.network import layout
from ohhell.engine.network.weights import read_weights
from ohhell.training.recipe import FROM_NOTHING
from ohhell.training.run import Run

YARDSTICK = Path(__file__).parents[2] / "tests" / "samples" / "weights-format-1.npz"
WHOLE = FROM_NOTHING._replace(decisions=16_384)
NO_ROWS = slice(0)
# A recipe, and the inputs and the outputs that are held at zero.
TRIALS = {
    "whole": (WHOLE, NO_ROWS, NO_ROWS),
    "adam": (WHOLE._replace(turned=[()] * 7), NO_ROWS, NO_ROWS),
    "one-output": (WHOLE, NO_ROWS, slice(layout.CARD_IN_HAND, layout.MARGIN)),
    "no-clues": (WHOLE, slice(layout.TRUMPS_SPENT, None), NO_ROWS),
    "blind-critic": (WHOLE, NO_ROWS, slice(layout.MARGIN + 1, layout.RIVALS_SCORE)),
    "no-scores": (WHOLE._replace(loss=WHOLE.loss._replace(scores=0.0)), NO_ROWS, NO_ROWS),
    "every-decision": (WHOLE._replace(loss=WHOLE.loss._replace(share=1.0)), NO_ROWS, NO_ROWS),
}


def main(steps: str = "400", *names: str) -> None:
    for name in names or TRIALS:
        recipe, inputs, outputs = TRIALS[name]
        with tempfile.TemporaryDirectory() as folder:
            run = Run(Path(folder), int(steps), seed=1, recipe=recipe)
            for _ in run.remaining():
                run.weights.first[inputs] = run.weights.last[outputs] = 0
                run.weights.last_bias[outputs] = 0
        found = margin(run.weights, read_weights(YARDSTICK)[0], 2000, Rules(), 4)
        print(f"{name}: {found} points a game, after {run.curve[-1]['seconds']:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
