"""What the library offers: its names, their members and arguments, and the keys of its results."""

import inspect
from random import Random

import ohhell
from tests.release.lists import NEEDS, fields
from tests.support import released_for_this_python

# Each module that the manual names, with the other people's library that it needs.
MODULES = {
    "ohhell": "ohhell",
    "ohhell.stats": "ohhell",
    "ohhell.adapters.batch_v0": "ohhell",
    "ohhell.adapters.oh_hell_v0": "pettingzoo",
    "ohhell.adapters.openspiel": "pyspiel",
}


def names(module_name):
    released_for_this_python(MODULES[module_name])
    module, found = released_for_this_python(module_name), {}
    for name in module.__all__:
        thing = getattr(module, name)
        found[name] = _arguments(thing) if inspect.isroutine(thing) else set()
        if inspect.isclass(thing):
            found[name] = _bases(thing) | _construction(thing)
            found |= {f"{name}.{member}": facts for member, facts in _members(thing)}
    return found


def _is_ours(kind):
    return kind.__module__.partition(".")[0] == "ohhell"


def _bases(kind):
    public = (each for each in kind.__mro__ if not _is_ours(each) or hasattr(ohhell, each.__name__))
    return {f"is a kind of {each.__name__}" for each in public if each not in (kind, object)}


def _construction(kind):
    return set() if issubclass(kind, Exception) else _arguments(kind)


def _members(kind):
    ours = [each for each in kind.__mro__ if _is_ours(each)]
    declared = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    for name in sorted(declared):
        if name.startswith("_") and name != "_repr_html_":
            continue
        member = inspect.getattr_static(kind, name, None)
        if isinstance(member, classmethod | staticmethod):
            yield name, {"is called on the class", *_arguments(getattr(kind, name))}
        elif inspect.isfunction(member):
            yield name, {"is a method", *_arguments(member, skip=1)}
        else:
            yield name, {"is an attribute"}


def _arguments(function, skip=0):
    facts = set()
    for place, each in enumerate(list(inspect.signature(function).parameters.values())[skip:]):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts.add(f"takes {each.kind.description} arguments")
            continue
        if each.kind != each.KEYWORD_ONLY:
            facts.add(f"takes {each.name} at {place}")
        if each.kind != each.POSITIONAL_ONLY:
            facts.add(f"takes {each.name} by name")
        if each.default is each.empty:
            facts.add(NEEDS + each.name)
        elif isinstance(each.default, str | int | float | tuple | None):
            facts.add(f"{each.name} = {each.default!r}")
    return facts


def results():
    from ohhell.stats import statistics

    rng, steady = Random(1), ohhell.bot("steady", seed=1)
    game = ohhell.Game.start(ohhell.Rules().replace(schedule=[3, 2]), ["Ann", "Ben", "Cy"], rng)
    position = (game := game.deal(rng)).position()
    while not game.is_over:
        game = game.move(steady(game.position())) if game.round else game.deal(rng)
    record = ohhell.Record.of(game, id="1", date="2025-01-01")
    given = {
        "Advice.to_dict": ohhell.advise(position).to_dict(),
        "Odds.to_dict": ohhell.one_card_odds(players=4, card="5D", lead=True).to_dict(),
        "Position.to_dict": position.to_dict(),
        "Record.to_dict": record.to_dict(),
        "Rules.to_dict": ohhell.Rules().to_dict(),
        "Sheet.rows": game.sheet.rows(),
        "review": ohhell.review(record),
        "statistics": statistics([record.to_dict()]),
        "statistics_rows": ohhell.statistics_rows([record]),
    }
    return {name: fields(result) for name, result in given.items()}
