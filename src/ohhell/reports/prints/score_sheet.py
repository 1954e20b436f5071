"""Score sheets to print: a game as it was played, and a blank one for a pencil."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo

from ohhell.bots import LEVEL_NAMES
from ohhell.core import fields
from ohhell.core.cards import SUIT_SIGNS
from ohhell.core.days import local_day
from ohhell.core.extras import extras
from ohhell.core.line import Line
from ohhell.core.names import checked_names
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain_blind_rounds
from ohhell.core.rules.explain_scoring import explain_points
from ohhell.core.sheet import Sheet
from ohhell.reports.lettering import STAND_IN, legible
from ohhell.reports.prints.booklet import Booklet
from ohhell.reports.prints.sheet_grid import Cell, Row, draw_grid
from ohhell.reports.prints.totals_chart import draw_totals
from ohhell.text import quantities
from ohhell.text.message import Counted, Joined, Message, dated, listed, sentences, verbatim

_MOST_IN_PORTRAIT = 8
_MOST_DECKS = 2
_ROOM_FOR_CHART, _ROOM_FOR_NOTES = 260.0, 56.0
_HOW_TO_READ = Message(
    "printed_how_to_read",
    "Under each name: the bid, ringed if it was made, and the total so far. The dealer is shaded, "
    "and a dash means sitting out.",
)
_HOW_TO_WRITE = Message(
    "printed_how_to_write",
    "Write the bid and then the total so far, and ring a bid that is made. The dealer is shaded.",
)
_NO_FONT = Message(
    "printed_stand_in",
    "{sign} stands for a letter that no font on this computer can print.",
    sign=STAND_IN,
)


def finished_sheet_pdf(record: Record, paper: str = "a4", zone: tzinfo | None = None) -> bytes:
    """The rounds played so far, their notes, and a chart of the totals. `zone` is the reader's."""
    sheet = record.sheet
    names = [legible(name) for name in sheet.players]
    day = record.date and dated(local_day(record.date, zone))
    title = Joined("list", ", ", filter(None, (legible(sheet.rules.game_name), day)))
    booklet = Booklet(paper, len(names) > _MOST_IN_PORTRAIT, title, _result(sheet, names))
    rows = [_played_row(sheet, index, names) for index in range(len(sheet.lines))]
    totals = [_number(total) for total in sheet.totals]
    draw_grid(booklet, names, rows, totals, below=_ROOM_FOR_CHART, pen=False)
    notes = [_HOW_TO_READ, explain_points(sheet.rules), *_remarks(record, names)]
    _write_notes(booklet, notes, [title, *names])
    if rows:
        draw_totals(booklet, sheet, names)
    return booklet.saved()


def blank_sheet_pdf(
    rules: Rules, players: Sequence[str], decks: int = 1, paper: str = "a4"
) -> bytes:
    """The first player deals first. An empty name leaves a space to write one in."""
    decks = fields.whole(decks, Message("number_of_decks", "The number of decks"), 1, _MOST_DECKS)
    rules = rules.with_decks(decks)
    rules.check_players(len(players), dealt=False)
    checked_names(name for name in players if name.strip())
    lines = Sheet.blank(rules, [str(seat) for seat in range(len(players))], 0).planned_lines()
    names, title = [legible(name) for name in players], verbatim(legible(rules.game_name))
    subtitle = _about(len(lines), len(names), rules.decks)
    booklet = Booklet(paper, len(names) > _MOST_IN_PORTRAIT, title, subtitle)
    rows = [_blank_row(rules, number, line, names) for number, line in enumerate(lines, 1)]
    draw_grid(booklet, names, rows, [""] * len(names), below=_ROOM_FOR_NOTES, pen=True)
    _write_notes(booklet, list(_reminders(rules)), [title, *names])
    return booklet.saved()


def _number(number: int | None, form: str = "d") -> str:
    return "" if number is None else format(number, form).replace("-", "−")


def _times(number: int, multiplier: int) -> str:
    return f"{number} ×{multiplier}" if multiplier > 1 else str(number)


def _trump(trump: str | None) -> Message | str:
    return Message("printed_no_trump", "none") if trump is None else SUIT_SIGNS.get(trump, "")


def _about(rounds: int, players: int, decks: int) -> Message:
    size = {"rounds": quantities.rounds(rounds), "players": quantities.players(players)}
    if decks == 1:
        return Message("printed_blank", "{rounds} for {players}. Date:", **size)
    return Message("printed_blank_two_decks", "{rounds} for {players}, with 2 decks. Date:", **size)


def _result(sheet: Sheet, names: Sequence[str]) -> Message:
    played = len(sheet.lines) - sheet.mid_round
    if not sheet.is_over:
        return Counted(
            "printed_not_finished",
            "Not finished: {count} round played.",
            "Not finished: {count} rounds played.",
            count=played,
        )
    if not sheet.winners:
        return Message(
            "printed_nobody_wins", "Nobody wins. The game ended before any round was scored."
        )
    total = sheet.totals[sheet.winners[0]]
    win = {"names": listed(names[player] for player in sheet.winners), "total": _number(total)}
    if len(sheet.winners) == 1:
        result = Counted(
            "printed_winner",
            "{names} wins with {total} point.",
            "{names} wins with {total} points.",
            count=total,
            **win,
        )
    else:
        result = Counted(
            "printed_winners",
            "{names} share the win with {total} point.",
            "{names} share the win with {total} points.",
            count=total,
            **win,
        )
    ended = Counted(
        "printed_ended_early",
        "The game ended after {count} round.",
        "The game ended after {count} rounds.",
        count=played,
    )
    return sentences(result, ended if sheet.ended else None)


def _blank_row(rules: Rules, number: int, line: Line, names: Sequence[str]) -> Row:
    trump, dealer = _trump(line.trump), line.dealer or 0
    if line.is_blind(number, rules):
        trump = Message("printed_blind", "{trump} blind", trump=trump)
    name = names[dealer] or Message("printed_seat_number", "No. {number}", number=dealer + 1)
    cells = [Cell(dealt=seat == dealer) for seat in range(len(names))]
    return Row((_times(number, line.multiplier), str(line.cards), trump, name), cells)


def _played_row(sheet: Sheet, index: int, names: Sequence[str]) -> Row:
    line, totals = sheet.lines[index], sheet.running_totals[index + 1]
    cells = [Cell("–")] * len(names)
    for seat, (player, points) in enumerate(zip(line.seats, line.points(sheet.rules), strict=True)):
        total = _number(None if points is None else totals[player])
        cells[player] = Cell(_number(line.bids[seat]), total, line.made(seat), seat == line.dealer)
    for_all = (p for seat, p in enumerate(line.seats) if line.for_all_tricks(seat, sheet.rules))
    for player in (
        *(each.player for each in line.adjustments),
        *for_all,
        *sheet.runs_after(index + 1).won,
    ):
        cells[player] = cells[player]._replace(total=f"†{_number(totals[player])}")
    number = _times(index + 1, line.multiplier) + "*" * bool(line.warnings(sheet.rules))
    dealer = "" if line.dealer is None else names[line.seats[line.dealer]]
    return Row((number, str(line.cards), _trump(line.trump), dealer), cells)


def _remarks(record: Record, names: Sequence[str]) -> Iterator[Message]:
    sheet = record.sheet
    levels = ((at, LEVEL_NAMES.get(bot, bot)) for at, bot in enumerate(record.bots) if bot)
    if bots := [f"{names[at]} ({legible(level)})" for at, level in levels]:
        yield Message("printed_bots", "Played by the computer: {names}.", names=listed(bots))
    for name, start in zip(names, map(_number, sheet.starts), strict=True):
        if start != "0":
            yield Message(
                "printed_start", "{name} started with a total of {total}.", name=name, total=start
            )
    for number, line in enumerate(sheet.lines, 1):
        overruled = Message("printed_overruled", "* Round {round} was overruled.", round=number)
        for warning in line.warnings(sheet.rules).values():
            yield sentences(overruled, warning)
        for player, points, note in line.adjustments:
            yield Message(
                "printed_adjustment",
                "† Round {round}: {name} {points}.",
                round=number,
                name=names[player],
                points=_number(points, "+d") + (f" ({legible(note)})" if note else ""),
            )
        if said := list(extras(sheet, number, names)):
            yield Message(
                "printed_extras", "† Round {round}: {extras}", round=number, extras=sentences(*said)
            )
        if line.tie_break:
            yield Message("printed_tie_break", "Round {round} was a tie-break.", round=number)
    for name in (names[player] for player in sheet.withdrawn):
        yield Message(
            "printed_withdrawn", "{name} left, and so keeps a total but does not win.", name=name
        )
    if 0 < len(sheet.winners) < len(sheet.leaders):
        yield Message("printed_most_made", "The leaders ended level, so the most bids made won.")


def _reminders(rules: Rules) -> Iterator[Message]:
    stop = None
    if isinstance(rules.target, int):
        stop = Counted(
            "printed_target",
            "Stop when someone reaches {count} point.",
            "Stop when someone reaches {count} points.",
            count=rules.target,
        )
    yield sentences(_HOW_TO_WRITE, stop)
    yield explain_points(rules)
    if rules.blind_rounds:
        yield explain_blind_rounds(rules)
    if rules.hook and rules.hook_from > 1:
        yield Message(
            "printed_hook_from",
            "The hook: the last bid may not make the bids add up to the tricks, from {cards} up.",
            cards=quantities.cards(rules.hook_from),
        )
    elif rules.hook:
        yield Message(
            "printed_hook", "The hook: the last bid may not make the bids add up to the tricks."
        )


def _write_notes(booklet: Booklet, notes: Sequence[Message], other_words: Iterable[object]) -> None:
    for note in notes:
        booklet.note(note)
    if any(STAND_IN in str(words) for words in (*notes, *other_words)):
        booklet.note(_NO_FONT)
