"""The full map, with a pointer that inspects a hex and tries out the way there."""

from game.procedures import charts, quests
from game.procedures.game import Game
from game.procedures.routes import Going, Route
from game.ui.facts import beside
from game.ui.pages import Span, capital
from game.ui.screen import hexes
from game.ui.screen.canvas import Frame
from game.ui.screen.lines import Line, fit, joined, pad, spread, wrapped
from game.ui.screen.theme import tile
from game.ui.views.land import fate, ground

_SIDE = 29
_WIDEST_SIDE = 44


class Chart:
    def __init__(self, game: Game, pointer: int | None = None) -> None:
        self.game = game
        self.pointer = game.state.hex if pointer is None else pointer
        self._going = Going(game)

    @property
    def destination(self) -> str:
        """The pointer's hex as `go` takes it."""
        site = self.game.site_at.get(self.pointer)
        known = site and site.id in self.game.state.known
        return site.id if site and known else self.game.atlas.label(self.pointer)

    def move(self, right: int, down: int) -> None:
        atlas = self.game.atlas
        row, col = divmod(self.pointer, atlas.width)
        self.pointer = (row + down) % atlas.height * atlas.width + (col + right) % atlas.width

    def next_site(self, by: int) -> None:
        """Round the quests' places, and then the others from the nearest."""
        game, state = self.game, self.game.state
        goals = [state.sites[stage.site] for _, stage in quests.active(game)]
        others = [state.sites[id] for id in state.known]
        others.sort(key=lambda hex: game.atlas.distance(state.hex, hex))
        stops = list(dict.fromkeys([state.hex, *goals, *others]))
        at = stops.index(self.pointer) if self.pointer in stops else 0
        self.pointer = stops[(at + by) % len(stops)]

    def draw(self, frame: Frame, top: int, height: int, theme: str) -> None:
        land = hexes.Hexes(self.game, theme, frame.ascii_only)
        enterable = self._going.can_enter(self.pointer)
        routes = self._going.all_routes(self.pointer) if enterable else []
        path = routes[0].path if routes else ()
        if frame.width < 2 * _SIDE + 8:
            told = self._inspect(routes[:1], frame.width - 2)[: max(height // 2, 3)]
            land.draw(frame, (0, top, frame.width, height - len(told)), self.pointer, path)
            frame.put(1, top + height - len(told), told)
            return
        big, tall = land.size(2)
        zoom = 2 if frame.width >= big + _SIDE + 3 and height >= tall * 3 // 4 else 1
        wide = min(land.size(zoom)[0], frame.width - _SIDE - 2)
        side = min(frame.width - wide - 2, _WIDEST_SIDE)
        left = (frame.width - wide - side - 2) // 2
        top += max(height - land.size(zoom)[1], 0) // 2
        height = min(height, land.size(zoom)[1] + 1)
        land.draw(frame, (left, top, wide, min(height, land.size(zoom)[1])), self.pointer, path)
        told, legend = self._inspect(routes, side), self._legend(theme, side, frame.ascii_only)
        if self.pointer != self.game.state.hex:
            legend = legend[: max(height - len(told) - 1, 0)]
        told = told[: max(height - len(legend), 3)]
        frame.put(left + wide + 2, top, told)
        legend = legend[: height - len(told)]
        frame.put(left + wide + 2, top + height - len(legend), legend)

    def _inspect(self, routes: list[Route], width: int) -> list[Line]:
        game, hex, state = self.game, self.pointer, self.game.state
        site = game.site_at.get(hex) if self.destination in state.known else None
        homeland = game.atlas.homeland[hex] if state.seen[hex] else None
        notes = [site.kind, ground(game, hex).lower()] if site else []
        notes += [game.content.heritages[homeland].plural] if homeland else []
        name = (("heading", site.name if site else ground(game, hex)),)
        lines = [spread(name, (("quiet", f" {game.atlas.label(hex)}"),), width)]
        lines += wrapped(capital(", ".join(notes)), width, "quiet")
        lines += wrapped(capital(fate(game, hex)), width, "warning")
        for quest, stage in quests.active(game):
            if state.sites[stage.site] == hex:
                lines += wrapped(f"! {quest.title}", width, "quest")
        if hex == state.hex:
            return [*lines, (("", "You are here."),)]
        if not routes:
            return lines + wrapped(capital(game.say("closed-cosmos")), width, "closed")
        for route in routes:
            facts = self._going.facts(route, hex)
            facts.falls_in = None
            lines += wrapped(game.say(f"route-{route.way}"), width) if routes[1:] else []
            lines += _phrases(beside(facts, ""), width)
        return lines + wrapped(charts.way_to(game, site.id) if site else "", width, "quiet")

    def _legend(self, theme: str, width: int, ascii_only: bool) -> list[Line]:
        game = self.game
        keys: list[tuple[Span, str]] = [
            (hexes.BAND, "you"),
            (hexes.GOAL, "quest"),
            (hexes.DOOMED, "falls soon"),
            (hexes.FALLEN, "Cosmos"),
            (("", " ") if ascii_only else hexes.FOG, "unexplored"),
            *[(("name", mark), kind) for kind, mark in hexes.SITE_MARKS.items()],
        ]
        seen = {it.id: it for hex, it in enumerate(game.atlas.terrain) if game.state.seen[hex]}
        seen.pop(game.atlas.cosmos.id, None)
        keys += [((tile(it.colour, theme), it.glyph), it.name.lower()) for it in seen.values()]
        cells = [(mark, ("quiet", " " + pad(name, width // 2 - 2))) for mark, name in keys]
        return [sum(cells[at : at + 2], ()) for at in range(0, len(cells), 2)]


def _phrases(phrases: list[Span], width: int) -> list[Line]:
    """On one line if they fit, else with the last on a line of its own."""
    whole = joined(phrases)
    return [whole] if fit(whole, width) == whole else [joined(phrases[:-1]), (phrases[-1],)]
