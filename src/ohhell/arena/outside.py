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
from ohhell.text.message import Message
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
        why = str(getattr(error, "strerror", error))
        raise OhHellError(
            Message("bot_cannot_start", "{bot} cannot be started: {why}.", bot=name, why=why)
        ) from None
    talker = ThreadPoolExecutor(1)

    def choose(position: Position) -> Move:
        try:
            line = talker.submit(_exchange, process, position).result(patience)
        except TimeoutError:
            raise OhHellError(
                Message(
                    "bot_too_slow",
                    "{bot} did not answer within {seconds:g} seconds.",
                    bot=name,
                    seconds=patience,
                )
            ) from None
        if not line:
            raise OhHellError(Message("bot_stopped", "{bot} stopped without answering.", bot=name))
        with fields.reported_as(
            OhHellError, Message("bot_gave_no_move", "{bot} gave no move", bot=name)
        ):
            return _move_in(line)

    try:
        yield choose
    finally:
        _end(process)
        talker.shutdown(wait=False)


def _move_in(line: bytes) -> Move:
    answer = fields.table(parse_json(files.decode(line)), Message("bots_answer", "Its answer"))
    if "move" not in answer:
        said = quoted(answer.get("error", answer))
        raise OhHellError(Message("bot_said", "It said {said}.", said=said))
    return answer["move"]  # type: ignore[no-any-return]  # The rules check it.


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
