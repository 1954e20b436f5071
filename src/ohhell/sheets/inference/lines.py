"""The sheet that an interpretation comes to."""

from dataclasses import replace
from functools import lru_cache

from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_PLAYERS
from ohhell.core.rules.scoring import Scoring
from ohhell.core.sheet import Line, Sheet
from ohhell.sheets.draft import Draft
from ohhell.sheets.inference import penalties
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.values import name_key_in, number, trump


def sheet_of(
    draft: Draft, best: Interpretation, base: Rules, scoring: Scoring, *, recover: bool
) -> Sheet:
    """With `recover`, tricks that are missing are worked out from the scoring."""
    lines, starts = _lines(draft, best, scoring, recover=recover)
    last = lines[-1] = replace(
        lines[-1], adjustments=(*lines[-1].adjustments, *penalties.at_the_foot(draft))
    )
    rules = _rules(base, scoring, lines)
    rules.check_players(max(len(line.seats) for line in lines), dealt=False)
    rules.check_players(len(last.seats), dealt=False)
    one_deck = rules.deck_size + rules.high_jokers + rules.low_jokers
    next_dealer = None if last.dealer is None else last.seats[(last.dealer + 1) % len(last.seats)]
    return Sheet(
        rules=rules,
        players=tuple(draft.players),
        starts=tuple(starts.get(player, 0) for player in range(len(draft.players))),
        seated=last.seats,
        next_dealer=next_dealer,
        schedule=tuple(best.schedule.sizes),
        lines=tuple(lines),
        decks=2 if any(line.cards * len(line.seats) > one_deck for line in lines) else 1,
    )


def _lines(
    draft: Draft, best: Interpretation, scoring: Scoring, *, recover: bool
) -> tuple[list[Line], dict[int, int]]:
    """With each player's starting total."""
    numbers, players = best.numbers, range(len(draft.players))
    dealers, trumps = _dealers(draft), draft.column("trump")
    lines: list[Line] = []
    starts: dict[int, int] = {}
    owed = _Owed(best, scoring)
    for index, cards in enumerate(numbers.cards):
        bids, points = numbers.bids[index], list(numbers.points[index])
        tricks = _tricks(best, scoring, index, recover=recover)
        seats = tuple(p for p in players if _took_part(best, index, p) or tricks[p] is not None)
        bidding = index == len(numbers.cards) - 1 and not any(tricks) and not any(points)
        if bidding or len(seats) < 2:  # Whoever has not bid yet has not left.
            seats = tuple(sorted({*seats, *(lines[-1].seats if lines else players)}))
        for player in set(seats) - set(starts):
            starts[player] = 0
            bid, took, total = bids[player], tricks[player], numbers.scores[index][player]
            if index and numbers.running and total is not None:
                if bid is not None and took is not None:
                    points[player] = scoring.points(cards, bid, took)
                elif points[player] is None:
                    points[player] = total
                starts[player] = total - (points[player] or 0)
        written = tuple(owed.written(index, p, tricks[p], points[p]) for p in seats)
        lines.append(
            Line(
                cards=cards,
                seats=seats,
                dealer=seats.index(dealer) if (dealer := dealers[index]) in seats else None,
                trump=trump(trumps[index].text) if trumps else UNNAMED,
                bids=tuple(bids[player] for player in seats),
                tricks=tuple(tricks[player] for player in seats),
                written=written if written.count(None) < len(written) else (),
                adjustments=penalties.in_round(numbers.extras[index]) if numbers.extras else (),
            )
        )
    return lines, starts


def _took_part(best: Interpretation, index: int, player: int) -> bool:
    numbers = best.numbers
    if numbers.bids[index][player] is not None or (index, player) in best.slips:
        return True
    if not best.bids:
        return numbers.scores[index][player] is not None
    is_forgotten = "?" in best.bids.cells[index][player].text
    return is_forgotten or (not best.tricks and bool(numbers.points[index][player]))


def _tricks(
    best: Interpretation, scoring: Scoring, index: int, *, recover: bool
) -> list[int | None]:
    numbers = best.numbers
    given = numbers.tricks[index]
    if None not in given or not (recover or (best.tricks and not best.scores and best.slips)):
        return given
    tricks = numbers.recovered(scoring, index)
    for player, took in enumerate(tricks):
        bid, points = numbers.bids[index][player], numbers.points[index][player]
        if (index, player) not in best.slips or bid is None or took is None:
            continue
        if points not in (None, scoring.points(numbers.cards[index], bid, took)):
            tricks[player] = given[player]  # The family counted what follows from the slip.
    return tricks


class _Owed:
    """Across a gap in someone's running totals, the next total shows what the rounds came to."""

    def __init__(self, best: Interpretation, scoring: Scoring) -> None:
        self._numbers, self._scoring = best.numbers, scoring
        self._totals: dict[int, int] = {}

    def written(self, index: int, player: int, took: int | None, points: int | None) -> int | None:
        """The points to write down for this round, if its bid and tricks do not give them."""
        numbers = self._numbers
        bid, total = numbers.bids[index][player], numbers.scores[index][player]
        so_far = self._totals.get(player, 0)
        if bid is not None and took is not None:
            points, counted = None, self._scoring.points(numbers.cards[index], bid, took)
        else:
            if points is None and total is not None and numbers.running:
                points = total - so_far
            counted = points or 0
        self._totals[player] = so_far + counted if total is None else total
        return points


def _dealers(draft: Draft) -> list[int | None]:
    """By round. A seat's number may count from 0 or from 1."""
    cells = draft.column("dealer")
    if not cells:
        return [None] * len(draft.slots[0].cells)
    seats = {seat for cell in cells if (seat := number(cell.text)) is not None}
    count = len(draft.players)
    numberings = (draft.numbered, *({p + first: p for p in range(count)} for first in (0, 1)))
    fitting = [each for each in numberings if seats <= each.keys()]
    numbered = fitting[0] if len(fitting) == 1 or draft.numbered in fitting else {}
    found = [_named(cell.text, draft.players) for cell in cells]
    if not seats:
        return found
    return [
        player if (seat := number(cell.text)) is None else numbered.get(seat, player)
        for cell, player in zip(cells, found, strict=True)
    ]


def _named(text: str, players: list[str]) -> int | None:
    """The one player with this name, or with a name that begins so."""
    typed, names = name_key_in(text), [name_key_in(name) for name in players]
    begun = [player for player, name in enumerate(names) if typed and name.startswith(typed)]
    return names.index(typed) if typed in names else begun[0] if len(begun) == 1 else None


@lru_cache(maxsize=256)
def changed_rules(rules: Rules, **changes: object) -> Rules:
    """One value for all the games that share their rules."""
    return rules.replace(**changes)


def _rules(base: Rules, scoring: Scoring, lines: list[Line]) -> Rules:
    changes: dict[str, object] = {"scoring": scoring}
    even = max((line.cards for line in lines if bids_add_up(line)), default=0)
    if base.hooked(even):
        # Some families spare the smallest hands. A short game could look so by chance.
        spared = even == 1 and sum(line.cards > 1 for line in lines) >= 10
        changes |= {"hook_from": 2} if spared else {"hook": False}
    sizes = [len(line.seats) for line in lines]
    if min(sizes) < base.min_players or max(sizes) > base.max_players:
        changes |= {"min_players": 2, "max_players": MOST_PLAYERS}
    return changed_rules(base, **changes)


def bids_add_up(line: Line) -> bool:
    return None not in line.bids and sum(filter(None, line.bids)) == line.cards
