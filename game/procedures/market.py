"""Buying, selling and haggling."""

from functools import partial

from game.model.band import Hero
from game.model.ladders import Degree
from game.model.prompts import Facts, Flow, Option, Prompt
from game.model.steps import Market
from game.packs.schema.land import Site
from game.packs.schema.things import Item
from game.procedures import gear
from game.procedures.checks import chore
from game.procedures.game import Game
from game.procedures.matters import item_facts
from game.procedures.tasks import facts_of, someone_for, task_for
from game.procedures.traits import price_changes

# Nothing is ever sold for as much as it can be bought, so trade cannot be looped for profit.
_LOWEST_MARKUP = 60
_RESALE = 50
_PER_STANDING = 8
_BARGAINS = {Degree.TRIUMPH: -30, Degree.SUCCESS: -20, Degree.PARTIAL: 0}
_BAD_BARGAIN = 15


def markup(game: Game, town: Site) -> int:
    """Today's prices as a percentage. They climb as the refugees come in."""
    state = game.state
    percent = 100 + game.doom_percent**2 // 150
    percent += sum(price_changes(game.content).of_band(state))
    percent -= state.standing.get(town.people or "", 0) * _PER_STANDING
    if _haggled(game, town):
        percent += state.bargain
    return max(percent, _LOWEST_MARKUP)


def priced(coin: int, percent: int) -> int:
    return max((coin * percent + 50) // 100, 1)


def shop(game: Game, step: Market) -> Flow[None]:
    state, town, items = game.state, game.town, game.content.items
    if town is None:
        return
    state.spent["market"] = state.day
    percent = markup(game, town)
    kit = gear.Kit(game)
    options = [_to_buy(game, kit, item, percent) for item in _wares(game, town)]
    options.sort(key=lambda option: (bool(option.closed), option.verb != "upgrade"))
    options += [_to_sell(game, items[id]) for id in dict.fromkeys(state.pack) if items[id].price]
    if not _haggled(game, town):
        options.insert(
            0, Option("haggle", game.say("haggle"), "haggle", look=partial(_haggling, game))
        )
    options.insert(0, Option("done", game.say("leave-market"), "leave"))
    picked: Option = yield Prompt("market", game.say("market-ask", coin=state.coin), options)
    if picked.verb == "leave":
        return
    game.then(step)
    if picked.verb == "haggle":
        yield from _haggle(game, town)
        return
    gear.change_coin(game, -picked.value)
    if picked.verb == "sell":
        state.pack.remove(picked.subject)
    else:
        gear.gain(game, picked.subject)


def _wares(game: Game, town: Site) -> list[Item]:
    key = ("wares", game.engine.record.id, *game.engine.chosen.values(), town.people)
    wares: list[Item] | None = game.world.memo.get(key)
    if wares is None:
        price, dearest = game.engine.price, game.rules.dearest_for_sale
        wares = [
            item
            for item in game.content.items.values()
            if (item.staple or town.people in item.sold) and 0 < price(item) <= dearest
        ]
        game.world.remember(key, wares)
    return wares


def _to_buy(game: Game, kit: gear.Kit, item: Item, percent: int) -> Option:
    coin = priced(game.engine.price(item), percent)
    closed = game.say("needs-coin", coin=coin) if coin > game.state.coin else ""
    suits = kit.best_use(item)
    look = partial(_on_the_counter, game, item, coin, suits)
    label = game.say("buy", item=item.name)
    return Option(
        f"buy-{item.id}", label, "upgrade" if suits else "buy", item.id, coin, look, closed
    )


def _to_sell(game: Game, item: Item) -> Option:
    worth = min(game.engine.price(item), game.rules.dearest_for_sale)
    coin = -(worth * _RESALE // 100)
    look = partial(_on_the_counter, game, item, coin, None)
    closed = "" if coin else game.say("closed-worthless")
    return Option(
        f"sell-{item.id}", game.say("sell", item=item.name), "sell", item.id, coin, look, closed
    )


def _on_the_counter(game: Game, item: Item, coin: int, suits: Hero | None) -> Facts:
    facts = item_facts(game, item)
    facts.coin = coin
    if suits:
        facts.notes = [game.say("suits", hero=suits.name), *facts.notes]
    return facts


def _haggled(game: Game, town: Site) -> bool:
    return game.state.spent.get(f"haggled/{town.id}", -1) >= game.state.visited.get(town.id, 0)


def _haggling(game: Game) -> Facts:
    skill = game.roles.haggler
    hero = someone_for(game, skill, "average")
    facts = facts_of(game, hero, task_for(game, hero, skill))
    facts.risks, facts.about = ("coin",), game.say("haggle-about")
    return facts


def _haggle(game: Game, town: Site) -> Flow[None]:
    state, skill = game.state, game.roles.haggler
    hero = someone_for(game, skill, "average")
    degree = yield from chore(game, hero, skill, "average", game.say("haggles", hero=hero.name))
    state.spent[f"haggled/{town.id}"] = state.day
    state.bargain = _BARGAINS.get(degree, _BAD_BARGAIN)
    if state.bargain:
        game.tell("prices-fall" if state.bargain < 0 else "prices-rise", percent=abs(state.bargain))
