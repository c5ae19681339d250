"""Gifts and usable items: which are ready, what they cost, and using them."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec import Struct

from game.engines.requests import Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.prompts import Facts, Flow, Option
from game.packs.content import Content
from game.packs.schema.effects import Kill
from game.packs.schema.people import Power
from game.packs.schema.things import Item
from game.procedures import costs, gear, wounds
from game.procedures.conditions import holds
from game.procedures.effects import Actors, apply_all
from game.procedures.game import Game
from game.procedures.tasks import facts_of, level_of, task_for, test_for


class Ready(Struct, frozen=True):
    """A power that a hero could use now."""

    hero: Hero
    id: str
    name: str
    about: str
    power: Power
    item: Item | None = None


def ready(game: Game, use: str, heroes: Sequence[Hero]) -> list[Ready]:
    """The powers of these heroes. Anything in the pack goes to the last of them who can use it."""
    state, content = game.state, game.content
    usable = _powered_items(content, use)
    in_pack = [id for id in dict.fromkeys(state.pack) if id in usable and not usable[id][0].implant]
    found: list[Ready] = []
    for hero in reversed(heroes):
        own = []
        for gift_id, ready_on in hero.gifts.items():
            if ready_on <= state.day and (gift := content.gifts[gift_id]).power.use == use:
                own.append(Ready(hero, gift_id, gift.name, gift.text, gift.power))
        for id in dict.fromkeys((hero.weapon, hero.armour, *hero.implants, *in_pack)):
            if id in usable and state.recharging.get(id, 0) <= state.day:
                item, power = usable[id]
                own.append(Ready(hero, id, item.name, item.text, power, item))
        if own:
            own = [it for it in own if _within_reach(game, it)]
            taken = {it.id for it in own}
            in_pack = [id for id in in_pack if id not in taken]
            found[:0] = own
    return found


def option(game: Game, it: Ready, verb: str, task: Task | None = None) -> Option:
    label = game.say("power-label", hero=it.hero.name, power=it.name)
    return Option(f"{it.id}-{it.hero.id}", label, verb, it.id, it, partial(_facts, game, it, task))


def rescues(game: Game, hero: Hero, failed: Task) -> list[Option]:
    """Options to reroll a hero's failed check with anyone's gift or item."""
    options = []
    for it in ready(game, "rescue", [*[h for h in game.able() if h is not hero], hero]):
        if not it.power.rescues or failed.skill.id in it.power.rescues:
            task = rescue_task(game, it, failed)
            if game.engine.check(it.hero, task).odds.possible:
                options.append(option(game, it, "rescue", task))
    return options


def rescue_task(game: Game, it: Ready, failed: Task) -> Task:
    skill = it.power.check.skill if it.power.check else failed.skill.id
    own = task_for(game, it.hero, skill)
    return Task(own.skill, own.level, failed.difficulty, own.edges, own.homeland)


def pay(game: Game, it: Ready) -> Flow[None]:
    state = game.state
    if it.item is None:
        it.hero.gifts[it.id] = state.day + it.power.recharge
    elif it.item.consumed:
        gear.remove(game, it.id)
    else:
        state.recharging[it.id] = state.day + it.power.recharge
    if it.power.cost:
        yield from costs.pay(game, it.power.cost, it.hero)


def use(game: Game, it: Ready, foe: Foe | None = None) -> Flow[None]:
    check = it.power.check
    test = test_for(game, it.hero, check.skill, check.difficulty) if check else None
    yield from pay(game, it)
    if test:
        doing = game.say("uses", hero=it.hero.name, power=it.name)
        roll = yield from game.roll(test, it.hero, it.name)
        game.show(doing, roll, "" if roll.passed else game.say("power-fails"))
        if not roll.passed:
            return
    yield from take_effect(game, it, foe)


def take_effect(game: Game, it: Ready, foe: Foe | None = None) -> Flow[None]:
    # Its prose is a pleasure once and a chore the fifth time.
    if game.first_time(f"power/{it.id}"):
        game.narrate(it.power.text, it.hero, foe)
    elif not it.power.check:
        game.tell("used", hero=it.hero.name, power=it.name)
    yield from apply_all(game, it.power.effects, Actors(it.hero, foe=foe))
    wounds.end_if_nobody_left(game)


@lru_cache(maxsize=16)
def _powered_items(content: Content, use: str) -> dict[str, tuple[Item, Power]]:
    items = content.items.values()
    return {it.id: (it, it.power) for it in items if it.power and it.power.use == use}


def _within_reach(game: Game, it: Ready) -> bool:
    power = it.power
    if power.check and not level_of(it.hero, game.content.skills[power.check.skill]):
        return False
    if power.cost and costs.lacking(game, power.cost, it.hero):
        return False
    return holds(game, power.when, it.hero)


def _facts(game: Game, it: Ready, task: Task | None) -> Facts:
    if task is None and (check := it.power.check):
        task = task_for(game, it.hero, check.skill, check.difficulty)
    facts = facts_of(game, it.hero, task) if task else Facts()
    facts.hero = ""  # the label has the name
    facts.about = it.about
    if it.item and it.item.consumed:
        facts.notes = [game.say("used-up")]
    elif it.power.recharge:
        facts.notes = [game.say("recharges", days=it.power.recharge)]
    if Kill("hero") in it.power.effects:
        facts.brings = ("death",)
    if it.power.cost:
        costs.show(game, it.power.cost, facts)
    return facts
