"""A club's history, through the services."""

from ohhell import Record
from ohhell.services.club.narrowing import Narrowing
from tests.support.history import won_by_the_first


def play(services, game_id, *names, **about):
    """The first wins."""
    services.history.add([Record.from_dict(won_by_the_first(game_id, *names, **about))])


def games_of(services, **only):
    players = services.history.statistics(only=Narrowing(**only)).players
    assert len({each.name for each in players}) == len(players)
    return {each.name: each.games for each in players}


def tables(services, **only):
    return {
        game.id: game.players for game in services.history.listing(only=Narrowing(**only)).games
    }


def two_johns(services):
    """John B played game b. Gives the two ids."""
    for game_id in "abc":
        play(services, game_id, "John", "Ann")
    john = services.people.called("John")
    return john, services.people.hand_over(john, ["b"], name="John B").id
