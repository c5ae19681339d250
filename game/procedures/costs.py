"""The price of a choice or a power: whether it can be met, showing it, and paying it."""

from game.model.band import Hero
from game.model.prompts import Facts, Flow
from game.model.text import Words
from game.packs.schema.story import Cost
from game.procedures import gear, wounds
from game.procedures.conditions import carries
from game.procedures.game import Game


def lacking(game: Game, cost: Cost, hero: Hero) -> Words:
    """What the band is short of, if anything."""
    state, spirit = game.state, game.engine.numbers.spirit
    if state.coin < cost.coin:
        return game.say("needs-coin", coin=cost.coin)
    if state.supplies < cost.supplies:
        return game.say("needs-supplies", supplies=cost.supplies)
    if hero.grit < cost.grit * spirit.unit:
        return game.say("needs-spirit", points=cost.grit * spirit.unit, spirit=spirit.name)
    if cost.item and not carries(game, cost.item):
        return game.say("needs-item", item=game.content.items[cost.item].name)
    return ""


def show(game: Game, cost: Cost, facts: Facts) -> None:
    facts.coin, facts.supplies, facts.days = cost.coin, cost.supplies, cost.days
    facts.grit = cost.grit * game.engine.numbers.spirit.unit
    if cost.item:
        item = game.content.items[cost.item].name
        facts.notes = [*facts.notes, game.say("gives-up", item=item)]
    if cost.harm and "wound" not in facts.brings:
        facts.brings = (*facts.brings, "wound")


def pay(game: Game, cost: Cost, hero: Hero) -> Flow[None]:
    gear.change_coin(game, -cost.coin)
    gear.change_supplies(game, -cost.supplies)
    lose_days(game, cost.days)
    hero.grit = max(hero.grit - cost.grit * game.engine.numbers.spirit.unit, 0)
    if cost.item:
        gear.lose(game, cost.item)
    if cost.harm:
        yield from wounds.harm(game, [hero], cost.harm)


def lose_days(game: Game, days: int) -> None:
    if days > 0:
        game.state.days_to_lose += days
        game.tell("days-lost", "loss", days=days)
