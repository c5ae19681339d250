"""Folding a journal into a story: what is told, what is only noted, and what is left out."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from game.model.wording import Entry
from game.ui.asides.fortune import ASKED, FREE_ROLL
from game.ui.chronicle.fights import FIGHT_ENDS, fights_told

Role = Literal[
    "scene", "prose", "road", "choice", "fight", "milestone", "note", "oracle", "roll", "brief"
]


class Passage(NamedTuple):
    role: Role
    text: str


class Chapter(NamedTuple):
    title: str
    first_day: int
    weather: str
    passages: list[Passage]

    @property
    def scenes(self) -> list[str]:
        return [passage.text for passage in self.passages if passage.role == "scene"]


_BY_KIND: dict[str, Role] = {
    "heading": "scene",
    "story": "prose",
    "travel": "road",
    "choice": "choice",
    "quest": "milestone",
    "warning": "prose",
    "note": "note",
    "try": "oracle",
    "twist": "oracle",
    "table": "oracle",
    "threads": "brief",
    "people": "brief",
}
_BY_PHRASE: dict[str, Role | None] = {
    **dict.fromkeys(
        (
            *("hero-joins", "companion", "no-room", "gossip", "rested", "improvised", "deed"),
            *("all-out", "remember-the-dead", "cosmos-overtakes", "arrived-adrift", "way-cut"),
        ),
        "prose",
    ),
    **dict.fromkeys(
        (
            *("fight-begins", "fight-moment", "ambush-sprung", "ambushed", "hero-out"),
            *("vehicle-destroyed", "vehicle-boarded", "vehicle-boarding", "vehicle-bail-out"),
            *FIGHT_ENDS,
        ),
        "fight",
    ),
    **dict.fromkeys(("hero-dies", "quest-failed", "piece-stolen", "flaw-overcome"), "milestone"),
    **dict.fromkeys(
        (
            *("item-gained", "item-lost", "vehicle-gained", "vehicle-lost", "skill-raised"),
            *("standing-rises", "standing-falls", "doom-hurried", "doom-slowed", "site-marked"),
            *("rival-delayed", "rival-hastened", "rival-foiled", "hungry", "starving"),
            "site-falls",
        ),
        "brief",
    ),
    # These advise a player, and mean nothing to a reader.
    **dict.fromkeys(
        (
            *("lead", "supplies-low", "fight-deadly", "foe-intends", "flaw-fires"),
            *("step-restarted", "recap-quest"),
            # And these are the blow by blow of a fight.
            *("foe-joins", "foes-break", "foe-fled", "foe-slain", "foe-maimed", "flee-fails"),
        )
    ),
}
_DESCRIBED_AFTER_A_SENTENCE = ("item-gained", "vehicle-gained")
_RUN_TOGETHER = ("road", "fight", "roll")
_DISTANCE_LEFT = re.compile(r" ?[0-9]+ hex(?:es)? to go\.$")
_NEW_TOTAL = re.compile(r" \([+−]?[0-9]+\)(?=\.$)")
_MOST_DAYS_TOGETHER = 7


def chapters(journal: Iterable[Entry], rolls: bool = False) -> list[Chapter]:
    """A chapter for each day on which something happens. Quiet days join the next."""
    told: list[Chapter] = []
    waiting: list[Passage] = []
    moments: set[str] = set()
    days, first = list(_days(journal)), 1
    for number, (day, entries) in enumerate(days, 1):
        first = min(first, day)
        waiting += filter(None, (_passage(it, rolls) for it in fights_told(entries, moments)))
        eventful = any(passage.role not in ("road", "roll", "brief") for passage in waiting)
        if eventful or number == len(days) or day - first + 1 >= _MOST_DAYS_TOGETHER:
            title = f"Day {day}" if first == day else f"Days {first} to {day}"
            weather = next((it.text.partition(". ")[2] for it in entries if it.kind == "day"), "")
            told.append(Chapter(title, first, weather, _folded(waiting)))
            waiting, first = [], day + 1
    return told


def _days(journal: Iterable[Entry]) -> Iterator[tuple[int, list[Entry]]]:
    """An aside that outlived an undo may be dated ahead, so a day begins only with its dawn."""
    day = 1
    entries: list[Entry] = []
    for entry in journal:
        if entry.kind == "day" and entry.day != day:
            yield day, entries
            day, entries = entry.day, []
        entries.append(entry)
    yield day, entries


def _passage(entry: Entry, rolls: bool) -> Passage | None:
    words, role = entry.text, _BY_PHRASE.get(entry.phrase, _BY_KIND.get(entry.kind))
    if entry.kind == "ask":
        answer, _, rest = words.partition(ASKED)
        question, _, dice = rest.rpartition(" (")
        return Passage("oracle", f"“{question}” {answer}" + (f" ({dice}" if rolls else ""))
    if entry.phrase.startswith("mended-"):  # word of how a save was fitted to changed content
        return None
    if entry.phrase == FREE_ROLL:
        role = "oracle"
    elif entry.kind in ("roll", "undo"):
        role = "roll" if rolls else None
    elif entry.kind == "travel":
        words = _DISTANCE_LEFT.sub("", words)
    elif entry.phrase in _DESCRIBED_AFTER_A_SENTENCE:
        words = words.partition(". ")[0].rstrip(".") + "."
    elif entry.phrase.startswith("standing-"):
        words = _NEW_TOTAL.sub("", words)
    return Passage(role, words) if role and words else None


def _folded(passages: list[Passage]) -> list[Passage]:
    """Runs of short lines become paragraphs, and the bookkeeping becomes one line at the end."""
    briefs = dict.fromkeys(passage.text for passage in passages if passage.role == "brief")
    folded: list[Passage] = []
    for role, run in groupby((it for it in passages if it.role != "brief"), lambda it: it.role):
        texts = [passage.text for passage in run]
        if role == "scene" and folded[-1:] == [Passage("choice", texts[0])]:
            folded.pop()  # a scene that was picked by its title need not be named twice
        if role in _RUN_TOGETHER:
            texts = [" ".join(texts)]
        folded += [
            Passage(role, line) for text in texts for line in text.splitlines() if line.strip()
        ]
    return folded + ([Passage("brief", " ".join(briefs))] if briefs else [])
