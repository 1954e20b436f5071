"""A made-up family's file: some games, in a random mix of layout, language, file type and slips."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from ohhell.core.errors import OhHellError
from ohhell.sheets import read_games
from ohhell.sheets.unread import Doubt
from tests.sheets.made_up import apps, files, layouts
from tests.sheets.made_up.games import House, any_cards, any_house, play
from tests.sheets.made_up.languages import LANGUAGES

KINDS = ["bid tricks score"] * 4 + ["bid tricks", "bid score", "bid score", "score"]


@dataclass
class FamilyFile:
    data: bytes = b""
    suffix: str = "csv"
    totals: list = field(default_factory=list)
    """For each game, by name, the totals that count as right: a slip in adding may leave two."""
    traits: list = field(default_factory=list)

    def verdict(self):
        """`right`, `asked`, `warned`, `refused`, or `wrong` with no word of it."""
        try:
            games = read_games(self.data, f"scores.{self.suffix}")
        except OhHellError as error:
            return "asked" if isinstance(error, Doubt) else "refused"
        sheets = [game.record.sheet for game in games]
        found = [dict(zip(sheet.players, sheet.totals, strict=True)) for sheet in sheets]
        if len(found) == len(self.totals) and all(map(_agrees, found, self.totals)):
            return "right"
        return "warned" if any(game.warnings for game in games) else "wrong"


def _agrees(found, right):
    return found.keys() == right.keys() and all(found[name] in right[name] for name in right)


def family_file(seed, games=None, layout: Callable | None = None):
    rng, made = Random(seed), FamilyFile()
    called, language = rng.choice(list(LANGUAGES.items()))
    words, score = language.headings(rng), rng.choice(["points", "total"])
    kinds = rng.choice(KINDS).replace("score", score).split()
    house = any_house(rng) if score in kinds else House()
    layout = layout or _any_layout(rng, kinds, house)
    if house.has_penalties and "bid" in kinds:
        kinds.insert(-1, "penalty")
    names, cards = language.names.split(","), any_cards(rng)
    players = rng.sample(names, rng.randint(3, 6))
    played = []
    for day in range(games or rng.choice([1, 1, 2, 3])):
        players = rng.sample(names, len(players)) if rng.random() < 0.3 else players
        played.append(play(rng, house, players, cards))
        played[-1].day += day % 15
        made.totals.append({n: {t} for n, t in zip(players, played[-1].totals, strict=True)})
    made.traits = [called, layout.__name__, "+".join(kinds)]
    if house != House(house.scoring):
        made.traits.append("extra points")
    style = rng.random()  # One family lays out every game in one way.
    if layout in apps.SHAPES:
        saved = [layout(Random(style), game, kinds, words) for game in played]
        saved = [{"date": f"2026-03-{g.day}"} | each for g, each in zip(played, saved, strict=True)]
        whole = saved[0] if len(saved) == 1 else rng.choice([saved, {"version": 2, "games": saved}])
        made.data, made.suffix = json.dumps(whole, ensure_ascii=style < 0.5).encode(), "json"
        return made
    if rng.random() < 0.25:
        _slip(rng, made, played[0], kinds, layout)
    _write_zeros(rng, made, played, kinds, layout)
    tables = [layout(Random(style), game, kinds, words) for game in played]
    title = rng.choice(["", f"{words['game']} {{0}}", f"{{1}} {language.month} 2026", "Oh Hell"])
    titles = [[[title.format(at, game.day)]] * bool(title) for at, game in enumerate(played, 1)]
    _save(rng, made, _arranged(rng, made, layout, titles, tables, words), language, layout, kinds)
    return made


def _any_layout(rng, kinds, house):
    choices = (
        [layouts.wide] * 6 + [layouts.long] * 4 + [layouts.across] * 2 + [layouts.titled_blocks]
    )
    if "bid" in kinds:
        choices += [layouts.labelled_blocks] * 2
    if "tricks" in kinds and not house.has_penalties:
        choices += [layouts.shared_cells] * 3
    return rng.choice(apps.SHAPES) if rng.random() < 0.15 else rng.choice(choices)


def _slip(rng, made, game, kinds, layout):
    """One slip, after which the totals can still be known."""
    index, player = rng.randrange(len(game.cards) - 1), rng.randrange(len(game.players))
    scored = kinds[-1] in ("points", "total")
    slips = ["adding"] * (scored and "bid" in kinds) + ["impossible tricks"] * ("tricks" in kinds)
    if layout is not layouts.shared_cells:
        slips += ["word for a bid"] * (scored and "bid" in kinds)
        slips += ["word for tricks"] * ("tricks" in kinds)
    if not slips:
        return
    made.traits.append(slip := rng.choice(slips))
    if slip == "adding":
        error = rng.choice([-10, -2, -1, 1, 2, 10])
        for row in game.numbers[kinds[-1]][index : None if kinds[-1] == "total" else index + 1]:
            row[player] += error
        made.totals[0][game.players[player]].add(game.totals[player] + error)
    elif slip == "impossible tricks":
        game.numbers["tricks"][index][player] = game.cards[index] + rng.randint(1, 4)
    else:
        game.numbers[slip.split()[-1]][index][player] = rng.choice(["two", "1?", "oops"])


def _write_zeros(rng, made, played, kinds, layout):
    nothing = rng.choice([0] * 8 + ["-", "–", ""])
    if nothing == "" and layout is layouts.shared_cells:
        return
    spared = rng.choice([("total",), ("total", "bid"), ("total", "points")])
    for game in played:
        for kind in kinds:
            blank = rng.choice(["", 0]) if kind == "penalty" else 0 if kind in spared else nothing
            rows = game.numbers[kind]
            rows[:] = [[blank if each == 0 else each for each in row] for row in rows]
    made.traits += [f"{nothing or 'blank'} for 0"] * (nothing != 0)


def _arranged(rng, made, layout, titles, tables, words):
    """The tabs."""
    titled = [title + table for title, table in zip(titles, tables, strict=True)]
    ways = ["stacked", "tabs"]
    ways += ["side by side"] * (layout in (layouts.wide, layouts.shared_cells) and len(tables) < 9)
    ways += ["one table"] * 2 * (layout is layouts.long)
    made.traits.append(way := rng.choice(ways) if len(tables) > 1 else "tabs")
    if way == "stacked":
        return [[row for table in titled for row in (*table, [])]]
    if way == "one table":
        rows = [[at, *row] for at, table in enumerate(tables, 1) for row in table[1:]]
        return [[[words["game"], *tables[0][0]], *rows]]
    if way == "side by side":
        gap = rng.choice([0, 1, 1, 2])
        widths = [max(map(len, table)) + gap for table in titled]
        rows = zip_longest(*titled, fillvalue=[])
        return [
            [
                [
                    c
                    for row, w in zip(each, widths, strict=True)
                    for c in (*row, *[""] * (w - len(row)))
                ]
                for each in rows
            ]
        ]
    return titled


def _save(rng, made, tabs, language, layout, kinds):
    margin = [""] * rng.choice([0, 0, 0, 1])
    tabs = [[margin + row for row in rows] for rows in tabs]
    if len(tabs) > 1 or rng.random() < 0.25:
        if layout is layouts.shared_cells and len(kinds) == 2 and rng.random() < 0.7:
            day_first = rng.random() < 0.5
            tabs = [layouts.turned_into_dates(rows, day_first) for rows in tabs]
            made.traits.append("turned into dates")
        made.suffix = rng.choice(["xlsx", "xlsx", "ods"])
        made.data = (files.as_xlsx if made.suffix == "xlsx" else files.as_ods)(*tabs)
        made.traits.append(made.suffix)
    else:
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", language.code_page])
        made.data = files.as_csv(tabs[0], rng.choice(",;\t"), encoding, rng.choice(["\n", "\r\n"]))
        made.traits.append(encoding)
