"""Ways from here to there, and what each would take."""

from functools import cached_property

from msgspec import Struct

from game.model.prompts import Facts
from game.packs.schema.land import SiteKind
from game.packs.schema.people import Perk, Traits
from game.procedures import charts, vehicles
from game.procedures.game import Game
from game.procedures.traits import hero_has, ways_of_going

_SHORTCUTS: tuple[tuple[Perk, SiteKind], ...] = (("gates", "gate"), ("under-roads", "under-road"))


class Route(Struct, frozen=True):
    way: str
    """direct, safe, gate or under-road."""
    path: list[int]
    days: int
    danger: int


class Going:
    """How the band gets about today: on what, how fast, and over which ground."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.vehicle = vehicles.running(game)
        self.flying = self.vehicle is not None and self.vehicle.sort == "sky-ship"
        self.sailing = self.flying and vehicles.can_sail(game)
        self.step = game.rules.going["open"]
        self._costs: dict[bool, list[int]] = {}
        self._routes: dict[int, list[Route]] = {}

    @cached_property
    def traits(self) -> list[Traits]:
        return ways_of_going(self.game.content).of_band(self.game.state)

    @cached_property
    def effort(self) -> int:
        """What a day's march can spend on entering hexes."""
        game = self.game
        if self.vehicle:
            return vehicles.pace(game, self.vehicle) * self.step
        paces = [traits.pace for traits in self.traits]
        pace = game.rules.pace + max([0, *paces]) + min([0, *paces])
        if any("carried" in traits.perks for traits in self.traits) and not game.state.companion:
            hurt = game.hurt()
            pace -= all(it in hurt or hero_has(game, it, "carried") for it in game.state.heroes)
        return max(pace, 1) * self.step

    def costs(self, wary: bool = False) -> list[int]:
        """What each hex costs to enter. To the `wary`, danger is a cost as well."""
        if wary not in self._costs:
            self._costs[wary] = self._ground_costs(wary)
        return self._costs[wary]

    def _ground_costs(self, wary: bool) -> list[int]:
        game = self.game
        sources = [self.vehicle] if self.vehicle else self.traits
        easy = frozenset([terrain for source in sources for terrain in source.easy_ground])
        key = ("costs", self.flying, easy, wary)
        costs: list[int] | None = game.world.memo.get(key)
        if costs is None:
            costs = [
                (self.step if self.flying or ground.id in easy else game.rules.going[ground.going])
                + wary * ground.danger * self.step
                for ground in game.atlas.terrain
            ]
            game.world.remember(key, costs)
        return costs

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
        found = [self.direct(goal)]
        if found[0] and found[0].days > 1 and not self.flying:
            if found[0].danger > 1:
                found.append(self._route("safe", self._path(self.game.state.hex, goal, wary=True)))
            for perk, kind in _SHORTCUTS:
                if not self.vehicle and any(perk in traits.perks for traits in self.traits):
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
        return sum(not hero_has(self.game, hero, "no-food") for hero in self.game.state.heroes)

    def _path(self, start: int, goal: int, wary: bool = False) -> list[int] | None:
        game = self.game
        least, doom = (0, -1) if self.sailing else (self.step, game.state.doom)
        return game.atlas.path(start, goal, self.costs(wary), least, game.falls, doom)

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
