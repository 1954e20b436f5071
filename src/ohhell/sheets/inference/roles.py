"""Which of a player's numbers are bids, tricks and scores, and which column has the cards."""

from collections.abc import Iterator
from statistics import pvariance
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.core.rules.scoring import Scoring
from ohhell.sheets.draft import ByRound, Draft, Slot
from ohhell.sheets.grid import UNSTORED, NoGame
from ohhell.sheets.inference.fitting import Fit, SearchBudget, best_of, house_scoring
from ohhell.sheets.inference.game_numbers import GameNumbers
from ohhell.sheets.values import (
    A_BID,
    TRICKS,
    folded,
    is_blank,
    number,
    round_or_cards,
    unreadable,
    whole,
)
from ohhell.text.message import Message

_MARKS = {"", "x", "y", "n", "yes", "no", "true", "false", "✓", "✔", "✗", "✘"}
_MOST_SLOTS = 8
_A_SCORE = Message("cell_holds_score", "a score")
_CARDS = Message("cell_holds_cards_up_to", "the cards, from 1 to {most}", most=MOST_CARDS)


class Interpretation(NamedTuple):
    numbers: GameNumbers
    schedule: list[int]
    bids: Slot
    tricks: Slot | None
    scores: Slot | None
    fit: Fit | None = None
    """None where there are no scores, or no scoring gives them."""


def best_interpretation(
    draft: Draft, rules: Rules, scorings: list[Scoring], budget: SearchBudget
) -> Interpretation:
    """The interpretation whose arithmetic holds best. Two that hold equally well are refused."""
    guesses: list[Interpretation] = []
    faults = []
    for bids, tricks, scores in _assignments(draft):
        try:
            guesses += _guesses(draft, rules, bids, tricks, scores)
        except InvalidSheet as fault:
            if not guesses:  # After that, a fault shows only that the guess was wrong.
                faults.append(fault)
    if not guesses:
        raise faults[0] if faults else _no_game(draft)
    # Where these leave nothing to explain no other can win, and fitting one costs 0.1 s a game.
    adding_up = [guess for guess in guesses if _adds_up(guess.numbers) == 1]
    if adding_up and not any(guess.scores for guess in adding_up):
        guesses = adding_up
    guesses = _fitted(guesses, scorings, budget)
    best = min(guesses, key=_implausibility)
    if not best.fit and not (best.bids.role or (best.tricks and _adds_up(best.numbers) > 0.7)):
        raise faults[0] if faults else _no_game(draft)
    least = _implausibility(best)
    for other in guesses:
        if other.numbers.bids != best.numbers.bids and _implausibility(other) == least:
            raise InvalidSheet(
                Message(
                    "ambiguous_bids",
                    "Cell {cell} and cell {other} could each begin the bids. "
                    "Head the columns with Bid and Tricks.",
                    cell=draft.grid.name(best.bids.cells[0][0]),
                    other=draft.grid.name(other.bids.cells[0][0]),
                )
            )
    return best


def _no_game(draft: Draft) -> NoGame:
    return NoGame(
        Message(
            "numbers_are_no_game",
            "The numbers from cell {cell} are not bids with tricks that add up to the cards, "
            "nor bids with scores that follow from them. Scores alone are not enough.",
            cell=draft.grid.name(draft.corner),
        )
    )


def _adds_up(numbers: GameNumbers) -> float:
    """The share of the played rounds whose tricks add up to the cards."""
    played = [
        sum(filter(None, row)) == cards
        for cards, row in zip(numbers.cards, numbers.tricks, strict=True)
        if row.count(None) < len(row)
    ]
    return sum(played) / len(played) if played else 0


def _implausibility(guess: Interpretation) -> tuple[float, ...]:
    fit = guess.fit
    unnamed = fit is not None and fit.scoring.name is None
    unexplained = guess.scores is not None and not fit
    # Failing a scoring, running totals read as points, or the reverse, show in a wider spread.
    misfit = fit.misfits if fit else _spread([points for *_, points in guess.numbers.results()])
    return (unexplained, -_adds_up(guess.numbers), misfit, unnamed)


def _spread(numbers: list[int]) -> float:
    return pvariance(numbers) if numbers else 0


def _fitted(
    guesses: list[Interpretation], scorings: list[Scoring], budget: SearchBudget
) -> list[Interpretation]:
    scored = {
        index: count
        for index, guess in enumerate(guesses)
        if (count := sum(1 for _ in guess.numbers.results()))
    }
    fits = {index: best_of(guesses[index].numbers, scorings, 0) for index in scored}
    if not any(fits.values()):
        fits = {i: best_of(guesses[i].numbers, scorings, count // 5) for i, count in scored.items()}
    # A few scores would fit some formula by chance.
    enough = {index: count for index, count in list(scored.items())[:12] if count >= 8}
    if enough and all(not fit or fit.misfits > 1 for fit in fits.values()) and budget.spend():
        for index, count in enough.items():
            known = fits[index]
            most = known.misfits // 3 if known else count // 10
            fits[index] = house_scoring(guesses[index].numbers, most) or known
    return [guess._replace(fit=fits.get(index)) for index, guess in enumerate(guesses)]


def _assignments(draft: Draft) -> Iterator[tuple[Slot, Slot | None, Slot | None]]:
    """Every way to take bids, tricks and scores that the headings and the sizes allow."""
    slots = [slot for slot in draft.slots if _is_numbers(slot)][:_MOST_SLOTS]
    free = [slot for slot in slots if not slot.role]
    small = [slot for slot in free if _is_small(slot)]

    def headed(*roles: str) -> list[Slot]:
        return [slot for role in roles for slot in slots if slot.role == role]

    for bids in headed("bid") or small:
        summing = [slot for slot in small if slot is not bids and _may_be_tricks(draft, slot)]
        choices: list[Slot | None] = [*headed("tricks")] or [*summing, None]
        for tricks in choices:
            rest = [slot for slot in free if slot is not bids and slot is not tricks]
            scores = headed("total", "points") or rest
            yield from ((bids, tricks, each) for each in scores)
            if not scores and (tricks or bids.role):
                yield bids, tricks, None


def _texts(slot: Slot) -> list[str]:
    return [cell.text for row in slot.cells for cell in row if not is_blank(cell.text)]


def _is_numbers(slot: Slot) -> bool:
    if slot.role == "bid":
        return True
    texts = _texts(slot)
    if slot.role:
        return not texts or not all(folded(text) in _MARKS for text in texts)
    return sum(number(text) is not None or text == UNSTORED for text in texts) > len(texts) / 2


def _is_small(slot: Slot) -> bool:
    values = [value for text in _texts(slot) if (value := number(text)) is not None]
    return sum(0 <= value <= MOST_CARDS for value in values) > 0.9 * len(values)


def _may_be_tricks(draft: Draft, slot: Slot) -> bool:
    sums = [sum(number(cell.text) or 0 for cell in row) for row in slot.cells]
    cards = draft.column("cards")
    if not cards:
        return max(sums) <= MOST_CARDS
    equal = sum(total == round_or_cards(cell.text) for total, cell in zip(sums, cards, strict=True))
    return equal >= sum(map(bool, sums)) / 2


def _guesses(
    draft: Draft, rules: Rules, bids: Slot, tricks: Slot | None, scores: Slot | None
) -> Iterator[Interpretation]:
    grid = draft.grid
    begun = max(
        (
            index + 1
            for slot in filter(None, (bids, tricks))
            for index, row in enumerate(slot.cells)
            if not all(is_blank(cell.text) for cell in row)
        ),
        default=0,
    )
    if not begun:
        raise NoGame(
            Message(
                "no_bids_on_sheet",
                "There are no bids from cell {cell}.",
                cell=grid.name(draft.corner),
            )
        )
    nothing: ByRound = [[None] * len(draft.players)] * begun

    def read(slot: Slot | None, what: Message, cards: list[int]) -> ByRound:
        rows = zip(slot.cells[:begun], cards, strict=False) if slot else ()
        return [[whole(grid, c, what, most) for c in row] for row, most in rows] or nothing

    written = nothing
    if scores:
        written = [
            [
                None if tricks and cell.text == UNSTORED else whole(grid, cell, _A_SCORE)
                for cell in row
            ]
            for row in scores.cells[:begun]
        ]
    fault = None
    for schedule in _schedules(draft, rules, tricks, begun):
        try:
            bid, took = read(bids, A_BID, schedule), read(tricks, TRICKS, schedule)
        except InvalidSheet as error:
            fault = fault or error
            continue
        if tricks and took[-1] == nothing[-1]:  # A formula scores a round before it is played.
            written = [*written[:-1], nothing[-1]]
        likely = bool(scores and scores.role != "points")
        for running in (likely, not likely) if scores else (False,):
            numbers = GameNumbers(schedule[:begun], bid, took, written, running)
            yield Interpretation(numbers, schedule, bids, tricks, scores)
        fault = None
        if tricks:
            return
    if fault and (tricks or len(list(_schedules(draft, rules, tricks, begun))) == 1):
        raise fault


def _schedules(draft: Draft, rules: Rules, tricks: Slot | None, begun: int) -> Iterator[list[int]]:
    """What the hand sizes may be, the likeliest first."""
    if cells := draft.column("cards"):
        sizes = [round_or_cards(cell.text) or 0 for cell in cells]
        while len(sizes) > begun and is_blank(cells[len(sizes) - 1].text):
            sizes.pop()
        for cell, size in zip(cells, sizes, strict=False):
            if not 1 <= size <= MOST_CARDS:
                raise unreadable(draft.grid, cell, _CARDS)
        yield sizes
        return
    rounds = len(draft.slots[0].cells)
    columns = [
        [round_or_cards(cell.text) or 0 for cell in cells]
        for role, cells in draft.beside
        if role in (None, "round", "tricks")
    ]
    up = list(range(1, rounds // 2 + 2))
    ladders = [up + up[-2::-1], up[::-1] + up[1:], up[:-1] + up[-2::-1], up[-2::-1] + up[:-1]]
    ladders = [ladder for ladder in ladders if len(ladder) == rounds]
    ladders += [list(range(rounds, 0, -1)), list(range(1, rounds + 1))]
    if rules.min_players <= len(draft.players) <= rules.max_players:
        ladders.insert(0, list(rules.hand_sizes(len(draft.players))))

    def possible(options: list[list[int]]) -> list[list[int]]:
        return [s for s in options if len(s) >= begun and min(s) > 0 and max(s) <= MOST_CARDS]

    columns, ladders = possible(columns), possible(ladders)
    if not tricks:
        yield from (
            columns + ladders if columns in ([], [ladders[-1:] and ladders[-1]]) else columns
        )
        return
    sums = [sum(number(cell.text) or 0 for cell in row) for row in tricks.cells[:begun]]
    played = sum(map(bool, sums))
    for options, share in ((columns, 0.7), (ladders, 0.9)):
        agreeing = [(sum(map(int.__eq__, sizes, sums)), sizes) for sizes in options]
        most, sizes = max(agreeing, key=lambda pair: pair[0], default=(-1, []))
        if most >= share * played:
            yield sizes
            return
    if not tricks.role:  # With no cards to add up to, any numbers would pass for tricks.
        return
    for total, row in zip(sums, tricks.cells, strict=False):
        if not 1 <= total <= MOST_CARDS:
            raise InvalidSheet(
                Message(
                    "cards_not_given",
                    "Cell {cell} is in a round whose cards are not given. Add a column.",
                    cell=draft.grid.name(row[0]),
                )
            )
    yield sums
