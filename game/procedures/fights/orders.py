"""Asking the players for their orders."""

from collections.abc import Sequence
from functools import partial

from game.dice.odds import percent
from game.model.band import Hero
from game.model.fight import Fight, Foe, Order
from game.model.ladders import RANGES, Standing
from game.model.prompts import Facts, Flow, Option, Prompt
from game.model.text import Words
from game.procedures import gear, powers
from game.procedures.fights import foes
from game.procedures.fights.clash import planned_attack
from game.procedures.game import Game
from game.procedures.tasks import chances_to_hit

Orders = dict[int, Order]
"""New orders, by hero."""

_FOES_TO_FOCUS = 2


def ask(
    game: Game, fight: Fight, seat: int, heroes: list[Hero], exits: list[Option]
) -> Flow[Option]:
    """Have one seat settle its heroes' orders. Returns the option that it ended on."""
    while True:
        options = [*_quick_orders(game, fight, heroes), *exits]
        options.append(Option("orders", game.say("other-orders"), "orders", minor=True))
        question = game.say("fight-deadly-ask" if fight.deadly else "fight-ask", round=fight.round)
        picked: Option = yield Prompt("fight", question, options, seat)
        if picked.verb != "orders":
            if picked not in exits:
                fight.orders |= picked.value
            return picked
        yield from _order_one_hero(game, fight, seat, heroes)
        foes.turn_on_attackers(game, fight)


def describe(game: Game, fight: Fight, hero: Hero, order: Order | None = None) -> Words:
    """An order in a few words, with its chance of a hit if it is an attack."""
    order = order or fight.orders[hero.id]
    if attack := planned_attack(game, fight, hero, order):
        odds = game.engine.attack_test(attack).odds
        chance = percent(odds.hit)
        return game.say("order-attack", hero=hero.name, foe=attack.foe.name, chance=chance)
    ward = game.hero(order.target) if order.verb == "guard" else None
    verb = "advance" if order.verb == "attack" else order.verb
    return game.say(f"order-{verb}", hero=hero.name, ward=ward.name if ward else "")


def _quick_orders(game: Game, fight: Fight, heroes: list[Hero]) -> list[Option]:
    """The likeliest things to want, each of which fights the round at one key."""
    options = [_option(game, fight, heroes, "fight", game.say("fight-on"), "fight", {})]
    free = [hero for hero in heroes if fight.orders[hero.id].verb != "held"]
    if not free:
        return options
    standing = sorted(foes.fighting(fight), key=lambda foe: _menace(game, foe), reverse=True)
    for foe in standing[:_FOES_TO_FOCUS]:
        orders = {hero.id: Order("attack", foe.id) for hero in free}
        if any(fight.orders[id] != order for id, order in orders.items()):
            label = game.say("focus" if len(free) > 1 else "attack", foe=foe.name)
            options.append(_option(game, fight, heroes, f"attack-{foe.id}", label, "focus", orders))
    options += _powers(game, fight, free, standing[0])
    for hero in free:
        options += _modes(game, fight, hero)
    options += _protection(game, fight, free)
    return options


def _menace(game: Game, foe: Foe) -> tuple[bool, int, float]:
    return foe.intent == "trick", game.content.foes[foe.kind].threat, -game.engine.vigour(foe)


def _protection(game: Game, fight: Fight, free: list[Hero]) -> list[Option]:
    engine = game.engine
    ward = min(game.able(), key=engine.vigour)
    guard = max(free, key=engine.vigour)
    hunted = any(foe.target == ward.id for foe in foes.fighting(fight))
    if not hunted or engine.standing(ward) < Standing.CRITICAL or guard is ward:
        return []
    return [] if fight.orders[guard.id] == Order("guard", ward.id) else [_guard(game, guard, ward)]


def _guard(game: Game, guard: Hero, ward: Hero) -> Option:
    label = game.say("order-guard", hero=guard.name, ward=ward.name)
    look = partial(Facts, about=game.say("guard-about"))
    return Option(f"guard-{ward.id}", label, "guard", "", {guard.id: Order("guard", ward.id)}, look)


def _powers(game: Game, fight: Fight, heroes: list[Hero], foe: Foe) -> list[Option]:
    options = []
    for it in powers.ready(game, "fight", heroes):
        if fight.orders[it.hero.id].detail != it.id:
            option = powers.option(game, it, "power")
            option.value = {it.hero.id: Order("power", foe.id, it.id)}
            options.append(option)
    return options


def _modes(game: Game, fight: Fight, hero: Hero) -> list[Option]:
    current, options = fight.orders[hero.id], []
    for mode in game.engine.attack_modes(hero, gear.weapon_of(game, hero)):
        order = Order("attack", current.target, mode.id)
        if (
            current.verb == "attack"
            and current != order
            and planned_attack(game, fight, hero, order)
        ):
            label = game.say("power-label", hero=hero.name, power=mode.label)
            option_id, orders = f"{mode.id}-{hero.id}", {hero.id: order}
            options.append(
                _option(game, fight, [hero], option_id, label, "mode", orders, mode.about)
            )
    return options


def _option(
    game: Game,
    fight: Fight,
    heroes: Sequence[Hero],
    option_id: str,
    label: Words,
    verb: str,
    orders: Orders,
    about: Words = "",
) -> Option:
    def look() -> Facts:
        told = [describe(game, fight, hero, orders.get(hero.id)) for hero in heroes]
        attacks = [planned_attack(game, fight, hero, orders.get(hero.id)) for hero in heroes]
        tests = [game.engine.attack_test(attack) for attack in attacks if attack]
        facts = Facts(about=about or game.say("orders-are", orders=told))
        if len(heroes) == 1 and tests:
            facts.test = tests[0]
        elif tests:
            facts.notes = [chances_to_hit(game, tests)]
        facts.risks = ("death",) if fight.deadly else ()
        return facts

    return Option(option_id, label, verb, "", orders, look)


def _order_one_hero(game: Game, fight: Fight, seat: int, heroes: list[Hero]) -> Flow[None]:
    options = [
        Option(f"hero-{hero.id}", describe(game, fight, hero), value=hero)
        for hero in heroes
        if fight.orders[hero.id].verb != "held"
    ]
    picked: Option
    if len(options) == 1:
        picked = options[0]
    else:
        picked = yield Prompt("orders", game.say("orders-whose"), [*options, game.way_back()], seat)
    if picked.verb == "back":
        return
    hero: Hero = picked.value
    options = []
    for foe in foes.fighting(fight):
        label, orders = game.say("attack", foe=foe.name), {hero.id: Order("attack", foe.id)}
        options.append(_option(game, fight, [hero], f"attack-{foe.id}", label, "attack", orders))
    current = fight.orders[hero.id]
    aimed_at = (
        fight.foes[current.target - 1] if current.verb != "guard" else foes.fighting(fight)[0]
    )
    options += [*_modes(game, fight, hero), *_powers(game, fight, [hero], aimed_at)]
    options += [_guard(game, hero, ward) for ward in game.able() if ward is not hero]
    distance = fight.ranges[hero.id]
    for order, band in ((Order("advance"), distance - 1), (Order("withdraw"), distance + 1)):
        if 0 <= band < len(RANGES):
            order.target = aimed_at.id
            label = game.say(f"move-{order.verb}", range=RANGES[band])
            options.append(Option(order.verb, label, "move", value={hero.id: order}))
    question = game.say("orders-what", hero=hero.name, range=RANGES[distance])
    picked = yield Prompt("orders", question, [*options, game.way_back()], seat)
    fight.orders |= picked.value or {}
