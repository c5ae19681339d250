"""What the procedures ask of an engine, and what it offers back. None of it holds its numbers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.dice.pools import Rule
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import Difficulty, Level
from game.model.rolls import Terms, Test
from game.model.text import Words
from game.packs.schema.people import Skill
from game.packs.schema.things import Weapon


class Task(Struct, frozen=True):
    """A check outside the exchange of blows."""

    skill: Skill
    level: Level
    difficulty: Difficulty = "average"
    """With weather and other circumstances already counted."""
    edges: Terms = ()
    """Steps of help or hindrance from gear, heritage, conditions and assistants."""
    homeland: str | None = None
    """The people whose land the band is in, for engines that count knowledge of a place."""
    aboard_ship: bool = False
    """Whether gunnery means a sky-ship's guns."""
    driving: bool = False
    """Whether this is the piloting of a ground vehicle."""


class Attack(Struct, frozen=True):
    """A hero's attack on a foe."""

    hero: Hero
    foe: Foe
    task: Task
    """The weapon's skill, with the hero's edges."""
    weapon: Weapon
    range: int
    """An index into RANGES."""
    position: int = 0
    """Steps of advantage from surprise or an exposed foe."""
    mode: str = ""
    """One of the engine's `attack_modes`, or nothing for a plain attack."""
    others: Sequence[Foe] = ()
    """The other foes still fighting, who stand within a few metres of this one."""


class Blow(Struct, frozen=True):
    """A foe's attack on a hero. It is the hero's target as well if an Attack pairs the two."""

    foe: Foe
    hero: Hero
    defence: Task
    """The hero's best fighting skill, with edges."""
    weapon: Weapon
    range: int
    position: int = 0
    """Steps of advantage to the hero, from surprise, guarding or a ward."""


class Offer(Struct, frozen=True):
    """Something of the engine's own that a player can pick: an advance, or a way to attack."""

    id: str
    label: Words
    about: Words = ""


class Boost(Struct, frozen=True):
    """A way to mend a failed roll with Grit, after the dice are seen."""

    id: str
    label: Words
    cost: int
    test: Test
    """Gives the new result. Its rule may ask for no dice at all."""


class Setting(Struct, frozen=True):
    """An option of a campaign, or a standing choice of a hero."""

    id: str
    label: str
    choices: Mapping[str, str]
    """Each value with its description. The first is the default."""

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class Spirit(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """Grit, or what an engine has in its place."""

    name: str = "Grit"
    start: int = 1
    cap: int = 3
    lone_start: int = 2
    lone_cap: int = 4
    unit: int = 1
    """How many points are worth 1 Grit: a flaw's pay, and the price of a second chance."""


class Argument(Struct, frozen=True):
    """An argument of a rule on the command line: a whole number, or one of some words."""

    name: str
    default: int | str | None = None
    """None makes it required."""
    words: tuple[str, ...] = ()
    least: int = -100
    most: int = 100


class PaperRule(Struct, frozen=True):
    """A rule that `ephaphus roll` and `ephaphus odds` can call."""

    about: str
    rule: Callable[..., Rule[Any]]
    """The function that play calls. It takes the arguments in order and returns a Result."""
    arguments: tuple[Argument, ...]
    fields: tuple[str, ...]
    """The result's fields to print, after `outcome`."""
    charted: tuple[str, ...] = ()
    """Fields whose odds are worth a chart of their own."""
