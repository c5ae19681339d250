"""The Delvers sheet in tens, under d100: stats decide whether, and skill decides how well."""

from collections.abc import Mapping
from typing import cast

from game.engines.delvers.engine import DelversEngine
from game.engines.delvers.rules import Graded, attempt
from game.engines.delvers.sheet import DelversNumbers
from game.engines.requests import Argument, PaperRule, Task
from game.model.band import Hero
from game.model.rolls import Terms, Test, sum_of
from game.model.text import signed, text

MOST_STAT = 30
STANDARD = 50


class PercentileNumbers(DelversNumbers, frozen=True, kw_only=True):
    triumph: int
    """The grades that make a success a triumph."""
    unrolled_grades: int
    """The grades of a hit that nobody rolled for."""


class PercentileEngine(DelversEngine):
    numbers_type = PercentileNumbers
    scale = 10

    @property
    def _own(self) -> PercentileNumbers:
        return cast(PercentileNumbers, self.numbers)

    def rating(self, hero: Hero, task: Task) -> str:
        stat = self._stat(self._stats(hero, task))
        return f"{signed(stat)}, {signed(self.numbers.levels[task.level])} grades"

    def paper_rules(self) -> Mapping[str, PaperRule]:
        def graded(stat: int = 0, skill: int = 0, target: int = STANDARD) -> Graded:
            return Graded(stat, 0, target, skill, self._own.triumph)

        return {
            "check": PaperRule(
                graded().formula,
                lambda *args: attempt(graded(*args)),
                (Argument("stat", 0), Argument("skill", 0), Argument("target", STANDARD, most=300)),
                ("total", "grades"),
                charted=("grades",),
            )
        }

    def _stat(self, stats: Terms) -> int:
        return min(max(sum_of(stats) * self.scale, -MOST_STAT), MOST_STAT)

    def _test(
        self,
        stats: Terms,
        skill: tuple[str, int],
        gear: Terms,
        opposition: Terms,
        target: int,
        fighting: bool = False,
    ) -> Test:
        # Only the stat is added to the die, so gear lowers the difficulty as opposition raises it.
        stat, against = self._stat(stats), (sum_of(opposition) - sum_of(gear)) * self.scale
        trial = Graded(stat, against, target, skill[1], self._own.triumph)
        terms = [(name, value * self.scale) for name, value in stats]
        terms.append(("the limit on stats", stat - sum_of(terms)))
        terms += [(f"difficulty for {name}", -value * self.scale) for name, value in gear]
        terms += [(f"difficulty for {name}", value * self.scale) for name, value in opposition]
        terms.append((f"grades for {skill[0]}", skill[1]))
        formula = text("Difficulty {target}. {rule}", target=target, rule=trial)
        return Test(attempt, (trial,), formula, [term for term in terms if term[1]])

    def _grades_damage(self, grades: int | None) -> int:
        return self._own.unrolled_grades if grades is None else grades
