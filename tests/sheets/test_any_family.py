"""Random games in random forms. `benchmarks.importing.families` reads many more."""

from random import Random

import pytest

from ohhell.core.rules.scoring import SCORINGS
from ohhell.sheets import read_games
from tests.sheets.made_up import apps, layouts
from tests.sheets.made_up.families import family_file
from tests.sheets.made_up.files import as_csv
from tests.sheets.made_up.games import House, any_cards, any_house, play
from tests.sheets.made_up.languages import LANGUAGES

LAYOUTS = layouts.wide, layouts.long, layouts.across, layouts.labelled_blocks, layouts.titled_blocks


def test_most_families_come_in_right_and_none_wrong_without_a_word():
    verdicts = {seed: family_file(seed).verdict() for seed in range(100)}
    others = {seed: verdict for seed, verdict in verdicts.items() if verdict != "right"}
    assert len(others) <= 2 and "wrong" not in others.values(), others


@pytest.mark.parametrize("shape", apps.SHAPES)
def test_an_apps_json_is_read_by_its_structure(shape):
    assert [family_file(seed, layout=shape).verdict() for seed in range(5)] == ["right"] * 5


def read_back(seed, layout, house, kinds):
    rng = Random(seed)
    language = rng.choice(list(LANGUAGES.values()))
    game = play(
        rng, house, rng.sample(language.names.split(","), rng.randint(2, 6)), any_cards(rng)
    )
    (found,) = read_games(as_csv(layout(rng, game, kinds, language.headings(rng))), "game")
    sheet = found.record.sheet
    assert (list(sheet.players), list(sheet.schedule)) == (game.players, game.cards)
    assert [list(line.bids) for line in sheet.lines] == game.numbers["bid"]
    assert list(sheet.totals) == game.totals
    return game, found


@pytest.mark.parametrize("layout", [*LAYOUTS, layouts.shared_cells])
def test_bids_tricks_and_scores_come_back_under_any_scoring(layout):
    for seed in range(12):
        house, score = House(any_house(Random(seed)).scoring), ("points", "total")[seed % 2]
        game, found = read_back(seed, layout, house, ["bid", "tricks", score])
        assert [list(line.tricks) for line in found.record.sheet.lines] == game.numbers["tricks"]
        assert found.warnings == ()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tricks_that_follow_from_the_scores_are_the_true_ones(layout):
    for seed, scoring in enumerate(SCORINGS.values()):
        game, found = read_back(
            seed, layout, House(scoring), ["bid", ("points", "total")[seed % 2]]
        )
        for line, tricks in zip(found.record.sheet.lines, game.numbers["tricks"], strict=True):
            assert all(took in (None, true) for took, true in zip(line.tricks, tricks, strict=True))
