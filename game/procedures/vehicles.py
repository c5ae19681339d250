"""The band's vehicle between fights: getting it, travelling in it and repairing it."""

from game.model.band import Vehicle
from game.model.prompts import Flow
from game.packs.schema.things import VehicleKind
from game.procedures.game import Game
from game.procedures.traits import all_have

_STOPPERS = ("drive", "power-plant")


def running(game: Game) -> VehicleKind | None:
    """The band's vehicle, if it will go."""
    owned = game.state.vehicle
    if owned is None or owned.fuel_turns == 0 or any(part in owned.damage for part in _STOPPERS):
        return None
    return game.content.vehicles[owned.kind]


def can_sail(game: Game) -> bool:
    """Whether the band has both the ship and the air to enter the Cosmos."""
    kind, owned = running(game), game.state.vehicle
    if kind is None or owned is None or kind.sort != "sky-ship":
        return False
    sealed = kind.pressurised and not {"breach", "life-support"} & set(owned.damage)
    return sealed or all_have(game, "air")


def gain(game: Game, kind_id: str) -> None:
    state, kinds = game.state, game.content.vehicles
    kept = new = kinds[kind_id]
    if state.vehicle:
        old = kinds[state.vehicle.kind]
        sold, kept = sorted((old, new), key=lambda kind: (kind.sort == "sky-ship", kind.price))
        state.coin += sold.price // 4
        game.tell("vehicle-sold", vehicle=sold.name, coin=sold.price // 4)
    if kept is new:
        state.vehicle = Vehicle(kind_id)
        game.tell("vehicle-gained", "gain", vehicle=new.name, about=new.text)
    game.halt()


def befall(game: Game, fate: str) -> Flow[None]:
    yield from ()
    owned = game.state.vehicle
    if owned is None:
        return
    name = game.content.vehicles[owned.kind].name
    if fate == "lost":
        game.state.vehicle = None
        game.tell("vehicle-lost", "loss", vehicle=name)
    elif fate == "repaired" and owned.damage:
        owned.damage, owned.fuel_turns = [], None
        game.tell("vehicle-repaired", "gain", vehicle=name)
    game.halt()
