"""What set a round apart, and where its extra points came from."""

from collections.abc import Iterator, Sequence

from ohhell.core.sheet import Sheet
from ohhell.text.message import Message


def extras(sheet: Sheet, number: int, names: Sequence[str]) -> Iterator[Message]:
    """Of the round with this number."""
    line, rules = sheet.line(number - 1), sheet.rules
    if line.is_blind(number, rules):
        yield Message("extra_blind", "The bids were blind.")
    if line.multiplier > 1:
        yield Message("extra_multiplied", "Points counted {factor} times.", factor=line.multiplier)
    for seat, player in enumerate(line.seats):
        name = names[player]
        if points := line.for_all_tricks(seat, rules):
            yield Message(
                "extra_all_tricks",
                "{name} {points:+} for taking all the tricks.",
                name=name,
                points=points,
            )
        if points := sheet.runs_after(number).won.get(player, 0):
            values = {"name": name, "points": points, "length": rules.streak.length}
            if line.made(seat):
                yield Message(
                    "extra_made", "{name} {points:+} for {length} made in a row.", **values
                )
            else:
                yield Message(
                    "extra_missed", "{name} {points:+} for {length} missed in a row.", **values
                )
