"""Random rules, and random games under them."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from ohhell import Game, Rules
from ohhell.core.cards import without
from ohhell.core.rules.options import OPTIONS, TRUMPS
from ohhell.core.rules.scoring import SCORINGS

NAMES = "Ann Ben Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo Ned Oz Pat Quin Roy Su Ty".split()


def _words(key):
    return st.sampled_from(list(OPTIONS[key].words))


_trump = st.sampled_from(list(TRUMPS))
_formula = st.fixed_dictionaries(
    {}, optional=dict.fromkeys(("points", "per_trick", "per_bid", "per_miss"), st.integers(-9, 12))
)
scorings = st.sampled_from(list(SCORINGS)) | st.fixed_dictionaries(
    {},
    optional=dict.fromkeys(("made", "over", "under", "zero_made", "zero_missed"), _formula)
    | {"all_tricks": st.just(25)},
)
_deck = st.fixed_dictionaries({"deck": st.integers(2, 8)})
_size = st.fixed_dictionaries({"deck_size": st.sampled_from([24, 40])})
_rounds = st.integers(1, 4)
_streak = st.fixed_dictionaries(
    {"length": st.integers(1, 3), "made": st.just(7), "missed": st.just(-4)},
    optional={"from_cards": st.just(2)},
)
_later_keys = st.fixed_dictionaries(
    {"twins": _words("twins")},
    optional={
        "decks": st.just(2),
        "high_jokers": st.integers(1, 4),
        "low_jokers": st.integers(1, 4),
        "direction": st.just("anticlockwise"),
        "blind_rounds": st.lists(_rounds, min_size=1, max_size=2),
        "multipliers": st.dictionaries(_rounds, st.integers(2, 3), min_size=1, max_size=2),
        "streak": _streak,
    },
)


@st.composite
def any_rules(draw):
    flags = [key for key, option in OPTIONS.items() if option.kind == "flag"]
    keys = {key: draw(st.booleans()) for key in flags}
    keys |= {key: draw(_words(key)) for key in ("no_card_left", "bidding", "first_lead", "ties")}
    keys["hook"] &= keys["bidding"] != "at-once"
    keys |= draw(st.just({}) | _deck | _size) | draw(_later_keys)
    return Rules().replace(
        **keys,
        schedule=draw(_words("schedule") | st.lists(st.integers(1, 26), min_size=1, max_size=2)),
        top=draw(st.integers(1, 4)),
        top_rounds=draw(st.sampled_from([1, 2])),
        one_card_rounds=draw(st.sampled_from([1, 2, "per-player"])),
        step=draw(st.integers(1, 2)),
        target=draw(st.sampled_from(["none", "none", 25])),
        max_rounds=6,
        trump=draw(st.just("turned") | _trump | st.lists(_trump, min_size=2, max_size=3)),
        top_trump=draw(st.just("same") | _trump),
        round_trumps=draw(st.dictionaries(st.integers(1, 5), _trump, max_size=1)),
        hook_from=draw(st.integers(1, 3)),
        scoring=draw(scorings),
    )


def states(rules, players, seed):
    """Every state of a game of random moves, the finished one last."""
    rng = Random(seed)
    game = Game.start(rules, NAMES[:players], rng)
    while not game.is_over:
        if game.round is None:
            game = game.deal(rng)
        yield game
        seat = rng.choice(game.round.waiting_for)
        game = game.move(rng.choice(game.position(seat).legal), seat)
    yield game


def random_game(rules, players, seed):
    return list(states(rules, players, seed))[-1]


def reshuffled(round_, seat, rng):
    """The same round as `seat` sees it, with all that it cannot see drawn again."""
    shown = round_.shown_to(seat)
    known = [
        [card for by, card in round_.plays if by == at]
        + list((at == seat and round_.hand_seen_by(at)) or shown[at])
        for at in range(round_.players)
    ]
    deck = round_.rules.cards_in_deck(round_.players)
    hidden = without(deck, [round_.turned, *(card for cards in known for card in cards)])
    rng.shuffle(hidden)
    hands = tuple(
        (*cards, *(hidden.pop() for _ in range(round_.cards - len(cards)))) for cards in known
    )
    bids = tuple(
        rng.randint(0, round_.cards) if bid != heard else bid
        for bid, heard in zip(round_.bids, round_.bids_seen_by(seat), strict=True)
    )
    return replace(round_, deal=round_.deal._replace(hands=hands), bids=bids)


players = st.integers(2, 10)
seeds = st.integers(0, 10**6)
