"""What the game asks, and all that a player may know before answering."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct

from game.dice.pools import Pool
from game.model.rolls import Test
from game.model.text import Words

T = TypeVar("T")

Stake = Literal[
    "death",
    "campaign",
    "quest",
    "fight",
    "wound",
    "time",
    "gear",
    "standing",
    "coin",
    "supplies",
    "trouble",
]
"""The kinds of thing that a choice can put at risk, worst first."""


class Facts(Struct):
    """What stands beside an option. The screen shows these, and the careful bot reads no more."""

    hero: str = ""
    """Who would act."""
    skill: str = ""
    test: Test | None = None
    """The very roll that would be made, and so its odds and their reasons."""
    coin: int = 0
    supplies: int = 0
    days: int = 0
    grit: int = 0
    """These four are what the option costs; a negative cost is a gain."""
    brings: Sequence[Stake] = ()
    """Trouble that is sure to come."""
    risks: Sequence[Stake] = ()
    """Trouble that comes if the roll fails."""
    danger: int = 0
    """From 1 to 3, for a route or a fight."""
    stalls: bool = False
    """Whether it leaves a quest waiting, where another choice could move it on."""
    falls_in: int | None = None
    """For a journey: days until the Cosmos takes its goal, if that hex is marked."""
    notes: Sequence[Words] = ()
    about: Words = ""
    """A longer description, for the option under the cursor."""


class Option(Struct):
    id: str
    label: Words
    verb: str = ""
    """The sort of thing this is ("travel", "rest", "flee"), as any reader of the label can tell."""
    subject: str = ""
    """The id of the quest, item, gift or the like that the label names."""
    value: Any = None
    """For the procedure that asked. Front ends and bots never look."""
    look: Callable[[], Facts] | None = None
    """Works out the facts, so that nobody pays for those that they do not read."""
    closed: Words = ""
    """Why it cannot be picked, if it cannot."""
    minor: bool = False
    """Housekeeping or a way back, which does not make a prompt worth asking."""

    @property
    def facts(self) -> Facts:
        return self.look() if self.look else Facts()


class Prompt(Struct):
    topic: str
    """What is being decided: "plan", "scene", "fight", "second-chance"..."""
    text: Words
    options: Sequence[Option] = ()
    seat: int | None = None
    """Whose decision it is. None means the lead's."""
    kind: Literal["choice", "text", "dice"] = "choice"
    default: str = ""
    """For a text prompt: what an empty answer stands for."""
    limit: int = 40
    """For a text prompt: the most characters that it takes."""
    pool: Pool | None = None
    """For a dice prompt."""
    unlisted: Callable[[str], Option | None] | None = None
    """Finds options too many to list, by id: `go-SITE`, `go-0712`, `head-ne`."""

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.closed]

    def find(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return self.unlisted(option_id) if self.unlisted else None


Flow = Generator[Prompt, Any, T]
"""A procedure that may stop to ask. It is sent the Option picked, the text, or the faces."""


def known(facts: Facts) -> Callable[[], Facts]:
    """An option's `look`, for facts that took no work to find."""
    return lambda: facts
