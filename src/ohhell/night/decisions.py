"""Who may ask what of a night, and the events that follow.

Where it matters how far the play has got, `tables` are the night's own, in its order.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from ohhell.bots import BOT_NAMES, bot, play_out
from ohhell.core.errors import OhHellError
from ohhell.core.names import checked_names
from ohhell.core.play.deal import cut_for_deal, won_the_cut
from ohhell.core.play.game import Game
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.night import events
from ohhell.night.standings import rounds_on_show, rounds_played
from ohhell.night.state import HOST, Change
from ohhell.same_cards.set_game import OWN_SEAT, SetGame, without_an_open_end
from ohhell.table.seating import HOST_ONLY
from ohhell.table.state import Table
from ohhell.text.message import Counted, Message

FEWEST, MOST = 2, 40
MOST_ROUNDS = 60
MOST_EVER = 50
"""With those who have given up, who stay in the standings."""
_OVER = Message("night_over", "That night is over.")


def dealt(rules: Rules, players: int, rng: Random) -> SetGame:
    """There are no streaks, since each round is scored by itself."""
    rules = without_an_open_end(rules).replace(streak={"length": 0})
    rules.check_players(players)
    if len(rules.hand_sizes(players)) > MOST_ROUNDS:
        raise OhHellError(
            Counted(
                "night_too_long",
                "A night has {count} round at most.",
                "A night has {count} rounds at most.",
                count=MOST_ROUNDS,
            )
        )
    cuts = cut_for_deal(players, rng)
    blank = Game(Sheet.blank(rules, BOT_NAMES[:players], won_the_cut(cuts)))
    game = play_out(blank, [bot("random")] * players, rng)
    return SetGame(rules, cuts[-1], tuple(each.deal for each in game.finished))


def enter(change: Change, name: str, tables: Sequence[Table]) -> int:
    """A late arrival sits with bots, and misses the rounds whose results they may have seen."""
    night = change.state
    _require_open(change)
    if len(night.staying) >= MOST or len(night.entrants) >= MOST_EVER:
        raise Conflict(Message("night_full", "That night is full: it takes {most}.", most=MOST))
    *_, name = checked_names([*(each.name for each in night.entrants), name])
    change.add(events.Entered(member := night.version, name))
    if night.tables:
        if (missed := rounds_on_show(night, tables)) == night.rounds:
            raise Conflict(_OVER)
        seats = range(night.cards.players)
        held = Counter(each.seat for each in night.staying)
        # The seat whose holders have the fewest to be compared with.
        own = min(held, key=lambda seat: (held[seat], seat), default=OWN_SEAT)
        change.add(events.TableSet([member if seat == own else None for seat in seats], missed))
    return member


def start(change: Change, members: Sequence[int], rng: Random) -> None:
    """Seats fill one at a time across all the tables, so that few are held by one person alone."""
    require_host(members)
    _require_open(change)
    night = change.state
    if night.tables:
        return
    people, seats = [each.id for each in night.entrants], night.cards.players
    if len(people) < FEWEST:
        raise Conflict(Message("night_too_few", "A night needs two players at least."))
    rng.shuffle(people)
    tables = max(FEWEST, ceil(len(people) / seats)) if night.together else len(people)
    for at in range(tables):
        own = people[at::tables]
        change.add(events.TableSet([*own, *[None] * (seats - len(own))], missed=0))


def leave(change: Change, members: Sequence[int], member: int, tables: Sequence[Table]) -> None:
    """For good, since they then see the results of rounds that they have not played."""
    if member not in members:
        require_host(members)
    night = change.state
    if (entrant := night.entrant(member)) is None or entrant.left_after is not None:
        return
    _require_open(change)
    played = rounds_played(entrant, tables)
    if played == night.rounds:
        raise Conflict(Message("has_finished", "{name} has finished.", name=entrant.name))
    change.add(events.Left(member, played))


def close(change: Change) -> None:
    if not change.state.is_over:
        change.add(events.Closed())


def require_host(members: Sequence[int]) -> None:
    if HOST not in members:
        raise NotAllowed(HOST_ONLY)


def _require_open(change: Change) -> None:
    if change.state.is_over:
        raise Conflict(_OVER)
