"""Drawing the map. A hex is two columns of one row or, where there is room, four of two."""

from collections.abc import Collection

from game.procedures import quests
from game.procedures.game import Game
from game.ui.pages import Span
from game.ui.screen.canvas import Frame
from game.ui.screen.lines import Line
from game.ui.screen.theme import tile

SITE_MARKS = {"town": "T", "delve": "D", "landmark": "+", "gate": "G", "under-road": "U"}
BAND: Span = ("band", "@")
GOAL: Span = ("goal", "!")
FOG: Span = ("faint", "·")
DOOMED: Span = ("doomed", "▒")
FALLEN: Span = ("cosmos", "░")
ROUTE: Span = ("route", "•")


class Hexes:
    def __init__(self, game: Game, theme: str, ascii_only: bool) -> None:
        self.game, self.theme = game, theme
        self._fog = (FOG[0], " ") if ascii_only else FOG
        state = game.state
        self._marks = {state.sites[id]: game.world.sites[id].kind for id in state.known}
        self._goals = {state.sites[stage.site] for _, stage in quests.active(game)}

    def size(self, zoom: int) -> tuple[int, int]:
        return (2 * self.game.atlas.width + 1) * zoom, self.game.atlas.height * zoom

    def draw(
        self,
        frame: Frame,
        box: tuple[int, int, int, int],
        pointer: int | None = None,
        route: Collection[int] = (),
    ) -> None:
        """As much as fits in the box, centred on the pointer or else on the band."""
        x, y, width, height = box
        atlas, (wide, tall) = self.game.atlas, self.size(2)
        zoom = 2 if width >= wide and height >= tall * 3 // 4 else 1
        row, col = divmod(self.game.state.hex if pointer is None else pointer, atlas.width)
        cols = _window(col, (width - zoom) // (2 * zoom), atlas.width)
        rows = _window(row, height // zoom, atlas.height)
        x += (width - (2 * len(cols) + 1) * zoom) // 2
        y += (height - len(rows) * zoom) // 2
        for down, row in enumerate(rows):
            first, left = row * atlas.width + cols.start, x + zoom * (row & 1)
            cells = [
                self._cell(hex, hex == pointer, hex in route)
                for hex in range(first, first + len(cols))
            ]
            frame.put(left, y + down * zoom, _lines(cells, zoom))
            frame.mark(
                left, y + down * zoom, 2 * zoom * len(cols), zoom, "hex", (first, left, zoom)
            )

    def _cell(self, hex: int, pointed: bool, on_route: bool) -> tuple[Span, Span, Span]:
        """The hex's main mark, the one beside it, and its bare ground."""
        game, wash = self.game, ""
        if game.fallen(hex):
            ground = beside = FALLEN
        elif game.state.seen[hex]:
            terrain = game.atlas.terrain[hex]
            style = tile(terrain.colour, self.theme)
            ground, beside, wash = (style, terrain.glyph), (style, " "), style.partition(" ")[2]
        else:
            ground, beside = self._fog, (FOG[0], " ")
        if game.falls_in(hex):
            beside = (f"{wash} {DOOMED[0]}", DOOMED[1])
        main = ground
        if hex == game.state.hex:
            main = BAND
        elif hex in self._goals:
            main = GOAL
        elif hex in self._marks:
            kind = self._marks[hex]
            style = f"{wash} site" if wash else "cosmos"
            main = (style if kind == "landmark" else f"{style} name", SITE_MARKS[kind])
        elif on_route:
            main = (f"{wash} {ROUTE[0]}", ROUTE[1])
        if pointed:
            main, beside = ("pointer", main[1]), ("pointer", "<")
        return main, beside, ground


def _lines(cells: list[tuple[Span, Span, Span]], zoom: int) -> list[Line]:
    if zoom == 1:
        return [tuple(span for main, beside, _ in cells for span in (main, beside))]
    upper: list[Span] = []
    lower: list[Span] = []
    for main, beside, ground in cells:
        bare = ground if ground is FALLEN else (ground[0], " ")
        texture = bare if ground[0] == FOG[0] else ground
        upper += (bare, main, beside, bare)
        lower += (texture, bare, bare, beside if beside[1] == DOOMED[1] else bare)
    return [tuple(upper), tuple(lower)]


def _window(centre: int, room: int, whole: int) -> range:
    room = max(min(room, whole), 0)
    start = min(max(centre - room // 2, 0), whole - room)
    return range(start, start + room)
