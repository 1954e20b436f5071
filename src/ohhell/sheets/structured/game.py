"""One game's values, as a row for each player in each round."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ohhell.core.names import MOST_NAMES
from ohhell.sheets.layouts.headings import EXTRAS, PER_PLAYER, SCORES, hinted_role, role
from ohhell.sheets.structured.leaves import Index, Leaf, Path, heading, is_id
from ohhell.sheets.values import number, round_or_cards

Entry = dict[str, str]
"""A row, by heading."""
Table = dict[tuple[Index, ...], str]

PLAYER, ROUND = "Player", "Round"
_OF_A_ROUND = "cards", "dealer", "trump", "round"
_MOST_PLAYERS, _MOST_FIELDS = MOST_NAMES + 1, 40


@dataclass
class Roster:
    path: Path = ()
    """As far as its index."""
    names: dict[Index, str] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)
    """The name for each."""

    def name_for(self, index: Index) -> str:
        by_id = self.ids.get(index) if isinstance(index, str) else None
        return by_id or self.names.get(index, str(index))

    def called(self, texts: Iterable[str]) -> dict[str, str]:
        """The names that these stand for, if they are all ids or all places in the list."""
        used = set(texts)
        return next((each for each in (self.ids, self._places) if used <= each.keys()), {})

    @cached_property
    def _places(self) -> dict[str, str]:
        return {str(index): name for index, name in self.names.items()}


def tables_of(leaves: Iterable[Leaf]) -> dict[Path, Table]:
    tables: dict[Path, Table] = defaultdict(dict)
    for path, indices, text in leaves:
        tables[path][indices] = text
    return tables


def _stem(path: Path, depth: int = 1) -> Path:
    """As far as this many indices."""
    places = [at for at, key in enumerate(path) if key is None]
    return path[: places[depth - 1] + 1]


def roster_in(tables: dict[Path, Table]) -> Roster:
    """The list of different names that is most plainly the players'."""

    def plainness(path: Path) -> tuple[bool, bool]:
        return role(heading(path)) == "player", any(k and role(k) == "player" for k in path[:-1])

    lists = [
        path
        for path, table in tables.items()
        if path.count(None) == 1
        and hinted_role(heading(path)) in ("player", None)
        and not _is_id(path)
        and 1 < len(set(table.values())) == len(table)
        and all(number(text) is None for text in table.values())
        and (path[-1] is None or hinted_role(heading(path)) or any(plainness(path)))
    ]
    if not lists:
        return Roster()
    path = max(lists, key=plainness)
    roster = Roster(_stem(path), {index: name for (index,), name in tables[path].items()})
    for other, table in tables.items():
        if other.count(None) == 1 and _stem(other) == roster.path and _is_id(other):
            roster.ids |= {text: roster.name_for(index) for (index,), text in table.items()}
    return roster


def _is_id(path: Path) -> bool:
    return is_id(path[-1] or "")


def entries(tables: dict[Path, Table], outer: Roster) -> Iterator[Entry]:
    """`outer` has the names that several games share."""
    own = roster_in(tables)
    if own.names and set(own.names.values()) <= outer.ids.keys():
        own = Roster(own.path, {at: outer.ids[each] for at, each in own.names.items()}, outer.ids)
    roster = own if own.names else _seated(tables, outer)
    known = roster if roster.names else outer
    cells: dict[tuple[Index, str], Entry] = defaultdict(dict)
    grids = [path for path in tables if path.count(None) == 2 and _is_scores(path, tables)]
    grids.sort(key=lambda path: -len(tables[path]))
    round_stems, player_stems = set[Path](), {roster.path}
    for path in grids[:_MOST_FIELDS]:
        who, by_player = _players_in(path, tables, roster, outer)
        (player_stems if by_player else round_stems).add(_stem(path))
        column, rounds_at = heading(path), _own_rounds(path, tables) if by_player else {}
        if listed_as := next((key for key in path if key and hinted_role(key) in EXTRAS), None):
            column = listed_as if hinted_role(column) not in ("round", "notes") else ""
        for indices, text in tables[path].items() if column else ():
            index = (
                rounds_at.get(indices, indices[1])
                if listed_as and by_player
                else indices[by_player]
            )
            cells[index, who.get(indices, "")][column] = text
    if not cells:
        yield from _flat(tables, known)
        return
    present = dict.fromkeys(name for _, name in cells)
    listed = [name for name in roster.names.values() if name in present]
    names = list(dict.fromkeys([*listed, *present]))[:_MOST_PLAYERS]
    facts = _round_facts(
        tables, round_stems, player_stems, known, len({index for index, _ in cells})
    )
    rounds = list(dict.fromkeys([*facts, *(index for index, _ in cells)]))
    rounds.sort(key=lambda index: index if isinstance(index, int) else round_or_cards(index) or 0)
    for place, index in enumerate(rounds, 1):
        for name in names:
            whose = {ROUND: str(place), PLAYER: name}
            yield whose | facts.get(index, {}) | cells.get((index, name), {})
    yield from _totals(tables, player_stems, known, heading(grids[0]))


def _own_rounds(path: Path, tables: dict[Path, Table]) -> dict[tuple[Index, ...], Index]:
    """A player's list of penalties has only the rounds that it names, counting from 1."""
    for other, table in tables.items():
        if (
            other.count(None) == 2
            and _stem(other, 2) == _stem(path, 2)
            and role(heading(other)) == "round"
        ):
            return {indices: (number(text) or 1) - 1 for indices, text in table.items()}
    return {}


def _totals(
    tables: dict[Path, Table], stems: set[Path], roster: Roster, column: str
) -> Iterator[Entry]:
    """The rows under a game, where each player has a total of their own."""
    paths = [path for path in tables if path.count(None) == 1 and _stem(path) in stems]
    for path in [path for path in paths if hinted_role(heading(path)) in SCORES][:1]:
        for (index,), text in tables[path].items():
            yield {ROUND: "Total", PLAYER: roster.name_for(index), column: text}


def _seated(tables: dict[Path, Table], outer: Roster) -> Roster:
    """A game may list its players only by their ids."""
    for path, table in tables.items():
        is_players = path.count(None) == 1 and any(key and role(key) == "player" for key in path)
        called = outer.called(table.values()) if is_players else {}
        if called and len(set(table.values())) == len(table):
            names = {index: called[text] for (index,), text in table.items()}
            return Roster(_stem(path), names, outer.ids)
    return Roster()


def _says_who(path: Path) -> bool:
    return hinted_role(heading(path)) == "player" or (_is_id(path) and not role(heading(path)))


def _is_scores(path: Path, tables: dict[Path, Table]) -> bool:
    return not _says_who(path) and any(number(text) is not None for text in tables[path].values())


def _players_in(
    path: Path, tables: dict[Path, Table], roster: Roster, outer: Roster
) -> tuple[Table, bool]:
    """Whose each value is, and whether the players are the outer of its two indices."""
    known = roster if roster.names else outer
    stem = _stem(path, 2)
    naming = [p for p in tables if p.count(None) == 2 and _stem(p, 2) == stem and _says_who(p)]
    for other in sorted(naming, key=_is_id):
        called = known.called(tables[other].values()) or outer.called(tables[other].values())
        who = {indices: called.get(text, text) for indices, text in tables[other].items()}
        if len(set(who.values())) < len(who) or called or not _is_id(other):
            first = next(iter(who))[0]
            names = [name for indices, name in who.items() if indices[0] == first]
            return who, len(set(names)) < len(names)
    outside, inside = (list(dict.fromkeys(i[at] for i in tables[path])) for at in (0, 1))
    if _stem(path) == roster.path or _are_names(outside, known) > _are_names(inside, known):
        by_player = True
    else:
        by_player = not _are_names(inside, known) and len(inside) != len(known.names) == len(
            outside
        )
    return {indices: known.name_for(indices[not by_player]) for indices in tables[path]}, by_player


def _are_names(indices: list[Index], roster: Roster) -> bool:
    keys = [index for index in indices if isinstance(index, str)]
    is_numbering = all(round_or_cards(key) is not None for key in keys)
    return bool(keys) and (
        not is_numbering or set(keys) == roster.ids.keys() or set(keys) == roster.names.keys()
    )


def _round_facts(
    tables: dict[Path, Table], stems: set[Path], of_players: set[Path], roster: Roster, rounds: int
) -> dict[Index, Entry]:
    facts: dict[Index, Entry] = defaultdict(dict)
    paths = [path for path in tables if path.count(None) == 1 and _stem(path) not in of_players]
    for path in paths[:_MOST_FIELDS]:
        each, table = hinted_role(heading(path)), tables[path]
        is_by_round = _stem(path) in stems or (len(table) == rounds > len(roster.names))
        if each in _OF_A_ROUND or (is_by_round and each in (None, "tricks")):
            called = roster.called(table.values()) if each == "dealer" else {}
            for (index,), text in table.items():
                facts[index][heading(path)] = called.get(text, text)
    return facts


def _flat(tables: dict[Path, Table], roster: Roster) -> Iterator[Entry]:
    """A list whose entries are the rows already."""
    lists = [path for path in tables if path.count(None) == 1 and _stem(path) != roster.path]
    if not lists:
        return
    main = max(lists, key=lambda p: (hinted_role(heading(p)) in PER_PLAYER, len(tables[p])))
    rows: dict[Index, Entry] = defaultdict(dict)
    for path in [path for path in lists if _stem(path) == _stem(main)][:_MOST_FIELDS]:
        is_person = hinted_role(heading(path)) in ("player", "dealer")
        called = roster.called(tables[path].values()) if is_person else {}
        for (index,), text in tables[path].items():
            rows[index][heading(path)] = called.get(text, text)
    yield from rows.values()
