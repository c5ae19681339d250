"""The heroes, their players and their vehicle."""

from typing import Any

from msgspec import Struct

from game.model.ladders import Level


class Hero(Struct, eq=False):
    id: int
    name: str
    heritage: str
    seat: int = 0
    alone: bool = False
    """Whether the hero set out with no band, and was made the stronger for it."""
    skills: dict[str, Level] = {}
    """Only those learnt. Any other mundane skill is tried as a novice."""
    flaws: dict[str, int] = {}
    """Each flaw, and how often the hero has given in to it."""
    overcome: list[str] = []
    gifts: dict[str, int] = {}
    """Each gift, and the day from which it can be used again."""
    grit: int = 0
    """Grit, or whatever the engine has in its place."""
    weapon: str | None = None
    armour: str | None = None
    implants: list[str] = []
    conditions: dict[str, int] = {}
    """Each condition, and the day on which it lifts."""
    practice: dict[str, int] = {}
    """Rolls made with each skill since it last rose."""
    rolls: int = 0
    """Rolls made toward the next advance."""
    advances: int = 0
    """Earned, and to be spent at the next camp."""
    level: int = 1
    sheet: Any = None
    """The engine's own record. Nothing outside the engine looks into it."""


class Departed(Struct):
    name: str
    heritage: str
    day: int


class Seat(Struct):
    name: str
    away_since: int | None = None
    decisions: int = 0


class Vehicle(Struct):
    kind: str
    damage: list[str] = []
    """The systems that are out, by the names of the hit tables."""
    fuel_turns: int | None = None
    """With a leak, the turns left before it stops."""
