"""Sheets of points with no bids. No arithmetic can prove them, so they must look like scores."""

from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import fmean, pvariance

from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, MOST_PLAYERS
from ohhell.formats.import_choices import Role
from ohhell.sheets.draft import ByRound, Draft, Slot
from ohhell.sheets.inference.cells import CellReader
from ohhell.sheets.inference.game_numbers import GameNumbers
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.inference.penalties import amounts
from ohhell.sheets.inference.schedules import Schedule, ladders, schedules
from ohhell.sheets.layouts.headings import SCORES
from ohhell.sheets.unread import Answer, Doubt, NoGame, lines_as
from ohhell.sheets.values import is_blank, number
from ohhell.text.message import Message

_MOST_IN_A_ROUND, _MOST_IN_A_GAME = 400, 2000


def slot_of_points(draft: Draft) -> Slot | None:
    """The one that has the scores, if no other could have bids."""
    slots = [slot for slot in draft.slots if any(number(c.text) for r in slot.cells for c in r)]
    if any(slot.role == "bid" for slot in slots):
        return None
    headed = [slot for role in reversed(SCORES) for slot in slots if slot.role == role]
    if headed:
        return max(headed, key=lambda slot: slot.chosen)
    free = [slot for slot in slots if not slot.role]
    if len(free) == 2:
        return next((a for a, b in (free, free[::-1]) if _adds_to(a, b)), None)
    return free[0] if len(free) == len(slots) == 1 else None


def _adds_to(points: Slot, totals: Slot) -> bool:
    rows = ([number(cell.text) or 0 for cell in row] for row in points.cells)
    sums = accumulate(rows, lambda a, b: [x + y for x, y in zip(a, b, strict=True)])
    pairs = [p for s, r in zip(sums, totals.cells, strict=True) for p in zip(s, r, strict=True)]
    return sum(total == number(cell.text) for total, cell in pairs) > len(pairs) / 2


def as_scores(draft: Draft, slot: Slot, *, running: bool) -> Answer:
    role: Role = "total" if running else "points"
    choice = lines_as(role, draft.grid, *slot.cells[0], by_row=draft.grid.across)
    if running:
        return Answer(Message("they_are_totals", "They are running totals"), choice)
    return Answer(Message("they_are_points", "They are points"), choice)


def points_alone(draft: Draft, slot: Slot, rules: Rules) -> Interpretation:
    begun = max(at for at, row in enumerate(slot.cells, 1) if any(number(c.text) for c in row))
    reader = CellReader(draft, begun)
    scores = reader.scores(slot, checked=False)
    if begun > 2 and _is_sum_of_the_rest(scores):
        draft.totals = [[cell] for cell in slot.cells[begun - 1]]
        scores.pop()
    running = _is_running(draft, slot, scores)
    scores = _filled(scores, running=running)
    nothing: ByRound = [[None for _ in row] for row in scores]
    numbers = GameNumbers([], nothing, nothing, scores, running, amounts(draft, len(scores)))
    if not slot.chosen and not _looks_like_scores(draft, slot, numbers.points):
        raise NoGame(
            Message(
                "numbers_are_no_points",
                "The numbers from cell {cell} have no bids, and do not look like a game's points.",
                cell=draft.grid.name(draft.corner),
            ),
            as_scores(draft, slot, running=running),
        )
    schedule = _schedule(draft, rules, len(scores))
    numbers = replace(numbers, cards=schedule.sizes[: len(scores)], includes_extras=running)
    return Interpretation(numbers, schedule, None, None, slot, reader.slips)


def _is_sum_of_the_rest(scores: ByRound) -> bool:
    sums = [sum(filter(None, column)) for column in zip(*scores[:-1], strict=True)]
    return sum(a == b != 0 for a, b in zip(sums, scores[-1], strict=True)) > max(1, len(sums) / 2)


def _is_running(draft: Draft, slot: Slot, scores: ByRound) -> bool:
    """A round's points are nothing like the last's, and a total stays close to it."""
    if slot.chosen or len(scores) < 2:
        return slot.role == "total"
    if len(draft.slots) > 1 and any(_adds_to(slot, other) for other in draft.slots):
        return False
    columns = [
        [each for each in column if each is not None] for column in zip(*scores, strict=True)
    ]
    feet = [{number(cell.text) for cell in cells} for cells in draft.totals]
    for running in (False, True) if feet else ():
        ends = [column[-1] if running and column else sum(column) for column in columns]
        if sum(end in foot for end, foot in zip(ends, feet, strict=True)) > len(feet) / 2:
            return running
    steps = [b - a for column in columns for a, b in pairwise(column)]
    spread = pvariance([each for column in columns for each in column])
    ratio = pvariance(steps) / spread if steps and spread else 2
    if steps and min(steps) >= 0 < max(steps) and len(scores) > 3:
        return True
    if not 0.6 < ratio < 1.1 or not _looks_like_scores(draft, slot, scores):
        return ratio < 1.1
    raise Doubt(
        Message(
            "points_or_totals",
            "The scores from cell {cell} could be each round's points, or running totals. "
            "Say which.",
            cell=draft.grid.name(slot.cells[0][0]),
        ),
        *(as_scores(draft, slot, running=running) for running in (False, True)),
    )


def _filled(scores: ByRound, *, running: bool) -> ByRound:
    """A blank is no points. Before a player's first score or after the last, it may be absence."""
    writes_misses = any(each is not None and each <= 0 for row in scores for each in row)
    filled = [list(row) for row in scores]
    for player, column in enumerate(zip(*scores, strict=True)):
        written = [index for index, each in enumerate(column) if each is not None]
        span = range(written[0], written[-1]) if writes_misses and written else range(len(column))
        for index in span:
            if column[index] is None:
                filled[index][player] = filled[index - 1][player] if running and index else 0
    return filled


def _looks_like_scores(draft: Draft, slot: Slot, points: ByRound) -> bool:
    """Few different values, with both large and small, and the same for everyone."""
    columns = [
        [each for each in column if each is not None] for column in zip(*points, strict=True)
    ]
    values = [each for column in columns for each in column]
    if len(draft.players) > MOST_PLAYERS or not all(columns):
        return False
    if len(points) == 1:
        return max(map(abs, values)) <= _MOST_IN_A_GAME and _has(draft, "game")
    if max(map(abs, values)) > _MOST_IN_A_ROUND or _are_tricks(draft, points):
        return False
    if max(values) - min(values) < 5 and not draft.column("cards"):
        return False
    alike = pvariance(map(fmean, columns)) < 0.5 * pvariance(values)
    is_named = bool(slot.role) or any(_has(draft, each) for each in ("cards", "dealer"))
    return alike and len(points) > 2 and (is_named or len(set(values)) <= 0.7 * len(values))


def _has(draft: Draft, role: str) -> bool:
    return bool(draft.column(role)) or role in draft.headed.values()


def _are_tricks(draft: Draft, points: ByRound) -> bool:
    """Or bids: either comes to about the cards, which change little from round to round."""
    if any(each is not None and not 0 <= each <= MOST_CARDS for row in points for each in row):
        return False
    sums = [sum(filter(None, row)) for row in points]
    if cards := draft.column("cards"):
        return fmean(abs(a - (number(b.text) or a)) for a, b in zip(sums, cards, strict=False)) < 2
    return max(sums) <= MOST_CARDS and fmean(abs(a - b) for a, b in pairwise(sums)) < 2


def _schedule(draft: Draft, rules: Rules, begun: int) -> Schedule:
    """A record must have hand sizes, so where the sheet has none, a usual run stands in."""
    given = next(schedules(draft, rules, None, begun), None)
    if given and (draft.column("cards") or given.sizes not in ladders(draft, rules)):
        return given
    planned = sum(not is_blank(cell.text) for cell in draft.column("round") or ())
    rounds = max(begun, planned)
    ladder = next((each for each in ladders(draft, rules) if len(each) == rounds), None)
    top = min(MOST_CARDS, rules.deck_size // len(draft.players))
    sizes = ladder or [min(at + 1, rounds - at) for at in range(rounds)]
    return Schedule([max(1, min(size, top)) for size in sizes], is_from_tricks=True)
