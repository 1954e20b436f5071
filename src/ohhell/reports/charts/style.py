"""What the charts share: colours, headings and the names of things."""

from collections.abc import Mapping, Sequence

from ohhell.core.cards import SUIT_SIGNS, Card
from ohhell.core.rules import Rules
from ohhell.odds.setting import trump_under, usual_trump
from ohhell.odds.words import deck_notes, what_is_trump
from ohhell.reports.canvas import INCH, SOFT_INK, Canvas
from ohhell.reports.lettering import printable
from ohhell.text.message import Message

BID_COLOURS = ("#E06F60", "#61E0A0", "#9CC4FF")
MARGIN = INCH / 8
HEADING_HEIGHT, NOTE_HEIGHT = 37, 8.5


def draw_heading(
    page: Canvas, margin: float, title: Message, game_name: str, *lines: Message
) -> None:
    """The title has a place for the `game`."""
    name = printable(game_name, Message("the_games_name", "The game's name"), bold=True)
    room = page.width - 2 * margin
    page.text(margin, margin + 8, title.filled(game=name), 13, bold=True, room=room)
    for at, line in enumerate(lines):
        page.text(margin, margin + 22 + 10 * at, line, 7.5, room=room)


def draw_one_card_heading(
    page: Canvas, margin: float, rules: Rules, turned: Card | None, what: Message
) -> None:
    title = Message("chart_title", "{game}: the one-card round")
    draw_heading(page, margin, title, rules.game_name, what, what_is_trump(rules, turned))


def draw_notes(page: Canvas, margin: float, lines: Sequence[Message], scale: float = 1) -> float:
    """At the foot of the page. Gives the height at which they begin."""
    room, down = page.width - 2 * margin, scale * NOTE_HEIGHT
    top = page.height - margin - down * len(lines)
    for row, line in enumerate(lines):
        page.text(margin, top + (row + 0.5) * down, line, scale * 6.5, colour=SOFT_INK, room=room)
    return top


def draw_borders(
    page: Canvas,
    left: float,
    top: float,
    across: float,
    down: float,
    bids: Mapping[tuple[int, int], int],
) -> None:
    """The line between two bids shows without colour. `bids` are by column and row."""
    for (column, row), bid in bids.items():
        x, y = left + column * across, top + row * down
        if bids.get((column + 1, row), bid) != bid:
            page.rule(x + across, y, x + across, y + down, 1.3)
        if bids.get((column, row + 1), bid) != bid:
            page.rule(x, y + down, x + across, y + down, 1.3)


def notes(rules: Rules) -> list[Message]:
    unseen = Message("chart_forehead", "On the forehead, this is the card that you cannot see.")
    return [*[unseen] * rules.forehead, *deck_notes(rules)]


def draw_key(page: Canvas, x: float, y: float, bid: int) -> float:
    """A swatch that says what to bid. Gives its width."""
    words = Message("chart_key", "Bid {bid}", bid=bid)
    across = page.measure(str(words), 8, bold=True) + 10
    page.box(x, y - 6, across, 12, BID_COLOURS[bid])
    page.text(x + across / 2, y, words, 8, bold=bool(bid), align="center")
    return across


def suit_label(rules: Rules, turned: Card | None, is_trump: bool, *, signs: bool = True) -> Message:
    trump = trump_under(turned) if turned else usual_trump(rules)
    if is_trump:
        name = Message("chart_trump", "Trump")
    elif trump in SUIT_SIGNS:
        name = Message("chart_other_suits", "Other suits")
    else:
        name = Message("chart_any_suit", "Any suit")
    suits = (sign for suit, sign in reversed(SUIT_SIGNS.items()) if (suit == trump) == is_trump)
    label = Message("chart_suits", "{name} {signs}", name=name, signs="".join(suits))
    return label if signs else name
