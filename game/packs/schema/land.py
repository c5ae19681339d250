"""The map and what is on it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.ladders import Difficulty
from game.packs.schema.base import (
    HeritageId,
    Label,
    MapId,
    Prose,
    Record,
    SiteId,
    SkillId,
    TerrainId,
)
from game.packs.schema.clauses import When
from game.packs.schema.people import Traits

Going = Literal["open", "rough", "hard"]
SiteKind = Literal["town", "delve", "landmark", "gate", "under-road"]


class Terrain(Record, frozen=True):
    """A kind of ground."""

    name: str
    """What it is called."""
    glyph: Annotated[str, Meta(min_length=1, max_length=1)]
    """The character that draws it."""
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]
    """Its colour, as `"#rrggbb"` in quotes."""
    skill: SkillId
    """What the guide and the forager roll here."""
    going: Going = "open"
    """How slow it is."""
    danger: Annotated[int, Meta(ge=0, le=3)] = 1
    """How often the band meets something here."""
    forage: Difficulty = "average"
    """How hard it is to find food."""
    sights: tuple[Prose, ...] = ()
    """Sentences for a day's march through it."""


class Map(Record, frozen=True):
    """A world of hexes. Odd rows sit half a hex to the right, and the edges wrap."""

    name: str
    """What it is called."""
    start: SiteId
    """Where the band begins."""
    heart: SiteId
    """The finale's site, which falls last."""
    port: SiteId
    """The sky-ship port, which falls with it."""
    terrain: str
    """An even number of rows of terrain glyphs, separated by spaces."""
    homelands: str = ""
    """The same grid, with a letter of the legend for each homeland and `.` for none."""
    legend: dict[str, HeritageId] = {}
    """The people that each letter stands for."""


Grid = list[list[str]]


def grid(drawing: str) -> Grid:
    return [line.split() for line in drawing.splitlines() if line.strip()]


class Site(Record, frozen=True):
    """A place on the map."""

    name: str
    """What it is called."""
    kind: SiteKind
    """Towns are known from the start. Any gate leads to any other, as do under-roads."""
    hex: Annotated[str, Meta(pattern=r"^[0-9]{4}$")]
    """Column and row, counted from 0000 at the top left: 0712."""
    text: Prose = ""
    """What the band sees on first arriving."""
    people: HeritageId | None = None
    """Whose it is."""
    tags: tuple[Label, ...] = ()
    """Words that a scene's `where` can name: `ruin`, `derelict`, `cavern`."""
    wanders: Annotated[int, Meta(ge=0, le=10)] = 0
    """How many hexes the seed may move it."""
    map: MapId | None = None
    """The map that it is on; by default, the built-in one."""


class Weather(Record, frozen=True):
    """What a day can be like."""

    name: str
    """A word or two for the side panel."""
    lines: Annotated[tuple[Prose, ...], Meta(min_length=1)]
    """Short sentences, one of which opens the day."""
    where: tuple[TerrainId, ...] = ()
    """The terrains that have it. Empty means any land."""
    when: When = ()
    """What else must hold."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    """How common it is."""
    traits: Traits | None = None
    """Its `pace`, and its `edges`, which make tasks easier or harder out of doors."""
