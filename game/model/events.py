"""What happened. Procedures emit these; `game.model.wording` puts them into words."""

from typing import Literal

from msgspec import Struct

from game.model.rolls import Roll
from game.model.text import Words

Tone = Literal["report", "gain", "loss", "warning", "quest", "fight", "travel"]


class NewDay(Struct, frozen=True):
    day: int
    weather: Words


class Heading(Struct, frozen=True):
    title: Words


class Story(Struct, frozen=True):
    """Authored prose."""

    words: Words


class Report(Struct, frozen=True):
    """A line of bookkeeping or routine."""

    words: Words
    tone: Tone = "report"
    phrase: str = ""


class Rolled(Struct, frozen=True):
    attempt: Words
    """Who tried what: "Oona guides you across the flats"."""
    roll: Roll
    upshot: Words = ""
    """What came of it: "The raider loses 2 Health."."""


class Chose(Struct, frozen=True):
    label: Words
    seat: str
    """The player who chose, or nothing when there is only one."""
    in_story: bool
    """False for menus and housekeeping, which a chronicle leaves out."""


class Moved(Struct, frozen=True):
    """The hexes that the band passed through, for the map of its route."""

    hexes: list[int]


Event = NewDay | Heading | Story | Report | Rolled | Chose | Moved


def tone_of(change: int) -> Tone:
    return "gain" if change > 0 else "loss"
