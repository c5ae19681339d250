"""House numbers, engines' numbers, stock phrases and random tables."""

from typing import Annotated, Any

from msgspec import Meta

from game.model.ladders import Length
from game.packs.schema.base import (
    ConditionId,
    EndingId,
    ItemId,
    MapId,
    Part,
    Prose,
    Record,
    SkillId,
    TableId,
    TerrainId,
)
from game.packs.schema.land import Going
from game.packs.schema.story import Amount

Positive = Annotated[int, Meta(ge=1)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Span(Part, frozen=True):
    """One length of campaign."""

    days: Positive
    """Days until the last hex falls."""
    quests: Positive
    """Main quests drawn."""
    respite: int = 0
    """The percentage of the doom clock by which the loosening comes later, or sooner."""


class BandSize(Part, frozen=True):
    """What evens things out for a band of one size."""

    foes: Positive
    """The foes that it meets, as a percentage of those written."""
    food: Positive = 100
    """What a day's supplies cost it, as a percentage of a coin."""
    skills: Amount = 2
    """Common skills that each hero picks at the start."""
    coin: Amount = 0
    """Coin to start with, besides what each hero brings."""
    respite: int = 0
    """The percentage of the doom clock by which the loosening comes later, or sooner."""


class Roles(Part, frozen=True):
    """The records that the procedures need to know by their job."""

    map: MapId
    """The map in play."""
    cosmos: TerrainId
    """What fallen land becomes."""
    unarmed: SkillId
    """Fighting with no weapon."""
    lookout: SkillId
    """Seeing trouble first."""
    medic: SkillId
    """Tending wounds."""
    mechanic: SkillId
    """Repairing vehicles and mechanical heroes."""
    pilot: SkillId
    """Steering a vehicle."""
    gunner: SkillId
    """Firing a mounted weapon."""
    runner: SkillId
    """Fleeing a fight."""
    talker: SkillId
    """Parley."""
    haggler: SkillId
    """Bargaining in a market."""
    mishaps: Annotated[tuple[ConditionId, ...], Meta(min_length=1)]
    """What a botch may leave a hero with."""
    doom_ending: EndingId
    """When the last hex falls."""
    death_ending: EndingId
    """When no hero is left."""
    rumours: TableId | None = None
    """Idle talk, for when there is nothing left to learn."""
    companions: TableId | None = None
    """Names for a lone hero's companion."""
    lone_gear: tuple[ItemId, ...] = ()
    """What a lone hero is given."""


class House(Record, frozen=True):
    """The numbers of the turn procedure. The game uses the record called `rules`."""

    roles: Roles
    """Records with a job to do."""
    lengths: dict[Length, Span]
    """The lengths of campaign."""
    warning_days: Positive
    """Days for which a hex is marked before it falls."""
    pace: Positive
    """Hexes of open ground in a day on foot."""
    going: dict[Going, Positive]
    """What a hex of each going costs to enter."""
    encounter_chance: Annotated[tuple[Percent, ...], Meta(min_length=4, max_length=4)]
    """The chance of an encounter on a march, by danger from 0 to 3."""
    camp_chance: Percent
    """The chance of a scene at camp."""
    omen_chance: Percent
    """The chance of a scene at dawn."""
    supplies: Amount
    """Days of supplies at the start."""
    most_supplies: Positive
    """Days of supplies that a band on foot can carry; a vehicle doubles it."""
    forage_yield: Positive
    """Days of supplies from a day of good foraging."""
    rival_days: Positive
    """Days between the rival's thefts."""
    rival_warning: Positive
    """Days of warning before each."""
    flaw_days: Positive
    """The fewest days between two flaws firing."""
    flaw_reckoning: Positive
    """How often a hero gives in before the flaw's reckoning comes."""
    practice: Positive
    """Rolls at real risk that earn a hero an advance."""
    delve_rooms: Positive
    """Rooms before a delve's last chamber."""
    healer_fee: Amount
    """Coin for each hero healed in a town."""
    recruit_fee: Amount
    """Coin to hire a hero, for each hero already in the band."""
    dearest_for_sale: Positive
    """Anything that costs more coin than this is never in a market."""
    bands: Annotated[tuple[BandSize, ...], Meta(min_length=6, max_length=6)]
    """Bands of one to six heroes."""
    late_foes: Amount = 0
    """The percentage by which foes have grown when the doom clock runs out."""


class EngineRecord(Record, frozen=True):
    """An engine that can be chosen for a campaign."""

    system: str
    """The code that runs it: a built-in system, or a plug-in's entry point."""
    name: str
    """What it is called."""
    summary: str
    """A sentence for the new-campaign screen."""
    numbers: dict[str, Any] = {}
    """Its house numbers, in the form that its system asks for."""


class Phrase(Record, frozen=True):
    """A stock line of the procedures."""

    lines: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Ways to say it, used in turn. Each may use the placeholders that the built-in ones do."""


class Row(Part, frozen=True):
    """A row of a table. A plain string is a row with only `text`."""

    text: Prose
    """The result. `[table-id]` in it is replaced by a roll on that table."""
    roll: str = ""
    """The totals that give it, if the table has `dice`: `7`, `1-30` or `96-00`."""


class RandomTable(Record, frozen=True):
    """A table to roll on. One whose rows call several others is a generator."""

    name: str
    """What it is called."""
    rows: Annotated[tuple[Row, ...], Meta(min_length=1)]
    """Its results; equally likely unless the table has `dice`."""
    dice: str = ""
    """What is rolled, such as `2d6` or `d100`. Every row then needs a `roll`."""
    about: str = ""
    """What it is for."""


class Topic(Record, frozen=True):
    """A page for the `rules` command."""

    title: str
    """What it is called."""
    text: str
    """The rule, in a player's terms."""
    engines: tuple[str, ...] = ()
    """The engines under which it holds. Empty means all."""
