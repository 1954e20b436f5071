"""What the two charts share: colours, headings and the names of things."""

from ohhell.core.cards import SUIT_SIGNS, Card
from ohhell.core.rules import Rules
from ohhell.odds.setting import usual_trump
from ohhell.odds.words import what_is_trump
from ohhell.reports.canvas import INCH, Canvas
from ohhell.reports.lettering import printable
from ohhell.text.message import Message

BID_COLOURS = ("#E06F60", "#61E0A0")
MARGIN = INCH / 8
HEADING_HEIGHT = 37


def draw_heading(
    page: Canvas, margin: float, rules: Rules, turned: Card | None, what: Message
) -> None:
    name = printable(rules.game_name, Message("the_games_name", "The game's name"), bold=True)
    room = page.width - 2 * margin
    title = Message("chart_title", "{game}: the one-card round", game=name)
    page.text(margin, margin + 8, title, 13, bold=True, room=room)
    page.text(margin, margin + 22, what, 7.5, room=room)
    page.text(margin, margin + 32, what_is_trump(rules, turned), 7.5, room=room)


def notes(rules: Rules) -> list[Message]:
    unseen = Message("chart_forehead", "On the forehead, this is the card that you cannot see.")
    return [unseen] if rules.forehead else []


def draw_key(page: Canvas, x: float, y: float, bid: int) -> float:
    """A swatch that says what to bid. Gives its width."""
    words = Message("chart_key", "Bid {bid}", bid=bid)
    across = page.measure(str(words), 8, bold=True) + 10
    page.box(x, y - 6, across, 12, BID_COLOURS[bid])
    page.text(x + across / 2, y, words, 8, bold=bool(bid), align="center")
    return across


def suit_label(rules: Rules, turned: Card | None, is_trump: bool, *, signs: bool = True) -> Message:
    trump = turned.suit if turned else usual_trump(rules)
    if is_trump:
        name = Message("chart_trump", "Trump")
    elif trump in SUIT_SIGNS:
        name = Message("chart_other_suits", "Other suits")
    else:
        name = Message("chart_any_suit", "Any suit")
    suits = (sign for suit, sign in reversed(SUIT_SIGNS.items()) if (suit == trump) == is_trump)
    label = Message("chart_suits", "{name} {signs}", name=name, signs="".join(suits))
    return label if signs else name
