"""What a hit does to a vehicle. The tables are Microlight's, and every engine uses them."""

from typing import Literal, get_args

from game.dice.pools import Pool, Rule
from game.engines.requests import Argument, PaperRule
from game.model.ladders import Degree
from game.model.rolls import Faces, Result
from game.packs.schema.things import Calibre, Hull

Damage = Literal["none", "external", "internal", "internal-x2", "destroyed"]

TELLING_EFFECT = 4
"""The Effect that moves a hit one column right. Under any engine, a triumph counts as this."""

MATRIX_RULE = (
    "A hit on a vehicle rolls no damage: its armour and the weapon's class say which hit table to"
    " roll 2d6 on, and Effect 4 or more moves one column right"
)

_COLUMNS: tuple[Calibre, ...] = ("small-arms", "support", "heavy")
# The fourth entry is the step worse that a telling hit earns in the last column.
_MATRIX: dict[Hull, tuple[Damage, ...]] = {
    "light": ("external", "internal-x2", "destroyed", "destroyed"),
    "medium": ("none", "external", "internal-x2", "destroyed"),
    "heavy": ("none", "none", "internal", "internal-x2"),
}
_EXTERNAL = {
    2: "internal",
    3: "sensors",
    4: "drive",
    5: "weapon",
    6: "lights",
    7: "breach",
    8: "breach",
    9: "weapon",
    10: "drive",
    11: "sensors",
    12: "absorbed",
}
_INTERNAL = {
    2: "destroyed",
    3: "power-plant",
    4: "power-plant",
    5: "life-support",
    6: "cargo",
    7: "passengers",
    8: "fuel",
    9: "cargo",
    10: "computers",
    11: "cockpit",
    12: "breach",
}
_ON_EXTERNAL = Pool(2, purpose="the External table")
_ON_INTERNAL = Pool(2, purpose="the Internal table")


class Struck(Result, frozen=True):
    hits: tuple[str, ...] = ()
    """The tables' results in order, without "roll on Internal" or implied breaches."""
    holed: bool = False
    """Whether anything got inside, which breaches a pressurised hull."""

    @property
    def destroyed(self) -> bool:
        return self.outcome == "destroyed" or "destroyed" in self.hits

    def working(self, faces: Faces) -> str:
        results = ["on to Internal"] * (len(faces) - len(self.hits)) + list(self.hits)
        rolls = [
            f"{'+'.join(map(str, pool))} {result}"
            for pool, result in zip(faces, results, strict=True)
        ]
        return f"{self.outcome}: {', '.join(rolls)}" if rolls else self.outcome


def matrix(armour: Hull, weapon: Calibre, effect: int) -> Damage:
    if weapon == "artillery":
        return "destroyed"
    return _MATRIX[armour][_COLUMNS.index(weapon) + (effect >= TELLING_EFFECT)]


def hit_tables(damage: Damage) -> Rule[Struck]:
    """Make the table rolls that a word of the matrix calls for."""
    hits: list[str] = []
    inside = {"internal": 1, "internal-x2": 2}.get(damage, 0)
    if damage == "external":
        hit = _EXTERNAL[(yield _ON_EXTERNAL)]
        if hit == "internal":
            inside = 1
        else:
            hits.append(hit)
    for _ in range(inside):
        hits.append(_INTERNAL[(yield _ON_INTERNAL)])
        if hits[-1] == "destroyed":
            break
    degree = Degree.FAILURE if damage == "none" else Degree.SUCCESS
    return Struck(damage, degree, tuple(hits), inside > 0)


def vehicle_hit(armour: Hull, weapon: Calibre, effect: int) -> Rule[Struck]:
    return hit_tables(matrix(armour, weapon, effect))


PAPER_RULE = PaperRule(
    MATRIX_RULE,
    vehicle_hit,
    (
        Argument("armour", words=get_args(Hull)),
        Argument("weapon", words=get_args(Calibre)),
        Argument("effect", 0),
    ),
    ("hits",),
    charted=("hits",),
)
