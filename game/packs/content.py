"""All of a campaign's content: the built-in world with its packs applied."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Self

from msgspec import Struct

from game.packs.schema.land import Map, Site, Terrain, Weather
from game.packs.schema.people import Condition, Flaw, Gift, Heritage, Recruit, Skill
from game.packs.schema.rules import EngineRecord, House, Phrase, RandomTable, Topic
from game.packs.schema.story import Ending, Epilogue, Person, Quest, Scene
from game.packs.schema.things import FoeKind, Item, VehicleKind

NumbersType = Callable[[str], type | None]
"""Gives the type of an engine's `numbers` from its `system`, which only the caller knows."""


class Content(Struct, eq=False, dict=True, weakref=True):
    """Each field is a section that a YAML file may hold as a list, here keyed by id.

    Every section is in order of id, so that the names and order of files never change a campaign.
    """

    house: dict[str, House] = {}
    engines: dict[str, EngineRecord] = {}
    phrases: dict[str, Phrase] = {}
    topics: dict[str, Topic] = {}
    terrains: dict[str, Terrain] = {}
    maps: dict[str, Map] = {}
    sites: dict[str, Site] = {}
    weather: dict[str, Weather] = {}
    skills: dict[str, Skill] = {}
    gifts: dict[str, Gift] = {}
    heritages: dict[str, Heritage] = {}
    flaws: dict[str, Flaw] = {}
    conditions: dict[str, Condition] = {}
    recruits: dict[str, Recruit] = {}
    items: dict[str, Item] = {}
    vehicles: dict[str, VehicleKind] = {}
    foes: dict[str, FoeKind] = {}
    persons: dict[str, Person] = {}
    scenes: Mapping[str, Scene] = {}
    quests: dict[str, Quest] = {}
    endings: dict[str, Ending] = {}
    epilogues: dict[str, Epilogue] = {}
    tables: Mapping[str, RandomTable] = {}

    @cached_property
    def rules(self) -> House:
        return self.house["rules"]

    def unpack(self) -> Self:
        """Decode now whatever the cache left until it was wanted. Plain dicts are quicker too."""
        if not isinstance(self.scenes, dict):
            self.scenes, self.tables = dict(self.scenes), dict(self.tables)
        return self
