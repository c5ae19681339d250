"""Growth: earning advances, and spending them at camp."""

from collections.abc import Sequence
from functools import partial

from game.engines.requests import Task
from game.model.band import Hero
from game.model.ladders import LEVELS, Level
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.steps import Advance
from game.packs.schema.people import Skill
from game.procedures.game import Game
from game.procedures.tasks import level_of

_SKILLS_OFFERED = 4


def practise(game: Game, hero: Hero, skill_id: str) -> None:
    hero.practice[skill_id] = hero.practice.get(skill_id, 0) + 1
    hero.rolls += 1
    if hero.rolls >= game.rules.practice:
        hero.rolls = 0
        hero.advances += 1


def grant(game: Game, heroes: Sequence[Hero]) -> None:
    for hero in heroes:
        hero.advances += 1
    if heroes:
        game.tell("advance-earned", "gain", heroes=[hero.name for hero in heroes])


def next_level(hero: Hero, skill: Skill) -> Level | None:
    """A skill that needs training opens at apprentice. The inborn ones cannot be learnt."""
    level = level_of(hero, skill)
    if level is None:
        return "apprentice" if skill.access == "training" else None
    return None if level == LEVELS[-1] else LEVELS[LEVELS.index(level) + 1]


def raise_skill(game: Game, hero: Hero, skill_id: str) -> None:
    skill = game.content.skills[skill_id]
    if level := next_level(hero, skill):
        hero.skills[skill_id] = level
        hero.practice.pop(skill_id, None)
        game.tell("skill-raised", "gain", hero=hero.name, skill=skill.name, level=level)


def spend(game: Game, step: Advance) -> Flow[None]:
    hero = game.hero(step.hero)
    if hero is None or not hero.advances:
        return
    hero.advances -= 1
    options = [*_gifts(game, hero), *_skills(game, hero)]
    options += [
        Option(offer.id, offer.label, "improve", value=offer, look=known(Facts(about=offer.about)))
        for offer in game.engine.advances(hero)
    ]
    if not options:
        return
    picked: Option = yield Prompt(
        "advance", game.say("advance", hero=hero.name), options, hero.seat
    )
    hero.level += 1
    if picked.verb == "train":
        raise_skill(game, hero, picked.subject)
    elif picked.verb == "gift":
        hero.gifts[picked.subject] = 0
    else:
        game.engine.advance(hero, picked.value.id)


def _gifts(game: Game, hero: Hero) -> list[Option]:
    """The heritage's next gift, at every other level."""
    later = game.content.heritages[hero.heritage].later_gifts
    waiting = [id for id in later if id not in hero.gifts]
    if not waiting or hero.level <= 2 * (len(later) - len(waiting)):
        return []
    gift = game.content.gifts[waiting[0]]
    label = game.say("advance-gift", gift=gift.name)
    return [Option(gift.id, label, "gift", gift.id, look=known(Facts(about=gift.text)))]


def _skills(game: Game, hero: Hero) -> list[Option]:
    """The most used skills whose next level would change a number under this engine."""
    engine, options = game.engine, []
    used = sorted({**hero.practice, **hero.skills}, key=lambda id: -hero.practice.get(id, 0))
    for skill in map(game.content.skills.__getitem__, used):
        level, better = level_of(hero, skill), next_level(hero, skill)
        if level is None or better is None:
            continue
        now, then = Task(skill, level), Task(skill, better)
        if engine.check(hero, now).args == engine.check(hero, then).args:
            continue
        look = partial(_training, game, hero, now, then)
        label = game.say("advance-skill", skill=skill.name, level=better)
        options.append(Option(f"train-{skill.id}", label, "train", skill.id, look=look))
        if len(options) == _SKILLS_OFFERED:
            break
    return options


def _training(game: Game, hero: Hero, now: Task, then: Task) -> Facts:
    rating = game.engine.rating
    change = game.say("rating-change", old=rating(hero, now), new=rating(hero, then))
    return Facts(notes=[change], about=now.skill.text)
