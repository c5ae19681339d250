"""The geometry of a map: neighbours, distances, the order in which it falls, and ways across it.

A hex is an index, row by row. Odd rows sit half a hex to the right, and the edges wrap.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import hypot, isqrt

from game.dice.stream import Stream
from game.packs.content import Content
from game.packs.schema.land import Map, Terrain, grid

DIRECTIONS = ("ne", "e", "se", "sw", "w", "nw")
_STEPS = (
    ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
    ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)),
)
_COASTLINES = 16
"""Seeds share this many ways for the world to fall, so that each is worked out only once."""
_CENTRES_KEPT = 1_000
_UNREACHED = 1_000_000_000


class Atlas:
    def __init__(self, content: Content, plan: Map) -> None:
        by_glyph = {terrain.glyph: terrain for terrain in content.terrains.values()}
        rows = grid(plan.terrain)
        self.map = plan
        self.width, self.height = len(rows[0]), len(rows)
        self.size = self.width * self.height
        self.terrain: list[Terrain] = [by_glyph[glyph] for row in rows for glyph in row]
        letters = plan.homelands.split() or ["."] * self.size
        self.homeland: list[str | None] = [plan.legend.get(letter) for letter in letters]
        self.cosmos = content.terrains[content.rules.roles.cosmos]
        self.heart = self.parse(content.sites[plan.heart].hex)
        self.port = self.parse(content.sites[plan.port].hex)
        self._falls: dict[tuple[int, int], list[int]] = {}
        self._areas: dict[tuple[int, int], list[int]] = {}
        self.distances = lru_cache(maxsize=_CENTRES_KEPT)(self._distances)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """For each hex, the six beside it in the order of DIRECTIONS."""
        width, height = self.width, self.height
        return [
            [
                (row + down) % height * width + (col + right) % width
                for right, down in _STEPS[row & 1]
            ]
            for row in range(height)
            for col in range(width)
        ]

    @cached_property
    def land(self) -> list[bool]:
        return [ground is not self.cosmos for ground in self.terrain]

    @cached_property
    def _axial(self) -> list[tuple[int, int]]:
        return [(col - row // 2, row) for row in range(self.height) for col in range(self.width)]

    def parse(self, label: str) -> int:
        return int(label[2:]) * self.width + int(label[:2])

    def label(self, hex: int) -> str:
        return f"{hex % self.width:02}{hex // self.width:02}"

    def distance(self, start: int, goal: int) -> int:
        """In hexes, without wrapping."""
        return self.distances(start)[goal]

    def _distances(self, centre: int) -> bytes:
        """From one hex to each. No map is wide enough for one to outgrow a byte."""
        x, y = self._axial[centre]
        return bytes([(abs(q - x) + abs(r - y) + abs(q - x + r - y)) // 2 for q, r in self._axial])

    def bearing(self, start: int, goal: int) -> str:
        east, south = self._offset(start, goal)
        across = "east" if east > 0 else "west"
        along = "south" if south > 0 else "north"
        if abs(east) > 2.4 * abs(south):
            return across
        return along if abs(south) > 2.4 * abs(east) else f"{along}-{across}"

    def around(self, centre: int, radius: int) -> list[int]:
        """The hexes within a radius, nearest first."""
        area = self._areas.get((centre, radius))
        if area is None:
            reached = {centre: None}
            for _ in range(min(radius, self.width + self.height)):
                reached |= dict.fromkeys(n for hex in reached for n in self.neighbours[hex])
            area = self._areas[centre, radius] = list(reached)
        return area

    def falls(self, seed: int, limit: int) -> list[int]:
        """For each hex, the day of the doom clock on which it falls; 0 if it was never land.

        The share fallen is (day / limit)², and what still stands is always in one piece.
        """
        key = (seed % _COASTLINES, limit)
        if key not in self._falls:
            order = self._grow_from_heart(Stream.keyed("coastline", key[0]))
            days = [0] * self.size
            for place, hex in enumerate(reversed(order), start=1):
                days[hex] = isqrt((place * limit * limit - 1) // len(order)) + 1
            days[self.heart] = days[self.port] = limit
            self._falls[key] = days
        return self._falls[key]

    def path(
        self,
        start: int,
        goal: int,
        costs: Sequence[int],
        least: int,
        falls: Sequence[int],
        doom: int,
    ) -> list[int] | None:
        """The cheapest hexes to enter, keeping to those that fall after `doom`.

        `least` is a floor on the cost of a hex, which steers the search; 0 lets it wrap.
        """
        neighbours, left = self.neighbours, self.distances(goal)
        spent, came_from = [_UNREACHED] * self.size, [start] * self.size
        spent[start] = 0
        frontier = [(0, 0, start)]
        while frontier:
            _, credit, hex = heappop(frontier)
            if hex == goal:
                path = []
                while hex != start:
                    path.append(hex)
                    hex = came_from[hex]
                return path[::-1]
            if -credit > spent[hex]:
                continue
            for onward in neighbours[hex]:
                cost = costs[onward] - credit
                if cost < spent[onward] and falls[onward] > doom:
                    spent[onward], came_from[onward] = cost, hex
                    heappush(frontier, (cost + left[onward] * least, -cost, onward))
        return None

    def _offset(self, start: int, goal: int) -> tuple[float, float]:
        (q, r), (goal_q, goal_r) = self._axial[start], self._axial[goal]
        return goal_q - q + (goal_r - r) / 2, (goal_r - r) * 0.866

    def _grow_from_heart(self, stream: Stream) -> list[int]:
        """All the land, from the last hex to fall to the first."""
        gap = self.distance(self.heart, self.port)
        order, reached, frontier = [], {self.heart}, [(0.0, self.heart)]
        while frontier:
            _, hex = heappop(frontier)
            order.append(hex)
            for onward in self.neighbours[hex]:
                if onward not in reached and self.land[onward]:
                    reached.add(onward)
                    detour = self.distance(self.heart, onward) + self.distance(self.port, onward)
                    far = hypot(*self._offset(self.heart, onward)) + stream.below(120) / 100
                    heappush(frontier, (0.0 if detour == gap else far, onward))
        return order
