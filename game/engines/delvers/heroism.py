"""Spending Heroism on a roll, after the dice are seen."""

from game.engines.choosing import choose
from game.engines.delvers.rules import Shade, Shaded, push, stunt
from game.engines.delvers.sheet import DelversNumbers
from game.engines.requests import Boost, Setting
from game.model.band import Hero
from game.model.prompts import Facts, Flow, Option, known
from game.model.rolls import Roll, Test
from game.model.text import Words, signed, text

POINTS_OR_DICE = Setting(
    "heroism",
    "Heroism",
    {"points": "Each point spent adds a fixed step", "dice": "Each point spent adds a die, 1d6"},
)
STANCE = Setting(
    "heroism",
    "Heroism in fights",
    {
        "spend": "Spend a little when it turns a miss or a wound",
        "ask": "Ask me each time",
        "save": "Save it for stunts and for scenes",
    },
)
STUNT = Test(stunt, (), "A wild stunt is paid for in Heroism, and always comes off")

_LIKELY_PIPS = 3
"""What a die of Heroism can be counted on for, more often than not."""
_HITS = ("a miss", "half damage", "full damage")

Turn = tuple[int, Shaded]
"""Some points, and what they would make of a roll."""


class Heroism:
    def __init__(self, numbers: DelversNumbers, as_dice: bool) -> None:
        self.numbers = numbers
        self.as_dice = as_dice

    def for_check(self, hero: Hero, roll: Roll) -> list[Boost]:
        result = roll.result
        boosts = []
        if isinstance(result, Shaded) and not result.spent:
            for points, after in self._turning_points(result, hero.grit, 1):
                hope = self._hope(result, points, after, 1)
                label = text(
                    "Push the roll {by}, for {hope}{outcome}",
                    by=self._by(points, 1),
                    hope=hope,
                    outcome="success"
                    if after.outcome == "success"
                    else f"a {after.outcome} success",
                )
                boosts.append(Boost(f"push-{points}", label, points, self.test(result, points, 1)))
        if hero.grit >= self.numbers.stunt:
            boosts.append(
                Boost("stunt", "Try a wild stunt: a sure triumph", self.numbers.stunt, STUNT)
            )
        return boosts

    def in_fight(self, hero: Hero, result: Shaded, sign: int, dire: bool) -> list[Turn]:
        """What the stance would pay to raise a hero's attack (`sign` 1) or lower a foe's (-1).

        A `dire` blow would put the hero out, and is worth every point. The best buy is first.
        """
        stance = hero.sheet.heroism
        if stance == "save" or not hero.grit or (stance == "spend" and sign > 0 and result.shade):
            return []
        most = hero.grit if dire or stance == "ask" else min(hero.grit, self.numbers.eager_points)
        turns = self._turning_points(result, most, sign)
        return turns[::-1] if dire else turns

    def ask(self, hero: Hero, result: Shaded, turns: list[Turn], sign: int) -> Flow[int]:
        options = [
            Option(
                f"push-{points}",
                text(
                    "Spend {points}: {by}, for {hope}{hit}",
                    points=points,
                    by=self._by(points, sign),
                    hope=self._hope(result, points, after, sign),
                    hit=_HITS[after.shade],
                ),
                value=points,
                look=known(Facts(grit=points)),
            )
            for points, after in turns
        ]
        options.append(Option("keep", "Let it stand", value=0))
        question = text(
            "{hero} has {grit} Heroism. Spend it on this {what}?",
            hero=hero.name,
            grit=hero.grit,
            what="attack" if sign > 0 else "blow",
        )
        points: int = yield from choose(hero, "engine", question, options)
        return points

    def _turning_points(self, result: Shaded, most: int, sign: int) -> list[Turn]:
        """The fewest points that reach each other shade, cheapest first."""
        turns: list[Turn] = []
        if result.shade == Shade.MISS and sign < 0:
            return turns
        step = sign * self.numbers.point
        shade = result.shade
        for points in range(1, most + 1):
            after = result.trial.judge(
                result.natural, step * points * (_LIKELY_PIPS if self.as_dice else 1)
            )
            if after.shade != shade:
                turns.append((points, after))
                shade = after.shade
        if self.as_dice and most and not turns:  # a long shot is still a shot
            after = result.trial.judge(result.natural, step * most * 6)
            if after.shade != shade:
                turns.append((most, after))
        return turns

    def _hope(self, result: Shaded, points: int, after: Shaded, sign: int) -> str:
        """Dice of Heroism promise nothing, unless even their 1s would do."""
        least = result.trial.judge(result.natural, sign * points * self.numbers.point)
        return "" if least.shade == after.shade else "a chance of "

    def _by(self, points: int, sign: int) -> Words:
        worth = self.numbers.point
        if not self.as_dice:
            return signed(sign * points * worth)
        return f"{signed(sign * points)}d6{f' × {worth}' if worth > 1 else ''}"

    def test(self, result: Shaded, points: int, sign: int) -> Test:
        args = (result.trial, result.natural, points, sign * self.numbers.point, self.as_dice)
        formula = text(
            "{rule}. Heroism moves the total by {by}, and never makes a critical",
            rule=result.trial,
            by=self._by(points, sign),
        )
        return Test(push, args, formula)
