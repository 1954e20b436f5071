"""`ohhell odds`: the answer to one question, in sentences or as JSON. This loads no Typer."""

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.odds import one_card_odds
from ohhell.odds.words import percent
from ohhell.text.message import Message


def show_odds(
    *,
    card: str | None = None,
    players: str | None = None,
    lead: bool = False,
    follow: bool = False,
    seat: int | None = None,
    bids: str | None = None,
    scores: str | None = None,
    turned: str | None = None,
    trump: str | None = None,
    sees: str | None = None,
    rules: str = "family",
    seed: int = 0,
    as_json: bool = False,
) -> None:
    house_rules = Rules.load(rules)
    if players is None:
        raise OhHellError(
            Message(
                "odds_need_players", "Say how many play, as in: ohhell odds 5D --players 4 --lead"
            )
        )
    if lead and follow:
        raise OhHellError(Message("lead_or_follow", "Choose one of --lead and --follow."))
    odds = one_card_odds(
        card,
        players=fields.whole(fields.numeral(players), "--players", 0, 1000),
        rules=house_rules,
        lead=lead if lead or follow else None,
        seat=seat,
        bids=None if bids is None else fields.numbers(bids, "--bids"),
        scores=None if scores is None else fields.numbers(scores, "--scores"),
        turned=turned,
        trump=trump,
        sees=sees,
        seed=seed,
    )
    if as_json:
        import json

        print(json.dumps(odds.to_dict()), flush=True)
    else:
        exactly = Message(
            "odds_exactly",
            "The chance of the trick is exactly {fraction} ({chance}).",
            fraction=odds.chance,
            chance=percent(odds.chance, 2),
        )
        print(odds.reason, exactly, *odds.notes, sep="\n")
