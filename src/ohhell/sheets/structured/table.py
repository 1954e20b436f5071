"""All the games in some JSON, as one table with a row for each player in each round."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from ohhell.sheets import dates
from ohhell.sheets.grid import MOST_COLUMNS, CellBudget, Grid, too_many_cells
from ohhell.sheets.layouts.headings import PER_PLAYER, hinted_role
from ohhell.sheets.structured.game import Entry, Roster, entries, roster_in, tables_of
from ohhell.sheets.structured.leaves import Index, Leaf, Path, heading, leaves_of
from ohhell.sheets.values import number

GAME, DATE = "Game", "Date"


def read_json(text: str) -> Grid:
    leaves = leaves_of(text)
    headings: dict[str, int] = {}

    def rows() -> Iterator[tuple[int, list[str]]]:
        for at, entry in enumerate(_entries(leaves), 1):
            places = [headings.setdefault(key, len(headings)) for key in entry]
            if len(headings) > MOST_COLUMNS:
                raise too_many_cells()
            texts = [""] * len(headings)
            for place, value in zip(places, entry.values(), strict=True):
                texts[place] = value
            yield at, texts

    budget = CellBudget()
    body = budget.gather("", rows()).rows
    if not body:  # Its values are still shown, and are refused as any other cells would be.
        return budget.gather("", enumerate([heading(leaf.path), leaf.text] for leaf in leaves[:60]))
    return Grid("", budget.gather("", [(0, list(headings))]).rows + body)


def _entries(leaves: list[Leaf]) -> Iterator[Entry]:
    games = list(_games(leaves, Roster()))
    for place, (game, roster) in enumerate(games, 1):
        about = {GAME: str(place)} if len(games) > 1 else {}
        texts = [(heading(leaf.path), leaf.text) for leaf in game if not leaf.indices]
        texts.sort(key=lambda pair: hinted_role(pair[0]) != "date")
        days = (text for _, text in texts if len(text) > 5 and dates.possible_dates(text))
        about |= {DATE: day} if (day := next(days, None)) else {}
        yield from (about | entry for entry in entries(tables_of(game), roster))


def _games(leaves: list[Leaf], roster: Roster) -> Iterator[tuple[list[Leaf], Roster]]:
    """A score has two indices, for its round and its player. Any before those are its game's."""
    main = _main_path(leaves)
    if main.count(None) < 2 or (main.count(None) == 2 and not _are_flat_games(leaves, main)):
        yield leaves, roster
        return
    stem = main[: main.index(None) + 1]
    inside: dict[Index, list[Leaf]] = defaultdict(list)
    outside = []
    for leaf in leaves:
        if leaf.path[: len(stem)] == stem:
            inside[leaf.indices[0]].append(
                Leaf(leaf.path[len(stem) :], leaf.indices[1:], leaf.text)
            )
        else:
            outside.append(leaf)
    shared = roster_in(tables_of(outside))
    yield from chain.from_iterable(
        _games(each, shared if shared.names else roster) for each in inside.values()
    )


def _main_path(leaves: list[Leaf]) -> Path:
    """That of the numbers that are most plainly scores."""
    counts = Counter(leaf.path for leaf in leaves if number(leaf.text) is not None)

    def plainness(path: Path) -> tuple[bool, int, int]:
        return hinted_role(heading(path)) in PER_PLAYER, counts[path], path.count(None)

    return max(counts, key=plainness, default=())


def _are_flat_games(leaves: list[Leaf], main: Path) -> bool:
    """Whether each inner list has several players, and each of them more than once."""
    stem = main[: len(main) - main[::-1].index(None)]
    naming = (
        leaf
        for leaf in leaves
        if leaf.path[: len(stem)] == stem and hinted_role(heading(leaf.path)) == "player"
    )
    if not (first := next(naming, None)):
        return False
    same = (
        leaf for leaf in leaves if leaf.path == first.path and leaf.indices[0] == first.indices[0]
    )
    names = [leaf.text for leaf in same]
    return 1 < len(set(names)) < len(names)
