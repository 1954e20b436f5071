"""The layouts' proposals for one tab, and the one among them whose arithmetic holds best."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.draft import Draft, Proposal
from ohhell.sheets.grid import Grid, Meaning
from ohhell.sheets.inference.building import GameBuilder
from ohhell.sheets.inference.marks import marks_of
from ohhell.sheets.layouts import side_by_side, titles, typed_dates
from ohhell.sheets.layouts.across import across_drafts
from ohhell.sheets.layouts.labelled import labelled_drafts
from ohhell.sheets.layouts.long.drafts import long_drafts
from ohhell.sheets.layouts.long.round_titles import with_titles_as_columns
from ohhell.sheets.layouts.wide.drafts import wide_drafts
from ohhell.sheets.parsed_game import ParsedGame
from ohhell.sheets.unread import Unread
from ohhell.text.message import Message


@dataclass
class Outcome:
    games: list[ParsedGame] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    marks: dict[int, dict[tuple[int, int], Meaning]] = field(default_factory=dict)
    """By tab, of what is in view and was not read."""
    unsearched: int = 0
    """The games for which no house scoring was sought."""

    def add(self, other: "Outcome") -> None:
        self.games += other.games
        self.unread += other.unread
        for tab, marks in other.marks.items():
            self.marks.setdefault(tab, {}).update(marks)
        self.unsearched += other.unsearched

    def merit(self) -> tuple[int, bool, bool]:
        """With nothing proved, a game that has a fault is as good as one that has no bids."""
        has_any = bool(self.games) or any(each.is_game for each in self.unread)
        return sum(game.proof for game in self.games), has_any, has_any or bool(self.unread)

    @property
    def is_convincing(self) -> bool:
        proved = sum(map(_is_proved, self.games))
        return proved > 0.8 * (len(self.games) + len(self.unread))


@dataclass(frozen=True)
class Judge:
    builder: GameBuilder
    in_view: Callable[[Draft], bool]

    def best(self, grid: Grid) -> Outcome:
        grid = titles.order_in_titles(grid)
        first, *others = (
            self._whole_or_apart(each) for each in (grid, *typed_dates.as_typed(grid))
        )
        best = max(first, *others, key=Outcome.merit) if others else first
        ids = {
            tuple(game.record.id for game in each.games)
            for each in others
            if each.merit() == best.merit()
        }
        if best is first or len(ids) < 2:
            return best
        question = Message(
            "ambiguous_typed_dates",
            "A spreadsheet has turned bids and tricks into dates. Say which came first, the day "
            "or the month.",
        )
        return Outcome(unread=[Unread(question, grid.place, 0, True, titles.DATE_ORDERS)])

    def _whole_or_apart(self, grid: Grid) -> Outcome:
        if not (strips := side_by_side.strips(grid)):
            return self._whole(grid)
        apart = Outcome()
        for strip in strips.grids:
            apart.add(self._whole(strip))
        if grid.column_starts and apart.games:
            return apart
        whole = self._whole(grid)
        is_likelier = strips.likely or (len(apart.games) > 1 and not whole.games)
        return max((apart, whole) if is_likelier else (whole, apart), key=Outcome.merit)

    def _whole(self, grid: Grid) -> Outcome:
        """Of equals, the first. One that is convincing spares trying the rest."""
        best = Outcome()
        for proposal in _proposals(grid):
            best = max(best, self._built(proposal), key=Outcome.merit)
            if best.is_convincing:
                break
        if best.games or any(each.player for each in grid.chosen_columns.values()):
            return best
        # Under words that are all unknown, a column of dealers could pass for one of players.
        guessed = self._built(long_drafts(with_titles_as_columns(grid) or grid, guessing=True))
        return max(best, guessed, key=Outcome.merit) if guessed.is_convincing else best

    def _built(self, proposal: Proposal) -> Outcome:
        outcome, refused = Outcome(), self.builder.budget.refused
        for draft in proposal:
            if isinstance(draft, Unread):
                outcome.unread.append(draft)
                continue
            in_view = self.in_view(draft)
            try:
                outcome.games.append(self.builder.build(draft, marked=in_view))
            except InvalidSheet as error:
                outcome.unread.append(Unread.of(error, draft.grid, draft.corner))
                if in_view:
                    outcome.marks.setdefault(draft.grid.place, {}).update(marks_of(draft, None))
        outcome.unsearched = self.builder.budget.refused - refused
        return outcome


def _is_proved(game: ParsedGame) -> bool:
    sheet = game.record.sheet
    enough = max(8, 0.7 * sheet.rounds_begun * len(sheet.seated))
    return game.proof > enough and len(game.warnings) <= 2


def _proposals(grid: Grid) -> Iterator[Proposal]:
    """The likeliest first, and only those that agree with what a person has chosen."""
    columns = grid.chosen_columns.values()
    is_long, is_wide = Meaning("player") in columns, any(each.player for each in columns)
    is_across = any(each.player for each in grid.chosen_rows.values())
    titled = None if is_wide or is_across else with_titles_as_columns(grid)
    if not (is_wide or is_across):
        yield from (long_drafts(each) for each in (titled, grid) if each)
    if not (is_long or is_across):
        yield labelled_drafts(grid)
        yield wide_drafts(grid)
    if not (is_long or is_wide or grid.origins):
        yield across_drafts(grid)
