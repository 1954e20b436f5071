"""How fast one caller may ask for things. The owner can change each limit."""

import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from ohhell.core import fields
from ohhell.core.refusals import TooFast
from ohhell.storage.settings import Settings
from ohhell.text.message import Counted, Message

SETTING = "limits"
MOST = 10**9
PHONES = 20
"""An address may make as many requests as this many devices."""
MOST_CALLERS = 50_000


class Limit(NamedTuple):
    per_minute: int
    lowest: int
    burst: float
    """The share of a minute's allowance that can be spent at once."""
    words: Message


LIMITS = {
    "guesses": Limit(60, 1, 1, Message("limit_of_guesses", "Wrong join codes from one address")),
    "tables": Limit(300, 1, 1, Message("limit_of_tables", "New tables and pads from one address")),
    "messages": Limit(
        60, 1, 1 / 2, Message("limit_of_messages", "Chat and reactions from one device")
    ),
    "jobs": Limit(
        600, 1, 1 / 2, Message("limit_of_jobs", "Odds, hints and prints for one address")
    ),
    "requests": Limit(
        12_000, 600, 1 / 12, Message("limit_of_requests", "Requests of any kind from one device")
    ),
}


@dataclass(frozen=True)
class RateLimit:
    name: str
    words: Message
    per_minute: int


class Limits:
    """Token buckets, kept by each process for itself."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.Lock()
        self._paid_off: dict[tuple[str, object], float] = {}
        """By limit and caller, when all that they have spent will have been earned back."""
        self.reread()

    def reread(self) -> None:
        chosen = self._settings.setting(SETTING, {})
        self.per_minute = {name: chosen.get(name, each.per_minute) for name, each in LIMITS.items()}

    def in_force(self) -> list[RateLimit]:
        return [RateLimit(name, LIMITS[name].words, rate) for name, rate in self.per_minute.items()]

    def change(self, per_minute: Mapping[str, object]) -> None:
        given = fields.known_keys(per_minute, Message("the_limits", "The limits"), LIMITS)
        checked = {
            name: fields.whole(number, LIMITS[name].words, LIMITS[name].lowest, MOST)
            for name, number in given.items()
        }
        self._settings.change_setting(SETTING, self._settings.setting(SETTING, {}) | checked)
        self.reread()
        self._paid_off = {}

    def spend(self, name: str, caller: object, share: float = 1) -> None:
        """Count a request, or a share of one, unless the caller is over the limit."""
        now, cost = time.monotonic(), 60 / self.per_minute[name]
        with self._lock:
            owed = max(0.0, self._paid_off.get((name, caller), now) - now)
            if (wait := owed - max(0.0, 60 * LIMITS[name].burst - cost)) > 0:
                raise _too_fast(LIMITS[name].words, ceil(wait))
            if len(self._paid_off) >= MOST_CALLERS:
                owing = sorted(self._paid_off.items(), key=lambda each: each[1])
                self._paid_off = dict(owing[MOST_CALLERS // 2 :])
            self._paid_off[name, caller] = now + owed + cost * share


def _too_fast(limit: Message, seconds: int) -> TooFast:
    reason = Counted(
        "too_fast",
        "{limit}: too many, too fast. Wait {count} second.",
        "{limit}: too many, too fast. Wait {count} seconds.",
        limit=limit,
        count=seconds,
    )
    return TooFast(reason, seconds)
