"""The one wording of events, shared by the screen, the journal and the JSON."""

from msgspec import Struct

from game.dice.odds import percent
from game.model.events import Chose, Event, Heading, Moved, NewDay, Report, Rolled, Story
from game.model.text import printable


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of the journal. It holds finished words, so it outlives any edit to content."""

    kind: str
    """day, heading, story, roll, choice, menu, trail, a report's tone, or an aside's name."""
    text: str
    day: int
    why: str = ""
    """For a roll: its rule, modifiers and odds."""
    hexes: tuple[int, ...] = ()
    """For a trail, which has no text: where the band went."""
    phrase: str = ""
    """For a report: the stock phrase that it came from, by which a chronicle weighs it."""


def word(event: Event, day: int) -> Entry:
    def entry(kind: str, words: object, why: str = "", phrase: str = "") -> Entry:
        line = printable(str(words).strip())
        return Entry(kind, line[:1].upper() + line[1:], day, printable(why), phrase=phrase)

    match event:
        case NewDay():
            return entry("day", f"Day {event.day}. {event.weather}")
        case Heading():
            return entry("heading", event.title)
        case Story():
            return entry("story", event.words)
        case Report():
            return entry(event.tone, event.words, phrase=event.phrase)
        case Rolled():
            test, upshot = event.roll.test, str(event.upshot)
            line = f"{event.attempt} ({event.roll.result.working(event.roll.faces)})."
            why = f"{line} {test.explain()} The chance of success was {percent(test.odds.success)}."
            return entry("roll", f"{line} {upshot[:1].upper()}{upshot[1:]}", why)
        case Chose():
            label = f"{event.seat}: {event.label}" if event.seat else event.label
            return entry("choice" if event.in_story else "menu", label)
        case Moved():
            return Entry("trail", "", day, hexes=tuple(event.hexes))


def word_all(events: list[Event], day: int) -> list[Entry]:
    """Word a run of events that began on the given day."""
    entries = []
    for event in events:
        if isinstance(event, NewDay):
            day = event.day
        entries.append(word(event, day))
    return entries
