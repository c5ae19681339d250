"""A roll before and after it is made, as shared code sees it under any engine."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from game.dice.odds import distribution
from game.dice.pools import Rule
from game.model.ladders import Degree
from game.model.text import Words, signed

Faces = Sequence[Sequence[int]]
"""The faces of each pool that a rule asked for, in order."""

Terms = Sequence[tuple[str, int]]
"""Named modifiers, such as ("adept", 2)."""


def sum_of(terms: Terms) -> int:
    total = 0
    for _, value in terms:
        total += value
    return total


class Result(Struct, frozen=True, gc=False):
    """What a rule returns. Engines subclass it to add their own fields and arithmetic."""

    outcome: str
    """The engine's own word for how it went."""
    degree: Degree

    def working(self, faces: Faces) -> str:
        """The arithmetic for a roll line, such as "4+1 = 5, success"."""
        return f"{' '.join(str(face) for pool in faces for face in pool)}, {self.outcome}"


class Odds(NamedTuple):
    success: Fraction
    """The chance of a success or a triumph."""
    partial: Fraction
    possible: bool
    certain: bool
    rough: float
    """`success` as a float, which is much quicker to compare."""

    @property
    def hit(self) -> Fraction:
        """An attack lands on a partial or better."""
        return self.success + self.partial


class Test(Struct, frozen=True, gc=False):
    """A roll that is ready to be made, or to have its odds counted."""

    __test__ = False  # not for pytest to collect

    rule: Callable[..., Rule[Result]]
    args: tuple[Any, ...]
    """The rule's arguments, which must be hashable."""
    formula: Words = ""
    """The rule in a line for `why`, such as "1d6 + bonus succeeds on 5 or more"."""
    terms: Terms = ()
    """Where the numbers in `args` came from."""

    @property
    def odds(self) -> Odds:
        return _odds(self.rule, self.args)

    def explain(self) -> str:
        terms = ", ".join(f"{name} {signed(value)}" for name, value in self.terms)
        return f"{self.formula}: {terms}." if terms else f"{self.formula}."


class Roll(Struct, frozen=True):
    """A test that has been made."""

    test: Test
    result: Any
    """The `Result` subclass that the test's rule returns."""
    faces: Faces

    @property
    def passed(self) -> bool:
        return bool(self.result.degree >= Degree.SUCCESS)


@lru_cache(maxsize=4096)
def _odds(rule: Callable[..., Rule[Result]], args: tuple[Any, ...]) -> Odds:
    success = partial = Fraction(0)
    for result, chance in distribution(rule, *args).items():
        if result.degree >= Degree.SUCCESS:
            success += chance
        elif result.degree == Degree.PARTIAL:
            partial += chance
    return Odds(success, partial, success > 0, success == 1, float(success))
