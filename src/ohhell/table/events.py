"""All that can happen at a table. Cards are spelt as text, and a member is named by their id."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec

from ohhell.core.cards import Card
from ohhell.core.play.deal import Deal
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.eventlog.events import Event
from ohhell.same_cards.set_game import SetGame, parse_deal


class Dealt(Event, frozen=True, tag="dealt"):
    hands: Sequence[Sequence[str]]
    trump: str | None
    turned: str | None
    dealers_card: str | None

    @property
    def deal(self) -> Deal:
        return parse_deal(self.hands, self.trump, self.turned, self.dealers_card)


class Daily(msgspec.Struct, frozen=True, tag="daily", tag_field="kind"):
    day: str
    counts: bool
    """Whether it is a first try."""
    level: str
    version: int
    """These two are the bots'."""


class Challenged(msgspec.Struct, frozen=True, tag="challenge", tag_field="kind"):
    link: str


class AtNight(msgspec.Struct, frozen=True, tag="night", tag_field="kind"):
    night: str
    """Its id."""


Occasion = Daily | Challenged | AtNight


class SetCards(msgspec.Struct, frozen=True):
    cut: Sequence[tuple[int, str]]
    deals: Sequence[Dealt]

    @classmethod
    def of(cls, game: SetGame) -> Self:
        return cls(game.cut, [Dealt(*deal) for deal in game.deals])

    def under(self, rules: Rules) -> SetGame:
        cut = tuple(Play(seat, Card(card)) for seat, card in self.cut)
        return SetGame(rules, cut, tuple(each.deal for each in self.deals))


class Opened(Event, frozen=True, tag="opened"):
    id: str
    code: str
    date: str
    rules: Any
    """As JSON."""
    chairs: int
    seed: int | None
    occasion: Occasion | None = None
    """Why its cards are set, if they are."""
    set_cards: SetCards | None = None


class Started(Event, frozen=True, tag="started"):
    cuts: Sequence[Sequence[tuple[int, str]]]


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    move: Any
    """As it was sent."""
    late: bool = False
    """A bot made it, since the time had run out."""


class TimedOut(Event, frozen=True, tag="timed_out"):
    member: int


class TakenBack(Event, frozen=True, tag="taken_back"):
    member: int


class Rescheduled(Event, frozen=True, tag="rescheduled"):
    to_come: Sequence[int]
    """After the round in hand."""


class HandsLowered(Event, frozen=True, tag="hands_lowered"):
    most: int


class Paused(Event, frozen=True, tag="paused"):
    pass


class Resumed(Event, frozen=True, tag="resumed"):
    pass


class Ended(Event, frozen=True, tag="ended"):
    pass


class Unsealed(Event, frozen=True, tag="unsealed"):
    """Its night is over, so the history may have it."""


class OptionChanges(msgspec.Struct, frozen=True, omit_defaults=True):
    timer: int | None = None
    talk: bool | None = None
    hints: bool | None = None


class Configured(Event, frozen=True, tag="configured"):
    options: OptionChanges = msgspec.field(name="manners")


class ChairsSet(Event, frozen=True, tag="chairs_set"):
    chairs: int


class Invited(Event, frozen=True, tag="invited"):
    names: Sequence[str]


class Rematched(Event, frozen=True, tag="rematched"):
    table: str


class Said(Event, frozen=True, tag="said"):
    member: int
    text: str


class Reacted(Event, frozen=True, tag="reacted"):
    member: int
    text: str


class Hinted(Event, frozen=True, tag="hinted"):
    member: int


class Keyed(Event, frozen=True, tag="keyed"):
    """A device has been let in."""


class Linked(Event, frozen=True, tag="linked"):
    link: str
    device: str | None
    """Both are digests. The device is the one that has spent the link."""


class Relinked(Event, frozen=True, tag="relinked"):
    member: int


class Seated(Event, frozen=True, tag="seated"):
    member: int
    name: str
    bot: str | None


class Admitted(Event, frozen=True, tag="admitted"):
    member: int
    start: int | str


class Unseated(Event, frozen=True, tag="unseated"):
    """One who is not on the sheet has left."""

    member: int


class TurnedAway(Event, frozen=True, tag="turned_away"):
    """One who is not on the sheet has been removed."""

    member: int


class Left(Event, frozen=True, tag="left"):
    member: int
    withdraws: bool = False


class Removed(Event, frozen=True, tag="removed"):
    member: int
    withdraws: bool = False


class Reordered(Event, frozen=True, tag="reordered"):
    members: Sequence[int]


class StoodIn(Event, frozen=True, tag="stood_in"):
    member: int


class SatBack(Event, frozen=True, tag="sat_back"):
    member: int


class WentAway(Event, frozen=True, tag="away"):
    member: int


class CameBack(Event, frozen=True, tag="back"):
    member: int


class Hosted(Event, frozen=True, tag="hosted"):
    member: int


class LookChosen(Event, frozen=True, tag="look_chosen"):
    member: int
    face: str
    colour: str


class NamePut(Event, frozen=True, tag="name_put"):
    member: int
    name: str


RosterEvent = (
    Seated
    | Admitted
    | Unseated
    | TurnedAway
    | Left
    | Removed
    | Reordered
    | StoodIn
    | SatBack
    | WentAway
    | CameBack
    | Hosted
    | LookChosen
)
TableEvent = (
    Started
    | Dealt
    | Moved
    | TimedOut
    | TakenBack
    | Rescheduled
    | HandsLowered
    | Paused
    | Resumed
    | Ended
    | Unsealed
    | Configured
    | ChairsSet
    | Invited
    | Rematched
    | Said
    | Reacted
    | Hinted
    | Keyed
    | Linked
    | Relinked
    | NamePut
    | RosterEvent
)
