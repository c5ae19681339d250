"""The engines side by side: how often new heroes pass the same task under each."""

from fractions import Fraction
from typing import Any

from game.dice.stream import Stream
from game.engines.protocol import Engine
from game.engines.requests import Task
from game.model.band import Hero
from game.model.ladders import Difficulty, Level
from game.model.table import Table


def new_heroes(engine: Engine[Any]) -> list[Hero]:
    """One of each heritage, made as the engine would make them unasked."""
    heroes = []
    for number, heritage in enumerate(engine.content.heritages.values(), 1):
        hero = Hero(number, heritage.name, heritage.id, skills=dict(heritage.skills))
        table = Table(Stream.keyed("compare", heritage.id))
        for prompt in engine.create(table, hero, guided=False):
            raise RuntimeError(f"an unguided creation asked '{prompt.text}'")
        heroes.append(hero)
    return heroes


def chance(
    engine: Engine[Any], heroes: list[Hero], level: Level, difficulty: Difficulty
) -> Fraction:
    """The mean chance of success, over these heroes and every skill that anyone may try."""
    skills = [skill for skill in engine.content.skills.values() if skill.access == "mundane"]
    chances = [
        engine.check(hero, Task(skill, level, difficulty)).odds.success
        for hero in heroes
        for skill in skills
    ]
    return sum(chances, Fraction(0)) / len(chances)
