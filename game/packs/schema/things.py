"""Gear, vehicles and foes."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.ladders import Difficulty, Range
from game.packs.schema.base import (
    FoeId,
    HeritageId,
    ItemId,
    Label,
    Part,
    Prose,
    Record,
    SkillId,
    TerrainId,
)
from game.packs.schema.effects import Effect, Rarity
from game.packs.schema.people import Power, Traits
from game.packs.schema.story import Amount, Check

Force = Literal["puny", "light", "common", "elite", "heavy"]
Calibre = Literal["small-arms", "support", "heavy", "artillery"]
Protection = Literal["light", "medium", "heavy", "powered"]
Hull = Literal["light", "medium", "heavy"]


class Weapon(Part, frozen=True):
    """How something hurts."""

    force: Force = "common"
    """How hard it hits. Fists are `puny`, a sabre or raygun `common`."""
    reach: Range = "close"
    """The farthest range at which it can be used."""
    skill: SkillId | None = None
    """What a hero rolls to use it; by default, the unarmed skill."""
    calibre: Calibre = "small-arms"
    """What it does to vehicles."""
    thrown: bool = False
    """Whether it is thrown by hand."""
    laser: bool = False
    """Whether it is a beam, which some armour turns."""
    explosive: bool = False
    """Whether it sets leaking fuel alight."""
    automatic: Literal["clip", "belt"] | None = None
    """How it is fed, if it can fire bursts."""


class Armour(Part, frozen=True):
    """How something protects."""

    protection: Protection = "light"
    """How much. `powered` belongs to the end of a campaign."""
    lasers_only: bool = False
    """Whether it stops beams and nothing else."""
    shield: bool = False
    """Whether it turns blows aside, for engines that tell that from soaking them."""


class Item(Record, frozen=True):
    """Something that the band can carry."""

    name: str
    """What it is called, in lower case unless it is a proper name."""
    text: Prose
    """What it is and what it does."""
    price: Amount = 0
    """In coin. With 0 it is part of a story: never bought, sold or stolen."""
    rarity: Rarity | None = None
    """The `loot` that it turns up in, if any."""
    sold: tuple[HeritageId, ...] = ()
    """The peoples whose towns sell it."""
    staple: bool = False
    """Whether every town sells it."""
    weapon: Weapon | None = None
    """If it is wielded."""
    armour: Armour | None = None
    """If it is worn, or implanted."""
    implant: bool = False
    """Whether it is put into one hero for good."""
    traits: Traits | None = None
    """What it does for its wielder, wearer or host; for anything else, for the band."""
    power: Power | None = None
    """What it can be used for."""
    consumed: bool = False
    """Whether one use of its power is the last."""


class VehicleKind(Record, frozen=True):
    """A skiff, crawler or sky-ship."""

    name: str
    """What it is called, in lower case unless it is a proper name."""
    text: Prose
    """What it is like."""
    sort: Literal["skiff", "crawler", "sky-ship"]
    """A sky-ship flies over everything, and may sail the Cosmos."""
    hull: Hull = "light"
    """Its armour."""
    gun: Weapon | None = None
    """Its mounted weapon."""
    pressurised: bool = False
    """Whether it holds air for all aboard, while its hull is whole."""
    pace: Annotated[int, Meta(ge=1)] = 5
    """Hexes of open ground in a day."""
    easy_ground: tuple[TerrainId, ...] = ()
    """Terrains that it crosses as open ground."""
    price: Amount = 0
    """Its worth in coin."""


class Trick(Part, frozen=True):
    """A foe's special move. It is announced a round ahead, and spoilt by a stun or a kill."""

    intent: Prose
    """What the foe is seen to be about, after its name: "is coiling to spring at {hero}"."""
    text: Prose
    """What happens when it comes off."""
    effects: tuple[Effect, ...]
    """What it does. `{hero}` is its target."""
    save: Check | None = None
    """The target's roll to escape it."""
    first: Annotated[int, Meta(ge=1)] = 2
    """The earliest round for it."""
    every: Amount = 3
    """Rounds before it comes again; 0 means once in a fight."""


class FoeKind(Record, frozen=True):
    """Something to fight."""

    name: str
    """One of them, in lower case unless it is a proper name."""
    text: Prose
    """A line on how it looks and fights."""
    threat: Annotated[int, Meta(ge=1, le=3)]
    """1 is a match for one hero, 2 for two, and 3 endangers a band."""
    weapon: Weapon = Weapon("light")
    """What it fights with."""
    armour: Armour | None = None
    """What protects it."""
    quick: bool = False
    """Whether it is hard to hit, or to run from."""
    morale: Literal["timid", "steady", "fierce", "mindless"] = "steady"
    """How soon it runs. The mindless never do."""
    parley: Difficulty | None = None
    """How hard it is to talk down. Without this, it does not listen."""
    hunts: Literal["anyone", "weakest", "strongest"] = "anyone"
    """Whom it goes for, when nobody engages it."""
    trick: Trick | None = None
    """Its special move."""
    follower: FoeId | None = None
    """What comes with it against a large band; by default more of its kind, or a tougher one."""
    tags: tuple[Label, ...] = ()
    """What it is (`beast`, `machine`, `folk`), for defeats, flaws and edges to notice."""
    coin: Amount = 0
    """What it carries."""
    drops: ItemId | None = None
    """What it sometimes leaves behind."""
