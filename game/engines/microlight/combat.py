"""A round of combat. Everyone acts on start-of-round values, and the wounds land afterwards."""

from collections.abc import Sequence

from msgspec import Struct

from game.engines.microlight import rules
from game.engines.microlight.numbers import Dice, Feed, MicrolightNumbers, Stat
from game.engines.microlight.sheet import Sheet
from game.engines.microlight.tasks import (
    Microlight,
    auto_rating,
    edges,
    expertise,
    foe_damage,
    make_test,
    pairing_for,
    protection,
    weapon_stat,
)
from game.engines.protocol import Fighter
from game.engines.requests import Attack, Blow
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import RANGES, Field
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.rolls import Terms, Test
from game.model.table import Table
from game.model.text import Words, listed, signed, text
from game.packs.schema.things import Weapon

AUTOFIRE = "autofire"
_BODY: tuple[Stat, ...] = ("END", "STR", "DEX")


class Wound(Struct, frozen=True):
    """A damage roll, which words its own arithmetic when somebody reads it."""

    damage: int
    faces: Sequence[int]
    adds: int
    effect: int
    armour: int

    def __str__(self) -> str:
        parts = ["+".join(map(str, self.faces))]
        if self.adds:
            parts.append(signed(self.adds))
        if self.effect:
            parts.append(f"+ Effect {self.effect}")
        if self.armour:
            parts.append(f"− armour {self.armour}")
        return f"{self.damage or 'no'} damage (rolled {' '.join(parts)})"


def roll_wound(
    table: Table, roller: Hero | None, dice: Dice, effect: int = 0, armour: int = 0
) -> Flow[Wound]:
    rule = rules.damage(dice.dice, dice.adds, effect, armour)
    damage, faces = yield from table.throw(rule, roller, "damage")
    return Wound(damage, faces[0], dice.adds, effect, armour)


def condition(sheet: Sheet) -> str:
    """Where someone's wounds have left them: "END 0, STR 5"."""
    return ", ".join(
        f"{stat} {sheet.stats[stat]}"
        for stat in _BODY
        if stat == "END" or sheet.stats[stat] < sheet.full[stat]
    )


def bursts_left(numbers: MicrolightNumbers, sheet: Sheet, feed: Feed) -> int:
    automatic = numbers.automatics[feed]
    return automatic.bursts * automatic.carried - sheet.fired.get(feed, 0)


def attack_test(engine: Microlight, attack: Attack) -> Test:
    numbers, task, weapon = engine.numbers, attack.task, attack.weapon
    sheet: Sheet = attack.hero.sheet
    stat: Stat
    field: Field
    if task.skill.combat == "gunnery":
        stat, field = pairing_for(numbers, task)
    else:
        stat, field = weapon_stat(weapon), "physical"
    others = [
        *edges(engine, attack.hero, task),
        ("position", attack.position),
        *_range(numbers, weapon, attack.range),
    ]
    if engine.content.foes[attack.foe.kind].quick:
        others.append(("quick foe", numbers.quick))
    auto = 0
    if attack.mode == AUTOFIRE and weapon.automatic:
        auto = auto_rating(numbers, weapon) if bursts_left(numbers, sheet, weapon.automatic) else 0
    expert = expertise(attack.hero, task)
    return make_test(sheet, stat, field, expert, task.difficulty, others, auto=auto)


def _range(numbers: MicrolightNumbers, weapon: Weapon, distance: int) -> Terms:
    band = RANGES[distance]
    if weapon.reach == "close" or not numbers.ranges[band]:
        return ()
    return ((f"{band} range", numbers.ranges[band]),)


class Round:
    def __init__(self, engine: Microlight, table: Table) -> None:
        self.engine = engine
        self.table = table
        self.pending: dict[Fighter, list[int]] = {}

    def fight(self, attacks: Sequence[Attack], blows: Sequence[Blow]) -> Flow[None]:
        for attack in attacks:
            if not (attack.hero.sheet.out or attack.foe.sheet.out):
                yield from self._attack(attack)
        for blow in blows:
            if not blow.hero.sheet.out:  # a gunner felled with their vehicle still gets a shot off
                yield from self._blow(blow)
        if not self.pending:
            return
        for fighter, wounds in self.pending.items():
            for damage in wounds:
                fighter.sheet.wound(damage)
        hurt = "; ".join(f"{it.name} is at {condition(it.sheet)}" for it in self.pending)
        self.table.report(text("Wounds land: {hurt}.", hurt=hurt), "fight")

    def _attack(self, attack: Attack) -> Flow[None]:
        hero, foe = attack.hero, attack.foe
        roll = yield from self.table.roll(attack_test(self.engine, attack), hero, "the attack")
        if isinstance(roll.result, rules.Burst):
            self.table.show(
                text("{hero} fires a burst at {foe}", hero=hero.name, foe=foe.name), roll
            )
            yield from self._burst(attack, roll.result)
            return
        upshot: Words = ""
        if roll.passed:
            dice = self.engine.numbers.weapons[attack.weapon.force]
            wound = yield from self._hit(hero, foe, attack.weapon, dice, roll.result.effect)
            upshot = text("{wound}.", wound=wound)
        self.table.show(text("{hero} attacks {foe}", hero=hero.name, foe=foe.name), roll, upshot)

    def _blow(self, blow: Blow) -> Flow[None]:
        engine, hero, foe, weapon = self.engine, blow.hero, blow.foe, blow.weapon
        others = (("position", -blow.position), *_range(engine.numbers, weapon, blow.range))
        test = make_test(foe.sheet, weapon_stat(weapon), "physical", 0, "average", others)
        for _ in range(foe.sheet.attacks):
            roll = yield from self.table.roll(test, None)
            upshot: Words = ""
            if roll.passed:
                dice = foe_damage(engine, foe, weapon)
                wound = yield from self._hit(None, hero, weapon, dice, roll.result.effect)
                upshot = text("{wound}.", wound=wound)
            attempt = text("{foe} attacks {hero}", hero=hero.name, foe=foe.name)
            self.table.show(attempt, roll, upshot)

    def _hit(
        self, roller: Hero | None, target: Fighter, weapon: Weapon, dice: Dice, effect: int
    ) -> Flow[Wound]:
        armour = protection(self.engine, target, weapon)
        wound = yield from roll_wound(self.table, roller, dice, effect, armour)
        if wound.damage:
            self.pending.setdefault(target, []).append(wound.damage)
        return wound

    def _burst(self, attack: Attack, burst: rules.Burst) -> Flow[None]:
        hero, weapon, numbers = attack.hero, attack.weapon, self.engine.numbers
        assert weapon.automatic
        hero.sheet.fired[weapon.automatic] = hero.sheet.fired.get(weapon.automatic, 0) + 1
        dice = numbers.weapons[weapon.force]
        pairing = yield from self._pair(attack, burst, dice)
        effects = burst.effects(pairing)
        for (first, second), effect in zip(pairing, effects, strict=False):
            foe = self._next_target(attack)
            wound = yield from self._hit(hero, foe, weapon, dice, effect)
            line = "{first}+{second} hits {foe}: {wound}."
            self.table.report(
                text(line, first=first, second=second, foe=foe.name, wound=wound), "fight"
            )
        if missed := [f"{first}+{second}" for first, second in pairing[len(effects) :]]:
            self.table.report(text("No hit from {missed}.", missed=missed), "fight")
        if not bursts_left(numbers, hero.sheet, weapon.automatic):
            line = "{hero} is down to single shots until the next town."
            self.table.report(text(line, hero=hero.name), "warning")

    def _pair(self, attack: Attack, burst: rules.Burst, dice: Dice) -> Flow[rules.Pairing]:
        choices = rules.pairings(burst.dice, burst.dm)
        if len(choices) == 1:
            return choices[0]
        armour = protection(self.engine, attack.foe, attack.weapon)

        def worth(pairing: rules.Pairing) -> float:
            return sum(
                rules.mean_damage(dice.dice, dice.adds, effect, armour)
                for effect in burst.effects(pairing)
            )

        options = []
        for pairing in sorted(choices, key=worth, reverse=True):
            effects = burst.effects(pairing)
            notes = (
                text("{hits|hit|hits}, Effect {effects}", hits=len(effects), effects=effects),
                f"about {worth(pairing):.0f} damage",
            )
            label = listed(f"{first}+{second}" for first, second in pairing)
            look = known(Facts(hero=attack.hero.name, notes=notes))
            options.append(Option(f"hits-{len(effects)}", label, "pair", value=pairing, look=look))
        ask = text("How does {hero} pair the dice?", hero=attack.hero.name)
        picked = yield Prompt("autofire", ask, options, attack.hero.seat)
        chosen: rules.Pairing = picked.value
        return chosen

    def _next_target(self, attack: Attack) -> Foe:
        """A burst stays on its target until that has had enough, then walks on to the next."""
        for foe in (attack.foe, *attack.others):
            sheet: Sheet = foe.sheet
            if not sheet.out and sum(self.pending.get(foe, ())) < sheet.reserve(sheet.stats):
                return foe
        return attack.foe
