"""2d6 Microlight as an engine."""

from collections.abc import Mapping, Sequence

from game.dice.pools import total
from game.engines import vehicles
from game.engines.microlight import combat, growth, rules
from game.engines.microlight.creation import Creation, skill_line, stat_line
from game.engines.microlight.numbers import Dice, MicrolightNumbers, Stat
from game.engines.microlight.sheet import SPILL, Sheet
from game.engines.microlight.tasks import (
    EXPERT_LEVELS,
    auto_rating,
    edges,
    expertise,
    item_protection,
    make_test,
    pairing_for,
    protection,
    weapon_stat,
)
from game.engines.protocol import Engine, Fighter
from game.engines.requests import Argument, Attack, Blow, Offer, PaperRule, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import DIFFICULTIES, Care, Harm, Level, Standing
from game.model.prompts import Flow
from game.model.rolls import Roll, Test
from game.model.table import Table
from game.model.text import signed, text
from game.packs.schema.things import FoeKind, Item, Weapon


class MicrolightEngine(Engine[MicrolightNumbers]):
    numbers_type = MicrolightNumbers
    sheet_type = foe_sheet_type = Sheet
    stances = (SPILL,)

    def create(self, table: Table, hero: Hero, guided: bool) -> Flow[int]:
        return Creation(self, table, hero, guided).run()

    def foe_sheet(self, kind: FoeKind, strength: int) -> Sheet:
        profile = self.numbers.foes[kind.threat - 1]
        reserve = max(round((profile.stat + profile.end) * strength / 100), 1)
        stat = min(profile.stat, reserve)
        stats: dict[Stat, int] = {"STR": stat, "DEX": stat, "MIND": stat, "END": reserve - stat}
        return Sheet(
            stats,
            dict(stats),
            {"physical": profile.skill, "technical": profile.skill},
            spill="str" if weapon_stat(kind.weapon) == "STR" else "dex",
            yields=True,
            attacks=max(round(profile.attacks * strength / 100), 1) if profile.attacks > 1 else 1,
        )

    def standing(self, fighter: Fighter) -> Standing:
        sheet: Sheet = fighter.sheet
        return sheet.standing

    def vigour(self, fighter: Fighter) -> float:
        sheet: Sheet = fighter.sheet
        return 0 if sheet.out else sheet.reserve(sheet.stats) / sheet.reserve(sheet.full)

    def rows(self, fighter: Fighter) -> list[tuple[str, str]]:
        sheet: Sheet = fighter.sheet
        body: tuple[Stat, ...] = ("STR", "DEX")
        wounds = [f"{sheet.stats['END']}/{sheet.full['END']}"] + [
            f"{stat} {sheet.stats[stat]}/{sheet.full[stat]}"
            for stat in body
            if sheet.stats[stat] < sheet.full[stat]
        ]
        rows = [
            ("END", ", ".join(wounds)),
            ("Stats", stat_line(sheet.stats)),
            ("Skills", skill_line(sheet.skills) or "none"),
            ("Armour", str(protection(self, fighter, None))),
        ]
        return rows if isinstance(fighter, Foe) else rows + self._hero_rows(fighter)

    def _hero_rows(self, hero: Hero) -> list[tuple[str, str]]:
        sheet: Sheet = hero.sheet
        skills, items = self.content.skills, self.content.items
        adept = [skill for skill, level in hero.skills.items() if level in EXPERT_LEVELS]
        narrow = [skills[s].name for s in dict.fromkeys(sheet.expertise + adept) if s in skills]
        rows = [
            ("Career", f"{sheet.career.title()}, three terms, age 30"),
            ("Expertise", ", ".join(narrow) or "none"),
        ]
        weapon = items[hero.weapon].weapon if hero.weapon else None
        if weapon and (feed := weapon.automatic):
            left = combat.bursts_left(self.numbers, sheet, feed)
            loads = left / self.numbers.automatics[feed].bursts
            ammunition = text(
                f"{{loads|{feed}|{feed}s}}, {{left|burst|bursts}}",
                loads=int(loads) if loads.is_integer() else round(loads, 1),
                left=left,
            )
            rows.append(("Ammunition", str(ammunition)))
        if sheet.augments:
            rows.append(("Augmented", ", ".join(sheet.augments.values())))
        return rows

    def rating(self, hero: Hero, task: Task) -> str:
        stat, field = pairing_for(self.numbers, task)
        dm = rules.stat_dm(hero.sheet.stats[stat]) + hero.sheet.skills[field]
        return f"{signed(dm + expertise(hero, task))} ({stat}+{field.title()})"

    def level_rating(self, level: Level) -> str:
        return "+1, as an Expertise" if level in EXPERT_LEVELS else "no DM until adept"

    def item_rating(self, item: Item) -> str:
        numbers, printed = self.numbers, self.numbers.gear.get(item.id)
        parts = []
        if item.weapon:
            parts.append(f"damage {numbers.weapons[item.weapon.force]}")
            if item.weapon.automatic:
                parts.append(f"Auto {auto_rating(numbers, item.weapon)}")
        if item.armour:
            against = " against lasers" if item.armour.lasers_only else ""
            parts.append(f"armour {item_protection(numbers, item.id, item.armour)}{against}")
        if printed:
            if printed.stat:
                parts.append(f"{signed(printed.stat)} to a stat")
            if printed.skill:
                parts.append(f"{signed(printed.skill)} to a skill")
            parts.append(f"TL {printed.tl}, Cr{printed.credits:,}")
        return ", ".join(parts)

    def price(self, item: Item) -> int:
        printed = self.numbers.gear.get(item.id)
        return -(-printed.credits // self.numbers.credits_a_coin) if printed else item.price

    def settle_implants(self, table: Table, hero: Hero) -> Flow[None]:
        for item_id in hero.implants:
            if printed := self.numbers.gear.get(item_id):
                yield from growth.augment(table, hero, self.content.items[item_id], printed)

    def check(self, hero: Hero, task: Task) -> Test:
        numbers = self.numbers
        stat, field = pairing_for(numbers, task)
        expert = expertise(hero, task)
        return make_test(
            hero.sheet, stat, field, expert, task.difficulty, edges(self, hero, task), numbers.botch
        )

    def overran(self, table: Table, hero: Hero, roll: Roll) -> Flow[bool]:
        hours, _ = yield from table.throw(total(1), hero, "Timing")
        table.report(text("Timing: it takes {hours|hour|hours}.", hours=hours))
        return hours >= self.numbers.overrun

    def harm(self, table: Table, fighter: Fighter, harm: Harm) -> Flow[None]:
        return self._hurt(table, fighter, self.numbers.harms[harm], 0)

    def hit_with(self, table: Table, fighter: Fighter, weapon: Weapon) -> Flow[None]:
        armour = protection(self, fighter, weapon)
        return self._hurt(table, fighter, self.numbers.weapons[weapon.force], armour)

    def wreck(self, table: Table, fighter: Fighter) -> Flow[None]:
        return self._hurt(table, fighter, self.numbers.wreck, protection(self, fighter, None))

    def _hurt(self, table: Table, fighter: Fighter, dice: Dice, armour: int) -> Flow[None]:
        wound = yield from combat.roll_wound(table, None, dice, armour=armour)
        fighter.sheet.wound(wound.damage)
        line = "{name} takes {wound}, and is at {now}." if wound.damage else "{name} takes {wound}."
        now = combat.condition(fighter.sheet)
        table.report(text(line, name=fighter.name, wound=wound, now=now), "loss")

    def heal(self, fighter: Fighter, care: Care) -> None:
        fighter.sheet.heal(self.numbers.cares[care])

    def attack_modes(self, hero: Hero, weapon: Weapon) -> Sequence[Offer]:
        feed = weapon.automatic
        left = combat.bursts_left(self.numbers, hero.sheet, feed) if feed else 0
        if not left:
            return ()
        about = text(
            "Roll {auto} dice and pair them, each pair an attack; skill counts for at most 1.",
            auto=auto_rating(self.numbers, weapon),
        )
        return [Offer(combat.AUTOFIRE, text("Autofire ({n|burst|bursts} left)", n=left), about)]

    def attack_test(self, attack: Attack) -> Test:
        return combat.attack_test(self, attack)

    def foe_test(self, foe: Foe, position: int) -> Test:
        return make_test(foe.sheet, "DEX", "technical", 0, "average", (("evasion", -position),))

    def fight_round(
        self, table: Table, attacks: Sequence[Attack], blows: Sequence[Blow]
    ) -> Flow[None]:
        return combat.Round(self, table).fight(attacks, blows)

    def resupply(self, hero: Hero) -> None:
        hero.sheet.fired.clear()

    def advances(self, hero: Hero) -> Sequence[Offer]:
        return growth.advances(self, hero)

    def advance(self, hero: Hero, advance: str) -> None:
        growth.advance(self, hero.sheet, advance)

    def paper_rules(self) -> Mapping[str, PaperRule]:
        arguments = (
            Argument("stat", 7),
            Argument("skill", 0),
            Argument("expertise", 0),
            Argument("difficulty", "average", DIFFICULTIES),
        )
        return {
            "check": PaperRule(rules.TASK, rules.check, arguments, ("total", "effect")),
            "vehicle": vehicles.PAPER_RULE,
        }
