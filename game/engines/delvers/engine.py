"""Derelict Delvers as an engine: what is added to a roll, and what opposes it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from game.engines.delvers.fight import Round
from game.engines.delvers.growth import Growth
from game.engines.delvers.heroism import POINTS_OR_DICE, STANCE, STUNT, Heroism
from game.engines.delvers.rules import AVERAGE, Banded, Shade, Trial, Versus, attempt
from game.engines.delvers.sheet import (
    STAT_OF,
    STATS,
    Body,
    DelversNumbers,
    FoeNumbers,
    Line,
    Sheet,
    trade_of,
)
from game.engines.protocol import Engine, Fighter
from game.engines.requests import Argument, Attack, Blow, Boost, Offer, PaperRule, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import RANGES, Care, Harm
from game.model.prompts import Flow
from game.model.rolls import Roll, Terms, Test, sum_of
from game.model.table import Table
from game.model.text import Words, signed, text
from game.packs.schema.things import FoeKind, Item, Weapon


class DelversEngine(Engine[DelversNumbers]):
    numbers_type: ClassVar[type[DelversNumbers]] = DelversNumbers
    sheet_type = Sheet
    foe_sheet_type = Body
    options = (POINTS_OR_DICE,)
    stances = (STANCE,)
    scale: ClassVar[int] = 1
    """What a point on the sheet is worth on the dice."""

    @cached_property
    def heroism(self) -> Heroism:
        return Heroism(self.numbers, self.chosen["heroism"] == "dice")

    @cached_property
    def growth(self) -> Growth:
        return Growth(self.content, self.numbers, self.scale)

    def create(self, table: Table, hero: Hero, guided: bool) -> Flow[int]:
        yield from self.growth.create(hero, guided)
        return self.numbers.coin

    def foe_sheet(self, kind: FoeKind, strength: int) -> Body:
        return Body(max(round(self.numbers.foes[kind.threat - 1].health * strength / 100), 1))

    def vigour(self, fighter: Fighter) -> float:
        body: Body = fighter.sheet
        if not body.damage:
            return 1.0
        most = self._most_health(fighter)
        return max(most - body.damage, 0) / most

    def rows(self, fighter: Fighter) -> list[tuple[str, str]]:
        numbers, shown = self.numbers, self.growth.shown
        rows = [("Health", f"{self.health(fighter)}/{self._most_health(fighter)}")]
        if isinstance(fighter, Foe):
            rows.append(("Threat", str(self.threat(fighter))))
            rows.append(("Attack", shown("Arms", self._foe(fighter).attack)))
        else:
            sheet: Sheet = fighter.sheet
            if sheet.maimed:
                rows.append(("Maimed", f"{shown('Body', -1)} on rolls, until well tended"))
            profession = numbers.professions.get(sheet.profession)
            rows.append(
                ("Profession", f"Level {fighter.level} {profession.name if profession else ''}")
            )
            lines = [line for line, value in sheet.stats.items() if value or line in STATS]
            rows += [(line, shown(line, sheet.stats[line])) for line in lines if line != "Dodge"]
            aspects = [numbers.aspects[id] for id in sheet.aspects if id in numbers.aspects]
            rows += [("Aspect", self.growth.describe(aspect)) for aspect in aspects]
        rows.append(("Dodge", shown("Dodge", sum_of(self._dodge(fighter, None)))))
        return [*rows, ("Armour", str(self._armour(fighter, None)))]

    def rating(self, hero: Hero, task: Task) -> str:
        return signed(sum_of(self._stats(hero, task)) + self.numbers.levels[task.level])

    def item_rating(self, item: Item) -> str:
        if item.weapon:
            arm = self.numbers.weapons[item.weapon.force]
            aim = f"{self.growth.shown('Arms', arm.bonus)} to hit, " if arm.bonus else ""
            return f"{aim}damage {arm.damage}"
        if item.armour and item.armour.shield:
            return f"Dodge {self.growth.shown('Dodge', self.numbers.shield)}"
        return f"armour {self.numbers.armours[item.armour.protection]}" if item.armour else ""

    def check(self, hero: Hero, task: Task) -> Test:
        numbers = self.numbers
        return self._test(
            self._stats(hero, task),
            (task.level, numbers.levels[task.level]),
            self._edges(task),
            [("opposition", numbers.opposition)],
            numbers.difficulties[task.difficulty],
        )

    def failed(self, table: Table, hero: Hero) -> None:
        if self.gain_spirit(hero, 1):
            table.report(text("{hero} earns 1 Heroism.", hero=hero.name), "gain")

    def boosts(self, hero: Hero, roll: Roll) -> Sequence[Boost]:
        return self.heroism.for_check(hero, roll)

    def harm(self, table: Table, fighter: Fighter, harm: Harm) -> Flow[None]:
        yield from ()
        table.report(self.wound(fighter, self.numbers.harms[harm]), "loss")

    def hit_with(self, table: Table, fighter: Fighter, weapon: Weapon) -> Flow[None]:
        yield from ()
        table.report(self.wound(fighter, self.damage(None, fighter, weapon, Shade.FULL)), "loss")

    def heal(self, fighter: Fighter, care: Care) -> None:
        sheet = fighter.sheet
        sheet.damage = max(sheet.damage - self.numbers.cares[care], 0)
        if isinstance(fighter, Hero) and (care in ("serious", "full") or not sheet.damage):
            sheet.maimed = False

    def begin_fight(self, table: Table, heroes: Sequence[Hero], foes: Sequence[Foe]) -> None:
        threat = max([self.threat(foe) for foe in foes], default=0)
        if names := [hero.name for hero in heroes if self.gain_spirit(hero, threat)]:
            words = text("Threat {n}: +{n} Heroism for {names}.", n=threat, names=names)
            table.report(words, "gain")

    def attack_modes(self, hero: Hero, weapon: Weapon) -> Sequence[Offer]:
        if hero.grit < self.numbers.stunt:
            return ()
        label = text("Wild stunt ({cost} Heroism)", cost=self.numbers.stunt)
        return [Offer("stunt", label, "No roll: twice full damage, and full to every other foe.")]

    def attack_test(self, attack: Attack) -> Test:
        if attack.mode:
            return STUNT
        hero, task = attack.hero, attack.task
        return self._test(
            self._stats(hero, task),
            (task.level, self.numbers.levels[task.level]),
            [("weapon", self.numbers.weapons[attack.weapon.force].bonus), *self._edges(task)],
            self._dodge(attack.foe, attack.weapon),
            self._target(attack.weapon, attack.range, attack.position),
            fighting=True,
        )

    def blow_test(self, blow: Blow) -> Test:
        dodge = [*self._dodge(blow.hero, blow.weapon), *self._edges(blow.defence)]
        return self._foe_test(
            blow.foe, dodge, self._target(blow.weapon, blow.range, -blow.position)
        )

    def shoot(self, table: Table, attack: Attack, attempt: Words) -> Flow[Roll]:
        return Round(self, table).shoot(attack, attempt)

    def foe_test(self, foe: Foe, position: int) -> Test:
        dodge = [("Dodge", self.numbers.dodge)]
        return self._foe_test(foe, dodge, self._target(Weapon(), 0, -position))

    def fight_round(
        self, table: Table, attacks: Sequence[Attack], blows: Sequence[Blow]
    ) -> Flow[None]:
        return Round(self, table).play(attacks, blows)

    def advances(self, hero: Hero) -> Sequence[Offer]:
        return self.growth.advances(hero)

    def advance(self, hero: Hero, advance: str) -> None:
        self.growth.advance(hero.sheet, advance)

    def paper_rules(self) -> Mapping[str, PaperRule]:
        arguments = [Argument("bonus", 0), Argument("against", 0)]
        if not self.numbers.chart:
            arguments.append(Argument("target", AVERAGE))
        about = self._trial(0, 0).formula
        return {
            "check": PaperRule(
                about, lambda *args: attempt(self._trial(*args)), tuple(arguments), ("total",)
            )
        }

    # For a round of a fight to call

    def threat(self, foe: Foe) -> int:
        return self.content.foes[foe.kind].threat

    def health(self, fighter: Fighter) -> int:
        body: Body = fighter.sheet
        return max(self._most_health(fighter) - body.damage, 0)

    def damage(
        self,
        actor: Fighter | None,
        target: Fighter,
        weapon: Weapon,
        shade: Shade,
        grades: int | None = None,
    ) -> int:
        full = self.numbers.weapons[weapon.force].damage - self._armour(target, weapon)
        full += self._grades_damage(grades)
        if isinstance(actor, Foe):
            full += self._foe(actor).damage
        elif actor and weapon.reach == "close":
            full += sum_of(self._line(actor.sheet, "melee damage"))
        return max(full // 2 if shade == Shade.HALF else full, 1)

    def wound(self, fighter: Fighter, damage: int) -> Words:
        left = max(self.health(fighter) - damage, 0)
        fighter.sheet.damage = self._most_health(fighter) - left
        return text(
            "{name} loses {damage} Health ({left} left).",
            name=fighter.name,
            damage=damage,
            left=left,
        )

    # The mechanic, which the percentile engine replaces

    def _test(
        self,
        stats: Terms,
        skill: tuple[str, int],
        gear: Terms,
        opposition: Terms,
        target: int,
        fighting: bool = False,
    ) -> Test:
        terms = [*stats, skill, *gear]
        trial = self._trial(sum_of(terms), sum_of(opposition), target, fighting)
        terms += [(name, -value) for name, value in opposition]
        formula = text("D# {target}. {rule}", target=target, rule=trial)
        if self.numbers.chart:
            terms.append(("difficulty", AVERAGE - target))
        return Test(attempt, (trial,), formula, [term for term in terms if term[1]])

    def _trial(
        self, bonus: int, against: int, target: int = AVERAGE, fighting: bool = False
    ) -> Trial:
        if self.numbers.chart:
            return Banded(bonus, against, target, self.numbers.chart, fighting)
        return Versus(bonus, against, target)

    def _grades_damage(self, grades: int | None) -> int:
        return 0

    # Reading the sheets

    def _foe(self, foe: Foe) -> FoeNumbers:
        return self.numbers.foes[self.threat(foe) - 1]

    def _foe_test(self, foe: Foe, dodge: Terms, target: int) -> Test:
        numbers = self._foe(foe)
        stats = [("attack", numbers.attack)]
        return self._test(stats, ("skill", numbers.skill), (), dodge, target, fighting=True)

    def _line(self, sheet: Sheet, line: Line) -> list[tuple[str, int]]:
        """A line of the sheet, and the aspects that add to it."""
        terms: list[tuple[str, int]] = [(line, sheet.stats.get(line, 0))]
        if adding := self._aspects_by_line.get(line):
            for id in sheet.aspects:
                if id in adding:
                    terms.append(adding[id])
        return terms

    @cached_property
    def _aspects_by_line(self) -> dict[Line, dict[str, tuple[str, int]]]:
        lines: dict[Line, dict[str, tuple[str, int]]] = {}
        for id, aspect in self.numbers.aspects.items():
            lines.setdefault(aspect.adds, {})[id] = (aspect.name, aspect.by)
        return lines

    def _stats(self, hero: Hero, task: Task) -> Terms:
        sheet: Sheet = hero.sheet
        stat, trade = STAT_OF[task.skill.talent], trade_of(task.skill)
        return [*self._line(sheet, stat), *self._line(sheet, trade), ("maimed", -sheet.maimed)]

    def _edges(self, task: Task) -> Terms:
        return [(name, steps * self.numbers.step) for name, steps in task.edges]

    def _target(self, weapon: Weapon, range: int, position: int) -> int:
        """The difficulty of an attack, which is all that range and position may touch."""
        numbers = self.numbers
        distance = numbers.ranges[RANGES[range]] if weapon.reach != "close" else 0
        return numbers.difficulties["average"] + (distance - position * numbers.step) * self.scale

    def _dodge(self, fighter: Fighter, against: Weapon | None) -> Terms:
        numbers = self.numbers
        shielded = any(armour.shield for _, armour in self.armours(fighter, against))
        shield = ("shield", numbers.shield * shielded)
        if isinstance(fighter, Foe):
            speedy = numbers.quick_dodge * self.content.foes[fighter.kind].quick
            return [("Dodge", self._foe(fighter).dodge), ("Speedy", speedy), shield]
        (_, trained), *aspects = self._line(fighter.sheet, "Dodge")
        return [
            ("Dodge", numbers.dodge + fighter.sheet.stats["Senses"] + trained),
            *aspects,
            shield,
        ]

    def _armour(self, fighter: Fighter, against: Weapon | None) -> int:
        worn = [armour for _, armour in self.armours(fighter, against) if not armour.shield]
        return sum([self.numbers.armours[armour.protection] for armour in worn])

    def _most_health(self, fighter: Fighter) -> int:
        sheet, numbers = fighter.sheet, self.numbers
        most: int = sheet.health
        if isinstance(fighter, Hero):
            most += sheet.stats["Body"] * numbers.body_health + sum_of(self._line(sheet, "Health"))
            most += (fighter.level - 1) * numbers.level_health
        return most
