"""Making a hero for buckets of d6, and improving one."""

from collections import Counter

from game.engines.buckets.rules import dice_of
from game.engines.buckets.sheet import MOST_STAT, STATS, BucketsNumbers, Sheet
from game.engines.choosing import choose
from game.engines.requests import Offer
from game.model.band import Hero
from game.model.ladders import LEVELS, Talent
from game.model.prompts import Facts, Flow, Option, known
from game.model.text import Words, text
from game.packs.content import Content

_EDGE = "A flat +1 to the result: a 5 does the work of a 6, which is worth several dice."
_EDGES_OFFERED = 5


def create(content: Content, numbers: BucketsNumbers, hero: Hero, guided: bool) -> Flow[None]:
    heritage = content.heritages[hero.heritage]
    stats = {t: 2 + (t in heritage.strong) - (t in heritage.weak) for t in STATS}
    hero.sheet = sheet = Sheet(0, stats=stats, lore={hero.heritage: numbers.home_lore})
    sheet.train("endurance", 0)

    options = [
        Option(
            STATS[talent].lower(),
            _raised(sheet, talent),
            value=talent,
            look=known(Facts(about=_uses(content, hero, talent))),
        )
        for talent in _trainable(content, hero)
    ]
    if options:
        question = text("{hero} has one more die to put in a stat. Which?", hero=hero.name)
        sheet.train((yield from choose(hero, "creation", question, options, guided)))
    sheet.train("endurance", numbers.lone_guts if hero.alone else 0)

    options = [
        Option(
            id,
            content.skills[id].name,
            subject=id,
            value=id,
            look=known(Facts(notes=(hero.skills[id], "+1 to the result"), about=_EDGE)),
        )
        for id in _edgeable(content, hero)[:_EDGES_OFFERED]
    ]
    if options:
        question = text("Edges are rare, and {hero} has one. In which skill?", hero=hero.name)
        sheet.edges.append((yield from choose(hero, "creation", question, options, guided)))


def advances(content: Content, numbers: BucketsNumbers, hero: Hero) -> list[Offer]:
    sheet: Sheet = hero.sheet
    offers = []
    if len(sheet.edges) <= hero.level // numbers.levels_per_edge:
        offers += [
            Offer(f"edge-{id}", text("An edge in {skill}", skill=content.skills[id].name), _EDGE)
            for id in _edgeable(content, hero)[:2]
        ]
    offers += [
        Offer(f"stat-{talent}", _raised(sheet, talent), _uses(content, hero, talent))
        for talent in _trainable(content, hero)[:2]
    ]
    offers += [
        Offer(
            f"lore-{people}",
            text(
                "Lore of the {people} lands: {dice}",
                people=content.heritages[people].name,
                dice=dice_of(numbers.most_lore),
            ),
            "Added to every test made there, in a fight or out of one.",
        )
        for people in (sheet.land, hero.heritage)
        if people and people in content.heritages and sheet.lore.get(people, 0) < numbers.most_lore
    ]
    return offers


def advance(numbers: BucketsNumbers, sheet: Sheet, offer: str) -> None:
    kind, _, subject = offer.partition("-")
    if kind == "edge":
        sheet.edges.append(subject)
    elif kind == "lore":
        sheet.lore[subject] = numbers.most_lore
    else:
        sheet.train(next(talent for talent in STATS if talent == subject))


def _trainable(content: Content, hero: Hero) -> list[Talent]:
    """The stats that can rise, those that the hero leans on first."""
    use = Counter(content.skills[id].talent for id in hero.skills)
    use.update(("might", "endurance"))  # they are soak as well
    stats = hero.sheet.stats
    return sorted((t for t in STATS if stats[t] < MOST_STAT), key=lambda t: (stats[t] > 1, -use[t]))


def _edgeable(content: Content, hero: Hero) -> list[str]:
    """Skills that can take an edge. A heritage's own cannot, so flat bonuses never pile up."""
    skills = [
        id
        for id in hero.skills
        if content.skills[id].access in ("mundane", "training") and id not in hero.sheet.edges
    ]
    return sorted(
        skills, key=lambda id: (bool(content.skills[id].combat), -LEVELS.index(hero.skills[id]))
    )


def _raised(sheet: Sheet, talent: Talent) -> Words:
    dice = sheet.stats[talent]
    return text(
        "Raise {stat} from {now}d6 to {then}d6", stat=STATS[talent], now=dice, then=dice + 1
    )


def _uses(content: Content, hero: Hero, talent: Talent) -> Words:
    rolled = [skill for skill in content.skills.values() if skill.talent == talent]
    own = [skill.name for skill in rolled if skill.id in hero.skills]
    common = [skill.name for skill in rolled if skill.access == "mundane"]
    uses = list(dict.fromkeys(own + common))[:4]
    if talent in ("might", "endurance"):
        return text("Rolled for {uses}; it takes one more wound to fell you.", uses=[*uses, "soak"])
    return text("Rolled for {uses}.", uses=uses or ["untried things"])
