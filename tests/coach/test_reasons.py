import json
import re
from collections import defaultdict
from dataclasses import replace
from functools import reduce
from itertools import permutations
from random import Random

import pytest
from hypothesis import Phase, given, settings

from ohhell import Card, Round, Rules, advise
from ohhell.coach.appraisal import appraise
from ohhell.coach.estimates import Estimate, Fate
from ohhell.coach.question import position_from
from ohhell.coach.reasons import explained, needs_probing
from ohhell.coach.reasons.bids import ProbedCause, ProbeResult
from ohhell.coach.reasons.causes import causes_in
from ohhell.formats import messages
from ohhell.formats.presets import all_presets
from tests.coach.listener import CLAIMS, Listener, sentences_in
from tests.support.games import NAMES, any_rules, players, seeds, states

LONGEST_REASON = 60
"""In words."""
RARE = [
    (["KS", "2H"], "AS", []),
    (["KS QS 2H", "2D 3D 4D"], "AS", []),
    (["5S QH 2C 3D", "2H 3H 4C 9D"], "8S", [3, 0, "5S", "2H"]),
    (["AS 9H 8H 4C", "2H 3H 5C 9D"], "8S", [0, 0, "4C", "5C", "9D", "AS"]),
]
"""Hands, the turned card and the moves, for what random rounds seldom reach."""


def everything_said(position, rng):
    """Each move with a reason or detail that it might get, however the search turned out."""
    estimates = appraise(position, 200, rng) if not position.on_forehead else []
    exact = [replace(each, samples={}) for each in estimates]
    pairs = list(permutations(exact, 2))
    rankings = [estimates, *rng.sample(pairs, min(4, len(pairs)))] if estimates else []
    for ranked in rankings:
        ranked = sorted(ranked, key=lambda each: -each.points)
        causes = causes_in(position) if needs_probing(position) else []
        found = [ProbedCause(each, ranked[-1].move, rng.random(), 1, 0.5, False) for each in causes]
        hooked = position.phase == "bidding" and position.forbidden_bid is not None
        probed = ProbeResult(found, hooked and rng.random() < 0.3)
        for each, why in zip(ranked, explained(position, ranked, NAMES, probed), strict=True):
            assert 0 < len(str(why.reason).split()) <= LONGEST_REASON, why.reason
            yield from ((each.move, sentence) for part in why for sentence in sentences_in(part))


def check_a_round(rules, seats, seed, checked):
    rng = Random(seed)
    rules = replace(rules, schedule=(rng.randint(1, 8),), target="none", ties="shared")
    rounds = [game.round for game in list(states(rules, seats, seed))[:-1]]
    calls = [each for each in rounds if each.phase != "playing"]
    for round_ in (rng.choice(calls), calls[-1], *rng.sample(rounds, min(4, len(rounds)))):
        check_a_position(round_, rng, checked)


def check_a_position(round_, rng, checked):
    for move, said in dict.fromkeys(everything_said(round_.position(), rng)):
        assert messages.read(json.loads(json.dumps(messages.written(said)))) == said
        listener, words = Listener(round_, move, rng), str(said).lower()
        for claim, holds in CLAIMS.items():
            for found in re.finditer(claim, words):
                checked[claim].append(bool(holds(listener, *found.groups(""))) or words)


def test_every_fact_in_a_reason_is_true_under_every_preset_and_any_rules():
    checked = defaultdict(list)

    @settings(max_examples=30, phases=[Phase.generate])
    @given(any_rules(), players, seeds)
    def check(rules, seats, seed):
        check_a_round(rules, min(seats, 2 + seed % 9), seed, checked)

    check()
    presets = [each.rules for each in all_presets()]
    for seed, rules in enumerate([*presets, Rules(trump="named")] * 7):
        seats = min(max(3 + seed % 5, rules.min_players), rules.most_players())
        check_a_round(rules, seats, seed, checked)
    for hands, turned, moves in RARE:
        round_ = reduce(Round.move, moves, Round.dealt(Rules(), hands, turned=turned, dealer=1))
        check_a_position(round_, Random(0), checked)
    assert [said for each in checked.values() for said in set(each) - {True}] == []
    # Which of the rarest are reached depends on the network.
    assert len(set(CLAIMS) - set(checked)) <= 5, set(CLAIMS) - set(checked)


def best(hand, **facts):
    return advise(hand, **{"players": 4, "turned": "7C", **facts}).moves[0]


def test_the_hook_is_named_however_far_the_best_bid_is_from_the_one_that_it_forbids():
    for advised in advise("AS KS QS", players=4, turned="2S", bids=[0, 0, 0]).moves:
        assert "cannot be made" in advised.reason
        assert advised.rank > 1 or "The hook forbids 3" in advised.reason


def test_a_guarded_king_is_told_from_a_bare_one():
    guarded, bare = best("KH 3H 2H JS 4S"), best("KH 9S 8S 7S JD")
    assert "The king of hearts is guarded: you have 2 low cards to duck with." in guarded.reason
    assert "The king of hearts has no low cards to duck with" in bare.reason


@pytest.mark.parametrize(
    ("hand", "facts", "cause"),
    [
        ("KH 2H 3D", {"bids": [0, 1, 1, 0], "played": "AH 5H 6H"}, "get rid of the king"),
        ("KH 2H 3D", {"bids": [0, 1, 1, 0], "played": "9H 5H 6H"}, "duck with the two"),
        ("4C 3D 2D", {"bids": [1, 0, 0, 1], "played": "KH 5H 6H"}, "void in hearts"),
        ("AC 2H", {"bids": [0, 1, 0, 0]}, "ace of trumps cannot be ducked, so your bid is lost"),
        ("AC KC 2C", {"bids": [3, 1, 0, 0]}, "level with"),
    ],
)
def test_a_cards_reason_names_what_it_does(hand, facts, cause):
    assert cause in best(hand, **facts).reason


def test_a_card_that_is_sure_to_win_is_never_said_to_duck():
    facts = {"turned": "2S", "bids": [1, 1, 0, 0], "played": "5C 6C 7C", "rules": "wizard"}
    for advised in advise("HI AS", players=4, **facts).moves:
        assert "duck what you can" not in advised.reason


def test_a_card_that_cannot_win_is_never_said_to_miss_its_chance():
    position = position_from(
        "9D 3S 2C", rules=Rules(), players=2, turned="7C", bids=[1, 4], seat=1, played="KH 2H AH"
    )

    def discarding(card, ruffs):
        fates = dict.fromkeys(position.hand, Fate(thrown=1)) | {"2C": Fate(ruffs=ruffs)}
        return Estimate(move=Card(card), make=0, fates=fates, means={"points": ruffs})

    _, worse = explained(position, [discarding("9D", 0.9), discarding("3S", 0.5)])
    assert str(worse.reason).endswith("Each trick still scores, and this wins fewer of them.")


def test_the_dealer_of_a_high_joker_names_the_suit_of_the_ace_and_king():
    named = advise("HI HI AS KS 3D", players=4, turned="HI", rules="wizard").moves[0]
    assert (named.move, named.make > 0.6) == ("S", True)
