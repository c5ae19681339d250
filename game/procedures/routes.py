"""Ways from here to there, and what each would take."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.model.prompts import Facts
from game.packs.schema.land import SiteKind
from game.packs.schema.people import Perk
from game.procedures import charts, vehicles
from game.procedures.game import Game
from game.procedures.traits import givers_of, ways_of_going
from game.procedures.world import World

_SHORTCUTS: tuple[tuple[Perk, SiteKind], ...] = (("gates", "gate"), ("under-roads", "under-road"))


class Route(Struct, frozen=True):
    way: str
    """direct, safe, gate or under-road."""
    path: list[int]
    days: int
    danger: int


class Footing(NamedTuple):
    """All that decides what a hex costs to enter."""

    flying: bool
    easy: frozenset[str]
    """The terrains that are crossed as open ground."""
    wary: bool
    """Whether danger is a cost as well."""


@lru_cache(maxsize=256)
def _costs(world: World, footing: Footing) -> list[int]:
    going = world.content.rules.going
    return [
        going["open" if footing.flying or ground.id in footing.easy else ground.going]
        + footing.wary * ground.danger * going["open"]
        for ground in world.atlas.terrain
    ]


@lru_cache(maxsize=16_384)
def _path_before_the_fall(
    world: World, footing: Footing, least: int, start: int, goal: int
) -> list[int] | None:
    """Shared by all campaigns, so never to be changed. A `least` of 0 crosses the Cosmos too."""
    atlas = world.atlas
    return atlas.path(start, goal, _costs(world, footing), least, atlas.land, 0 if least else -1)


class Going:
    """How the band gets about today: on what, how fast, and over which ground."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.vehicle = vehicles.running(game)
        self.flying = self.vehicle is not None and self.vehicle.sort == "sky-ship"
        self.sailing = self.flying and vehicles.can_sail(game)
        self.step = game.rules.going["open"]
        self.traits = ways_of_going(game.content).of_band(game.state)
        sources = [self.vehicle] if self.vehicle else self.traits
        self.footing = Footing(
            self.flying, frozenset([id for it in sources for id in it.easy_ground]), wary=False
        )
        self._perks = [perk for traits in self.traits for perk in traits.perks]
        self._routes: dict[int, list[Route]] = {}

    @cached_property
    def effort(self) -> int:
        """What a day's march can spend on entering hexes."""
        game = self.game
        if self.vehicle:
            return vehicles.pace(game, self.vehicle) * self.step
        paces = [0, *[traits.pace for traits in self.traits]]
        pace = game.rules.pace + max(paces) + min(paces)
        if "carried" in self._perks and not game.state.companion:
            hurt, carried = game.hurt(), givers_of(game.content, "carried")
            pace -= all(it in hurt or carried.of_hero(it) for it in game.state.heroes)
        return max(pace, 1) * self.step

    def costs(self) -> list[int]:
        """What each hex costs to enter."""
        return _costs(self.game.world, self.footing)

    def can_enter(self, hex: int) -> bool:
        return self.sailing or not self.game.fallen(hex)

    def prices(self, path: list[int]) -> list[int]:
        """What each hex of a path from here costs. A gate is a step, and an under-road a day."""
        game, costs, prices = self.game, self.costs(), []
        neighbours, before = game.atlas.neighbours, game.state.hex
        for hex in path:
            if hex in neighbours[before]:
                prices.append(costs[hex])
            else:
                site = game.site_at.get(hex)
                prices.append(self.step if site and site.kind == "gate" else self.effort)
            before = hex
        return prices

    def direct(self, goal: int) -> Route | None:
        return self._route("direct", self._path(self.game.state.hex, goal))

    def all_routes(self, goal: int) -> list[Route]:
        """The routes worth choosing between, quickest first: none is beaten on both counts."""
        if goal not in self._routes:
            self._routes[goal] = self._best_routes(goal)
        return self._routes[goal]

    def _best_routes(self, goal: int) -> list[Route]:
        direct = self.direct(goal)
        if direct is None or direct.days == 1 or self.flying:
            return [direct] if direct else []
        found: list[Route | None] = [direct]
        if direct.danger > 1:
            found.append(self._route("safe", self._path(self.game.state.hex, goal, wary=True)))
        for perk, kind in _SHORTCUTS:
            if not self.vehicle and perk in self._perks:
                found.append(self._route(kind, self._shortcut(goal, kind)))
        routes: list[Route] = []
        for route in sorted(filter(None, found), key=lambda it: (it.days, it.danger)):
            if not routes or route.danger < routes[-1].danger:
                routes.append(route)
        return routes

    def facts(self, route: Route | None, goal: int) -> Facts:
        facts = Facts(falls_in=self.game.falls_in(goal))
        if route:
            heroes = self.game.state.heroes
            facts.days, facts.danger = route.days, route.danger
            facts.supplies = -(-route.days * self._eaters // len(heroes))
        return facts

    @cached_property
    def _eaters(self) -> int:
        fasting = givers_of(self.game.content, "no-food")
        return sum(not fasting.of_hero(hero) for hero in self.game.state.heroes)

    def _path(self, start: int, goal: int, wary: bool = False) -> list[int] | None:
        game = self.game
        least, doom = (0, -1) if self.sailing else (self.step, game.state.doom)
        footing = self.footing._replace(wary=True) if wary else self.footing
        # The world shrinks from its edges, so the old way is nearly always still there.
        path = _path_before_the_fall(game.world, footing, least, start, goal)
        if path and min(map(game.falls.__getitem__, path)) > doom:
            return list(path)
        return game.atlas.path(start, goal, _costs(game.world, footing), least, game.falls, doom)

    def _shortcut(self, goal: int, kind: SiteKind) -> list[int] | None:
        game, distance = self.game, self.game.atlas.distance
        here = game.state.hex
        sites = game.world.sites_by_kind.get(kind, [])
        mouths = [game.state.sites[site.id] for site in charts.nearest(game, sites)]
        if len(mouths) < 2:
            return None
        way_in, way_out = mouths[0], min(mouths, key=lambda hex: distance(goal, hex))
        if distance(here, way_in) + distance(goal, way_out) >= distance(here, goal):
            return None
        first, last = self._path(here, way_in), self._path(way_out, goal)
        return None if first is None or last is None else [*first, way_out, *last]

    def _route(self, way: str, path: list[int] | None) -> Route | None:
        if not path:
            return None
        game, spent = self.game, sum(self.prices(path))
        danger = sum([game.terrain_at(hex).danger for hex in path])
        days = max(-(-(spent - game.state.haste * self.step) // self.effort), 1)
        return Route(way, path, days, max((danger * 2 + len(path)) // (2 * len(path)), 1))
