"""From a draft to a record."""

from dataclasses import replace
from functools import lru_cache

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.core.names import checked_names
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_PLAYERS, MOST_ROUNDS
from ohhell.core.rules.scoring import SCORINGS, Scoring
from ohhell.core.sheet import Line, Sheet
from ohhell.sheets.content_id import content_id
from ohhell.sheets.draft import Draft
from ohhell.sheets.inference import checks
from ohhell.sheets.inference.fitting import SearchBudget
from ohhell.sheets.inference.roles import Interpretation, best_interpretation
from ohhell.sheets.inference.summary import bids_add_up, summary
from ohhell.sheets.parsed_game import ParsedGame, shortened
from ohhell.sheets.values import name_key_in, trump
from ohhell.text.message import Counted, Message


class GameBuilder:
    """Builds the games of one file, and tries each house scoring that it finds on the next."""

    def __init__(self, rules: Rules, scoring: Scoring | None) -> None:
        self._rules, self._told = rules, scoring
        self._known = list(dict.fromkeys([rules.scoring, *SCORINGS.values()]))
        self._learnt: list[Scoring] = []
        self._budget = SearchBudget()

    @property
    def warnings(self) -> list[Message]:
        """About the file as a whole."""
        if not (refused := self._budget.refused):
            return []
        return [
            Counted(
                "too_many_unknown_scorings",
                "So many games fit no known scoring that none was worked out for {count:,} "
                "of them. Choose the scoring, or import those games in files of a dozen.",
                "So many games fit no known scoring that none was worked out for {count:,} "
                "of them. Choose the scoring, or import those games in files of a dozen.",
                count=refused,
            )
        ]

    def build(self, draft: Draft) -> ParsedGame:
        if len(draft.slots[0].cells) > 5 * MOST_ROUNDS:
            raise InvalidSheet(
                Message(
                    "too_many_rounds_on_sheet",
                    "The game at cell {cell} has over {most:,} rounds.",
                    cell=draft.grid.name(draft.corner),
                    most=5 * MOST_ROUNDS,
                )
            )
        where = draft.grid.at_game(draft.corner)
        with fields.reported_as(InvalidSheet, where):
            checked_names(draft.players)
        self._budget.earn()
        best = best_interpretation(draft, self._rules, self._known + self._learnt, self._budget)
        scoring = best.fit.scoring if best.fit else self._rules.scoring
        if scoring not in self._known + self._learnt:
            self._learnt = [scoring, *self._learnt[:4]]
        with fields.reported_as(InvalidSheet, where):
            sheet = _sheet(draft, best, self._rules, scoring, recover=bool(best.fit))
        game_id = content_id(sheet, draft.date)
        if told := self._told:
            most = best.fit.misfits if best.fit else len(sheet.lines) // 2
            if best.numbers.misfits(told, most) <= most:
                sheet = _sheet(draft, best, self._rules, told, recover=True)
                scoring = told
        if told and not best.fit:  # There is no better scoring to check the sheet by.
            sheet = replace(sheet, rules=changed_rules(sheet.rules, scoring=told))
        warnings = draft.warnings + checks.warnings(draft, best, sheet)
        if told and told != scoring:
            sheet = replace(sheet, rules=changed_rules(sheet.rules, scoring=told))
            warnings += checks.rescoring(sheet, scoring if best.fit else None)
        understood = summary(draft, best, sheet, chosen=bool(told))
        return ParsedGame(
            Record(sheet, id=game_id, date=draft.date), understood, shortened(warnings)
        )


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


def _sheet(
    draft: Draft, best: Interpretation, base: Rules, scoring: Scoring, *, recover: bool
) -> Sheet:
    numbers = best.numbers
    players = range(len(draft.players))
    dealers, trumps = draft.column("dealer"), draft.column("trump")
    lines: list[Line] = []
    starts: dict[int, int] = {}
    for index, cards in enumerate(numbers.cards):
        bids, points = numbers.bids[index], list(numbers.points[index])
        tricks = numbers.recovered(scoring, index) if recover else numbers.tricks[index]
        seats = tuple(p for p in players if bids[p] is not None or tricks[p] is not None)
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
        written = tuple(points[p] if None in (bids[p], tricks[p]) else None for p in seats)
        dealer = _named(dealers[index].text, draft.players) if dealers else None
        lines.append(
            Line(
                cards=cards,
                seats=seats,
                dealer=seats.index(dealer) if dealer in seats else None,
                trump=trump(trumps[index].text) if trumps else UNNAMED,
                bids=tuple(bids[player] for player in seats),
                tricks=tuple(tricks[player] for player in seats),
                written=written if written.count(None) < len(written) else (),
            )
        )
    last = lines[-1]
    rules = _rules(base, scoring, lines)
    most_seated = max(len(line.seats) for line in lines)
    rules.check_players(most_seated, dealt=False)
    rules.check_players(len(last.seats), dealt=False)
    one_deck = rules.deck_size + rules.high_jokers + rules.low_jokers
    return Sheet(
        rules=rules,
        players=tuple(draft.players),
        starts=tuple(starts.get(player, 0) for player in players),
        seated=last.seats,
        next_dealer=None
        if last.dealer is None
        else last.seats[(last.dealer + 1) % len(last.seats)],
        schedule=tuple(best.schedule),
        lines=tuple(lines),
        decks=2 if any(line.cards * len(line.seats) > one_deck for line in lines) else 1,
    )


def _named(text: str, players: list[str]) -> int | None:
    """The one player with this name, or with a name that begins so."""
    typed, names = name_key_in(text), [name_key_in(name) for name in players]
    begun = [player for player, name in enumerate(names) if typed and name.startswith(typed)]
    return names.index(typed) if typed in names else begun[0] if len(begun) == 1 else None
