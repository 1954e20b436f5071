"""The preview of an import: what a file comes to under the choices made so far."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from ohhell.core.errors import OhHellError
from ohhell.formats.files import MEGABYTE
from ohhell.formats.import_choices import ImportChoices, combined
from ohhell.services.history.grid_in_view import grid_in_view
from ohhell.services.history.importing import GamesRead, key_of
from ohhell.services.history.look_alikes import look_alikes
from ohhell.services.history.preview_views import (
    GameFound,
    GameWarning,
    ImportPreview,
    NotRead,
    OfferedAnswer,
)
from ohhell.services.history.remembered import recalled
from ohhell.services.history.results import PastGame, PreviewedGame
from ohhell.services.history.service import History
from ohhell.sheets.files.opening import OpenedFile, open_file
from ohhell.sheets.layouts.titles import DATE_ORDERS
from ohhell.sheets.reading import Reading, View, understand
from ohhell.sheets.unread import Unread

MOST_LISTED, MOST_NOT_READ, MOST_NAMES, MOST_WARNINGS = 100, 20, 60, 60

_UNDATED = "ambiguous_date_in_title"
"""It is put as a question, with its answers."""
_open_once = lru_cache(maxsize=1)(open_file)


def preview(
    history: History,
    name: str,
    data: bytes,
    choices: ImportChoices | None,
    *,
    game: int = 0,
    tab: int | None = None,
    row: int = 0,
) -> ImportPreview:
    """With no `choices`, any that are remembered. A file that is refused has a preview too."""
    found, view = ImportPreview(choices or ImportChoices(), remembered=False), View(tab, row)
    try:
        file = _opened(data, name, found.choices.encoding)
        if choices is None:
            known = recalled(history.import_choices(), file)
            found = ImportPreview(known, remembered=known != ImportChoices())
            file = open_file(data, name, known.encoding) if known.encoding else file
        found = replace(found, encoding=file.encoding)
        reading = understand(file, found.choices, view=view)
        if found.remembered and _loses_its_scoring(reading):
            known = replace(found.choices, scoring=None)
            found = replace(found, choices=known, remembered=known != ImportChoices())
            reading = understand(file, known, view=view)
        game = min(game, len(reading.games) - 1)
        column = reading.games[game].column if reading.games else 0
        found = _with_cells(replace(found, grid=grid_in_view(reading, view, column)), reading)
        return _with_games(found, history, reading, game) if reading.games else found
    except OhHellError as error:
        return replace(found, refusal=error.message, not_read=[], more_not_read=0)


def _loses_its_scoring(reading: Reading) -> bool:
    """One that is remembered is only for sheets that do not show their own."""
    codes = (warning.code for game in reading.games for warning in game.warnings)
    return any(code in ("scoring_replaced", "unnamed_scoring_replaced") for code in codes)


def _opened(data: bytes, name: str, encoding: str | None) -> OpenedFile:
    """Each correction sends the file again, and opening a workbook is half of the work."""
    return (_open_once if len(data) < MEGABYTE else open_file)(data, name, encoding)


def _with_cells(found: ImportPreview, reading: Reading) -> ImportPreview:
    undated = (
        Unread(warning, game.tab, game.row, answers=DATE_ORDERS)
        for game in reading.games
        for warning in game.warnings
        if warning.code == _UNDATED
    )
    distinct: dict[object, Unread] = {}
    for each in (*reading.unread, *undated):  # One answer may settle many games.
        distinct.setdefault(repr(each.answers) if each.answers else len(distinct), each)
    unread = sorted(
        distinct.values(), key=lambda e: (not e.is_question, not e.is_game, e.tab, e.row)
    )
    refusal = reading.refusal()
    return replace(
        found,
        refusal=refusal.message if refusal else None,
        not_read=[
            NotRead(
                each.reason,
                each.tab,
                each.row,
                each.is_game,
                [
                    OfferedAnswer(label, combined(found.choices, more))
                    for label, more in each.answers
                ],
            )
            for each in unread[:MOST_NOT_READ]
        ],
        more_not_read=max(0, len(unread) - MOST_NOT_READ),
        names=GamesRead.names_in(reading.games)[:MOST_NAMES],
    )


def _with_games(found: ImportPreview, history: History, reading: Reading, at: int) -> ImportPreview:
    every = GamesRead.of(reading.games, replace(found.choices, left_out=()))
    keys = list(map(key_of, reading.games))
    read = GamesRead.of(reading.games, found.choices) if found.choices.left_out else every
    outcome = read.add_to(history, save=False)
    standings = dict(zip(map(key_of, read.games), outcome.standings, strict=True))
    first = at // MOST_LISTED * MOST_LISTED
    listed = zip(keys[first:], every.games[first : first + MOST_LISTED], strict=False)
    warnings = [
        (place, warning)
        for place, (key, game) in enumerate(zip(keys, reading.games, strict=True))
        for warning in game.warnings
        if standings.get(key) not in (None, "same") and warning.code != _UNDATED
    ]
    tables = [game.record.sheet.players for game in read.games]
    return replace(
        found,
        count=len(keys),
        tally=dict(Counter(outcome.standings)),
        games=[
            GameFound(
                key,
                game.tab,
                game.row,
                game.column,
                game.record.date,
                game.record.sheet.players,
                standings.get(key),
                len(game.warnings),
            )
            for key, game in listed
        ],
        first_listed=first,
        warnings=[GameWarning(at, text) for at, text in warnings[:MOST_WARNINGS]],
        more_warnings=max(0, len(warnings) - MOST_WARNINGS),
        shown=PreviewedGame(
            **vars(PastGame.of(every.games[at].record)), understood=every.games[at].understood
        ),
        look_alikes=look_alikes(tables, history.latest_people()),
    )
