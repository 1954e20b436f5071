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


def draw_heading(page: Canvas, margin: float, rules: Rules, turned: Card | None, what: str) -> None:
    name = printable(rules.game_name, Message("the_games_name", "The game's name"), bold=True)
    room = page.width - 2 * margin
    page.text(margin, margin + 8, f"{name}: the one-card round", 13, bold=True, room=room)
    page.text(margin, margin + 22, what, 7.5, room=room)
    page.text(margin, margin + 32, str(what_is_trump(rules, turned)), 7.5, room=room)


def notes(rules: Rules) -> list[str]:
    return ["On the forehead, this is the card that you cannot see."] if rules.forehead else []


def draw_key(page: Canvas, x: float, y: float, bid: int) -> float:
    """A swatch that says what to bid. Gives its width."""
    across = page.measure("Bid 0", 8, bold=True) + 10
    page.box(x, y - 6, across, 12, BID_COLOURS[bid])
    page.text(x + across / 2, y, f"Bid {bid}", 8, bold=bool(bid), align="center")
    return across


def suit_label(rules: Rules, turned: Card | None, is_trump: bool) -> str:
    trump = turned.suit if turned else usual_trump(rules)
    signs = [sign for suit, sign in reversed(SUIT_SIGNS.items()) if (suit == trump) == is_trump]
    name = "Trump" if is_trump else "Other suits" if trump in SUIT_SIGNS else "Any suit"
    return f"{name} {''.join(signs)}"
