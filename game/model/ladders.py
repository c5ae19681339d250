"""The words in which content states intent. Each engine turns them into its own numbers."""

from enum import IntEnum
from typing import Literal, get_args

Level = Literal["feeble", "novice", "apprentice", "adept", "fantastic"]
Difficulty = Literal["easy", "routine", "average", "difficult", "very-difficult", "formidable"]
Harm = Literal["graze", "light", "serious", "grave"]
Care = Literal["slight", "light", "serious", "full"]
Range = Literal["close", "medium", "long", "extreme"]
Talent = Literal["might", "agility", "endurance", "wits", "senses", "presence"]
Field = Literal["physical", "technical", "stealth", "knowledge", "space", "social"]
Length = Literal["short", "standard", "long"]
Phase = Literal["creation", "dawn", "plan", "march", "encounter", "camp", "night"]

LEVELS: tuple[Level, ...] = get_args(Level)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
HARMS: tuple[Harm, ...] = get_args(Harm)
RANGES: tuple[Range, ...] = get_args(Range)
LENGTHS: tuple[Length, ...] = get_args(Length)
DAY_PHASES: tuple[Phase, ...] = get_args(Phase)[1:]


class Degree(IntEnum):
    """How well a roll went, whatever the engine calls it."""

    BOTCH = 0
    FAILURE = 1
    PARTIAL = 2
    SUCCESS = 3
    TRIUMPH = 4


class Standing(IntEnum):
    """All that shared code knows of anyone's wounds."""

    FINE = 0
    HURT = 1
    CRITICAL = 2
    OUT = 3


def harder(difficulty: Difficulty, steps: int) -> Difficulty:
    """The difficulty some rungs up the ladder (or down), stopping at its ends."""
    rung = DIFFICULTIES.index(difficulty) + steps
    return DIFFICULTIES[min(max(rung, 0), len(DIFFICULTIES) - 1)]
