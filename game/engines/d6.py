"""The Ephaphus rules: one die, and one roll for both sides of a fight."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.dice.pools import Pool, Rule
from game.engines.protocol import Engine, Fighter, Numbers
from game.engines.requests import Argument, Attack, Blow, Offer, PaperRule, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import RANGES, Care, Degree, Difficulty, Harm, Level, Range
from game.model.prompts import Flow
from game.model.rolls import Faces, Result, Roll, Terms, Test, sum_of
from game.model.table import Table
from game.model.text import Words, signed, text
from game.packs.schema.things import FoeKind, Force, Item, Protection, Weapon

_D6 = Pool(1)
_FOOTING = {Degree.TRIUMPH: 1, Degree.BOTCH: -1}
_CHECK = "1d6 + bonus succeeds on 5 or more"
_EXCHANGE = (
    "1d6 + the hero's bonus − the foe's hits on 5 or more and is hit on 2 or less;"
    " a natural 6 or 1 always hits"
)


class Checked(Result, frozen=True):
    total: int

    def working(self, faces: Faces) -> str:
        natural = faces[0][0]
        bonus = f"{signed(self.total - natural)} = {self.total}" if self.total != natural else ""
        return f"{natural}{bonus}, {self.verdict()}"

    def verdict(self) -> str:
        return self.degree.name.lower()


class Exchanged(Checked, frozen=True):
    dealt: int
    taken: int

    def verdict(self) -> str:
        return self.outcome


def check(bonus: int) -> Rule[Checked]:
    natural = yield _D6
    total = natural + bonus
    if total >= 5:
        return Checked("success", Degree.TRIUMPH if natural == 6 else Degree.SUCCESS, total)
    return Checked("failure", Degree.BOTCH if natural == 1 else Degree.FAILURE, total)


def exchange(
    bonus: int, foe: int, weapon: int, armour: int, foe_weapon: int, foe_armour: int
) -> Rule[Exchanged]:
    natural = yield _D6
    total = natural + bonus - foe
    if natural == 6 or (natural != 1 and total >= 5):
        dealt = max(max(total - 4, 1) + weapon - foe_armour, 0)
        return Exchanged("hit", Degree.TRIUMPH if natural == 6 else Degree.SUCCESS, total, dealt, 0)
    if natural == 1 or total <= 2:
        taken = max(max(3 - total, 1) + foe_weapon - armour, 0)
        return Exchanged("hurt", Degree.BOTCH if natural == 1 else Degree.FAILURE, total, 0, taken)
    return Exchanged("standoff", Degree.FAILURE, total, 0, 0)


class D6Numbers(Numbers, frozen=True):
    levels: dict[Level, int]
    difficulties: dict[Difficulty, int]
    ranges: dict[Range, int]
    weapons: dict[Force, int]
    foe_weapons: dict[Force, int]
    armours: dict[Protection, int]
    harms: dict[Harm, int]
    cares: dict[Care, int]
    health: int
    lone_health: int
    hardy_health: int
    advance_health: int
    foe_health: tuple[int, int, int]
    foe_bonus: tuple[int, int, int]


class Sheet(Struct):
    health: int
    most: int
    footing: int = 0
    """A natural 6 or 1 in a fight helps or hinders the hero's next exchange."""


class D6Engine(Engine[D6Numbers]):
    numbers_type = D6Numbers
    sheet_type = foe_sheet_type = Sheet

    def create(self, table: Table, hero: Hero, guided: bool) -> Flow[int]:
        yield from ()
        numbers, heritage = self.numbers, self.content.heritages[hero.heritage]
        hardiness = ("endurance" in heritage.strong) - ("endurance" in heritage.weak)
        health = numbers.lone_health if hero.alone else numbers.health
        health += hardiness * numbers.hardy_health
        hero.sheet = Sheet(health, health)
        return numbers.coin

    def foe_sheet(self, kind: FoeKind, strength: int) -> Sheet:
        health = max(round(self.numbers.foe_health[kind.threat - 1] * strength / 100), 1)
        return Sheet(health, health)

    def vigour(self, fighter: Fighter) -> float:
        sheet: Sheet = fighter.sheet
        return sheet.health / sheet.most

    def rows(self, fighter: Fighter) -> list[tuple[str, str]]:
        rows = [("Health", f"{fighter.sheet.health}/{fighter.sheet.most}")]
        if isinstance(fighter, Foe):
            rows.append(("Bonus", signed(self._foe_bonus(fighter))))
        return [*rows, ("Armour", str(self._armour(fighter, None)))]

    def rating(self, hero: Hero, task: Task) -> str:
        return signed(self.numbers.levels[task.level])

    def item_rating(self, item: Item) -> str:
        if item.weapon:
            return f"damage {signed(self.numbers.weapons[item.weapon.force])}"
        return f"armour {self.numbers.armours[item.armour.protection]}" if item.armour else ""

    def check(self, hero: Hero, task: Task) -> Test:
        numbers = self.numbers
        terms = [
            (task.level, numbers.levels[task.level]),
            (task.difficulty, numbers.difficulties[task.difficulty]),
            *task.edges,
        ]
        return Test(check, (sum_of(terms),), _CHECK, terms)

    def harm(self, table: Table, fighter: Fighter, harm: Harm) -> Flow[None]:
        yield from ()
        table.report(self._wound(fighter, self.numbers.harms[harm]), "loss")

    def hit_with(self, table: Table, fighter: Fighter, weapon: Weapon) -> Flow[None]:
        yield from ()
        damage = 1 + self.numbers.weapons[weapon.force] - self._armour(fighter, weapon)
        table.report(self._wound(fighter, max(damage, 0)), "loss")

    def heal(self, fighter: Fighter, care: Care) -> None:
        sheet: Sheet = fighter.sheet
        sheet.health = min(sheet.health + self.numbers.cares[care], sheet.most)

    def attack_test(self, attack: Attack) -> Test:
        foe_weapon = self.content.foes[attack.foe.kind].weapon
        situation = [("position", attack.position)]
        if attack.weapon.reach != "close":
            band = RANGES[attack.range]
            situation.append((f"{band} range", self.numbers.ranges[band]))
        return self._exchange(
            attack.hero, attack.foe, attack.task, situation, attack.weapon, foe_weapon
        )

    def foe_test(self, foe: Foe, position: int) -> Test:
        terms = (("bonus", self._foe_bonus(foe) + 1), ("evasion", -position))
        return Test(check, (sum_of(terms),), _CHECK, terms)

    def fight_round(
        self, table: Table, attacks: Sequence[Attack], blows: Sequence[Blow]
    ) -> Flow[None]:
        unanswered = list(blows)
        for attack in attacks:
            hero, foe = attack.hero, attack.foe
            if not (hero.sheet.health and foe.sheet.health):
                continue
            # The one roll stands for the foe's blow too, if it can reach this hero.
            answer = next((b for b in unanswered if b.foe is foe and b.hero is hero), None)
            if answer:
                unanswered.remove(answer)
            roll = yield from table.roll(self.attack_test(attack), hero, "the attack")
            upshot = self._land(roll, hero, foe, can_hit=True, can_be_hit=answer is not None)
            table.show(text("{hero} attacks {foe}", hero=hero.name, foe=foe.name), roll, upshot)
        for blow in unanswered:
            hero, foe = blow.hero, blow.foe
            if not (hero.sheet.health and foe.sheet.health):
                continue
            situation = [("position", blow.position)]
            test = self._exchange(hero, foe, blow.defence, situation, Weapon("puny"), blow.weapon)
            roll = yield from table.roll(test, hero, "the defence")
            upshot = self._land(roll, hero, foe, can_hit=blow.range == 0, can_be_hit=True)
            table.show(
                text("{hero} is set on by {foe}", hero=hero.name, foe=foe.name), roll, upshot
            )

    def end_fight(self, heroes: Sequence[Hero]) -> None:
        for hero in heroes:
            hero.sheet.footing = 0

    def advances(self, hero: Hero) -> Sequence[Offer]:
        return [Offer("health", f"Toughen: {signed(self.numbers.advance_health)} Health")]

    def advance(self, hero: Hero, advance: str) -> None:
        hero.sheet.most += self.numbers.advance_health
        hero.sheet.health += self.numbers.advance_health

    def paper_rules(self) -> Mapping[str, PaperRule]:
        sides = ("bonus", "foe", "weapon", "armour", "foe-weapon", "foe-armour")
        return {
            "check": PaperRule(_CHECK, check, (Argument("bonus", 0),), ("total",)),
            "fight": PaperRule(
                _EXCHANGE,
                exchange,
                tuple(Argument(name, 0) for name in sides),
                ("total", "dealt", "taken"),
                charted=("dealt", "taken"),
            ),
        }

    def _foe_bonus(self, foe: Foe) -> int:
        return self.numbers.foe_bonus[self.content.foes[foe.kind].threat - 1]

    def _armour(self, fighter: Fighter, against: Weapon | None) -> int:
        # Layers do not add up: on one die, armour above 1 is already near immunity.
        worn = self.armours(fighter, against)
        return max([self.numbers.armours[armour.protection] for _, armour in worn], default=0)

    def _exchange(
        self, hero: Hero, foe: Foe, task: Task, situation: Terms, weapon: Weapon, foe_weapon: Weapon
    ) -> Test:
        numbers = self.numbers
        extras = (*task.edges, *situation, ("footing", hero.sheet.footing))
        terms = [(task.level, numbers.levels[task.level]), *[term for term in extras if term[1]]]
        foe_bonus = self._foe_bonus(foe)
        args = (
            sum_of(terms),
            foe_bonus,
            numbers.weapons[weapon.force],
            self._armour(hero, foe_weapon),
            numbers.foe_weapons[foe_weapon.force],
            self._armour(foe, weapon),
        )
        return Test(exchange, args, _EXCHANGE, [*terms, (foe.name, -foe_bonus)])

    def _land(self, roll: Roll, hero: Hero, foe: Foe, can_hit: bool, can_be_hit: bool) -> Words:
        result: Exchanged = roll.result
        hero.sheet.footing = _FOOTING.get(result.degree, 0)
        upshot: Words = ""
        if result.outcome == "hit":
            upshot = self._wound(foe, result.dealt) if can_hit else "No harm is done."
        elif result.outcome == "hurt":
            upshot = self._wound(hero, result.taken) if can_be_hit else "Luckily, no blow comes."
        if not (hero.sheet.footing and hero.sheet.health and foe.sheet.health):
            return upshot
        footing = "presses on: +1" if hero.sheet.footing > 0 else "stumbles: −1"
        return text(
            "{upshot} {hero} {footing} next.", upshot=upshot, hero=hero.name, footing=footing
        )

    def _wound(self, fighter: Fighter, damage: int) -> Words:
        sheet: Sheet = fighter.sheet
        if not damage:
            return text("Armour saves {name}.", name=fighter.name)
        sheet.health = max(sheet.health - damage, 0)
        return text(
            "{name} loses {damage} Health ({left} left).",
            name=fighter.name,
            damage=damage,
            left=sheet.health,
        )
