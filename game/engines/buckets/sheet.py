"""The house numbers of buckets of d6, and the sheets of heroes and foes."""

from msgspec import Struct

from game.engines.protocol import Numbers
from game.model.ladders import Care, Difficulty, Harm, Level, Range, Talent
from game.packs.schema.base import Part
from game.packs.schema.things import Force, Protection

STATS: dict[Talent, str] = {
    "might": "Muscles",
    "endurance": "Guts",
    "agility": "Reflexes",
    "wits": "Brains",
    "senses": "Eyes",
    "presence": "Charm",
}
MOST_STAT = 3
"""Without special bonuses."""

HALVES = 2
"""Wounds are kept in halves of a die, so that one can take two nights to mend."""


class Need(Part, frozen=True):
    need: int
    dice: int = 0


class Penalty(Part, frozen=True):
    dice: int = 0
    flat: int = 0


class FoeNumbers(Part, frozen=True):
    attack: int
    defence: int
    soak: int
    """Muscles + Guts."""


class BucketsNumbers(Numbers, frozen=True):
    levels: dict[Level, int]
    difficulties: dict[Difficulty, Need]
    ranges: dict[Range, Penalty]
    help_dice: int
    hindrance_dice: int
    high_beasts: tuple[str, ...]
    low_beasts: tuple[str, ...]
    home_lore: int
    most_lore: int
    levels_per_edge: int
    lone_guts: int
    shot_need: int
    weapons: dict[Force, int]
    foe_weapons: dict[Force, int]
    armours: dict[Protection, int]
    harms: dict[Harm, int]
    foe_harms: dict[Harm, int]
    cares: dict[Care, int]
    foes: tuple[FoeNumbers, FoeNumbers, FoeNumbers]


class Body(Struct):
    """A foe's sheet, and the part of a hero's that gets hurt."""

    limit: int
    """Penalties beyond this put it out of action."""
    wound_halves: int = 0
    scratches: int = 0
    fading: int = 0
    """Scratches from last round, which end with this one."""
    out: bool = False
    """Kept, because nobody gets back up when the scratch that felled them fades."""

    @property
    def wounds(self) -> int:
        return -(-self.wound_halves // HALVES)

    @property
    def penalty(self) -> int:
        return self.wounds + self.scratches + self.fading

    def suffer(self, wounds: int = 0, scratches: int = 0) -> None:
        self.wound_halves = min(self.wound_halves + wounds * HALVES, (self.limit + 1) * HALVES)
        self.scratches += scratches
        self.out = self.out or self.penalty > self.limit

    def mend(self, halves: int) -> None:
        self.wound_halves = min(max(self.wound_halves - halves, 0), self.limit * HALVES)
        self.scratches = self.fading = 0
        self.out = False


class Sheet(Body):
    stats: dict[Talent, int] = {}
    lore: dict[str, int] = {}
    """Dice of knowledge about each people's land."""
    edges: list[str] = []
    """The skills that have a flat +1."""
    land: str | None = None
    """The last foreign land that the hero camped in, and so can study."""

    def train(self, talent: Talent, dice: int = 1) -> None:
        self.stats[talent] += dice
        self.limit = self.stats["might"] + self.stats["endurance"]
