"""The purse, the supplies, the pack, and who wields what."""

from game.model.band import Hero
from game.model.events import tone_of
from game.model.ladders import LEVELS
from game.model.text import signed
from game.packs.schema.effects import Rarity
from game.packs.schema.things import Item, Weapon
from game.procedures.game import Game
from game.procedures.tasks import level_of

FISTS = Weapon("puny")

# Rough worths, only for handing new gear to whoever it suits; players can overrule them.
_FORCE = {"puny": 0, "light": 2, "common": 4, "elite": 7, "heavy": 9}
_PROTECTION = {"light": 2, "medium": 4, "heavy": 6, "powered": 8}


def change_coin(game: Game, amount: int) -> None:
    state = game.state
    amount = max(amount, -state.coin)
    if amount:
        state.coin += amount
        game.tell("coin", tone_of(amount), change=signed(amount), left=state.coin)


def most_supplies(game: Game) -> int:
    return game.rules.most_supplies * (2 if game.state.vehicle else 1)


def change_supplies(game: Game, amount: int) -> None:
    state = game.state
    if amount > 0 and state.supplies >= most_supplies(game):
        game.tell("supplies-full")
    amount = min(max(amount, -state.supplies), max(most_supplies(game) - state.supplies, 0))
    if amount:
        state.supplies += amount
        sign = "+" if amount > 0 else "−"
        game.tell("supplies", tone_of(amount), sign=sign, count=abs(amount), left=state.supplies)


def weapon_of(game: Game, hero: Hero) -> Weapon:
    return (game.content.items[hero.weapon].weapon if hero.weapon else None) or FISTS


def skill_of(game: Game, weapon: Weapon) -> str:
    return weapon.skill or game.roles.unarmed


class Kit:
    """What the heroes' weapons and armour are worth to them, to weigh new gear against."""

    def __init__(self, game: Game) -> None:
        self.game, items = game, game.content.items
        self.held = [
            (
                hero,
                _worth(game, hero, weapon_of(game, hero)),
                _cover(items[hero.armour]) if hero.armour else 0,
            )
            for hero in game.state.heroes
        ]

    def best_use(self, item: Item) -> Hero | None:
        """The hero who would gain most by taking up an item, if anyone would."""
        best, most = None, 0
        for hero, weapon_worth, cover in self.held:
            if item.implant:
                gain = 0 if item.id in hero.implants else 10 - len(hero.implants)
            elif item.weapon:
                gain = _worth(self.game, hero, item.weapon) - weapon_worth
            elif item.armour:
                gain = _cover(item) - cover
            else:
                return None
            if gain > most:
                best, most = hero, gain
        return best


def gain(game: Game, item_id: str) -> None:
    item = game.content.items[item_id]
    game.state.pack.append(item_id)
    about = item.text if game.first_time(f"item/{item_id}") else ""
    game.tell("item-gained", "gain", item=item.name, about=about)
    if hero := Kit(game).best_use(item):
        equip(game, hero, item)


def equip(game: Game, hero: Hero, item: Item) -> None:
    """Take an item from the pack, and put back whatever it replaces."""
    pack = game.state.pack
    pack.remove(item.id)
    replaced = None
    if item.implant:
        hero.implants.append(item.id)
    elif item.weapon:
        replaced, hero.weapon = hero.weapon, item.id
    else:
        replaced, hero.armour = hero.armour, item.id
    if replaced:
        pack.append(replaced)
    game.tell("item-taken-up", hero=hero.name, item=item.name)


def remove(game: Game, item_id: str) -> bool:
    if item_id in game.state.pack:
        game.state.pack.remove(item_id)
        return True
    for hero in game.state.heroes:
        if hero.weapon == item_id:
            hero.weapon = None
        elif hero.armour == item_id:
            hero.armour = None
        elif item_id in hero.implants:
            hero.implants.remove(item_id)
        else:
            continue
        return True
    return False


def lose(game: Game, item_id: str) -> None:
    if remove(game, item_id):
        game.tell("item-lost", "loss", item=game.content.items[item_id].name)


def lose_some(game: Game, count: int) -> None:
    spare = [id for id in game.state.pack if game.content.items[id].price]
    for item_id in game.stream.sample(spare, count):
        lose(game, item_id)


def loot(game: Game, rarity: Rarity) -> None:
    items = [item.id for item in game.content.items.values() if item.rarity == rarity]
    unseen = [id for id in items if f"item/{id}" not in game.state.spent]
    if items:
        gain(game, game.stream.pick(unseen or items))


def _worth(game: Game, hero: Hero, weapon: Weapon) -> int:
    level = level_of(hero, game.content.skills[skill_of(game, weapon)])
    weakling = weapon.reach == "close" and "might" in game.content.heritages[hero.heritage].weak
    return _FORCE[weapon.force] // (1 + 2 * weakling) + 3 * LEVELS.index(level) if level else -1


def _cover(item: Item) -> int:
    if item.armour is None:
        return 0
    return 1 if item.armour.lasers_only else _PROTECTION[item.armour.protection]
