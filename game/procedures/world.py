"""Content arranged for play. Each index is built when first wanted, and shared by all campaigns."""

from functools import cached_property, lru_cache
from typing import Any, TypeVar

from game.packs.content import Content
from game.packs.schema.land import Site, SiteKind
from game.packs.schema.story import Quest, Stage, stages_of
from game.procedures.atlas import Atlas

T = TypeVar("T")

_MOST_REMEMBERED = 20_000


class World:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.atlas = Atlas(content, content.maps[content.rules.roles.map])
        self.memo: dict[Any, Any] = {}
        """What procedures have worked out from content alone, under keys of their own."""

    def remember(self, key: Any, value: T) -> T:
        if len(self.memo) >= _MOST_REMEMBERED:  # keeps memory flat through a long simulation
            self.memo.clear()
        self.memo[key] = value
        return value

    @cached_property
    def sites(self) -> dict[str, Site]:
        """The sites of the map in play. Those that name no map go with its start."""
        in_play = self.atlas.map
        home = self.content.sites[in_play.start].map
        return {id: s for id, s in self.content.sites.items() if s.map in (home, in_play.id)}

    @cached_property
    def sites_by_kind(self) -> dict[SiteKind, list[Site]]:
        kinds: dict[SiteKind, list[Site]] = {}
        for site in self.sites.values():
            kinds.setdefault(site.kind, []).append(site)
        return kinds

    @cached_property
    def towns(self) -> list[Site]:
        return self.sites_by_kind.get("town", [])

    @cached_property
    def quests(self) -> dict[str, Quest]:
        """The quests that can be played on this map."""
        return {
            id: quest
            for id, quest in self.content.quests.items()
            if all(stage.site in self.sites for stage in stages_of(quest))
        }

    @cached_property
    def stages(self) -> dict[str, tuple[Quest, Stage]]:
        """Every stage with its quest, by the id of its scene."""
        quests = self.quests.values()
        return {stage.scene: (quest, stage) for quest in quests for stage in stages_of(quest)}

    @cached_property
    def self_starting(self) -> list[Quest]:
        return [quest for quest in self.quests.values() if quest.starts is not None]


@lru_cache(maxsize=4)
def world_of(content: Content) -> World:
    return World(content)
