"""A round of a Delvers fight: the heroes act, and then whatever is left of their foes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.engines.choosing import choose
from game.engines.delvers.heroism import STUNT, Turn
from game.engines.delvers.rules import Shade, Shaded
from game.engines.requests import Attack, Blow
from game.model.band import Hero
from game.model.fight import Foe
from game.model.prompts import Facts, Flow, Option, known
from game.model.rolls import Roll
from game.model.table import Table
from game.model.text import Words, text

if TYPE_CHECKING:
    from game.engines.delvers.engine import DelversEngine

GREATEST_THREAT = 3

_KILL = Option(
    "kill",
    "Kill",
    value="slain",
    look=known(Facts(notes=("shakes the others' morale",), about="The rest may break and run.")),
)
_KILL_UNSEEN = Option(
    "kill", "Kill", value="slain", look=known(Facts(notes=("nobody is left to be shaken",)))
)
_MAIM = Option(
    "maim",
    "Maim",
    value="maimed",
    look=known(
        Facts(
            notes=("worth a ransom or a hide",),
            about="It is out of the fight and yours if you win, but the rest are not shaken.",
        )
    ),
)


class Round:
    def __init__(self, engine: "DelversEngine", table: Table) -> None:
        self.engine = engine
        self.table = table

    def play(self, attacks: Sequence[Attack], blows: Sequence[Blow]) -> Flow[None]:
        health = self.engine.health
        for attack in attacks:
            if health(attack.hero) and health(attack.foe):
                yield from self._stunt(attack) if attack.mode else self._attack(attack)
        for blow in blows:
            if health(blow.hero) and health(blow.foe):
                yield from self._blow(blow)

    def shoot(self, attack: Attack, attempt: Words) -> Flow[Roll]:
        """A shot at a vehicle spends and earns Heroism as any attack does."""
        roll = yield from self.table.roll(self.engine.attack_test(attack), attack.hero, "the shot")
        # Half damage is a whole hit on the vehicle tables, so only a miss is worth pushing.
        if not roll.result.shade:
            turns = self._raises(attack.hero, roll)[:1]
            attempt, roll = yield from self._push(attack.hero, attempt, roll, turns, 1)
        self.table.show(attempt, roll, self._earn_by(attack, roll))
        return roll

    def _attack(self, attack: Attack) -> Flow[None]:
        engine, hero, foe = self.engine, attack.hero, attack.foe
        attempt: Words = text("{hero} attacks {foe}", hero=hero.name, foe=foe.name)
        roll = yield from self.table.roll(engine.attack_test(attack), hero, "the attack")
        attempt, roll = yield from self._push(hero, attempt, roll, self._raises(hero, roll), 1)
        shade, upshot = roll.result.shade, []
        if shade == Shade.CRITICAL:
            foe.sheet.damage = foe.sheet.health
        elif shade:
            damage = engine.damage(hero, foe, attack.weapon, shade, roll.result.grades)
            upshot.append(self._wound(foe, damage, shade))
        upshot.append(self._earn_by(attack, roll))
        self.table.show(attempt, roll, _sentences(upshot))
        if shade == Shade.CRITICAL:
            yield from self._kill_or_maim(attack)

    def _stunt(self, attack: Attack) -> Flow[None]:
        engine, hero = self.engine, attack.hero
        if hero.grit < engine.numbers.stunt:
            yield from self._attack(replace(attack, mode=""))
            return
        hero.grit -= engine.numbers.stunt
        roll = yield from self.table.roll(STUNT, hero)
        upshot = [
            engine.wound(foe, engine.damage(hero, foe, attack.weapon, Shade.FULL) * times)
            for foe, times in [(attack.foe, 2), *[(other, 1) for other in attack.others]]
            if engine.health(foe)
        ]
        attempt = text("{hero} throws caution away", hero=hero.name)
        self.table.show(attempt, roll, _sentences(upshot))

    def _blow(self, blow: Blow) -> Flow[None]:
        engine, hero, foe = self.engine, blow.hero, blow.foe
        attempt: Words = text("{foe} attacks {hero}", hero=hero.name, foe=foe.name)
        roll = yield from self.table.roll(engine.blow_test(blow), None)
        attempt, roll = yield from self._push(hero, attempt, roll, self._parries(blow, roll), -1)
        shade, upshot = roll.result.shade, []
        if shade:
            upshot.append(self._wound(hero, self._toll(blow, roll.result), shade))
            if shade == Shade.CRITICAL:
                hero.sheet.maimed = True
                upshot.append(text("{hero} is maimed, and needs a healer.", hero=hero.name))
            if not roll.result.spent:
                upshot.append(self._earn(hero, foe))
        self.table.show(attempt, roll, _sentences(upshot))

    def _raises(self, hero: Hero, roll: Roll) -> list[Turn]:
        return self.engine.heroism.in_fight(hero, roll.result, 1, dire=False)

    def _parries(self, blow: Blow, roll: Roll) -> list[Turn]:
        """Against a felling blow, only what keeps the hero standing or whole is worth buying."""
        health = self.engine.health(blow.hero)
        dire = self._toll(blow, roll.result) >= health
        turns = self.engine.heroism.in_fight(blow.hero, roll.result, -1, dire)
        if roll.result.shade == Shade.CRITICAL:
            return turns
        return [turn for turn in turns if self._toll(blow, turn[1]) < health]

    def _toll(self, blow: Blow, result: Shaded) -> int:
        shade = result.shade
        if shade == Shade.CRITICAL:
            return self.engine.health(blow.hero)
        if shade == Shade.MISS:
            return 0
        return self.engine.damage(blow.foe, blow.hero, blow.weapon, shade, result.grades)

    def _push(
        self, hero: Hero, attempt: Words, roll: Roll, turns: list[Turn], sign: int
    ) -> Flow[tuple[Words, Roll]]:
        """The roll as Heroism leaves it, and the words for the line that will tell of it."""
        heroism = self.engine.heroism
        if not turns:
            return attempt, roll
        self.table.show(attempt, roll)
        points = turns[0][0]
        if hero.sheet.heroism == "ask":
            points = yield from heroism.ask(hero, roll.result, turns, sign)
        if not points:
            return text("{hero} lets it stand", hero=hero.name), roll
        hero.grit -= points
        pushed = yield from self.table.roll(heroism.test(roll.result, points, sign), hero)
        return text("{hero} spends {n} Heroism", hero=hero.name, n=points), pushed

    def _kill_or_maim(self, attack: Attack) -> Flow[None]:
        hero, foe = attack.hero, attack.foe
        kinds = self.engine.content.foes
        watched = any(
            self.engine.health(other) and kinds[other.kind].morale != "mindless"
            for other in attack.others
        )
        question = text("A critical! {hero} can kill or maim {foe}.", hero=hero.name, foe=foe.name)
        options = (_KILL, _MAIM) if watched else (_MAIM, _KILL_UNSEEN)
        foe.fate = yield from choose(hero, "engine", question, options)

    def _wound(self, fighter: Hero | Foe, damage: int, shade: Shade) -> Words:
        wound = self.engine.wound(fighter, damage)
        return text("Half damage: {wound}", wound=wound) if shade == Shade.HALF else wound

    def _earn_by(self, attack: Attack, roll: Roll) -> Words:
        pays = not roll.result.shade or self.engine.threat(attack.foe) == GREATEST_THREAT
        return self._earn(attack.hero, attack.foe) if pays and not roll.result.spent else ""

    def _earn(self, hero: Hero, foe: Foe) -> Words:
        earned = self.engine.gain_spirit(hero, self.engine.threat(foe))
        return text("+{n} Heroism.", n=earned) if earned else ""


class _Sentences(Struct, frozen=True):
    parts: Sequence[Words]

    def __str__(self) -> str:
        return " ".join(line[0].upper() + line[1:] for line in map(str, self.parts) if line)


def _sentences(parts: Sequence[Words]) -> Words:
    return text("{sentences}", sentences=_Sentences(parts))
