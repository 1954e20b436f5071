"""Knowing a stored game again, after it has been finished or corrected in its family's file."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.formats.records import record_json
from ohhell.formats.shapes import RecordJson
from ohhell.services.history.stored_games import StoredGames
from ohhell.storage.archive import Archive

Entry = tuple[int | None, int | None] | int | None
"""A bid and its tricks, or the points where there is no bid. None is for sitting out."""

_MOST_COMPARED = 20
_ENOUGH_TO_TELL = 12
"""Entries. Two games could share fewer by chance."""


class Outline(NamedTuple):
    id: str
    day: str | None
    columns: dict[str, list[Entry]]
    """By the key of a name, the rounds that were scored."""
    scoring: object

    @classmethod
    def of(cls, game: RecordJson) -> "Outline":
        columns: list[list[Entry]] = [[] for _ in game["players"]]
        starts = game.get("starts") or [0] * len(columns)
        for index, round_ in enumerate(game["rounds"]):
            if None in round_["points"] and index == len(game["rounds"]) - 1:
                break
            row: dict[int, Entry] = {}
            cells = round_["seats"], round_["bids"], round_["tricks"], round_["points"]
            for player, bid, took, points in zip(*cells, strict=True):
                gained = (points or 0) + (0 if index else starts[player])
                row[player] = gained if bid is None else (bid, took)
            for player, column in enumerate(columns):
                column.append(row.get(player))
        names = map(name_key, game["players"])
        day = game.get("date", "")[:10] or None
        by_name = dict(zip(names, columns, strict=True))
        return cls(game["id"] or "", day, by_name, game["rules"].get("scoring"))

    def supersedes(self, other: "Outline") -> bool:
        """Whether it is no older copy, and differs by more than a chosen scoring."""
        differs = self.day != other.day or self.columns != other.columns
        return differs and self.rounds >= other.rounds

    @property
    def rounds(self) -> int:
        return len(next(iter(self.columns.values())))

    def keys(self, day: str | None, *, every_start: bool = False) -> Iterator[Hashable]:
        """Two versions of a game share at least one. With them, few games need be compared."""
        rows = [
            frozenset(Counter(e[0] if isinstance(e, tuple) else e for e in row).items())
            for row in zip(*(column[:9] for column in self.columns.values()), strict=True)
        ]
        yield from ((day, at, *rows[at : at + 3]) for at in range(0, len(rows) - 2, 3))
        yield from (
            (day, 0, *rows[:count]) for count in (1, 2) if every_start or count == len(rows)
        )
        if day:
            yield day, frozenset(self.columns)


def with_stored_ids(
    archive: Archive, records: list[Record], by_content: Collection[str | None]
) -> tuple[list[Record], set[str]]:
    """With the ids of the stored games that these have carried further, or corrected."""
    ids = {record.id or "": record for record in records}
    unknown = archive.unknown([each for each in ids if each in by_content])
    days = {date[:10] for each in unknown if (date := ids[each].date)}
    stored = StoredGames(archive.on_days(days) if unknown else ())
    pairs = earlier_versions(
        (Outline.of(record_json(record)) for each, record in ids.items() if each in unknown),
        (Outline.of(game) for game in stored if game["id"] not in ids),
    )
    stored_ids, updates = {}, set()
    for game, earlier in pairs:
        stored_ids[game.id] = earlier.id
        if game.supersedes(earlier):
            updates.add(earlier.id)
    return [
        replace(record, id=stored_ids[record.id]) if record.id in stored_ids else record
        for record in records
    ], updates


def earlier_versions(
    incoming: Iterable[Outline], stored: Iterable[Outline]
) -> Iterator[tuple[Outline, Outline]]:
    """Each game that is another version of a stored one, with that one."""
    index: dict[Hashable, list[str]] = defaultdict(list)
    free = {each.id: each for each in stored}
    for each in free.values():
        for key in each.keys(each.day):
            index[key].append(each.id)
    for game in incoming if free else ():
        keys = (k for day in {game.day, None} for k in game.keys(day, every_start=True))
        votes = Counter(each for key in keys for each in index.get(key, ())[: 5 * _MOST_COMPARED])
        rivals = [free[each] for each, _ in votes.most_common(_MOST_COMPARED) if each in free]
        best = max(rivals, key=lambda each: _agreement(game, each), default=None)
        if best and _agreement(game, best):
            yield game, free.pop(best.id)


def _agreement(game: Outline, stored: Outline) -> int:
    """How many entries agree, or 0 if these are two games."""
    mine, theirs = dict(game.columns), dict(stored.columns)
    pairs = [(mine.pop(name), theirs.pop(name)) for name in mine.keys() & theirs.keys()]
    is_one_day = game.day is not None and game.day == stored.day
    if len(pairs) < len(stored.columns) / 2 or (
        game.day != stored.day and game.scoring != stored.scoring
    ):
        return 0
    for column in theirs.values():  # Whoever is left has been renamed, or was a misspelling.
        name = max(mine, key=lambda name: _alike(mine[name], column), default="")
        pairs.append((mine.pop(name, [None] * game.rounds), column))
    compared = min(game.rounds, stored.rounds) * len(pairs)
    alike = sum(_alike(*pair) for pair in pairs)
    if compared >= _ENOUGH_TO_TELL:
        return alike if alike >= 0.85 * compared else 0
    return alike if alike == compared and (is_one_day or game.rounds == stored.rounds) else 0


def _alike(one: list[Entry], other: list[Entry]) -> int:
    return sum(map(_agree, one, other))


def _agree(one: Entry, other: Entry) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple) and None in (one[1], other[1]):
        return one[0] == other[0]
    return one == other
