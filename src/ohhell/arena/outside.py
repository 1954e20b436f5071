"""Any program that speaks the bot protocol, as a bot."""

import json
import os
import shlex
import signal
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from ohhell.bots import Bot
from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.formats import files
from ohhell.formats.parsing import parse_json
from ohhell.text.words import quoted

LONGEST_ANSWER = 64 * 1024


@contextmanager
def outside_bot(command: str, patience: float, seed: int) -> Iterator[Bot]:
    """The program runs, with no shell, for as long as the block does. It takes no seed."""
    name = f"exec:{command}"
    try:
        process = subprocess.Popen(
            shlex.split(command) if os.name == "posix" else command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
    except (OSError, ValueError, IndexError) as error:
        raise OhHellError(
            f"{name} cannot be started: {getattr(error, 'strerror', error)}."
        ) from None
    talker = ThreadPoolExecutor(1)

    def choose(position: Position) -> Move:
        try:
            line = talker.submit(_exchange, process, position).result(patience)
        except TimeoutError:
            raise OhHellError(f"{name} did not answer within {patience:g} seconds.") from None
        if not line:
            raise OhHellError(f"{name} stopped without answering.")
        with fields.reported_as(OhHellError, f"{name} gave no move"):
            answer = fields.table(parse_json(files.decode(line)), "Its answer")
            if "move" not in answer:
                raise OhHellError(f"It said {quoted(answer.get('error', answer))}.")
        return answer["move"]  # type: ignore[no-any-return]  # The rules check it.

    try:
        yield choose
    finally:
        _end(process)
        talker.shutdown(wait=False)


def _exchange(process: "subprocess.Popen[bytes]", position: Position) -> bytes:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(json.dumps(position.to_dict()).encode() + b"\n")
        process.stdin.flush()
    except OSError:
        return b""
    return process.stdout.readline(LONGEST_ANSWER)


def _end(process: "subprocess.Popen[bytes]") -> None:
    """End the program, and anything that it started."""
    if os.name == "posix":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    else:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.wait()
