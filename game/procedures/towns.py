"""A visit to a town: provisions, healers, rumours, hirelings and audiences."""

from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.state import MOST_HEROES
from game.model.steps import MakeHero, Market, PlayScene, Town
from game.model.text import Words
from game.packs.schema.land import Site
from game.procedures import deck, gear, market, quests, seats, vehicles, wounds
from game.procedures.game import Game
from game.procedures.traits import band_has

_RUMOURS_RENEW_AFTER = 6
_COIN_A_FAULT = 2
_SHUNNED_AT = -2


def visit(game: Game, step: Town) -> Flow[None]:
    state, town = game.state, game.town
    if town is None:
        return
    for hero in state.heroes:
        game.engine.resupply(hero)
    if _has_rumours(game, town) and band_has(game, "gossip"):
        game.tell("kin-gossip")
        _hear_rumours(game, town)
    # What is always offered comes first, so that it keeps its number and Enter spends nothing.
    options = [
        Option("leave", game.say("leave-town"), "leave"),
        Option("market", game.say("market"), "market"),
        *_audience(game, town),
        *_services(game, town),
    ]
    picked: Option = yield Prompt("town", game.say("town", site=town.name), options)
    if picked.verb == "leave":
        seats.pass_lead(game)
        return
    game.then(step)
    gear.change_coin(game, -picked.facts.coin)
    match picked.verb:
        case "provision":
            gear.change_supplies(game, picked.value)
        case "healer":
            wounds.heal(game, picked.value, "full")
            wounds.cure(game, picked.value)
        case "yard":
            vehicles.overhaul(game)
        case "rumours":
            _hear_rumours(game, town)
        case "hire":
            game.first_time(f"hired/{town.id}")
            game.then(MakeHero(seats.emptiest(game), False, town.people))
        case "audience":
            game.then(PlayScene(picked.value))
        case "market":
            game.then(Market())


def _audience(game: Game, town: Site) -> list[Option]:
    if game.state.settings.tutorial:
        return []
    return [
        Option(
            "audience",
            game.say("audience", title=game.fill(scene.title)),
            "audience",
            value=scene.id,
        )
        for scene in deck.fresh(game, "audience", (town.id,))[:1]
    ]


def _services(game: Game, town: Site) -> list[Option]:
    state, rules, options = game.state, game.rules, []
    markup = market.markup(game, town)

    def offer(verb: str, label: Words, coin: int, value: object = None) -> None:
        closed = game.say("needs-coin", coin=coin) if coin > state.coin else ""
        facts = Facts(coin=coin, about=game.say(f"{verb}-about"))
        options.append(Option(verb, label, verb, "", value, known(facts), closed))

    food = max(markup * game.band_size.food // 100, 1)
    days = min(gear.most_supplies(game) - state.supplies, max(state.coin * 100 // food, 1))
    if days > 0:
        offer("provision", game.say("provision", days=days), market.priced(days, food), days)
    hurt = game.hurt()
    if patients := [hero for hero in state.heroes if hero in hurt or wounds.ailments(game, hero)]:
        label = game.say("healer", heroes=[hero.name for hero in patients])
        offer("healer", label, market.priced(rules.healer_fee * len(patients), markup), patients)
    if state.vehicle and (faults := len(state.vehicle.damage)):
        label = game.say("yard", vehicle=game.content.vehicles[state.vehicle.kind].name)
        offer("yard", label, market.priced(_COIN_A_FAULT * faults, markup))
    if _has_rumours(game, town):
        offer("rumours", game.say("rumours"), 1)
    willing = state.standing.get(town.people or "", 0) > _SHUNNED_AT
    room = len(state.heroes) < MOST_HEROES and f"hired/{town.id}" not in state.spent
    fee = market.priced(rules.recruit_fee * len(state.heroes), markup)
    if willing and room and fee <= state.coin * 2:  # shown once it is something to save up for
        offer("hire", game.say("hire"), fee)
    return options


def _has_rumours(game: Game, town: Site) -> bool:
    last = game.state.spent.get(f"rumours/{town.id}")
    fresh = last is None or game.state.day >= last + _RUMOURS_RENEW_AFTER
    return fresh and not game.state.settings.tutorial


def _hear_rumours(game: Game, town: Site) -> None:
    game.state.spent[f"rumours/{town.id}"] = game.state.day
    quests.gossip(game)
    quests.rumour(game)
