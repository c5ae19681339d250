"""Reading a campaign's journal, a few lines at a time."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from game.model.wording import Entry

_PAGE = 500
_decode = msgspec.json.Decoder(Entry).decode

Query = Callable[..., list[Any]]


class Journal:
    """Lines are numbered from 0, without gaps."""

    def __init__(self, query: Query) -> None:
        self._query = query

    def __len__(self) -> int:
        return int(self._query(int, "SELECT coalesce(max(line) + 1, 0) FROM journal")[0])

    def entries(self, start: int = 0, stop: int | None = None) -> list[Entry]:
        lines = "SELECT json FROM journal WHERE line >= ? AND line < ? ORDER BY line"
        return self._query(_decode, lines, start, len(self) if stop is None else stop)

    def tail(self, count: int) -> list[Entry]:
        return self.entries(len(self) - count)

    def search(self, words: str) -> list[Entry]:
        """The lines that hold every one of these words, in any case and order."""
        wanted = words.casefold().split()
        return [e for e in self if e.text and all(word in e.text.casefold() for word in wanted)]

    def __iter__(self) -> Iterator[Entry]:
        # By pages, so that a slow reader never keeps the game from saving.
        for start in range(0, len(self), _PAGE):
            yield from self.entries(start, start + _PAGE)
