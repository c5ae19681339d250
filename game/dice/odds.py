"""Exact odds, found by running a rule once for every way that its pools can be read."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from game.dice.pools import Fold, Rule

T = TypeVar("T", bound=Hashable)


@lru_cache(maxsize=512)
def readings(count: int, sides: int, fold: Fold) -> Mapping[Any, int]:
    """How many of the sides**count throws give each reading."""
    ways: dict[Any, int] = {fold.start: 1}
    for _ in range(count):
        further: dict[Any, int] = defaultdict(int)
        for reading, weight in ways.items():
            for face in range(1, sides + 1):
                further[fold.step(reading, face)] += weight
        ways = further
    return ways


def distribution(rule: Callable[..., Rule[T]], *args: Any) -> dict[T, Fraction]:
    """The exact chance of every result of `rule(*args)`."""
    # Integer weights, grouped by denominator, spare a Fraction for every branch.
    weights: dict[tuple[T, int], int] = defaultdict(int)
    branches: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]
    while branches:
        history, weight, throws = branches.pop()
        running = rule(*args)
        try:
            pool = next(running)
            for reading in history:
                pool = running.send(reading)
        except StopIteration as finished:
            weights[finished.value, throws] += weight
            continue
        count = max(pool.count, 0)
        throws *= pool.sides**count
        for reading, ways in readings(count, pool.sides, pool.fold).items():
            branches.append(((*history, reading), weight * ways, throws))
    odds: dict[T, Fraction] = defaultdict(Fraction)
    for (result, throws), weight in weights.items():
        odds[result] += Fraction(weight, throws)
    return dict(odds)


def percent(chance: Fraction | float) -> str:
    """A chance for display. Only certainties show as 0% or 100%."""
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"
