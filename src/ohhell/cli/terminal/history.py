"""The list of games, in the terminal."""

from collections.abc import Sequence

from rich.console import Console

from ohhell.cli.terminal.plain_table import plain_table
from ohhell.core.days import local_day
from ohhell.services.history.results import GameInBrief
from ohhell.text.message import Joined, Message, dated

NO_GAMES = Message(
    "history_is_empty", "No games yet. Play one, or bring some in with: ohhell import FILE"
)
_HEADINGS = (
    Message("heading_game", "Game"),
    Message("heading_date", "Date"),
    Message("heading_scores_and_winners", "Scores (* won)"),
)
_NONE_DELETED = Message("none_deleted", "There are no deleted games to list.")
_HOW_TO_RESTORE = Message("how_to_restore", "To bring one back: ohhell history --restore ID")


def print_history(out: Console, games: Sequence[GameInBrief], *, deleted: bool) -> None:
    if not games:
        out.print(str(_NONE_DELETED if deleted else NO_GAMES))
        return
    rows = ((game.id, _when(game), _result(game)) for game in games)
    table = plain_table(_HEADINGS, rows, words=(0, 1, 2))
    table.columns[0].no_wrap = True  # An id is there to be copied.
    out.print(table)
    if deleted:
        out.print(str(_HOW_TO_RESTORE), style="dim")


def _when(game: GameInBrief) -> Message:
    return Joined("list", ", ", filter(None, (dated(local_day(game.date)), game.occasion)))


def _result(game: GameInBrief) -> Message:
    scores = Joined("list", ", ", (_score(game, player) for player in range(len(game.players))))
    if game.winners:
        return scores
    if game.finished:
        return Message("scores_with_no_winner", "{scores} (no winner)", scores=scores)
    return Message("scores_so_far", "{scores} (unfinished)", scores=scores)


def _score(game: GameInBrief, player: int) -> Message | str:
    score = f"{game.players[player]} {game.scores[player]}{'*' * (player in game.winners)}"
    if player in game.withdrawn:
        return Message("score_of_one_who_left", "{score} (left)", score=score)
    return score
