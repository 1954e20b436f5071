"""What several commands print or write. Rich is loaded only by those that draw."""

import json
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.text.message import Message, sentences

if TYPE_CHECKING:
    from rich.console import Console


_SECONDS_UNNOTICED = 1


def print_json(value: object) -> None:
    print(json.dumps(value, default=_plain), flush=True)


def _plain(value: object) -> object:
    from ohhell.formats.encoding import plain

    return plain(value)


def write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    import csv
    import io

    from ohhell.formats import files

    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    files.write_bytes(path, text.getvalue().encode())


def say_written(path: Path) -> None:
    print(Message("wrote_file", "Wrote {path}.", path=path))


def console(*, stderr: bool = False) -> "Console":
    """A console on which people's own text is only ever text."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def name_damaged(game_ids: Iterable[str], *, deleted: bool = False) -> None:
    for game_id in game_ids:
        notice = Message("damaged_left_out", "Game {id} is damaged, and is left out.", id=game_id)
        advice = Message("how_to_delete", "To delete it: ohhell history --delete {id}", id=game_id)
        told = sentences(notice, None if deleted else advice)
        console(stderr=True).print(str(told), style="yellow", soft_wrap=True)


@contextmanager
def thinking() -> Iterator[None]:
    """Around work that may have to compile the engine. A wait that is noticed is explained."""
    if not sys.stderr.isatty():
        yield
        return
    wait = Message("thinking", "Thinking. The very first time, this can take a minute.")
    status = console(stderr=True).status(str(wait))
    (timer := threading.Timer(_SECONDS_UNNOTICED, status.start)).start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        status.stop()


@contextmanager
def progress_bar(title: Message, total: int, done: int = 0) -> Iterator[Callable[[Message], None]]:
    """A bar on standard error, and a function that moves it on by one, with a remark."""
    from rich.progress import Progress

    out = console(stderr=True)
    with Progress(console=out, transient=True, disable=not out.is_terminal) as progress:
        task = progress.add_task(str(title), total=total, completed=done)
        yield lambda remark: progress.update(task, advance=1, description=f"{title}: {remark}")
