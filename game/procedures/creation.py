"""Making heroes, by hand or by dice."""

from game.model.band import Hero
from game.model.ladders import LEVELS
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.state import MOST_HEROES
from game.model.steps import MakeBand, MakeHero
from game.model.text import Words
from game.packs.schema.people import Flaw, Heritage, Recruit, Skill
from game.procedures import seats
from game.procedures.advances import next_level
from game.procedures.game import Game
from game.procedures.tables import roll_table

_FLAWS_OFFERED = 5


def make_band(game: Game, _: MakeBand) -> Flow[None]:
    settings, guided = game.state.settings, False
    if not settings.quick:
        options = [
            Option(
                "roll",
                game.say("band-roll"),
                "roll",
                look=known(Facts(about=game.say("band-roll-about"))),
            ),
            Option(
                "choose",
                game.say("band-choose"),
                look=known(Facts(about=game.say("band-choose-about"))),
            ),
        ]
        picked: Option = yield Prompt(
            "creation", game.say("band-how", heroes=settings.heroes), options
        )
        guided = picked.id == "choose"
    heritages: list[str | None] = [*settings.heritages, *[None] * settings.heroes]
    game.head(game.say("the-band"))
    game.then(
        *[
            MakeHero(place % len(game.state.seats), guided, heritages[place], settings.heroes == 1)
            for place in range(settings.heroes)
        ]
    )


def make_hero(game: Game, step: MakeHero) -> Flow[None]:
    if len(game.state.heroes) >= MOST_HEROES:  # a recruit has filled the gap since
        return
    if step.heritage:
        heritage = game.content.heritages[step.heritage]
    else:
        heritage = yield from _heritage(game, step)
    hero = _of_heritage(game, heritage, fresh_name(game, heritage), step.seat)
    hero.alone = step.alone
    if step.guided:
        ask = game.say("hero-name", heritage=heritage.name)
        name: str = yield Prompt("creation", ask, seat=step.seat, kind="text", default=hero.name)
        hero.name = _distinct(game, name)
    extra_skill = yield from _flaws(game, hero, step.guided)
    count = game.rules.bands[game.state.settings.heroes - 1].skills + extra_skill
    if step.guided and count and (skills := _good_at(game, hero)):
        game.tell("hero-born-with", hero=hero.name, skills=skills)
    for left in range(count, 0, -1):
        yield from _skill(game, hero, step.guided, left)
    yield from _enlist(game, hero, step.guided)
    if step.alone:
        table = game.roles.companions
        game.state.companion = (
            roll_table(game.content, table, game.stream) if table else fresh_name(game, heritage)
        )
        game.state.pack += game.roles.lone_gear
        game.tell("companion", hero=hero.name, companion=game.state.companion)


def recruit(game: Game, who: Recruit) -> Flow[None]:
    state = game.state
    if len(state.heroes) >= MOST_HEROES or any(hero.name == who.name for hero in state.heroes):
        game.tell("no-room", hero=who.name)
        return
    hero = _of_heritage(game, game.content.heritages[who.heritage], who.name, seats.emptiest(game))
    hero.skills |= who.skills
    if who.flaw:
        hero.flaws[who.flaw] = 0
    else:
        yield from _flaws(game, hero, guided=False)
    yield from _enlist(game, hero, guided=False)


def fresh_name(game: Game, heritage: Heritage) -> str:
    table = heritage.names
    return _distinct(game, roll_table(game.content, table, game.stream) if table else heritage.name)


def _distinct(game: Game, name: str) -> str:
    taken = [hero.name for hero in game.state.heroes]
    numbered = (f"{name} {number}" for number in range(2, MOST_HEROES + 2))
    return next(it for it in (name, *numbered) if it not in taken) if name in taken else name


def _heritage(game: Game, step: MakeHero) -> Flow[Heritage]:
    heritages = list(game.content.heritages.values())
    if not step.guided:
        in_band = [hero.heritage for hero in game.state.heroes] + game.state.settings.heritages
        return game.stream.pick([it for it in heritages if it.id not in in_band] or heritages)
    options = [
        Option(it.id, it.name, value=it, look=known(Facts(notes=[it.summary], about=it.text)))
        for it in heritages
    ]
    ask = game.say("hero-heritage", number=len(game.state.heroes) + 1)
    picked: Option = yield Prompt("creation", ask, options, step.seat)
    chosen: Heritage = picked.value
    return chosen


def _of_heritage(game: Game, heritage: Heritage, name: str, seat: int) -> Hero:
    state = game.state
    hero = Hero(len(state.heroes) + len(state.departed) + 1, name, heritage.id, seat)
    hero.skills = dict(heritage.skills)
    hero.gifts = dict.fromkeys(heritage.gifts, 0)
    for item in map(game.content.items.__getitem__, heritage.gear):
        if item.implant:
            hero.implants.append(item.id)
        elif item.weapon and not hero.weapon:
            hero.weapon = item.id
        elif item.armour and not hero.armour:
            hero.armour = item.id
        else:
            state.pack.append(item.id)
    return hero


def _flaws(game: Game, hero: Hero, guided: bool) -> Flow[bool]:
    """Give a hero one flaw or two. Returns whether a second was taken for an extra skill."""
    held = {flaw for other in game.state.heroes for flaw in (*other.flaws, *other.overcome)}
    possible = [f for f in game.content.flaws.values() if hero.heritage not in f.not_for]
    drawn: list[Flaw] = game.stream.sample(
        [flaw for flaw in possible if flaw.id not in held] or possible, _FLAWS_OFFERED
    )
    chosen, bargained = drawn[:1], not guided and game.stream.chance(33)
    if guided and drawn:
        options = [Option(f.id, f.name, value=f, look=known(Facts(about=f.text))) for f in drawn]
        if not hero.alone:
            options.append(Option("two", game.say("hero-two-flaws")))
        ask = game.say("lone-hero-flaw" if hero.alone else "hero-flaw", hero=hero.name)
        picked: Option = yield Prompt("creation", ask, options, hero.seat)
        chosen, bargained = [picked.value or drawn[0]], picked.value is None
    if hero.alone or bargained:
        chosen += [flaw for flaw in drawn if flaw not in chosen][:1]
    hero.flaws = {flaw.id: 0 for flaw in chosen}
    return bargained and not hero.alone


def _good_at(game: Game, hero: Hero) -> list[str]:
    return [
        game.content.skills[id].name for id, level in hero.skills.items() if level in LEVELS[2:]
    ]


def _skill(game: Game, hero: Hero, guided: bool, left: int) -> Flow[None]:
    """Add one common skill, up to adept. Those that the band lacks come first."""
    learnable = [
        skill
        for skill in game.content.skills.values()
        if skill.access in ("mundane", "training") and hero.skills.get(skill.id) not in LEVELS[3:]
    ]
    band = [*game.state.heroes, hero]
    covered = {id for it in band for id, level in it.skills.items() if level != "feeble"}
    if not learnable:
        return
    if guided:
        learnable.sort(key=lambda skill: (skill.id in covered, skill.name))
        options = [_skill_option(game, hero, skill, skill.id in covered) for skill in learnable]
        ask = game.say("hero-skill", hero=hero.name, left=left)
        skill: Skill = (yield Prompt("creation", ask, options, hero.seat)).value
    else:
        lacking = [it for it in learnable if it.id not in covered and not it.combat]
        skill = game.stream.pick([it for it in lacking if it.id not in hero.skills] or learnable)
    hero.skills[skill.id] = next_level(hero, skill) or "apprentice"


def _skill_option(game: Game, hero: Hero, skill: Skill, covered: bool) -> Option:
    level = next_level(hero, skill) or "apprentice"
    worth = game.engine.level_rating(level)
    notes: list[Words] = [f"{level}: {worth}" if worth else level]
    if game.state.heroes and not covered:  # to a first hero, nearly everything is new
        notes.append(game.say("nobody-has-it"))
    return Option(
        skill.id, skill.name, value=skill, look=known(Facts(notes=notes, about=skill.text))
    )


def _enlist(game: Game, hero: Hero, guided: bool) -> Flow[None]:
    state, content, spirit = game.state, game.content, game.engine.numbers.spirit
    hero.grit = spirit.lone_start if hero.alone else spirit.start
    coin = yield from game.engine.create(game, hero, guided)
    if state.phase == "creation":  # a hireling who brought funds would pay for the next
        state.coin += coin
    state.heroes.append(hero)
    game.tell(
        "hero-joins",
        "gain",
        hero=hero.name,
        heritage=content.heritages[hero.heritage].name,
        gifts=[content.gifts[id].name for id in hero.gifts],
        flaws=[content.flaws[id].name for id in hero.flaws],
    )
