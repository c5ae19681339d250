"""Making a Delver from a species and a profession, and improving one."""

from collections import Counter

from game.engines.choosing import choose
from game.engines.delvers.sheet import (
    STAT_OF,
    STATS,
    TRADES,
    Aspect,
    DelversNumbers,
    Line,
    Sheet,
    trade_of,
)
from game.engines.requests import Offer
from game.model.band import Hero
from game.model.ladders import LEVELS
from game.model.prompts import Facts, Flow, Option, known
from game.model.text import Words, signed, text
from game.packs.content import Content

_MOST_ASPECTS = 4


class Growth:
    def __init__(self, content: Content, numbers: DelversNumbers, scale: int) -> None:
        self.content = content
        self.numbers = numbers
        self.scale = scale

    def shown(self, line: Line, value: int) -> str:
        """A number as the sheet prints it."""
        return signed(value if line in ("Health", "melee damage") else value * self.scale)

    def describe(self, aspect: Aspect) -> str:
        return f"{aspect.name} {self.shown(aspect.adds, aspect.by)} ({aspect.adds})"

    def create(self, hero: Hero, guided: bool) -> Flow[None]:
        numbers = self.numbers
        hero.sheet = sheet = self._species(hero)
        use = self._use(hero)
        professions = sorted(
            numbers.professions.items(),
            key=lambda entry: -sum([use[line] * by for line, by in entry[1].stats.items()]),
        )
        options = []
        for id, trade in professions:
            stats = [f"{line} {self.shown(line, by)}" for line, by in trade.stats.items() if guided]
            facts = Facts(notes=(", ".join(stats[:2]),), about=f"{trade.about} {', '.join(stats)}.")
            options.append(Option(id, trade.name, value=id, look=known(facts)))
        question = text(
            "{hero}'s species gives {profile}. What profession goes with it?",
            hero=hero.name,
            profile=[f"{stat} {self.shown(stat, sheet.stats[stat])}" for stat in STATS]
            + [numbers.aspects[id].name for id in sheet.aspects],
        )
        sheet.profession = yield from choose(hero, "creation", question, options, guided)
        for line, by in numbers.professions[sheet.profession].stats.items():
            sheet.stats[line] = sheet.stats.get(line, 0) + by

        options = [
            Option(offer.id, offer.label, value=offer.id, look=known(Facts(about=offer.about)))
            for offer in self.advances(hero, each=2)
        ]
        if options:
            question = text("A little tailoring: what sets {hero} apart?", hero=hero.name)
            self.advance(sheet, (yield from choose(hero, "creation", question, options, guided)))

    def advances(self, hero: Hero, each: int = 1) -> list[Offer]:
        """A few each of profession stats, aspects and species stats, the most used first."""
        numbers, use = self.numbers, self._use(hero)
        sheet: Sheet = hero.sheet

        def raises(lines: tuple[Line, ...]) -> list[Offer]:
            open_lines = [line for line in lines if self._can_rise(hero, line)]
            return [
                Offer(f"raise-{line.lower()}", self._raised(sheet, line), self._uses(hero, line))
                for line in sorted(open_lines, key=lambda line: -use[line])[:each]
            ]

        open_aspects = [
            (id, aspect)
            for id, aspect in numbers.aspects.items()
            if id not in sheet.aspects
            and len(sheet.aspects) < _MOST_ASPECTS
            and self._can_rise(hero, aspect.adds)
        ]
        aspects = [
            Offer(f"aspect-{id}", f"Aspect: {self.describe(aspect)}", self._uses(hero, aspect.adds))
            for id, aspect in sorted(open_aspects, key=lambda it: -use[it[1].adds])[:each]
        ]
        return raises(TRADES) + aspects + raises(STATS)

    def advance(self, sheet: Sheet, offer: str) -> None:
        kind, _, subject = offer.partition("-")
        if kind == "aspect":
            sheet.aspects.append(subject)
        else:
            line = next(line for line in (*STATS, *TRADES) if line.lower() == subject)
            sheet.stats[line] = sheet.stats.get(line, 0) + 1

    def _species(self, hero: Hero) -> Sheet:
        numbers, heritage = self.numbers, self.content.heritages[hero.heritage]
        profile = Counter(STAT_OF[talent] for talent in heritage.strong)
        profile.subtract(STAT_OF[talent] for talent in heritage.weak)
        inherent = [
            id for id, aspect in numbers.aspects.items() if aspect.talent in heritage.strong
        ]
        return Sheet(
            numbers.lone_health if hero.alone else numbers.health,
            stats={stat: min(max(profile[stat], -1), 1) for stat in STATS},
            aspects=list(numbers.species.get(hero.heritage, inherent)),
        )

    def _can_rise(self, hero: Hero, line: Line) -> bool:
        return bool(hero.sheet.stats.get(line, 0) < self.numbers.most_stat)

    def _use(self, hero: Hero) -> Counter[Line]:
        """How much the hero's skills lean on each line. Everyone gets shot at."""
        use: Counter[Line] = Counter({"Dodge": 3, "Health": 3})
        for id, level in hero.skills.items():
            skill = self.content.skills[id]
            for line in (trade_of(skill), STAT_OF[skill.talent]):
                use[line] += LEVELS.index(level)
        return use

    def _raised(self, sheet: Sheet, line: Line) -> Words:
        now = sheet.stats.get(line, 0)
        return f"Raise {line} from {self.shown(line, now)} to {self.shown(line, now + 1)}"

    def _uses(self, hero: Hero, line: Line) -> Words:
        skills = [self.content.skills[id] for id in hero.skills]
        uses = [s.name for s in skills if line in (trade_of(s), STAT_OF[s.talent])][:3]
        if line in STATS or line in TRADES:
            also = {"Body": ["Health"], "Senses": ["Dodge"]}.get(line, [])
            uses += [*also, f"every other {line} roll" if uses else f"every {line} roll"]
        return text("Adds to {uses}.", uses=uses or [line])
