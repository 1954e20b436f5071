"""Rules in plain words."""

from collections.abc import Sequence

from ohhell.core.cards import RANK_NAMES
from ohhell.core.rules.options import OPTIONS
from ohhell.core.rules.rule_set import Rules
from ohhell.core.rules.scoring import Formula, Scoring
from ohhell.text.words import count, listing

TERMS = {
    "points": "points",
    "per_trick": "for each trick taken",
    "per_bid": "for each trick bid",
    "per_bid_squared": "times the bid squared",
    "per_card": "for each card dealt",
    "per_miss": "for each trick missed",
    "per_miss_squared": "times the miss squared",
    "per_miss_rising": "for the first trick missed, twice that for the second, and so on",
}
CASES = {
    "made": "Making your bid",
    "over": "Taking too many tricks",
    "under": "Taking too few tricks",
    "zero_made": "Making a bid of 0",
    "zero_missed": "Missing a bid of 0",
}
_TRUMPS = {
    "turned": "the suit of the next card, which is turned up",
    "none": "no suit at all",
    "named": "named by the highest bidder, after the bids",
}


def explain(rules: Rules, players: int, decks: int = 1) -> dict[str, str]:
    """The rules for a table of this size, as a short paragraph under each heading."""
    paragraphs = {
        "Rounds": _rounds(rules, players, decks),
        "Trump": _trump(rules, players),
        "Bidding": _bidding(rules),
        "Play": _play(rules, players),
        "Scoring": [explain_scoring(rules.scoring)],
        "Winning": [
            "The highest total wins.",
            f"If the leaders end level: {_meaning(rules, 'ties')}.",
        ],
    }
    return {heading: " ".join(sentences) for heading, sentences in paragraphs.items()}


def explain_scoring(scoring: Scoring) -> str:
    formulas = {label: getattr(scoring, case) for case, label in CASES.items()}
    if scoring.over == scoring.under:
        formulas[CASES["over"]] = formulas[CASES["under"]] = None
        formulas["Missing your bid"] = scoring.over
    sentences = [f"{label} scores {_formula(each)}." for label, each in formulas.items() if each]
    sentences += [f"Making a bid of {bid} scores {score}." for bid, score in scoring.special]
    return " ".join(sentences)


def _formula(formula: Formula) -> str:
    terms = [
        f"{number} {TERMS[term]}".replace(" points", "").replace("-", "−")
        for term, number in (formula.terms or {"points": 0}).items()
    ]
    return "nothing" if terms == ["0"] else ", and ".join(terms)


def _meaning(rules: Rules, key: str) -> str:
    meaning = OPTIONS[key].words[getattr(rules, key)]
    return meaning[0].lower() + meaning[1:]


def _runs(sizes: Sequence[int]) -> str:
    """`1 up to 10, 9 down to 1`, or every size where there is no run."""
    parts, start = [], 0
    while start < len(sizes):
        end = start + 1
        step = sizes[end] - sizes[start] if end < len(sizes) else None
        while end < len(sizes) and sizes[end] - sizes[end - 1] == step:
            end += 1
        if end - start < 3 or step not in (-1, 0, 1):
            parts.append(str(sizes[start]))
            end = start + 1
        elif step == 0:
            parts.append(f"{sizes[start]} for {end - start} rounds")
        else:
            parts.append(f"{sizes[start]} {'up' if step == 1 else 'down'} to {sizes[end - 1]}")
        start = end
    return ", then ".join(parts) if len(parts) < 4 else ", ".join(parts)


def _rounds(rules: Rules, players: int, decks: int) -> list[str]:
    sizes = rules.replace(target="none").hand_sizes(players, decks)
    sentences = [f"{count(len(sizes), 'round')}. Cards in hand: {_runs(sizes)}."]
    if rules.target != "none":
        sentences.append(
            f"They repeat until someone reaches {rules.target} points, "
            f"for {count(rules.max_rounds, 'round')} at most."
        )
    return [*sentences, "The highest cut deals first, and the deal passes to the left."]


def _trump(rules: Rules, players: int) -> list[str]:
    def words(choice: str | tuple[str, ...]) -> str:
        if isinstance(choice, str):
            return _TRUMPS.get(choice, choice)
        short = {"turned": "turned up", "none": "no trump", "named": "named by the highest bidder"}
        return f"{listing(short.get(each, each) for each in choice)}, in turn"

    sentences = [
        "There is no trump." if rules.trump == "none" else f"Trump is {words(rules.trump)}."
    ]
    if rules.top_trump != "same":
        sentences.append(f"With the biggest hand it is {words(rules.top_trump)}.")
    sentences += [f"In round {number} it is {words(each)}." for number, each in rules.round_trumps]
    top = rules.top_cards(players)
    at_the_top = rules.trump if rules.top_trump == "same" else rules.top_trump
    if "turned" in at_the_top and top * players == len(rules.cards_in_deck(players)):
        sentences.append(f"When no card is left to turn: {_meaning(rules, 'no_card_left')}.")
    return sentences


def _bidding(rules: Rules) -> list[str]:
    sentences = [f"Bid exactly how many tricks you will take: {_meaning(rules, 'bidding')}."]
    if rules.hook:
        last = "last bidder" if rules.bidding == "dealer" else "dealer"
        since = f", from {rules.hook_from} cards up" if rules.hook_from > 1 else ""
        sentences.append(f"The hook: the {last} may not make the bids add up to the tricks{since}.")
    return sentences


def _play(rules: Rules, players: int) -> list[str]:
    sentences = [
        f"{OPTIONS['first_lead'].words[rules.first_lead]} leads first. Follow suit if you can.",
        "The highest trump takes the trick, or else the highest card of the suit led.",
        "Aces are high, and the winner leads next.",
    ]
    extras = ("break_trump", "must_trump", "must_beat", "forehead")
    sentences += [f"{OPTIONS[key].question}." for key in extras if getattr(rules, key)]
    if lowest := rules.cards_in_deck(players)[0].rank:
        sentences.append(f"Every card below the {RANK_NAMES[lowest]} is taken out of the deck.")
    return sentences
