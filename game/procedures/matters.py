"""Housekeeping between days: sharing out gear, standing choices, and who is at the table."""

from game.model.band import Hero
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.packs.schema.things import Item
from game.procedures import gear, seats
from game.procedures.game import Game


def arrange(game: Game) -> Flow[None]:
    options = [
        Option(f"equip-{hero.id}", game.say("equip", hero=hero.name), "equip", value=hero)
        for hero in game.state.heroes
    ]
    options += [*_stances(game), *seats.options(game), game.way_back()]
    picked: Option = yield Prompt("matters", game.say("matters-ask"), options)
    if picked.verb == "equip":
        yield from _equip(game, picked.value)
    elif picked.verb == "stance":
        yield from _change_stance(game, picked)
    elif picked.verb == "seat":
        yield from seats.change(game, picked)


def item_facts(game: Game, item: Item) -> Facts:
    rating = game.engine.item_rating(item)
    return Facts(notes=[rating] if rating else [], about=item.text)


def _equip(game: Game, hero: Hero) -> Flow[None]:
    items = game.content.items
    spare = [items[id] for id in dict.fromkeys(game.state.pack) if id not in hero.implants]
    options = [
        Option(
            f"take-{item.id}",
            game.say("take-up", item=item.name),
            "take",
            item.id,
            item,
            known(item_facts(game, item)),
        )
        for item in spare
        if item.weapon or item.armour or item.implant
    ]
    options += [
        Option(
            f"stow-{slot}",
            game.say("stow", item=items[id].name),
            "stow",
            id,
            slot,
            known(item_facts(game, items[id])),
        )
        for slot, id in (("weapon", hero.weapon), ("armour", hero.armour))
        if id
    ]
    ask = game.say("equip-ask", hero=hero.name)
    picked: Option = yield Prompt("matters", ask, [*options, game.way_back()], hero.seat)
    if picked.verb == "take":
        gear.equip(game, hero, picked.value)
    elif picked.verb == "stow":
        setattr(hero, picked.value, None)
        game.state.pack.append(picked.subject)


def _stances(game: Game) -> list[Option]:
    return [
        Option(
            f"{stance.id}-{hero.id}".replace("_", "-"),
            game.say("stance", hero=hero.name, stance=stance.label),
            "stance",
            value=(hero, stance),
            look=known(Facts(notes=[game.engine.stance_of(hero, stance)])),
        )
        for hero in game.state.heroes
        for stance in game.engine.stances
    ]


def _change_stance(game: Game, picked: Option) -> Flow[None]:
    hero, stance = picked.value
    options = [Option(value.lower(), about, value=value) for value, about in stance.choices.items()]
    chosen: Option = yield Prompt("matters", picked.label, options, hero.seat)
    game.engine.take_stance(hero, stance, chosen.value)
