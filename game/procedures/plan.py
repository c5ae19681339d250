"""Plan: the leader decides what the band does with the day."""

from functools import partial

from game.model.ladders import Standing
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.steps import March, Plan, Town
from game.procedures import camp, charts, delves, forays, gear, matters, powers, quests, seats
from game.procedures.destinations import Destinations
from game.procedures.game import Game
from game.procedures.wounds import ailments


def plan(game: Game, step: Plan) -> Flow[None]:
    state = game.state
    state.phase = "plan"
    if state.days_to_lose:  # something this morning has taken days, of which today is the first
        state.days_to_lose -= 1
        game.tell("day-lost")
        return
    if state.journey and not _unfit(game):
        game.then(March())
        return
    game.halt()
    destinations = Destinations(game)
    ways = destinations.suggested()
    cornered = all(way.closed for way in ways)
    options = [*_here(game), *ways]
    # A band goes into a town on arriving, so going back in is seldom what it wants next.
    options.sort(key=lambda option: option.verb == "town")
    options.append(Option("travel", game.say("go-elsewhere"), "elsewhere"))
    options += _on_the_spot(game, cornered)
    gifts = powers.ready(game, "road", game.able())
    if gifts:
        options.append(Option("use", game.say("use-menu"), "powers"))
    options.append(Option("arrange", game.say("matters"), "matters", minor=True))
    ask = game.say("plan-at", site=game.site.name) if game.site else game.say("plan")
    picked: Option = yield Prompt("plan", ask, options, unlisted=destinations.find)
    if picked.verb == "elsewhere":
        options = [*destinations.all_known(), game.way_back()]
        picked = yield Prompt("travel", game.say("go-where"), options, unlisted=destinations.find)
    elif picked.verb == "powers":
        options = [*[powers.option(game, it, "power") for it in gifts], game.way_back()]
        picked = yield Prompt("powers", game.say("use-which"), options)
    if picked.verb in ("travel", "pursue"):
        going = yield from destinations.set_out(picked.value)
        game.then(March() if going else step)
        seats.pass_lead(game)
    elif picked.verb in ("town", "power", "matters", "back"):
        game.then(step)  # these take no time
        yield from _in_passing(game, picked)
    else:
        seats.pass_lead(game)
        yield from _spend_the_day(game, picked)


def _in_passing(game: Game, picked: Option) -> Flow[None]:
    match picked.verb:
        case "town":
            game.then(Town())
        case "power":
            yield from powers.use(game, picked.value)
        case "matters":
            yield from matters.arrange(game)


def _spend_the_day(game: Game, picked: Option) -> Flow[None]:
    match picked.verb:
        case "quest":
            game.state.phase = "encounter"
            game.then(quests.play_stage(game, *picked.value))
        case "delve":
            delves.enter(game, picked.value)
        case "rest":
            yield from camp.rest(game)
        case "forage":
            yield from forays.forage(game)
        case "explore":
            yield from forays.explore(game)


def _unfit(game: Game) -> bool:
    standing = game.engine.standing
    return any(standing(hero) >= Standing.CRITICAL for hero in game.state.heroes)


def _here(game: Game) -> list[Option]:
    options = []
    for quest, stage in quests.waiting_here(game):
        facts = Facts(days=1, about=game.fill(stage.lead, quests.owner(game, quest)))
        label = game.say(
            "quest-here" if game.state.quests[quest.id].touched else "quest-here-first",
            quest=quest.title,
        )
        options.append(
            Option(f"quest-{quest.id}", label, "quest", quest.id, (quest, stage), known(facts))
        )
    site = game.site
    if site and game.town:
        options.append(Option("town", game.say("enter-town", site=site.name), "town", site.id))
    elif site and delves.is_open(game, site):
        facts = Facts(days=1, danger=2, about=game.say("delve-about"))
        label = game.say("enter-delve", site=site.name)
        options.append(Option("enter", label, "delve", site.id, site, known(facts)))
    return options


def _on_the_spot(game: Game, cornered: bool) -> list[Option]:
    state, options = game.state, []
    if not (game.town or game.fallen(state.hex)):
        if state.seen[state.hex] != charts.SEARCHED:
            look = partial(forays.explore_facts, game)
            options.append(Option("explore", game.say("explore"), "explore", look=look))
        if state.supplies <= gear.most_supplies(game) // 2:
            look = partial(forays.forage_facts, game)
            options.append(Option("forage", game.say("forage"), "forage", look=look))
    needed = game.hurt() or any(ailments(game, hero) for hero in state.heroes if hero.conditions)
    stranded = state.vehicle is not None and bool(state.vehicle.damage)
    if needed or stranded or cornered:  # a cornered band must still be able to wait
        facts = Facts(days=1, about=game.say("rest-about"))
        options.append(Option("rest", game.say("rest"), "rest", look=known(facts)))
    return options
