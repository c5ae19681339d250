"""One round: gifts, movement, the exchange of blows, and tricks."""

from game.engines.requests import Attack, Blow, Task
from game.model.band import Hero
from game.model.fight import Fight, Foe, Order
from game.model.ladders import RANGES, Standing
from game.model.prompts import Flow
from game.procedures import gear, powers, wounds
from game.procedures.effects import Actors, apply_all
from game.procedures.fights import foes
from game.procedures.game import Game
from game.procedures.tasks import task_for, test_for

_GUARDED = 1
_WARDED = 2


def fight_round(game: Game, fight: Fight, band_acts: bool = True) -> Flow[None]:
    """With `band_acts` false, the foes have the round to themselves."""
    game.count("rounds")
    attacks: list[Attack] = []
    if band_acts:
        yield from _use_powers(game, fight)
        foes.count_the_cost(game, fight)
        if settle(game, fight):
            return
        retarget(game, fight)
        planned = [(hero, planned_attack(game, fight, hero)) for hero in game.able()]
        for hero, attack in planned:
            _move(game, fight, hero)
            if attack:
                attacks.append(attack)
        foes.turn_on_attackers(game, fight)
    yield from game.engine.fight_round(game, attacks, _blows(game, fight))
    for order in fight.orders.values():
        if order.verb != "guard":
            order.verb, order.detail = "attack", ""
    foes.count_the_cost(game, fight)
    yield from _charges_and_tricks(game, fight)
    foes.count_the_cost(game, fight)
    game.engine.end_round([*game.state.heroes, *fight.foes])
    fight.round, fight.surprise, fight.warded = fight.round + 1, 0, False
    if not settle(game, fight):
        retarget(game, fight)
        foes.choose_intents(game, fight)


def settle(game: Game, fight: Fight) -> bool:
    """Tell who has gone down, and return whether the fight is over."""
    able = game.able()
    for hero in game.state.heroes:
        if hero not in able and hero.id not in fight.down:
            game.tell("hero-out", "warning", hero=hero.name)
    fight.down = [hero.id for hero in game.state.heroes if hero not in able]
    if not foes.fighting(fight):
        fight.end = fight.end or "won"
    elif not able:
        fight.end = "lost"
    return fight.end is not None or game.state.ending is not None


def retarget(game: Game, fight: Fight) -> None:
    """Give fresh orders to anyone whose foe or ward has gone, spreading them over the foes."""
    standing, able = foes.fighting(fight), game.able()
    foe_ids, hero_ids = [foe.id for foe in standing], [hero.id for hero in able]
    for hero in able:
        order = fight.orders.setdefault(hero.id, Order())
        fight.ranges.setdefault(hero.id, 0)
        if order.verb == "guard":
            if order.target in hero_ids:
                continue
            order.verb, order.target = "attack", 0
        if order.target not in foe_ids:
            aimed = [fight.orders[id].target for id in hero_ids if id in fight.orders]
            order.target = min(foe_ids, key=aimed.count)


def planned_attack(
    game: Game, fight: Fight, hero: Hero, order: Order | None = None
) -> Attack | None:
    """The attack that an order comes to. A hero one band short of reach closes and strikes."""
    order = order or fight.orders[hero.id]
    weapon = gear.weapon_of(game, hero)
    reach, distance = RANGES.index(weapon.reach), fight.ranges[hero.id]
    if order.verb != "attack" or distance > reach + 1:
        return None
    foe = fight.foes[order.target - 1]
    task = task_for(game, hero, gear.skill_of(game, weapon))
    others = [other for other in foes.fighting(fight) if other is not foe]
    position = fight.surprise + foe.exposed
    return Attack(hero, foe, task, weapon, min(distance, reach), position, order.detail, others)


def _use_powers(game: Game, fight: Fight) -> Flow[None]:
    for hero in game.able():
        order = fight.orders[hero.id]
        over = fight.end or game.state.ending
        if order.verb != "power" or over or not (standing := foes.fighting(fight)):
            continue
        foe = next((foe for foe in standing if foe.id == order.target), standing[0])
        for it in powers.ready(game, "fight", [hero]):
            if it.id == order.detail:
                yield from powers.use(game, it, foe)
                break


def _move(game: Game, fight: Fight, hero: Hero) -> None:
    order, distance = fight.orders[hero.id], fight.ranges[hero.id]
    reach = RANGES.index(gear.weapon_of(game, hero).reach)
    if order.verb == "withdraw":
        fight.ranges[hero.id] = min(distance + 1, len(RANGES) - 1)
    elif order.verb == "advance" or (order.verb == "attack" and distance > reach):
        fight.ranges[hero.id] = max(distance - 1, 0)
    if order.verb in ("withdraw", "advance") or (order.verb == "attack" and distance > reach + 1):
        game.tell("changes-range", "fight", hero=hero.name, range=RANGES[fight.ranges[hero.id]])


def _victim(game: Game, fight: Fight, foe: Foe) -> tuple[Hero, bool] | None:
    """Whom a foe really meets, and whether that is someone on guard."""
    able = game.able()
    for hero in able:
        order = fight.orders.get(hero.id)  # someone who has only just joined has none
        if order and order.verb == "guard" and foe.target in (order.target, hero.id):
            return hero, True
    return next(((hero, False) for hero in able if hero.id == foe.target), None)


def _blows(game: Game, fight: Fight) -> list[Blow]:
    blows = []
    for foe in foes.fighting(fight):
        if foe.intent == "attack" and (victim := _victim(game, fight, foe)):
            hero, on_guard = victim
            position = fight.surprise + _GUARDED * on_guard + _WARDED * fight.warded
            weapon = game.content.foes[foe.kind].weapon
            distance = min(fight.ranges[foe.target], RANGES.index(weapon.reach))
            blows.append(Blow(foe, hero, defence(game, hero), weapon, distance, position))
    return blows


def defence(game: Game, hero: Hero) -> Task:
    return task_for(game, hero, gear.skill_of(game, gear.weapon_of(game, hero)))


def _charges_and_tricks(game: Game, fight: Fight) -> Flow[None]:
    charged = set()
    for foe in foes.fighting(fight):
        trick = game.content.foes[foe.kind].trick
        if foe.intent == "charge" and foe.target not in charged:
            charged.add(foe.target)
            fight.ranges[foe.target] = max(fight.ranges[foe.target] - 1, 0)
        if foe.intent != "trick" or not trick or game.engine.standing(foe) == Standing.OUT:
            continue
        foes.trick_spent(game, fight, foe)
        victim = _victim(game, fight, foe)
        if victim is None:
            continue
        hero = victim[0]
        if trick.save:
            test = test_for(game, hero, trick.save.skill, trick.save.difficulty)
            skill = game.content.skills[trick.save.skill].name
            roll = yield from game.roll(test, hero, skill)
            doing = game.say("saves", hero=hero.name, foe=foe.name, skill=skill)
            game.show(doing, roll, game.say("saved") if roll.passed else "")
            if roll.passed:
                continue
        told = game.fill(trick.text, hero, foe)
        if not trick.save and len(fight.foes) > 1 and "{foe" not in trick.text:
            told = game.say("foe-tricks", foe=foe.name, trick=told)  # or nobody knows who did it
        game.report(told, "fight")
        yield from apply_all(game, trick.effects, Actors(hero, foe=foe))
        wounds.end_if_nobody_left(game)
