"""Maps, and the sites on them."""

from game.packs.checks.routes import spread
from game.packs.draft import Draft
from game.packs.problems import Place, quoted
from game.packs.schema.land import Grid, Map, Site, grid

MOST_HEXES_ACROSS = 100
"""A site's `hex` has two digits for each."""


def check(draft: Draft) -> None:
    glyphs: dict[str, str] = {}
    for terrain in draft.content.terrains.values():
        first = glyphs.setdefault(terrain.glyph, terrain.id)
        if first != terrain.id:
            other = draft.place(draft.content.terrains[first], "glyph")
            draft.refuse(
                draft.place(terrain, "glyph"),
                f"The glyph '{terrain.glyph}' draws both '{terrain.id}' and '{first}' ({other}).",
            )
    sites: dict[str | None, list[Site]] = {}
    for site in draft.content.sites.values():
        sites.setdefault(site.map, []).append(site)
    for chart in draft.intact("maps"):
        _check_landmarks(chart, draft)
        if ground := _checked_terrain(chart, glyphs, draft):
            _check_homelands(chart, ground, draft)
            _check_sites(sites.get(chart.id, []), ground, glyphs, draft)
            _check_islands(chart, ground, draft)


def _row_place(chart: Map, key: str, row: int, draft: Draft) -> Place:
    """Rows follow their key, one to a line."""
    place = draft.place(chart, key)
    return Place(place.file, place.line + 1 + row)


def _checked_terrain(chart: Map, glyphs: dict[str, str], draft: Draft) -> Grid | None:
    rows = grid(chart.terrain)
    if not rows or len(rows) % 2:
        draft.refuse(
            draft.place(chart, "terrain"),
            f"A map needs an even number of rows, on the lines under a |; this has {len(rows)}.",
        )
        return None
    if max(len(rows), len(rows[0])) > MOST_HEXES_ACROSS:
        message = f"A map can be at most {MOST_HEXES_ACROSS} hexes each way."
        draft.refuse(draft.place(chart, "terrain"), message)
        return None
    all_read = not draft.maybe_defined and not any(key[0] == "terrains" for key in draft.damaged)
    for number, row in enumerate(rows):
        place = _row_place(chart, "terrain", number, draft)
        if len(row) != len(rows[0]):
            draft.refuse(place, f"This row has {len(row)} hexes, but the first has {len(rows[0])}.")
        for glyph in sorted(set(row) - glyphs.keys()) if all_read else []:
            mend = " Put spaces between glyphs." if len(glyph) > 1 else ""
            draft.refuse(place, f"No terrain has the glyph {quoted(glyph)}.{mend}")
    return rows if all(len(row) == len(rows[0]) for row in rows) else None


def _check_homelands(chart: Map, ground: Grid, draft: Draft) -> None:
    rows = grid(chart.homelands)
    if rows and len(rows) != len(ground):
        message = f"'homelands' has {len(rows)} rows, but 'terrain' has {len(ground)}."
        draft.refuse(draft.place(chart, "homelands"), message)
    for number, row in enumerate(rows):
        place = _row_place(chart, "homelands", number, draft)
        if len(row) != len(ground[0]):
            draft.refuse(place, f"This row has {len(row)} hexes, but the map has {len(ground[0])}.")
        for letter in sorted(set(row) - chart.legend.keys() - {"."}):
            draft.refuse(place, f"The letter {quoted(letter)} is not in the map's legend.")


def _check_landmarks(chart: Map, draft: Draft) -> None:
    for key in ("start", "heart", "port"):
        site = draft.content.sites.get(getattr(chart, key))
        if site and site.map != chart.id:
            draft.refuse(
                draft.place(chart, key),
                f"The site '{site.id}' is not on this map; give it 'map: {chart.id}'.",
            )


def _check_sites(sites: list[Site], ground: Grid, glyphs: dict[str, str], draft: Draft) -> None:
    house = draft.content.house.get("rules")
    taken: dict[str, Site] = {}
    for site in sorted(sites, key=lambda site: ("sites", site.id) not in draft.built_in):
        place, column, row = draft.place(site, "hex"), int(site.hex[:2]), int(site.hex[2:])
        if row >= len(ground) or column >= len(ground[0]):
            last = f"{len(ground[0]) - 1:02}{len(ground) - 1:02}"
            draft.refuse(place, f"Hex {site.hex} is off the map, which ends at {last}.")
        elif house and glyphs.get(ground[row][column]) == house.roles.cosmos:
            draft.refuse(place, f"Hex {site.hex} is not on land.")
        elif (first := taken.setdefault(site.hex, site)) is not site:
            other = draft.place(first, "hex")
            draft.refuse(place, f"Hex {site.hex} already holds '{first.id}' ({other}).")


def _check_islands(chart: Map, ground: Grid, draft: Draft) -> None:
    """The land falls towards the heart, so whatever is not joined to it is lost from the start."""
    content = draft.content
    house, heart = content.house.get("rules"), content.sites.get(chart.heart)
    cosmos = content.terrains.get(house.roles.cosmos) if house else None
    if not (cosmos and heart):
        return
    width, height = len(ground[0]), len(ground)
    land = {(x, y) for y in range(height) for x in range(width) if ground[y][x] != cosmos.glyph}

    def beside(hex: tuple[int, int]) -> set[tuple[int, int]]:
        x, y = hex
        slant = x + (1 if y % 2 else -1)
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1), (slant, y - 1), (slant, y + 1)]
        return land & {(x % width, y % height) for x, y in around}

    start = int(heart.hex[:2]), int(heart.hex[2:])
    joined: set[tuple[int, int]] = set()
    if start in land and (cut_off := land - spread([start], beside, joined)):
        x, y = min(cut_off)
        message = f"The land at hex {x:02}{y:02} is not joined to the map's heart; join it."
        draft.warn(_row_place(chart, "terrain", y, draft), message)
