"""How a rule asks for dice.

A rule is a generator: it yields a `Pool`, is sent that pool's reading, and returns a hashable
result without changing any state. The seeded stream, a player's typed faces and the enumerator of
odds can therefore all drive the one definition.
"""

from collections.abc import Callable, Generator, Iterable
from functools import reduce
from operator import add
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Fold(NamedTuple):
    """A way to read a pool one face at a time. The order of the faces must not matter.

    Odds take time in proportion to the number of distinct readings, so keep those few.
    """

    start: Any
    step: Callable[[Any, int], Any]


SUM = Fold(0, add)
SORTED_FACES = Fold((), lambda faces, face: tuple(sorted((*faces, face))))


class Pool(Struct, frozen=True, gc=False):
    count: int
    sides: int = 6
    fold: Fold = SUM
    purpose: str = ""
    """What the dice are for ("damage"), when a rule asks for several pools."""
    theirs: bool = False
    """The opposition's dice, which the game rolls even for players who use their own."""

    def read(self, faces: Iterable[int]) -> Any:
        return reduce(self.fold.step, faces, self.fold.start)

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


Rule = Generator[Pool, Any, T]


def total(count: int, sides: int = 6) -> Rule[int]:
    """The simplest rule: roll some dice and add them up."""
    rolled: int = yield Pool(count, sides)
    return rolled


def resolve(rule: Rule[T], faces_for: Callable[[Pool], Iterable[int]]) -> T:
    """Run a rule to its end, taking each pool's faces from `faces_for`."""
    try:
        pool = next(rule)
        while True:
            pool = rule.send(pool.read(faces_for(pool)))
    except StopIteration as finished:
        result: T = finished.value
        return result
