"""What a player can do beside the game: none of it changes the state or a later roll."""

from collections.abc import Callable
from typing import NamedTuple

from game.campaign import Campaign
from game.model.wording import Entry
from game.procedures.oracle import YES_UP_TO
from game.ui.asides import attempts, fortune, notebook


class Aside(NamedTuple):
    usage: str
    about: str
    run: Callable[[Campaign, str], list[Entry]]
    """Gives lines to show, having put those worth keeping in the journal."""
    completions: Callable[[Campaign], list[str]] = lambda _: []


ASIDES: dict[str, Aside] = {
    "note": Aside("note TEXT", "write in the journal", notebook.note),
    "ask": Aside(
        "ask [LIKELIHOOD] QUESTION",
        "a yes or no from the oracle; remote, unlikely, even, likely or certain",
        fortune.ask,
        lambda _: list(YES_UP_TO),
    ),
    "table": Aside(
        "table [NAME]",
        "roll up a stranger, a ruin, a name… or list the tables",
        fortune.table,
        lambda campaign: list(campaign.machine.game.content.tables),
    ),
    "try": Aside(
        "try [HERO] SKILL [DIFFICULTY] [WHAT]",
        "roll a skill for something of your own devising",
        attempts.attempt,
        attempts.completions,
    ),
    "roll": Aside("roll DICE [LABEL]", "plain dice, such as 2d6+1", fortune.roll),
    "threads": Aside(
        "threads [add|remove …]",
        "open quests, and loose ends of your own",
        notebook.THREADS.run,
        notebook.THREADS.completions,
    ),
    "people": Aside(
        "people [add|remove …]",
        "those you have met, and those you have made up",
        notebook.PEOPLE.run,
        notebook.PEOPLE.completions,
    ),
    "search": Aside("search WORDS", "find lines in the journal", notebook.search),
}
