"""Where a hero's standing advantages come from: heritage, gear, conditions and the pack."""

from game.model.band import Hero
from game.packs.schema.people import Perk, Traits
from game.procedures.game import Game

Sourced = tuple[str, Traits]
"""Traits, with the name of what gives them."""


def own_traits(game: Game, hero: Hero) -> list[Sourced]:
    content = game.content
    key = ("traits", hero.heritage, hero.weapon, hero.armour, *hero.implants, 0, *hero.conditions)
    found: list[Sourced] | None = game.world.memo.get(key)
    if found is None:
        heritage = content.heritages[hero.heritage]
        worn = [content.items[id] for id in (hero.weapon, hero.armour, *hero.implants) if id]
        sources = [
            (heritage.name, heritage.traits),
            *[(item.name, item.traits) for item in worn],
            *[(c.name, c.traits) for c in map(content.conditions.__getitem__, hero.conditions)],
        ]
        found = game.world.remember(key, [(name, traits) for name, traits in sources if traits])
    return found


def pack_traits(game: Game) -> list[Sourced]:
    """What the pack does for everyone. Spare weapons and armour do nothing there."""
    items = game.content.items
    return [
        (item.name, item.traits)
        for id in dict.fromkeys(game.state.pack)
        if (item := items[id]).traits and not (item.weapon or item.armour or item.implant)
    ]


def band_traits(game: Game) -> list[Traits]:
    """Every source in the band, each counted once."""
    sources = dict(pack_traits(game))
    for hero in game.state.heroes:
        sources.update(own_traits(game, hero))
    return list(sources.values())


def hero_has(game: Game, hero: Hero, perk: Perk) -> bool:
    return any(perk in traits.perks for _, traits in own_traits(game, hero))


def band_has(game: Game, perk: Perk) -> bool:
    return any(perk in traits.perks for traits in band_traits(game))


def all_have(game: Game, perk: Perk) -> bool:
    if any(perk in traits.perks for _, traits in pack_traits(game)):
        return True
    return all(hero_has(game, hero, perk) for hero in game.state.heroes)
