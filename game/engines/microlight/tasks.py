"""Reading sheets and gear into the numbers that the rules take."""

from game.engines.microlight import rules
from game.engines.microlight.numbers import Dice, MicrolightNumbers, Stat
from game.engines.microlight.sheet import Sheet
from game.engines.protocol import Engine, Fighter
from game.engines.requests import Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import Difficulty, Field, Level
from game.model.rolls import Terms, Test
from game.packs.schema.people import Skill
from game.packs.schema.things import Armour, Weapon

Microlight = Engine[MicrolightNumbers]

EXPERT_LEVELS: tuple[Level, ...] = ("adept", "fantastic")


def weapon_stat(weapon: Weapon) -> Stat:
    return "STR" if weapon.thrown or weapon.reach == "close" else "DEX"


def pairing_for(numbers: MicrolightNumbers, task: Task) -> tuple[Stat, Field]:
    """As `rolls_on`, but the source tells Drive from Pilot, and a ship's guns from a vehicle's."""
    if task.driving:
        return "DEX", "technical"
    if task.aboard_ship and task.skill.combat == "gunnery":
        return "MIND", "space"
    return rolls_on(numbers, task.skill)


def rolls_on(numbers: MicrolightNumbers, skill: Skill) -> tuple[Stat, Field]:
    """The stat and broad skill that stand for one of the content's skills."""
    if skill.combat == "gunnery":
        return "DEX", "technical"
    if skill.combat:
        return "DEX" if skill.combat == "ranged" else "STR", "physical"
    stat = numbers.stats[skill.talent]
    return "STR" if stat == "END" else stat, skill.field  # END is never rolled against


def expertise(hero: Hero, task: Task) -> int:
    return int(task.level in EXPERT_LEVELS or task.skill.id in hero.sheet.expertise)


def edges(engine: Microlight, hero: Hero, task: Task) -> Terms:
    """A task's edges, without those of augments that are already counted on the sheet."""
    if not hero.sheet.augments:
        return task.edges
    items = engine.content.items
    counted = [items[item].name for item in hero.sheet.augments if item in items]
    return [edge for edge in task.edges if edge[0] not in counted]


def make_test(
    sheet: Sheet,
    stat: Stat,
    field: Field,
    expert: int,
    difficulty: Difficulty,
    others: Terms,
    botch: int | None = None,
    auto: int = 0,
) -> Test:
    """A task or an attack; with an Auto rating, a burst."""
    value, skill = sheet.stats[stat], sheet.skills[field]
    counted = min(skill, rules.AUTOFIRE_SKILL) if auto else skill
    terms = [(stat, rules.stat_dm(value)), (field.title(), counted)]
    if expert:
        terms.append(("Expertise", expert))
    if difficulty != "average":
        terms.append((difficulty, rules.DIFFICULTY_DMS[difficulty]))
    other_dms = 0
    for term in others:
        if term[1]:
            terms.append(term)
            other_dms += term[1]
    if auto:
        other_dms += rules.DIFFICULTY_DMS[difficulty]
        return Test(rules.autofire, (auto, value, skill, expert, other_dms), rules.AUTOFIRE, terms)
    return Test(
        rules.check, (value, skill, expert, difficulty, other_dms, botch), rules.TASK, terms
    )


def auto_rating(numbers: MicrolightNumbers, weapon: Weapon) -> int:
    if not weapon.automatic:
        return 0
    return numbers.automatics[weapon.automatic].auto + numbers.extra_auto.get(weapon.force, 0)


def foe_damage(engine: Microlight, foe: Foe, weapon: Weapon) -> Dice:
    dice = engine.numbers.weapons[weapon.force]
    profile = engine.numbers.foes[engine.content.foes[foe.kind].threat - 1]
    return Dice(dice.dice, dice.adds + profile.adds)


def item_protection(numbers: MicrolightNumbers, item_id: str, armour: Armour) -> int:
    printed = numbers.gear.get(item_id)
    if printed and printed.protection is not None:
        return printed.protection
    return numbers.armours[armour.protection]


def protection(engine: Microlight, fighter: Fighter, against: Weapon | None) -> int:
    """All that someone wears against a weapon. Implanted armour adds to a suit."""
    numbers, worn = engine.numbers, engine.armours(fighter, against)
    if isinstance(fighter, Foe):
        return sum([numbers.foe_armours[armour.protection] for _, armour in worn])
    return sum([item_protection(numbers, item_id, armour) for item_id, armour in worn])
