"""The players' own lists, such as their threads and the people they have met."""

from collections.abc import Callable, Iterator, Mapping

from game.model.errors import UserError
from game.model.text import printable

MOST_ITEM_LENGTH = 300
MOST_ITEMS = 1000


class Lists(Mapping[str, tuple[str, ...]]):
    """Reads as a mapping, in which a list that nobody has begun is empty."""

    def __init__(self, lists: dict[str, list[str]], changed: Callable[[], None]) -> None:
        self._lists = lists
        self._changed = changed

    def __getitem__(self, name: str) -> tuple[str, ...]:
        return tuple(self._lists.get(name, ()))

    def __contains__(self, name: object) -> bool:
        return name in self._lists

    def __iter__(self) -> Iterator[str]:
        return iter(self._lists)

    def __len__(self) -> int:
        return len(self._lists)

    def add(self, name: str, item: str) -> None:
        item = " ".join(printable(item).split())
        if not 0 < len(item) <= MOST_ITEM_LENGTH:
            raise UserError(f"A line of a list takes 1 to {MOST_ITEM_LENGTH} characters.")
        if sum(map(len, self._lists.values())) >= MOST_ITEMS:
            raise UserError(f"Your lists hold {MOST_ITEMS:,} lines already; remove some.")
        self._lists.setdefault(printable(name), []).append(item)
        self._changed()

    def remove(self, name: str, item: str) -> None:
        if item not in self[name]:
            raise UserError(f"'{item[:40]}' is not among your {name}.")
        self._lists[name].remove(item)
        if not self._lists[name]:
            del self._lists[name]
        self._changed()
