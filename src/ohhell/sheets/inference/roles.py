"""Which of a player's numbers are bids, tricks and scores, and which column has the cards."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import pvariance

from ohhell.core.errors import InvalidSheet
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.core.rules.scoring import Scoring
from ohhell.sheets.draft import ByRound, Draft, Slot
from ohhell.sheets.grid import UNSTORED
from ohhell.sheets.inference import penalties, zeros
from ohhell.sheets.inference.cells import CellReader, rounds_begun
from ohhell.sheets.inference.fitting import SearchBudget, best_of, house_scoring
from ohhell.sheets.inference.game_numbers import GameNumbers
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.inference.schedules import Schedule, schedules
from ohhell.sheets.layouts.headings import SCORES
from ohhell.sheets.unread import Answer, Doubt, NoGame, lines_as
from ohhell.sheets.values import A_BID, TRICKS, is_blank, is_mark, is_nil, number, round_or_cards
from ohhell.text.message import Message

_MOST_SLOTS = 8


def best_interpretation(
    draft: Draft, rules: Rules, scorings: list[Scoring], budget: SearchBudget
) -> Interpretation:
    """The interpretation whose arithmetic holds best. Two that hold equally well are a doubt."""
    guesses: list[Interpretation] = []
    faults = []
    for bids, tricks, scores in _assignments(draft):
        try:
            guesses += _guesses(draft, rules, bids, tricks, scores)
        except InvalidSheet as fault:
            if not guesses:  # After that, a fault shows only that the guess was wrong.
                faults.append(fault)
    if not guesses:
        raise _refusal(draft, faults)
    # Where these leave nothing to explain no other can win, and fitting one costs 0.1 s a game.
    adding_up = [guess for guess in guesses if _adds_up(guess.numbers) == 1]
    if adding_up and not any(guess.scores for guess in adding_up):
        guesses = adding_up
    guesses = _fitted(guesses, scorings, budget)
    if not any(each.fit for each in guesses):
        guesses = list(map(_without_spare, guesses))
    best = min(guesses, key=_implausibility)
    is_headed = best.bids and best.bids.role
    if not best.fit and not (is_headed or (best.tricks and _adds_up(best.numbers) > 0.7)):
        raise _refusal(draft, faults)
    least = _implausibility(best)
    for other in guesses:
        if other.numbers.bids != best.numbers.bids and _implausibility(other) == least:
            raise _which_are_the_bids(draft, *filter(None, (best.bids, other.bids)))
    return best


def _without_spare(guess: Interpretation) -> Interpretation:
    """A column under an unknown word holds the scores only if a scoring gives them."""
    if not (guess.scores and guess.scores.spare):
        return guess
    nothing: ByRound = [[None for _ in row] for row in guess.numbers.scores]
    return guess._replace(
        scores=None, numbers=replace(guess.numbers, scores=nothing, running=False)
    )


def _which_are_the_bids(draft: Draft, one: Slot, other: Slot) -> Doubt:
    grid, first, second = draft.grid, one.cells[0][0], other.cells[0][0]
    if grid.address(first) == grid.address(second):
        return Doubt(
            Message(
                "ambiguous_pair",
                "In cell {cell}, either number could be the bid. Say which comes first.",
                cell=grid.name(first),
            ),
            Answer(
                Message("bid_comes_first", "The bid comes first"),
                lines_as("bid", grid, first, by_row=grid.across),
            ),
            Answer(
                Message("tricks_come_first", "The tricks come first"),
                lines_as("tricks", grid, first, by_row=grid.across),
            ),
        )
    by_row = grid.address(first)[0] != grid.address(second)[0]
    return Doubt(
        Message(
            "ambiguous_bids",
            "Are the bids the numbers from cell {cell}, or those from cell {other}?",
            cell=grid.name(first),
            other=grid.name(second),
        ),
        *(
            Answer(
                Message("cell_is_a_bid", "Cell {cell} is a bid", cell=grid.name(cell)),
                lines_as("bid", grid, cell, by_row=by_row),
            )
            for cell in (first, second)
        ),
    )


def _refusal(draft: Draft, faults: list[InvalidSheet]) -> InvalidSheet:
    """With no heading to go by, a fault may show only that these numbers are something else."""
    if faults:
        is_headed = any(slot.role == "bid" for slot in draft.slots)
        return faults[0] if is_headed else NoGame(faults[0].message)
    return NoGame(
        Message(
            "numbers_are_no_game",
            "The numbers from cell {cell} are not bids with tricks that add up to the cards, "
            "nor bids with scores that follow from them.",
            cell=draft.grid.name(draft.corner),
        )
    )


def _adds_up(numbers: GameNumbers) -> float:
    """The share of the played rounds whose tricks add up to the cards."""
    played = sum(row.count(None) < len(row) for row in numbers.tricks)
    return numbers.rounds_that_add_up() / played if played else 0


def _implausibility(guess: Interpretation) -> tuple[float, ...]:
    fit = guess.fit
    unnamed = fit is not None and fit.scoring.name is None
    unexplained = guess.scores is not None and not fit
    # Failing a scoring, running totals read as points, or the reverse, show in a wider spread.
    spread = 0 if fit else _spread([points for *_, points in guess.numbers.results()])
    faults = len(guess.slips) + (fit.misfits if fit else 0)
    return (unexplained, -_adds_up(guess.numbers), faults, spread, unnamed)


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
            is_sure = guesses[index].tricks  # Without them, many a formula comes close.
            most = known.misfits // 3 if known else count // (5 if is_sure else 10)
            fits[index] = house_scoring(guesses[index].numbers, most) or known
    return [guess._replace(fit=fits.get(index)) for index, guess in enumerate(guesses)]


def _assignments(draft: Draft) -> Iterator[tuple[Slot, Slot | None, Slot | None]]:
    """Every way to take bids, tricks and scores that the headings and the sizes allow."""
    slots = [slot for slot in draft.slots if _is_numbers(slot)][:_MOST_SLOTS]
    free = [slot for slot in slots if not slot.role]
    small = [slot for slot in free if _is_small(slot)]

    def headed(*roles: str) -> list[Slot]:
        found = [slot for role in roles for slot in slots if slot.role == role]
        return [slot for slot in found if slot.chosen] or found

    for bids in headed("bid") or small:
        summing = [slot for slot in small if slot is not bids and _may_be_tricks(draft, slot)]
        choices: list[Slot | None] = [*headed("tricks")] or [*summing, None]
        for tricks in choices:
            rest = [slot for slot in free if slot is not bids and slot is not tricks]
            scores = headed(*SCORES) or rest
            yield from ((bids, tricks, each) for each in scores)
            if not scores and (tricks or bids.role):
                yield bids, tricks, None


def _texts(slot: Slot) -> list[str]:
    return [
        cell.text
        for row in slot.cells
        for cell in row
        if not (is_nil(cell.text) or is_blank(cell.text))
    ]


def _is_numbers(slot: Slot) -> bool:
    if slot.role == "bid":
        return True
    texts = _texts(slot)
    if slot.role:
        return not texts or not all(map(is_mark, texts))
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
) -> list[Interpretation]:
    """For the hand sizes that leave the fewest slips."""
    if not (begun := rounds_begun(bids, tricks, scores)):
        cell = draft.grid.name(draft.corner)
        raise NoGame(Message("no_bids_on_sheet", "There are no bids from cell {cell}.", cell=cell))
    found: list[Interpretation] = []
    faults = []
    for schedule in schedules(draft, rules, tricks, begun):
        try:
            found += _readings(CellReader(draft, begun), schedule, bids, tricks, scores)
        except InvalidSheet as fault:
            faults.append(fault)
    if not found and len(faults) == 1:
        raise faults[0]
    fewest = min((len(each.slips) for each in found), default=0)
    return [each for each in found if len(each.slips) == fewest]


def _readings(
    reader: CellReader, schedule: Schedule, bids: Slot, tricks: Slot | None, scores: Slot | None
) -> Iterator[Interpretation]:
    """With the scores as points and as totals, and with any penalties in them and not."""
    cards, slips = schedule.sizes[: reader.begun], reader.slips
    bid, took = reader.numbers(bids, A_BID, cards), reader.numbers(tricks, TRICKS, cards)
    written = reader.scores(scores, checked=bool(tricks))
    if tricks and not any(took[-1]):  # A formula scores a round before it is played.
        written[-1] = [None] * len(written[-1])
    assumed = tuple(zeros.fill_bids(bids, bid, took, written, slips))
    if tricks:
        zeros.fill_tricks(tricks, took, bid, cards, slips)
    extras = penalties.amounts(reader.draft, reader.begun)
    apart = extras if extras and penalties.are_few(extras) else None
    likely = bool(scores and scores.role != "points")
    for running in (likely, not likely) if scores and not scores.chosen else (likely,):
        filled = written
        if scores:
            filled = zeros.filled_scores(scores, written, bid, took, slips, running=running)
        # Running totals are the family's last word, whether or not they took the penalties off.
        added = None if running and not reader.draft.totals else apart
        options = [GameNumbers(cards, bid, took, filled, running, added)]
        if extras and scores:
            options.insert(0, GameNumbers(cards, bid, took, filled, running, extras, True))
        for numbers in options:
            yield Interpretation(numbers, schedule, bids, tricks, scores, slips, assumed)
