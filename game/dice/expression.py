"""Plain dice as people write them: "3d6+1", "d%", "2d6+1d4-2", "2d6 khan attacks"."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from msgspec import Struct

from game.dice.pools import Pool, Rule
from game.dice.typed import DiceError

MOST_DICE = 1_000
LARGEST_NUMBER = 1_000_000
LONGEST_TEXT = 300
MOST_TOTALS = 2_000
"""The most different totals whose odds are counted."""

_FACES_SHOWN = 30
_TERM = re.compile(r"\s*([+−–-]?)\s*(?:([0-9]*)[dD]([0-9]+|%)|([0-9]+))(?![\w%]|\.[0-9])")
_MORE_ARITHMETIC = re.compile(r"[+−–*×/^!<>=-]|x\s*[0-9]|[0-9]*d[0-9%]+(?!\w)", re.IGNORECASE)


class Expression(Struct, frozen=True):
    groups: tuple[tuple[int, Pool], ...]
    """Each handful of dice, after 1 if it is added or -1 if it is taken away."""
    bonus: int = 0
    label: str = ""

    def rule(self) -> Rule[int]:
        total = self.bonus
        for sign, pool in self.groups:
            total += sign * (yield pool)
        return total

    @property
    def least(self) -> int:
        return self.bonus + sum(p.count * (1 if s > 0 else -p.sides) for s, p in self.groups)

    @property
    def most(self) -> int:
        return self.bonus + sum(p.count * (p.sides if s > 0 else -1) for s, p in self.groups)

    def odds(self) -> dict[int, Fraction]:
        """The exact chance of each total, lowest first."""
        if self.most - self.least >= MOST_TOTALS:
            raise DiceError(
                f"{self} has too many totals to chart; the limit is {MOST_TOTALS:,}."
                " Use fewer or smaller dice."
            )
        # A die spreads the totals alike whether it is added or taken away, and a running sum
        # spreads them without a step for each face.
        ways, throws = [1], 1
        for sides in [pool.sides for _, pool in self.groups for _ in range(pool.count)]:
            sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
            throws *= sides
        return {total: Fraction(count, throws) for total, count in enumerate(ways, self.least)}

    def word(self, total: int, faces: Sequence[Sequence[int]]) -> str:
        """A roll in a line: "Khan attacks, 2d6+1: [4 5] + 1 = 10"."""
        terms = [
            (sign, f"[{' '.join(map(str, shown))}]" if len(shown) <= _FACES_SHOWN else sum(shown))
            for (sign, _), shown in zip(self.groups, faces, strict=True)
        ]
        label = f"{self.label}, " if self.label else ""
        return f"{label}{self}: {self._joined(terms, ' + ', ' - ')} = {total}"

    def __str__(self) -> str:
        return self._joined(self.groups, "+", "-")

    def _joined(self, terms: Sequence[tuple[int, object]], plus: str, minus: str) -> str:
        terms = [*terms, (self.bonus, abs(self.bonus))] if self.bonus else terms
        joined = "".join(f"{plus if sign > 0 else minus}{term}" for sign, term in terms)
        return joined.removeprefix(plus).lstrip()


def parse(text: str) -> Expression:
    """Read dice and the label after them, or raise a DiceError that says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise DiceError(f"Dice and their label can be {LONGEST_TEXT} characters at most.")
    groups: list[tuple[int, Pool]] = []
    bonus = position = 0
    while (term := _TERM.match(text, position)) and (term[1] or not position):
        sign = 1 if term[1] in ("", "+") else -1
        if term[4]:
            bonus += sign * int(term[4])
        else:
            groups.append((sign, Pool(int(term[2] or 1), 100 if term[3] == "%" else int(term[3]))))
        position = term.end()
    label = " ".join(text[position:].split()).lstrip(",:; ")
    if not groups or _MORE_ARITHMETIC.match(label):
        shown = " ".join(text.split())[:40]
        raise DiceError(f"Cannot read '{shown}' as dice; write them like 3d6+1, d% or 2d6+1d4-2.")
    if sum(pool.count for _, pool in groups) > MOST_DICE:
        raise DiceError(f"That is too many dice; roll {MOST_DICE:,} at most.")
    if not all(1 <= pool.sides <= LARGEST_NUMBER for _, pool in groups):
        raise DiceError(f"A die has from 1 to {LARGEST_NUMBER:,} sides.")
    if abs(bonus) > LARGEST_NUMBER:
        raise DiceError(f"That modifier is too large; the limit is {LARGEST_NUMBER:,}.")
    return Expression(tuple(groups), bonus, label)
