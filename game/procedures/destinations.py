"""Where the band might go: the options for it, and setting out."""

from functools import partial

from game.model.prompts import Facts, Flow, Option, Prompt
from game.model.state import Journey
from game.model.text import Words
from game.packs.schema.land import Site
from game.packs.schema.story import Quest, Stage
from game.procedures import charts, quests
from game.procedures.atlas import DIRECTIONS
from game.procedures.game import Game
from game.procedures.routes import Going, Route

_LEADS_SHOWN = 5
_WORTH_A_DETOUR = 4
_BEARINGS = {**{way: (way,) for way in DIRECTIONS}, "n": ("ne", "nw"), "s": ("se", "sw")}


class Destinations:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.going = Going(game)
        self.away = game.atlas.distances(game.state.hex)

    def suggested(self) -> list[Option]:
        """The quests' next stages, the nearest town, and something unexplored close by."""
        game, state = self.game, self.game.state
        options: dict[str, Option] = {}
        for quest, stage in sorted(quests.active(game), key=self._urgency):
            away = state.sites[stage.site] != state.hex
            lost = quest.kind in ("side", "ambition") and not self.going.can_enter(
                state.sites[stage.site]
            )
            if away and not lost and stage.site not in options and len(options) < _LEADS_SHOWN:
                options[stage.site] = self._to_site(game.world.sites[stage.site], (quest, stage))
        if not game.town:
            for town in charts.nearest(game, game.world.towns)[:1]:
                options.setdefault(town.id, self._to_site(town))
        sites = map(game.world.sites.__getitem__, state.known)
        unexplored = [site for site in sites if site.wanders and site.id not in state.visited]
        for site in charts.nearest(game, unexplored)[:1]:
            if 0 < self.away[state.sites[site.id]] <= _WORTH_A_DETOUR:
                options.setdefault(site.id, self._to_site(site))
        return list(options.values())

    def all_known(self) -> list[Option]:
        game, state = self.game, self.game.state
        known = [id for id in state.known if state.sites[id] != state.hex]
        known = [id for id in known if self.going.can_enter(state.sites[id])]
        known.sort(key=lambda id: self.away[state.sites[id]])
        return [self._to_site(game.world.sites[id]) for id in known]

    def find(self, option_id: str) -> Option | None:
        """`go-SITE` for any known site, `go-0712` for any hex, `head-ne` for a day's march."""
        game, atlas = self.game, self.game.atlas
        verb, _, where = option_id.partition("-")
        if verb == "go" and where in game.state.known:
            return self._to_site(game.world.sites[where])
        if verb == "go" and len(where) == 4 and where.isascii() and where.isdigit():
            if int(where[:2]) < atlas.width and int(where[2:]) < atlas.height:
                label = game.say("go-hex", hex=where)
                return self._option(option_id, label, "travel", "", atlas.parse(where))
        elif verb == "head" and where in _BEARINGS:
            label = game.say("head", bearing=where.upper())
            return self._option(option_id, label, "travel", "", self._a_day_toward(where))
        return None

    def set_out(self, goal: int) -> Flow[bool]:
        """Choose a route, if there is a choice. Returns whether the band has one."""
        game, going = self.game, self.going
        routes = going.all_routes(goal)
        if not routes:
            game.tell("way-cut", "warning")
            return False
        route: Route = routes[0]
        if len(routes) > 1:
            options = [
                Option(
                    it.way,
                    game.say(f"route-{it.way}"),
                    "route",
                    "",
                    it,
                    partial(going.facts, it, goal),
                )
                for it in routes
            ]
            route = (yield Prompt("route", game.say("which-route"), options)).value
        game.state.journey = Journey(goal, route.path)
        return True

    def _urgency(self, lead: tuple[Quest, Stage]) -> tuple[bool, bool, int]:
        state, (quest, stage) = self.game.state, lead
        goal = state.sites[stage.site]
        lesser = quest.kind in ("side", "ambition")
        return not self.going.can_enter(goal), lesser, self.away[goal]

    def _a_day_toward(self, bearing: str) -> int:
        game, going = self.game, self.going
        hex, effort, ways = game.state.hex, going.effort, _BEARINGS[bearing]
        for count in range(going.effort):
            onward = game.atlas.neighbours[hex][DIRECTIONS.index(ways[count % len(ways)])]
            effort -= going.costs()[onward]
            if count and (effort < 0 or not going.can_enter(onward)):
                break
            hex = onward
        return hex

    def _to_site(self, site: Site, lead: tuple[Quest, Stage] | None = None) -> Option:
        game = self.game
        if lead:
            quest, stage = lead
            label = game.say(f"go-{quest.kind}", site=site.name, quest=quest.title)
            about = game.fill(stage.lead, quests.owner(game, quest))
            goal = game.state.sites[site.id]
            return self._option(f"go-{site.id}", label, "pursue", quest.id, goal, about)
        label = game.say(f"go-{site.kind}", site=site.name)
        return self._option(f"go-{site.id}", label, "travel", site.id, game.state.sites[site.id])

    def _option(
        self, option_id: str, label: Words, verb: str, subject: str, goal: int, about: Words = ""
    ) -> Option:
        closed: Words = ""
        if goal == self.game.state.hex:
            closed = self.game.say("closed-here")
        elif not self.going.can_enter(goal):
            closed = self.game.say("closed-cosmos")
        return Option(
            option_id, label, verb, subject, goal, partial(self._facts, goal, about), closed
        )

    def _facts(self, goal: int, about: Words) -> Facts:
        routes = self.going.all_routes(goal) if self.going.can_enter(goal) else []
        facts = self.going.facts(routes[0] if routes else None, goal)
        facts.about = about
        return facts
