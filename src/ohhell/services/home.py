"""All the services, on one database."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL

from ohhell.services.access import Access
from ohhell.services.history import History
from ohhell.services.house_rules import HouseRules
from ohhell.services.limits import Limits
from ohhell.services.pads import Pads
from ohhell.services.reviews import Reviews
from ohhell.services.tables import Tables
from ohhell.storage.archive import Archive
from ohhell.storage.database import Database
from ohhell.storage.games import GameLog
from ohhell.storage.household import Household

P = ParamSpec("P")
T = TypeVar("T")


class Home:
    def __init__(self, folder: Path, url: str | URL | None = None) -> None:
        self.database = Database(url) if url else Database.in_folder(folder)
        household = Household(self.database)
        self.access = Access(household)
        self.house_rules = HouseRules(household)
        self.limits = Limits(household)
        self._log = log = GameLog(self.database)
        self.tables = Tables(log, self.access)
        self.pads = Pads(log, self.access)
        archive = Archive(self.database)
        self.reviews = Reviews(archive, log)
        self.history = History(archive, household)

    def reread_settings(self) -> None:
        """Another process, or a restore, may have changed them."""
        self.limits.reread()
        self.access.reread()

    def job(
        self, work: Callable[Concatenate["Home", P], T], *arguments: P.args, **options: P.kwargs
    ) -> Callable[[], T]:
        """A call that another process can make, with its own services on this database."""
        return partial(_with_home, self.database.engine.url, work, *arguments, **options)

    def close(self) -> None:
        self._log.close()
        self.database.close()


def _with_home(url: URL, work: Callable[..., T], /, *arguments: object, **options: object) -> T:
    with closing(Home(Path(), url)) as home:
        return work(home, *arguments, **options)
