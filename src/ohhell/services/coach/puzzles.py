"""A puzzle as it is set: the table, the answer, and what it takes to set it again."""

from dataclasses import dataclass

from ohhell.coach.advice import AdviceView, advice_on
from ohhell.coach.fingerprint import fingerprint
from ohhell.coach.practice import saved_puzzle
from ohhell.coach.practice.difficulty import Difficulty, difficulty_of, finders, usual_moves
from ohhell.coach.practice.order import Order
from ohhell.coach.practice.saved_puzzle import Problem, SavedPuzzle
from ohhell.coach.practice.themes import THEMES, Theme
from ohhell.core.rules import Rules
from ohhell.services.coach.rehearsal import Rehearsal, RehearsalView


@dataclass(frozen=True)
class Puzzle(RehearsalView):
    """A position, and the advice that the page keeps back until a move is chosen."""

    advice: AdviceView
    id: str
    theme: Theme
    difficulty: Difficulty
    found_by: list[str]
    """The levels of bot that make the best move."""
    saved: SavedPuzzle


@dataclass(frozen=True)
class ThemeList:
    themes: list[Theme]


def puzzle_of(problem: Problem) -> Puzzle:
    round_, names, theme = problem
    rehearsal, position = Rehearsal(round_, names, "expert"), round_.position()
    views, advice = rehearsal.views(rehearsal.games([])), advice_on(position, names)
    answers = [each.move for each in advice.moves if each.rank == 1]
    found_by = finders(usual_moves(position), answers)
    saved = saved_puzzle.written(problem)
    return Puzzle(
        views, advice, fingerprint(round_), theme, difficulty_of(found_by), found_by, saved
    )


def new_puzzle(rules: Rules, order: Order, seed: int) -> Puzzle:
    from ohhell.coach.practice.puzzles import find_puzzle  # Only a worker need load the engine.

    return puzzle_of(find_puzzle(rules, order, seed))


def puzzle_again(saved: object) -> Puzzle:
    return puzzle_of(saved_puzzle.read(saved))


def theme_list() -> ThemeList:
    return ThemeList(list(THEMES.values()))
