"""Days spent on the spot: foraging, and exploring the hex."""

from game.model.ladders import Degree, harder
from game.model.prompts import Facts, Flow
from game.model.steps import Encounter
from game.procedures import charts, gear
from game.procedures.checks import chore
from game.procedures.game import Game
from game.procedures.tasks import facts_of, someone_for, task_for

_EXPLORED_RADIUS = 3


def forage_facts(game: Game) -> Facts:
    terrain = game.terrain
    difficulty = harder(terrain.forage, -1)
    hero = someone_for(game, terrain.skill, difficulty)
    facts = facts_of(game, hero, task_for(game, hero, terrain.skill, difficulty))
    facts.days, facts.notes = 1, [game.say("forage-yield", days=game.rules.forage_yield)]
    return facts


def forage(game: Game) -> Flow[None]:
    """With the whole day for it, even a bad forager finds that day's dinner."""
    degree = yield from _find_food(game, -1)
    full = game.rules.forage_yield
    found = {Degree.TRIUMPH: full + 2, Degree.SUCCESS: full, Degree.PARTIAL: full // 2}
    gear.change_supplies(game, found.get(degree, 1))
    game.then(Encounter(game.rules.encounter_chance[game.terrain.danger] // 2))


def glean(game: Game) -> Flow[None]:
    """What a hungry band picks up on the march."""
    if (yield from _find_food(game, 1)) >= Degree.SUCCESS:
        gear.change_supplies(game, 1)


def explore_facts(game: Game) -> Facts:
    return Facts(days=1, about=game.say("explore-about"))


def explore(game: Game) -> Flow[None]:
    state, skill = game.state, game.roles.lookout
    state.seen[state.hex] = charts.SEARCHED
    hero = someone_for(game, skill, "average")
    degree = yield from chore(game, hero, skill, "average", game.say("explores", hero=hero.name))
    charts.survey(game, [state.hex], _EXPLORED_RADIUS)
    if degree >= Degree.SUCCESS:
        gear.loot(game, "fine" if degree == Degree.TRIUMPH else "common")
    game.then(Encounter(100))


def _find_food(game: Game, steps: int) -> Flow[Degree]:
    terrain = game.terrain
    difficulty = harder(terrain.forage, steps)
    hero = someone_for(game, terrain.skill, difficulty)
    return (
        yield from chore(game, hero, terrain.skill, difficulty, game.say("forages", hero=hero.name))
    )
