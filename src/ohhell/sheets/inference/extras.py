"""Points that the scoring does not give: doubled rounds, streaks, and a family's own bonuses."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ohhell.core.line import Adjustment
from ohhell.core.rules.scoring import LARGEST_TERM
from ohhell.core.rules.streak import Streak
from ohhell.core.sheet import Sheet
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell
from ohhell.sheets.inference.cells import Place
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.values import number
from ohhell.text.message import Counted, Message

Gaps = dict[Place, int]
"""How much more the sheet gives than was worked out."""

_LENGTHS = 5, 3, 4, 6, 7, 8, 9, 10, 2
_LARGEST_FACTOR = 5


def gaps_between(best: Interpretation, sheet: Sheet, *, every: bool = False) -> Gaps:
    """A total that is wrong, and right again in the next round, counts once unless `every`."""
    numbers, totals = best.numbers, sheet.running_totals
    gaps, carried = {}, [0] * len(sheet.players)
    for index, line in enumerate(sheet.lines):
        for player in line.seats:
            if (written := numbers.scores[index][player]) is None:
                continue
            right = totals[index + 1][player] - (0 if numbers.running else totals[index][player])
            if numbers.extras and not numbers.includes_extras:
                counted = numbers.extras[0 if numbers.running else index : index + 1]
                right -= sum(row[player] for row in counted)
            if written - right != carried[player] and (every or written != right):
                gaps[index, player] = written - right - carried[player]
            carried[player] = written - right if numbers.running else 0
    return gaps


def with_extras(
    draft: Draft, best: Interpretation, sheet: Sheet, *, adjusting: bool
) -> tuple[Sheet, list[Message]]:
    """The sheet with the rules, and if `adjusting` the adjustments, that give its own totals."""
    if not (best.scores and (gaps := gaps_between(best, sheet))):
        return sheet, []
    cells, warnings = best.scores.cells, []
    factors = dict(_multipliers(sheet, gaps_between(best, sheet, every=True))) if best.fit else {}
    if factors and not sheet.rules.multipliers:
        sheet = replace(sheet, rules=sheet.rules.replace(multipliers=factors))
        gaps = gaps_between(best, sheet)
    if best.fit and not sheet.rules.streak.length and (found := _streak(sheet, gaps)):
        streak, prizes = found
        if any(None in line.tricks for line in sheet.lines):  # The rule could not see the misses.
            sheet = _adjusted(sheet, prizes)
        else:
            sheet = replace(sheet, rules=sheet.rules.replace(streak=streak))
        gaps = gaps_between(best, sheet)
        if len(prizes) == 1:
            (((index, player), points),) = prizes.items()
            warnings.append(
                Message(
                    "one_streak",
                    "Cell {cell} has {points:+} beyond the scoring, which is taken to be for "
                    "{length} bids in a row.",
                    cell=draft.grid.name(cells[index][player]),
                    points=points,
                    length=streak.length,
                )
            )
    scored = sum(1 for _ in best.numbers.results())
    if not best.fit or len(gaps) > max(2, scored // 5):
        kept = gaps_between(best, sheet, every=True)
    else:  # The same slip is not made three times.
        times = Counter(gaps.values())
        kept = {place: gap for place, gap in gaps.items() if times[gap] > 2}
    if adjusting and kept:
        sheet, (index, player) = _adjusted(sheet, kept), next(iter(kept))
        warnings.append(
            Counted(
                "scores_kept_as_written",
                "The scoring does not give the score in cell {cell}. It is kept as written, "
                "with an adjustment.",
                "The scoring does not give {count} scores, from cell {cell} on. They are kept as "
                "written, with adjustments.",
                count=len(kept),
                cell=draft.grid.name(cells[index][player]),
            )
        )
    return sheet, warnings


def kept_as_written(draft: Draft, best: Interpretation, sheet: Sheet) -> Sheet:
    """With an adjustment for every score, and every final total, that does not follow."""
    gaps = gaps_between(best, sheet, every=True) if best.scores else {}
    return with_final_totals(draft, _adjusted(sheet, gaps))


def with_final_totals(draft: Draft, sheet: Sheet) -> Sheet:
    last = len(sheet.lines) - 1
    return _adjusted(
        sheet, {(last, p): n - sheet.totals[p] for p, n, _ in odd_totals(draft, sheet)}
    )


def odd_totals(draft: Draft, sheet: Sheet) -> Iterator[tuple[int, int, Cell]]:
    """Each player whose rounds do not come to their final total, with that and its cell."""
    for player, cells in enumerate(draft.totals):
        written = {each: cell for cell in cells if (each := number(cell.text)) is not None}
        # A row of totals may well add up the bids and the tricks too.
        sums = {sum(number(row[player].text) or 0 for row in slot.cells) for slot in draft.slots}
        if sheet.totals[player] not in written and (wrong := [n for n in written if n not in sums]):
            yield player, wrong[-1], written[wrong[-1]]


def _adjusted(sheet: Sheet, gaps: Gaps) -> Sheet:
    lines = list(sheet.lines)
    for (index, player), points in gaps.items():
        more = (*lines[index].adjustments, Adjustment(player, points))
        lines[index] = replace(lines[index], adjustments=more)
    return replace(sheet, lines=tuple(lines))


def _multipliers(sheet: Sheet, gaps: Gaps) -> Iterator[tuple[int, int]]:
    """Each round's number and factor, where one factor accounts for all that is odd in it."""
    for index in dict.fromkeys(index for index, _ in gaps):
        line = sheet.lines[index]
        scored = zip(line.seats, line.tricks, line.points(sheet.rules), strict=True)
        pairs = [
            (points, gaps.get((index, p), 0)) for p, took, points in scored if took is not None
        ]
        if sum(bool(gap) for _, gap in pairs) < 2 and index < len(sheet.schedule) - 1:
            continue  # One score that is doubled may be a slip, except in the last round.
        for factor in range(2, _LARGEST_FACTOR + 1):
            if all(gap == (factor - 1) * (points or 0) for points, gap in pairs):
                yield index + 1, factor


def _streak(sheet: Sheet, gaps: Gaps) -> tuple[Streak, Gaps] | None:
    """The one that accounts for most, with its prizes. None may be missing."""
    best = None
    for length, from_cards in product(_LENGTHS, (2, 1)) if gaps else ():
        ends = _ends_of_runs(sheet, Streak(length, made=1, missed=-1, from_cards=from_cards))
        amounts: dict[int, int] = {}
        prizes: Gaps = {}
        for sign, places in ends.items():
            found = {place: gaps.get(place, 0) for place in places}
            if len(set(found.values())) == 1 and 0 < sign * found[places[0]] <= LARGEST_TERM:
                amounts[sign], prizes = found[places[0]], prizes | found
        is_round = all(amount % 5 == 0 for amount in amounts.values())
        if len(prizes) > (len(best[1]) if best else not is_round):
            best = Streak(length, amounts.get(1, 0), amounts.get(-1, 0), from_cards), prizes
    return best


def _ends_of_runs(sheet: Sheet, streak: Streak) -> dict[int, list[Place]]:
    """By the points that each brings. A bid whose tricks are not known was missed."""
    runs = [0] * len(sheet.players)
    ends: dict[int, list[Place]] = defaultdict(list)
    for index, line in enumerate(sheet.lines[: len(sheet.lines) - sheet.mid_round]):
        for seat, player in enumerate(line.seats if line.counts_for(streak) else ()):
            runs[player], points = streak.after(runs[player], made=line.made(seat))
            if points and line.tricks[seat] is not None:
                ends[points].append((index, player))
    return ends
