"""Seeded randomness in one integer, the same on every Python and small enough to save."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar
from zlib import crc32

from game.dice.pools import Pool

T = TypeVar("T")

# Knuth's 64-bit linear congruential generator. Only its high bits are ever used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = (1 << 64) - 1


class Stream:
    __slots__ = ("position",)

    def __init__(self, position: int) -> None:
        self.position = position

    @classmethod
    def keyed(cls, *key: object) -> "Stream":
        """A stream that depends on nothing but its key."""
        digest = blake2b(repr(key).encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    def fork(self, choice: str) -> None:
        """Make all that follows depend on a choice, so that another choice meets other dice."""
        self.position ^= crc32(choice.encode()) * 0x9E3779B97F4A7C15 & _MASK

    def below(self, limit: int) -> int:
        self.position = position = (self.position * _MULTIPLIER + _INCREMENT) & _MASK
        return position * limit >> 64

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def faces(self, pool: Pool) -> list[int]:
        below, sides = self.below, pool.sides
        return [below(sides) + 1 for _ in range(pool.count)]

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Iterable[int]) -> T:
        edges = list(accumulate(weights))
        return items[bisect(edges, self.below(edges[-1]))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` different items, in random order."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
