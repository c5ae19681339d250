"""The band's vehicle: what its damage leaves it able to do, and getting one."""

from game.model.band import Vehicle
from game.packs.schema.things import VehicleKind, Weapon
from game.procedures.game import Game
from game.procedures.traits import all_have

_SALE_SHARE = 4
"""A vehicle sells for its price divided by this, and its fittings for half of that."""


def moves(vehicle: Vehicle) -> bool:
    return vehicle.fuel_turns != 0 and not _count(vehicle, "drive", "power-plant")


def sealed(kind: VehicleKind, vehicle: Vehicle) -> bool:
    return kind.pressurised and not _count(vehicle, "breach", "life-support")


def gun_of(kind: VehicleKind, vehicle: Vehicle) -> Weapon | None:
    return None if _count(vehicle, "weapon", "power-plant") else kind.gun


def aim_lost(vehicle: Vehicle) -> int:
    """Steps of hindrance to the gunner."""
    return _count(vehicle, "sensors", "computers", "life-support")


def handling_lost(vehicle: Vehicle) -> int:
    """Steps of hindrance to the pilot in a fight, and hexes off a day's travel."""
    return _count(vehicle, "lights", "computers")


def _count(vehicle: Vehicle, *faults: str) -> int:
    return sum(fault in faults for fault in vehicle.damage)


def running(game: Game) -> VehicleKind | None:
    """The band's vehicle, if it will go."""
    owned = game.state.vehicle
    return game.content.vehicles[owned.kind] if owned and moves(owned) else None


def pace(game: Game, kind: VehicleKind) -> int:
    owned = game.state.vehicle
    return max(kind.pace - (handling_lost(owned) if owned else 0), 1)


def can_sail(game: Game) -> bool:
    """Whether the band has both the ship and the air to enter the Cosmos."""
    kind, owned = running(game), game.state.vehicle
    if kind is None or owned is None or kind.sort != "sky-ship":
        return False
    return sealed(kind, owned) or all_have(game, "air")


def gain(game: Game, kind_id: str) -> None:
    state, kinds = game.state, game.content.vehicles
    kept = new = kinds[kind_id]
    if state.vehicle:
        old = kinds[state.vehicle.kind]
        sold, kept = sorted((old, new), key=lambda kind: (kind.sort == "sky-ship", kind.price))
        state.coin += sold.price // _SALE_SHARE
        game.tell("vehicle-sold", vehicle=sold.name, coin=sold.price // _SALE_SHARE)
    if kept is new:
        state.vehicle = Vehicle(kind_id)
        game.tell("vehicle-gained", "gain", vehicle=new.name, about=new.text)
    game.halt()


def take_prize(game: Game, prize: Vehicle) -> None:
    """A band on foot drives off in a captured vehicle. One that has its own strips it."""
    state, kind = game.state, game.content.vehicles.get(prize.kind)
    if kind is None or not kind.price:
        return
    if state.vehicle is None:
        gain(game, kind.id)
        state.vehicle = prize
    elif "cargo" not in prize.damage:
        coin = kind.price // (2 * _SALE_SHARE)
        state.coin += coin
        game.tell("vehicle-salvage", "gain", vehicle=kind.name, coin=coin)
    prize.damage = [fault for fault in prize.damage if fault != "cargo"]


def overhaul(game: Game) -> None:
    owned = game.state.vehicle
    if owned and owned.damage:
        owned.damage, owned.fuel_turns = [], None
        game.tell("vehicle-repaired", "gain", vehicle=game.content.vehicles[owned.kind].name)
