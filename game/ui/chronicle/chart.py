"""The geometry of the chronicle's map. It holds only what the band has seen or been told."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from game.packs.schema.land import Terrain
from game.procedures.game import Game

_WIDTH = 36
_RISE = _WIDTH * sqrt(3) / 2
_LETTER, _LINE = 6.4, 13
"""The room that a label takes."""

Box = tuple[float, float, float, float]


class Stop(NamedTuple):
    day: int
    hex: int


class Point(NamedTuple):
    x: int
    y: int


class Cell(NamedTuple):
    at: Point
    terrain: Terrain | None
    """None in the fog."""
    fate: str
    """One of standing, marked, fallen, and void for what was never land."""


class Place(NamedTuple):
    at: Point
    name: str
    town: bool
    label: Point | None
    """The middle of its name, if there is room for that."""


class Chart(NamedTuple):
    size: Point
    cells: list[Cell]
    marches: str
    leaps: str
    """Both are SVG paths. A leap is by gate, under-road, or over the edge."""
    camps: dict[Point, int]
    """The last day that ended at each, for those away from named places."""
    places: list[Place]
    band: Point
    terrains: list[Terrain]


def draw(game: Game, route: Sequence[Stop]) -> Chart:
    atlas, state = game.atlas, game.state

    def centre(hex: int) -> Point:
        row, column = divmod(hex, atlas.width)
        return Point(round((column + 1 + row % 2 / 2) * _WIDTH), round((row + 1) * _RISE))

    cells = [
        Cell(centre(hex), atlas.terrain[hex] if state.seen[hex] else None, _fate(game, hex))
        for hex in range(atlas.size)
    ]
    legs: dict[bool, list[str]] = {True: [], False: []}
    for start, end in dict.fromkeys(pairwise(stop.hex for stop in route)):
        legs[atlas.distance(start, end) <= 1].append(
            "M{} {}L{} {}".format(*centre(start), *centre(end))
        )
    known = {hex: site for hex, site in game.site_at.items() if site.id in state.known}
    nights = {stop.day: stop.hex for stop in route}
    camps = {centre(hex): day for day, hex in nights.items() if hex not in known}
    size = Point(round((atlas.width + 1.5) * _WIDTH), round((atlas.height + 1) * _RISE))
    taken: list[Box] = [_box(at, 6, 6) for at in (*map(centre, known), *camps)]
    places = []
    for hex in sorted(
        known, key=lambda h: (known[h].kind != "town", known[h].id not in state.visited)
    ):
        site, at = known[hex], centre(hex)
        half = len(site.name) * _LETTER / 2
        label = _room(at, half, size, taken)
        if label:
            taken.append(_box(label, half, _LINE / 2))
        places.append(Place(at, site.name, site.kind == "town", label))
    seen = {cell.terrain.id: cell.terrain for cell in cells if cell.terrain and cell.fate != "void"}
    marches, leaps = "".join(legs[True]), "".join(legs[False])
    return Chart(size, cells, marches, leaps, camps, places, centre(state.hex), [*seen.values()])


def _fate(game: Game, hex: int) -> str:
    if game.fallen(hex):
        return "fallen" if game.falls[hex] else "void"
    return "marked" if game.falls_in(hex) else "standing"


def _box(at: Point, across: float, down: float) -> Box:
    return at.x - across, at.y - down, at.x + across, at.y + down


def _room(at: Point, half: float, size: Point, taken: list[Box]) -> Point | None:
    """A clear place for a label of this half-width: above, below or to one side."""
    for right, down in ((0, -15), (0, 15), (half + 9, 0), (-half - 9, 0)):
        middle = Point(round(at.x + right), at.y + down)
        left, top, far, bottom = _box(middle, half, _LINE / 2)
        clear = all(far < a or left > c or bottom < b or top > d for a, b, c, d in taken)
        if clear and left > 0 and far < size.x:
            return middle
    return None
