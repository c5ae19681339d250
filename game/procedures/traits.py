"""Where a hero's standing advantages come from: heritage, gear, conditions and the pack."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.model.band import Hero
from game.model.state import State
from game.packs.content import Content
from game.packs.schema.people import Edge, Perk, Traits
from game.procedures.game import Game

T = TypeVar("T")


class Givers(Generic[T]):
    """Everything whose traits give one sort of thing: its name and what it gives, by its id."""

    def __init__(self, content: Content, gives: Callable[[Traits], T | None]) -> None:
        def index(records: Iterable[Any]) -> dict[str, tuple[str, T]]:
            return {
                it.id: (it.name, given)
                for it in records
                if it.traits and (given := gives(it.traits))
            }

        items = content.items.values()
        self.heritages = index(content.heritages.values())
        self.conditions = index(content.conditions.values())
        self.weather = index(content.weather.values())
        self.worn = index(it for it in items if it.weapon or it.armour or it.implant)
        self.tools = index(it for it in items if it.id not in self.worn)

    def of_hero(self, hero: Hero) -> list[tuple[str, T]]:
        found = [self.heritages[hero.heritage]] if hero.heritage in self.heritages else []
        if self.worn:
            for item in (hero.weapon, hero.armour, *hero.implants):
                if item in self.worn:
                    found.append(self.worn[item])
        for condition in hero.conditions:
            if condition in self.conditions:
                found.append(self.conditions[condition])
        return found

    def in_pack(self, pack: list[str]) -> list[tuple[str, T]]:
        """What the pack does for everyone. Spare weapons and armour do nothing there."""
        found = []
        for item in pack:
            if item in self.tools and self.tools[item] not in found:
                found.append(self.tools[item])
        return found

    def of_band(self, state: State) -> list[T]:
        """Every source in the band, each counted once."""
        found = self.in_pack(state.pack)
        for hero in state.heroes:
            found += self.of_hero(hero)
        return list(dict(found).values())


@lru_cache(maxsize=256)
def edges_on(content: Content, skill_id: str) -> Givers[list[Edge]]:
    return Givers(content, lambda it: [e for e in it.edges if not e.skills or skill_id in e.skills])


@lru_cache(maxsize=64)
def givers_of(content: Content, perk: Perk) -> Givers[bool]:
    return Givers(content, lambda it: perk in it.perks)


def hero_has(game: Game, hero: Hero, perk: Perk) -> bool:
    return bool(givers_of(game.content, perk).of_hero(hero))


def band_has(game: Game, perk: Perk) -> bool:
    return bool(givers_of(game.content, perk).of_band(game.state))


def all_have(game: Game, perk: Perk) -> bool:
    givers = givers_of(game.content, perk)
    return bool(givers.in_pack(game.state.pack)) or all(map(givers.of_hero, game.state.heroes))


@lru_cache(maxsize=4)
def price_changes(content: Content) -> Givers[int]:
    return Givers(content, lambda it: it.prices)


@lru_cache(maxsize=4)
def ways_of_going(content: Content) -> Givers[Traits]:
    return Givers(content, lambda it: it if it.pace or it.easy_ground or it.perks else None)


@lru_cache(maxsize=64)
def hurt_by(content: Content, terrain_id: str) -> Givers[bool]:
    return Givers(content, lambda it: terrain_id in it.hard_ground)
