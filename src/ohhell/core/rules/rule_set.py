"""One frozen value that holds a family's house rules."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from os import PathLike
from typing import Any

from ohhell.core import fields
from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, SUITED, Card
from ohhell.core.errors import InvalidRules
from ohhell.core.rules.options import MOST_CARDS, MOST_PLAYERS, OPTIONS, SEATS_BY_DECKS
from ohhell.core.rules.scoring import SCORINGS, Scoring
from ohhell.core.rules.streak import Streak
from ohhell.text import quantities
from ohhell.text.message import Message

A_RULES_FILE = Message("a_rules_file", "A rules file")
_NO_STREAK = Streak()


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. Each field is a key of the rules file, and the defaults are `family`.

    >>> Rules.preset("family").replace(top=3).hand_sizes(players=4)
    (1, 2, 3, 2, 1)
    """

    schedule: str | tuple[int, ...] = "up-down"
    top: int | str = 10
    top_rounds: int | str = 1
    one_card_rounds: int | str = 1
    step: int = 1
    target: int | str = "none"
    max_rounds: int = 50
    trump: str | tuple[str, ...] = "turned"
    top_trump: str | tuple[str, ...] = "same"
    round_trumps: tuple[tuple[int, str], ...] = ()
    no_card_left: str = "cut"
    bidding: str = "left-of-dealer"
    hook: bool = True
    hook_from: int = 1
    blind_rounds: tuple[int, ...] = ()
    direction: str = "clockwise"
    first_lead: str = "left-of-dealer"
    break_trump: bool = False
    must_trump: bool = False
    must_beat: bool = False
    forehead: bool = False
    decks: int = 1
    twins: str = "first"
    high_jokers: int = 0
    low_jokers: int = 0
    deck_size: int = len(SUITED)
    deck: int | str = "full"
    scoring: Scoring = SCORINGS["basic"]
    multipliers: tuple[tuple[int, int], ...] = ()
    streak: Streak = _NO_STREAK
    ties: str = "shared"
    game_name: str = "Oh Hell"
    min_players: int = 2
    max_players: int = MOST_PLAYERS

    def __post_init__(self) -> None:
        with fields.reported_as(InvalidRules):
            for key, option in OPTIONS.items():
                object.__setattr__(self, key, option.read(getattr(self, key)))
        if self.hook and self.bidding == "at-once":
            raise InvalidRules(
                Message(
                    "hook_with_sealed_bids",
                    "The hook needs a last bidder, and bids made at once have none. "
                    "Turn the hook off (hook = false), or bid in turn.",
                )
            )
        if self.deck_size % 4:
            raise InvalidRules(
                Message(
                    "deck_size_splits_a_rank",
                    "deck_size must be a multiple of 4, since whole ranks go, not {size}.",
                    size=self.deck_size,
                )
            )
        if self.deck != "full" and self.deck_size != len(SUITED):
            raise InvalidRules(
                Message(
                    "deck_stripped_twice",
                    "A deck of {size} cards (deck_size) cannot go with one of {each} for each "
                    "player (deck). Keep one of them.",
                    size=self.deck_size,
                    each=self.deck,
                )
            )
        if self.min_players > self.max_players:
            raise InvalidRules(
                Message(
                    "player_limits_crossed",
                    "min_players ({fewest}) is more than max_players ({most}).",
                    fewest=self.min_players,
                    most=self.max_players,
                )
            )

    @classmethod
    def preset(cls, name: str) -> Rules:
        """The rules with this name, such as `family` or `Kachuful`."""
        from ohhell.formats.presets import preset_rules

        return preset_rules(name)

    @classmethod
    def load(cls, source: str | PathLike[str]) -> Rules:
        """The rules that a preset's name or the path of a TOML file stands for."""
        from ohhell.formats.rules import load_rules

        return load_rules(source)

    @classmethod
    def from_toml(cls, text: str) -> Rules:
        """Read the text of a rules file."""
        from ohhell.formats.rules import read_rules_toml

        return read_rules_toml(text)

    @classmethod
    def from_dict(cls, keys: Mapping[str, Any] | str) -> Rules:
        """Read the keys of a rules file, or a preset's name."""
        from ohhell.formats.rules import read_rules

        return read_rules(keys)

    def replace(self, **changes: Any) -> Rules:
        """These rules with some keys changed, spelt as in a rules file."""
        with fields.reported_as(InvalidRules):
            changes = fields.known_keys(changes, A_RULES_FILE, OPTIONS)
            if "scoring" in changes:
                changes["scoring"] = Scoring.read(changes["scoring"], base=self.scoring)
            if "streak" in changes:
                changes["streak"] = Streak.read(changes["streak"], base=self.streak)
        return dataclasses.replace(self, **changes) if changes else self

    def to_dict(self) -> dict[str, Any]:
        """Every key, as JSON and TOML can hold it."""
        from ohhell.formats.rules import rules_json

        return dict(rules_json(self))

    @cached_property
    def preset_name(self) -> str | None:
        """The preset that these rules are, if they are one unchanged."""
        from ohhell.formats.presets import preset_name

        return preset_name(self)

    def most_players(self, *, dealt: bool = True) -> int:
        """A dealt game seats ten, or twelve with two decks. One with real cards may seat more."""
        return min(self.max_players, SEATS_BY_DECKS[self.decks]) if dealt else self.max_players

    def check_players(self, players: int, *, dealt: bool = True) -> None:
        """Refuse a table that these rules do not seat."""
        most = self.most_players(dealt=dealt)
        if self.min_players <= most < players <= min(self.max_players, SEATS_BY_DECKS[2]):
            raise InvalidRules(
                Message(
                    "needs_two_decks",
                    "This game seats {fewest} to {most}, not {given}. "
                    "With two decks (decks = 2) it seats {with_two}.",
                    fewest=self.min_players,
                    most=quantities.players(most),
                    given=players,
                    with_two=min(self.max_players, SEATS_BY_DECKS[2]),
                )
            )
        if self.min_players > most:
            raise InvalidRules(
                Message(
                    "too_many_to_deal",
                    "These rules need {players}, and a dealt game seats {most}.",
                    players=quantities.players(self.min_players),
                    most=most,
                )
            )
        if not self.min_players <= players <= most:
            raise InvalidRules(
                Message(
                    "wrong_player_count",
                    "This game seats {fewest} to {most}, not {given}.",
                    fewest=self.min_players,
                    most=quantities.players(most),
                    given=players,
                )
            )

    def with_decks(self, decks: int) -> Rules:
        """The score pad's switch, and `--decks`, are another way to say `decks`."""
        return self.replace(decks=decks) if decks > self.decks else self

    @property
    def has_jokers(self) -> bool:
        return bool(self.high_jokers or self.low_jokers)

    @property
    def has_plain_deck(self) -> bool:
        """Whether every card has a suit, and none has a twin."""
        return self.decks == 1 and not self.has_jokers

    def lowest_rank(self, players: int) -> int:
        """Those below it are stripped from the deck."""
        if isinstance(self.deck, str):
            return (len(SUITED) - self.deck_size) // 4
        return max(0, (len(SUITED) * self.decks - self.deck * players) // (4 * self.decks))

    def cards_in_deck(self, players: int) -> tuple[Card, ...]:
        """All that is shuffled: each deck from its lowest rank up, and then any jokers."""
        jokers = (HIGH_JOKER,) * self.high_jokers + (LOW_JOKER,) * self.low_jokers
        return SUITED[4 * self.lowest_rank(players) :] * self.decks + jokers

    def deals_whole_deck(self, players: int, cards: int) -> bool:
        """Whether hands of this size leave no card to turn up."""
        return players * cards == len(self.cards_in_deck(players))

    def most_cards(self, players: int, decks: int = 1) -> int:
        """The biggest hand that the deck can give to everyone."""
        per_player = MOST_CARDS if isinstance(self.deck, str) else self.deck
        cards = max(decks, self.decks) * self.deck_size + self.high_jokers + self.low_jokers
        return min(per_player, cards // players)

    def top_cards(self, players: int, decks: int = 1) -> int:
        """The biggest hand of the game, lowered where it would not fit the table."""
        wanted = self.top if isinstance(self.schedule, str) else max(self.schedule)
        most = self.most_cards(players, decks)
        return most if isinstance(wanted, str) else min(wanted, most)

    def hand_sizes(self, players: int, decks: int = 1) -> tuple[int, ...]:
        """The cards dealt in each round. With a target, the game may end sooner."""
        self.check_players(players, dealt=False)
        top = self.top_cards(players, decks)
        if isinstance(self.schedule, str):
            sizes = self._ladder(top, players)
        else:
            sizes = [min(size, top) for size in self.schedule]
        return tuple(sizes if self.target == "none" else islice(cycle(sizes), self.max_rounds))

    def _ladder(self, top: int, players: int) -> list[int]:
        down = list(range(top, 0, -self.step))
        up = down[::-1]
        rungs = {"up": up, "down": down, "up-down": up + down[1:], "down-up": down + up[1:]}
        repeats = {top: self.top_rounds, 1: self.one_card_rounds}
        times = {size: players if isinstance(n, str) else n for size, n in repeats.items()}
        return [size for size in rungs[str(self.schedule)] for _ in range(times.get(size, 1))]

    def trump_choice(self, earlier: Sequence[int], cards: int, top: int) -> str:
        """How trump is settled in the round of `cards` that follows the `earlier` hand sizes."""
        return self.trump_after(len(earlier), earlier.count(top), at_top=cards == top)

    def trump_after(self, rounds: int, top_rounds: int, *, at_top: bool) -> str:
        """As `trump_choice`, after so many rounds, of which so many had the biggest hand."""
        if listed := dict(self.round_trumps).get(rounds + 1):
            return listed
        if at_top and self.top_trump != "same":
            choices, turn = self.top_trump, top_rounds
        else:
            choices, turn = self.trump, rounds
        return choices if isinstance(choices, str) else choices[turn % len(choices)]

    def multiplier(self, number: int | None) -> int:
        """The factor on the points of the round with this number, counting from 1."""
        return next((factor for at, factor in self.multipliers if at == number), 1)

    def on_forehead(self, cards: int) -> bool:
        """Whether, in a round of this size, you see every card but your own."""
        return self.forehead and cards == 1

    def is_blind(self, number: int | None, cards: int) -> bool:
        """Whether the cards are seen only once the bids are in. A forehead card is never seen."""
        return number in self.blind_rounds and not self.on_forehead(cards)

    def hooked(self, cards: int) -> bool:
        """Whether the hook applies in a round of this size."""
        return self.hook and cards >= self.hook_from

    def bidding_order(self, players: int, dealer: int) -> tuple[int, ...]:
        """The seats as they bid. Sealed bids count from the first lead, or after the dealer."""
        starter = self.first_lead if self.bidding == "at-once" else self.bidding
        first = dealer if starter == "dealer" else dealer + 1
        return tuple((first + step) % players for step in range(players))

    def forbidden_bid(self, cards: int, bids: Sequence[int | None]) -> int | None:
        """The bid that the hook denies to the one player who has yet to bid."""
        if not self.hooked(cards) or bids.count(None) != 1:
            return None
        unclaimed = cards - sum(bid or 0 for bid in bids)
        return unclaimed if unclaimed >= 0 else None
