"""What can be said of one game played with real cards, whose hands nobody wrote down."""

from typing import Any

from ohhell.core.record import Record
from ohhell.stats.ledger import statistics
from ohhell.text.words import count


def habits(record: Record) -> dict[str, Any]:
    """In the shape of a review, with no errors and no luck."""
    careers = {each["name"]: each for each in statistics([record.to_dict()])["players"]}
    players = [
        {
            "name": name,
            "score": total,
            "lost": None,
            "luck": None,
            "words": _words(careers.get(name)),
        }
        for name, total in zip(record.sheet.players, record.sheet.totals, strict=True)
    ]
    return {"players": players, "decisions": []}


def _words(career: dict[str, Any] | None) -> str:
    if not career or not career["bids"]["rounds"]:
        return "The sheet does not show their bids and tricks."
    bids, habit, cost = career["bids"], career["habit"], career["dealing"]["cost"]
    words = (
        f"Made {bids['made']} of {count(bids['rounds'], 'bid')}, "
        f"with {habit['overbid']} too high and {habit['underbid']} too low."
    )
    if habit["leans"]:
        words += f" That is a habit of {habit['leans']}bidding."
    if cost is not None:
        way = "fewer" if cost > 0 else "more"
        words += f" Scored {abs(cost):.1f} {way} points a round when dealing."
    return words
