"""An import in the terminal: its questions, what was read, and what came of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rich.console import Console

from ohhell.cli.terminal.asking import numbered_answer
from ohhell.cli.terminal.drawing import print_sheet
from ohhell.core.days import local_day
from ohhell.core.errors import InvalidSheet
from ohhell.core.rules import Rules
from ohhell.formats.import_choices import ImportChoices, combined
from ohhell.services.history.importing import GamesRead
from ohhell.services.history.look_alikes import look_alikes
from ohhell.services.history.preview_views import LatestImport
from ohhell.services.history.remembered import Memory, recalled
from ohhell.sheets.files.opening import OpenedFile
from ohhell.sheets.grid import column_letters
from ohhell.sheets.parsed_game import ParsedGame
from ohhell.sheets.reading import games_in, opened
from ohhell.sheets.unread import Answer, Doubt, NoGame
from ohhell.storage.imports import ImportOutcome
from ohhell.text.message import Counted, Message, dated, listed, sentences
from ohhell.text.words import quoted

MOST_DRAWN = 3


class FileRead(NamedTuple):
    name: str
    file: OpenedFile
    games: list[ParsedGame]
    choices: ImportChoices
    """To be remembered."""
    is_news: bool
    is_recalled: bool


def read_file(
    name: str, data: bytes, told: ImportChoices, memory: Memory, rules: Rules, *, ask: bool
) -> FileRead:
    """A scoring, names and `--as-written` are for one import, and here are not recalled or kept."""
    file = opened(data, name, told.encoding)
    before = recalled(memory, file)
    choices = combined(before, _lasting(told))
    if choices.encoding != told.encoding:
        file = opened(data, name, choices.encoding)
    while True:
        try:
            once = replace(choices, scoring=told.scoring, as_written=told.as_written)
            games = games_in(file, name, once, rules)
        except (Doubt, NoGame) as error:
            if not (ask and isinstance(error, Doubt) and (answer := _answer_to(error))):
                raise InvalidSheet(_with_remedy(error.message, error.answers)) from None
            choices = combined(choices, answer.choices)
        else:
            is_recalled = _lasting(before) != ImportChoices()
            return FileRead(name, file, games, choices, choices != before, is_recalled)


def _lasting(choices: ImportChoices) -> ImportChoices:
    return replace(choices, scoring=None, names={}, as_written=False)


def _answer_to(doubt: Doubt) -> Answer | None:
    try:
        return doubt.answers[numbered_answer(doubt.message, [each.label for each in doubt.answers])]
    except EOFError:
        return None


def _with_remedy(cause: Message, answers: Sequence[Answer]) -> Message:
    options = list(filter(None, (_as_options(answer.choices) for answer in answers)))
    if not options:
        return cause
    return Message(
        "cause_and_options", "{cause} Add {options}.", cause=cause, options=listed(options, "or")
    )


def _as_options(choices: ImportChoices) -> str:
    columns = (f"--column {column_letters(each.at)}={each.role}" for each in choices.columns)
    rows = (f"--column {each.at + 1}={each.role}" for each in choices.rows)
    others = [f"--dates {choices.dates}"] * bool(choices.dates)
    return " ".join([*columns, *rows, *others, *["--hidden-tabs"] * choices.hidden_tabs])


def warnings_about(read: GamesRead, files: Iterable[FileRead]) -> list[Message]:
    recalls = (
        Message(
            "choices_recalled",
            "{name} is read with the choices that were made for the last file of its shape.",
            name=each.name,
        )
        for each in files
        if each.is_recalled
    )
    strangers = (
        Message(
            "nobody_to_rename",
            "Nobody in these games is called {name}, so that name is not corrected.",
            name=quoted(name),
        )
        for name in read.strangers
    )
    return [*recalls, *read.warnings, *strangers]


def print_games(
    out: Console, read: GamesRead, warnings: list[Message], *, with_sheets: bool
) -> None:
    for number, game in enumerate(read.games[:MOST_DRAWN], 1):
        title = Message("game_in_file", "Game {number}", number=number)
        if with_sheets and len(read.games) > 1:
            out.print(f"{title} {dated(local_day(game.record.date))}", style="bold")
        out.print(str(game.understood))
        if with_sheets:
            print_sheet(out, game.record.sheet)
    if with_sheets:
        for warning in warnings:
            out.print(str(warning), style="yellow")


def print_look_alikes(out: Console, read: GamesRead, known: Iterable[str]) -> None:
    for each in look_alikes([game.record.sheet.players for game in read.games], known):
        offer = Message(
            "may_be_one_person",
            '{name} looks like {known}. If they are one person: --rename "{name}={known}"',
            name=each.name,
            known=each.known,
        )
        out.print(str(offer), style="yellow")


def print_standings(out: Console, standings: Iterable[str]) -> None:
    counts = Counter(standings)
    tally = Message(
        "import_standings",
        "New: {new}. Changed: {changed}. The same: {same}. Another version: {different}.",
        new=counts["new"],
        changed=counts["changed"],
        different=counts["different"],
        same=counts["same"],
    )
    out.print(str(tally))


def print_unsaved(out: Console, games: int) -> None:
    unsaved = Counted(
        "read_and_not_saved",
        "Read {count} game, and saved nothing.",
        "Read {count} games, and saved nothing.",
        count=games,
    )
    out.print(str(unsaved))


def print_outcome(out: Console, outcome: ImportOutcome) -> None:
    added = Counted(
        "read_and_added",
        "Read {count} game, and added {added} to the history.",
        "Read {count} games, and added {added} to the history.",
        count=len(outcome.records),
        added=outcome.added,
    )
    out.print(str(added))
    if set(outcome.standings) != {"new"}:
        print_standings(out, outcome.standings)
    if outcome.replaced:
        replaced = Counted(
            "earlier_version_replaced",
            "That replaced the earlier version of {count} game, which is kept. "
            "See: ohhell history --deleted",
            "That replaced the earlier version of {count} games, which is kept. "
            "See: ohhell history --deleted",
            count=outcome.replaced,
        )
        out.print(str(replaced))
    if outcome.different:
        kept = Counted(
            "other_version_kept",
            "The history has another version of {count} game, and keeps it. "
            "To have this one instead, import it again with --replace.",
            "The history has another version of {count} games, and keeps it. "
            "To have this one instead, import it again with --replace.",
            count=outcome.different,
        )
        out.print(str(kept), style="yellow")


def print_undone(out: Console, latest: LatestImport, *, done: bool) -> None:
    about = Counted(
        "latest_import_was",
        "The latest import was of {name}, and saved {count} game.",
        "The latest import was of {name}, and saved {count} games.",
        count=latest.games,
        name=quoted(latest.name),
    )
    undone = Message("import_undone", "It is undone. See: ohhell history --deleted")
    out.print(str(sentences(about, undone if done else None)))
