"""What heroes are made of: heritages, skills, gifts, flaws and conditions."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.ladders import Field, Level, Talent
from game.packs.schema.base import (
    FlawId,
    GiftId,
    HeritageId,
    ItemId,
    Part,
    Prose,
    Record,
    SceneId,
    SkillId,
    TableId,
    TerrainId,
)
from game.packs.schema.clauses import When
from game.packs.schema.effects import Effect
from game.packs.schema.story import Amount, Check, Cost

Perk = Literal[
    "no-food", "air", "repaired", "carried", "gates", "under-roads", "gossip", "salvage", "alert"
]


class Edge(Part, frozen=True):
    """A step of help or hindrance on some rolls. Each engine says what a step is worth."""

    by: Annotated[int, Meta(ge=-3, le=3)] = 1
    """Steps; negative ones hinder."""
    skills: tuple[SkillId, ...] = ()
    """The skills that it touches. Empty means all."""
    when: When = ()
    """When it applies."""


class Traits(Part, frozen=True):
    """What is always so of a hero, or (for things in the pack) of the whole band."""

    edges: tuple[Edge, ...] = ()
    """Help and hindrance on rolls. Of the things in the pack, only the best help counts."""
    easy_ground: tuple[TerrainId, ...] = ()
    """Terrains that the band crosses as open ground."""
    hard_ground: tuple[TerrainId, ...] = ()
    """Terrains where a day's march grazes this hero."""
    pace: int = 0
    """Hexes of open ground added to a day's march."""
    prices: int = 0
    """A percentage added to prices in towns."""
    perks: tuple[Perk, ...] = ()
    """`no-food`: eats nothing. `air`: can breathe in the Cosmos. `repaired`: is mended by a roll
    at camp, and not by sleep. `carried`: slows a band on foot that has no fit bearer. `gates` and
    `under-roads`: opens those routes. `gossip`: a free rumour in each town. `salvage`: richer
    hauls from delves. `alert`: the band is never ambushed."""


class Power(Part, frozen=True):
    """Something that a hero does on purpose, with a gift or an item."""

    use: Literal["fight", "road", "rescue"]
    """When: as an action in a `fight`, when planning a day on the `road`, or as a `rescue` that
    rerolls a failed check with this power's own skill."""
    text: Prose
    """What is seen when it works; a sentence or two."""
    effects: tuple[Effect, ...] = ()
    """What it does. `{hero}` is the user."""
    check: Check | None = None
    """A roll that it needs. A rescue keeps the difficulty of the failed check."""
    rescues: tuple[SkillId, ...] = ()
    """For a rescue: the failed skills that it can stand in for. Empty means all."""
    cost: Cost | None = None
    """What each use costs."""
    recharge: Amount = 1
    """Days until it can be used again. With 0, it can be used every round."""
    when: When = ()
    """What must hold."""


class Skill(Record, frozen=True):
    """Something that is rolled."""

    name: str
    """As on the sheet: `Survival (Mountains)`."""
    text: Prose
    """What it covers."""
    talent: Talent
    """The side of a hero that it draws on. Engines with stats turn this into one of theirs."""
    field: Field
    """Its broad field, for engines with few skills."""
    access: Literal["mundane", "training", "heritage", "innate"] = "mundane"
    """Anyone may try a `mundane` skill. The others are closed to heroes who lack them."""
    combat: Literal["unarmed", "melee", "ranged", "gunnery"] | None = None
    """The sort of fighting that it is, if it is fighting."""


class Gift(Record, frozen=True):
    """An active power of a heritage."""

    name: str
    """What it is called."""
    text: Prose
    """What it does, in terms that let a player decide to use it."""
    power: Power
    """How it works."""


class Heritage(Record, frozen=True):
    """A people, and the class of its heroes."""

    name: str
    """One of them: "Anuran"."""
    plural: str
    """All of them: "Anurans"."""
    summary: Prose
    """How it plays, in under 50 characters."""
    text: Prose
    """Who they are, and what is special about playing one."""
    skills: dict[SkillId, Level]
    """What every hero of this heritage begins with."""
    gifts: tuple[GiftId, ...] = ()
    """The gifts that a hero begins with."""
    later_gifts: tuple[GiftId, ...] = ()
    """Gifts to be had with advances."""
    strong: tuple[Talent, ...] = ()
    """Talents that engines with stats raise."""
    weak: tuple[Talent, ...] = ()
    """Talents that engines with stats lower."""
    traits: Traits | None = None
    """What is always so of them."""
    gear: tuple[ItemId, ...] = ()
    """What a hero begins with."""
    names: TableId | None = None
    """The table that their names come from."""


class Flaw(Record, frozen=True):
    """A weakness with a story of its own."""

    name: str
    """What it is called."""
    text: Prose
    """What it does to a hero, and what sets it off."""
    triggers: Annotated[tuple[When, ...], Meta(min_length=1)]
    """What stirs it: a scene (`tag`), a march (`at`) or camp. It then comes out that night."""
    scenes: Annotated[tuple[SceneId, ...], Meta(min_length=1)]
    """Its temptations, in order. Each has a choice that gives in and one that resists."""
    reckoning: SceneId
    """The scene that comes once the hero has given in enough, where it can be overcome."""
    not_for: tuple[HeritageId, ...] = ()
    """Heritages that cannot have it."""


class Condition(Record, frozen=True):
    """A passing state, such as a fever or a blessing."""

    name: str
    """An adjective: "Fevered"."""
    text: Prose
    """What it does."""
    traits: Traits
    """How it does it."""
    days: Annotated[int, Meta(ge=1)] = 3
    """How long it lasts."""
    good: bool = False
    """Whether it is welcome, so that no cure lifts it."""


class Recruit(Record, frozen=True):
    """Someone who can join the band through a scene."""

    name: str
    """What they are called."""
    heritage: HeritageId
    """Their people."""
    skills: dict[SkillId, Level] = {}
    """Skills beyond their heritage's."""
    flaw: FlawId | None = None
    """Their flaw; a random one otherwise."""
