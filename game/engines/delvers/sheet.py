"""The house numbers of the Delvers engines, and their sheets."""

from typing import Literal, get_args

from msgspec import Struct

from game.engines.delvers.rules import Chart
from game.engines.protocol import Numbers
from game.model.ladders import Care, Difficulty, Field, Harm, Level, Range, Talent
from game.packs.schema.base import Part
from game.packs.schema.people import Skill
from game.packs.schema.things import Force, Protection

Stat = Literal["Body", "Mind", "Senses"]
Trade = Literal[
    "Fisticuffs", "Arms", "Fieldcraft", "Tech", "Stealth", "Knowledge", "Piloting", "Talk"
]
Line = Stat | Trade | Literal["Dodge", "Health", "melee damage"]
"""Anything on a sheet that a profession or an aspect can add to."""

STATS: tuple[Stat, ...] = get_args(Stat)
TRADES: tuple[Trade, ...] = get_args(Trade)
STAT_OF: dict[Talent, Stat] = {
    "might": "Body",
    "endurance": "Body",
    "wits": "Mind",
    "presence": "Mind",
    "agility": "Senses",
    "senses": "Senses",
}
_TRADE_OF: dict[Field, Trade] = {
    "physical": "Fieldcraft",
    "technical": "Tech",
    "stealth": "Stealth",
    "knowledge": "Knowledge",
    "space": "Piloting",
    "social": "Talk",
}


def trade_of(skill: Skill) -> Trade:
    """The profession stat that a skill rolls."""
    if skill.combat:
        return "Fisticuffs" if skill.combat in ("unarmed", "melee") else "Arms"
    return _TRADE_OF[skill.field]


class Profession(Part, frozen=True):
    name: str
    about: str
    stats: dict[Line, int]


class Aspect(Part, frozen=True):
    name: str
    adds: Line
    by: int
    talent: Talent | None = None
    """A species that is strong in this has the aspect, unless `species` lists its own."""


class Arm(Part, frozen=True):
    bonus: int
    damage: int


class FoeNumbers(Part, frozen=True):
    attack: int
    dodge: int
    health: int
    damage: int = 0
    """Added to its weapon's."""
    skill: int = 0
    """Grades, for the percentile mechanic."""


class DelversNumbers(Numbers, frozen=True, kw_only=True):
    chart: Chart | None = None
    """Without one, rolls are 2d10 against a D#."""
    levels: dict[Level, int]
    difficulties: dict[Difficulty, int]
    opposition: int
    step: int
    ranges: dict[Range, int]
    most_stat: int
    professions: dict[str, Profession]
    aspects: dict[str, Aspect]
    species: dict[str, tuple[str, ...]] = {}
    health: int
    lone_health: int
    body_health: int
    level_health: int
    dodge: int
    quick_dodge: int
    shield: int
    weapons: dict[Force, Arm]
    armours: dict[Protection, int]
    harms: dict[Harm, int]
    cares: dict[Care, int]
    foes: tuple[FoeNumbers, FoeNumbers, FoeNumbers]
    point: int
    eager_points: int
    stunt: int

    def __post_init__(self) -> None:
        if not self.professions:
            raise ValueError("it needs at least one profession")
        for people, aspects in self.species.items():
            for aspect in aspects:
                if aspect not in self.aspects:
                    raise ValueError(f"the species {people} has an unknown aspect, '{aspect}'")


class Body(Struct):
    """A foe's sheet, and the part of a hero's that gets hurt."""

    health: int
    """When unhurt, before a hero's Body, aspects and level."""
    damage: int = 0


class Sheet(Body):
    profession: str = ""
    stats: dict[Line, int] = {}
    """The species profile, the profession and all tailoring, added up."""
    aspects: list[str] = []
    maimed: bool = False
    heroism: str = "spend"
