"""A review, and a person's habits, drawn in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ohhell.cli.terminal.drawing import cards_text, move_text, trump_words
from ohhell.cli.terminal.plain_table import plain_table, shown
from ohhell.coach.findings import Decision, Mark, Review
from ohhell.coach.practice.errors import Error
from ohhell.coach.practice.habits import Habits
from ohhell.core.cards import Card
from ohhell.services.coach.review_views import BiddingReview, error_view
from ohhell.text import quantities
from ohhell.text.message import Counted, Message

MARKS: dict[Mark | None, Message] = {
    "inaccuracy": Message("mark_inaccuracy", "inaccuracy"),
    "mistake": Message("mark_mistake", "mistake"),
    "blunder": Message("mark_blunder", "blunder"),
}
_PLAYER = Message("heading_player", "Player")
HEADINGS = (
    _PLAYER,
    Message("review_score", "Score"),
    Message("review_luck", "Luck"),
    Message("review_lost", "Lost"),
    Message("review_inaccuracies", "Inaccuracies"),
    Message("review_mistakes", "Mistakes"),
    Message("review_blunders", "Blunders"),
)
HEADINGS_OF_HANDS = (
    _PLAYER,
    Message("review_bid", "Bid"),
    Message("review_taken", "Taken"),
    Message("review_played", "Played"),
    Message("review_hand", "Hand"),
)


def print_bidding(out: Console, review: BiddingReview) -> None:
    only_bids = Message(
        "only_bids_judged", "This game was played with real cards, so only the bids can be judged."
    )
    out.print(f"{only_bids}\n")
    for each in review.players:
        out.print(f"{each.name}: {each.words}")


def print_errors(
    out: Console, name: str, errors: Sequence[Error], *, everything: bool, hands: bool
) -> None:
    """One player's."""
    listed = [each for each in errors if everything or each.decision.mark != "inaccuracy"]
    for each in listed:
        out.print(str(_error(out, each.decision, name)), style="bold")
        out.print(f"  {each.decision.reason}")
        if hands:
            if each.decision.detail:
                out.print(f"  {move_text(out, each.decision.move)}: {each.decision.detail}")
            out.print(_hands(out, each))
    if unlisted := len(errors) - len(listed):
        more = Counted(
            "inaccuracies_unlisted",
            "{name} made {count} inaccuracy, which --all lists.",
            "{name} made {count} inaccuracies, which --all lists.",
            count=unlisted,
            name=name,
        )
        out.print(str(more), style="dim")
    if not errors:
        none = Message("no_errors_by_name", "The coach found no error by {name}.", name=name)
        out.print(str(none))
    out.print()


def _error(out: Console, decision: Decision, name: str) -> Message:
    when = {
        "bidding": Message("review_in_bidding", "bidding"),
        "naming": Message("review_in_naming", "naming"),
        "playing": Message("review_in_trick", "trick {number}", number=decision.trick + 1),
    }[decision.phase]
    return Message(
        "review_error",
        "Round {round}, {when}: {name}'s {mark}, {move} instead of {better}, cost {cost:.1f}.",
        round=decision.round,
        when=when,
        name=name,
        mark=MARKS[decision.mark],
        move=move_text(out, decision.move),
        better=move_text(out, decision.better),
        cost=decision.cost,
    )


def _hands(out: Console, error: Error) -> Table:
    view = error_view(error)
    table = Table(*map(str, HEADINGS_OF_HANDS), box=None, padding=(0, 0, 0, 2))
    for each in view.seats:
        table.add_row(
            Text(error.names[each.seat]),
            "" if each.bid is None else str(each.bid),
            str(each.taken),
            cards_text(out, [Card(each.played)] if each.played else []),
            cards_text(out, map(Card, each.hand)),
        )
    table.caption, table.caption_justify = f"  {trump_words(view.trump)}", "left"
    return table


def print_players(out: Console, review: Review) -> None:
    rows = (
        (
            each["name"],
            each["score"],
            shown(each["luck"], "+z.1f"),
            shown(each["lost"], ".1f"),
            each["inaccuracies"],
            each["mistakes"],
            each["blunders"],
        )
        for each in review["players"]
    )
    out.print(plain_table(HEADINGS, rows))
    for each in review["players"]:
        if moves := each.get("stand_in_moves"):
            not_judged = Counted(
                "stand_in_not_judged",
                "Not judged: {count} move by {name}'s stand-in.",
                "Not judged: {count} moves by {name}'s stand-in.",
                count=moves,
                name=each["name"],
            )
            out.print(str(not_judged))
    key = Message(
        "review_key", "Luck is what no decision explains. Lost is what clear errors cost."
    )
    out.print(str(key), style="dim")


def print_habits(out: Console, name: str, found: Habits) -> None:
    out.print(f"\n{_about_habits(name, found)}", style="bold" if found.habits else "")
    for each in found.habits:
        habit = Counted(
            "habit_and_cost",
            "{habit}: {count} time, which cost {points}.",
            "{habit}: {count} times, which cost {points}.",
            count=each.errors,
            habit=each.theme.title,
            points=quantities.points(round(each.cost)),
        )
        out.print(f"{habit}\n  {each.theme.tip}")


def _about_habits(name: str, found: Habits) -> Message:
    if found.games_needed:
        return Counted(
            "habits_of_name_need_games",
            "Review {count} more game by {name}, and the coach can look for habits.",
            "Review {count} more games by {name}, and the coach can look for habits.",
            count=found.games_needed,
            name=name,
        )
    about = {"name": name, "games": quantities.games(found.games)}
    if found.habits:
        return Message("habits_of_name", "The habits that cost {name} most, in {games}:", **about)
    return Message(
        "no_habits_of_name", "In {games} by {name}, no error keeps coming back.", **about
    )
