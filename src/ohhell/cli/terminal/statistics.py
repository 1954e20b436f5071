"""Statistics, drawn in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table

from ohhell.cli.terminal.asking import NO, YES
from ohhell.cli.terminal.drawing import bar
from ohhell.cli.terminal.history import NO_GAMES
from ohhell.cli.terminal.plain_table import plain_table, shown
from ohhell.stats.figures import BidFigures, PlayerStatistics, RecordHeld, Statistics
from ohhell.text import quantities
from ohhell.text.message import Counted, Joined, Message

_BAR = 20
_MOST_REVIEWS = 20
_LEANS = {
    "over": Message("leans_over", "bids too high"),
    "under": Message("leans_under", "bids too low"),
    None: None,
}
_FOR_MORE = Message("more_about_a_player", "For more about one player: ohhell stats --player NAME")


def print_statistics(out: Console, figures: Statistics, *, in_detail: bool) -> None:
    """`in_detail` is for the figures of one player."""
    if not figures.players:
        out.print(str(NO_GAMES))
        return
    if not in_detail:
        counts = quantities.games(figures.games), quantities.rounds(figures.rounds)
        out.print(str(Joined("list", ", ", counts)), end="\n\n")
    out.print(_standings(figures.players))
    if in_detail:
        for part in (*_remarks(figures.players[0]), *_breakdowns(out, figures.players[0])):
            out.print("", part, sep="\n")
    if figures.records:
        out.print("", _records(figures.records))
    if not in_detail:
        out.print(f"\n{_FOR_MORE}", style="dim")


def _standings(players: Sequence[PlayerStatistics]) -> Table:
    headings = (
        Message("heading_player", "Player"),
        Message("heading_rating", "Rating"),
        Message("heading_games", "Games"),
        Message("heading_wins", "Wins"),
        Message("heading_bids_made", "Bids made"),
        Message("heading_dealing_costs", "Dealing costs"),
        Message("heading_habit", "Habit"),
    )
    rows = (
        (
            each.name,
            shown(each.rating, "z.1f"),
            each.games,
            each.wins,
            shown(each.bids.share, ".0%"),
            shown(each.dealing.cost, "z.1f"),
            _LEANS[each.habit.leans],
        )
        for each in players
    )
    return plain_table(headings, rows, words=(0, 6))


def _records(records: Sequence[RecordHeld]) -> Table:
    headings = (
        Message("heading_record", "Record"),
        Message("heading_held_by", "Held by"),
        "",
        Message("heading_game", "Game"),
    )
    rows = ((each.title, each.name, each.value, each.game) for each in records)
    return plain_table(headings, rows, words=(0, 1, 3))


def _remarks(player: PlayerStatistics) -> Iterator[str]:
    over, under = (
        Counted("times", "{count} time", "{count} times", count=count)
        for count in (player.habit.overbid, player.habit.underbid)
    )
    misses = Message(
        "times_over_and_under", "Bid too high {over}, and too low {under}.", over=over, under=under
    )
    runs = Message(
        "best_runs",
        "Best runs: {wins}, and {made}.",
        wins=Counted("wins", "{count} win", "{count} wins", count=player.streaks.wins),
        made=Counted(
            "bids_made", "{count} bid made", "{count} bids made", count=player.streaks.made
        ),
    )
    yield f"{misses}\n{runs}"
    if lost := [f"{each.lost:.0f}" for each in player.points_lost[-_MOST_REVIEWS:]]:
        yield str(
            Message(
                "points_lost_by_game",
                "Points lost to errors in reviewed games, oldest first: {points}.",
                points=Joined("list", ", ", lost),
            )
        )


def _breakdowns(out: Console, player: PlayerStatistics) -> Iterator[Table]:
    groups: dict[Message, Sequence[tuple[object, BidFigures]]] = {
        Message("cards_column", "Cards"): [(each.cards, each) for each in player.by_cards],
        Message("heading_turn_to_bid", "Turn to bid"): [
            (each.seat, each) for each in player.by_seat
        ],
        Message("heading_dealer", "Dealer"): [
            (YES, player.dealing.as_dealer),
            (NO, player.dealing.otherwise),
        ],
    }
    headings = (
        Message("heading_rounds", "Rounds"),
        Message("heading_points_each", "Points each"),
        Message("heading_share_made", "Made"),
    )
    width = max(len(str(heading)) for heading in groups)
    for heading, group in groups.items():
        rows = [
            (
                label,
                bids.rounds,
                shown(bids.average_points, "z.1f"),
                shown(bids.share, ".0%"),
                bar(out, _BAR * bids.share),
            )
            for label, bids in group
            if bids.share is not None
        ]
        if rows:
            yield plain_table((str(heading).ljust(width), *headings, ""), rows, words=(0, 4))
    if player.head_to_head:
        results = (
            Message("heading_against", "Against"),
            Message("heading_ahead", "Ahead"),
            Message("heading_behind", "Behind"),
            Message("heading_level_with", "Level"),
        )
        met = ((each.name, each.ahead, each.behind, each.level) for each in player.head_to_head)
        yield plain_table(results, met)
