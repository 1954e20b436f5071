"""The keys of rules, records and positions, as they are written. Less is needed on input.

Only schemas need these at run time. Whatever `ohhell odds` loads imports them for mypy alone.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic refuses the standard one.


class FormulaJson(TypedDict, total=False):
    """The terms that are not 0."""

    points: int
    per_trick: int
    per_bid: int
    per_bid_squared: int
    per_card: int
    per_miss: int
    per_miss_squared: int
    per_miss_rising: int


class ScoringJson(TypedDict):
    made: FormulaJson
    over: FormulaJson
    under: FormulaJson
    zero_made: FormulaJson | Literal["same"]
    zero_missed: FormulaJson | Literal["same"]
    special: dict[str, int]
    all_tricks: NotRequired[int]


class StreakJson(TypedDict):
    length: int
    made: int
    missed: int
    from_cards: int


class RulesJson(TypedDict):
    """A record or a position leaves out each key that is not required, while it has its default."""

    schedule: str | list[int]
    top: int | str
    top_rounds: int | str
    one_card_rounds: int | str
    step: int
    target: int | str
    max_rounds: int
    trump: str | list[str]
    top_trump: str | list[str]
    round_trumps: dict[str, str]
    no_card_left: str
    bidding: str
    hook: bool
    hook_from: int
    blind_rounds: NotRequired[list[int]]
    direction: NotRequired[str]
    first_lead: str
    break_trump: bool
    must_trump: bool
    must_beat: bool
    forehead: bool
    decks: NotRequired[int]
    twins: NotRequired[str]
    high_jokers: NotRequired[int]
    low_jokers: NotRequired[int]
    deck_size: NotRequired[int]
    deck: int | str
    scoring: ScoringJson
    multipliers: NotRequired[dict[str, int]]
    streak: NotRequired[StreakJson]
    ties: str
    game_name: str
    min_players: int
    max_players: int


class AdjustmentJson(TypedDict):
    player: int
    points: int
    note: str


class RoundJson(TypedDict):
    """Its lists and its dealer go by seat."""

    seats: list[int]
    dealer: int | None
    cards: int
    trump: str | None
    turned: str | None
    bids: list[int | None]
    tricks: list[int | None]
    points: list[int | None]
    starting_totals: list[int]
    adjustments: list[AdjustmentJson]
    overruled: list[str]
    tie_break: bool
    streaks: NotRequired[list[int]]
    dealers_card: NotRequired[str]
    hands: NotRequired[list[list[str]]]
    plays: NotRequired[list[tuple[int, str]]]
    stand_in_moves: NotRequired[list[int]]


class RecordJson(TypedDict):
    format: int
    id: str | None
    date: NotRequired[str]
    rules: RulesJson
    players: list[str]
    bots: list[str | None]
    starts: list[int]
    scores: list[int]
    finished: bool
    ended_early: bool
    winners: list[int]
    withdrawn: NotRequired[list[int]]
    schedule: list[int]
    decks: int
    seated: list[int]
    next_dealer: int | None
    rounds: list[RoundJson]


class PositionJson(TypedDict):
    """All that one seat knows. Rules that are a preset are given by its name."""

    rules: str | RulesJson
    players: int
    seat: int
    dealer: int
    cards: int
    trump: str | None
    turned: str | None
    hand: list[str]
    bids: list[int | None]
    plays: list[tuple[int, str]]
    legal: list[int | str]
    points: list[list[int]]
    shown: NotRequired[list[list[str]]]
    scores: NotRequired[list[int]]
    to_come: NotRequired[list[int]]
    round: NotRequired[int]
    runs: NotRequired[list[int]]
