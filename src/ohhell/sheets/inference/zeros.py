"""Dashes, blanks and words that stand for 0."""

from collections import Counter
from collections.abc import Collection

from ohhell.sheets.draft import ByRound, Slot
from ohhell.sheets.inference.cells import Place
from ohhell.sheets.values import is_dash, is_nil, number


def with_word_for_nothing(slot: Slot) -> Slot:
    """One word that stands again and again among the scores is the family's own for a miss."""
    if slot.role not in (None, "points", "total"):
        return slot
    texts = Counter(cell.text for row in slot.cells for cell in row)
    words = {text: times for text, times in texts.items() if text.isalpha()}
    numbers = sum(times for text, times in texts.items() if number(text) is not None)
    if len(set(map(str.casefold, words))) != 1 or not 3 <= sum(words.values()) <= 4 * numbers:
        return slot
    cells = [[c._replace(text="-") if c.text in words else c for c in row] for row in slot.cells]
    return slot._replace(cells=cells)


def _rounds_played(tricks: ByRound, scores: ByRound) -> int:
    """All that were begun, unless the last has only its bids."""
    return len(tricks) - all(each is None for each in (*tricks[-1], *scores[-1]))


def _gaps(slot: Slot, rows: ByRound, played: int, slips: Collection[Place]) -> list[Place]:
    return [
        (index, player)
        for index, row in enumerate(rows[:played])
        if None in row
        for player, value in enumerate(row)
        if value is None and is_nil(slot.cells[index][player].text) and (index, player) not in slips
    ]


def fill_bids(
    slot: Slot, bids: ByRound, tricks: ByRound, scores: ByRound, slips: Collection[Place]
) -> list[Place]:
    """Fills in `bids`, and gives those that only the sheet's habit shows to be 0."""
    played = _rounds_played(tricks, scores)
    gaps = _gaps(slot, bids, played, slips)
    is_habit = len(gaps) > 1 and not any(0 in row for row in bids)
    has_tricks, has_scores = (any(map(any, rows)) for rows in (tricks, scores))
    always_scored = has_scores and (
        has_tricks or sum(row.count(None) for row in scores[:played]) < len(gaps)
    )
    unproved = []
    for index, player in gaps:
        score, before = scores[index][player], scores[index - 1][player] if index else 0
        took_part = bool(tricks[index][player]) or score not in (None, 0, before)
        if took_part and (is_habit or is_dash(slot.cells[index][player].text)):
            bids[index][player] = 0
        elif is_habit and (
            score is not None or not always_scored or _is_between(scores, index, player)
        ):
            bids[index][player] = 0
            unproved += [(index, player)] * (score is None)
    for player, cell in enumerate(slot.cells[played] if played < len(bids) else ()):
        if is_habit and is_dash(cell.text):
            bids[played][player] = 0
    return unproved


def _is_between(rows: ByRound, index: int, player: int) -> bool:
    parts = rows[:index], rows[index + 1 :]
    return all(any(row[player] is not None for row in part) for part in parts)


def fill_tricks(
    slot: Slot, tricks: ByRound, bids: ByRound, cards: list[int], slips: Collection[Place]
) -> None:
    gaps = [
        gap for gap in _gaps(slot, tricks, len(tricks), slips) if bids[gap[0]][gap[1]] is not None
    ]
    is_habit = len(gaps) > 2 and not any(0 in row for row in tricks)
    for index, player in gaps:
        taken = sum(filter(None, tricks[index]))
        is_over = (taken and index < len(tricks) - 1) or any(at == index for at, _ in slips)
        if taken == cards[index] or (is_habit and is_over):
            tricks[index][player] = 0


def filled_scores(
    slot: Slot,
    scores: ByRound,
    bids: ByRound,
    tricks: ByRound,
    slips: Collection[Place],
    *,
    running: bool,
) -> ByRound:
    """Many write nothing, or a cross, for a miss that scores nothing."""
    played = _rounds_played(tricks, scores)
    gaps = [gap for gap in _gaps(slot, scores, played, slips) if bids[gap[0]][gap[1]] is not None]
    if not gaps:
        return scores
    made = sum(bids[index][player] == tricks[index][player] for index, player in gaps)
    none: ByRound = [[0] * len(scores[0])]
    before = none + scores if running else none * len(scores)
    shows_zero = any(
        now is not None and now == was
        for row, earlier in zip(scores, before, strict=False)
        for now, was in zip(row, earlier, strict=True)
    )
    is_habit = 1 < len(gaps) < 0.9 * played * len(scores[0]) and made <= len(gaps) / 8
    is_habit = is_habit and not shows_zero
    filled = [list(row) for row in scores]
    for index, player in gaps:
        if is_habit or slot.cells[index][player].text:
            filled[index][player] = filled[index - 1][player] or 0 if running and index else 0
    return filled
