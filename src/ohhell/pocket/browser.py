"""What the pocket asks of the browser. `workers/keeper.js` provides it."""

from typing import Literal, Protocol

Saved = Literal["saved", "overtaken", "full", "failed"]


class Bytes(Protocol):
    """A JavaScript array of them."""

    def to_bytes(self) -> bytes: ...


class Browser(Protocol):
    async def catch_up(self) -> bool:
        """Bring the database's file into line with what is stored, and say whether it changed."""

    async def save(self) -> Saved:
        """Store what has been written to the file, all or nothing, unless another tab has."""

    async def unpack(self, pack: str) -> bool:
        """Make the modules of one of `site/packs.py`'s packs importable, if it can be had."""

    def engine_is_ready(self) -> bool:
        """If not, it is set loading."""

    async def think(self, job: bytes) -> Bytes | None:
        """What `thinker.do` makes of it, in the other worker, if that can be started."""

    def tell(self, watcher: int, view: bytes) -> None: ...
