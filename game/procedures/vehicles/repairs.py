"""Mending the band's vehicle by hand: at camp, on a day of rest, or under fire."""

from game.engines.requests import Task
from game.model.band import Hero, Vehicle
from game.model.ladders import Degree, Difficulty, harder
from game.model.prompts import Flow
from game.procedures import wounds
from game.procedures.checks import chore
from game.procedures.game import Game
from game.procedures.tasks import best_at, task_for
from game.procedures.vehicles import hits

_FAULTS_AN_EVENING = 2

REPAIRS: dict[str, Difficulty] = {
    "fire": "routine",
    "power-plant": "average",
    "drive": "easy",
    "fuel": "routine",
    "breach": "routine",
    "life-support": "average",
    "weapon": "routine",
    "computers": "average",
    "sensors": "routine",
    "lights": "easy",
}
"""Each fault and how hard it is to mend at leisure, the most pressing first."""


def faults(vehicle: Vehicle) -> list[str]:
    return [fault for fault in REPAIRS if fault in vehicle.damage]


def job(game: Game, fault: str) -> tuple[Hero, Task]:
    """Who would mend a fault, and how hard it is: a step harder under fire."""
    skill, difficulty = game.roles.mechanic, _difficulty(game, fault)
    mechanic = best_at(game, skill, difficulty, game.able() or game.state.heroes)
    return mechanic, task_for(game, mechanic, skill, difficulty)


def _difficulty(game: Game, fault: str) -> Difficulty:
    return harder(REPAIRS[fault], game.state.fight is not None)


def repair(game: Game, vehicle: Vehicle, fault: str) -> Flow[None]:
    skill, difficulty = game.roles.mechanic, _difficulty(game, fault)
    mechanic, _ = job(game, fault)
    doing = game.say("vehicle-repairing", hero=mechanic.name, fault=fault.replace("-", " "))
    if (yield from chore(game, mechanic, skill, difficulty, doing)) >= Degree.SUCCESS:
        vehicle.damage.remove(fault)
        if fault == "fuel":
            vehicle.fuel_turns = None
        if not vehicle.damage:
            game.tell("vehicle-repaired", "gain", vehicle=game.content.vehicles[vehicle.kind].name)
        game.halt()


def at_camp(game: Game) -> Flow[None]:
    """An evening is enough to try the two worst faults. Then the day's turn passes."""
    owned = game.state.vehicle
    if owned is None or not owned.damage:
        return
    for fault in faults(owned)[:_FAULTS_AN_EVENING]:
        yield from repair(game, owned, fault)
    if owned.damage and (ours := hits.own(game)):
        yield from hits.pass_turn(game, ours)
        wounds.come_round_if_all_out(game)
    if "fire" in owned.damage:  # it burns out overnight, and takes the fuel with it
        owned.damage.remove("fire")
        owned.fuel_turns = 0 if "fuel" in owned.damage else None


def on_a_day_of_rest(game: Game) -> Flow[None]:
    if owned := game.state.vehicle:
        for fault in faults(owned):
            yield from repair(game, owned, fault)
