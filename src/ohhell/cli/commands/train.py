import time
from pathlib import Path
from typing import Annotated

from typer import Option

from ohhell.cli.extras import needs_extra
from ohhell.cli.output import progress_bar
from ohhell.cli.pools import SchedulerOption, pool
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message


def run(
    output: Annotated[
        Path,
        Option("-o", "--output", metavar="DIR", help="The run's folder. A run there is resumed."),
    ] = Path("training-run"),
    steps: Annotated[int, Option(metavar="N", min=1, help="Each is 65,536 decisions.")] = 9000,
    seed: Annotated[
        int, Option(metavar="N", min=0, help="The same seed gives the same result.")
    ] = 1,
    start: Annotated[
        Path | None, Option("--from", metavar="FILE.npz", help="Carry on from these weights.")
    ] = None,
    minutes: Annotated[
        float | None, Option(metavar="N", min=0, help="Stop after this long, to resume later.")
    ] = None,
    shards: Annotated[
        int,
        Option(
            metavar="N",
            min=1,
            max=64,
            help="Parts of each step's self-play, for --scheduler to share out.",
        ),
    ] = 1,
    scheduler: SchedulerOption = None,
    gpu: Annotated[
        bool, Option("--gpu", help="Use an NVIDIA GPU, with wider layers and steps 8 times as big.")
    ] = False,
) -> None:
    """Train the bots' network by self-play."""
    with needs_extra("train", "threadpoolctl"):
        from ohhell.training.run import Run
    from ohhell.training import devices

    if gpu and (shards > 1 or scheduler):
        raise OhHellError(
            Message("gpu_is_not_shared_out", "--gpu does not go with --shards or --scheduler.")
        )
    with needs_extra("gpu", "cupy"):
        training = Run(output, steps, seed, shards, start, gpu=devices.gpu() if gpu else None)
    deadline = None if minutes is None else time.monotonic() + 60 * minutes
    bar = progress_bar(Message("training", "Training"), steps, done=len(training.curve))
    with pool(1, scheduler) as executor, bar as advance:
        for point in training.remaining(executor):
            advance(Message("bids_made_so_far", "{made:.0%} of bids made", made=point["bids_made"]))
            if deadline and time.monotonic() > deadline:
                training.save()
                break
    print(
        Message(
            "training_stopped",
            "Step {step} of {steps}. The weights and the curve are in {folder}.",
            step=len(training.curve),
            steps=steps,
            folder=output,
        )
    )
