"""The two-card chart as it is shown: its figures, and its words."""

from dataclasses import asdict, dataclass
from math import ceil
from typing import get_args

from ohhell.bidding.two_card_hands import Shape, bands_of
from ohhell.bidding.two_card_question import CARDS, TwoCardQuestion
from ohhell.bidding.words import band_name, scored_as
from ohhell.core.play.tabletop import UNNAMED, before_the_bids
from ohhell.odds.words import NO_TRUMP, PLACES, turned_up
from ohhell.text.message import Counted, Message, sentences


@dataclass(frozen=True)
class TwoCardCell:
    """A group of hands. `first` and `second` are ranks, such as `9T`."""

    shape: Shape
    first: str
    second: str
    bid: int
    chance: float
    """Of making the bid, or `if_hooked` in the deals where the hook forbids it."""
    text: str
    """The chance, out of 100."""
    error: float
    """Of the chance, at 95%."""
    points: float
    if_hooked: int | None
    """What to bid where the hook forbids `bid`."""
    level_with: int | None
    """Another bid whose points could not be told from this one's."""
    deals: int

    @property
    def bracketed(self) -> str:
        """The bid under the hook, unless it is the usual 1."""
        return "" if self.if_hooked in (None, 1) else f"({self.if_hooked})"


@dataclass(frozen=True)
class TwoCardPanel:
    """The hands of one shape. A row has a cell for each column, as far as there are such hands."""

    title: Message
    sides: Message
    rows: list[str]
    columns: list[str]
    cells: list[list[TwoCardCell | None]]


@dataclass(frozen=True)
class TwoCardChart:
    game_name: str
    players: int
    seat: int
    exact: bool
    error: float
    """The largest of any cell."""
    key: Message
    table: Message
    trump: Message
    notes: list[Message]
    panels: list[TwoCardPanel]

    @property
    def cells(self) -> list[TwoCardCell]:
        return [cell for panel in self.panels for row in panel.cells for cell in row if cell]

    def flat_rows(self) -> list[dict[str, object]]:
        return [asdict(cell) for cell in self.cells]


_KEY = Message(
    "two_cards_key", "Big number: your bid. Under it: the times in 100 that you make it."
)
_BY_RANK = Message("two_cards_by_rank", "↓ higher card, → lower card")
_BY_TRUMP = Message("two_cards_by_trump", "↓ the trump, → the other card")
_WITH_TRUMPS = {
    "two_trumps": Message("two_cards_two_trumps", "Two trumps"),
    "trump_and_side": Message("two_cards_one_trump", "One trump"),
    "one_suit": Message("two_cards_one_side_suit", "Other cards, same suit"),
    "two_suits": Message("two_cards_two_side_suits", "Other cards, mixed suits"),
}
_WITHOUT = {
    "one_suit": Message("two_cards_one_suit", "Same suit"),
    "two_suits": Message("two_cards_two_suits", "Mixed suits"),
}


def chart_of(question: TwoCardQuestion, cells: list[TwoCardCell]) -> TwoCardChart:
    error = max(cell.error for cell in cells)
    panels = [
        _panel(question, shape, own)
        for shape in get_args(Shape)
        if (own := [cell for cell in cells if cell.shape == shape])
    ]
    return TwoCardChart(
        game_name=question.rules.game_name,
        players=question.players,
        seat=question.seat,
        exact=False,
        error=error,
        key=_KEY,
        table=_table(question),
        trump=_trump(question),
        notes=_notes(question, error, any(cell.level_with is not None for cell in cells)),
        panels=panels,
    )


def _panel(question: TwoCardQuestion, shape: Shape, cells: list[TwoCardCell]) -> TwoCardPanel:
    """The columns rise, so that the hands that exist lie against both sets of labels."""
    bands = bands_of(question.suited_cards)
    placed = {(cell.first, cell.second): cell for cell in cells}
    rows = [band for band in bands if any(cell.first == band for cell in cells)]
    columns = [band for band in reversed(bands) if any(cell.second == band for cell in cells)]
    return TwoCardPanel(
        (_WITH_TRUMPS if question.trumps.is_a_suit else _WITHOUT)[shape],
        _BY_TRUMP if shape == "trump_and_side" else _BY_RANK,
        rows=list(map(band_name, rows)),
        columns=list(map(band_name, columns)),
        cells=[[placed.get((row, column)) for column in columns] for row in rows],
    )


def _table(question: TwoCardQuestion) -> Message:
    rules, players, seat, trumps = question
    round_ = before_the_bids(rules, players, CARDS, trumps.suit)
    size = Counted("two_cards_players", "{count} player.", "{count} players.", count=players)
    bidding = Message("two_cards_you_bid", "You bid {place}.", place=PLACES[seat])
    if rules.bidding == "at-once":
        bidding = Message("two_cards_sealed", "All bid at once.")
    if rules.first_lead == "highest-bidder":
        playing = Message("two_cards_highest_leads", "The highest bidder leads.")
    elif after_lead := (round_.bidding_order[seat] - round_.first_leader) % players:
        playing = Message("two_cards_you_play", "You play {place}.", place=PLACES[after_lead])
    else:
        playing = Message("two_cards_you_lead", "You lead.")
    return sentences(size, bidding, playing)


def _trump(question: TwoCardQuestion) -> Message:
    suit, turned = question.trumps
    if suit is None:
        return NO_TRUMP
    if suit == UNNAMED:
        return Message("two_cards_named", "The highest bidder names trump.")
    if len(turned) > 1:
        return Message("two_cards_any_turned", "A card is turned up for trump.")
    if turned[0]:
        return turned_up(turned[0])
    return Message("two_cards_none_turned", "One suit is trump, and no card is turned up.")


def _notes(question: TwoCardQuestion, error: float, any_level: bool) -> list[Message]:
    """Each is short enough for one line of a postcard."""
    notes = []
    if any_level:
        notes.append(
            Message("two_cards_level", "Where it is pale, another bid does about as well.")
        )
    if question.is_hooked:
        notes += [
            Message(
                "two_cards_if_hooked",
                "If the hook forbids your bid, bid 1, or the number in brackets.",
            ),
            Message("two_cards_unhooked", "The chance is for whichever of the two you must bid."),
        ]
    if question.seat and question.rules.bidding != "at-once":
        notes.append(
            Message(
                "two_cards_bids_unheard", "It averages over the earlier bids, which can tip yours."
            )
        )
    if question.rules.has_jokers:
        notes.append(
            Message("two_cards_jokers", "It is for hands with no joker. Others may hold one.")
        )
    return [
        *notes,
        scored_as(question.rules),
        Message("two_cards_supposes", "The expert bot plays every hand, and bids for the others."),
        Message(
            "two_cards_error",
            "Simulated: each chance is good to ±{error}, with 95% confidence.",
            error=ceil(100 * error),
        ),
    ]
