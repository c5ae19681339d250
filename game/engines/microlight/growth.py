"""How a sheet improves: advances, and the augments that raise a stat or a skill."""

from game.engines.microlight.numbers import Printed, Stat
from game.engines.microlight.rules import stat_dm
from game.engines.microlight.sheet import FIELDS, ROLLED_STATS, Sheet
from game.engines.microlight.tasks import EXPERT_LEVELS, Microlight, rolls_on
from game.engines.requests import Offer
from game.model.band import Hero
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.table import Table
from game.model.text import signed, text
from game.packs.schema.things import Item

_SKILLS_OFFERED = 2
_END = "Damage comes off END before it can lower STR or DEX."


def advances(engine: Microlight, hero: Hero) -> list[Offer]:
    """The broad skills that the hero has used most, each stat, END and a further Expertise."""
    numbers, skills = engine.numbers, engine.content.skills
    sheet: Sheet = hero.sheet
    practised = sorted(
        (skill for skill in hero.practice if skill in skills), key=lambda s: -hero.practice[s]
    )
    used = [rolls_on(numbers, skills[skill])[1] for skill in practised]
    fields = [f for f in dict.fromkeys([*used, *FIELDS]) if sheet.skills[f] < numbers.most_skill]
    offers = [
        Offer(field, f"Train: {field.title()} {sheet.skills[field] + 1}", "+1 on all its rolls.")
        for field in fields[:_SKILLS_OFFERED]
    ]
    for stat in ROLLED_STATS:
        if (raised := _next_dm(sheet.full[stat])) <= numbers.most_stat:
            label = f"Develop: {stat} {raised} (DM {signed(stat_dm(raised))})"
            offers.append(Offer(stat.lower(), label, "+1 on every roll that uses it."))
    offers.append(Offer("end", f"Toughen: END {sheet.full['END'] + numbers.advance_end}", _END))
    for skill in practised:
        if skill not in sheet.expertise and hero.skills.get(skill) not in EXPERT_LEVELS:
            label = f"Expertise: {skills[skill].name}"
            offers.append(Offer(f"expertise-{skill}", label, "+1 on this skill alone."))
            break
    return offers


def advance(engine: Microlight, sheet: Sheet, chosen: str) -> None:
    if chosen == "end":
        sheet.raise_stat("END", engine.numbers.advance_end)
    elif chosen.startswith("expertise-"):
        sheet.expertise.append(chosen.removeprefix("expertise-"))
    elif chosen in FIELDS:
        sheet.skills[chosen] += 1
    else:
        stat = next(stat for stat in ROLLED_STATS if stat.lower() == chosen)
        sheet.raise_stat(stat, _next_dm(sheet.full[stat]) - sheet.full[stat])


def _next_dm(stat: int) -> int:
    """The least value of a stat that has a better DM."""
    return stat + (2 if stat_dm(stat + 1) == stat_dm(stat) else 1)


def augment(table: Table, hero: Hero, item: Item, printed: Printed) -> Flow[None]:
    """Ask where a new augment's bonus goes. Each can be taken only once."""
    sheet: Sheet = hero.sheet
    if item.id in sheet.augments or not (printed.stat or printed.skill):
        return
    bonus = printed.stat or printed.skill
    stats: list[tuple[Stat, int]] = [(stat, sheet.full[stat]) for stat in ROLLED_STATS]
    places = stats if printed.stat else list(sheet.skills.items())
    options = []
    for place, value in sorted(places, key=lambda entry: -entry[1]):
        label = f"Raise {_named(place)} from {value} to {value + bonus}"
        facts = Facts(about="The choice is for good, and takes the place of the item's edge.")
        options.append(Option(place.lower(), label, value=place, look=known(facts)))
    ask = text("What does {hero}'s {item} raise?", hero=hero.name, item=item.name)
    picked = yield Prompt("augment", ask, options, hero.seat)
    sheet.augments[item.id] = _named(picked.value)
    if printed.stat:
        sheet.raise_stat(picked.value, bonus)
    else:
        sheet.skills[picked.value] += bonus
    table.report(f"{hero.name} gains +{bonus} {sheet.augments[item.id]}.", "gain")


def _named(place: str) -> str:
    return place if place in ROLLED_STATS else place.title()
