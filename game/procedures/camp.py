"""Camp: eating, healing, repairs, advances, and what comes up round the fire."""

from game.model.band import Hero
from game.model.ladders import Care, Degree, Difficulty, Standing
from game.model.prompts import Flow
from game.model.steps import Advance, Camp, Fireside, PlayScene
from game.procedures import deck, flaws, wounds
from game.procedures.checks import chore
from game.procedures.game import Game
from game.procedures.tasks import volunteer
from game.procedures.traits import hero_has
from game.procedures.vehicles import repairs

_HUNGER_HARMS_AFTER = 2
_LOW_SUPPLIES = 2


def camp(game: Game, step: Camp) -> Flow[None]:
    state = game.state
    state.phase = "camp"
    eaters = [hero for hero in state.heroes if not hero_has(game, hero, "no-food")]
    fed = yield from _eat(game, eaters, step.quiet)
    wounded = [hero for hero in state.heroes if game.engine.vigour(hero) < 1]
    if wounded:
        yield from _tend(game, [hero for hero in wounded if fed or hero not in eaters], "slight")
        wounds.get_up(game)
    yield from repairs.at_camp(game)
    for hero in state.heroes:
        if homeland := game.atlas.homeland[state.hex]:
            game.engine.camp_in(hero, homeland)
        if hero.implants:
            yield from game.engine.settle_implants(game, hero)
    if not step.quiet:
        advances = [Advance(hero.id) for hero in state.heroes for _ in range(hero.advances)]
        game.then(*advances, Fireside())


def fireside(game: Game, _: Fireside) -> None:
    """A flaw comes out or, on some nights in the open, something else does."""
    if flaws.fire(game) or game.town or game.state.settings.tutorial:
        return
    if game.stream.chance(game.rules.camp_chance) and (scene := deck.draw(game, "camp")):
        game.then(PlayScene(scene.id))


def rest(game: Game) -> Flow[None]:
    """A whole day of it, which does far more than a night."""
    game.tell("rested")
    game.count("rests")
    yield from repairs.on_a_day_of_rest(game)
    if game.state.supplies or not game.state.hunger:
        wounds.cure(game, game.state.heroes)
    yield from _tend(game, game.state.heroes, "serious" if game.town else "light", aloud=True)


def _eat(game: Game, eaters: list[Hero], day_lost: bool) -> Flow[bool]:
    state = game.state
    if not eaters:
        state.hunger = 0
    state.appetite += 100 * len(eaters) // len(state.heroes)
    if state.appetite < 100:
        return not state.hunger or state.supplies > 0
    state.appetite -= 100
    if state.supplies:
        state.supplies -= 1
        state.hunger = 0
        if state.supplies == _LOW_SUPPLIES:
            game.tell("supplies-low", "warning", days=state.supplies)
        return True
    state.hunger += 1
    game.count("hungry-days")
    starving = state.hunger > _HUNGER_HARMS_AFTER
    game.tell("starving" if starving else "hungry", "warning")
    if state.hunger == 1:
        game.halt()
    if starving:
        if day_lost:  # or a band that had collapsed would do so every night, and never act again
            eaters = [hero for hero in eaters if game.engine.standing(hero) < Standing.CRITICAL]
        yield from wounds.harm(game, eaters, "graze")
    return False


def _tend(game: Game, heroes: list[Hero], care: Care, aloud: bool = False) -> Flow[None]:
    """Sleep mends flesh. A medic does more for the worst hurt, and metal needs a mechanic."""
    engine, roles = game.engine, game.roles
    metal = [hero for hero in heroes if hero_has(game, hero, "repaired")]
    flesh = [hero for hero in heroes if hero not in metal]
    if aloud:
        wounds.heal(game, flesh, care)
        wounds.heal(game, metal, "light")  # given all day, anyone can do something with a spanner
    else:
        for hero in flesh:
            engine.heal(hero, care)
    hurt = game.hurt()
    for patients, skill, phrase in (
        (flesh, roles.medic, "tends"),
        (metal, roles.mechanic, "repairs"),
    ):
        patient = min([h for h in patients if h in hurt], key=engine.vigour, default=None)
        if patient is None:
            continue
        carer = volunteer(game, skill, "average") or (patient if patient in metal else None)
        if carer:
            whom = game.say("own-hurts") if carer is patient else patient.name
            doing = game.say(phrase, hero=carer.name, patient=whom)
            difficulty: Difficulty = "routine" if patient in metal else "average"
            if (yield from chore(game, carer, skill, difficulty, doing)) >= Degree.SUCCESS:
                wounds.heal(game, [patient], "serious" if aloud and patient in flesh else "light")
