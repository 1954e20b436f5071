"""The networks whose phones the owner has let in, kept from one start to the next."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ohhell.formats import files
from ohhell.web.network.home_addresses import HomeAddress

FILE_NAME = "networks.json"


class KnownNetworks:
    """They are this computer's own, so they stay out of the database and its backups."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder and folder / FILE_NAME
        self._networks: dict[str, list[str]] = {}
        """For each network, all that were open with it, itself included."""
        self.preferred = ""
        """The address that the owner picked for links and QR codes."""
        if self._path:
            with suppress(OSError, ValueError):  # A damaged file lets nobody in.
                match json.loads(self._path.read_bytes()):
                    case {"networks": dict(networks), "preferred": str(preferred)} if all(
                        isinstance(each, list) for each in networks.values()
                    ):
                        self._networks, self.preferred = networks, preferred

    def __bool__(self) -> bool:
        return bool(self._networks)

    def welcome(self, found: Sequence[HomeAddress]) -> list[HomeAddress]:
        """Those of the computer's addresses that were open on a network that it is on now."""
        opened = [name for here in _names(*found) for name in self._networks.get(here, ())]
        return [each for each in found if any(name in opened for name in _names(each))]

    def add(self, here: HomeAddress, opened: Sequence[HomeAddress]) -> None:
        """Any other of these that was taken for the home network was a wrong guess."""
        others = {
            name: each for name, each in self._networks.items() if name not in _names(*opened)
        }
        names = [_names(each)[0] for each in opened]
        self._save({**others, _names(here)[0]: names}, self.preferred)

    def prefer(self, here: HomeAddress) -> None:
        self._save(self._networks, here.address)

    def forget(self) -> None:
        if self._networks:
            self._save({}, self.preferred)

    def _save(self, networks: dict[str, list[str]], preferred: str) -> None:
        if self._path:
            with suppress(OSError):  # Writing then fails, and says why.
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            content = json.dumps({"networks": networks, "preferred": preferred})
            files.write_bytes(self._path, content.encode())
        self._networks, self.preferred = networks, preferred


def _names(*addresses: HomeAddress) -> list[str]:
    """What a network is known by: its router, or with none to be seen, our own place on it."""
    pairs = ((each.router, f"{each.address} on {each.adapter}") for each in addresses)
    return [name for pair in pairs for name in pair if name]
