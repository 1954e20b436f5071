"""The networks whose phones the owner has let in, kept from one start to the next."""

import json
from contextlib import suppress
from pathlib import Path

from ohhell.core import files
from ohhell.web.home_addresses import HomeAddress

FILE_NAME = "networks.json"


class KnownNetworks:
    """They are this computer's own, so they stay out of the database and its backups."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder and folder / FILE_NAME
        self._networks: list[str] = []
        self.preferred = ""
        """The address that the owner picked for links and QR codes."""
        if self._path:
            with suppress(OSError, ValueError):  # A damaged file lets nobody in.
                match json.loads(self._path.read_bytes()):
                    case {"networks": list(networks), "preferred": str(preferred)}:
                        self._networks, self.preferred = networks, preferred

    def __contains__(self, here: HomeAddress) -> bool:
        return here.router in self._networks or _own_place(here) in self._networks

    def __bool__(self) -> bool:
        return bool(self._networks)

    def add(self, here: HomeAddress) -> None:
        if here not in self:
            self._save([*self._networks, here.router or _own_place(here)], self.preferred)

    def prefer(self, here: HomeAddress, instead_of: HomeAddress | None) -> None:
        """The network that it replaces was a wrong guess, and is not kept."""
        wrong = (instead_of.router, _own_place(instead_of)) if instead_of else ()
        self._save([each for each in self._networks if each not in wrong], here.address)

    def forget(self) -> None:
        if self._networks:
            self._save([], self.preferred)

    def _save(self, networks: list[str], preferred: str) -> None:
        if self._path:
            with suppress(OSError):  # Writing then fails, and says why.
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            content = json.dumps({"networks": networks, "preferred": preferred})
            files.write_bytes(self._path, content.encode())
        self._networks, self.preferred = networks, preferred


def _own_place(here: HomeAddress) -> str:
    """All that there is to know a network by, when it has no router to be seen."""
    return f"{here.address} on {here.adapter}"
