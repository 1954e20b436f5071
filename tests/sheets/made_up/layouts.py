"""The ways in which people lay a game out. Each gives its rows.

`words` has a heading for each role, and `kinds` says which numbers are written down.
"""

from datetime import date


def wide(rng, game, kinds, words):
    order = rng.sample(kinds, len(kinds)) if rng.random() < 0.3 else kinds
    style = rng.choice(["{0} {1}", "{1} ({0})", "{0} - {1}", "two rows", "two rows", "names"])
    style = "names" if len(kinds) == 1 and rng.random() < 0.7 else style
    columns = [(player, kind) for player in range(len(game.players)) for kind in order]
    if style in ("two rows", "names"):
        heads = [[game.players[p] if kind == order[0] else "" for p, kind in columns]]
        if style == "two rows" or "penalty" in kinds:
            heads.append([words[kind] for _, kind in columns])
    else:
        if rng.random() < 0.3:
            columns.sort(key=lambda column: order.index(column[1]))
        heads = [[style.format(game.players[p], words[kind]) for p, kind in columns]]
    rounds = range(len(game.cards))
    body = [[game.numbers[kind][index][p] for p, kind in columns] for index in rounds]
    return _with_round_columns(rng, game, words, heads, body)


def shared_cells(rng, game, kinds, words):
    shape = rng.choice(["{}/{}={}", "{} / {} = {}", "{}/{} ({})"] if len(kinds) > 2 else ["{}/{}"])
    body = [
        [shape.format(*numbers) for numbers in zip(*rows, strict=True)]
        for rows in zip(*(game.numbers[kind] for kind in kinds), strict=True)
    ]
    return _with_round_columns(rng, game, words, [list(game.players)], body)


def turned_into_dates(rows, day_first):
    """As a spreadsheet takes `2/1`."""

    def typed(cell):
        first, _, second = str(cell).partition("/")
        if not (first.isdigit() and second.isdigit() and int(first) and int(second)):
            return cell
        day, month = (first, second) if day_first else (second, first)
        return date(2026, int(month), int(day))

    return [list(map(typed, row)) for row in rows]


def _dealers(game):
    return [game.players[index % len(game.players)] for index in range(len(game.cards))]


def _with_round_columns(rng, game, words, heads, body):
    rounds = range(len(body))
    extras = [
        (words["round"], [index + 1 for index in rounds]),
        (words["dealer"], _dealers(game)),
        ("Trump", [("♠", "Hearts", "NT")[index % 3].replace("♠", "S") for index in rounds]),
        ("Weather", [("", "rain, then sun")[index % 4 == 1] for index in rounds]),
    ]
    rows = heads + body
    for word, values in [(words["cards"], game.cards), *rng.sample(extras, rng.randint(0, 3))]:
        at_left = rng.random() < 0.8
        for row, value in zip(rows, [word, *[""] * (len(heads) - 1), *values], strict=True):
            row.insert(0 if at_left else len(row), value)
    if rng.random() < 0.2:
        rows.insert(len(heads) + 3, rng.choice([[], ["Supper"]]))
    return rows


def long(rng, game, kinds, words):
    first = rng.choice([0, 1, 1])
    known = {
        words["player"]: lambda i, p: game.players[p],
        words["round"]: lambda i, p: i + first,
        words["cards"]: lambda i, p: game.cards[i],
    }
    optional = {
        "Venue": lambda i, p: "Cabin",
        "Player no": lambda i, p: p + first,
        words["dealer"]: lambda i, p: _dealers(game)[i],
    }
    columns = [*known.items(), *rng.sample(list(optional.items()), rng.randint(0, 3))]
    columns += [(words[k], lambda i, p, k=k: game.numbers[k][i][p]) for k in kinds]
    if rng.random() < 0.4:
        rng.shuffle(columns)
    by_player = rng.random() < 0.25
    places = [(index, p) for index in range(len(game.cards)) for p in range(len(game.players))]
    places.sort(key=lambda place: place[by_player])
    return [[word for word, _ in columns], *([cell(*at) for _, cell in columns] for at in places)]


def across(rng, game, kinds, words):
    rounds = range(len(game.cards))
    if rng.random() < 0.4 and len(kinds) > 1:
        rows = [["", *(each for size in game.cards for each in (size, *[""] * (len(kinds) - 1)))]]
        rows.append(["", *(words[kind] for _ in rounds for kind in kinds)])
        return rows + [
            [name, *(game.numbers[kind][index][p] for index in rounds for kind in kinds)]
            for p, name in enumerate(game.players)
        ]
    return [[words["cards"], "", *game.cards]] + [
        [name if kind == kinds[0] else "", words[kind], *(row[p] for row in game.numbers[kind])]
        for p, name in enumerate(game.players)
        for kind in kinds
    ]


def labelled_blocks(rng, game, kinds, words):
    style, spaced = rng.choice(["column", "pairs", "title"]), rng.random() < 0.4
    rows = [["", words["cards"] if style == "column" else "", "", *game.players]]
    for index, size in enumerate(game.cards):
        margins = {
            "column": [["", size]],
            "pairs": [[words["cards"], size], [words["dealer"], _dealers(game)[index]]],
            "title": [],
        }[style] + [["", ""]] * len(kinds)
        if style == "title":
            rows.append([f"{words['round']} {index + 1} ({size} {words['cards'].split()[-1]})"])
        rows += (
            [*m, words[k], *game.numbers[k][index]] for m, k in zip(margins, kinds, strict=False)
        )
        rows += [[]] * spaced
    return rows


def titled_blocks(rng, game, kinds, words):
    heading, repeats = [words["player"], *(words[kind] for kind in kinds)], rng.random() < 0.6
    in_one_cell = rng.random() < 0.5
    rows = [] if repeats else [heading]
    for index, size in enumerate(game.cards):
        title = [f"{words['round']} {index + 1}", words["cards"], size]
        rows.append(["{} - {}: {}".format(*title)] if in_one_cell else title)
        rows += [heading] * repeats
        rows += (
            [name, *(game.numbers[kind][index][p] for kind in kinds)]
            for p, name in enumerate(game.players)
        )
        rows.append([])
    return rows
