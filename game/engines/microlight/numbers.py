"""The schema of the engine's YAML."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engines.protocol import Numbers
from game.model.ladders import Care, Field, Harm, Range, Talent
from game.model.text import signed
from game.packs.schema.base import Part
from game.packs.schema.things import Force, Protection

Stat = Literal["STR", "DEX", "MIND", "END"]
Feed = Literal["clip", "belt"]


class Dice(Part, frozen=True):
    """Damage: some d6, and a number added to them."""

    dice: Annotated[int, Meta(ge=1, le=20)]
    adds: int = 0

    @property
    def mean(self) -> float:
        return self.dice * 3.5 + self.adds

    def __str__(self) -> str:
        return f"{self.dice}d6{signed(self.adds) if self.adds else ''}"


class Printed(Part, frozen=True):
    """An armour or augment as the source lists it."""

    tl: int
    credits: int
    protection: int | None = None
    stat: int = 0
    """What it adds to one stat of its host's choosing."""
    skill: int = 0
    """What it adds to one skill, likewise."""


class Automatic(Part, frozen=True):
    """One way of feeding an automatic weapon."""

    auto: Annotated[int, Meta(ge=2, le=8)]
    bursts: Annotated[int, Meta(ge=1)]
    """Bursts in one clip or belt."""
    carried: int
    """Clips or belts that a hero takes from a town."""


class Healing(Part, frozen=True):
    end: int
    stats: int
    """Points of STR and DEX, together."""


class Profile(Part, frozen=True):
    """The foes of one threat."""

    stat: int
    end: int
    skill: int
    adds: int = 0
    """Added to the damage of their weapons."""
    attacks: int = 1


class MicrolightNumbers(Numbers, frozen=True):
    careers: dict[str, dict[Field, int]]
    gear: dict[str, Printed]
    funds_die: int
    kit_cap: int
    credits_a_coin: Annotated[int, Meta(ge=1)]
    wreck: Dice

    stats: dict[Talent, Stat]
    heritage: int
    lone_end: int
    botch: int
    overrun: int
    ranges: dict[Range, int]
    quick: int
    weapons: dict[Force, Dice]
    automatics: dict[Feed, Automatic]
    extra_auto: dict[Force, Annotated[int, Meta(ge=0, le=2)]]
    armours: dict[Protection, int]
    foe_armours: dict[Protection, int]
    harms: dict[Harm, Dice]
    cares: dict[Care, Healing]
    foes: tuple[Profile, Profile, Profile]
    most_skill: int
    most_stat: int
    advance_end: int
