"""Who can attempt a skill, and with what help or hindrance."""

from collections.abc import Sequence

from msgspec import structs

from game.dice.odds import percent
from game.engines.requests import Task
from game.model.band import Hero
from game.model.ladders import Difficulty, Level, harder
from game.model.prompts import Facts
from game.model.rolls import Terms, Test
from game.model.text import Words
from game.packs.schema.people import Edge, Skill
from game.procedures.conditions import holds
from game.procedures.game import Game
from game.procedures.traits import edges_on


def level_of(hero: Hero, skill: Skill) -> Level | None:
    """None means that the skill is closed to this hero."""
    return hero.skills.get(skill.id) or ("novice" if skill.access == "mundane" else None)


def why_closed(game: Game, skill: Skill) -> Words:
    return game.say(f"closed-{skill.access}", skill=skill.name)


def task_for(
    game: Game, hero: Hero, skill_id: str, difficulty: Difficulty = "average", extra: Terms = ()
) -> Task:
    """The task as this hero faces it here and now. A closed skill is rolled as feeble."""
    state, skill = game.state, game.content.skills[skill_id]
    givers, edges = edges_on(game.content, skill_id), list(extra)
    for name, given in givers.of_hero(hero):
        if steps := _steps(game, given, hero):
            edges.append((name, steps))
    if tools := givers.in_pack(state.pack):
        edges += _tool_edges(game, tools, hero)
    if state.scene and not state.fight and (steps := game.loosened(state.doom)):
        difficulty = harder(difficulty, steps)
    if state.delve:
        if state.delve.depth >= game.rules.delve_rooms and not state.fight:
            difficulty = harder(difficulty, 1)
    elif (weather := givers.weather.get(state.weather)) and not game.town:
        difficulty = harder(difficulty, -_steps(game, weather[1], hero))
    level = level_of(hero, skill) or "feeble"
    task = Task(skill, level, difficulty, edges, game.atlas.homeland[state.hex])
    if state.vehicle and not state.delve and skill_id in (game.roles.pilot, game.roles.gunner):
        ship = game.content.vehicles[state.vehicle.kind].sort == "sky-ship"
        driving = skill_id == game.roles.pilot and not ship
        return structs.replace(task, aboard_ship=ship, driving=driving)
    return task


def test_for(game: Game, hero: Hero, skill_id: str, difficulty: Difficulty) -> Test:
    return game.engine.check(hero, task_for(game, hero, skill_id, difficulty))


def open_to(game: Game, skill_id: str, heroes: Sequence[Hero]) -> list[Hero]:
    if game.content.skills[skill_id].access == "mundane":
        return list(heroes)
    return [hero for hero in heroes if skill_id in hero.skills]


def best_at(game: Game, skill_id: str, difficulty: Difficulty, heroes: Sequence[Hero]) -> Hero:
    """The likeliest of some heroes to succeed."""
    if len(heroes) == 1:
        return heroes[0]
    return max(heroes, key=lambda hero: test_for(game, hero, skill_id, difficulty).odds.rough)


def volunteer(game: Game, skill_id: str, difficulty: Difficulty) -> Hero | None:
    """The best hero who is on their feet and can attempt the skill."""
    heroes = open_to(game, skill_id, game.able())
    return best_at(game, skill_id, difficulty, heroes) if heroes else None


def someone_for(game: Game, skill_id: str, difficulty: Difficulty) -> Hero:
    """For a job that must be done, whether or not anyone is fit for it."""
    return volunteer(game, skill_id, difficulty) or game.state.heroes[0]


def chances_to_hit(game: Game, tests: Sequence[Test]) -> Words:
    return game.say("to-hit", chances=" ".join(percent(test.odds.hit) for test in tests))


def facts_of(game: Game, hero: Hero, task: Task) -> Facts:
    return Facts(hero.name, task.skill.name, game.engine.check(hero, task))


def _tool_edges(game: Game, tools: list[tuple[str, list[Edge]]], hero: Hero) -> Terms:
    """Every hindrance in the pack counts, but only the best help."""
    edges, best = [], ("", 0)
    for name, given in tools:
        steps = _steps(game, given, hero)
        if steps < 0:
            edges.append((name, steps))
        elif steps > best[1]:
            best = (name, steps)
    return [*edges, best] if best[1] else edges


def _steps(game: Game, edges: list[Edge], hero: Hero) -> int:
    steps = 0
    for edge in edges:
        if not edge.when or holds(game, edge.when, hero):
            steps += edge.by
    return steps
