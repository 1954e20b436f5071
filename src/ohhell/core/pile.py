"""A sequence that never changes, and shares most of itself with the next one made from it."""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")
MOST_ON_TOP = 32


class Pile(Generic[T]):
    """A change near the end copies only the few items on top, where a tuple's would copy all."""

    __slots__ = ("_below", "_top", "size")

    def __init__(self, below: tuple[T, ...] = (), top: tuple[T, ...] = (), size: int = -1) -> None:
        self._below, self._top = below, top
        self.size = len(below) + len(top) if size < 0 else size
        """Counted from the end. Any items before those have been dropped."""

    def __getitem__(self, index: int) -> T:
        back = index if index < 0 else index - self.size
        if not -self.size <= back < 0:
            raise IndexError(index)
        return self._top[back] if -back <= len(self._top) else self._below[back + len(self._top)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pile) and self.whole() == other.whole()

    def __hash__(self) -> int:
        return hash(self.whole())

    def whole(self) -> tuple[T, ...]:
        items = self._below + self._top
        return items[len(items) - self.size :]

    def spliced(self, index: int, items: tuple[T, ...]) -> Pile[T]:
        """With these in place of the item at `index`, if there is one."""
        top = self._top
        at = index - self.size + len(top)
        if index >= 0 and at >= 0 and len(top) <= MOST_ON_TOP:
            changed = top[:at] + items + top[at + 1 :]
            return Pile(self._below, changed, self.size + len(changed) - len(top))
        whole = self.whole()
        whole = whole[:index] + items + whole[index + 1 :]
        return Pile(whole[:-1], whole[-1:])

    def plus(self, item: T, most: int) -> Pile[T]:
        """With one more at the end, and without the earliest if that makes more than `most`."""
        size = min(self.size + 1, most)
        if len(self._top) < MOST_ON_TOP:
            return Pile(self._below, (*self._top, item), size)
        return Pile(self.whole(), (item,), size)

    def without_last(self) -> Pile[T]:
        return self.spliced(self.size - 1, ())
