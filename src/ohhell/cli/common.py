"""Options and output that several commands share."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

if TYPE_CHECKING:
    from rich.console import Console

    from ohhell.services.container import Services

RulesOption = Annotated[
    str, Option("--rules", metavar="NAME|FILE", help="A preset's name, or a TOML file.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
BotsOption = Annotated[bool, Option("--bots/--no-bots", help="Count games against bots.")]
SeedOption = Annotated[int | None, Option(help="The same seed gives the same result.")]
DatabaseOption = Annotated[
    str | None, Option(metavar="URL", help="A database other than the data folder's.")
]
PlayersOption = Annotated[int, Option(help="How many play.")]


def numbers_in(text: str | None, option: str) -> list[int] | None:
    return None if text is None else fields.numbers(text, option)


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


def console(*, stderr: bool = False) -> "Console":
    """A console on which people's own text is only ever text."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(
        os.environ.get("OHHELL_DATA") or user_data_path("ohhell", appauthor=False)
    ).expanduser()


def has_database() -> bool:
    """So that a command which only looks need not make one."""
    from ohhell.storage.database import FILE_NAME

    return bool(os.environ.get("OHHELL_DATABASE")) or (data_folder() / FILE_NAME).exists()


def open_services(database: str | None = None) -> "Services":
    from ohhell.services.container import Services

    with needs_extra("postgresql", "psycopg"):
        return Services(data_folder(), database or os.environ.get("OHHELL_DATABASE"))


@contextmanager
def progress_bar(
    title: Message | str, total: int, done: int = 0
) -> Iterator[Callable[[Message | str], None]]:
    """A bar on standard error, and a function that moves it on by one, with a remark."""
    from rich.progress import Progress

    out = console(stderr=True)
    with Progress(console=out, transient=True, disable=not out.is_terminal) as progress:
        task = progress.add_task(str(title), total=total, completed=done)
        yield lambda remark: progress.update(task, advance=1, description=f"{title}: {remark}")


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Around an import that only an optional extra satisfies."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        raise OhHellError(
            Message(
                "needs_extra",
                "That needs the '{extra}' extra. Install ohhell again with it: in its folder, "
                'pip install ".[{extra}]"',
                extra=extra,
            )
        ) from None
