"""The three rolls of buckets of d6: a check, an opposed test, and damage against soak."""

from collections.abc import Sequence

from game.dice.pools import Fold, Pool, Rule
from game.model.ladders import Degree
from game.model.rolls import Faces, Result
from game.model.text import signed, text

CHECK = "The highest die, +1 for each 6 after the first, must meet the need"
OPPOSED = "The highest die, +1 for each 6 after the first, must beat the other side's"
DAMAGE = "Weapon dice and margin are read like any pool, less soak; 4 scratches and 6 wounds"

_BOTCHES = {3: "nasty-failure", 2: "awful-botch"}


def _highest(result: int, face: int) -> int:
    if face == 6 <= result:
        return result + 1
    return face if face > result else result


def _highest_and_ones(reading: tuple[int, int], face: int) -> tuple[int, int]:
    result, spare_ones = reading
    return _highest(result, face), spare_ones + (face == 1) - (face >= 5)


HIGHEST = Fold(0, _highest)
HIGHEST_AND_ONES = Fold((0, 0), _highest_and_ones)
SIXES = Fold(0, lambda sixes, face: sixes + (face == 6))


def dice_of(count: int) -> str:
    return str(text("{count|die|dice}", count=count)).replace("-", "−")


def _faces(faces: Sequence[int]) -> str:
    return f"[{' '.join(map(str, sorted(faces, reverse=True)))}]"


def _shown(faces: Sequence[int], flat: int = 0) -> str:
    """A pool and its reading: "[6 6 3 1] 7"."""
    if not faces:
        return "no dice, 0"
    read = Pool(len(faces), fold=HIGHEST).read(faces)
    bonus = f"{signed(flat)} = {read + flat}" if flat else ""
    return f"{_faces(faces)} {read}{bonus}"


class Checked(Result, frozen=True):
    result: int
    need: int
    flat: int

    @property
    def margin(self) -> int:
        return self.result - (self.need - 1)

    def working(self, faces: Faces) -> str:
        verdict = "triumph" if self.degree == Degree.TRIUMPH else self.outcome.replace("-", " ")
        if self.outcome == "botch":
            verdict = "botch: more 1s than 5s and 6s"
        return f"{_shown(faces[0], self.flat)}, needing {self.need}, {verdict}"


class Opposed(Result, frozen=True):
    margin: int
    verdict: str
    """As `outcome`, but naming a botch."""
    flats: tuple[int, int]

    def working(self, faces: Faces) -> str:
        own, other = map(_shown, faces, self.flats)
        verdict = self.verdict.replace("-", " ")
        if self.outcome == "success":
            verdict = f"margin {self.margin}"
        elif self.margin == 0 and self.degree == Degree.FAILURE:
            verdict = "a tie fails"
        return f"{own} against {other}, {verdict}"


class Damaged(Result, frozen=True):
    damage: int
    penalty: int
    soaked: int
    soak: str

    def working(self, faces: Faces) -> str:
        rolled = faces[1] if len(faces) > 1 else ()
        soak = f"{self.soaked}"
        if rolled and self.soak == "toughness":
            soak += f" for {_shown(rolled)} over 4" if self.soaked else f" for {_shown(rolled)}"
        elif rolled:
            soak += f" for {_faces(rolled)}"
        verdict = {
            "none": "no harm",
            "scratch": "a scratch",
            "serious": "a serious wound",
            "multiple": f"{self.penalty} wounds",
        }[self.outcome]
        return f"{_shown(faces[0])} − soak {soak} = {self.damage}, {verdict}"


def _throw(dice: int, flat: int, botch: str, theirs: bool) -> Rule[tuple[int, bool]]:
    """A pool's result, and whether its 1s botch it."""
    count = max(dice, 0)
    if botch == "ones":
        result, spare_ones = yield Pool(count, 6, HIGHEST_AND_ONES, theirs=theirs)
    else:
        result, spare_ones = (yield Pool(count, 6, HIGHEST, theirs=theirs)), 0
    return result + flat if count else 0, spare_ones > 0


def _judge(dice: int, result: int, need: int, botch: str, ones: bool) -> tuple[str, Degree]:
    if dice <= 0:
        return "failure", Degree.FAILURE
    if ones:
        return "botch", Degree.BOTCH
    if result >= need:
        return "success", Degree.TRIUMPH if result > max(need, 6) else Degree.SUCCESS
    if result >= 4 or botch == "ones":
        return "failure", Degree.FAILURE
    return _BOTCHES.get(result, "huge-botch"), Degree.BOTCH


def check(dice: int, need: int, flat: int, botch: str) -> Rule[Checked]:
    result, ones = yield from _throw(dice, flat, botch, False)
    return Checked(*_judge(dice, result, need, botch, ones), result, need, flat)


def opposed(
    dice: int,
    foe: int,
    flats: tuple[int, int] = (0, 0),
    botch: str = "result",
    theirs: bool = False,
) -> Rule[Opposed]:
    """The actor's `dice` against the `foe`'s. With `theirs`, the actor is not a hero."""
    result, ones = yield from _throw(dice, flats[0], botch, theirs)
    other, _ = yield from _throw(foe, flats[1], "result", not theirs)
    verdict, degree = _judge(dice, result, other + 1, botch, ones)
    outcome = "success" if degree >= Degree.SUCCESS else "failure"
    return Opposed(outcome, degree, result - other, verdict, flats)


def damage(dice: int, soak_dice: int, soak: str, theirs: bool = False) -> Rule[Damaged]:
    """With `theirs`, it is a hero who soaks."""
    rolled = yield Pool(max(dice, 0), 6, HIGHEST, "damage", theirs)
    soak_dice = max(soak_dice, 0)
    if soak == "sixes":
        soaked = yield Pool(soak_dice, 6, SIXES, "soak", not theirs)
    elif soak == "toughness":
        soaked = max((yield Pool(soak_dice, 6, HIGHEST, "soak", not theirs)) - 4, 0)
    else:
        soaked = soak_dice // 3
    left = max(rolled - soaked, 0)
    if left <= 3:
        return Damaged("none", Degree.FAILURE, left, 0, soaked, soak)
    if left <= 5:
        return Damaged("scratch", Degree.PARTIAL, left, 1, soaked, soak)
    if left == 6:
        return Damaged("serious", Degree.SUCCESS, left, 1, soaked, soak)
    return Damaged("multiple", Degree.TRIUMPH, left, left - 5, soaked, soak)
