"""What each result of the hit tables does to a vehicle, and to those aboard."""

from collections.abc import Sequence

from msgspec import Struct

from game.dice.pools import total
from game.engines.protocol import Fighter
from game.engines.vehicles import MATRIX_RULE, Struck, hit_tables
from game.model.band import Hero, Vehicle
from game.model.prompts import Flow
from game.model.rolls import Test
from game.packs.schema.things import VehicleKind, Weapon
from game.procedures import gear, vehicles, wounds
from game.procedures.game import Game
from game.procedures.tasks import best_at
from game.procedures.traits import all_have

_SPOILT_SUPPLIES = 3
_MISHAP = Weapon("common")
"""What a crash or the like hits an occupant with."""


class Crewed(Struct):
    """A vehicle and those aboard, with the pilot first."""

    vehicle: Vehicle
    kind: VehicleKind
    crew: Sequence[Fighter]
    ours: bool


def own(game: Game) -> Crewed | None:
    owned = game.state.vehicle
    if owned is None:
        return None
    able = game.able()
    pilot = best_at(game, game.roles.pilot, "routine", able) if able else None
    crew = sorted(able, key=lambda hero: hero is not pilot)
    return Crewed(owned, game.content.vehicles[owned.kind], crew, ours=True)


def strike(
    game: Game, target: Crewed, test: Test, weapon: Weapon, roller: Hero | None = None
) -> Flow[None]:
    """Roll on the hit tables, and apply all that comes up."""
    roll = yield from game.roll(test, roller, "the hit table")
    struck: Struck = roll.result
    whose = _whose(game, target)
    game.show(game.say("vehicle-struck", vehicle=whose, calibre=weapon.calibre), roll)
    for hit in struck.hits:
        if hit != "destroyed":
            yield from _suffer(game, target, hit, weapon)
    if struck.destroyed:
        yield from _destroy(game, target)
    elif struck.holed and target.kind.pressurised and "breach" not in target.vehicle.damage:
        yield from _suffer(game, target, "breach", weapon)
    if target.ours:
        game.halt()


def _whose(game: Game, target: Crewed) -> object:
    return game.say("vehicle-ours" if target.ours else "vehicle-theirs", name=target.kind.name)


def _suffer(game: Game, target: Crewed, hit: str, weapon: Weapon) -> Flow[None]:
    vehicle, kind, whose = target.vehicle, target.kind, _whose(game, target)
    if hit == "fuel" and "fuel" in vehicle.damage and weapon.explosive:
        hit = "fire"
    victims = {"cockpit": target.crew[:1], "passengers": target.crew[1:]}.get(hit)
    absent = {"breach": not kind.pressurised, "weapon": not kind.gun, "absorbed": True}
    if hit in vehicle.damage or absent.get(hit) or victims == []:
        game.tell("vehicle-unharmed", "fight")
        return
    if hit == "fuel":
        vehicle.fuel_turns, _ = yield from game.throw(total(1), None, "the leak")
    game.tell(
        f"vehicle-hit-{hit}",
        "loss" if target.ours else "fight",
        vehicle=whose,
        turns=vehicle.fuel_turns,
    )
    if victims:
        yield from game.engine.hit_with(game, game.stream.pick(victims), weapon)
    elif hit == "cargo" and target.ours:
        _spoil_cargo(game)
    else:
        vehicle.damage.append(hit)


def _spoil_cargo(game: Game) -> None:
    if any(game.content.items[item].price for item in game.state.pack):
        gear.lose_some(game, 1)
    else:
        gear.change_supplies(game, -_SPOILT_SUPPLIES)


def _destroy(game: Game, target: Crewed) -> Flow[None]:
    game.tell("vehicle-destroyed", "warning", vehicle=_whose(game, target))
    target.vehicle.damage.append("destroyed")
    if target.ours:
        game.state.vehicle = None
        game.count("vehicles-lost")
    for occupant in target.crew:
        yield from game.engine.wreck(game, occupant)


def pass_turn(game: Game, target: Crewed) -> Flow[None]:
    """A round of a fight, or a day: fuel drains, fire burns, and the Cosmos gets in."""
    vehicle, whose = target.vehicle, _whose(game, target)
    if vehicle.fuel_turns:
        vehicle.fuel_turns -= 1
        if not vehicle.fuel_turns:
            game.tell("vehicle-dry", "warning", vehicle=whose)
    airless = (
        game.fallen(game.state.hex)
        and target.kind.pressurised
        and not vehicles.sealed(target.kind, vehicle)
        and not (target.ours and all_have(game, "air"))
    )
    if airless or "fire" in vehicle.damage:
        game.tell("vehicle-airless" if airless else "vehicle-burns", "warning", vehicle=whose)
        for occupant in target.crew:
            yield from game.engine.harm(game, occupant, "graze")


def befall(game: Game, fate: str) -> Flow[None]:
    """What a scene does to the band's vehicle."""
    ours = own(game)
    if ours is None:
        return
    if fate == "lost":
        game.state.vehicle = None
        game.tell("vehicle-lost", "loss", vehicle=ours.kind.name)
    elif fate == "repaired":
        vehicles.overhaul(game)
    else:
        yield from strike(game, ours, Test(hit_tables, (fate,), MATRIX_RULE), _MISHAP)
        wounds.come_round_if_all_out(game)
    game.halt()
