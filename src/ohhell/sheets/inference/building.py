"""From a draft to a record."""

from dataclasses import replace

from ohhell.core import fields
from ohhell.core.errors import InvalidSheet
from ohhell.core.names import checked_names
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.options import LONGEST_GAME
from ohhell.core.rules.scoring import SCORINGS, Scoring
from ohhell.core.sheet import Sheet
from ohhell.sheets.content_id import content_id, points_id
from ohhell.sheets.draft import Draft
from ohhell.sheets.inference import checks, points_only
from ohhell.sheets.inference.extras import kept_as_written, with_extras, with_final_totals
from ohhell.sheets.inference.fitting import SearchBudget, by_final_totals
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.inference.lines import changed_rules, sheet_of
from ohhell.sheets.inference.marks import marks_of
from ohhell.sheets.inference.roles import best_interpretation
from ohhell.sheets.inference.summary import summary
from ohhell.sheets.inference.zeros import with_word_for_nothing
from ohhell.sheets.parsed_game import Detail, ParsedGame, shortened
from ohhell.sheets.unread import NoGame
from ohhell.text.message import Message


class GameBuilder:
    """Builds the games of one file, and tries each house scoring that it finds on the next."""

    def __init__(self, rules: Rules, scoring: Scoring | None, *, as_written: bool) -> None:
        self._rules, self._told, self._as_written = rules, scoring, as_written
        self._known = list(dict.fromkeys([rules.scoring, *SCORINGS.values()]))
        self._learnt: list[Scoring] = []
        self.budget = SearchBudget()

    def build(self, draft: Draft, *, marked: bool) -> ParsedGame:
        _check_size(draft)
        where = draft.grid.at_game(draft.corner)
        with fields.reported_as(InvalidSheet, where):
            checked_names(draft.players)
        best = self._interpreted(draft)
        with fields.reported_as(InvalidSheet, where):
            sheet, game_id, warnings = self._sheet(draft, best)
        without_bids = Detail.POINTS if sheet.rounds_begun > 1 else Detail.FINAL_SCORES
        unconfirmed = None if best.bids or not best.scores or best.scores.chosen else best.scores
        row, column = draft.grid.address(draft.corner)
        return ParsedGame(
            Record(sheet, id=game_id, date=draft.date),
            summary(draft, best, sheet, chosen=bool(self._told)),
            shortened(draft.warnings + warnings),
            Detail.BIDS if best.bids else without_bids,
            draft.grid.place,
            row,
            column,
            draft.grid.across,
            best.proof,
            unconfirmed and points_only.as_scores(draft, unconfirmed, running=best.numbers.running),
            marks_of(draft, best) if marked else None,
        )

    def _interpreted(self, draft: Draft) -> Interpretation:
        self.budget.earn()
        draft.slots = list(map(with_word_for_nothing, draft.slots))
        scorings = self._known + self._learnt
        try:
            best = best_interpretation(draft, self._rules, scorings, self.budget)
        except NoGame:
            if not (points := points_only.slot_of_points(draft)):
                raise
            return points_only.points_alone(draft, points, self._rules)
        if not any(best.numbers.results()) and draft.totals:
            best = best._replace(fit=by_final_totals(best.numbers, draft.totals, scorings))
        if best.fit and best.fit.scoring not in self._known + self._learnt:
            self._learnt = [best.fit.scoring, *self._learnt[:4]]
        return best

    def _sheet(self, draft: Draft, best: Interpretation) -> tuple[Sheet, str, list[Message]]:
        """With its id, which no chosen scoring changes, and its warnings."""
        scoring, told = best.fit.scoring if best.fit else self._rules.scoring, self._told
        sheet = sheet_of(draft, best, self._rules, scoring, recover=bool(best.fit))
        if not best.bids:
            sheet = sheet if sheet.rounds_begun > 1 else _as_final_scores(sheet)
            game_id = points_id(sheet, draft.date)
            sheet = with_final_totals(draft, sheet) if self._as_written else sheet
            return sheet, game_id, checks.about_points(draft, best, sheet)
        game_id = content_id(sheet, draft.date)
        if told:
            most = best.fit.misfits if best.fit else len(sheet.lines) // 2
            if best.numbers.misfits(told, most) <= most:
                sheet, scoring = sheet_of(draft, best, self._rules, told, recover=True), told
            elif not best.fit:  # There is no better scoring to check the sheet by.
                sheet = replace(sheet, rules=changed_rules(sheet.rules, scoring=told))
        sheet, warnings = with_extras(draft, best, sheet, adjusting=not told)
        sheet = kept_as_written(draft, best, sheet) if self._as_written else sheet
        warnings += checks.warnings(draft, best, sheet, as_written=self._as_written)
        if told and told != scoring:
            sheet = replace(sheet, rules=changed_rules(sheet.rules, scoring=told))
            warnings += checks.rescoring(sheet, scoring if best.fit else None)
        return sheet, game_id, warnings


def _check_size(draft: Draft) -> None:
    if len(draft.slots[0].cells) > LONGEST_GAME:
        raise InvalidSheet(
            Message(
                "too_many_rounds_on_sheet",
                "The game at cell {cell} has over {most:,} rounds.",
                cell=draft.grid.name(draft.corner),
                most=LONGEST_GAME,
            )
        )


def _as_final_scores(sheet: Sheet) -> Sheet:
    """They stand as starting totals, so that none becomes the record for one round."""
    (line,) = sheet.lines
    blank = replace(line, written=(0,) * len(line.seats), adjustments=())
    return replace(sheet, starts=sheet.totals, lines=(blank,), schedule=(line.cards,))
