"""The Delvers mechanics. A `Trial` is a roll before its dice; each kind judges them its own way."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.dice.pools import Pool, Rule
from game.model.ladders import Degree
from game.model.rolls import Faces, Result
from game.model.text import signed, text
from game.packs.schema.base import Part

AVERAGE = 10
"""The D# of an average task."""

_2D10 = Pool(2, 10)
_D100 = Pool(1, 100)


class Shade(IntEnum):
    """What a result does in a fight."""

    MISS = 0
    HALF = 1
    FULL = 2
    CRITICAL = 3


class Shaded(Result, frozen=True):
    shade: Shade
    total: int
    trial: "Trial"
    natural: int
    spent: int
    """What Heroism added to the total, or took from a foe's."""
    grades: int = 0

    def working(self, faces: Faces) -> str:
        if self.spent:  # the faces are now Heroism's own dice, if any
            shown = f" [{' '.join(map(str, faces[0]))}]" if faces else ""
            sums = f"{self.total - self.spent}, Heroism{shown} {signed(self.spent)} = {self.total}"
        else:
            sums = "+".join(map(str, faces[0]))
            if self.total != self.natural:
                sums += f" {signed(self.total - self.natural)}"
            if sums != str(self.total):
                sums += f" = {self.total}"
        return f"{sums}{self.trial.verdict(self)}"


class Trial(Struct, frozen=True, gc=False):
    bonus: int
    against: int
    target: int

    @property
    def pool(self) -> Pool:
        raise NotImplementedError

    @property
    def formula(self) -> str:
        raise NotImplementedError

    def judge(self, natural: int, spent: int = 0) -> Shaded:
        raise NotImplementedError

    def verdict(self, result: Shaded) -> str:
        """The end of a roll line, after the total."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.formula


def _shade(total: int, steps: tuple[int, int, int], spent: int) -> Shade:
    def reached(total: int) -> int:
        return (total >= steps[0]) + (total >= steps[1]) + (total >= steps[2])

    shade = reached(total)
    if spent > 0:  # spent points never make a critical
        shade = max(min(shade, Shade.FULL), reached(total - spent))
    return Shade(shade)


class Versus(Trial, frozen=True):
    """2d10 + bonus against a D# that opposition raises."""

    @property
    def pool(self) -> Pool:
        return _2D10

    @property
    def formula(self) -> str:
        return (
            "2d10 + bonus against D# + opposition is solid; 1 to 5 short is partial, and 10 over"
            " a critical"
        )

    def judge(self, natural: int, spent: int = 0) -> Shaded:
        total, mark = natural + self.bonus + spent, self.target + self.against
        shade = _shade(total, (mark - 5, mark, mark + 10), spent)
        outcome = ("failure", "partial", "solid", "critical")[shade]
        return Shaded(outcome, Degree(shade + 1), shade, total, self, natural, spent)

    def verdict(self, result: Shaded) -> str:
        return f" against {self.target + self.against}, {result.outcome}"


class Chart(Part, frozen=True):
    """Fixed bands of success."""

    dice: Annotated[int, Meta(ge=1, le=10)]
    sides: Annotated[int, Meta(ge=2, le=100)]
    bands: tuple[int, int, int]
    """The totals for a minor, a major and a critical success."""
    scale: tuple[Annotated[int, Meta(ge=1)], Annotated[int, Meta(ge=1)]] = (1, 1)
    """The fraction of (bonus − opposition) that is added to the dice."""


class Banded(Trial, frozen=True):
    """Dice + bonus − opposition, read on a chart."""

    chart: Chart
    fighting: bool = False

    @property
    def pool(self) -> Pool:
        return Pool(self.chart.dice, self.chart.sides)

    @property
    def formula(self) -> str:
        (times, over), (minor, major, critical) = self.chart.scale, self.chart.bands
        net = "bonus − opposition" if times == over else f"(bonus − opposition) × {times}/{over}"
        return f"{self.pool} + {net} is minor on {minor}, major on {major}, critical on {critical}"

    def judge(self, natural: int, spent: int = 0) -> Shaded:
        times, over = self.chart.scale
        net = self.bonus - self.against - (self.target - AVERAGE)
        total = natural + (2 * net * times + over) // (2 * over) + spent
        shade = _shade(total, self.chart.bands, spent)
        degree = Degree.SUCCESS if shade else Degree.FAILURE
        if shade >= (Shade.CRITICAL if self.fighting else Shade.FULL):
            degree = Degree.TRIUMPH
        outcome = ("failure", "minor", "major", "critical")[shade]
        return Shaded(outcome, degree, shade, total, self, natural, spent)

    def verdict(self, result: Shaded) -> str:
        if result.shade:
            return f", {result.outcome} success"
        return f", failure: under {self.chart.bands[0]}"


class Graded(Trial, frozen=True):
    """1d100 + stat against a difficulty, with grades from the ones digit."""

    skill: int
    triumph: int
    """The grades that make a success a triumph."""

    @property
    def pool(self) -> Pool:
        return _D100

    @property
    def formula(self) -> str:
        return "1d100 + stat must meet the difficulty; grades are then its ones digit + skill"

    def judge(self, natural: int, spent: int = 0) -> Shaded:
        total = natural + self.bonus + spent
        if total < self.target + self.against:
            return Shaded("failure", Degree.FAILURE, Shade.MISS, total, self, natural, spent)
        grades = max(natural % 10 + self.skill, 0)
        degree = Degree.TRIUMPH if grades >= self.triumph and spent <= 0 else Degree.SUCCESS
        return Shaded("success", degree, Shade.FULL, total, self, natural, spent, grades)

    def verdict(self, result: Shaded) -> str:
        verdict = f" against {self.target + self.against}, {result.degree.name.lower()}"
        if not result.shade:
            return verdict
        grades = text("{n|grade|grades}", n=result.grades)
        sums = f": {result.natural % 10}{signed(self.skill)} skill" if self.skill else ""
        return f"{verdict} with {grades}{sums}"


def attempt(trial: Trial) -> Rule[Shaded]:
    natural = yield trial.pool
    return trial.judge(natural)


def push(trial: Trial, natural: int, points: int, worth: int, as_dice: bool) -> Rule[Shaded]:
    """A roll judged again with Heroism. Each point, or each pip of its die, adds `worth`."""
    pips = (yield Pool(points, purpose="Heroism")) if as_dice else points
    return trial.judge(natural, pips * worth)


class Stunt(Result, frozen=True):
    def working(self, faces: Faces) -> str:
        return "a wild stunt, with no roll"


def stunt() -> Rule[Stunt]:
    yield from ()
    return Stunt("stunt", Degree.TRIUMPH)
