"""Making a hero: stats, career, Expertise, funds and kit. Every list has its best choice first."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import permutations
from typing import TypeVar

from game.dice.pools import total
from game.engines.microlight.numbers import Stat
from game.engines.microlight.rules import stat_dm
from game.engines.microlight.sheet import FIELDS, ROLLED_STATS, Sheet
from game.engines.microlight.tasks import (
    EXPERT_LEVELS,
    Microlight,
    item_protection,
    rolls_on,
    weapon_stat,
)
from game.model.band import Hero
from game.model.ladders import LEVELS, Field
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.table import Table
from game.model.text import Words, signed, text
from game.packs.schema.people import Skill
from game.packs.schema.things import Item, Weapon

T = TypeVar("T")

_LEAST_STAT = 2
_WEAPON_WEIGHT = 4
"""How many levels of skill the hero's weapon counts as, in recommending stats and a career."""


def stat_line(stats: dict[Stat, int]) -> str:
    return ", ".join(f"{s} {stats[s]} ({signed(stat_dm(stats[s]))})" for s in ROLLED_STATS)


def skill_line(skills: dict[Field, int]) -> str:
    return ", ".join(f"{field.title()} {level}" for field, level in skills.items() if level)


class Creation:
    def __init__(self, engine: Microlight, table: Table, hero: Hero, guided: bool) -> None:
        self.engine, self.table, self.hero, self.guided = engine, table, hero, guided
        self.numbers, self.content = engine.numbers, engine.content
        self.reliance = self._reliance()

    def run(self) -> Flow[int]:
        """Fill in the hero's sheet, and return what is left of the funds, as coin."""
        hero, numbers = self.hero, self.numbers
        stats = yield from self._stats()
        career = yield from self._career()
        skills = {field: numbers.careers[career].get(field, 0) for field in FIELDS}
        hero.sheet = Sheet(stats, dict(stats), skills, career)
        yield from self._expertise()
        funds = (yield from self._roll("starting funds")) * numbers.funds_die
        spent = yield from self._kit(funds)
        coin = (funds - spent) // numbers.credits_a_coin
        line = text(
            "{hero} ({career}, three terms, age 30): {stats}, END {end}."
            " Of Cr{funds}, Cr{spent} goes on kit and {coin} coin into the purse.",
            hero=hero.name,
            career=career.title(),
            stats=stat_line(stats),
            end=stats["END"],
            funds=f"{funds:,}",
            spent=f"{spent:,}",
            coin=coin,
        )
        self.table.report(line)
        return coin

    def _reliance(self) -> dict[str, int]:
        """How much the hero's skills and weapon lean on each stat and broad skill."""
        reliance: dict[str, int] = dict.fromkeys((*ROLLED_STATS, *FIELDS), 0)
        for skill, level in self.hero.skills.items():
            for used in rolls_on(self.numbers, self.content.skills[skill]):
                reliance[used] += max(LEVELS.index(level) - 1, 0)
        reliance[weapon_stat(self._weapon())] += _WEAPON_WEIGHT
        reliance["physical"] += _WEAPON_WEIGHT
        return reliance

    def _weapon(self) -> Weapon:
        held = self.hero.weapon
        return (self.content.items[held].weapon if held else None) or Weapon("puny")

    def _roll(self, purpose: str) -> Flow[int]:
        rolled, _ = yield from self.table.throw(
            total(2), self.hero if self.guided else None, purpose
        )
        return rolled

    def _pick(self, ask: Words, ranked: Sequence[T], offer: Callable[[T], Option]) -> Flow[T]:
        if not self.guided or len(ranked) == 1:
            return ranked[0]
        options = [offer(choice) for choice in ranked]
        picked = yield Prompt("creation", ask, options, self.hero.seat)
        return ranked[[option.id for option in options].index(picked.id)]

    def _stats(self) -> Flow[dict[Stat, int]]:
        rolls = []
        for place in ("first", "second", "third"):
            rolls.append((yield from self._roll(f"the {place} stat")))
        end = yield from self._roll("END")
        heritage, numbers = self.content.heritages[self.hero.heritage], self.numbers

        def adjusted(stat: Stat, rolled: int) -> int:
            strong = any(numbers.stats[talent] == stat for talent in heritage.strong)
            weak = any(numbers.stats[talent] == stat for talent in heritage.weak)
            return max(rolled + (strong - weak) * numbers.heritage, _LEAST_STAT)

        def assigned(order: Iterable[int]) -> dict[Stat, int]:
            stats = {s: adjusted(s, roll) for s, roll in zip(ROLLED_STATS, order, strict=True)}
            return stats | {"END": adjusted("END", end) + self.hero.alone * numbers.lone_end}

        def merit(stats: dict[Stat, int]) -> tuple[int, int]:
            used = sum(stat_dm(stats[stat]) * self.reliance[stat] for stat in ROLLED_STATS)
            return used, stats["STR"] + stats["DEX"]

        def offer(stats: dict[Stat, int]) -> Option:
            about = (
                "STR is for blades and fists, DEX for guns and driving, MIND for wits and talk."
                " Wounds past END come off STR or DEX. Heritage is already counted."
            )
            option_id = "-".join(str(stats[stat]) for stat in ROLLED_STATS)
            facts = Facts(notes=(f"END {stats['END']}",), about=about)
            return Option(f"stats-{option_id}", stat_line(stats), look=known(facts))

        ways = {tuple(stats.values()): stats for stats in map(assigned, permutations(rolls))}
        ask = text("{hero} rolls {rolls}. Where do they go?", hero=self.hero.name, rolls=rolls)
        return (yield from self._pick(ask, sorted(ways.values(), key=merit, reverse=True), offer))

    def _career(self) -> Flow[str]:
        careers = self.numbers.careers

        def merit(career: str) -> int:
            # A second level is worth less than a first, so that not everyone joins the Marines.
            skills = careers[career].items()
            return sum(self.reliance[field] * (level + 1) for field, level in skills if level)

        def offer(career: str) -> Option:
            helped = [
                self.content.skills[skill].name
                for skill in self.hero.skills
                if careers[career].get(rolls_on(self.numbers, self.content.skills[skill])[1])
            ]
            about = text("Adds to {skills}.", skills=helped or "none of this hero's own skills")
            facts = Facts(notes=(skill_line(careers[career]),), about=about)
            return Option(career, career.title(), look=known(facts))

        ask = text("Where did {hero} serve three terms?", hero=self.hero.name)
        return (yield from self._pick(ask, sorted(careers, key=merit, reverse=True), offer))

    def _expertise(self) -> Flow[None]:
        hero, own = self.hero, self.hero.skills
        fights_with = self._weapon().skill or self.content.rules.roles.unarmed
        narrow = [
            skill
            for skill in self.content.skills.values()
            if self._can_use(skill.id) and own.get(skill.id) not in EXPERT_LEVELS
        ]
        narrow.sort(key=lambda skill: (skill.id != fights_with, skill.id not in own))

        def offer(skill: Skill) -> Option:
            stat, field = rolls_on(self.numbers, skill)
            dm = stat_dm(hero.sheet.stats[stat]) + hero.sheet.skills[field]
            note = f"{stat} + {field.title()}, DM {signed(dm)} to {signed(dm + 1)}"
            return Option(skill.id, skill.name, look=known(Facts(notes=(note,), about=skill.text)))

        if narrow:
            ask = text("What is {hero}'s Expertise? (Adept skills count already.)", hero=hero.name)
            hero.sheet.expertise.append((yield from self._pick(ask, narrow, offer)).id)

    def _can_use(self, skill: str | None) -> bool:
        return (
            skill is None
            or skill in self.hero.skills
            or self.content.skills[skill].access == "mundane"
        )

    def _kit(self, funds: int) -> Flow[int]:
        """Buy an armour, then a weapon. Returns the credits spent."""
        hero = self.hero
        budget = left = min(funds, self.numbers.kit_cap)
        armours = [item for item in self._stock(left) if item.armour]
        if bought := (yield from self._buy("armour", hero.armour, armours, self._cover, left)):
            hero.armour = bought.id
            left -= self._credits(bought)
        weapons = [i for i in self._stock(left) if i.weapon and self._can_use(i.weapon.skill)]
        if bought := (yield from self._buy("weapon", hero.weapon, weapons, self._punch, left)):
            hero.weapon = bought.id
            left -= self._credits(bought)
        return budget - left

    def _stock(self, budget: int) -> list[Item]:
        heritage, printed = self.hero.heritage, self.numbers.gear
        return [
            item
            for item in self.content.items.values()
            if (item.id in printed or item.staple or heritage in item.sold)
            and not item.implant
            and 0 < self._credits(item) <= budget
        ]

    def _credits(self, item: Item) -> int:
        printed = self.numbers.gear.get(item.id)
        return printed.credits if printed else item.price * self.numbers.credits_a_coin

    def _cover(self, item: Item) -> float:
        if not item.armour or item.armour.lasers_only:
            return 0
        return item_protection(self.numbers, item.id, item.armour)

    def _punch(self, item: Item) -> float:
        """How good a weapon is for this hero. Nothing past a common one is worth recommending."""
        assert item.weapon
        weapons = self.numbers.weapons
        damage = min(weapons[item.weapon.force].mean, weapons["common"].mean)
        same_style = weapon_stat(item.weapon) == weapon_stat(self._weapon())
        return damage if same_style else 0

    def _buy(
        self,
        sort: str,
        held_id: str | None,
        stock: list[Item],
        merit: Callable[[Item], float],
        budget: int,
    ) -> Flow[Item | None]:
        held = self.content.items[held_id] if held_id else None

        def rank(item: Item | None) -> tuple[float, int]:
            if item:
                return -merit(item), self._credits(item)
            if held and (held.power or held.traits):  # it does more than its numbers show
                return -float("inf"), 0
            return -merit(held) if held else 0, 0

        ranked = sorted([None, *[item for item in stock if item is not held]], key=rank)
        ask = text(
            "{hero} may spend Cr{budget} before play. Which {sort}?",
            hero=self.hero.name,
            budget=f"{budget:,}",
            sort=sort,
        )
        return (yield from self._pick(ask, ranked, partial(self._ware, held)))

    def _ware(self, held: Item | None, item: Item | None) -> Option:
        if item is None:
            notes = (self.engine.item_rating(held),) if held else ()
            label = f"Keep the {held.name}" if held else "None"
            return Option("keep", label, look=known(Facts(notes=notes)))
        about = f"{item.text} It takes the place of the {held.name}." if held else item.text
        facts = Facts(notes=(self.engine.item_rating(item),), about=about)
        label = (
            item.name if item.id in self.numbers.gear else f"{item.name}, Cr{self._credits(item):,}"
        )
        return Option(item.id, label[:1].upper() + label[1:], subject=item.id, look=known(facts))
