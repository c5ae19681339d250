"""Everything that a campaign is, as plain data.

There are no sets and no floats here: either could make one seed give different campaigns.
A field added later needs a default, so that older saves still open.
"""

from typing import Literal

from msgspec import Struct

from game.model.band import Departed, Hero, Seat, Vehicle
from game.model.fight import Fight
from game.model.ladders import Length, Phase
from game.model.steps import Step

MOST_HEROES = 6


class Settings(Struct):
    """What is settled when a campaign is made."""

    seed: int = 0
    engine: str = "d6"
    options: dict[str, str] = {}
    length: Length = "standard"
    heroes: int = 3
    players: list[str] = []
    """The seats' names. None at all means one player."""
    quick: bool = False
    """Roll the band and ask nothing."""
    heritages: list[str] = []
    """Heritages for the first heroes of a rolled band."""
    own_dice: bool = False
    undo: bool = True
    tutorial: bool = False
    scene: str | None = None
    """Start at this scene, for an author who wants to try it."""


UNDER_WAY = ("open", "stolen")
"""The statuses of a quest that the band can take further."""


class QuestState(Struct):
    status: Literal["unheard", "open", "stolen", "done", "failed"] = "unheard"
    stage: str = ""
    """The scene of the stage to be played next."""
    began: int = 0
    touched: int = 0
    """The last day on which the band moved it on."""
    late: bool = False


class Rival(Struct):
    strikes: int = 0
    """The day of the next theft."""
    target: str | None = None
    """The quest that the band has been warned about."""
    warned: int = 0
    """The day of that warning."""


class Journey(Struct):
    goal: int
    path: list[int]
    """The hexes still to enter. Two that are not neighbours are joined by a gate or under-road."""
    spare: int = 0
    """Effort left over from yesterday or, if negative, still owed for it."""


class Delve(Struct):
    site: str
    depth: int = 0
    haul: int = 0


class Deed(Struct):
    day: int
    text: str
    great: bool = False
    """Whether no telling of the story could leave it out."""


class Ending(Struct):
    id: str
    won: bool


class State(Struct):
    settings: Settings
    luck: int
    """The position of the random stream."""
    agenda: list[Step] = []
    """What is still to happen; the last step is next."""
    phase: Phase = "creation"
    scene: str | None = None
    """The scene that is being played."""
    ending: Ending | None = None

    day: int = 1
    doom: int = 0
    """Days on the doom clock. Deeds can hurry or slow it, so it may differ from the day."""
    doom_owed: int = 0
    """Extra days for the clock to run tonight or, if negative, nights for it to stand still."""
    days_to_lose: int = 0
    weather: str = ""

    seats: list[Seat] = []
    lead: int = 0
    heroes: list[Hero] = []
    departed: list[Departed] = []
    companion: str = ""
    coin: int = 0
    supplies: int = 0
    appetite: int = 0
    """Hundredths of a day's supplies, owed by a band in which not everyone eats."""
    hunger: int = 0
    pack: list[str] = []
    recharging: dict[str, int] = {}
    """Items that have been used, and the day from which they work again."""
    vehicle: Vehicle | None = None

    map: str = ""
    """Its id and size, without which no hex here means anything."""
    hex: int = 0
    seen: bytearray = bytearray()
    """For each hex: 0 in fog, 1 seen, 2 searched."""
    sites: dict[str, int] = {}
    known: list[str] = []
    visited: dict[str, int] = {}
    """The day of the latest visit to each site."""
    journey: Journey | None = None
    haste: int = 0
    foresight: int = 0
    delve: Delve | None = None
    fight: Fight | None = None

    quests: dict[str, QuestState] = {}
    drawn: list[str] = []
    """The main quests of this campaign."""
    pieces: list[str] = []
    rival: Rival | None = None

    flags: dict[str, int] = {}
    """The day on which each was set."""
    clocks: dict[str, int] = {}
    standing: dict[str, int] = {}
    played: dict[str, int] = {}
    """How often each scene has been played."""
    spent: dict[str, int] = {}
    """The day on which each once-only thing was used: a roll, a town's rumours, a delve."""
    due: dict[str, int] = {}
    """Scenes that are waiting for their day."""
    turns: dict[str, int] = {}
    """How far each list of stock lines has been read, so that none repeats early."""
    bargain: int = 0
    """The percentage that haggling has put on today's prices."""
    stirred: list[str] = []
    """The flaws that today has set off, one of which will come out at camp."""
    last_flaw: int = 0
    met: list[str] = []
    deeds: list[Deed] = []
    tally: dict[str, int] = {}
    """Counts for the epilogue and for `simulate`: fights, defeats and the like."""
