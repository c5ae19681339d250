"""Buckets of d6 as an engine: what goes into each pool, and what a wound takes out."""

from collections.abc import Mapping, Sequence

from game.engines.buckets import growth, rules
from game.engines.buckets.rules import dice_of
from game.engines.buckets.sheet import HALVES, STATS, Body, BucketsNumbers, FoeNumbers, Sheet
from game.engines.protocol import Engine, Fighter
from game.engines.requests import Argument, Attack, Blow, Offer, PaperRule, Setting, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import RANGES, Care, Degree, Harm, Level
from game.model.prompts import Flow
from game.model.rolls import Terms, Test, sum_of
from game.model.table import Table
from game.model.text import Words, signed, text
from game.packs.schema.things import FoeKind, Item, Weapon

MOST_DICE = 100

_BOTCH = Setting(
    "botch",
    "Botches",
    {
        "result": "A missed result below 4 is a botch",
        "ones": "More 1s than 5s and 6s is a botch, even on a roll that met the need",
    },
)
_SOAK = Setting(
    "soak",
    "Soak",
    {
        "sixes": "Each 6 on Muscles + Guts + armour takes 1 off the damage",
        "toughness": "The soak result, less 4, comes off; wounds are much rarer",
        "flat": "A third of the soak dice comes off, with no roll",
    },
)
_SOAK_PENALTIES = Setting(
    "soak-penalties",
    "Wounds and soak",
    {"no": "Lost dice spare soak rolls", "yes": "Lost dice come off soak too; fights snowball"},
)


class Bucket:
    """The dice and the flat bonus of one pool, with where each came from."""

    __slots__ = ("dice", "flat", "terms")

    def __init__(self, *terms: tuple[str, int]) -> None:
        self.terms = [term for term in terms if term[1]]
        self.dice = sum_of(terms)
        self.flat = 0

    def add(self, name: str, dice: int = 0, flat: int = 0) -> None:
        if dice:
            self.terms.append((name, dice))
            self.dice += dice
        if flat:
            self.terms.append((f"{name} (on the result)", flat))
            self.flat += flat


class BucketsEngine(Engine[BucketsNumbers]):
    numbers_type = BucketsNumbers
    sheet_type = Sheet
    foe_sheet_type = Body
    options = (_BOTCH, _SOAK, _SOAK_PENALTIES)

    def create(self, table: Table, hero: Hero, guided: bool) -> Flow[int]:
        yield from growth.create(self.content, self.numbers, hero, guided)
        return self.numbers.coin

    def foe_sheet(self, kind: FoeKind, strength: int) -> Body:
        felled_by = self.numbers.foes[kind.threat - 1].soak + 1
        return Body(max(round(felled_by * strength / 100), 1) - 1)

    def vigour(self, fighter: Fighter) -> float:
        body: Body = fighter.sheet
        lost = body.wound_halves / HALVES + body.scratches + body.fading
        return 0.0 if body.out else (body.limit + 1 - lost) / (body.limit + 1)

    def rows(self, fighter: Fighter) -> list[tuple[str, str]]:
        body: Body = fighter.sheet
        scratches = body.scratches + body.fading
        passing = f" ({scratches} to scratches)" if scratches else ""
        rows = [("Dice lost", f"{body.penalty}{passing}, out at {body.limit + 1}")]
        if isinstance(fighter, Foe):
            foe = self._foe(fighter)
            rows += [("Attack", dice_of(foe.attack)), ("Defence", dice_of(foe.defence))]
        else:
            sheet: Sheet = fighter.sheet
            skills, peoples = self.content.skills, self.content.heritages
            lore = [
                f"{peoples[id].name} lands {n}d6" for id, n in sheet.lore.items() if id in peoples
            ]
            rows += [(name, f"{sheet.stats[talent]}d6") for talent, name in STATS.items()]
            rows.append(("Lore", ", ".join(lore)))
            rows += [("Edge", f"{skills[id].name} +1") for id in sheet.edges if id in skills]
            if fighter.heritage in self.numbers.low_beasts:
                rows.append(("Low Beast", "+1 die and +1 on heritage skills"))
            elif fighter.heritage in self.numbers.high_beasts:
                rows.append(("High Beast", "+1 die on heritage skills"))
        return [*rows, ("Soak", dice_of(self._soak(fighter, None).dice))]

    def rating(self, hero: Hero, task: Task) -> str:
        bucket = self._bucket(hero, task)
        return dice_of(max(bucket.dice, 0)) + (f" {signed(bucket.flat)}" if bucket.flat else "")

    def level_rating(self, level: Level) -> str:
        return dice_of(self.numbers.levels[level])

    def item_rating(self, item: Item) -> str:
        if item.weapon:
            return f"damage {self.numbers.weapons[item.weapon.force]}d6"
        return f"soak +{self.numbers.armours[item.armour.protection]}d6" if item.armour else ""

    def check(self, hero: Hero, task: Task) -> Test:
        bucket, difficulty = self._bucket(hero, task), self.numbers.difficulties[task.difficulty]
        # The die that softens a high need must not make it easier than a lower one.
        if bucket.dice > 0 or difficulty.need <= self.numbers.difficulties["average"].need:
            bucket.add(task.difficulty, difficulty.dice)
        return self._check(bucket, difficulty.need)

    def harm(self, table: Table, fighter: Fighter, harm: Harm) -> Flow[None]:
        yield from ()
        wounds = (self.numbers.foe_harms if isinstance(fighter, Foe) else self.numbers.harms)[harm]
        fighter.sheet.suffer(wounds, scratches=0 if wounds else 1)
        what = text("{wounds|wound|wounds}", wounds=wounds) if wounds else "a scratch"
        state = self._state(fighter)
        table.report(
            text("{name} takes {what}, and {state}.", name=fighter.name, what=what, state=state),
            "loss",
        )

    def hit_with(self, table: Table, fighter: Fighter, weapon: Weapon) -> Flow[None]:
        yield from self._damage(table, None, fighter, weapon, 0)

    def heal(self, fighter: Fighter, care: Care) -> None:
        fighter.sheet.mend(self.numbers.cares[care])

    def attack_test(self, attack: Attack) -> Test:
        bucket, foe = self._bucket(attack.hero, attack.task), attack.foe
        bucket.add("position", self._steps(attack.position))
        quick = self.content.foes[foe.kind].quick
        if attack.weapon.reach != "close":
            return self._shot(bucket, attack.range, quick)
        defence = Bucket(("defence", self._foe(foe).defence), ("quick", quick))
        defence.add("dice lost", -foe.sheet.penalty)
        return self._opposed(bucket, defence, foe.name, theirs=False)

    def foe_test(self, foe: Foe, position: int) -> Test:
        return self._shot(self._foe_bucket(foe, position), 0, quick=False)

    def fight_round(
        self, table: Table, attacks: Sequence[Attack], blows: Sequence[Blow]
    ) -> Flow[None]:
        kinds = self.content.foes
        for blow in blows:
            if kinds[blow.foe.kind].quick:
                yield from self._blow(table, blow)
        for attack in attacks:
            if not (attack.hero.sheet.out or attack.foe.sheet.out):
                test = self.attack_test(attack)
                yield from self._strike(table, attack.hero, attack.foe, attack.weapon, test)
        for blow in blows:
            if not kinds[blow.foe.kind].quick:
                yield from self._blow(table, blow)

    def end_round(self, fighters: Sequence[Fighter]) -> None:
        for fighter in fighters:
            body: Body = fighter.sheet
            body.fading, body.scratches = body.scratches, 0

    def end_fight(self, heroes: Sequence[Hero]) -> None:
        for hero in heroes:
            hero.sheet.scratches = hero.sheet.fading = 0

    def camp_in(self, hero: Hero, homeland: str) -> None:
        if homeland != hero.heritage:
            hero.sheet.land = homeland

    def advances(self, hero: Hero) -> Sequence[Offer]:
        return growth.advances(self.content, self.numbers, hero)

    def advance(self, hero: Hero, advance: str) -> None:
        growth.advance(self.numbers, hero.sheet, advance)

    def paper_rules(self) -> Mapping[str, PaperRule]:
        dice, foe, soak_dice = (
            Argument(name, least=-MOST_DICE, most=MOST_DICE)
            for name in ("dice", "foe", "soak-dice")
        )
        botch, soak = (Argument(s.id, s.default, tuple(s.choices)) for s in (_BOTCH, _SOAK))
        check = (dice, Argument("need", 5), Argument("flat", 0), botch)
        return {
            "check": PaperRule(rules.CHECK, rules.check, check, ("result",), ("result",)),
            "opposed": PaperRule(rules.OPPOSED, rules.opposed, (dice, foe), ("margin",)),
            "damage": PaperRule(
                rules.DAMAGE,
                rules.damage,
                (dice, soak_dice, soak),
                ("damage", "penalty"),
                charted=("damage", "penalty"),
            ),
        }

    def _foe(self, foe: Foe) -> FoeNumbers:
        return self.numbers.foes[self.content.foes[foe.kind].threat - 1]

    def _steps(self, steps: int) -> int:
        return steps * (self.numbers.help_dice if steps > 0 else self.numbers.hindrance_dice)

    def _bucket(self, hero: Hero, task: Task) -> Bucket:
        numbers, skill = self.numbers, task.skill
        sheet: Sheet = hero.sheet
        bucket = Bucket(
            (STATS[skill.talent], sheet.stats[skill.talent]),
            (task.level, numbers.levels[task.level]),
            ("lore of this land", sheet.lore.get(task.homeland or "", 0)),
            ("dice lost", -sheet.penalty),
        )
        for name, steps in task.edges:
            bucket.add(name, self._steps(steps))
        if skill.id in sheet.edges:
            bucket.add("edge", flat=1)
        elif skill.access in ("heritage", "innate"):
            if hero.heritage in numbers.low_beasts:
                bucket.add("Low Beast", 1, 1)
            elif hero.heritage in numbers.high_beasts:
                bucket.add("High Beast", 1)
        return bucket

    def _foe_bucket(self, foe: Foe, position: int) -> Bucket:
        return Bucket(
            ("attack", self._foe(foe).attack),
            ("dice lost", -foe.sheet.penalty),
            ("position", self._steps(-position)),
        )

    def _soak(self, fighter: Fighter, against: Weapon | None) -> Bucket:
        innate = self._foe(fighter).soak if isinstance(fighter, Foe) else fighter.sheet.limit
        worn = self.armours(fighter, against)
        return Bucket(
            ("Muscles + Guts", innate),
            ("armour", sum([self.numbers.armours[armour.protection] for _, armour in worn])),
            ("dice lost", -fighter.sheet.penalty * (self.chosen["soak-penalties"] == "yes")),
        )

    def _check(self, bucket: Bucket, need: int) -> Test:
        formula = text(
            "Roll {n|die|dice}; the highest, +1 for each 6 after the first, needs {need}",
            n=max(bucket.dice, 0),
            need=need,
        )
        args = (bucket.dice, need, bucket.flat, self.chosen["botch"])
        return Test(rules.check, args, formula, bucket.terms)

    def _shot(self, bucket: Bucket, range: int, quick: bool) -> Test:
        penalty = self.numbers.ranges[RANGES[range]]
        bucket.add(f"{RANGES[range]} range", penalty.dice, penalty.flat)
        return self._check(bucket, self.numbers.shot_need + quick)

    def _opposed(self, actor: Bucket, other: Bucket, name: str, theirs: bool) -> Test:
        formula = text(
            "Roll {n|die|dice} to beat {name}'s {m}; each side takes its highest, +1 for each 6"
            " after the first",
            n=max(actor.dice, 0),
            name=name,
            m=max(other.dice, 0),
        )
        args = (actor.dice, other.dice, (actor.flat, other.flat), self.chosen["botch"], theirs)
        return Test(rules.opposed, args, formula, actor.terms)

    def _blow(self, table: Table, blow: Blow) -> Flow[None]:
        foe, hero = blow.foe, blow.hero
        if foe.sheet.out or hero.sheet.out:
            return
        bucket = self._foe_bucket(foe, blow.position)
        if blow.weapon.reach == "close":
            test = self._opposed(bucket, self._bucket(hero, blow.defence), hero.name, theirs=True)
        else:
            test = self._shot(bucket, blow.range, quick=hero.sheet.stats["agility"] > 2)
        yield from self._strike(table, foe, hero, blow.weapon, test)

    def _strike(
        self, table: Table, actor: Fighter, target: Fighter, weapon: Weapon, test: Test
    ) -> Flow[None]:
        """One attack. A hero rolls their own attack, or their defence in melee."""
        if isinstance(actor, Hero):
            roll = yield from table.roll(test, actor, "the attack")
        else:
            defender = target if isinstance(target, Hero) and test.rule is rules.opposed else None
            roll = yield from table.roll(test, defender, "the defence")
        attempt = text("{actor} attacks {target}", actor=actor.name, target=target.name)
        if roll.result.degree == Degree.BOTCH and actor.sheet.penalty < actor.sheet.limit:
            actor.sheet.suffer(scratches=1)
            table.show(attempt, roll, "The fumble costs a die until the end of next round.")
            return
        table.show(attempt, roll)
        if roll.passed:
            yield from self._damage(table, actor, target, weapon, roll.result.margin)

    def _damage(
        self, table: Table, actor: Fighter | None, target: Fighter, weapon: Weapon, margin: int
    ) -> Flow[None]:
        theirs = isinstance(target, Hero)
        dice = (self.numbers.foe_weapons if theirs else self.numbers.weapons)[weapon.force]
        soak = self._soak(target, weapon)
        terms: Terms = (("weapon", dice), ("margin", margin), ("soak dice", soak.dice))
        args = (dice + margin, soak.dice, self.chosen["soak"], theirs)
        roller = target if theirs else actor
        roll = yield from table.roll(
            Test(rules.damage, args, rules.DAMAGE, terms),
            roller if isinstance(roller, Hero) else None,
        )
        result: rules.Damaged = roll.result
        if result.outcome == "scratch":
            target.sheet.suffer(scratches=1)
        else:
            target.sheet.suffer(result.penalty)
        upshot = text("{name} {state}.", name=target.name, state=self._state(target))
        table.show(
            text("Damage to {name}", name=target.name), roll, upshot if result.penalty else ""
        )

    def _state(self, fighter: Fighter) -> Words:
        body: Body = fighter.sheet
        return text("is {n|die|dice} down (out at {out})", n=body.penalty, out=body.limit + 1)
