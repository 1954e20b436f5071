"""People and seasons, drawn in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from ohhell.cli.terminal.plain_table import plain_table, shown
from ohhell.core.days import local_day
from ohhell.core.names import name_key
from ohhell.services.club.census import PersonInBrief
from ohhell.services.club.seasons import SeasonStandings
from ohhell.storage.club.seasons import Season
from ohhell.text.message import Message, dated, sentences

_GAMES = Message("heading_games", "Games")
_PLAYER = Message("heading_player", "Player")
_NOBODY = Message("nobody_has_played", "Nobody has played yet.")
_NO_SEASONS = Message(
    "no_seasons_yet",
    "No seasons yet. Make one with: ohhell stats --save-season NAME --from DATE --to DATE",
)


def print_people(out: Console, people: Sequence[PersonInBrief]) -> None:
    headings = (_PLAYER, _GAMES, Message("heading_last_played", "Last played"), "")
    rows = (
        (each.name, each.games, dated(local_day(each.last_played)), sentences(*_notes(each)))
        for each in people
    )
    out.print(plain_table(headings, rows, words=(0, 2, 3)) if people else str(_NOBODY))


def _notes(person: PersonInBrief) -> Iterator[Message]:
    for each in person.names:
        if len(each.shared_by) > 1 or name_key(each.name) != name_key(person.name):
            yield Message(
                "name_in_new_games",
                "In a new game, “{name}” is {person}.",
                name=each.name,
                person=each.taken_for.name,
            )
    for who in person.merged:
        yield Message("was_merged_in", "{name} was merged in.", name=who.name)


def print_seasons(out: Console, seasons: Sequence[Season]) -> None:
    headings = (
        Message("heading_season", "Season"),
        Message("heading_first_day", "First day"),
        Message("heading_last_day", "Last day"),
        Message("heading_least_games", "Least games"),
    )
    rows = (
        (each.name, dated(each.first_day), dated(each.last_day), each.least_games)
        for each in seasons
    )
    out.print(plain_table(headings, rows, words=(0, 1, 2)) if seasons else str(_NO_SEASONS))


def print_standings(out: Console, table: SeasonStandings) -> None:
    season = table.season
    title = Message(
        "season_and_days",
        "{name}, from {first} to {last}",
        name=season.name,
        first=dated(season.first_day),
        last=dated(season.last_day),
    )
    out.print(str(title), style="bold")
    out.print(str(table.headline))
    headings = (
        "",
        _PLAYER,
        _GAMES,
        Message("heading_wins", "Wins"),
        Message("heading_won", "Won"),
        Message("heading_beaten", "Opponents beaten"),
        Message("heading_games_needed", "Games short"),
    )
    rows = [
        (
            s.place,
            s.name,
            s.games,
            s.wins,
            shown(s.win_share, ".0%"),
            shown(s.beaten, ".0%"),
            s.games_needed or "",
        )
        for s in table.standings
    ]
    if rows:
        out.print("", plain_table(headings, rows, words=(1,)))
    out.print(f"\n{table.terms}", style="dim")
