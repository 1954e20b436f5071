"""Score sheets to print: a game as it was played, and a blank one for a pencil."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo

from ohhell.core import fields
from ohhell.core.cards import SUIT_SIGNS
from ohhell.core.days import local_day
from ohhell.core.names import checked_names
from ohhell.core.play.deal import fixed_trump
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain_scoring
from ohhell.core.sheet import Sheet
from ohhell.reports.canvas import drawing
from ohhell.reports.charts.totals import draw_totals
from ohhell.reports.lettering import STAND_IN, legible
from ohhell.reports.prints.booklet import Booklet
from ohhell.reports.prints.sheet_grid import Cell, Row, draw_grid
from ohhell.text.words import count, listing

_MOST_IN_PORTRAIT = 8
_MOST_DECKS = 2
_ROOM_FOR_CHART, _ROOM_FOR_NOTES = 260.0, 56.0


def finished_sheet_pdf(record: Record, paper: str = "a4", zone: tzinfo | None = None) -> bytes:
    """The rounds played so far, their notes, and a chart of the totals. `zone` is the reader's."""
    sheet = record.sheet
    with drawing():
        names = [legible(name) for name in sheet.players]
        day = local_day(record.date, zone)
        title = ", ".join(filter(None, (legible(sheet.rules.game_name), day)))
        booklet = Booklet(paper, len(names) > _MOST_IN_PORTRAIT, title, _result(sheet, names))
        rows = [_played_row(sheet, index, names) for index in range(len(sheet.lines))]
        totals = [_number(total) for total in sheet.totals]
        draw_grid(booklet, names, rows, totals, below=_ROOM_FOR_CHART, pen=False)
        notes = [
            "Under each name: the bid, ringed if it was made, and the total so far. The dealer "
            "is shaded, and a dash means sitting out.",
            str(explain_scoring(sheet.rules.scoring)),
            *_remarks(record, names),
        ]
        _write_notes(booklet, notes, [title, *names])
        if rows:
            draw_totals(booklet, sheet, names)
        return booklet.pdf()


def blank_sheet_pdf(
    rules: Rules, players: Sequence[str], decks: int = 1, paper: str = "a4"
) -> bytes:
    """The first player deals first. An empty name leaves a space to write one in."""
    decks = fields.whole(decks, "The number of decks", 1, _MOST_DECKS)
    schedule = rules.hand_sizes(len(players), decks)
    checked_names(name for name in players if name.strip())
    top = rules.top_cards(len(players), decks)
    with drawing():
        names, title = [legible(name) for name in players], legible(rules.game_name)
        about = f"{count(len(schedule), 'round')} for {len(names)} players"
        about += f", with {decks} decks" if decks > 1 else ""
        booklet = Booklet(paper, len(names) > _MOST_IN_PORTRAIT, title, f"{about}. Date:")
        rows, top_rounds = [], 0
        for index, cards in enumerate(schedule):
            dealer = index % len(names)
            trump = _trump(fixed_trump(rules.trump_after(index, top_rounds, at_top=cards == top)))
            top_rounds += cards == top
            leading = str(index + 1), str(cards), trump, names[dealer] or f"No. {dealer + 1}"
            rows.append(Row(leading, [Cell(dealt=seat == dealer) for seat in range(len(names))]))
        draw_grid(booklet, names, rows, [""] * len(names), below=_ROOM_FOR_NOTES, pen=True)
        _write_notes(booklet, _reminders(rules), [title, *names])
        return booklet.pdf()


def _number(number: int | None, form: str = "d") -> str:
    return "" if number is None else format(number, form).replace("-", "−")


def _trump(trump: str | None) -> str:
    return "none" if trump is None else SUIT_SIGNS.get(trump, "")


def _result(sheet: Sheet, names: Sequence[str]) -> str:
    played = count(len(sheet.lines) - sheet.mid_round, "round")
    if not sheet.is_over:
        return f"Not finished: {played} played."
    if not sheet.winners:
        return "Nobody wins. The game ended before any round was scored."
    winners = listing(names[player] for player in sheet.winners)
    verb = "wins" if len(sheet.winners) == 1 else "share the win"
    points = count(sheet.totals[sheet.winners[0]], "point").replace("-", "−")
    return f"{winners} {verb} with {points}." + sheet.ended * f" The game ended after {played}."


def _played_row(sheet: Sheet, index: int, names: Sequence[str]) -> Row:
    line, totals = sheet.lines[index], sheet.running_totals[index + 1]
    cells = [Cell("–")] * len(names)
    for seat, (player, points) in enumerate(zip(line.seats, line.points(sheet.rules), strict=True)):
        total = _number(None if points is None else totals[player])
        cells[player] = Cell(_number(line.bids[seat]), total, line.made(seat), seat == line.dealer)
    for player, _, _ in line.adjustments:
        cells[player] = cells[player]._replace(total=f"†{_number(totals[player])}")
    number = f"{index + 1}{'*' if line.warnings(sheet.rules) else ''}"
    dealer = "" if line.dealer is None else names[line.seats[line.dealer]]
    return Row((number, str(line.cards), _trump(line.trump), dealer), cells)


def _remarks(record: Record, names: Sequence[str]) -> Iterator[str]:
    sheet = record.sheet
    if bots := [f"{names[at]} ({legible(bot)})" for at, bot in enumerate(record.bots) if bot]:
        yield f"Played by the computer: {listing(bots)}."
    for name, start in zip(names, sheet.starts, strict=True):
        if start:
            yield f"{name} started with a total of {_number(start)}."
    for number, line in enumerate(sheet.lines, 1):
        for warning in line.warnings(sheet.rules).values():
            yield f"* Round {number} was overruled. {warning}"
        for player, points, note in line.adjustments:
            why = f" ({legible(note)})" if note else ""
            yield f"† Round {number}: {names[player]} {_number(points, '+d')}{why}."
        if line.tie_break:
            yield f"Round {number} was a tie-break."
    for player in sheet.withdrawn:
        yield f"{names[player]} left, and so keeps a total but does not win."
    if 0 < len(sheet.winners) < len(sheet.leaders):
        yield "The leaders ended level, so the most bids made won."


def _reminders(rules: Rules) -> list[str]:
    first = "Write the bid and then the total so far, and ring a bid that is made."
    notes = [f"{first} The dealer is shaded.", str(explain_scoring(rules.scoring))]
    if rules.hook:
        since = f", from {rules.hook_from} cards up" if rules.hook_from > 1 else ""
        notes.append(f"The hook: the last bid may not make the bids add up to the tricks{since}.")
    if rules.target != "none":
        notes[0] += f" Stop when someone reaches {rules.target} points."
    return notes


def _write_notes(booklet: Booklet, notes: Sequence[str], other_words: Iterable[str]) -> None:
    for note in notes:
        booklet.note(note)
    if any(STAND_IN in words for words in (*notes, *other_words)):
        booklet.note(f"{STAND_IN} stands for a letter that no font on this computer can print.")
