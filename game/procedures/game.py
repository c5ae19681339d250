"""What every procedure is handed: the state, the content, the engine and the table."""

from bisect import bisect
from collections.abc import Sequence
from math import gcd
from typing import Any

from game.dice.stream import Stream
from game.engines.protocol import Engine
from game.model.band import Hero
from game.model.events import Heading, Report, Story, Tone
from game.model.fight import Foe
from game.model.ladders import Standing
from game.model.prompts import Option
from game.model.state import State
from game.model.steps import Step
from game.model.table import Table
from game.model.text import Text, Words
from game.packs.content import Content
from game.packs.schema.land import Site, Terrain
from game.packs.schema.rules import BandSize
from game.procedures.world import world_of


class Game(Table):
    def __init__(self, content: Content, engine: Engine[Any], state: State) -> None:
        super().__init__(Stream(state.luck), state.settings.own_dice)
        self.content = content
        self.engine = engine
        self.state = state
        self.rules = content.rules
        self.roles = content.rules.roles
        self.world = world_of(content)
        self.atlas = self.world.atlas
        self.last_day = self.rules.lengths[state.settings.length].days
        self.falls = self.atlas.falls(state.settings.seed, self.last_day)
        self.site_at: dict[int, Site] = {
            hex: self.world.sites[id] for id, hex in state.sites.items() if id in self.world.sites
        }

    # The agenda

    def then(self, *steps: Step) -> None:
        """Have these steps come next, in this order, before whatever was already waiting."""
        self.state.agenda.extend(steps[::-1])

    def halt(self) -> None:
        """Something has changed, so ask the players afresh where they are going."""
        self.state.journey = None

    def count(self, what: str, by: int = 1) -> None:
        self.state.tally[what] = self.state.tally.get(what, 0) + by

    def first_time(self, key: str) -> bool:
        """True once in a campaign for each key."""
        if key in self.state.spent:
            return False
        self.state.spent[key] = self.state.day
        return True

    # Words

    def say(self, phrase: str, /, **values: object) -> Text:
        """A stock phrase. Which of its lines is used depends on the dice, but rolls none."""
        lines = self.content.phrases[phrase].lines
        return Text(lines[(self.stream.position >> 24) % len(lines)], values)

    def tell(self, phrase: str, tone: Tone = "report", /, **values: object) -> None:
        self.events.append(Report(self.say(phrase, **values), tone, phrase))

    def head(self, title: Words) -> None:
        self.events.append(Heading(title))

    def narrate(self, prose: str, hero: Hero | None = None, foe: Foe | None = None) -> None:
        if prose:
            self.events.append(Story(self.fill(prose, hero, foe)))

    def after_the(self, terrain: Terrain) -> str:
        """A terrain's name as it follows "the" in a sentence. Only the Cosmos keeps its capital."""
        name = terrain.name.removeprefix("The ")
        return name if terrain is self.atlas.cosmos else name.lower()

    def fill(self, prose: str, hero: Hero | None = None, foe: Foe | None = None) -> Words:
        """Authored text with its placeholders ready to be filled."""
        if "{" not in prose:
            return prose
        state = self.state
        named = [hero.name] if hero else []
        named += [other.name for other in state.heroes if other is not hero]
        named += [state.companion or str(self.say("a-stranger"))] * 2
        site = self.site
        place = site.name if site else self.say("the-terrain", terrain=self.after_the(self.terrain))
        enemy = foe.name if foe else self.say("the-enemy")
        return Text(prose, {"hero": named[0], "other": named[1], "place": place, "foe": enemy})

    def in_turn(self, key: str, lines: Sequence[str]) -> str:
        """The next of some lines, so that all are read before any is read twice."""
        turn = self.state.turns[key] = self.state.turns.get(key, 0) + 1
        seed, count = self.state.settings.seed, len(lines)
        stride = next(step for step in range(seed % 7 + 1, count + 9) if gcd(step, count) == 1)
        return lines[(seed + turn * stride) % count]

    def way_back(self) -> Option:
        return Option("back", self.say("back"), "back", minor=True)

    # The band

    def hero(self, hero_id: int | None) -> Hero | None:
        for hero in self.state.heroes:
            if hero.id == hero_id:
                return hero
        return None

    @property
    def band_size(self) -> BandSize:
        return self.rules.bands[len(self.state.heroes) - 1]

    def able(self) -> list[Hero]:
        """The heroes who are on their feet."""
        return list(filter(self.engine.vigour, self.state.heroes))

    def hurt(self) -> list[Hero]:
        standing, fine = self.engine.standing, Standing.FINE
        return [hero for hero in self.state.heroes if standing(hero) != fine]

    # The land

    def fallen(self, hex: int) -> bool:
        return self.falls[hex] <= self.state.doom

    def falls_in(self, hex: int) -> int | None:
        """Days until a hex falls, if it is marked: all that the players can know."""
        days = self.falls[hex] - self.state.doom
        return days if 0 < days <= self.rules.warning_days else None

    def terrain_at(self, hex: int) -> Terrain:
        return self.atlas.cosmos if self.falls[hex] <= self.state.doom else self.atlas.terrain[hex]

    @property
    def terrain(self) -> Terrain:
        return self.terrain_at(self.state.hex)

    @property
    def site(self) -> Site | None:
        return self.site_at.get(self.state.hex)

    @property
    def town(self) -> Site | None:
        site = self.site_at.get(self.state.hex)
        return site if site and site.kind == "town" and not self.fallen(self.state.hex) else None

    @property
    def places(self) -> tuple[str, ...]:
        """Every word for where the band is, as a scene's `where` might put it."""
        hex = self.state.hex
        site, homeland = self.site_at.get(hex), self.atlas.homeland[hex]
        sited = (site.id, *site.tags) if site else ()
        if self.falls[hex] <= self.state.doom:
            return (self.atlas.cosmos.id, *sited)
        terrain = self.atlas.terrain[hex].id
        return (terrain, homeland, *sited) if homeland else (terrain, *sited)

    @property
    def days_left(self) -> int:
        return self.last_day - self.state.doom

    @property
    def doom_percent(self) -> int:
        return self.state.doom * 100 // self.last_day

    def loosened(self, doom: int) -> int:
        """By how many steps the world's coming apart has made scenes harder, at this doom."""
        settings = self.state.settings
        respite = (
            self.rules.lengths[settings.length].respite
            + self.rules.bands[settings.heroes - 1].respite
        )
        # However soon it comes, it never comes before the first night.
        return (
            bisect(self.engine.numbers.loosening, doom * 100 // self.last_day - respite)
            if doom
            else 0
        )
