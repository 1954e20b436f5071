"""The ways in which made-up apps save a game as JSON."""


def _results(game, kinds, words, index, player):
    return {words[kind]: game.numbers[kind][index][player] for kind in kinds}


def _rounds(game, words):
    return [{words["round"]: at, words["cards"]: size} for at, size in enumerate(game.cards, 1)]


def results_in_rounds(rng, game, kinds, words):
    ids = rng.choice([range(9), range(1, 10), [f"u{n}x" for n in range(9)], game.players])
    key = rng.choice(["player", "playerId", "who"])
    rounds = _rounds(game, words)
    for index, each in enumerate(rounds):
        seats = [(index + step) % len(game.players) for step in range(len(game.players))]
        each["results"] = [{key: ids[p]} | _results(game, kinds, words, index, p) for p in seats]
    people = [{"id": ids[p], "name": name} for p, name in enumerate(game.players)]
    return {"players": people, "rounds": rounds}


def rounds_in_players(rng, game, kinds, words):
    rounds, in_lists = range(len(game.cards)), rng.random() < 0.5
    players = [
        {"name": name, "colour": f"#a{p}f"}
        | (
            {words[kind]: [row[p] for row in game.numbers[kind]] for kind in kinds}
            if in_lists
            else {"history": [_results(game, kinds, words, index, p) for index in rounds]}
        )
        for p, name in enumerate(game.players)
    ]
    return {"players": players, words["cards"]: game.cards}


def lists_in_rounds(rng, game, kinds, words):
    by_name = rng.random() < 0.5
    rounds = _rounds(game, words)
    for index, each in enumerate(rounds):
        for kind in kinds:
            row = game.numbers[kind][index]
            each[words[kind]] = dict(zip(game.players, row, strict=True)) if by_name else row
    return {"playerNames": game.players, "rounds": rounds}


def names_as_keys(rng, game, kinds, words):
    rounds = _rounds(game, words)
    for index, each in enumerate(rounds):
        named = {n: _results(game, kinds, words, index, p) for p, n in enumerate(game.players)}
        each |= {"entries": named} if len(game.players) % 2 else named
    return {
        "rounds": {str(at): each for at, each in enumerate(rounds, 1)}
        if rng.random() < 0.3
        else rounds
    }


def flat_list(rng, game, kinds, words):
    return {
        "log": [
            each | {words["player"]: name} | _results(game, kinds, words, index, p)
            for index, each in enumerate(_rounds(game, words))
            for p, name in enumerate(game.players)
        ]
    }


SHAPES = results_in_rounds, rounds_in_players, lists_in_rounds, names_as_keys, flat_list
