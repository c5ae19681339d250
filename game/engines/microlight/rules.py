"""The rolls of 2d6 Microlight, apart from any sheet."""

from collections.abc import Iterator
from functools import lru_cache

from game.dice.odds import distribution
from game.dice.pools import SORTED_FACES, Pool, Rule
from game.engines.vehicles import TELLING_EFFECT
from game.model.ladders import Degree, Difficulty
from game.model.rolls import Faces, Result
from game.model.text import signed

TARGET = 8
DIFFICULTY_DMS: dict[Difficulty, int] = {
    "easy": 4,
    "routine": 2,
    "average": 0,
    "difficult": -2,
    "very-difficult": -4,
    "formidable": -6,
}
AUTOFIRE_SKILL = 1
"""The most that skill counts for in a burst."""

TASK = "2d6 + stat DM + skill + Expertise + difficulty DM succeeds on 8 or more; Effect = total − 8"
AUTOFIRE = "Roll dice equal to the Auto rating and pair them; each pair + DMs hits on 8 or more"

Pair = tuple[int, int]
Pairing = tuple[Pair, ...]

_2D6 = Pool(2)


def stat_dm(stat: int) -> int:
    return (stat - 7) // 2


def _degree(effect: int, botch: int | None) -> Degree:
    if effect >= 0:
        return Degree.TRIUMPH if effect >= TELLING_EFFECT else Degree.SUCCESS
    return Degree.BOTCH if botch is not None and effect <= botch else Degree.FAILURE


class Tasked(Result, frozen=True):
    total: int
    effect: int

    def working(self, faces: Faces) -> str:
        first, second = faces[0]
        dm = self.total - first - second
        dice = f"{first}+{second}, DM {signed(dm)}" if dm else f"{first}+{second}"
        return f"{dice} = {self.total}, {self.degree.name.lower()}, Effect {signed(self.effect)}"


def check(
    stat: int,
    skill: int,
    expertise: int,
    difficulty: Difficulty,
    other_dms: int = 0,
    botch: int | None = None,
) -> Rule[Tasked]:
    """A task, or a single attack. `botch` is the Effect at or below which a failure is one."""
    total = (yield _2D6) + stat_dm(stat) + skill + expertise + DIFFICULTY_DMS[difficulty]
    total += other_dms
    effect = total - TARGET
    return Tasked("success" if effect >= 0 else "failure", _degree(effect, botch), total, effect)


class Burst(Result, frozen=True):
    """Autofire before the dice are paired. It succeeds if any pair could hit."""

    dice: tuple[int, ...]
    dm: int

    def effects(self, pairing: Pairing) -> list[int]:
        """The Effect of each pair that hits."""
        return _effects(pairing, self.dm)

    def working(self, faces: Faces) -> str:
        return f"Auto {len(self.dice)}: {' '.join(map(str, self.dice))}, DM {signed(self.dm)}"


def autofire(rating: int, stat: int, skill: int, expertise: int, other_dms: int = 0) -> Rule[Burst]:
    dice = (yield Pool(rating, fold=SORTED_FACES))[::-1]
    dm = stat_dm(stat) + min(skill, AUTOFIRE_SKILL) + expertise + other_dms
    best = dice[0] + dice[1] + dm - TARGET
    return Burst("success" if best >= 0 else "failure", _degree(best, None), dice, dm)


@lru_cache(maxsize=1024)
def pairings(dice: tuple[int, ...], dm: int) -> tuple[Pairing, ...]:
    """The ways worth pairing some dice (given highest first), from most hits to fewest.

    Each has the greatest Effects for its number of hits. One with fewer hits is kept only if it
    hits harder.
    """
    paired = dice[: len(dice) // 2 * 2]  # the odd die to drop is always the lowest

    def merit(pairing: Pairing) -> tuple[int, int, list[int]]:
        effects = _effects(pairing, dm)
        return len(effects), sum(effects), effects

    kept: list[Pairing] = []
    for pairing in sorted(_all_pairings(paired), key=merit, reverse=True):
        if not kept or (
            merit(pairing)[0] < merit(kept[-1])[0] and sum(pairing[0]) > sum(kept[-1][0])
        ):
            kept.append(pairing)
    return tuple(kept)


def _effects(pairing: Pairing, dm: int) -> list[int]:
    return [sum(pair) + dm - TARGET for pair in pairing if sum(pair) + dm >= TARGET]


def _all_pairings(dice: tuple[int, ...]) -> Iterator[Pairing]:
    """Every way to pair an even number of dice, each with its strongest pair first."""
    if not dice:
        yield ()
        return
    first, rest = dice[0], dice[1:]
    for partner in dict.fromkeys(rest):
        place = rest.index(partner)
        for others in _all_pairings(rest[:place] + rest[place + 1 :]):
            yield tuple(sorted(((first, partner), *others), key=sum, reverse=True))


def damage(dice: int, adds: int, effect: int, armour: int) -> Rule[int]:
    rolled: int = yield Pool(dice, purpose="damage")
    return max(rolled + adds + effect - armour, 0)


@lru_cache(maxsize=256)
def mean_damage(dice: int, adds: int, effect: int, armour: int) -> float:
    odds = distribution(damage, dice, adds, effect, armour)
    return float(sum(amount * chance for amount, chance in odds.items()))
