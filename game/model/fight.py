"""A fight in progress."""

from typing import Any, Literal

from msgspec import Struct

from game.model.band import Vehicle

Fate = Literal["slain", "maimed", "fled"]
FightEnd = Literal["won", "lost", "fled", "parley"]


class Foe(Struct, eq=False):
    id: int
    kind: str
    name: str
    sheet: Any
    """The engine's own record."""
    fate: Fate | None = None
    """Set once the foe has left the fight. An engine may set it; otherwise out means slain."""
    intent: Literal["attack", "charge", "trick", "reel"] = "attack"
    target: int = 0
    """The hero that it means to go for."""
    trick_round: int = 0
    """The round from which it can use its trick."""
    exposed: bool = False
    counted: bool = False
    """Whether its fate has been told, and has shaken its side."""


class Order(Struct):
    """What a hero does this round. An attack or a guard stands until it is changed."""

    verb: Literal["attack", "guard", "advance", "withdraw", "power", "held"] = "attack"
    target: int = 0
    """A foe to attack or use a power on, or a hero to guard."""
    detail: str = ""
    """The engine's attack mode, or the power's id."""


class Fight(Struct):
    scene: str
    path: str
    """Where this fight is written in its scene or, with no scene, among the quests' deadlines."""
    hero: int
    """The scene's hero, for those outcomes."""
    foes: list[Foe] = []
    orders: dict[int, Order] = {}
    ranges: dict[int, int] = {}
    """Each hero's distance from the foes, as an index into RANGES."""
    round: int = 1
    surprise: int = 0
    """The band's edge in the first round: 1 if it sprang an ambush, -1 if it walked into one."""
    strength: int = 100
    """The foes' staying power, as a percentage of what is usual for their kind."""
    morale: int = 0
    """Shocks that the foes have taken."""
    deadly: bool = False
    tried: list[str] = []
    """Things that can be tried only once in a fight."""
    warded: bool = False
    enemy: Vehicle | None = None
    """The foes' vehicle, for as long as they fight from it."""
    prize: Vehicle | None = None
    """Their vehicle once they have left it or been boarded. It goes to the victor."""
    down: list[int] = []
    """The heroes whose fall has been told."""
    end: FightEnd | None = None
